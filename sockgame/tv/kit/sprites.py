"""Images that are drawn once and kept while there is room."""

import io
from collections import OrderedDict
from collections.abc import Hashable
from functools import lru_cache

import pygame

from sockgame.tv.kit.image_worker import Draw, ImageWorker, Need


class Sprites:
    """A cache of images that drops the least recently used when it is over budget."""

    def __init__(self, budget_bytes: int) -> None:
        self.image_worker: ImageWorker | None = None  # Without one, images are drawn on the spot.
        self._budget_bytes = budget_bytes
        self._bytes = 0
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, draw: Draw) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        return self._keep(key, draw())

    def get_or_order(self, key: Hashable, draw: Draw, need: Need) -> pygame.Surface | None:
        if self.image_worker is None or key in self._kept:
            return self.get(key, draw)
        self.image_worker.order(key, draw, need)
        return None

    def collect(self) -> None:
        for key, image in self.image_worker.collect() if self.image_worker else ():
            if key not in self._kept:
                self._keep(key, image)

    def _keep(self, key: Hashable, image: pygame.Surface) -> pygame.Surface:
        self._kept[key] = image
        self._bytes += _bytes_in(image)
        while self._bytes > self._budget_bytes and len(self._kept) > 1:
            self._bytes -= _bytes_in(self._kept.popitem(last=False)[1])
        return image


def rasterise(svg: str, width_px: int, height_px: int) -> pygame.Surface:
    """As large as fits, keeping its shape."""
    size = (max(1, width_px), max(1, height_px))
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


def circle(radius_px: int, colour: str) -> pygame.Surface:
    image = _white_circle(radius_px).copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


@lru_cache(maxsize=48)
def _white_circle(radius_px: int) -> pygame.Surface:
    source = svg_of(200, 200, '<circle cx="100" cy="100" r="100" fill="white"/>')
    return rasterise(source, 2 * radius_px, 2 * radius_px)


def svg_of(width: float, height: float, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">{body}</svg>'
    )


def _bytes_in(image: pygame.Surface) -> int:
    return image.get_width() * image.get_height() * 4 + 1024

"""An item's picture: the user's photo, a drawing, or a stand-in with its initial."""

from contextlib import suppress
from pathlib import Path

import pygame

from sockgame.art import palette
from sockgame.art.items import has_picture, item_svg
from sockgame.rules.wheel import Item
from sockgame.store.item_sets import picture_path
from sockgame.tv.kit import typeface
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.sprites import rasterise
from sockgame.words.emoji import initial_of
from sockgame.words.languages import said


def draw_item(canvas: Canvas, item: Item, box: Box, *, faded: bool = False) -> None:
    def draw(width_px: int, height_px: int) -> pygame.Surface:
        return item_image(item, min(width_px, height_px), canvas.pictures_folder, faded=faded)

    canvas.image((item.name, said(item.name), item.picture, faded), box, draw)


def item_image(
    item: Item, size_px: int, folder: Path | None, *, faded: bool = False
) -> pygame.Surface:
    image = _users_picture(item, size_px, folder) or _drawing(item, size_px)
    if faded:
        image.fill((255, 255, 255, 60), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _users_picture(item: Item, size_px: int, folder: Path | None) -> pygame.Surface | None:
    if path := picture_path(folder, item.picture):
        with suppress(pygame.error, OSError):
            image = pygame.image.load(path).convert_alpha()
            fitted = image.get_rect().fit(0, 0, size_px, size_px)
            return pygame.transform.smoothscale(image, fitted.size)
    return None


def _drawing(item: Item, size_px: int) -> pygame.Surface:
    image = rasterise(item_svg(item.name, item.picture), size_px, size_px)
    if not has_picture(item.name, item.picture):
        initial = initial_of(said(item.name))
        if rendered := typeface.render(initial, round(size_px * 0.4), palette.INK, "display"):
            letter = rendered[0].subsurface(rendered[0].get_bounding_rect())
            image.blit(letter, letter.get_rect(center=image.get_rect().center))
    return image

"""What a scene draws on, in stage units.

A scene draws all of itself every time. That only lists marks, made from cached images; the
compositor then repaints whatever differs from the last frame.
"""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial, wraps
from pathlib import Path
from typing import Concatenate, Literal, ParamSpec

import pygame

from sockgame.art import palette
from sockgame.tv.kit import typeface
from sockgame.tv.kit.backdrop import knit_backdrop
from sockgame.tv.kit.compositor import Area, Flat, Mark, Polygon, Veil, flattened
from sockgame.tv.kit.frame import Frame, Hotspot, Writing
from sockgame.tv.kit.image_worker import Need
from sockgame.tv.kit.layout import STAGE, TYPE_LADDER, Box, Size
from sockgame.tv.kit.panels import panel_marks, stitch_marks
from sockgame.tv.kit.sprites import Sprites, circle, rasterise
from sockgame.tv.kit.typeface import Face, Lettering
from sockgame.words.languages import room, said

Align = Literal["left", "centre", "right"]
Arguments = ParamSpec("Arguments")

LINE_SPACING = 1.28
_CACHE_BYTES_AT_1080P = 40 * 2**20
_CAP_HEIGHT = 0.71
_LEFT_OF_X = {"left": 0, "centre": 0.5, "right": 1}
_STITCH_INSET = 14
_QUICK_DISC_RADIUS = 60  # A smaller disc is drawn sooner than it could be ordered.


def cached_drawing(
    draw: Callable[Concatenate["Canvas", Arguments], None],
) -> Callable[Concatenate["Canvas", Arguments], None]:
    """While its arguments stay equal, a drawing's marks are copied from the frame before.

    So the arguments must be immutable, and must alone decide what it draws.
    """

    @wraps(draw)
    def drawing(canvas: "Canvas", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        canvas.repeat(draw, (args, kwargs), lambda: draw(canvas, *args, **kwargs))

    return drawing


class Canvas:
    """Turns a scene's drawing, in stage units, into this frame's marks, in pixels."""

    def __init__(self, size_px: tuple[int, int], pictures_folder: Path | None = None) -> None:
        self.size_px = size_px
        self.pictures_folder = pictures_folder  # The data folder, for users' own pictures.
        self.scale = min(size_px[0] / STAGE.width, size_px[1] / STAGE.height)
        self._left_px = (size_px[0] - STAGE.width * self.scale) / 2
        self._top_px = (size_px[1] - STAGE.height * self.scale) / 2
        self.backdrop = knit_backdrop(size_px, self.scale)
        self.sprites = Sprites(int(_CACHE_BYTES_AT_1080P * max(0.5, self.scale**1.5)))
        self._text_marks = lru_cache(maxsize=512)(self._lay_text)
        self._panel_marks = lru_cache(maxsize=256)(self._lay_panel)
        self._frame, self._last_frame = Frame(), Frame()

    @property
    def marks(self) -> list[Mark]:
        return self._frame.marks

    @property
    def writings(self) -> list[Writing]:
        """What can be read, for tests."""
        return self._frame.writings

    @property
    def hotspots(self) -> list[Hotspot]:
        return self._frame.hotspots

    @property
    def awaits_pictures(self) -> bool:
        return self._frame.pictures_awaited > 0

    def clear(self) -> None:
        self._frame, self._last_frame = Frame(), self._frame
        self.sprites.collect()

    def preload(self, draw: Callable[["Canvas"], object]) -> None:
        """Have the images of a drawing made and cached, without showing it."""
        shown, self._frame = self._frame, Frame(unseen=True)
        draw(self)
        for _, what in self.marks:
            if isinstance(what, Lettering):
                typeface.image_of(what)
        self._frame = shown
        if self.sprites.image_worker:
            self.sprites.image_worker.start()

    def repeat(self, name: Hashable, arguments: object, draw: Callable[[], None]) -> None:
        """Copy the marks that `draw` made in the frame before, if `arguments` are still equal."""
        spoken = room.language, room.second
        self._frame.copy_or_draw(self._last_frame, name, (arguments, spoken), draw)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def type_px(self, size: float) -> int:
        """Rounded down, so that what fits at 1080p fits in a small window too."""
        return max(1, int(size * self.scale))

    def to_stage(self, x_px: float, y_px: float) -> tuple[float, float]:
        return (x_px - self._left_px) / self.scale, (y_px - self._top_px) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int = Size.BODY,
        colour: str = palette.CREAM,
        *,
        align: Align = "centre",
        width: float | None = None,
        face: Face = "display",
    ) -> Box:
        """One line, whose capitals are centred on `y`. It shrinks, then is cut, to fit `width`."""
        return self._write(said(text), x, y, size, colour, align, width, face)

    def text_width(self, text: str, size: int = Size.BODY, face: Face = "display") -> float:
        return typeface.width_px(said(text), self.type_px(size), face) / self.scale

    def lines(self, text: str, width: float, size: int, face: Face = "body") -> tuple[str, ...]:
        return typeface.wrap(said(text), self.type_px(size), self.px(width), face)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: int = Size.BODY,
        colour: str = palette.CREAM,
        *,
        align: Align = "left",
        middle: bool = False,
        face: Face = "body",
    ) -> Box:
        """Wrapped text, which shrinks, then is cut, to fit the box. Returns the part it used."""
        while True:
            lines, step = self.lines(text, box.width, size, face), size * LINE_SPACING
            most = max(1, int(box.height / step + 0.2))
            if len(lines) <= most or size <= Size.SMALL:
                break
            size = next(rung for rung in TYPE_LADDER if rung < size)
        if len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 : most + 1]))
        top = box.centre_y - len(lines) * step / 2 if middle else box.y
        x = {"left": box.x, "centre": box.centre_x, "right": box.right}[align]
        for row, line in enumerate(lines):
            y = top + (row + 0.5) * step
            self._write(line, x, y, size, colour, align, box.width + 1, face)
        return Box(box.x, top, box.width, len(lines) * step)

    def fill(self, box: Box, colour: str) -> None:
        self.marks.append((self._area(box), colour))

    def panel(
        self, box: Box, colour: str, radius: float = 24, *, stitch: str | None = None
    ) -> None:
        """A rounded box, with a line of running stitch just inside its edge if asked."""
        self._frame.marks += self._panel_marks(box, colour, radius, stitch)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        r = self.px(radius)
        if radius <= _QUICK_DISC_RADIUS:
            self._place(self.sprites.get(("circle", r, colour), lambda: circle(r, colour)), x, y)
        else:
            self.image(colour, Box.around(x, y, 2 * radius), lambda *_: circle(r, colour))

    def polygon(
        self,
        points: Iterable[tuple[float, float]],
        colour: str,
        outline: str | None = None,
        outline_width: float = 2,
    ) -> None:
        """For shapes that turn. Anything that keeps its shape is smoother as `svg`."""
        at = tuple(
            (round(self._left_px + x * self.scale, 1), round(self._top_px + y * self.scale, 1))
            for x, y in points
        )
        xs, ys = [x for x, _ in at], [y for _, y in at]
        width_px = max(2, self.px(outline_width))
        pad = width_px + 2
        left, top = math.floor(min(xs)) - pad, math.floor(min(ys)) - pad
        area = (left, top, math.ceil(max(xs)) + pad - left, math.ceil(max(ys)) + pad - top)
        self.marks.append((area, Polygon(colour, at, outline or colour, width_px)))

    def svg(self, source: str, box: Box, *, flip: bool = False, faded: bool = False) -> None:
        """As large as fits, centred. Each new size is drawn afresh: animate places, not sizes."""

        def draw(width_px: int, height_px: int) -> pygame.Surface:
            image = rasterise(source, width_px, height_px)
            if faded:
                image.fill((255, 255, 255, 70), special_flags=pygame.BLEND_RGBA_MULT)
            return pygame.transform.flip(image, True, False) if flip else image

        self.image((source, flip, faded), box, draw)

    def image(self, key: Hashable, box: Box, draw: Callable[[int, int], pygame.Surface]) -> None:
        """An image of one's own, centred. `draw` gets the box in pixels, once for each key.

        It runs on the image worker. Until it is done, whatever filled the box stays there.
        """
        size = max(1, self.px(box.width)), max(1, self.px(box.height))
        need = Need.SOON if self._frame.unseen else Need.NOW
        image = self.sprites.get_or_order((key, size), lambda: draw(*size), need)
        if image is None:
            self._frame.pictures_awaited += 1
            self._frame.marks += self._last_frame.image_filling(self._area(box))
        else:
            self._place(image, box.centre_x, box.centre_y)

    def flatten(self, box: Box, draw: Callable[[], None]) -> None:
        """Merge a drawing of images alone, which lies straight on the backdrop, into one.

        That is far quicker to paint. Until the image worker has made it, the images stand as they
        are.
        """
        frame, area = self._frame, self._area(box)
        first, awaited = len(frame.marks), frame.pictures_awaited
        draw()
        marks = tuple(frame.marks[first:])
        if frame.pictures_awaited == awaited:
            merge = partial(flattened, self.backdrop, area, marks)
            if image := self.sprites.get_or_order((area, marks), merge, Need.SOON):
                frame.marks[first:] = [(area, Flat(image))]

    def veil(self) -> None:
        """Dim everything so far, and put it out of the mouse's reach."""
        self.marks.append(((0, 0, *self.size_px), Veil(70)))
        self.writings.clear()
        self.hotspots.clear()

    def hotspot(self, box: Box, on_click: Callable[[], object]) -> None:
        self.hotspots.append(Hotspot(box, on_click))

    def _write(self, *line: Hashable) -> Box:
        """Text that is in the room's language already, with the rest of what `_lay_text` takes."""
        marks, writing = self._text_marks(*line)
        if marks:
            self._frame.marks += marks
            self._frame.writings.append(writing)
        return writing.box

    def _area(self, box: Box) -> Area:
        (x, y, width, height), scale = box, self.scale
        left, top = round(self._left_px + x * scale), round(self._top_px + y * scale)
        return left, top, max(1, round(width * scale)), max(1, round(height * scale))

    def _place(self, image: pygame.Surface, x: float, y: float) -> None:
        width, height = image.get_size()
        left = round(self._left_px + x * self.scale - width / 2)
        top = round(self._top_px + y * self.scale - height / 2)
        self.marks.append(((left, top, width, height), image))

    def _lay_text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: str,
        align: Align,
        width: float | None,
        face: Face,
    ) -> tuple[list[Mark], Writing]:
        scale, size_px = self.scale, self.type_px(max(size, Size.SMALL))
        width_px, height_px, baseline_px = typeface.extent_px(text, size_px, face)
        if width is not None and width_px > width * scale + 0.5:
            smaller = (self.type_px(rung) for rung in TYPE_LADDER if size * 0.42 <= rung < size)
            text, size_px = typeface.fit(text, (size_px, *smaller), max(1, self.px(width)), face)
            width_px, height_px, baseline_px = typeface.extent_px(text, size_px, face)
        if not width_px:
            return [], Writing(text, Box(x, y, 0, 0))
        wide, tall = width_px / scale, size_px * _CAP_HEIGHT / scale
        left = x - wide * _LEFT_OF_X[align]
        left_px = round(self._left_px + left * scale)
        top_px = round(self._top_px + (y + tall / 2) * scale) - baseline_px
        mark = (left_px, top_px, width_px, height_px), Lettering(text, size_px, colour, face)
        return [mark], Writing(text, Box(left, y - tall / 2, wide, tall))

    def _lay_panel(self, box: Box, colour: str, radius: float, stitch: str | None) -> list[Mark]:
        area, radius_px = self._area(box), self.px(radius)
        marks = panel_marks(area, colour, radius_px)
        if stitch:
            inset_px, thick_px = self.px(_STITCH_INSET), max(2, self.px(4))
            marks += stitch_marks(area, stitch, radius_px, inset_px, thick_px)
        return marks

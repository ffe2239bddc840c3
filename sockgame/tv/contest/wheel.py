"""The wheel. Its face stays still and only the arrow turns, as on the cardboard one."""

import math
from collections.abc import Callable, Collection
from functools import lru_cache, partial

from sockgame.art import palette
from sockgame.art.items import special_svg
from sockgame.rules.wheel import Space, Special, Wheel
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.sprites import svg_of
from sockgame.tv.kit.widgets import draw_label

# In hundredths of the radius.
_RIM, _PICTURES, _BAND, _HUB = 96, 85, 74, 42
_WEDGES = (palette.ROSE, palette.MUSTARD, "#6FC7BF", "#B892CC", "#F6A55A", "#9BD08A")
_ARROW = ((0, 75), (10, 56), (3.8, 58), (3.8, 38), (-3.8, 38), (-3.8, 58), (-10, 56))
_TAIL = ((3.8, -38), (3.8, -45), (9, -57), (0, -53), (-9, -57), (-3.8, -45), (-3.8, -38))
# Below this a picture is a speck, and the hub alone names the spaces.
_SMALLEST_PICTURE = 26


def space_name(space: Space) -> str:
    if space.special == "wrong-handed":
        return tr("Wrong Handed")
    return tr("Free choice") if space.special else space.item or ""


def draw_space(canvas: Canvas, space: Space, box: Box, *, faded: bool = False) -> None:
    if space.special:
        canvas.svg(special_svg(space.special), box, faded=faded)
    elif item := space.as_item:
        draw_item(canvas, item, box, faded=faded)


def draw_wheel(
    canvas: Canvas,
    wheel: Wheel,
    box: Box,
    turns: float,
    *,
    live: Collection[int] | None = None,
    message: tuple[str, str] | None = None,
) -> None:
    """The hub shows a message of two lines, or else the space that the arrow points at."""
    unit, count = box.width / 200, len(wheel)
    x, y = box.centre_x, box.centre_y
    canvas.flatten(box, lambda: _draw_face(canvas, wheel, box, live))
    pointed = int(turns % 1 * count) % count
    if message is None:
        steps = max(3, 72 // count)
        edges = [(pointed + step / steps) / count for step in range(steps + 1)]
        band = [(_RIM, t) for t in edges] + [(_BAND, t) for t in edges[::-1]]
        canvas.polygon((_at(x, y, r * unit, t) for r, t in band), palette.MUSTARD, palette.INK, 3)
        _draw_picture(canvas, wheel, box, live, pointed)

    sin, cos = math.sin(turns * math.tau) * unit, math.cos(turns * math.tau) * unit
    for shape in (_ARROW, _TAIL):
        points = ((x + a * cos + b * sin, y + a * sin - b * cos) for a, b in shape)
        canvas.polygon(points, palette.CREAM, palette.INK, 1.7 * unit)
    canvas.svg(_HUB_SVG, Box.around(x, y, 2 * _HUB * unit))
    if message:
        canvas.text(message[0], x, y - 7 * unit, Size.HEADLINE, palette.INK, width=66 * unit)
        below = Box.around(x, y + 16 * unit, 58 * unit, 20 * unit)
        canvas.paragraph(
            message[1], below, Size.BODY, palette.TAUPE, align="centre", middle=True, face="display"
        )
    else:
        draw_space(canvas, wheel[pointed], Box.around(x, y - 11 * unit, 42 * unit))
        below = Box.around(x, y + 18 * unit, 60 * unit, 16 * unit)
        draw_label(canvas, space_name(wheel[pointed]), below, Size.LABEL, palette.INK)


def preload_wheel(wheel: Wheel, box: Box) -> list[Callable[[Canvas], object]]:
    """The face, and the hub as the arrow passes each space, so that the first spin is smooth."""
    return [
        partial(draw_wheel, wheel=wheel, box=box, turns=(index + 0.5) / len(wheel))
        for index in range(len(wheel))
    ]


@cached_drawing
def _draw_face(canvas: Canvas, wheel: Wheel, box: Box, live: Collection[int] | None) -> None:
    canvas.svg(_face_svg(tuple(space.special for space in wheel)), box)
    for index in range(len(wheel)):
        _draw_picture(canvas, wheel, box, live, index)


def _draw_picture(
    canvas: Canvas, wheel: Wheel, box: Box, live: Collection[int] | None, index: int
) -> None:
    unit, count = box.width / 200, len(wheel)
    side = min(20, 2 * math.pi * _PICTURES / count * 0.94) * unit
    if side >= _SMALLEST_PICTURE:
        middle = _at(box.centre_x, box.centre_y, _PICTURES * unit, (index + 0.5) / count)
        faded = live is not None and index not in live
        draw_space(canvas, wheel[index], Box.around(*middle, side), faded=faded)


def _at(x: float, y: float, radius: float, turns: float) -> tuple[float, float]:
    return x + radius * math.sin(turns * math.tau), y - radius * math.cos(turns * math.tau)


def _sector(radius: float, start: float, end: float, fill: str) -> str:
    (x1, y1), (x2, y2) = _at(100, 100, radius, start), _at(100, 100, radius, end)
    path = f"M100 100L{x1:.3f} {y1:.3f}A{radius} {radius} 0 0 1 {x2:.3f} {y2:.3f}Z"
    return f'<path d="{path}" fill="{fill}"/>'


def _circle(radius: float, fill: str, style: str = "") -> str:
    return f'<circle cx="100" cy="100" r="{radius}" fill="{fill}" {style}/>'


@lru_cache(maxsize=8)
def _face_svg(specials: tuple[Special | None, ...]) -> str:
    count = len(specials)
    parts = [_circle(100, palette.NIGHT), _circle(_RIM, palette.CREAM)]
    for index, special in enumerate(specials):
        start, end = index / count, (index + 1) / count
        colour = _WEDGES[index % len(_WEDGES)]
        if special:
            colour = "#FFFFFF" if special == "blank" else palette.BERRY
            parts.append(_sector(_RIM, start, end, "#FFFFFF" if special == "blank" else "#FFD3DC"))
        parts.append(_sector(_BAND, start, end, colour))
    lines = "".join(
        "M100 100L{:.3f} {:.3f}".format(*_at(100, 100, _RIM, i / count)) for i in range(count)
    )
    ink = f'stroke="{palette.INK}" stroke-width="{min(0.5, 24 / count):.2f}"'
    parts += [f'<path d="{lines}" fill="none" {ink}/>', _circle(_BAND, "none", ink)]
    for index in range(count if count <= 72 else 0):
        x, y = _at(100, 100, (_RIM + 100) / 2, index / count)
        parts.append(f'<circle cx="{x:.3f}" cy="{y:.3f}" r="1.15" fill="{palette.MUSTARD}"/>')
    return svg_of(200, 200, "".join(parts))


_HUB_SVG = svg_of(
    200,
    200,
    _circle(100, palette.INK)
    + _circle(95.5, palette.CREAM)
    + _circle(88, "none", f'stroke="{palette.OAT}" stroke-width="2.4" stroke-dasharray="9 6.36"'),
)

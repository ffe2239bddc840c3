"""Small things that many screens draw."""

from collections.abc import Iterable
from functools import cache, partial

from sockgame.art import palette
from sockgame.art.icons import Icon, icon_svg
from sockgame.art.socks import sock_svg
from sockgame.tv.kit.canvas import Align, Canvas
from sockgame.tv.kit.layout import CONTENT, TITLE_Y, TYPE_LADDER, Box, Size
from sockgame.tv.kit.sprites import rasterise, svg_of
from sockgame.tv.kit.typeface import Face
from sockgame.words.languages import said

_LABEL_LINE = 30


def draw_title(canvas: Canvas, title: str, aside: str = "") -> None:
    room = CONTENT.width - (min(canvas.text_width(aside), 800) + 40 if aside else 0)
    canvas.text(title, CONTENT.x, TITLE_Y, Size.TITLE, align="left", width=room)
    canvas.text(
        aside, CONTENT.right, TITLE_Y + 8, Size.BODY, palette.LILAC, align="right", width=800
    )


def needs_two_lines(canvas: Canvas, text: str, width: float, face: Face = "display") -> bool:
    """It would be cut on one line, however small, and has somewhere to break."""
    if canvas.text_width(text, Size.SMALL, face) <= width:
        return False
    return " " in said(text).strip()


def size_to_fit(canvas: Canvas, texts: Iterable[str], size: int, width: float) -> int:
    """The size, no larger than `size`, at which the longest of them fits on a line."""
    longest = max(texts, key=canvas.text_width)
    sizes = (size, *(rung for rung in TYPE_LADDER if rung < size))
    return next((each for each in sizes if canvas.text_width(longest, each) <= width), Size.SMALL)


def draw_label(
    canvas: Canvas,
    text: str,
    box: Box,
    size: int,
    colour: str,
    *,
    align: Align = "centre",
    face: Face = "display",
) -> Box:
    """One line that shrinks to fit. Rather than be cut it takes two, if the box is tall enough."""
    x = {"left": box.x, "centre": box.centre_x, "right": box.right}[align]
    write = partial(canvas.text, x=x, colour=colour, align=align, width=box.width, face=face)
    if box.height < 2 * _LABEL_LINE or not needs_two_lines(canvas, text, box.width, face):
        return write(text, y=box.centre_y, size=size)
    first, *rest = canvas.lines(text, box.width, Size.SMALL, face)
    upper = write(first, y=box.centre_y - _LABEL_LINE / 2, size=Size.SMALL)
    lower = write(" ".join(rest), y=box.centre_y + _LABEL_LINE / 2, size=Size.SMALL)
    return Box(
        min(upper.x, lower.x), upper.y, max(upper.width, lower.width), lower.bottom - upper.y
    )


def draw_card(
    canvas: Canvas, box: Box, colour: str = palette.CREAM, stitch: str = palette.OAT
) -> None:
    """The stitched patch that holds whatever matters most."""
    canvas.panel(Box(box.x, box.bottom - 70, box.width, 80), palette.NIGHT, 40)
    canvas.panel(box, colour, 40, stitch=stitch)


def draw_badge(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    colour: str = palette.MUSTARD,
    ink: str = palette.INK,
    *,
    size: int = Size.BODY,
    width: float = 800,
    align: Align = "centre",
) -> Box:
    width = min(width, canvas.text_width(text, size) + size * 1.3)
    x += {"left": width / 2, "centre": 0, "right": -width / 2}[align]
    box = Box.around(x, y, width, size * 1.65)
    canvas.panel(box, colour, size)
    canvas.text(text, x, y, size, ink, width=width - size)
    return box


def draw_icon(canvas: Canvas, icon: Icon, box: Box) -> None:
    # Not `canvas.svg`, so that the icon's file is read on the image worker too.
    canvas.image(("icon", icon), box, lambda *size_px: rasterise(icon_svg(icon), *size_px))


def draw_sock(canvas: Canvas, team: int, box: Box, *, flip: bool = False) -> None:
    canvas.svg(_sock_svg(team), box, flip=flip)


def draw_tick_box(canvas: Canvas, x: float, y: float, ticked: bool, size: float = 44) -> None:
    canvas.svg(_tick_box_svg(ticked), Box.around(x, y, size))


def draw_chevron(
    canvas: Canvas, x: float, y: float, quarter_turns: int, colour: str, size: float = 28
) -> None:
    """It points up at 0, and right at 1."""
    canvas.svg(_chevron_svg(quarter_turns, colour), Box.around(x, y, size))


_sock_svg = cache(sock_svg)


@cache
def _tick_box_svg(ticked: bool) -> str:
    # Empty is dark, since without colour a pale box would look like the one that is lit.
    fill, line = (palette.LEAF, palette.CREAM) if ticked else (palette.NIGHT, "none")
    return svg_of(
        44,
        44,
        f'<rect x="2" y="2" width="40" height="40" rx="11" fill="{fill}" stroke="{palette.CREAM}" '
        f'stroke-width="3"/><path d="M12 23l7 7 13-15" fill="none" stroke="{line}" '
        'stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>',
    )


@cache
def _chevron_svg(quarter_turns: int, colour: str) -> str:
    return svg_of(
        28,
        28,
        f'<path d="M5 19l9-10 9 10" transform="rotate({90 * quarter_turns} 14 14)" fill="none" '
        f'stroke="{colour}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>',
    )

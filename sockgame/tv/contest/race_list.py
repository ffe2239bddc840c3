"""A Sock Race list, as the race and the printing screens show it."""

from collections.abc import Sequence

from sockgame.art import palette
from sockgame.rules.race_list import ListEntry
from sockgame.rules.wheel import Space
from sockgame.text import tr
from sockgame.tv.contest.item_name import draw_item_name
from sockgame.tv.contest.wheel import draw_space
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.pictures import draw_item

_LEAST_ROW, _MOST_ROW = 68, 118
WRONG_HANDED = Space(special="wrong-handed")


def draw_entries(
    canvas: Canvas,
    entries: Sequence[ListEntry],
    length: int,
    box: Box,
    *,
    in_view: int = 0,
) -> None:
    """Numbered rows, empty where nothing is drawn yet. A long list scrolls to `in_view`."""
    room = min(length, int(box.height / _LEAST_ROW))
    step = min(_MOST_ROW, box.height / room)
    first = max(0, min(in_view + 2 - room, length - room))
    size = Size.LABEL if step > 90 else Size.BODY
    for line, at in enumerate(range(first, first + room)):
        row = Box(box.x, box.y + line * step, box.width, step - 8)
        is_next = at == len(entries)
        canvas.panel(row, palette.MUSTARD if is_next else palette.OAT, 20)
        ink = palette.INK if is_next else palette.TAUPE
        canvas.text(str(at + 1), row.x + 38, row.centre_y, size, ink, width=60)
        if at >= len(entries):
            continue
        entry, side = entries[at], row.height - 8
        draw_item(canvas, entry.item, Box(row.x + 76, row.y + 4, side, side))
        left, right = row.x + 92 + side, row.right - 16
        if entry.wrong_handed:
            draw_space(canvas, WRONG_HANDED, Box(right - side, row.y + 4, side, side))
            right -= side + 8
        draw_item_name(
            canvas, entry.item.name, left, row.centre_y, size, palette.INK,
            paired=(size if step > 80 else Size.SMALL, Size.SMALL), width=right - left,
            align="left",
        )  # fmt: skip


def draw_preview(
    canvas: Canvas, title: str, entries: Sequence[ListEntry], note: str, box: Box
) -> None:
    """A seed's list, on the card beside a menu."""
    rows = Box(box.x, box.y + 60, box.width, box.height - 180)
    if len(entries) > (room := int(rows.height / _LEAST_ROW)):
        title = tr("{title}: first {shown} of {total}", title=title, shown=room, total=len(entries))
    canvas.text(title, box.centre_x, box.y + 18, Size.LABEL, palette.INK, width=box.width)
    draw_entries(canvas, entries, len(entries), rows)
    words = Box(box.x, rows.bottom + 4, box.width, 126)
    canvas.paragraph(note, words, Size.SMALL, palette.TAUPE, align="centre", middle=True)

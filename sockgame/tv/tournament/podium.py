"""The podium."""

from sockgame.art import palette
from sockgame.text import tr, trc
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.widgets import draw_card, draw_icon, draw_sock

# Each place's label, its column, the height of its step, and its colour.
_STEPS = {
    1: (tr("Champions!"), 1, 0.32, palette.MUSTARD),
    2: (trc("podium", "2nd"), 0, 0.24, palette.LILAC),
    3: (trc("podium", "3rd"), 2, 0.17, palette.AMBER),
}
_MOST_NAMED = 3


@cached_drawing
def draw_podium(canvas: Canvas, box: Box, tournament: Tournament, risen: float) -> None:
    """`risen` runs from 0 to 1 as the trophy comes down."""
    side = box.width * 0.27
    columns = [
        Box(box.x, box.y, side, box.height),
        Box(box.x + side + 20, box.y, box.width - 2 * side - 40, box.height),
        Box(box.right - side, box.y, side, box.height),
    ]
    for place, (label, column_index, share, colour) in _STEPS.items():
        names = [tournament.team_name(row.team) for row in tournament.podium if row.place == place]
        if not names and (tournament.finished or place < 3):
            continue
        column, height = columns[column_index], box.height * share
        step = Box(column.x, box.bottom - height - 10, column.width, height)
        draw_card(canvas, step, colour, palette.CREAM)
        canvas.text(label, step.centre_x, step.centre_y, Size.TITLE, palette.INK)
        if place == 1:
            name = Box(column.x, step.y - 266, column.width, 240)
            canvas.paragraph(
                names[0], name, Size.HEADLINE, align="centre", middle=True, face="display"
            )
            room = name.y - box.y
            y = box.y + room / 2 - 60 * (1 - risen)
            draw_icon(canvas, "trophy", Box.around(column.centre_x, y, room))
            continue
        if not names:
            canvas.text(
                tr("Still to be played"),
                column.centre_x,
                step.y - 48,
                colour=palette.LILAC,
                width=column.width,
            )
            continue
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [tr("and {count} more", count=len(names) - _MOST_NAMED + 1)]
        for line, text in enumerate(reversed(names)):
            y = step.y - 48 - 60 * line
            canvas.text(text, column.centre_x, y, Size.LABEL, width=column.width)
        sock = Box.around(column.centre_x, step.y - 110 - 60 * len(names), 170)
        draw_sock(canvas, place - 2, sock, flip=place == 3)

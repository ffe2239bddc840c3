"""Standings: one long table, or up to four groups side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from sockgame.art import palette
from sockgame.text import tr
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.words.standings import DIFFERENCE, FOR, LOST, OPPONENT_WINS, WON, row_note

MOST_ROWS = 14
MOST_ROWS_IN_A_QUARTER = 6
_HEADING = 44
_TALLEST_ROW = 96
_NOTE_LINE = 36


class Standings(NamedTuple):
    """The rows of one card of standings."""

    group: str | None
    title: str
    rows: Sequence[TeamRow]
    through: int  # The places down to this one go through, or win.


def draw_standings(
    canvas: Canvas, box: Box, tables: Sequence[Standings], tournament: Tournament, note: str
) -> None:
    if note:
        height: float = _NOTE_LINE * len(canvas.lines(note, box.width, Size.SMALL))
        box = box._replace(height=box.height - height)
        under = Box(box.x, box.bottom + 6, box.width, height)
        canvas.paragraph(note, under, Size.SMALL, palette.LILAC, align="centre", middle=True)
    cells = [box]
    if len(tables) > 1:
        cells = [cell for line in box.rows(-(-len(tables) // 2), 10) for cell in line.columns(2)]
    most = max(len(table.rows) for table in tables)
    step = min(_TALLEST_ROW, (cells[0].height - _HEADING - 8) / most)
    for cell, table in zip(cells, tables, strict=False):
        height = _HEADING + most * step + 8
        card = Box.around(cell.centre_x, cell.centre_y, cell.width, height)
        names = tuple(tournament.team_name(row.team) for row in table.rows)
        _draw_table(canvas, card, table, step, names, swiss=tournament.format == "swiss")


@cached_drawing
def _draw_table(
    canvas: Canvas, card: Box, table: Standings, step: float, names: Sequence[str], *, swiss: bool
) -> None:
    numbers = WON, LOST, *[OPPONENT_WINS] * swiss, DIFFERENCE, FOR
    wide = card.width > 1000
    pitch = 150 if wide else 86
    size = int(min(Size.LABEL, max(Size.SMALL, step * 0.76)))
    xs = [card.right - 14 - pitch * (len(numbers) - i - 0.5) for i in range(len(numbers))]
    canvas.panel(card, palette.CREAM, 20)
    y = card.y + _HEADING / 2 + 2
    title = canvas.text(table.title, card.x + 24, y, Size.SMALL, palette.BERRY, align="left")
    if table.through > 1:
        through = tr("Top {count} go through", count=table.through)
        canvas.text(
            through, title.right + 24, y, Size.SMALL, palette.TAUPE, align="left", face="body"
        )
    for x, column in zip(xs, numbers, strict=True):
        canvas.text(column.heading, x, y, Size.SMALL, palette.TAUPE, face="body")
    for index, (row, name) in enumerate(zip(table.rows, names, strict=True)):
        line = Box(card.x + 10, card.y + _HEADING + index * step, card.width - 20, step)
        y = line.centre_y
        leading = row.place <= table.through and row.won > row.byes and not row.withdrawn
        if leading or index % 2 == 0:
            canvas.panel(line.inset(0, 1), palette.MUSTARD if leading else palette.OAT, 10)
        ink = palette.TAUPE if row.withdrawn else palette.INK
        if leading:  # A dark tab, since in grey the colour is just another stripe.
            canvas.panel(Box(line.x, line.y, 76, line.height).inset(4), palette.INK, 8)
        canvas.text(
            str(row.place), line.x + 38, y, size, palette.CREAM if leading else ink, width=64
        )
        left, right = line.x + 88, xs[0] - pitch / 2
        if note := row_note(row) if wide or row.withdrawn else "":
            right = canvas.text(note, right, y, Size.SMALL, ink, align="right", face="body").x - 16
        canvas.text(name, left, y, size, ink, align="left", width=right - left)
        for x, column in zip(xs, numbers, strict=True):
            canvas.text(column.text(row), x, y, size, ink, width=pitch - 6)

"""A match on one line, under a label such as "Table 2" or "Up soon"."""

from collections.abc import Sequence
from typing import NamedTuple

from sockgame.art import palette
from sockgame.table.tournaments import TournamentsView
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.words import tournament as wording

_GAP = 10


class MatchLine(NamedTuple):
    """All that is drawn of a match."""

    label: str
    sides: tuple[str, ...]  # One for a bye.
    middle: str
    lit: bool = False  # It is on a table.


def line_for(fixture: Fixture, view: TournamentsView, label: str = "") -> MatchLine:
    """A match that is on a table is labelled with it."""
    sides = tuple(wording.side_text(fixture, side) for side in (0, 1) if fixture.sides[side])
    middle = wording.score_text(fixture.score or view.live_scores.get(fixture.id))
    if fixture.table is None:
        return MatchLine(label, sides, middle)
    return MatchLine(wording.table_title(fixture.table), sides, middle, lit=True)


def upcoming_lines(tournament: Tournament, view: TournamentsView) -> list[MatchLine]:
    return [line_for(fixture, view, label) for label, fixture in wording.upcoming(tournament)]


@cached_drawing
def draw_lines(canvas: Canvas, box: Box, lines: Sequence[MatchLine], tallest: float) -> None:
    step = min(tallest, box.height / len(lines))
    top = box.centre_y - step * len(lines) / 2
    label_width = max(canvas.text_width(line.label, Size.SMALL) for line in lines) + 32
    size = Size.LABEL if step > 76 else Size.BODY
    for index, line in enumerate(lines):
        row = Box(box.x, top + index * step + _GAP / 2, box.width, step - _GAP)
        tab = row._replace(width=label_width)
        canvas.panel(row, palette.NIGHT, 16)
        canvas.panel(tab, palette.MUSTARD if line.lit else palette.HEATHER, 16)
        ink = palette.INK if line.lit else palette.CREAM
        canvas.text(line.label, tab.centre_x, row.centre_y, Size.SMALL, ink)
        room = Box(tab.right + 18, row.centre_y, row.right - tab.right - 34, 0)
        draw_versus(canvas, room, line, size, palette.CREAM)


def draw_versus(canvas: Canvas, room: Box, line: MatchLine, size: int, colour: str) -> None:
    """Each name gets its share of the line, so that a long one cannot crowd the other out."""
    if len(line.sides) == 1:
        canvas.text(line.sides[0], room.x, room.y, size, colour, align="left", width=room.width)
        return
    first, second = line.sides
    while True:
        for_names = room.width - canvas.text_width(line.middle, size) - 28
        needed = canvas.text_width(first, size) + canvas.text_width(second, size) + 4
        if size == Size.SMALL or needed <= for_names:
            break
        size = Size.BODY if size > Size.BODY else Size.SMALL
    share = max(for_names / 2, for_names - canvas.text_width(second, size) - 4)
    x = canvas.text(first, room.x, room.y, size, colour, align="left", width=share).right + 14
    x = canvas.text(line.middle, x, room.y, size, palette.MUSTARD, align="left").right + 14
    canvas.text(second, x, room.y, size, colour, align="left", width=room.right - x)

"""The foot of the board: each table's match, and under them who is to come."""

from collections.abc import Sequence
from itertools import pairwise

from sockgame.art import palette
from sockgame.table.tournaments import TournamentsView
from sockgame.text import joined, trc
from sockgame.tournament.events import Called
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.tournament.match_lines import MatchLine, draw_versus, line_for, upcoming_lines
from sockgame.words import tournament as wording

HEIGHT = 120
MOST_TABLES = 4
_CARD_HEIGHT = 80
_UPCOMING_AT_ONCE = 2
_GAP = 16


@cached_drawing
def draw_strip(
    canvas: Canvas, box: Box, tournament: Tournament, view: TournamentsView, turn: int
) -> None:
    """`turn` counts up, to bring round the matches to come that have no room."""
    # An idle table must not hide one that is still playing.
    busiest = sorted(tournament.tables, key=lambda call: (not call.now, not call.next))
    calls = sorted(busiest[:MOST_TABLES], key=lambda call: call.table)
    in_use = [call for call in calls if call.now]
    calls = in_use if len(calls) > 2 and in_use else calls
    for call, card in zip(
        calls, box._replace(height=_CARD_HEIGHT).columns(len(calls)), strict=True
    ):
        canvas.panel(card, palette.NIGHT, 20)
        (_draw_wide if len(calls) <= 2 else _draw_narrow)(canvas, card, call, tournament, view)
    if lines := upcoming_lines(tournament, view):
        first = turn % -(-len(lines) // _UPCOMING_AT_ONCE) * _UPCOMING_AT_ONCE
        _draw_upcoming(canvas, box, lines[first : first + _UPCOMING_AT_ONCE])


def _draw_upcoming(canvas: Canvas, box: Box, lines: Sequence[MatchLine]) -> None:
    """Run together in the middle: one that stood under a table would seem to be promised to it."""
    labels = [lines[0].label]
    labels += [
        "·" if line.label == before.label else line.label for before, line in pairwise(lines)
    ]
    share = box.width / len(lines) - _GAP
    widths = [
        min(
            share, canvas.text_width(joined("", (label, line.middle, *line.sides)), Size.SMALL) + 56
        )
        for label, line in zip(labels, lines, strict=True)
    ]
    x, y = box.centre_x - (sum(widths) + _GAP * (len(lines) - 1)) / 2, box.bottom - 18
    for label, line, width in zip(labels, lines, widths, strict=True):
        left = canvas.text(label, x, y, Size.SMALL, palette.MUSTARD, align="left").right + 18
        draw_versus(canvas, Box(left, y, x + width - left, 0), line, Size.SMALL, palette.CREAM)
        x += width + _GAP


def _draw_wide(
    canvas: Canvas, card: Box, call: Called, tournament: Tournament, view: TournamentsView
) -> None:
    badge, y = card._replace(width=150), card.centre_y
    canvas.panel(badge, palette.MUSTARD, 20)
    canvas.text(
        wording.table_title(call.table), badge.centre_x, y, Size.BODY, palette.INK, width=134
    )
    if call.now is None:
        canvas.text(
            trc("table", "Free"), badge.right + 16, y, Size.BODY, palette.LILAC, align="left"
        )
        return
    x = (
        canvas.text(
            trc("match", "Now"), badge.right + 16, y, Size.SMALL, palette.MUSTARD, align="left"
        ).right
        + 16
    )
    line = line_for(tournament.matches[call.now], view)
    draw_versus(canvas, Box(x, y, card.right - x - 16, 0), line, Size.BODY, palette.CREAM)


def _draw_narrow(
    canvas: Canvas, card: Box, call: Called, tournament: Tournament, view: TournamentsView
) -> None:
    badge = card._replace(width=96)
    canvas.panel(badge, palette.MUSTARD, 20)
    canvas.text(
        trc("where a match is played", "Table"),
        badge.centre_x,
        card.y + 20,
        Size.SMALL,
        palette.INK,
    )
    canvas.text(str(call.table + 1), badge.centre_x, card.y + 56, Size.LABEL, palette.INK)
    left = badge.right + 14
    if call.now is None:
        canvas.text(
            trc("table", "Free"), left, card.centre_y, Size.BODY, palette.LILAC, align="left"
        )
        return
    fixture, live = tournament.matches[call.now], view.live_scores.get(call.now)
    for side, row in enumerate(card.inset(0, 3).rows(2, 0)):
        right, y = row.right - 16, row.centre_y
        if live:
            right = (
                canvas.text(str(live[side]), right, y, 31, palette.MUSTARD, align="right").x - 12
            )
        canvas.text(wording.side_text(fixture, side), left, y, 31, align="left", width=right - left)

"""Each table's match now, and its next."""

from collections.abc import Sequence

from sockgame.art import palette
from sockgame.table.tournaments import TournamentsView
from sockgame.tournament.events import Called
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.words import tournament as wording

CARD_HEIGHT = 108
_GAP = 16


@cached_drawing
def draw_tables(
    canvas: Canvas, box: Box, calls: Sequence[Called], tournament: Tournament, view: TournamentsView
) -> None:
    """One to a line if the box has room, and otherwise two."""
    step = CARD_HEIGHT + _GAP
    across = 1 if len(calls) * step - _GAP <= box.height else 2
    height = -(-len(calls) // across) * step - _GAP
    cells = Box(box.x, box.centre_y - height / 2, box.width, CARD_HEIGHT).columns(across)
    for index, call in enumerate(calls):
        card = cells[index % across].moved(0, index // across * step)
        canvas.panel(card, palette.NIGHT, 20)
        badge = Box(card.x, card.y, 104, card.height)
        canvas.panel(badge, palette.MUSTARD, 20)
        canvas.text("Table", badge.centre_x, badge.y + 26, Size.SMALL, palette.INK)
        canvas.text(str(call.table + 1), badge.centre_x, badge.y + 72, Size.TITLE, palette.INK)
        for label, match_id, if_none, y, size, colour in (
            ("Now", call.now, "Free", card.y + 34, Size.BODY, palette.CREAM),
            ("Next", call.next, None, card.y + 80, Size.SMALL, palette.LILAC),
        ):
            line = Box(badge.right + 102, y, card.right - badge.right - 118, 0)
            if match_id or if_none:
                canvas.text(label, badge.right + 16, y, Size.SMALL, palette.MUSTARD, align="left")
            if match_id:
                middle = wording.score_text(view.live_scores.get(match_id))
                _draw_versus(canvas, line, tournament.matches[match_id], middle, size, colour)
            elif if_none:
                canvas.text(if_none, line.x, y, size, palette.LILAC, align="left")


def _draw_versus(
    canvas: Canvas, line: Box, fixture: Fixture, middle: str, size: int, colour: str
) -> None:
    """Each name gets its share of the line, so that a long one cannot crowd the other out."""
    first, second = wording.side_text(fixture, 0), wording.side_text(fixture, 1)
    room = line.width - canvas.text_width(middle, size) - 28
    if canvas.text_width(first + second, size) > room:
        size = Size.SMALL
    share = max(room / 2, room - canvas.text_width(second, size) - 4)
    x = canvas.text(first, line.x, line.y, size, colour, align="left", width=share).right + 14
    x = canvas.text(middle, x, line.y, size, palette.MUSTARD, align="left").right + 14
    canvas.text(second, x, line.y, size, colour, align="left", width=line.right - x)

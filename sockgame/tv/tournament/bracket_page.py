"""One page of a bracket."""

from itertools import pairwise

from sockgame.art import palette
from sockgame.table.tournaments import TournamentsView
from sockgame.tournament.layout import BracketPage, Node, elbow
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.words import tournament as wording

COLUMNS, ROWS = 4, 8
_GAP = 28
_WIDEST = 760
_TALLEST = 150
_HEADING = 40
_CONNECTOR = 4


@cached_drawing
def draw_bracket(
    canvas: Canvas, box: Box, page: BracketPage, tournament: Tournament, view: TournamentsView
) -> None:
    count = len(page.columns)
    width = min(_WIDEST, (box.width - _GAP * (count - 1)) / count)
    left = box.centre_x - (count * (width + _GAP) - _GAP) / 2
    step = min(_TALLEST + 40, (box.height - _HEADING + 6) / page.row_count)
    tall = min(_TALLEST, step - 6 if step < 100 else step * 0.88)
    top = box.centre_y + _HEADING / 2 - ((page.row_count - 1) * step + tall) / 2
    for column, heading in enumerate(map(wording.round_name, page.columns)):
        x = left + column * (width + _GAP) + width / 2
        canvas.text(heading, x, top - 24, Size.SMALL, palette.LILAC, width=width)
    boxes = {
        node.fixture.id: Box(
            left + node.column * (width + _GAP), top + node.row * step, width, tall
        )
        for node in page.nodes
    }
    for node in page.nodes:
        card = boxes[node.fixture.id]
        for feeder, line in zip(node.feeders, card.rows(2, 0), strict=True):
            if feeder:
                start = (boxes[feeder].right, boxes[feeder].centre_y)
                _draw_connector(canvas, elbow(start, (card.x, line.centre_y), _GAP))
    for node in page.nodes:
        _draw_match(canvas, boxes[node.fixture.id], node, tournament, view)


def _draw_connector(canvas: Canvas, corners: list[tuple[float, float]]) -> None:
    for (x, y), (to_x, to_y) in pairwise(corners):
        run = Box(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
        canvas.fill(run.inset(-_CONNECTOR / 2), palette.LILAC)


def _draw_match(
    canvas: Canvas, card: Box, node: Node, tournament: Tournament, view: TournamentsView
) -> None:
    fixture = node.fixture
    unknown = fixture.teams == (None, None)
    colour = palette.HEATHER if unknown else palette.CREAM
    canvas.panel(card, colour if fixture.table is None else palette.MUSTARD, 14)
    if fixture.slot.part == "third-place":
        canvas.text(
            wording.round_name(fixture.slot), card.centre_x, card.y - 24, Size.SMALL, palette.LILAC
        )
    quiet = palette.LILAC if unknown else palette.TAUPE if fixture.table is None else palette.INK
    gutter = 14 + 18 * len(str(len(tournament.matches)))
    if fixture.table is not None:
        # A dark tab, so that a match in play is clear without colour.
        canvas.panel(Box(card.x, card.y, gutter, card.height).inset(4), palette.INK, 10)
    number_ink = quiet if fixture.table is None else palette.CREAM
    canvas.text(fixture.id, card.x + gutter / 2, card.centre_y, Size.SMALL, number_ink, face="body")
    rule = Box(card.x + gutter, card.centre_y - 1, card.width - gutter - 12, 2)
    canvas.fill(rule, palette.PLUM if unknown else palette.OAT)

    size = int(min(Size.LABEL if card.width > 500 else 38, max(Size.SMALL, card.height * 0.38)))
    live = view.live_scores.get(fixture.id)
    for side, line in enumerate(card.inset(0, 2).rows(2, 0)):
        team, right = fixture.teams[side], line.right - 14
        ink = quiet if team is None or team == fixture.loser else palette.INK
        if score := str(live[side]) if live else wording.side_score(fixture, side):
            colour = palette.BERRY if team == fixture.winner else ink
            right = canvas.text(score, right, line.centre_y, size, colour, align="right").x - 12
        canvas.text(
            wording.side_text(fixture, side), line.x + gutter + 2, line.centre_y,
            Size.SMALL if team is None else size, ink, align="left",
            width=right - line.x - gutter - 2, face="body" if team is None else "display",
        )  # fmt: skip

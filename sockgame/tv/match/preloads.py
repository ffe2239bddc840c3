"""What can follow a call, drawn ahead: GO or a verdict from cold would hold up the keys."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.rules.inputs import Award
from sockgame.rules.match.report import fastest_finds
from sockgame.rules.match.transitions import Match
from sockgame.table.table import View
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.match.cards import draw_verdict, preload_cards
from sockgame.tv.match.sides import draw_side
from sockgame.tv.match.winner import FASTEST_SHOWN, draw_winner


def preload_round(
    view: View[Match], keys: Sequence[str], judged_us: int
) -> list[Callable[[Canvas], object]]:
    wins = (partial(_draw_after, view.game, keys[team], Award(judged_us, team)) for team in (0, 1))
    return [*preload_cards(view), *wins]


def _draw_after(match: Match, key: str, award: Award, canvas: Canvas) -> None:
    match = match.apply(award)
    if match.winner is not None:
        draw_winner(canvas, match, fastest_finds(match, FASTEST_SHOWN), 0)
    elif match.last_round:
        draw_verdict(canvas, match, match.last_round)
        draw_side(canvas, match, award.team, key, match.score[award.team])

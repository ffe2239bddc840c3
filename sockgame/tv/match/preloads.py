"""What can follow a call, drawn ahead: GO or a verdict from cold would hold up the keys."""

from collections.abc import Callable
from functools import partial

from sockgame.rules.inputs import Award
from sockgame.rules.match.report import fastest_finds
from sockgame.rules.match.transitions import Match
from sockgame.table.table import View
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.studio import Studio
from sockgame.tv.match.cards import draw_verdict, preload_cards
from sockgame.tv.match.sides import draw_side
from sockgame.tv.match.winner import FASTEST_SHOWN, draw_winner


def preload_round(
    studio: Studio, view: View[Match], judged_us: int
) -> list[Callable[[Canvas], object]]:
    wins = (partial(_draw_after, studio, view.game, Award(judged_us, team)) for team in (0, 1))
    return [*preload_cards(studio, view), *wins]


def _draw_after(studio: Studio, match: Match, award: Award, canvas: Canvas) -> None:
    match = match.apply(award)
    if match.winner is not None:
        draw_winner(canvas, studio, match, fastest_finds(match, FASTEST_SHOWN), 0)
    elif match.last_round:
        draw_verdict(canvas, match, match.last_round, 0)
        draw_side(canvas, studio, match, award.team, match.score[award.team])

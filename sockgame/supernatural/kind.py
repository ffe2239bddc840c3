"""Both ways of playing, as kinds of game that can be logged and replayed."""

from typing import Any

from sockgame.rules.game import GameKind, Summary
from sockgame.rules.inputs import Input, Undo
from sockgame.supernatural.companion import Companion, Dave, Dry, Next, Tony
from sockgame.supernatural.deal import Deal, Seating, leaders
from sockgame.supernatural.game import Luck, Play, Supernatural


def _check(seating: Seating, entry: Input) -> None:
    for field in ("seat", "target"):
        seating.check_seat(field, getattr(entry, field, None))


def _report(summary: Summary, rounds: int) -> dict[str, Any]:
    return {
        "players": summary.teams,
        "scores": summary.score,
        "winners": leaders(summary.score) if summary.finished else (),
        "rounds": rounds,
        "finished": summary.finished,
    }


SUPERNATURAL = GameKind(
    name="supernatural",
    setup_type=Deal,
    input_type=Play | Luck,
    begin=Supernatural.begin,
    check=_check,
    report=lambda game: _report(game.summary(), game.board.round),
)

SUPERNATURAL_CARDS = GameKind(
    name="supernatural-cards",
    setup_type=Seating,
    input_type=Next | Tony | Dave | Dry | Undo,
    begin=Companion.begin,
    check=_check,
    report=lambda game: _report(game.summary(), game.sheet.round),
)

"""A whole game of Supernatural Socks in words."""

from collections.abc import Sequence

from sockgame.rules.game import Summary
from sockgame.supernatural.companion import Companion
from sockgame.supernatural.game import Supernatural
from sockgame.supernatural.views import tabletop
from sockgame.supernatural.wording import cards_text, narrate, result_text


def _with_result(lines: Sequence[str], summary: Summary) -> list[str]:
    scores = ", ".join(f"{n} {s}" for n, s in zip(summary.teams, summary.score, strict=True))
    ending = result_text(summary.teams, summary.score) if summary.finished else "Unfinished."
    return [*lines, f"{scores}. {ending}"]


def describe(game: Supernatural) -> list[str]:
    lines = [
        ("" if beat.event.kind == "round" else "  ")
        + narrate(beat.event, tabletop(beat.board)).headline
        for beat in game.beats
        if beat.event.kind != "over"
    ]
    return _with_result(lines, game.summary())


def describe_cards(game: Companion) -> list[str]:
    lines = [
        f"Round {load.round}: {game.seating.names[load.seat]} scores {load.points} "
        f"for {cards_text(load.socks)}"
        for load in game.sheet.loads
    ]
    return _with_result(lines, game.summary())

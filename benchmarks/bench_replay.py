"""How the time to read and judge a log grows with its undos.

Each log has a ruling for every undo: either each is undone at once, or all are undone at the end.
A figure is the best processor time of five runs.
"""

import timeit
from collections.abc import Iterator, Sequence
from time import process_time
from typing import Any

from msgspec.structs import replace

from benchmarks.figure import Figure
from sockgame.rules.game import GameKind
from sockgame.rules.inputs import NOW, Foul, Go, Input, Ready, Spin, Undo, Void
from sockgame.rules.log import header_line, input_line, read_log
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.options import Team
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.state import RaceSetup
from sockgame.rules.wheel import Space

FEW, MANY = 500, 5_000
MOST_TIMES = 12
_TEAMS = Team("Red", ("",)), Team("Blue", ("",))
_WHEEL = Space("Cork"), Space("Key")
_GAMES: dict[str, tuple[GameKind[Any], Any, Sequence[Input], Sequence[Input]]] = {
    # The kind, its set-up, what opens the log, and the steps that are repeated and undone.
    "a match": (MATCH, MatchSetup(_TEAMS, _WHEEL), (), (Spin(NOW, 0), Void(NOW))),
    "a race": (
        RACE,
        RaceSetup(_TEAMS, _WHEEL),
        (Spin(NOW, 0), Ready(NOW, 2_000), Go(NOW)),
        (Foul(NOW, 0, "peeking"),),
    ),
}


def measure() -> Iterator[Figure]:
    for name, (kind, setup, opening, steps) in _GAMES.items():
        for when, at_once in ("each at once", True), ("all at the end", False):
            few_s, many_s = (
                _replay_s(kind, setup, [*opening, *_undone(steps, undos, at_once)])
                for undos in (FEW, MANY)
            )
            yield Figure(
                f"Replaying {name} with {MANY:,} undos, {when}",
                f"{many_s * 1000:.0f} ms, {many_s / few_s:.1f} times",
                f"{few_s * 1000:.0f} ms with {FEW}",
                f"at most {MOST_TIMES} times",
                many_s <= MOST_TIMES * few_s,
            )


def _undone(steps: Sequence[Input], undos: int, at_once: bool) -> list[Input]:
    repeats, undo = undos // len(steps), [Undo(NOW)] * len(steps)
    return [*steps, *undo] * repeats if at_once else [*steps] * repeats + undo * repeats


def _replay_s(kind: GameKind[Any], setup: Any, inputs: Sequence[Input]) -> float:
    lines = [header_line(kind, setup)]
    lines += [input_line(replace(entry, t_us=ms * 1000)) for ms, entry in enumerate(inputs)]

    def replay() -> None:
        game = read_log(lines, lambda _: kind).judged()
        assert game.revision >= len(inputs) - 2, "every ruling and undo applied"

    return min(timeit.repeat(replay, timer=process_time, number=1, repeat=5))

"""Simulated players meet as strangers, and play through the real rules with the handicap on."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean

from benchmarks.figure import Figure
from sockgame.rules import inputs
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.match.transitions import Match
from sockgame.rules.options import MAX_TARGET, MatchOptions, Team
from sockgame.rules.wheel import Space
from sockgame.store.players import PlayerList
from sockgame.table.head_starts import HeadStarts

PAIRS, LEARNING_ROUNDS, COUNTED_ROUNDS = 40, 30, 60
NEXT_TO_NOTHING_S = 0.25
# The quicker player's search, in seconds. The handicap assumes only the first of these shapes.
SEARCHES: dict[str, Callable[[Random], float]] = {
    "log-normal times": lambda random: 5 * random.lognormvariate(0, 0.5),
    "lucky-dip times": lambda random: 1 + random.expovariate(1 / 4),
}


def measure() -> Iterator[Figure]:
    for shape, search in SEARCHES.items():
        won, _ = _played(search, slowness=2, handicap=True)
        unaided, _ = _played(search, slowness=2, handicap=False)
        yield Figure(
            f"Rounds won at half the speed after the first {LEARNING_ROUNDS}, {shape}",
            f"{won:.1%}",
            f"{unaided:.1%}, no handicap",
            "45–55%",
            0.45 <= won <= 0.55,
        )
        _, wait_s = _played(search, slowness=1, handicap=True)
        yield Figure(
            f"Mean wait between equal players, {shape}",
            f"{wait_s:.2f} s",
            "0 s, no handicap",
            f"under {NEXT_TO_NOTHING_S} s",
            wait_s < NEXT_TO_NOTHING_S,
        )


def _played(
    search: Callable[[Random], float], *, slowness: float, handicap: bool
) -> tuple[float, float]:
    """The first player's share of the counted rounds, and the mean wait in them in seconds."""
    random, rounds = Random(1), []
    head_starts = HeadStarts(PlayerList(None), lambda name, limit: ())
    teams = Team("Red", ("Ann",)), Team("Blue", ("Bo",))
    options = MatchOptions(buttons="slap", target=MAX_TARGET, handicap=handicap)
    for _ in range(PAIRS):
        match = Match.begin(MatchSetup(teams, (Space("Cork"),), options))
        for number in range(LEARNING_ROUNDS + COUNTED_ROUNDS):
            match = match.apply(inputs.Spin(number * 300_000_000, 0))
            times_s = slowness * search(random), search(random)
            match = _round(match, head_starts(match), times_s)
        rounds += match.rounds[LEARNING_ROUNDS:]
    waits_us = (max(played.start.wait_us, default=0) for played in rounds if played.start)
    return fmean(played.team == 0 for played in rounds), fmean(waits_us) / 1e6


def _round(match: Match, wait_us: tuple[int, ...], times_s: tuple[float, float]) -> Match:
    """Only the first to find it slaps, so the loser's time is never seen."""
    go_us = match.settled_us + 2_000_000
    slap_us, team = min(
        (go_us + waited_us + max(match.options.early_slap_us, round(time_s * 1e6)), team)
        for team, (waited_us, time_s) in enumerate(zip(wait_us or (0, 0), times_s, strict=True))
    )
    for entry in (
        inputs.Ready(match.settled_us, go_us, wait_us),
        inputs.Go(go_us),
        inputs.Down(slap_us, team),
        inputs.Up(slap_us + 80_000, team),
        inputs.Confirm(slap_us + 1_000_000),
    ):
        match = match.apply(entry)
    return match

"""Phones as buttons: the real table and rules on virtual time, behind a simulated proxy."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from benchmarks.figure import Figure
from tests.support.touch_rounds import EARLY_MS, bad_network, play, quick_network

ROUNDS_A_NETWORK = 25
BAD_ROUNDS, QUICK_ROUNDS = 10_000, 4_000

Network = Callable[[Random], object]


def measure() -> Iterator[Figure]:
    one, two = _played(bad_network, BAD_ROUNDS)
    bad = one + two
    what = f"{bad['rounds']:,} rounds on phones, with 5–300 ms of delay"
    fouls, wrong = bad["innocent fouls"], bad["wrong winners"] + bad["replay differs"]
    yield Figure(
        f"Innocent fouls in {what}", f"{fouls} of {bad['foul']:,} fouls", "", "0", not fouls
    )
    yield Figure(
        "Wrong winners in them",
        f"{wrong} of {bad['found']:,} finds",
        f"{bad['wrong on arrival']:,}, timed on arrival",
        "0",
        not wrong,
    )
    for outcome, words in (("dead_heat", "dead heats"), ("restarted", "started again")):
        shares = (f"{each[outcome] / each['rounds']:.0%}" for each in (one, two))
        yield Figure(f"Of those rounds, {words}: one device, two", ", ".join(shares), "")
    for devices, quick in zip(
        ("one device", "two"), _played(quick_network, QUICK_ROUNDS), strict=True
    ):
        lifts, faults = quick["early lifts"], quick["innocent fouls"] + quick["wrong winners"]
        yield Figure(
            f"Lifts {EARLY_MS} ms early that are caught, round trip under 40 ms, {devices}",
            f"{quick['caught'] / lifts:.1%} of {lifts:,}, with {faults} wrong verdicts",
            f"{quick['caught on arrival'] / lifts:.1%}, timed on arrival",
            "99%",
            quick["caught"] / lifts >= 0.99 and not faults,
        )


def _played(network: Network, rounds: int) -> list[Counter[str]]:
    """Half of the rounds with one device for both teams, and half with one each."""
    seeds = range(rounds // ROUNDS_A_NETWORK // 2)
    with ProcessPoolExecutor() as pool:
        evening = partial(play, network=network, rounds=ROUNDS_A_NETWORK)
        return [
            sum(pool.map(partial(evening, one_device=one), seeds), Counter())
            for one in (True, False)
        ]

"""The automatic handicap: the wait that makes a round between two searchers an even chance.

- Search times are taken to be log-normal, with a median for each player and a spread in common.
- A lost round says only that the search would have taken longer than the loser had had. The fit
  counts it as just that, so a child who never wins is not taken to be as quick as the winner.
- Times run from each player's own start line, so the waits that were given bias nothing.
- A difference that chance could explain changes nothing.
"""

from collections.abc import Sequence
from math import erfc, exp, log, pi, sqrt
from statistics import NormalDist, fmean, median

from sockgame.rules.options import MAX_HEAD_START_US
from sockgame.rules.performances import Search

RECENT_SEARCHES = 150  # Of each player. Children get quicker.
LEAST_US = 500_000  # Two GOs that are any closer cannot be told apart.
STEP_US = 100_000

# What is expected before any search, all as standard deviations of the logarithm of a time.
_USUAL_SPREAD = 0.55
_USUAL_SPREAD_WORTH = 6  # In searches.
_PLAYERS_DIFFER_BY = 0.8
_FITTING_STEPS = 8
_QUANTILES = [NormalDist().inv_cdf((step + 0.5) / 15) for step in range(15)]

_LogTimes = list[tuple[float, bool]]  # Each with whether the item was found.


def lead_us(first: Sequence[Search], second: Sequence[Search], set_us: int = 0) -> int:
    """How long the first player starts before the second; negative if after.

    `set_us` is the lead that was set by hand. It gives way as the searches, which are oldest
    first, show a real difference.
    """
    players = _log_times(first), _log_times(second)
    if not all(players):
        return set_us
    centres, spread, variance = _fit(players)
    trust = _trust(centres[0] - centres[1], variance)
    times_us = [[exp(centre + spread * z) for z in _QUANTILES] for centre in centres]
    even_us = median(one_us - other_us for one_us in times_us[0] for other_us in times_us[1])
    mixed_us = round((trust * even_us + (1 - trust) * set_us) / STEP_US) * STEP_US
    if abs(mixed_us) < LEAST_US:
        return 0
    return max(-MAX_HEAD_START_US, min(mixed_us, MAX_HEAD_START_US))


def _log_times(searches: Sequence[Search]) -> _LogTimes:
    return [(log(s.time_us), s.found) for s in searches[-RECENT_SEARCHES:] if s.time_us]


def _fit(players: Sequence[_LogTimes]) -> tuple[list[float], float, float]:
    """Each player's centre, their spread, and the variance of the difference between centres.

    A step is Newton's for the centres, and expectation-maximisation for the spread.
    """
    middle = fmean(time for times in players for time, _ in times)
    centres, spread, variance = [middle] * len(players), _USUAL_SPREAD, 0.0
    for _ in range(_FITTING_STEPS):
        squares, variance = 0.0, 0.0
        for index, times in enumerate(players):
            pull = information = 0.0
            for time, found in times:
                z = (time - centres[index]) / spread
                expected = z if found else _mean_beyond(z)
                pull += expected
                information += 1 if found else expected * (expected - z)
                squares += z * z if found else 1 + z * expected
            slope = pull / spread + (middle - centres[index]) / _PLAYERS_DIFFER_BY**2
            curvature = information / spread**2 + 1 / _PLAYERS_DIFFER_BY**2
            centres[index] += slope / curvature
            variance += 1 / curvature
        total = squares * spread**2 + _USUAL_SPREAD_WORTH * _USUAL_SPREAD**2
        spread = sqrt(total / (sum(map(len, players)) + _USUAL_SPREAD_WORTH))
    return centres, spread, variance


def _mean_beyond(z: float) -> float:
    """The mean of a standard normal variable that is known to be above `z`."""
    if z > 8:  # Further out, the tail is too small to divide by.
        return z + 1 / z
    return sqrt(2 / pi) * exp(-z * z / 2) / erfc(z / sqrt(2))


def _trust(difference: float, variance: float) -> float:
    """0 while the players are likelier equal than not, rising to 1 as that becomes impossible."""
    wider = variance + _PLAYERS_DIFFER_BY**2
    odds_equal = sqrt(wider / variance) * exp(difference**2 / 2 * (1 / wider - 1 / variance))
    return max(0.0, (1 - odds_equal) / (1 + odds_equal))

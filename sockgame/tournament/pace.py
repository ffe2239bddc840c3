"""How long a match takes in this room, learnt from the matches that have been played.

A match is timed from its call to its result, so the changeover is in it. What is learnt is how far
that runs over or under the assumed time for the same score.
"""

from collections.abc import Iterator
from functools import cache
from math import comb

from msgspec import Struct

from sockgame.tournament.events import Pair
from sockgame.tournament.record import Record

# Assumed, not measured: a round from spin to spin, and two teams giving way to the next two.
ROUND_S = 35
CHANGEOVER_S = 120
_BATCH_GAP_S = 90  # Results no further apart may have been typed from a pile of slips.
_QUICKEST, _SLOWEST = 0.2, 5.0  # Outside these, it was not play that was timed.
_BREAK = 1.5  # A match this much slower than is usual here had a break or a restart in it.
_OPENER_WEIGHT = 0.3  # The first calls come with the draw, which may be long before play.
_RECENT_PER_TABLE, _RECENT_AT_LEAST = 6, 12
_ASSUMED_POINTS = 40  # How many points of real play count for as much as assuming even teams.


class Pace(Struct, frozen=True):
    """How the room plays, against what is assumed before any match."""

    slowness: float = 1.0
    closeness: float = 1.0  # Points played, against those that evenly matched teams would play.
    timed_matches: int = 0

    def match_s(self, target: int) -> float:
        return self.slowness * _assumed_s(self.closeness * _points_left(target, target))

    def rest_s(self, target: int, score: Pair) -> float:
        """Of a match that is under way."""
        needs = (max(1, target - points) for points in score)
        return self.slowness * ROUND_S * _points_left(*needs)


class _Timing(Struct, frozen=True):
    finished_s: int
    took_s: float
    assumed_s: float
    weight: float

    @property
    def slowness(self) -> float:
        return self.took_s / self.assumed_s


def pace_of(record: Record) -> Pace:
    results = record.results.values()
    played = sum(min(sum(result.score), 2 * result.target) for result in results)
    if_even = sum(_points_left(result.target, result.target) for result in results)
    closeness = (played + _ASSUMED_POINTS) / (if_even + _ASSUMED_POINTS)

    tables = len(record.calls)
    timings = [t for t in _spread(_timings(record), tables) if _QUICKEST <= t.slowness <= _SLOWEST]
    recent = timings[-max(_RECENT_AT_LEAST, _RECENT_PER_TABLE * tables) :]
    # One break spoils a match on every table, so it takes more than those to outvote the assumed.
    limit = _BREAK * _median([(1.0, tables), *((t.slowness, t.weight) for t in recent)])
    usual = [timing for timing in recent if timing.slowness <= limit]
    # While most are over the limit, a slow room is as likely as a break: go part of the way.
    counted = usual if 2 * len(usual) > len(recent) else recent
    total = sum(min(timing.slowness, limit) * timing.weight for timing in counted)
    slowness = (1 + total) / (1 + sum(timing.weight for timing in counted))
    return Pace(slowness, closeness, len(timings))


def started_s(record: Record, match_id: str) -> int | None:
    """When a match's changeover began, if it has been called."""
    called_s, began_s = record.called_s.get(match_id), record.began_s.get(match_id)
    if called_s is not None and began_s is not None and _is_opener(record, called_s):
        return max(called_s, began_s - CHANGEOVER_S)
    return called_s


def _is_opener(record: Record, called_s: int) -> bool:
    return called_s < next(iter(record.finished_s.values()), called_s + 1)


def _timings(record: Record) -> list[_Timing]:
    timings = []
    for match_id, finished_s in record.finished_s.items():
        if result := record.results.get(match_id):
            from_s = started_s(record, match_id)
            # One that was never called, or was called again, still took its share of a batch.
            from_s = finished_s if from_s is None else min(from_s, finished_s)
            unsure = match_id not in record.began_s and _is_opener(record, from_s)
            assumed_s = _assumed_s(min(sum(result.score), 3 * result.target))
            weight = _OPENER_WEIGHT if unsure else 1
            timings.append(_Timing(finished_s, finished_s - from_s, assumed_s, weight))
    return timings


def _spread(timings: list[_Timing], tables: int) -> Iterator[_Timing]:
    """In a batch, the first results hold all the time and the rest none, so they share it."""
    batches: list[list[_Timing]] = []
    for timing in timings:
        if not batches or abs(timing.finished_s - batches[-1][-1].finished_s) > _BATCH_GAP_S:
            batches.append([])
        batches[-1].append(timing)
    for before, batch in zip([None, *batches], batches, strict=False):
        if all(timing.slowness >= _QUICKEST for timing in batch):
            yield from batch
        else:
            # The tables were busy since the last results, whichever matches had been called.
            gap_s = batch[-1].finished_s - before[-1].finished_s if before else 0
            took_s = max(sum(t.took_s for t in batch), gap_s * min(tables, len(batch)))
            slowness = took_s / sum(t.assumed_s for t in batch)
            for t in batch:
                yield _Timing(t.finished_s, slowness * t.assumed_s, t.assumed_s, t.weight)


def _median(weighted: list[tuple[float, float]]) -> float:
    half = sum(weight for _, weight in weighted) / 2
    for value, weight in sorted(weighted):
        half -= weight
        if half <= 0:
            return value
    raise AssertionError("the weights add up to twice their half")


def _assumed_s(points: float) -> float:
    return CHANGEOVER_S + ROUND_S * points


@cache
def _points_left(first_needs: int, second_needs: int) -> float:
    """The mean number of points until one of two evenly matched teams has what it needs."""
    return sum(
        (needs + lost) * comb(needs + lost - 1, lost) / (1 << needs + lost)
        for needs, other in ((first_needs, second_needs), (second_needs, first_needs))
        for lost in range(other)
    )

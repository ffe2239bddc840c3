"""When a tournament is likely to end, and what the referee could do to end it on time.

Times are Unix times. Both answers change with the tournament and as time passes, so ask again on a
change and about twice a minute, not on every frame. Neither changes anything.
"""

from collections.abc import Callable, Mapping
from math import ceil, inf
from typing import Literal

from msgspec import Struct

from sockgame.tournament.actions import Rearrange, SetRounds, Shorten
from sockgame.tournament.deadline import RoundToCome, new_targets, rounds_to_come
from sockgame.tournament.draw import Slot
from sockgame.tournament.estimate import rounded_up_s, seconds_left
from sockgame.tournament.events import Pair
from sockgame.tournament.pace import pace_of, started_s
from sockgame.tournament.plan import MAX_TABLES
from sockgame.tournament.state import Tournament

RemedyKind = Literal[
    "shorten", "shorten-but-final", "fewer-rounds", "add-table", "lengthen", "full-length"
]

SHORTEST_TARGET = 3  # Below this a match is luck.
_FEWEST_SWISS_ROUNDS = 3
# A remedy leaves this share of the time in hand, so that the next slow match does not undo it.
_SPARE, _SPARE_TO_LENGTHEN = 0.1, 0.25
_LEAST_LEFT = 0.25  # Of a match that is past its time and has no score to go by.


class Forecast(Struct, frozen=True):
    """The expected end, up to the next five minutes, beside the deadline if there is one."""

    now_s: int
    end_s: int
    finish_by_s: int | None
    timed_matches: int  # With none, the pace is assumed.

    @property
    def late_minutes(self) -> int:
        """0 if it is on time, or has no deadline."""
        return 0 if self.finish_by_s is None else max(0, ceil((self.end_s - self.finish_by_s) / 60))


class Remedy(Struct, frozen=True):
    """An action for the referee to take or leave, and the forecast after it."""

    kind: RemedyKind
    action: Shorten | SetRounds | Rearrange
    after: Forecast
    first_round: Slot | None = None  # A slot of the first round whose target it changes.


def forecast(
    tournament: Tournament, now_s: int, live_scores: Mapping[str, Pair] = {}
) -> Forecast | None:
    """None once every match has been played."""
    if tournament.finished:
        return None
    projection = _Projection(tournament, now_s, live_scores)
    return projection.ending_in(projection.left_s())


def remedies(
    tournament: Tournament, now_s: int, live_scores: Mapping[str, Pair] = {}
) -> list[Remedy]:
    """The mildest change of each kind that ends on time, or else its strongest. The best is first.

    With time in hand, the one offer is to give back what was shortened.
    """
    finish_by_s = tournament.record.finish_by_s
    if tournament.finished or finish_by_s is None:
        return []
    projection, rounds = _Projection(tournament, now_s, live_scores), rounds_to_come(tournament)
    as_it_is = projection.ending_in(projection.left_s())
    if not as_it_is.late_minutes:
        return _longer(projection, rounds, finish_by_s - now_s)
    offers = _shorter(projection, rounds, finish_by_s - now_s)
    offers += _fewer_rounds(projection, tournament, finish_by_s - now_s)
    if (tables := len(tournament.tables)) < MAX_TABLES:
        after = projection.ending_in(projection.left_s(more_tables=1))
        offers.append(Remedy("add-table", Rearrange(tables + 1, tournament.record.targets), after))
    helpful = [offer for offer in offers if offer.after.end_s < as_it_is.end_s]
    return sorted(helpful, key=lambda offer: offer.after.late_minutes)


class _Projection:
    def __init__(self, tournament: Tournament, now_s: int, live_scores: Mapping[str, Pair]) -> None:
        self._tournament, self._now_s = tournament, now_s
        record = tournament.record
        self._pace = pace = pace_of(record)
        self._under_way_s: dict[str, float] = {}
        for fixture in tournament.matches.values():
            if fixture.playable and any(score := live_scores.get(fixture.id, (0, 0))):
                self._under_way_s[fixture.id] = pace.rest_s(fixture.target, score)
            elif fixture.table is not None and (record.results or fixture.tag):
                whole_s = pace.match_s(fixture.target)
                gone_s = max(0, now_s - (started_s(record, fixture.id) or now_s))
                left_s = max(whole_s - gone_s, whole_s * _LEAST_LEFT)
                if fixture.id in live_scores:  # It is on a screen, and still has no point.
                    left_s = max(left_s, pace.rest_s(fixture.target, (0, 0)))
                self._under_way_s[fixture.id] = left_s

    def left_s(
        self, wave_targets: Mapping[int, int] = {}, *, more_tables: int = 0, last_wave: float = inf
    ) -> float:
        return seconds_left(
            self._tournament, self._pace, self._under_way_s,
            wave_targets=wave_targets, more_tables=more_tables, last_wave=last_wave,
        )  # fmt: skip

    def ending_in(self, left_s: float) -> Forecast:
        finish_by_s, exact_s = self._tournament.record.finish_by_s, self._now_s + left_s
        end_s = rounded_up_s(exact_s)
        if finish_by_s is not None and exact_s <= finish_by_s:
            end_s = min(end_s, finish_by_s)  # Rounding must not make it late.
        return Forecast(self._now_s, end_s, finish_by_s, self._pace.timed_matches)

    def remedy(self, kind: RemedyKind, rounds: list[RoundToCome], action: Shorten) -> list[Remedy]:
        if not (changed := new_targets(rounds, action)):
            return []
        first = next(each.slot for each in rounds if each.slot.wave in changed)
        return [Remedy(kind, action, self.ending_in(self.left_s(changed)), first)]


def _shorter(projection: _Projection, rounds: list[RoundToCome], have_s: int) -> list[Remedy]:
    def mildest(kind: RemedyKind, among: list[RoundToCome], keep_final: bool) -> list[Remedy]:
        def fits(target: int) -> bool:
            changed = new_targets(among, Shorten(target))
            return projection.left_s(changed) * (1 + _SPARE) <= have_s

        longest = max((each.target for each in among), default=0)
        if longest <= SHORTEST_TARGET:
            return []
        # A round that is already shorter than the rest must not be lengthened by a remedy.
        most = min([longest - 1, *(r.target for r in among if r.target < r.full_target)])
        target = _highest(min(SHORTEST_TARGET, most), most, fits)
        return projection.remedy(kind, rounds, Shorten(target, keep_final))

    offers = mildest("shorten", rounds, keep_final=False)
    finals = [each for each in rounds if each.slot.part == "final"]
    others = [each for each in rounds if each.slot.part != "final"]
    if finals and offers:
        sparing = mildest("shorten-but-final", others, keep_final=True)
        offers += [offer for offer in sparing if not offer.after.late_minutes]
    return offers


def _fewer_rounds(projection: _Projection, tournament: Tournament, have_s: int) -> list[Remedy]:
    """Of a Swiss tournament. A round that has been paired is played."""

    def fits(rounds: int) -> bool:
        return projection.left_s(last_wave=rounds) * (1 + _SPARE) <= have_s

    record = tournament.record
    least = max(len(record.paired), _FEWEST_SWISS_ROUNDS)
    if least >= record.round_count:
        return []
    rounds = _highest(least, record.round_count - 1, fits)
    after = projection.ending_in(projection.left_s(last_wave=rounds))
    return [Remedy("fewer-rounds", SetRounds(rounds), after)]


def _longer(projection: _Projection, rounds: list[RoundToCome], have_s: int) -> list[Remedy]:
    def fits(target: int) -> bool:
        changed = new_targets(rounds, Shorten(target))
        return projection.left_s(changed) * (1 + _SPARE_TO_LENGTHEN) <= have_s

    shortened = [each for each in rounds if each.target < each.full_target]
    if not shortened:
        return []
    full = max(each.full_target for each in rounds)
    least = min(full, max(each.target + (each in shortened) for each in rounds))
    if not fits(least):
        return []
    target = _highest(least, full, fits)
    return projection.remedy(
        "full-length" if target == full else "lengthen", rounds, Shorten(target)
    )


def _highest(least: int, most: int, fits: Callable[[int], bool]) -> int:
    """The highest number that fits, or else the least."""
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if fits(middle) else (least, middle - 1)
    return least

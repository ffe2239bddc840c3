"""How many matches a tournament has left, and how long they are likely to take."""

import heapq
from collections.abc import Mapping
from math import ceil, inf

from msgspec import Struct
from msgspec.structs import replace

from sockgame.tournament.compute import compute
from sockgame.tournament.pace import Pace, pace_of
from sockgame.tournament.plan import FORMATS, Format, Plan, fewest_teams, most_teams
from sockgame.tournament.record import Record
from sockgame.tournament.state import Tournament

_STEP_MINUTES = 5
_LONGEST_DAY_MINUTES = 16 * 60


class LengthEstimate(Struct, frozen=True):
    """What is left to play in one format."""

    format: Format
    matches: int
    minutes: int
    may_replay: bool = False  # The final may take one match more.

    @property
    def takes_days(self) -> bool:
        return self.minutes > _LONGEST_DAY_MINUTES

    def end_s(self, now_s: int) -> int:
        """The Unix time when it would be over, if play began now."""
        return rounded_up_s(now_s + 60 * self.minutes)


def rounded_up_s(at_s: float) -> int:
    """An expected end is only ever given to five minutes."""
    return ceil(at_s / 60 / _STEP_MINUTES) * _STEP_MINUTES * 60


def estimates(plan: Plan) -> list[LengthEstimate]:
    """For each format that could take this plan's teams, on its tables and to its targets."""
    return [
        estimate(compute(Record.drawn(replace(plan, format=format))))
        for format in FORMATS
        if fewest_teams(format) <= len(plan.teams) <= most_teams(format)
    ]


def estimate(tournament: Tournament) -> LengthEstimate:
    count = sum(not fixture.settled for fixture in tournament.matches.values())
    total_s = seconds_left(tournament, pace_of(tournament.record))
    minutes = max(round(total_s / 60 / _STEP_MINUTES), min(count, 1)) * _STEP_MINUTES
    return LengthEstimate(tournament.format, count, minutes, _may_replay(tournament))


def seconds_left(
    tournament: Tournament,
    pace: Pace,
    under_way_s: Mapping[str, float] = {},
    *,
    wave_targets: Mapping[int, int] = {},
    more_tables: int = 0,
    last_wave: float = inf,
) -> float:
    """Plays the rest out on paper: each match waits for a table, its teams and its feeders.

    `under_way_s` is what is left of matches that have begun. The keywords try out a change.
    """
    tables_s = [0.0] * (len(tournament.tables) + more_tables)
    ends_s: dict[object, float] = {}
    for fixture in sorted(tournament.matches.values(), key=lambda m: m.table is None):
        slot = fixture.slot
        waits_for: list[object] = [team for team in fixture.teams if team is not None]
        waits_for += [("group", s.group) if s.kind == "place" else s.match for s in slot.sources]
        if fixture.unpaired:  # A Swiss round waits for all of the one before.
            waits_for.append(("wave", slot.wave - 1))
        end_s = max(ends_s.get(each, 0.0) for each in waits_for)
        if not fixture.settled and slot.wave <= last_wave:
            target = wave_targets.get(slot.wave, fixture.target)
            takes_s = under_way_s.get(fixture.id) or pace.match_s(target)
            end_s = max(end_s, heapq.heappop(tables_s)) + takes_s
            heapq.heappush(tables_s, end_s)
        for each in (fixture.id, ("group", slot.group), ("wave", slot.wave), *fixture.teams):
            ends_s[each] = max(end_s, ends_s.get(each, 0.0))
    if not _may_replay(tournament):
        return max(tables_s)
    final = list(tournament.matches.values())[-1]
    return max(tables_s) + pace.match_s(wave_targets.get(final.slot.wave, final.target)) / 2


def _may_replay(tournament: Tournament) -> bool:
    if tournament.format != "double-knockout":
        return False
    final = list(tournament.matches.values())[-1]
    return final.slot.kind == "final" and not final.settled

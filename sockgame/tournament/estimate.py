"""How many matches a tournament has left, and how long they are likely to take."""

import heapq
from math import comb

from msgspec import Struct
from msgspec.structs import replace

from sockgame.tournament.compute import compute
from sockgame.tournament.plan import FORMATS, Format, Plan, most_teams
from sockgame.tournament.record import Record
from sockgame.tournament.state import Tournament

# Assumed, not measured: a round from spin to spin, and two teams giving way to the next two.
ROUND_S = 35
CHANGEOVER_S = 120
_STEP_MINUTES = 5
_LONGEST_DAY_MINUTES = 16 * 60


class LengthEstimate(Struct, frozen=True):
    """What is left to play in one format."""

    format: Format
    matches: int
    minutes: int
    may_replay: bool = False  # The final may take one match more.

    def end_minute(self, minute_of_the_day: int) -> int | None:
        """When it would be over if play began at this time, or None if that is days away."""
        end = -(-(minute_of_the_day + self.minutes) // _STEP_MINUTES) * _STEP_MINUTES
        return None if self.minutes > _LONGEST_DAY_MINUTES else end % (24 * 60)


def estimates(plan: Plan) -> list[LengthEstimate]:
    """For each format that could take this plan's teams, on its tables and to its targets."""
    return [
        estimate(compute(Record.drawn(replace(plan, format=format))))
        for format in FORMATS
        if 2 <= len(plan.teams) <= most_teams(format)
    ]


def estimate(tournament: Tournament) -> LengthEstimate:
    """Plays the rest out on paper: each match waits for a table, its teams and its feeders."""
    tables_s = [0.0] * len(tournament.tables)
    ends_s: dict[object, float] = {}
    count = 0
    for fixture in tournament.matches.values():
        slot = fixture.slot
        waits_for: list[object] = [team for team in fixture.teams if team is not None]
        waits_for += [("group", s.group) if s.kind == "place" else s.match for s in slot.sources]
        end_s = max(ends_s.get(each, 0.0) for each in waits_for)
        if not fixture.settled:
            count += 1
            end_s = max(end_s, heapq.heappop(tables_s)) + _match_s(fixture.target)
            heapq.heappush(tables_s, end_s)
        for each in (fixture.id, ("group", slot.group), *fixture.teams):
            ends_s[each] = max(end_s, ends_s.get(each, 0.0))
    final = list(tournament.matches.values())[-1]
    first_final = final.slot.kind == "final" and not final.settled
    may_replay = first_final and tournament.format == "double-knockout"
    total_s = max(tables_s) + may_replay * _match_s(final.target) / 2
    minutes = max(round(total_s / 60 / _STEP_MINUTES), min(count, 1)) * _STEP_MINUTES
    return LengthEstimate(tournament.format, count, minutes, may_replay)


def _match_s(target: int) -> float:
    """The mean number of rounds in a race to `target` between evenly matched teams."""
    rounds: float = 2 * target * (1 - comb(2 * target, target) / 4**target)
    return CHANGEOVER_S + ROUND_S * rounds

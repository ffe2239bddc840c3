"""What the room is told of the matches to come.

"Next" is a promise: that match is the next on that table, whichever table finishes first and
whoever wins. Only a referee's act can break it. Matches may be of any length, so keeping a match
for a busy table could leave another with nothing to play. A promise is made only where it cannot:

- There is one table.
- The match waits for that table's teams alone, and its other team has nothing else to play.
- It is a knockout's, with no match queueing: each result then frees as many tables as it needs.

Any other match is only "up soon". It stays so until it is called, to whichever table is free.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

from sockgame.tournament.draw import Source
from sockgame.tournament.events import LinedUp
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament

Order = Callable[[Fixture], tuple[int, ...]]  # The least is called first.
_ONE_LIFE = ("winners", "third-place", "final")


def up_soon(tournament: Tournament) -> list[Fixture]:
    """In their likely order. None of them has a table yet."""
    matches = tournament.matches
    return [matches[match_id] for match_id in tournament.record.up_soon if match_id in matches]


def awaited(tournament: Tournament) -> tuple[int, ...]:
    """Who has yet to check in. A night on which nobody does has no check-in."""
    return tournament.absent if tournament.record.checked_in else ()


def line_up(tournament: Tournament, now: Sequence[Fixture | None], order: Order) -> LinedUp:
    """`now` is each table's match."""
    upcoming = _Upcoming(tournament, now, order)
    promised = upcoming.on_one_table() if len(now) == 1 else upcoming.on_many_tables()
    put_off = (fixture for fixture in tournament.matches.values() if fixture.put_off)
    if not any(now) and (last_resort := next(put_off, None)):
        promised = {0: last_resort}
    return LinedUp(
        tuple(promised[table].id if table in promised else None for table in range(len(now))),
        tuple(fixture.id for fixture in upcoming.soon(list(promised.values()))),
    )


class _Upcoming:
    def __init__(self, tournament: Tournament, now: Sequence[Fixture | None], order: Order) -> None:
        self._tournament, self._now, self._order = tournament, now, order
        self._table_of_match = {m.id: table for table, m in enumerate(now) if m}
        self._table_of_team = {team: table for table, m in enumerate(now) if m for team in m.teams}
        self._unsettled = [m for m in tournament.matches.values() if not m.settled]
        self._matches_of: defaultdict[int | None, list[str]] = defaultdict(list)
        # The tables that each uncalled match waits for, if it waits for nothing else.
        self._waits: dict[str, set[int]] = {}
        for fixture in self._unsettled:
            for team in fixture.teams:
                self._matches_of[team].append(fixture.id)
            if (tables := self._tables_awaited(fixture)) is not None:
                self._waits[fixture.id] = tables
        away = set(awaited(tournament))
        near = (m for m in self._unsettled if m.id in self._waits)
        self._near = [fixture for fixture in near if away.isdisjoint(fixture.teams)]

    def on_one_table(self) -> dict[int, Fixture]:
        told = self._tournament.tables[0].next
        best = min(
            self._near,
            key=lambda m: (self._sides_playing(m), m.id != told, self._order(m)),
            default=None,
        )
        return {0: best} if best else {}

    def on_many_tables(self) -> dict[int, Fixture]:
        queueing = not all(self._waits.values())
        narrowing = not queueing and all(m.slot.part in _ONE_LIFE for m in self._unsettled)
        promised: dict[int, Fixture] = {}
        for call in self._tournament.tables:
            if call.next in self._waits:
                fixture = self._tournament.matches[call.next]
                if call.table in self._certain_tables(fixture, narrowing):
                    promised[call.table] = fixture
        if queueing:
            return promised  # A new promise would jump the queue.
        for fixture in sorted(self._near, key=lambda m: m.slot.part != "final"):
            table = min(self._certain_tables(fixture, narrowing) - promised.keys(), default=None)
            # A match is not sent elsewhere while the TV's table has nothing to come.
            for_the_tv = self._now[0] is None and 0 not in promised
            if table is None or (table > 0 and for_the_tv) or fixture in promised.values():
                continue
            promised[table] = fixture
        return promised

    def soon(self, promised: Sequence[Fixture]) -> list[Fixture]:
        """One for each table at most. Those that the room has been told of keep their turn."""
        promised_ids = {fixture.id for fixture in promised}
        near_ids = {fixture.id for fixture in self._near} - promised_ids
        soon = [fixture for fixture in up_soon(self._tournament) if fixture.id in near_ids]
        listed = promised_ids | {fixture.id for fixture in soon}
        warned = {team for fixture in (*promised, *soon) for team in fixture.teams} - {None}
        # Two teams that are both at a table need no warning.
        idle = (m for m in self._near if m.id not in listed and self._sides_playing(m) < 2)
        for fixture in sorted(idle, key=lambda m: (self._sides_playing(m), self._order(m))):
            if len(soon) < len(self._now) and warned.isdisjoint(fixture.teams):
                soon.append(fixture)
                warned.update(team for team in fixture.teams if team is not None)
        return soon

    def _tables_awaited(self, fixture: Fixture) -> set[int] | None:
        if fixture.put_off or fixture.id in self._table_of_match:
            return None
        tables = set()
        for team, side in zip(fixture.teams, fixture.sides, strict=True):
            if isinstance(side, Source):
                if side.match not in self._table_of_match:
                    return None
                tables.add(self._table_of_match[side.match])
            elif team in self._tournament.record.withdrawn:
                return None  # It will be a walkover.
            elif team in self._table_of_team:
                tables.add(self._table_of_team[team])
        return tables

    def _sides_playing(self, fixture: Fixture) -> int:
        return sum(team is None or team in self._table_of_team for team in fixture.teams)

    def _certain_tables(self, fixture: Fixture, narrowing: bool) -> set[int]:
        """Where the match can be promised without ever leaving a table idle."""
        waits, is_final = self._waits[fixture.id], fixture.slot.part == "final"
        if narrowing or is_final:
            tables = waits | {table for table, playing in enumerate(self._now) if playing is None}
            return tables & {0} if is_final else tables
        resting = (t for t in fixture.teams if t is not None and t not in self._table_of_team)
        others = (match_id for team in resting for match_id in self._matches_of[team])
        alone = len(waits) == 1 and all(self._waits.get(other) == waits for other in others)
        return waits if alone else set()

"""Calls matches to tables.

- A match stays on its table until it is settled, put off or moved, and no team is on two tables.
- No table stands free while a match could go on.
- A table takes the match that was promised to it.
- Otherwise the final goes to the first table that is free, so that it is on the TV if it can be.
- A team that has yet to check in, or has just come off, waits if another match can go on instead.
- Matches that are up soon go on in their order, and then the earliest in the draw.
"""

from collections.abc import Collection

from sockgame.tournament.events import Called, Event, Postponed
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament
from sockgame.tournament.upcoming import Order, awaited, line_up


def call_tables(tournament: Tournament, *, not_yet: Collection[str] = ()) -> list[Event]:
    """The events that bring every table up to date. `not_yet` was put off this moment."""
    calls, order = tournament.tables, _order_of_calling(tournament)
    now = _fill_tables(tournament, order)
    events: list[Event] = []
    put_off = [m for m in tournament.matches.values() if m.put_off]
    if not any(now) and (last_resort := [m for m in put_off if m.id not in not_yet]):
        now[0] = last_resort[0]
        events.append(Postponed(last_resort[0].id, on=False))
    for call, fixture in zip(calls, now, strict=True):
        if (match_id := fixture.id if fixture else None) != call.now:
            events.append(Called(call.table, match_id, None))
    lined_up = line_up(tournament, now, order)
    before = tuple(call.next for call in calls), tournament.record.up_soon
    if events or (lined_up.next, lined_up.soon) != before:
        events.append(lined_up)
    return events


def _fill_tables(tournament: Tournament, order: Order) -> list[Fixture | None]:
    calls = tournament.tables
    ready = {m.id: m for m in tournament.matches.values() if m.playable and not m.put_off}
    now: list[Fixture | None] = [None] * len(calls)
    busy: set[int | None] = set()

    def call(fixture: Fixture, table: int) -> None:
        if now[table] is None and busy.isdisjoint(fixture.teams):
            now[table] = fixture
            busy.update(fixture.teams)

    for fixture in sorted(ready.values(), key=lambda m: not m.tag):
        if fixture.table is not None:
            call(fixture, fixture.table)
    for each in calls:
        if each.next in ready:
            call(ready[each.next], each.table)
    # A table that waits for its promised match is only needed after something that a referee did.
    for each in sorted(calls, key=lambda each: each.next is not None):
        if now[each.table] is None:
            free = (fixture for fixture in ready.values() if busy.isdisjoint(fixture.teams))
            if (best := min(free, key=order, default=None)) is None:
                break
            call(best, each.table)
    return now


def _order_of_calling(tournament: Tournament) -> Order:
    table_count = len(tournament.tables)
    just_off, lately_off = _last_to_play(tournament, 1), _last_to_play(tournament, table_count + 1)
    told = *(call.next for call in tournament.tables if call.next), *tournament.record.up_soon
    turns = {match_id: turn for turn, match_id in enumerate(told)}
    away = set(awaited(tournament))
    return lambda fixture: (
        not away.isdisjoint(fixture.teams),
        table_count > 1 and fixture.slot.part != "final",
        not just_off.isdisjoint(fixture.teams),
        turns.get(fixture.id, len(turns)),
        not fixture.tag,
        not lately_off.isdisjoint(fixture.teams),
    )


def _last_to_play(tournament: Tournament, match_count: int) -> set[int | None]:
    results = list(tournament.record.results.values())[-match_count:]
    return {team for result in results for team in result.teams}

"""The baseline for `bench_schedule`: the first release's scheduler, whose "Next" was a guess."""

from collections.abc import Collection

from sockgame.tournament.events import Called, Event, LinedUp
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament


def call_tables(tournament: Tournament, *, not_yet: Collection[str] = ()) -> list[Event]:
    """For evenings on which nothing is put off."""
    ready = [m for m in tournament.matches.values() if m.playable]
    now = _fill_tables(tournament, ready)
    waiting = [m for m in tournament.matches.values() if m.state == "waiting"]
    coming = _next_up(tournament, now, ready, fallback=waiting)
    calls = [Called(table, on.id if on else None, None) for table, on in enumerate(now)]
    return [*calls, LinedUp(tuple(after.id if after else None for after in coming), ())]


def _fill_tables(tournament: Tournament, ready: list[Fixture]) -> list[Fixture | None]:
    calls = tournament.tables
    now: list[Fixture | None] = [None] * len(calls)
    busy: set[int | None] = set()
    for fixture in sorted((m for m in ready if m.table is not None), key=lambda m: not m.tag):
        if fixture.table is not None and busy.isdisjoint(fixture.teams):
            now[fixture.table] = fixture
            busy.update(fixture.teams)

    just_off, lately_off = _last_to_play(tournament, 1), _last_to_play(tournament, len(calls) + 1)
    promised = {call.next: call.table for call in calls}
    for table in range(len(calls)):
        if now[table]:
            continue
        ready = [fixture for fixture in ready if busy.isdisjoint(fixture.teams)]
        if not ready:
            break
        best = now[table] = min(
            ready,
            key=lambda m: (
                len(calls) > 1 and m.slot.part != "final",
                not just_off.isdisjoint(m.teams),
                m.id != calls[table].next,
                not m.tag,
                m.id in promised,
                not lately_off.isdisjoint(m.teams),
            ),
        )
        busy.update(best.teams)
    return now


def _next_up(
    tournament: Tournament, now: list[Fixture | None], ready: list[Fixture], fallback: list[Fixture]
) -> list[Fixture | None]:
    on_tables = {fixture.id for fixture in now if fixture}
    busy = {team for fixture in now if fixture for team in fixture.teams}
    ready = [fixture for fixture in ready if fixture.id not in on_tables]
    free = {fixture.id: fixture for fixture in ready if busy.isdisjoint(fixture.teams)}
    coming: list[Fixture | None] = [None] * len(now)
    taken: set[int | None] = set()
    for call in tournament.tables:
        if (promised := free.get(call.next or "")) and taken.isdisjoint(promised.teams):
            coming[call.table] = promised
            taken.update(promised.teams)

    just_off = _last_to_play(tournament, 1)
    spare = iter(fixture for fixture in fallback if fixture.id not in on_tables)
    for table, playing in enumerate(now):
        if coming[table]:
            continue
        ready = [fixture for fixture in ready if taken.isdisjoint(fixture.teams)]
        elsewhere = busy.difference(playing.teams if playing else ())
        best = min(
            ready,
            key=lambda m: (
                not busy.isdisjoint(m.teams),
                not elsewhere.isdisjoint(m.teams),
                not just_off.isdisjoint(m.teams),
            ),
            default=None,
        ) or next((fixture for fixture in spare if taken.isdisjoint(fixture.teams)), None)
        if best:
            coming[table] = best
            taken.update(team for team in best.teams if team is not None)
    for table, fixture in enumerate(coming):
        if fixture and fixture.slot.part == "final" and _is_for_third(coming[0]):
            coming[0], coming[table] = fixture, coming[0]
    return coming


def _is_for_third(fixture: Fixture | None) -> bool:
    return fixture is not None and fixture.slot.part == "third-place"


def _last_to_play(tournament: Tournament, match_count: int) -> set[int | None]:
    results = list(tournament.record.results.values())[-match_count:]
    return {team for result in results for team in result.teams}

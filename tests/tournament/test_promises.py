"""What the room is told must come true, whichever table finishes first."""

from contextlib import suppress
from random import Random

import pytest

from sockgame.errors import SockGameError
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.plan import FORMATS, THIRD_PLACE_FORMATS
from sockgame.tournament.qualifiers import through
from sockgame.tournament.upcoming import up_soon
from tests.support.tournaments import Clipboard
from tests.tournament.test_properties import a_mishap, a_score

NIGHTS = 8


def finish_one(cup, fixture, random):
    """Enters a result, and holds the scheduler to all that it had said. Counts promises kept."""
    before, soon = cup.tournament.tables, up_soon(cup.tournament)
    cup.do(EnterScore(fixture.id, a_score(fixture, random)))
    after, kept = cup.tournament.tables, 0
    for was, call in zip(before, after, strict=True):
        if was.next and call.now in (was.now, None):
            assert call.next == was.next, "a promise was taken back"
        elif was.next:
            assert call.now == was.next, "another match came first"
            kept += 1
    told = [each for call in after for each in (call.now, call.next) if each]
    told += [each.id for each in up_soon(cup.tournament)]
    assert len(told) == len(set(told)), "a match is in two places"
    assert {each.id for each in soon} <= set(told), "a match that was up soon has been dropped"
    if len(cup.on_tables) < len(after):
        busy = {team for each in cup.on_tables for team in each.teams}
        idle = [m for m in cup.matches("ready") if not m.put_off and busy.isdisjoint(m.teams)]
        assert not idle, "a table is free while a match could go on"
    return kept


def run_a_night(format, tables, random):
    teams = random.randint(4, 9 if format == "round-robin" else 22)
    third_place = format in THIRD_PLACE_FORMATS and random.random() < 0.5
    cup = Clipboard(format, teams, tables=tables, third_place=third_place)
    mishaps, kept = random.choice((0, 6)), 0
    # One table may be a thousand times slower than another, so any order of finishing can happen.
    speeds = [random.choice((1, 1, 30, 1000)) for _ in range(8)]
    while cup.on_tables:
        if mishaps and random.random() < 0.2:
            mishaps -= 1
            with suppress(SockGameError):
                cup.do(a_mishap(cup, random), may_wipe="any")
        else:
            weights = [speeds[fixture.table] for fixture in cup.on_tables]
            kept += finish_one(cup, random.choices(cup.on_tables, weights)[0], random)
    return kept


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("tables", range(1, 9))
def test_next_is_a_promise_and_no_table_waits_for_one(format, tables):
    kept = sum(run_a_night(format, tables, Random(f"{format} {tables} {n}")) for n in range(NIGHTS))
    # Saying nothing would be no lie either. Only in a Swiss does no match wait for a table's teams.
    assert kept or (format == "swiss" and tables > 1)


@pytest.mark.parametrize("format", ["knockout", "double-knockout", "round-robin"])
def test_with_one_table_every_match_is_announced_as_next(format):
    cup, random = Clipboard(format, 9), Random(1)
    while cup.on_tables:
        promised = cup.tournament.tables[0].next
        cup.play(1, random)
        assert all(m.id == promised or m.slot.sudden_death or m.slot.kind == "final-replay"
                   for m in cup.on_tables)  # fmt: skip


@pytest.mark.parametrize("teams", [4, 5, 7, 11, 13])
def test_a_team_that_is_said_to_be_through_plays_in_the_knockout(teams):
    early = 0
    for seed in range(10):
        cup, random, said = Clipboard("groups", teams, tables=2), Random(seed), set()
        while cup.on_tables:
            fixture = random.choice(cup.on_tables)
            cup.do(EnterScore(fixture.id, a_score(fixture, random)))
            assert said <= through(cup.tournament)
            said = through(cup.tournament)
            early += bool(said) and not any(group.decided for group in cup.tournament.groups)
        assert said == {team for m in cup.matches() if m.slot.part != "group" for team in m.teams}
    assert early

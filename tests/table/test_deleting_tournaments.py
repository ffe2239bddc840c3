from contextlib import ExitStack

import pytest

from sockgame.errors import SockGameError
from sockgame.tournament.actions import EnterScore
from tests.support.tournament_program import Program


@pytest.fixture
def programs(tmp_path):
    with ExitStack() as stack:

        def start(folder=tmp_path):
            program = Program(folder, unix_s=lambda: 1_800_000_000)
            stack.callback(program.journal.close)
            stack.callback(program.tournaments.close)
            return program

        yield start


def delete(program):
    return program.tournaments.delete("cup").result()


def test_a_deleted_tournament_is_gone_but_its_games_and_the_others_stay(programs):
    station = programs().create(name="Other").create()
    station.begin("1").points_to(0, 0).leave()
    assert delete(station).startswith("Cup is deleted")
    assert station.tournament is None and len(station.journal.games()) == 1
    assert [each.name for each in station.tournaments.view.listings] == ["Other"]
    with pytest.raises(SockGameError, match="No tournament is called"):
        programs().open()


def test_a_program_that_had_it_open_does_not_write_it_back(programs):
    station = programs().create()
    delete(programs())
    with pytest.raises(SockGameError, match="has just been deleted"):
        station.do(EnterScore("1", (2, 0)))
    assert station.tournament is None
    assert (station.tournaments.view.listings, station.tournaments.view.problem) == ((), None)


def test_a_new_tournament_of_the_same_name_gets_none_of_the_old_results(programs):
    station, command = programs().create(), programs()
    station.do(EnterScore("1", (2, 0)))
    delete(command)
    command.create()
    station.do(EnterScore("2", (2, 0)))
    assert [command.match(each).score for each in "12"] == [None, (2, 0)]


def test_it_is_not_deleted_while_any_program_has_one_of_its_matches_open(programs):
    station = programs().create().begin("1").points_to(0)
    for program in (station, programs()):
        with pytest.raises(SockGameError, match=r"Match 1 .* is open on a screen"):
            delete(program)
    station.leave()
    assert "deleted" in delete(programs())

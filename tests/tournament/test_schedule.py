from itertools import pairwise

import pytest

from sockgame.errors import SockGameError
from sockgame.tournament.actions import BeginGame, CheckIn, EnterScore, MoveMatch, PutOff, Rearrange
from sockgame.tournament.compute import compute
from sockgame.tournament.events import Called
from sockgame.tournament.plan import Targets
from sockgame.tournament.record import Record
from sockgame.tournament.upcoming import up_soon
from tests.support.tournaments import Clipboard, plan_for


def board(cup):
    return [(call.now, call.next) for call in cup.tournament.tables]


def soon(cup):
    return [fixture.id for fixture in up_soon(cup.tournament)]


@pytest.mark.parametrize(("first", "now"), [("1", ["3", "2"]), ("2", ["1", "3"])])
def test_a_match_that_either_table_could_take_is_only_up_soon(first, now):
    cup = Clipboard("knockout", 16, tables=2)
    assert (board(cup), soon(cup)) == ([("1", None), ("2", None)], ["3", "4"])
    cup.do(EnterScore(first, (11, 7)))
    assert (board(cup), soon(cup)) == ([(each, None) for each in now], ["4", "5"])


def test_a_table_waits_for_its_promised_match_when_nothing_else_needs_it():
    cup = Clipboard("knockout", 8, tables=4)
    assert board(cup) == [("1", "5"), ("2", None), ("3", "6"), ("4", None)]
    cup.do(EnterScore("3", (11, 7)))
    cup.do(EnterScore("2", (11, 7)))
    cup.do(EnterScore("4", (11, 7)))
    assert board(cup) == [("1", "5"), (None, None), ("6", None), (None, None)]


def test_a_match_that_will_be_a_walkover_is_not_announced():
    cup = Clipboard("knockout", 3)
    assert board(cup) == [("2", "3")]
    cup.withdraw("T1")
    assert (board(cup), soon(cup)) == ([("2", None)], [])


def test_what_the_first_release_stored_as_next_is_no_promise():
    drawn = Record.drawn(plan_for("knockout", 16, tables=2))
    tournament = compute(drawn.after([Called(0, "1", "3"), Called(1, "2", "4")]))
    assert [(call.now, call.next) for call in tournament.tables] == [("1", None), ("2", None)]


@pytest.mark.parametrize(
    ("format", "teams"),
    [("round-robin", 5), ("round-robin", 6), ("round-robin", 7), ("round-robin", 13),
     ("groups", 13), ("knockout", 13), ("double-knockout", 13)],
)  # fmt: skip
def test_a_team_plays_back_to_back_only_when_no_other_match_can_go_on(format, teams):
    cup, played, forced = Clipboard(format, teams), [], []
    while cup.on_tables:
        played += cup.play(1)
        last = set(played[-1].teams)
        forced.append(all(last & set(match.teams) for match in cup.matches("ready")))
    again = [bool(set(one.teams) & set(other.teams)) for one, other in pairwise(played)]
    assert again == forced[:-1]
    if format == "round-robin":
        assert sum(again) <= 1


def test_a_match_that_is_put_off_waits_until_it_is_brought_back():
    cup = Clipboard("knockout", 8)
    cup.do(PutOff("1"))
    assert [match.id for match in cup.play(2)] == ["2", "3"]
    cup.do(PutOff("1", on=False))
    assert "1" in [match.id for match in cup.play(2)]


def test_a_match_that_is_put_off_is_called_again_when_nothing_else_is_left():
    cup = Clipboard("knockout", 8)
    cup.do(PutOff("1"))
    assert [match.id for match in cup.play()] == ["2", "3", "4", "6", "1", "5", "7"]


def test_putting_off_the_only_match_leaves_it_as_next():
    cup = Clipboard("knockout", 2)
    cup.do(PutOff("1"))
    assert board(cup) == [(None, "1")]


def test_moving_a_match_swaps_it_with_one_that_is_only_called():
    cup = Clipboard("knockout", 4, tables=2)
    cup.do(MoveMatch("2", 0))
    assert [now for now, _ in board(cup)] == ["2", "1"]


def test_a_match_in_play_keeps_its_table_and_its_teams():
    cup = Clipboard("round-robin", 4, tables=2)
    cup.do(BeginGame("2", 1, "game"))
    for action in (MoveMatch("1", 1), MoveMatch("3", 0), Rearrange(1, Targets())):
        with pytest.raises(SockGameError, match="Table 2 is"):
            cup.do(action)


def test_a_table_that_is_added_gets_a_match_at_once():
    cup = Clipboard("knockout", 8)
    cup.do(Rearrange(3, Targets()))
    assert [now for now, _ in board(cup)] == ["1", "2", "3"]


def test_the_final_is_played_at_the_station_and_third_place_beside_it():
    cup = Clipboard("knockout", 4, tables=2, third_place=True)
    assert board(cup) == [("1", "4"), ("2", "3")]
    cup.play(2)
    assert board(cup) == [("4", None), ("3", None)]


def test_on_one_table_the_final_comes_last():
    assert [m.id for m in Clipboard("knockout", 4, third_place=True).play()] == ["1", "2", "3", "4"]


def test_a_team_that_has_not_checked_in_is_not_announced_and_is_called_last():
    cup = Clipboard("knockout", 8)
    for seed in (1, 8, 2, 7, 3, 6, 4):
        cup.do(CheckIn(f"T{seed}"))
    assert cup.between("T4", "T5").id not in [board(cup)[0][1], *soon(cup)]
    assert [match.id for match in cup.play()] == ["1", "3", "4", "6", "2", "5", "7"]

"""Drawing again, moving teams, checking in, and where a no-show is placed."""

from random import Random

import pytest

from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.tournament.actions import (
    BeginGame,
    CheckIn,
    MoveTeam,
    Rearrange,
    Redraw,
    SetFinishBy,
    WithdrawAbsent,
)
from sockgame.tournament.compute import compute
from sockgame.tournament.events import Withdrew
from sockgame.tournament.facts import WouldWipeError
from sockgame.tournament.plan import FORMATS, Targets
from tests.support.tournaments import Clipboard


def groups(cup):
    return [
        sorted(row.team + 1 for row in group.rows if not row.withdrawn)
        for group in cup.tournament.groups
    ]


def names(cup, teams):
    return [cup.tournament.team_name(team) for team in teams]


@pytest.mark.parametrize("format", FORMATS)
def test_a_new_draw_has_the_late_teams_and_the_settings_but_no_dropout(format):
    cup = Clipboard(format, 13)
    for action in (Rearrange(3, Targets.all(7)), SetFinishBy(2**31), CheckIn("T5")):
        cup.do(action)
    cup.add("Late")
    cup.withdraw("T2")
    before = [team.name for team in cup.tournament.teams if team.name != "T2"]
    assert "is drawn again" in cup.do(Redraw())
    after = [team.name for team in cup.tournament.teams]
    assert after != before and sorted(after) == sorted(before)
    assert {*after} - {*names(cup, cup.tournament.absent)} == {"T5", "Late"}
    assert [match.target for match in cup.on_tables] == [7] * 3
    assert cup.tournament.record.finish_by_s == 2**31
    cup.play()
    assert cup.tournament.finished


def test_a_full_knockout_takes_another_team_or_format_by_a_new_draw():
    cup = Clipboard("knockout", 4, third_place=True)
    cup.do(Redraw(shuffle=False, format="swiss", rounds=2, add=(Team("Late"),)))
    assert [cup.names(match) for match in cup.matches()[:3]] == [
        ("T1", "T3"), ("T2", "T4"), ("Late", None),
    ]  # fmt: skip
    with pytest.raises(SockGameError, match="Two teams are called"):
        cup.do(Redraw(add=(Team("late"),)))


def test_there_is_no_new_draw_once_a_match_has_begun():
    cup = Clipboard("knockout", 4)
    cup.do(BeginGame("1", 0, "game"))
    with pytest.raises(SockGameError, match=r"now that match 1 \(T1 v T4\) has been played"):
        cup.do(Redraw())


def test_a_moved_team_meets_its_new_group_and_no_other_match_changes():
    cup = Clipboard("groups", 8)
    cup.beats("T2", "T3")
    others = {match.id: match.teams for match in cup.matches() if 0 not in match.teams}
    assert cup.do(MoveTeam("t1", "group b")) == "T1 is in group B"
    assert groups(cup) == [[4, 5, 8], [1, 2, 3, 6, 7]]
    assert {match.id: match.teams for match in cup.matches() if 0 not in match.teams} == others
    assert [cup.names(m)[1] for m in cup.matches() if 0 in m.teams] == ["T2", "T3", "T6", "T7"]


def test_moving_a_team_that_has_played_asks_before_it_wipes():
    cup = Clipboard("groups", 8)
    cup.beats("T1", "T8")
    with pytest.raises(WouldWipeError, match="T1 11–7 T8"):
        cup.do(MoveTeam("T1", "B"))
    cup.do(MoveTeam("T1", "B"), may_wipe="any")
    assert not cup.matches("done")


def test_a_move_that_cannot_be_made_says_why():
    cup = Clipboard("groups", 6)
    cup.do(MoveTeam("T1", "B"))
    for action, why in ((MoveTeam("T4", "B"), "needs 2 teams"), (MoveTeam("T4", "C"), "A to B")):
        with pytest.raises(SockGameError, match=why):
            cup.do(action)
    with pytest.raises(SockGameError, match="no groups"):
        Clipboard("round-robin", 6).do(MoveTeam("T1", "A"))


def test_groups_are_evened_up_as_teams_withdraw_and_come_back():
    cup = Clipboard("groups", 16)
    assert "moves" not in cup.withdraw("T2") + cup.withdraw("T3")
    assert cup.withdraw("T6").endswith("T13 moves to group C, to even the groups up")
    assert [len(group) for group in groups(cup)] == [4, 3, 3, 3]
    cup.add("T3")
    cup.add("T6")
    assert sorted(map(len, groups(cup))) == [3, 4, 4, 4]


def test_evening_up_moves_no_team_that_has_played_or_is_on_a_table():
    cup = Clipboard("groups", 8, tables=1)
    cup.beats("T2", "T7")
    cup.do(BeginGame(cup.between("T3", "T6").id, 0, "game"))
    cup.withdraw("T1")
    assert "moves" not in cup.withdraw("T4") and groups(cup) == [[5, 8], [2, 3, 6, 7]]


def test_teams_that_never_check_in_are_withdrawn_together():
    cup = Clipboard("groups", 8)
    with pytest.raises(SockGameError, match="check in those that are here"):
        cup.do(WithdrawAbsent())
    for name in ("T1", "T2", "T3", "T4", "T6", "T7"):
        cup.do(CheckIn(name))
    assert cup.do(CheckIn("T8")) == "T8 is here. Still to come: 1"
    cup.do(CheckIn("T8", on=False))
    assert cup.do(WithdrawAbsent()).startswith("Withdrawn as no-shows: T5, T8. T7 moves to group A")
    assert groups(cup) == [[1, 4, 7], [2, 3, 6]] and not cup.tournament.absent


def test_a_team_that_has_played_is_here_without_checking_in():
    cup = Clipboard("knockout", 4)
    cup.play(1)
    assert names(cup, cup.tournament.absent) == ["T2", "T3"]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("teams", [5, 6, 13])
def test_a_no_show_is_below_every_team_that_played(format, teams):
    for seed in range(6):
        cup, random = Clipboard(format, teams), Random(seed)
        for _ in range(3):
            cup.play(random.randrange(2), random)
            if not cup.tournament.finished:
                cup.withdraw(f"T{random.randrange(teams) + 1}")
        cup.play(random=random)
        played = {team for match in cup.matches("done") for team in match.teams}
        rows = cup.tournament.standings
        lowest = max((row.place for row in rows if row.team in played), default=0)
        no_shows = [row for row in rows if row.withdrawn and row.team not in played]
        assert all(row.place > lowest and row not in cup.tournament.podium for row in no_shows)


def test_a_no_show_that_the_first_release_stored_keeps_the_place_that_it_was_given():
    cup = Clipboard("knockout", 5)
    cup.tournament = compute(cup.tournament.record.after([Withdrew(0, keeps_place=True)]))
    for winner, loser in (("T4", "T5"), ("T2", "T3"), ("T2", "T4")):
        cup.beats(winner, loser)
    assert {row.team: row.place for row in cup.tournament.standings}[0] == 3

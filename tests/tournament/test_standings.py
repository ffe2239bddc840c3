import pytest

from sockgame.errors import SockGameError
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.facts import WouldWipeError
from sockgame.words.standings import row_note
from tests.support.tournaments import Clipboard


def league(*results, format="round-robin"):
    """Each result reads "AB7": A beat B by 11 to 7. A further "+" makes it 12."""
    cup = Clipboard(format, sorted({team for result in results for team in result[:2]}))
    for result in results:
        cup.beats(result[0], result[1], (11 + result.count("+"), int(result[2:].rstrip("+"))))
    return cup


def reasons(cup):
    return [row_note(row).removeprefix("on ") or None for row in cup.tournament.standings]


def test_head_to_head_comes_before_point_difference():
    cup = league("BA10", "AC0", "AD0", "BC10", "DB0", "CD10")
    assert cup.order() == ["B", "A", "C", "D"]
    assert reasons(cup) == ["head-to-head"] * 4


def test_a_circle_of_wins_goes_to_point_difference():
    cup = league("AB9", "BC2", "CA5")
    assert (cup.order(), cup.champion) == (["B", "C", "A"], "B")
    assert reasons(cup) == ["point difference"] * 3


def test_head_to_head_counts_only_matches_among_the_tied():
    cup = league("AB9", "BC9", "CA9", "AD8", "BD1", "CD5")
    assert cup.order() == ["B", "C", "A", "D"]


def test_points_scored_part_teams_with_the_same_difference():
    cup = league("AB7", "BC8+", "CA7")
    assert [row.difference for row in cup.tournament.standings] == [0, 0, 0]
    assert [row.scored for row in cup.tournament.standings] == [19, 19, 18]
    assert cup.order()[2] == "A"
    assert [cup.names(match) for match in cup.matches("ready")] == [("B", "C")]


def test_sudden_death_settles_a_title_that_nothing_else_can():
    cup = league("AB7", "BC7", "CA7")
    assert cup.champion is None
    assert [row.place for row in cup.tournament.standings] == [1, 1, 1]
    assert cup.on_tables[0].target == 1
    with pytest.raises(SockGameError, match="first to 1,"):
        cup.beats("C", "B", (5, 0))
    cup.beats("C", "B", (2, 0))
    cup.beats("C", "A", (1, 0))
    assert (cup.champion, reasons(cup)[0]) == ("C", "sudden death")
    assert {(row.won, row.scored) for row in cup.tournament.standings} == {(1, 18)}


def test_sudden_death_settles_both_places_in_a_group_and_may_be_a_whole_match():
    cup = league("AB7", "BC7", "CA7", format="groups")
    cup.beats("B", "C", (11, 3))
    cup.beats("B", "A", (1, 0))
    cup.beats("C", "A", (1, 0))
    assert [cup.names(match) for match in cup.matches("ready")] == [("B", "C")]
    assert cup.on_tables[0].slot.kind == "final"


def test_a_tie_that_decides_nothing_is_shared():
    cup = league("AB7", "AC7", "AD7", "BC7", "CD7", "DB7")
    assert cup.tournament.finished
    assert [row.place for row in cup.tournament.standings] == [1, 2, 2, 2]


def test_a_correction_that_breaks_the_tie_asks_before_it_wipes_the_sudden_death():
    cup = league("AB7", "BC7", "CA7")
    cup.play()
    with pytest.raises(WouldWipeError) as asked:
        cup.do(EnterScore("3", (11, 0)))
    cup.do(EnterScore("3", (11, 0)), may_wipe=asked.value.match_ids)
    assert (cup.champion, len(cup.matches())) == ("A", 3)


def test_nobody_stands_third_while_that_match_is_still_to_be_played():
    cup = Clipboard("knockout", 4, third_place=True, tables=2)
    cup.play(2)
    cup.beats("T1", "T2")
    assert cup.order(cup.tournament.podium) == ["T1", "T2"]
    cup.beats("T4", "T3")
    assert cup.order(cup.tournament.podium) == ["T1", "T2", "T4"]


def test_a_team_that_went_home_without_a_win_is_not_on_the_podium():
    cup = Clipboard("knockout", 4)
    cup.withdraw("T4")
    cup.play()
    assert cup.order(cup.tournament.podium) == ["T1", "T2", "T3"]

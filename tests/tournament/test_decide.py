from itertools import product

import pytest

from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.tournament import actions
from sockgame.tournament.actions import ClearScore, EnterScore
from sockgame.tournament.facts import WouldWipeError
from sockgame.tournament.plan import Targets
from sockgame.tournament.scores import why_impossible
from tests.support.tournaments import Clipboard


@pytest.mark.parametrize(("target", "win_by", "top"), [*product((1, 2, 5, 11), (1, 2), (2, 3))])
def test_the_scores_allowed_are_exactly_those_that_a_match_can_reach(target, win_by, top):
    reached, endings = {(0, 0)}, set()
    for score in product(range(20), repeat=2):
        if score not in reached:
            continue
        if max(score) >= target and abs(score[0] - score[1]) >= win_by:
            endings.add(score)
            continue
        for points in range(1, top + 1):
            reached |= {(score[0] + points, score[1]), (score[0], score[1] + points)}
    assert endings == {
        score
        for score in product(range(-1, 20), repeat=2)
        if not why_impossible(score, target=target, win_by=win_by, top_points=top)
    }


@pytest.mark.parametrize(
    ("match", "why"), [("1", "is a bye"), ("3", "waiting for its teams"), ("9", "no match “9”")]
)
def test_only_a_match_that_can_be_played_takes_a_score(match, why):
    with pytest.raises(SockGameError, match=why):
        Clipboard("knockout", 3).do(EnterScore(match, (11, 7)))


def test_a_correction_that_keeps_the_winner_wipes_nothing():
    cup = Clipboard("knockout", 4)
    cup.play()
    assert cup.beats("T1", "T4", (12, 10)) == "Match 1: T1 12–10 T4, corrected from 11–0"
    assert cup.champion == "T1"


def test_a_correction_lists_the_later_matches_that_it_would_wipe_and_only_those():
    cup = Clipboard("knockout", 8)
    cup.play()
    with pytest.raises(WouldWipeError) as asked:
        cup.beats("T8", "T1")
    assert str(asked.value) == "That would wipe match 5 (T1 11–0 T4), match 7 (T1 11–0 T2)"
    with pytest.raises(WouldWipeError):
        cup.beats("T8", "T1", may_wipe=["5"])
    assert cup.champion == "T1"

    cup.beats("T8", "T1", may_wipe=asked.value.match_ids)
    assert [cup.names(match) for match in cup.on_tables] == [("T8", "T4")]
    cup.beats("T1", "T8")
    assert [match.id for match in cup.matches("done")] == ["1", "2", "3", "4", "6"]


def test_a_result_on_the_wrong_match_can_be_taken_back():
    cup = Clipboard("knockout", 4)
    cup.play(1)
    cup.do(ClearScore("1"))
    assert [match.id for match in cup.on_tables] == ["1"]
    assert not cup.matches("done")


def test_a_double_tap_scores_once_and_a_second_referee_is_told():
    cup = Clipboard("knockout", 4)
    seen = cup.matches()[0].stamp
    cup.do(EnterScore("1", (11, 7), seen))
    revision = cup.tournament.revision
    cup.do(EnterScore("1", (11, 7), seen))
    with pytest.raises(SockGameError, match="Someone else has just changed match 1"):
        cup.do(EnterScore("1", (7, 11), seen))
    assert cup.tournament.revision == revision


def test_new_targets_apply_only_to_matches_that_have_not_begun():
    cup = Clipboard("round-robin", 4)
    cup.play(1)
    cup.do(actions.BeginGame("2", None, "game"))
    cup.do(actions.Rearrange(1, Targets.all(5)))
    assert [match.target for match in cup.matches()] == [11, 11, 5, 5, 5, 5]


def test_a_late_team_takes_the_lowest_seeds_bye_and_moves_nobody():
    cup = Clipboard("knockout", 13)
    before = {match.id: cup.names(match) for match in cup.matches("ready")}
    assert cup.add("Late") == "Late takes a bye’s place, in match 7 (T3 v Late)"
    after = {match.id: cup.names(match) for match in cup.matches("ready")}
    assert after == before | {"7": ("T3", "Late")}


def test_a_late_team_passes_over_a_bye_whose_team_has_played_or_is_on_a_table():
    cup = Clipboard("knockout", 5, tables=2)
    assert cup.between("T2", "T3") in cup.on_tables
    cup.add("Late")
    assert cup.between("T1", "Late").state == "ready"
    cup.beats("T2", "T3")
    with pytest.raises(SockGameError, match=r"no bye is still free, now that match 6 \(T2 11–7"):
        cup.add("Later")


@pytest.mark.parametrize(
    ("format", "teams", "played", "why"),
    [
        ("knockout", 8, 0, "no free bye"),
        ("round-robin", 64, 0, "64 teams at most"),
        ("round-robin", 3, 3, "has been won"),
        ("groups", 6, 7, "no group is still open"),
    ],
)
def test_a_late_team_is_told_why_it_cannot_join(format, teams, played, why):
    cup = Clipboard(format, teams)
    cup.play(played)
    with pytest.raises(SockGameError, match=f"Late cannot join: .*{why}"):
        cup.add("Late")


def test_a_late_team_joins_the_smallest_group_and_every_match_keeps_its_number():
    cup = Clipboard("groups", 7)
    cup.play(3)
    before = {match.id: (match.teams, match.score) for match in cup.matches()}
    assert cup.add("Late") == "Late joins group A, with 3 matches to play"
    assert before.items() < {m.id: (m.teams, m.score) for m in cup.matches()}.items()


def test_a_dropout_gives_walkovers_on_the_losers_side_too():
    cup = Clipboard("double-knockout", 4)
    cup.withdraw("t1")
    cup.beats("T2", "T3")
    assert [(m.slot.part, cup.names(m)) for m in cup.matches("walkover")] == [
        ("winners", ("T1", "T4")), ("losers", ("T1", "T3")),
    ]  # fmt: skip
    cup.play()
    assert cup.order() == ["T2", "T3", "T4", "T1"]


def test_a_dropout_that_played_under_half_has_its_results_annulled():
    cup = Clipboard("round-robin", 5)
    cup.beats("T1", "T2")
    assert (
        cup.withdraw("T1") == "T1 withdrew after 1 of its 4 matches, so none of its matches count"
    )
    assert {row.played for row in cup.tournament.standings} == {0}
    cup.play()
    assert [row.won for row in cup.tournament.standings] == [3, 2, 1, 0, 0]


def test_a_dropout_that_played_half_keeps_its_results_and_gives_walkovers():
    cup = Clipboard("round-robin", 5)
    cup.beats("T1", "T2")
    cup.beats("T1", "T3")
    cup.withdraw("T1")
    rows = {f"T{row.team + 1}": row for row in cup.tournament.standings}
    assert (rows["T2"].lost, rows["T4"].won, rows["T4"].scored) == (1, 1, 11)
    assert (rows["T1"].won, rows["T1"].place) == (2, 5)


def test_a_team_that_has_qualified_and_then_leaves_gives_a_walkover():
    cup = Clipboard("groups", 6)
    cup.play(6)
    cup.withdraw("T1")
    assert [cup.names(match) for match in cup.matches("walkover")] == [("T1", "T3")]


def test_a_dropout_can_come_back_until_its_walkover_has_been_built_on():
    cup = Clipboard("knockout", 4)
    cup.withdraw("T1")
    cup.add("T1")
    assert cup.between("T1", "T4").state == "ready"
    with pytest.raises(SockGameError, match="already in Cup"):
        cup.add("T1")
    cup.withdraw("T1")
    cup.play()
    with pytest.raises(SockGameError, match="cannot come back, now that match 3"):
        cup.add("T1")


def test_a_misspelt_team_is_guessed_at_but_not_acted_on():
    cup = Clipboard("knockout", ["Knit Wits", "Toe Rags"])
    with pytest.raises(SockGameError, match="did you mean Knit Wits"):
        cup.withdraw("Nit Wits")
    with pytest.raises(SockGameError, match="Another team is called"):
        cup.do(actions.RenameTeam("Knit Wits", Team("toe rags")))
    cup.do(actions.RenameTeam("Knit Wits", Team("Nit Wits")))
    assert cup.order() == ["Nit Wits", "Toe Rags"]


def test_a_match_under_way_on_paper_may_end_on_the_target_that_it_was_called_with():
    cup = Clipboard("knockout", 8, tables=2)
    cup.do(actions.Rearrange(2, Targets.all(7)))
    cup.do(actions.Rearrange(2, Targets.all(5)))
    cup.do(EnterScore("1", (11, 8)))
    cup.do(EnterScore("1", (9, 11)))
    cup.do(EnterScore("2", (5, 3)))
    assert [match.score for match in cup.matches("done")] == [(9, 11), (5, 3)]
    with pytest.raises(SockGameError, match="as soon as one team has 5"):
        cup.do(EnterScore("3", (11, 8)))

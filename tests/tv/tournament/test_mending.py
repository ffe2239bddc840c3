import pytest

from sockgame.devices.controls import Action
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.lobby import TournamentsScene
from tests.support.pub_referee import Referee
from tests.support.tournaments import PUB_TEAMS, plan_for


@pytest.fixture
def referee(tv):
    yield Referee(tv.open(TournamentsScene(tv.ui, tv.host, tv.library, tv.tournaments)))
    tv.tournaments.close()


def board(referee, format, teams=PUB_TEAMS):
    referee.tv.tournaments.create(plan_for(format, teams)).result()
    referee.choose("Cup")


def tournament(tv):
    return tv.tournaments.view.tournament


def test_a_swiss_evening_is_set_up_with_its_rounds_and_a_deadline(referee, tv, tmp_path):
    (file := tmp_path / "teams.txt").write_text("\n".join(PUB_TEAMS), encoding="utf-8")
    referee.drop(file)
    referee.choose("Done", *["Format"] * 4, "Rounds", "Finish by")
    assert tv.sees("30 matches") and tv.untidy() == []
    referee.choose("Make the draw")
    record = tournament(tv).record
    assert record.round_count == 5 and 0 < record.finish_by_s - record.changed_s <= 1800
    referee.menu("Change the draw", "Rounds")
    assert tv.untidy() == []
    referee.choose("3")
    assert tournament(tv).record.round_count == 3


def test_no_shows_are_withdrawn_after_a_check_in_and_the_rest_drawn_again(referee, tv):
    board(referee, "knockout", 6)
    referee.menu("Check teams in", "T1", "T2", "T3", "T4")
    assert tv.sees("Here: 4 of 6") and tv.untidy() == []
    referee.choose("Withdraw those")
    assert tv.sees("T5, T6")
    referee.choose("Yes")
    referee.menu("Change the draw", "Draw again", "Format")
    assert tv.untidy() == []
    referee.choose("Make the new draw")
    assert isinstance(tv.scene, BoardScene)
    assert (tournament(tv).format, len(tournament(tv).teams)) == ("double-knockout", 4)


def test_a_team_is_moved_to_another_group(referee, tv):
    board(referee, "groups")
    referee.menu("Change the draw", "Move a team", "Sock Horror", "Move it")
    assert tv.untidy() == []
    referee.choose("Group C")
    assert tournament(tv).group_of(0) == 2


def test_a_late_team_with_no_bye_to_take_is_offered_a_new_draw(referee, tv):
    board(referee, "knockout", 4)
    referee.menu("Add a late team")
    referee.type("Late")
    referee.choose("Draw again")
    assert tournament(tv).teams[4].name == "Late"


def test_deleting_asks_first_from_the_referees_menu_and_from_the_list(referee, tv):
    board(referee, "knockout")
    referee.menu("Change the draw", "Delete")
    assert tv.act(Action.OK).sees("Change the draw") and tournament(tv)
    referee.choose("Delete", "Yes")
    assert isinstance(tv.scene, TournamentsScene) and not tv.tournaments.view.listings
    tv.tournaments.create(plan_for("swiss", 4)).result()
    referee.choose("Delete a tournament", "Cup", "Yes")
    assert tv.sees("Cup is deleted") and not tv.tournaments.view.listings


def test_the_board_closes_when_its_tournament_is_deleted_elsewhere(referee, tv):
    board(referee, "groups")
    referee.menu("Matches to play")
    tv.tournaments.delete("Cup").result()
    referee.press("escape", "escape")
    assert isinstance(tv.scene, TournamentsScene) and tv.sees("Cup is deleted")

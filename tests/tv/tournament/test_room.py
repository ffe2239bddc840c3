"""What the TV shows and says to the rest of the room."""

import pytest

from sockgame.rules.inputs import NOW, Award, Spin
from sockgame.rules.match.state import Phase
from sockgame.rules.options import MatchOptions
from sockgame.rules.wheel import lay_wheel
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.tournament.actions import CheckIn, EnterScore, PutOff, SetFinishBy
from sockgame.tournament.plan import FORMATS
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.caller import FRESH_S
from tests.support.pub_referee import Referee
from tests.support.tournaments import PUB_TEAMS, plan_for

CORK = [space.item for space in lay_wheel()].index("Cork")


def draw(tv, format="knockout", teams=16, **options):
    tv.tournaments.create(plan_for(format, teams, **options)).result()


def board(tv):
    return tv.open(BoardScene(tv.ui, tv.host, tv.library, tv.tournaments)).wait(0.4).scene


def do(tv, action):
    tv.tournaments.do(action).result()


def calls(tv):
    return [words for words in tv.audio.spoken if "to table" in words]


def playing_beside_another_table(tv):
    draw(tv, tables=2)
    board(tv)
    tv.wait(10).press("space").wait(0.4)
    tv.audio.spoken.clear()
    return Referee(tv)


def test_the_board_says_next_only_where_it_is_certain(tv):
    draw(tv, teams=8, tables=2)
    board(tv)
    assert tv.sees("Up soon T2 v T7") and not tv.sees("Next on")
    for match_id in "1234":
        do(tv, EnterScore(match_id, (11, 0)))
    assert tv.wait(0.1).sees("Next on table 1 Winner of 5 v Winner of 6")


def test_each_table_is_called_once_and_one_after_another(tv):
    draw(tv, tables=2)
    board(tv)
    assert calls(tv.wait(2)) == ["T1, and T16: to table 1, please."]
    assert calls(tv.wait(20))[1:] == ["T8, and T9: to table 2, please."]
    do(tv, EnterScore("2", (11, 0)))
    assert calls(tv.wait(20))[2:] == ["T4, and T13: to table 2, please."]


def test_a_call_from_long_before_a_restart_is_not_made_again(tv, monkeypatch):
    draw(tv, tables=2)
    later_s = tv.tournaments.now_s() + FRESH_S + 1
    monkeypatch.setattr(tv.tournaments, "now_s", lambda: later_s)
    board(tv)
    assert calls(tv.wait(10)) == []


def test_a_table_is_not_called_over_an_item_a_countdown_or_a_search(tv):
    playing_beside_another_table(tv)
    scene = tv.scene
    scene.table.submit(Spin(NOW, CORK), None)
    tv.wait(0.1)
    do(tv, EnterScore("2", (11, 0)))
    tv.wait(5).hold("a", "l").wait_for(lambda: scene.game.phase is Phase.SEARCH)
    assert calls(tv.let_go("a", "l").wait(3)) == []
    do(tv, PutOff("3"))  # So its call is never made.
    scene.table.submit(Award(NOW, 0), None)
    assert calls(tv.wait(1)) == []
    assert calls(tv.wait(8)) == ["T5, and T12: to table 2, please."]


def test_a_call_that_the_game_cut_short_is_made_again(tv):
    playing_beside_another_table(tv)
    do(tv, EnterScore("2", (11, 0)))
    tv.wait_for(lambda: calls(tv))
    for ruling in (Spin(NOW, CORK), Award(NOW, 0), Spin(NOW, CORK), Award(NOW, 0)):
        tv.scene.table.submit(ruling, None)
        tv.wait(6)
    assert calls(tv) == ["T4, and T13: to table 2, please."] * 2


def test_between_rounds_the_other_tables_scores_follow_the_verdict(tv):
    referee = playing_beside_another_table(tv)
    lease = tv.tournaments.begin("2", tv.clock, MatchOptions(buttons="referee")).result()
    other = Table(lease.ledger, Rig(), tv.host.random)
    for ruling in (Spin(NOW, CORK), Award(NOW, 1)):
        other.submit(ruling, None)
        other.poll()
        tv.wait(0.1)
        other.poll()
    referee.win_rounds(0)
    assert "Table 2" not in referee.screen()
    assert tv.wait(2).sees("Table 2 T8 0–1 T9 Up soon T4 v T13") and tv.untidy() == []
    assert tv.sees("1 point to T1")
    tv.scene.table.submit(Spin(NOW, CORK), None)
    assert not tv.wait(0.1).sees("Table 2")


def test_a_swiss_board_shows_the_rounds_pairings_and_its_bye(tv):
    draw(tv, "swiss", 7, tables=2)
    assert board(tv).page.title == "Pairings"
    assert tv.sees("Round 1 of 3") and tv.sees("Bye T7") and not tv.sees("To be paired")


def test_the_board_names_those_who_have_yet_to_check_in(tv):
    draw(tv, teams=["Owls", "Bats", "Foxes"])
    scene = board(tv)
    do(tv, CheckIn("Owls"))
    tv.wait_for(lambda: scene.page.title == "Check-in")
    assert tv.sees("Tell the referee Bats Foxes") and tv.untidy() == []


def test_the_board_shows_the_expected_end_and_when_that_is_late(tv):
    draw(tv)
    board(tv)
    assert tv.sees("Ends about") and not tv.sees("deadline")
    do(tv, SetFinishBy(tv.tournaments.now_s() + 600))
    assert tv.wait(0.1).sees("deadline") and tv.untidy() == []


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("tables", [1, 3, 4, 6])
def test_every_page_is_tidy_on_any_number_of_tables(tv, format, tables):
    draw(tv, format, PUB_TEAMS, tables=tables)
    scene, seen = board(tv), set()
    while scene.page.key not in seen:
        seen.add(scene.page.key)
        assert tv.untidy() == []
        tv.press("right")

"""Ann is six, and has a head start over Bo: the real loop and screens, on virtual time."""

import pytest

from sockgame.devices.controls import Action
from sockgame.rules.inputs import NOW, Excuse
from sockgame.rules.match.state import Phase
from sockgame.rules.options import Team
from sockgame.table.devices import Signal
from sockgame.table.disputes import Dispute
from sockgame.tv.disputes.scene import review
from sockgame.tv.race.scene import begin_race
from sockgame.tv.sound import Cue
from sockgame.web import match_board
from sockgame.web.presenter import TablePresenter
from tests.support.race import race_setup
from tests.tv.test_match_night import begin, call, find


@pytest.fixture
def family(tv):
    tv.host.records.waits = True
    tv.host.players.add(["Ann", "Bo", "Cy", "Di"])
    tv.host.players.change("Ann", head_start_us=3_000_000)
    return tv


def set_ann_off(tv):
    return call(tv).hold("a", "l").wait_for("GO!").wait(0.2).let_go("a").wait(1)


def test_a_wait_is_announced_counted_down_and_ended_by_a_go_of_its_own(family):
    board = begin(family)
    call(family).wait(2.5)
    assert family.sees("Bo waits 3 s") and not family.untidy()
    assert family.audio.spoken[-1] == "Bo, wait for the bell."
    assert TablePresenter(board.table, match_board).board.showing.stage.badges == ("Bo waits 3 s",)
    family.hold("a", "l").wait_for("GO!").wait(0.2).let_go("a")
    assert family.sees("Bo waits 3 s") and not family.untidy()
    family.wait(1)
    assert family.sees("2 Wait, Bo") and not family.untidy()
    assert TablePresenter(board.table, match_board).board.signal_words == "Wait, Bo: 2"
    family.wait_for("Now! Bo").let_go("l")
    assert not family.sees("GO") and not family.untidy()
    assert family.audio.cues[-4:] == [Cue.GO, Cue.COUNT, Cue.COUNT, Cue.OWN_GO]
    family.wait(1).press("l").wait(0.5).press("space").wait(0.5)
    assert board.game.score == (0, 1) and board.game.last_round.find_us < 1_100_000
    assert not call(family).sees("waits")
    review(family.ui, Dispute.live(board.table))
    assert family.wait(0.5).sees("Blue had to wait 3 s") and family.sees("after their own GO")
    assert not family.untidy()


def test_going_on_the_first_go_is_a_twitch(family):
    board = begin(family)
    set_ann_off(family).let_go("l").wait(0.3)
    assert board.game.last_round.foul == "twitching" and Cue.STOP in family.audio.cues
    review(family.ui, Dispute.live(board.table))
    assert family.wait(0.5).sees("before their own GO") and not family.untidy()


def test_a_pause_in_the_wait_takes_the_start_again(family):
    board = begin(family)
    set_ann_off(family).let_go("l").act(Action.BACK).wait(0.3).act(Action.BACK).wait(0.1)
    assert (board.game.phase, board.game.score) == (Phase.CALLED, (0, 0))
    assert Cue.OWN_GO not in family.wait(3).audio.cues


def test_a_race_waits_for_the_difference_between_the_sums(family):
    family.host.players.change("Cy", head_start_us=10_000_000)
    family.host.players.change("Di", head_start_us=9_000_000)
    board = family.open(begin_race(family.ui, family.host, race_setup())).wait(0.5).scene
    assert family.sees("Bo waits 4 s") and not family.untidy()
    family.hold("a", "l").wait_for("GO!").wait(0.2).let_go("a").wait(1)
    assert family.sees("Wait 3")
    family.wait_for(lambda: board.view.signal is Signal.OWN_GO).let_go("l").wait(0.2)
    assert family.sees("Now!") and board.game.run.warned is None


def test_the_handicap_learns_in_one_game_and_remembers_in_the_next(family):
    teams = Team("Red", ("Cy",)), Team("Blue", ("Di",))
    board = begin(family, teams, 9, handicap=True)
    for _ in range(9):
        call(family).hold("a", "l").wait_for(lambda: board.view.signal is Signal.GO).let_go("a")
        family.wait_for(lambda: not board.view.waits.waiting).let_go("l")
        family.wait(1.5).press("l").wait(0.4).press("space").wait(0.1)
    assert board.game.score == (0, 9) and board.game.last_round.start.wait_us[1] > 0
    board.close()
    begin(family, teams, handicap=True)
    assert call(family).sees("Di waits")


def test_an_excuse_is_for_the_players_own_rounds_in_this_game_and_the_next(family):
    family.host.players.change("Ann", head_start_us=0)
    board = begin(family)
    family.act(Action.BACK).choose("Excuse Ann").wait(0.1)
    assert family.host.players.find("Ann").excused and board.game.buttons[0].excused
    assert not find(family, "l").scene.game.buttons[0].excused
    assert find(family, "l").scene.game.buttons[0].excused
    board.close()
    assert begin(family).game.buttons[0].excused


def test_a_nameless_team_stays_excused_and_a_faulty_button_is_nobodys_excuse(family):
    family.host.players.change("Ann", head_start_us=0)
    board = begin(family, (Team("Red", ("Ann", "Cy")), Team("Blue")))
    family.host.hardware.rig.muted.add(("elsewhere", 0))
    board.table.submit(Excuse(NOW, 0, on=True), None)
    family.act(Action.BACK).choose("Excuse Blue").wait(0.1)
    call(family).press("space").wait_for("GO!").wait(1).press("l").wait(0.5).press("space").wait(1)
    assert board.game.score == (0, 1) and all(button.excused for button in board.game.buttons)
    assert not any(person.excused for person in family.host.players.all())

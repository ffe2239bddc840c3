"""A Pi with no keyboard: everything from the home screen, through bouncing contacts."""

import pytest

from sockgame.devices.hardware import Problem
from sockgame.rules.match.state import Phase
from sockgame.rules.options import Team
from sockgame.tv.home import HomeScene
from sockgame.tv.match.scene import MatchShowing
from sockgame.tv.rig.watcher import watch_the_rig
from tests.support.panel import BLUE, NO, RED, YES, Panel


class Room(Panel):
    def __init__(self, tv, home, rig_file=None):
        super().__init__(home, tv=tv, rig_file=rig_file)
        self.tv = tv
        tv.open(HomeScene(tv.ui, tv.services))
        watch_the_rig(tv.ui, tv.host, tv.library)
        self.wait(1)

    @property
    def match(self):
        return self.tv.host.phone_bridge.table.view.game

    def quick_play(self):
        return self.choose("Quick play").choose("Two players")

    def spin(self):
        """Until an item is called. A free choice takes the first picture."""
        while self.match.phase is not Phase.CALLED:
            self.tap(YES)
        return self

    def start(self, *blocks):
        self.hold(*blocks).wait_for(lambda: self.match.phase is Phase.SEARCH)
        return self.let_go(*blocks).wait(1)

    def find(self, pin):
        return self.tap(pin).wait(ms=300)


@pytest.fixture
def room(tv, home):
    return Room(tv, home)


def test_a_whole_match_with_a_wrong_item_a_foul_an_undo_and_an_award(room):
    room.quick_play().spin().start(RED, BLUE)
    room.find(RED).find(BLUE).tap(NO, YES)
    assert (room.match.last_round.team, room.match.score[0]) == (1, 0)
    room.long_press().choose("Foul: Peeking").choose("Blue")
    assert room.match.score[0] == 1
    room.long_press(NO).choose("Undo")
    assert room.match.score[0] == 0
    room.spin().long_press().choose("Award to Red")
    assert room.match.last_round.team == 0
    while room.match.winner is None:
        room.spin().start(RED, BLUE).find(RED).tap(YES)
    assert room.tv.scene.showing is MatchShowing.WINNER
    room.wait(2).tap(NO)
    assert isinstance(room.tv.scene, HomeScene)
    assert [game.summary.winner for game in room.tv.host.journal.games()] == [0]


def test_a_whole_match_with_only_the_referees_two_buttons(tv, home):
    room = Room(tv, home, "[buttons]\nteams = []")
    room.choose("Set up a match").choose("Buttons").tap(YES)
    assert tv.ui.settings.value.buttons == "referee"
    room.long_press().quick_play()
    while room.match.winner is None:
        room.spin().wait(1).tap(YES).wait_for(lambda: room.match.phase is Phase.SEARCH)
        room.wait_for(lambda: tv.scene.showing is MatchShowing.SEARCH)
        assert tv.sees("Yes Award Red No Award Blue")
        room.tap(NO if room.match.rounds else YES)
    teams = [played.team for played in room.match.rounds]
    assert (teams[0], set(teams[1:]), room.match.winner) == (0, {1}, 1)


def test_with_team_buttons_a_stray_tap_in_the_search_awards_nothing(room):
    assert room.quick_play().spin().start(RED, BLUE).wait(1).tap(YES, NO).match.score == (0, 0)


def test_a_picture_is_picked_by_its_row_and_then_its_place(room):
    room.tv.ui.settings.change(spinner="cardboard")
    assert room.quick_play().tv.sees("Yes This row No Next row")
    assert room.tap(NO, NO, NO, YES, *[NO] * 7).tv.sees("This row"), "past its end, start again"
    assert room.tap(NO, NO, NO, YES, NO, NO, NO, YES).match.play.item.name == "Rubber band"


def players(room):
    return [team.players for team in room.tv.ui.settings.value.teams]


def test_family_names_are_picked_and_move_between_teams_without_spelling(room):
    room.choose("Set up").choose("Red").choose("Add players").tap(NO, YES, YES, YES)
    assert players(room) == [("Mum", "Dad", "Granny"), ()] and room.tv.untidy() == []
    room.long_press().long_press().choose("Blue").choose("Add players").choose("Dad")
    assert players(room) == [("Mum", "Granny"), ("Dad",)]
    room.long_press().long_press().tap(YES)
    assert room.match.up == ("Mum", "Dad")


def test_a_name_that_was_spelled_once_is_offered_after_it_is_cleared(room):
    room.tv.ui.settings.change(teams=(Team("Red", ("Zoë", "Al")), Team("Blue")))
    room.choose("Set up").choose("Red").choose("Clear").choose("Add players").tap(NO, NO, YES)
    assert players(room) == [("Zoë",), ()]


def test_between_rounds_undo_takes_three_presses_and_leaving_four(room):
    room.quick_play().spin().start(RED, BLUE).find(RED).tap(YES)
    assert room.long_press().tap(NO, YES).match.score == (0, 0)
    room.tap(YES).long_press().tap(NO, NO, YES)
    assert isinstance(room.tv.scene, HomeScene)


def test_on_a_rig_the_wiring_test_comes_first_in_settings(room):
    assert room.choose("Settings").tap(YES).tv.scene.title == "Wiring test"


def test_a_stuck_button_is_named_and_the_match_carries_on_without_it(room):
    room.quick_play().spin().hold(RED).start(BLUE).wait(8)
    assert room.tv.sees("Red’s button is stuck")
    assert room.tv.scene.showing is MatchShowing.SEARCH, "a search is never interrupted"
    room.find(BLUE).tap(YES)
    assert room.tv.sees("Carry on without it") and room.tv.untidy() == []
    room.tap(YES)
    assert room.tv.sees("Carry on without it"), "that press was meant for the next spin"
    room.choose("Carry on without it")
    assert not room.tv.sees("is stuck")
    room.spin().start(BLUE).let_go(RED).wait(1).find(RED)
    assert room.match.claims_up == ()
    assert [played.outcome for played in room.match.rounds] == ["found"]


def test_a_button_left_out_stays_out_of_the_next_match_until_it_is_put_back(room):
    room.chatter(BLUE, ms=1_500).wait(1)
    assert room.tv.sees("Team 2’s button is chattering")
    room.choose("Carry on without it").quick_play()
    assert [button.excused for button in room.match.buttons] == [False, True]
    room.long_press().choose("Save and leave").choose("Settings").choose("Wiring test")
    room.choose("Use Team 2 again")
    assert room.rig.muted == set()


def test_ending_the_excuse_puts_a_mended_button_back_in_play(room):
    room.hold(RED).wait(47).choose("Carry on without it").let_go(RED).quick_play()
    room.long_press().choose("Excuse Red")
    room.spin().start(RED, BLUE).find(RED).tap(YES)
    assert room.match.last_round.team == 0


@pytest.mark.parametrize(("answer", "excused"), [("Use it again", False), ("Leave it out", True)])
def test_a_button_that_works_again_is_offered_back_once(room, answer, excused):
    room.hold(RED).wait(47).choose("Carry on without it").quick_play().let_go(RED).wait(1)
    assert not room.tv.sees("working again"), "coming free is no proof"
    room.tap(RED).wait(1)
    assert room.tv.sees("Red’s button is working again") and room.tv.untidy() == []
    room.choose(answer).tap(RED).wait(1)
    assert not room.tv.sees("working again") and room.match.buttons[0].excused == excused


def test_a_button_that_still_chatters_is_not_offered_back(room):
    room.chatter(BLUE, ms=1_500).wait(1).choose("Carry on without it").tap(BLUE).wait(12)
    assert isinstance(room.tv.scene, HomeScene)


def test_a_stuck_button_that_springs_free_in_a_countdown_fouls_nobody(room):
    room.hold(RED).wait(47).choose("Keep using it").quick_play().spin().hold(BLUE)
    room.wait_for(lambda: room.match.start is not None).wait(ms=500).let_go(RED).wait(3)
    assert (room.match.phase, room.match.score) == (Phase.CALLED, (0, 0))
    room.hold(RED).wait_for(lambda: room.match.start is not None).wait(ms=500).let_go(RED).wait(3)
    assert room.match.score == (0, 1), "from then on it is a button like any other"


@pytest.mark.parametrize(
    ("answer", "title"),
    [("Calibrate it", "Calibrate the spinner"), ("Wiring test", "Wiring test"), ("Not", "Home")],
)
def test_a_new_spinner_asks_once_to_be_calibrated(tv, home, answer, title):
    room = Room(tv, home, '[spinner]\nkind = "hand"')
    assert tv.sees("The spinner needs calibrating") and tv.untidy() == []
    assert room.choose(answer).wait(1).tv.scene.title == title


def test_a_knob_has_nothing_to_ask(tv, home):
    assert isinstance(Room(tv, home, '[spinner]\nkind = "knob"').tv.scene, HomeScene)


def test_the_offer_goes_when_the_button_comes_free_and_is_not_repeated_if_declined(tv, home):
    room = Room(tv, home).hold(RED).wait(47)
    room.choose("Keep using it").wait(5)
    assert isinstance(tv.scene, HomeScene) and tv.sees("Team 1’s button is stuck")
    room.let_go(RED).wait(1).hold(RED).wait(46)
    assert tv.sees("Carry on without it")
    room.let_go(RED).wait(1)
    assert isinstance(tv.scene, HomeScene) and tv.sees("working again")


def test_a_spare_teams_stuck_button_does_not_bother_a_match(room):
    room.quick_play().chatter(22, ms=1_500).wait(1)
    assert not room.tv.sees("chattering")


def test_a_stuck_referees_button_is_named_and_the_other_works_the_menus(room):
    room.hold(NO).wait(9)
    assert room.tv.sees("The NO button is stuck. Use YES alone")
    assert room.tv.sees("hold three for back") and room.tv.untidy() == []
    room.tap(YES, ms=3_000)  # Closes what the press opened before it was known to be stuck.
    assert room.tap(YES, YES).tv.scene.menu.chosen.label == "Resume"


def test_a_bad_rig_file_is_explained_on_the_tv_and_two_buttons_still_work(tv, home):
    room = Room(tv, home, "[lamps]\nbuzer = 4")
    assert tv.sees("lamps.buzer is an unknown key") and tv.untidy() == []
    assert room.hardware.lamps == []
    assert isinstance(room.tap(YES).tv.scene, HomeScene)


@pytest.mark.parametrize(("rig_file", "title"), [("", "Part of the rig"), (None, "Home")])
def test_pins_that_do_not_open_interrupt_only_someone_who_has_a_rig_file(tv, home, rig_file, title):
    tv.host.hardware.problems += [Problem("lamps", f"Lamp {n} is busy", "Stop it") for n in (1, 2)]
    Room(tv, home, rig_file)
    assert tv.scene.title.startswith(title) and tv.sees("Lamp 1 is busy")

"""A family at the laptop: the real loop and screens, on virtual time."""

import pygame
import pytest

from sockgame.devices.controls import Action
from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.match.state import Phase
from sockgame.rules.options import Team
from sockgame.rules.wheel import lay_wheel
from sockgame.text import tr
from sockgame.tv.home import HomeScene
from sockgame.tv.match.scene import MatchShowing, begin_match
from sockgame.tv.sound import Cue
from sockgame.words.languages import said
from tests.support.tv_driver import TvDriver

TEAMS = (Team("Red", ("Ann", "Cy")), Team("Blue", ("Bo", "Di")))
SPACE_OF = {space.special or space.item: index for index, space in enumerate(lay_wheel())}


@pytest.fixture
def night(tv):
    return tv.open(HomeScene(tv.ui, tv.services))


def begin(tv, teams=TEAMS, target=None, **settings):
    tv.ui.settings.change(**settings)
    tv.open(begin_match(tv.ui, tv.host, tv.library.match_setup(teams, target)))
    return tv.scene


def call(tv, space="Cork"):
    tv.scene.table.submit(Spin(NOW, SPACE_OF[space]), None)
    return tv.wait(0.4)


def search(tv, space="Cork"):
    call(tv, space).hold("a", "l").wait_for(said(tr("GO!"))).wait(0.2)
    return tv.let_go("a", "l").wait(1)


def find(tv, key, space="Cork"):
    return search(tv, space).press(key).wait(0.5).press("space").wait(0.5)


def test_two_key_presses_start_a_match_to_five(night):
    assert night.press("space", "space").scene.game.setup.target == 5


def test_quick_play_for_teams_is_to_eleven(night):
    assert night.press("space", "right", "space").scene.game.setup.target == 11


def test_a_round_is_seen_and_heard(night):
    board = begin(night)
    search(night).press("l")
    assert night.sees("Bo!") and night.sees("Cork?")
    night.wait(0.5).press("space")
    assert night.sees("Bo found it!") and night.sees("Up next Cy")
    assert board.game.score == (0, 1)
    heard = [cue for cue in night.audio.cues if cue is not Cue.BLOCK]
    assert heard == [Cue.CALL, Cue.READY, Cue.STEADY, Cue.GO, Cue.CLAIM_2, Cue.POINT]
    assert night.audio.spoken == ["Find the Cork!", "1 point to Blue."]


def test_a_false_start_on_the_keyboard_shows_its_margin_to_the_nearest_10_ms(night):
    board = begin(night)
    call(night).hold("a", "l").wait_for("Steady")
    night.wait(ms=(board.game.start.planned_go_us - board.table.ledger.now_us()) / 1000 - 82)
    night.let_go("a").wait_for("Red left the block about 80 ms early")
    assert Cue.GO not in night.audio.cues


def test_the_game_takes_under_ten_seconds_of_any_round(night):
    board = begin(night)
    night.host.random.randint = lambda shortest, longest: longest
    night.host.random.choice = lambda live: SPACE_OF["Cork"]
    began_us = night.clock.now_us()
    night.hold("a", "l").press("space").wait_for("GO!")
    to_go_us = night.clock.now_us() - began_us
    night.let_go("a", "l").wait(1).press("a").wait(0.5).press("space").wait(0.3).press("space")
    assert board.showing is MatchShowing.SPINNING  # The verdict held nobody up for more than 0.3 s.
    assert to_go_us < 6_500_000
    assert night.audio.cues.count(Cue.TICK) > 20


def test_mashing_space_never_confirms_a_claim(night):
    board = begin(night)
    search(night).press("space", "a", *["space"] * 40)
    assert board.game.score == (0, 0)


def test_a_held_key_repeats_nothing(night):
    board = begin(night)
    find(night, "a")
    for _ in range(5):
        night.hold("u").wait(0.1)
    assert board.showing is MatchShowing.CLAIM and night.sees("Undone: 1 point to Red")


def test_the_referees_keys(night):
    board = begin(night)
    search(night).press("a").wait(0.5).press("r")
    assert board.showing is MatchShowing.SEARCH
    assert night.press("2") and board.game.score == (0, 1)
    for key, team in (("t", "1"), ("f", "1"), ("e", "2")):
        night.press(key, team)
    call(night).press("v")
    fouls = [played.foul or played.outcome for played in board.game.rounds]
    assert fouls == ["found", "twosies", "twitching", "peeking", "void"]
    assert night.press("u", "u", "u") and board.game.score == (0, 3)


def test_a_foul_key_hit_by_mistake_and_then_space_fouls_nobody(night):
    board = begin(night)
    search(night).press("a", "t", "space")
    assert (board.game.score, board.showing) == ((0, 0), MatchShowing.CLAIM)


def test_a_twitch_that_the_buttons_caught_is_not_called_twice(night):
    board = begin(night)
    call(night).hold("a", "l").wait_for("Steady").let_go("a").wait(0.4).press("f", "1")
    assert night.sees("Already called") and night.press("space") and board.game.score == (0, 1)


@pytest.mark.parametrize("stalls", ["reading keys", "before the table"])
def test_a_stall_cannot_turn_a_tremble_into_a_twitch(night, monkeypatch, stalls):
    board = begin(night)
    call(night).hold("a", "l").wait_for("Ready").let_go("a")
    owner, name = (
        (pygame.event, "get") if stalls == "reading keys" else (night.host.hardware.rig, "poll")
    )
    real = getattr(owner, name)

    def stall():
        monkeypatch.undo()
        result = real()
        night.post(pygame.KEYDOWN, key=pygame.K_a, scancode=0, mod=0)
        night.clock.sleep_until(night.clock.now_us() + 150_000)
        return result

    monkeypatch.setattr(owner, name, stall)
    night.wait(0.5)
    assert board.game.score == (0, 0)


def test_two_slaps_inside_one_stall_are_flagged_for_the_referee(night):
    begin(night)
    search(night).clock.sleep_until(night.clock.now_us() + 400_000)
    assert night.hold("a", "l").wait(0.1).sees("judge the finish by eye")


def test_a_slow_frame_cannot_hide_a_dead_heat(night, monkeypatch):
    board, clock = begin(night), night.clock
    search(night)
    monkeypatch.setattr(
        night.window, "present", lambda _: clock.sleep_until(clock.now_us() + 20_000)
    )
    assert night.hold("a").wait(ms=3).hold("l").wait(0.1) and len(board.game.claims_up) == 2


def test_space_cancels_a_remapping(night):
    night.choose("Settings").choose("Keys").choose("Team 1’s").press("space")
    assert (night.scene.title, night.ui.settings.value.keys) == ("Keys and buttons", {})


def test_two_buttons_type_a_name_by_line_and_then_by_key(night):
    yes, no = Action.OK, Action.NO
    night.choose("Set up").choose("Red").choose("Team name")
    night.act(no, yes, yes).act(no, yes, no, yes).act(yes, yes)
    assert night.ui.settings.value.teams[0].name == "Hi"


def test_tapping_on_through_the_last_point_does_not_skip_the_winner(night):
    board = begin(night, target=1)
    find(night, "a").press("space").wait(0.35).press("space").wait(0.35).press("r")
    assert night.scene is board


def test_a_player_stays_excused_in_the_rematch(night):
    begin(night, target=1)
    night.press("escape").choose("Excuse Bo").press("e", "1").wait(3).press("space")
    assert [button.excused for button in night.scene.game.buttons] == [False, True]


def test_team_keys_never_work_the_pause_menu(night):
    begin(night)
    assert night.press("escape", "a", "l").scene.title == "Paused"


@pytest.mark.parametrize("trouble", ["pause", "focus"])
def test_a_disturbed_start_is_taken_again(night, trouble):
    board = begin(night)
    call(night).hold("a", "l").wait_for("Steady")
    if trouble == "pause":
        night.press("escape").let_go("a", "l").wait(3).press("escape")
    else:
        night.let_go("a").post(pygame.WINDOWFOCUSLOST).wait(3)
    assert (board.game.phase, board.game.score) == (Phase.CALLED, (0, 0))
    assert night.sees("No foul")


def test_in_slap_mode_space_starts_and_an_early_press_is_a_twitch(night):
    begin(night, buttons="slap")
    call(night).press("space").wait_for("Steady").press("l").wait_for("Blue hit the button")


def test_a_blank_is_a_free_choice_and_wrong_handed_stays_on(night):
    board = begin(night)
    assert call(night, "wrong-handed").sees("Spin again")
    call(night, "blank").choose("Foot").wait(0.1)
    assert night.sees("Wrong Handed!") and night.sees("2 points")
    assert board.game.play.item.name == "Foot"


def test_the_cardboard_spinners_result_is_picked(night):
    board = begin(night, spinner="cardboard")
    night.wait(0.4).choose("Thimble").wait(0.4).press("1").wait(0.5).press("space").wait(0.4)
    assert night.sees("What did Di spin?")
    assert [played.item.name for played in board.game.rounds] == ["Thimble"]


def test_the_cardboard_grid_keeps_the_score_on_show_when_an_item_is_off(night):
    begin(night, spinner="cardboard", items_off=frozenset({"Cork"}))
    assert night.sees("Not here? Spin again") and night.sees("Red 0 – 0 Blue")
    assert night.untidy() == []


def test_the_winner_has_the_fastest_finds_and_a_one_key_rematch(night):
    board = begin(night, target=2)
    find(night, "l", "Foot")
    assert night.sees("Blue won!") and night.sees("Fastest finds") and night.sees("Foot")
    night.wait(2).press("space")
    assert night.scene is not board and night.scene.game.score == (0, 0)
    assert [game.summary.finished for game in night.host.journal.games()] == [True]


def test_a_match_that_was_left_is_resumed_from_home_with_one_key(night):
    begin(night)
    find(night, "a").press("escape").choose("Save and leave")
    assert night.sees("Red 1 – 0 Blue")
    assert night.press("space").scene.game.score == (1, 0)


def test_setting_up_names_items_and_options(night):
    night.choose("Set up").choose("Red").choose("Team name").type("Ducks")
    night.choose("Add players").type("Ann, Zoë").choose("Done")
    night.choose("Pack").choose("Cork").choose("Your own").type("key")
    assert night.sees("already on the wheel")
    night.press("escape").choose("Your own").type("Acorn").choose("Done")
    night.choose("First to").type("7").choose("Win by two").choose("Start")
    match = night.scene.game
    assert match.setup.teams[0] == Team("Ducks", ("Ann", "Zoë"))
    assert (match.setup.target, match.options.win_by) == (7, 2)
    names = [item.name for item in match.choices]
    assert "Acorn" in names and "Cork" not in names


def test_names_typed_one_after_another_all_join_the_team(night):
    night.choose("Set up").choose("Red").choose("Add players").type("Mum")
    night.press("r", "space").type("Grandpa Joe").type("")
    assert night.scene.title == "Red"
    assert night.ui.settings.value.teams[0].players == ("Mum", "Grandpa Joe")


def test_blanks_can_stay_free_once_one_is_written_in(night):
    assert not night.choose("Set up").press("up").sees("Blanks stay free")
    night.choose("Pack").choose("Your own").type("Acorn").choose("Done").choose("Blanks stay free")
    assert night.ui.settings.value.free_blanks


@pytest.mark.parametrize("wrong_handed", [False, True])
def test_a_rejection_is_seen_as_well_as_heard(night, wrong_handed):
    begin(night)
    if wrong_handed:
        call(night, "wrong-handed")
    assert not search(night, "Foot").sees("Keep looking!")
    assert night.press("a").wait(0.5).sees("Slapped!")
    assert night.press("r").sees("Keep looking!") and night.audio.spoken[-1] == "Keep looking!"
    assert night.sees("Wrong Handed!") == wrong_handed and night.untidy() == []


def test_the_pause_menu_explains_the_chosen_row(night):
    begin(night)
    assert night.press("escape").sees("Red 0 – 0 Blue")
    assert night.press("up").sees("need not hold their button")


def test_a_remapped_key_plays_and_the_footer_names_it(night):
    night.choose("Settings").choose("Keys").choose("Team 1’s").press("return")
    assert night.sees("always works the menus")
    night.press("q").choose("Reject").press("l").press("escape", "escape")
    board = begin(night)
    call(night).hold("q", "r").wait_for("GO!").let_go("q", "r").wait(1).press("q")
    assert night.sees("L Wrong item") and board.showing is MatchShowing.CLAIM


def test_two_buttons_can_call_a_foul_and_undo_it(night):
    board = begin(night)
    night.act(Action.BACK).choose("Foul: Peeking").choose("Blue")
    assert board.game.score == (1, 0)
    night.act(Action.BACK).choose("Undo")
    assert board.game.score == (0, 0)


def test_the_mouse_works_the_menus(night):
    (tile,) = (w.box for w in night.window.canvas.writings if w.text == "How to play")
    at = (night.window.canvas.px(tile.centre_x), night.window.canvas.px(tile.centre_y))
    assert night.post(pygame.MOUSEBUTTONDOWN, button=1, pos=at).wait(0.1).sees("choking hazard")


def test_history_shows_a_match_round_by_round(night):
    board = begin(night)
    find(night, "a").press("e", "1")
    board.close()
    assert night.choose("History").choose("Red 1 – 1 Blue").sees("2. Peeking by Red")
    assert night.choose("1. Ann found it").scene.title == "Round 1: Cork"


def test_play_goes_on_when_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").touch()
    tv = TvDriver(tmp_path / "file" / "home")
    board = begin(tv.open(HomeScene(tv.ui, tv.services)))
    find(tv, "a")
    assert board.game.score == (1, 0)
    assert tv.wait_for("ot saved")
    assert tv.press("escape").choose("Leave").press("escape").sees("Quitting loses")
    tv.close()


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (3840, 2160)])
def test_long_and_foreign_names_fit_every_screen_of_a_match(home, size):
    tv = TvDriver(home, size)
    tv.loop.frame_us = 500_000
    teams = (
        Team("The Unbelievably Speedy Sock Searchers of Lower Wallop", ("W" * 60, "Дмитрий")),
        Team("靴下チーム", ("محمد علي", "\u200b", "प्रिया 😀")),
    )
    begin(
        tv.open(HomeScene(tv.ui, tv.services)),
        teams,
        target=2,
        personal_items=("", "M" * 60, "", ""),
    )
    steps = (
        lambda: tv,
        lambda: call(tv, "wrong-handed"),
        lambda: call(tv, "blank"),
        lambda: tv.choose("MMM").wait(0.5),
        lambda: tv.hold("a", "l").wait_for("Steady"),
        lambda: tv.wait_for("GO!").let_go("a", "l").wait(1),
        lambda: tv.press("a", "l").wait(0.5),
        lambda: tv.press("space").wait(1),
        lambda: tv.press("escape"),
        lambda: tv.press("escape", "t"),
        lambda: tv.press("2").wait(6),
    )
    for number, step in enumerate(steps):
        assert step().untidy() == [], number
    assert tv.sees("2 – 0")
    tv.close()

"""A race on the TV: the real loop and screens, on virtual time."""

from random import Random

import pytest

from sockgame.devices.controls import Action
from sockgame.devices.simulated.demo import simulated_spinner
from sockgame.rules.inputs import NOW, Award, Confirm, Spin
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.report import report
from sockgame.rules.race.state import RaceOptions, RacePhase
from sockgame.rules.wheel import Item, lay_wheel
from sockgame.tv.contest.race_list import WRONG_HANDED
from sockgame.tv.contest.rulings import FOUL_KEYS
from sockgame.tv.home import HomeScene
from sockgame.tv.race.line_up import USUAL_TEAMS, open_line_up
from sockgame.tv.race.scene import RaceShowing, begin_race
from sockgame.tv.saved_games import resume
from sockgame.tv.sound import Cue
from tests.support.programs import run_json
from tests.support.race import BLUE, RED, SPACES, race_setup

KEYS = ("a", "l", "x", "m")


@pytest.fixture
def night(tv):
    tv.ui.settings.change(reduced_motion=True)
    return tv.open(HomeScene(tv.ui, tv.services))


def begin(tv, teams=2, **options):
    return tv.open(begin_race(tv.ui, tv.host, race_setup(teams, **options))).wait(0.4).scene


def set_off(tv):
    race = tv.scene.game
    keys = [KEYS[lane.team] for lane in race.run.lanes if lane.searching]
    tv.hold(*keys) if race.options.buttons == "blocks" else tv.wait(0.4).act(Action.OK)
    return tv.wait_for(lambda: tv.scene.game.phase is RacePhase.RACING).let_go(*keys).wait(1)


def pass_on(tv, *keys):
    return tv.hold(*keys).wait(ms=50).let_go(*keys).wait(1.6)


def land_on(tv, space):
    tv.scene.table.submit(Spin(NOW, list(SPACES).index(space)), None)
    return tv.wait(0.4)


def passes(scene):
    return [len(lane.splits) for lane in scene.game.run.lanes]


def test_a_four_team_race_from_the_home_screen_to_the_next_heat(night):
    night.choose("Sock Race").choose("Teams").choose("Teams").choose("Players").type("2")
    scene = night.choose("Start").scene
    while scene.showing is not RaceShowing.LANES:
        night.wait(0.4).press("space")
    first = {entry.item.name for entry in scene.game.run.entries}
    assert night.untidy() == []
    pass_on(set_off(night), *KEYS)
    assert night.text.count("2 of 2") == 4
    for key in "xmal":
        assert pass_on(night, key).sees("has Player 2 found")
        assert night.press("space").wait(0.4).untidy() == []
    assert night.sees("Green won!") and night.sees("Quickest to 2 items")
    assert scene.game.places == (3, 4, 1, 2)
    assert night.wait(1.5).press("space").sees("Heat 2")
    assert first.isdisjoint(item.name for item in night.scene.game.choices)
    assert night.host.phone_bridge.table is night.scene.table


def test_a_next_heat_that_is_left_is_not_kept_and_the_wins_so_far_are_not_lost(night):
    begin(night)
    set_off(night)
    for _ in range(3):
        pass_on(night, "l")
    assert night.press("space").wait(2).press("space").sees("Heat 2")
    (first,) = night.press("escape").choose("Save and leave").host.journal.games()
    resume(night.ui, night.host, first)
    assert night.wait(2).press("space").scene.game.setup.wins == (0, 1)


def test_a_printed_seed_gives_the_printed_heat_with_the_familys_own_items(night):
    night.ui.settings.change(items_off=frozenset({"Key"}), personal_items=("Spoon", "", "", ""))
    third = run_json("race-list", "--players", 4, "--heats", 3, "--seed", 90210)["heats"][2]
    night.choose("Sock Race").choose("The list").type("90210").choose("Heat").type("3")
    assert all(night.sees(entry["item"]) for entry in third)
    assert night.untidy() == []
    assert report(night.choose("Start").scene.game)["list"] == third


@pytest.mark.parametrize("items", [None, "Default", "bag.txt"])
def test_a_sheets_seed_gives_its_list_whatever_has_changed_since(
    night, tmp_path, monkeypatch, items
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bag.txt").write_text("\n".join(f"Shell {n}" for n in range(14)))
    night.ui.settings.change(personal_items=("Spoon", "", "", ""))
    asked = ("--players", 6, "--teams", 4, "--heats", 2, "--csv", "r.csv")
    sheet = run_json("race-list", *asked, *(("--items", items) if items else ()))
    night.ui.settings.change(items_off=frozenset({"Foot", "Key"}))

    night.choose("Sock Race").choose("The list").type(str(sheet["seed"]))
    assert night.sees("As printed") and night.untidy() == []
    race = night.choose("Heat").type("2").choose("Start").scene.game
    assert (report(race)["list"], len(race.setup.teams)) == (sheet["heats"][1], 4)


def test_a_sheet_that_was_printed_here_is_raced_without_typing_its_seed(night, tmp_path):
    for seed in (7, 8):
        asked = ("--players", 7, "--teams", 4, "--seed", seed, "--csv", tmp_path / f"{seed}.csv")
        sheet = run_json("race-list", *asked)
    night.choose("Sock Race").press(*["down"] * 4)
    assert night.sees("go right to the latest") and night.untidy() == []
    assert night.press("right", "right").sees("Seed 7")
    assert night.press("right").sees("Spin for it")
    race = night.press("right").choose("Start").scene.game
    assert (report(race)["list"], len(race.setup.teams)) == (sheet["heats"][0], 4)


@pytest.mark.parametrize(("answer", "length"), [("Race anyway", 3), ("Keep to the sheet", 2)])
def test_teams_too_big_for_the_sheet_are_told_so(night, home, tmp_path, answer, length):
    run_json("race-list", "--players", 2, "--seed", 7, "--csv", tmp_path / "r.csv")
    open_line_up(home).change(teams=(Team("Owls", ("Ann", "Bo", "Cy")), *USUAL_TEAMS[1:]))
    why = "The sheet is for teams of 2, but the largest here has 3"
    assert night.choose("Sock Race").choose("The list").type("7").sees(why)
    assert night.choose("Start").sees("Not the printed list")
    assert night.choose(answer).scene.game.run.length == length


def test_a_seed_from_elsewhere_says_what_its_sheet_must_be_for(night):
    night.choose("Sock Race").choose("Players").type("12").choose("The list").type("7")
    assert night.sees("teams of 12, and “Default” with 30 items")
    assert night.sees("Heat 1: first 7 of 12") and night.untidy() == []


@pytest.mark.parametrize("kind", ["hand", "motor", "knob", "stepper"])
def test_a_race_is_spun_on_a_physical_spinner(night, kind):
    spinner = night.host.hardware.rig.spinner = simulated_spinner(kind, night.clock, Random(5))
    scene = night.choose("Sock Race").choose("Players").type("2").choose("Start").scene
    wheel, pointed_at = scene.game.setup.wheel, []
    while not scene.game.run.drawn:
        revision = night.wait(0.5).scene.game.revision
        if scene.showing is RaceShowing.PICKER:
            pointed_at.append(scene.menu.chosen.label)
            night.press("space")
            continue
        if spinner.by_hand:
            spinner.throw(night.clock.now_us())  # A player flicks it.
        else:
            night.press("space")
        night.wait_for(lambda then=revision: scene.game.revision != then, seconds=60)
        space = wheel[int(spinner.read(night.clock.now_us()).turns % 1 * len(wheel))]
        pointed_at += [space.item] if space.item else []
    assert [entry.item.name for entry in scene.game.run.entries] == pointed_at
    pass_on(pass_on(set_off(night.wait(1.5)), "l"), "l").press("space").wait(0.4)
    assert night.sees("Blue won!")


def test_too_many_players_for_the_set_is_explained(night):
    night.choose("Sock Race").choose("Players").type("31").choose("Start")
    assert night.sees("Not enough items")
    assert night.sees("Add 1 item")


def test_names_are_kept_for_next_time_and_leave_the_matchs_teams_alone(night, home):
    night.host.players.add(["Ann", "Bo", "Cy"])
    night.choose("Sock Race").choose("Teams").choose("Who is racing").choose("Deal at random")
    dealt = sorted(team.players for team in open_line_up(home).value.racing)
    assert dealt == [("Ann",), ("Bo",), ("Cy",)]
    assert night.ui.settings.value.teams == (Team("Red"), Team("Blue"))


def test_a_version_1_line_up_opens(night, home):
    teams = '{"name": "Owls", "players": ["Ann"]}, {"name": "B"}, {"name": "C"}, {"name": "D"}'
    saved = f'{{"version": 1, "teams": [{teams}], "team_count": 3, "players": 6}}'
    (home / "race.json").write_text(saved)
    assert night.choose("Sock Race").sees("Owls v B v C, with 6 items")


def test_the_wheel_says_why_an_item_was_passed_over(night):
    begin(night, spun=True)
    assert land_on(land_on(night, "Cork"), "Cork").sees("Cork is used. On to Marble")
    assert land_on(night, "wrong-handed").sees("Wrong Handed! Spin again")
    free_choice = land_on(night, "blank").text
    assert "after Marble Coin Dice Foot" in free_choice and "(2)" not in free_choice
    assert night.choose("Dice").wait(0.4).sees("Searching hands on the buttons")
    assert night.audio.spoken[-1] == "First item! Find the Cork!"


def test_the_wheel_asks_for_the_next_spin_once_a_free_choice_is_made(night):
    begin(night, spun=True)
    land_on(night, "blank").choose("Dice").wait(0.4)
    assert night.sees("Spin! Di to spin") and not night.sees("Free choice")


def test_the_cardboard_spinner_is_typed_in(night):
    night.ui.settings.change(spinner="cardboard")
    scene = begin(night, spun=True)
    assert night.sees("What did Ann spin?")
    assert night.choose("Coin").wait(0.4).sees("Item 2 of 3, after Coin")
    for name in ("Coin", "Wrong Handed", "Foot"):
        night.choose(name).wait(0.4)
    assert [(e.item.name, e.wrong_handed) for e in scene.game.run.entries] == [
        ("Coin", False),
        ("Dice", False),
        ("Foot", True),
    ]


def test_a_false_start_and_then_a_freeze(night):
    begin(night)
    assert night.hold("a", "l").wait_for("Ready").let_go("l").wait_for("No Twitching! Blue left")
    night.hold("l").wait_for("Ready").let_go("a").wait(0.2).audio.cues.clear()
    assert night.sees("Frozen: Red")
    night.wait_for("GO!").let_go("l").wait(1)
    assert night.sees("No Twitching! 4 Frozen")
    assert Cue.FOUL not in night.audio.cues
    assert night.wait(4.1).audio.spoken[-1] == "Go, Red!"


def test_the_line_offers_the_same_keys_as_in_a_match_and_has_the_race_drawn_ahead(night):
    scene = night.open(begin_race(night.ui, night.host, race_setup())).scene
    assert scene.preloads and not night.wait(1).scene.preloads
    assert [hint.action for hint in scene.hints()] == [Action.BACK, Action.SAY_AGAIN, *FOUL_KEYS]
    assert pass_on(set_off(night), "l").sees("Forfeit")


def test_each_lane_shows_its_own_item_and_player(night):
    begin(night)
    pass_on(set_off(night), "l")
    assert night.sees("Red Cork 1 of 3 A Ann then Cy Blue Marble 2 of 3")
    assert (night.audio.cues[-1], night.audio.spoken[-1]) == (Cue.PASS, "Blue! Find the Marble!")


def test_the_race_goes_on_in_full_view_while_the_referee_rules(night):
    scene = begin(night, 3)
    pass_on(set_off(night).press("e"), "l")
    assert night.sees("Marble")
    assert night.press("1").sees("No Peeking!")
    assert passes(scene) == [0, 1, 0]
    assert night.press("1").sees("Red is frozen")
    night.press("r", "2").wait(0.1).press("v", "3").wait(0.1)
    assert (passes(scene), night.sees("Passed on with a")) == ([0, 0, 0], True)
    assert night.press("u").wait(0.1).sees("Undone: Green’s forfeit")


def test_a_team_that_is_sent_back_is_told_without_sound(night):
    begin(night)
    pass_on(set_off(night), "l").press("r", "2").wait(0.1)
    assert night.sees("Taken back: Blue") and night.sees("U Undo Blue’s take-back")
    for _ in range(3):
        pass_on(night, "a")
    assert night.press("r").wait(0.1).sees("Wrong item: Red, keep looking!")


def test_finds_that_the_buttons_cannot_tell_apart_are_both_the_quickest(night):
    begin(night)
    set_off(night)
    for _ in range(2):
        night.hold("a").hold("l").wait(ms=50).let_go("a", "l").wait(1.6)
    pass_on(night, "a").press("space").wait(0.4)
    assert night.sees("Red won!") and night.text.count("Quickest to 2 items") == 2


@pytest.mark.parametrize("reduced_motion", [True, False])
def test_the_result_stands_still_only_with_reduced_motion(night, reduced_motion):
    night.ui.settings.change(reduced_motion=reduced_motion)
    begin(night)
    set_off(night)
    for _ in range(3):
        pass_on(night, "a")
    assert night.press("space").sees("Red won!")
    first = night.window.as_png()
    night.wait(0.5).loop.draw()
    assert (night.window.as_png() == first) is reduced_motion


def test_an_item_with_no_picture_has_its_name_as_the_biggest_thing_in_the_lane(night):
    teams = tuple(Team(name, ("",)) for name in "ABCD")
    setup = new_setup(teams, lay_wheel([Item("Conker")]), RaceOptions(), seed=1)
    assert night.open(begin_race(night.ui, night.host, setup)).untidy() == []
    by_height = sorted(night.window.canvas.writings, key=lambda writing: -writing.box.height)
    assert [writing.text for writing in by_height[:4]] == ["Conker"] * 4


def test_two_buttons_can_run_a_race_with_no_team_buttons(night):
    scene = begin(night, buttons="referee")
    assert set_off(night).sees("Red found it Blue found it")
    night.act(Action.BACK).choose("Red").choose("Twosies").wait(0.4)
    assert scene.game.run.lanes[RED].frozen
    night.act(Action.NO)
    for _ in range(3):
        night.act(Action.OK).wait(0.6)
    assert night.sees("Blue: has Bo found the Coin?")
    night.act(Action.NO).wait(0.6).act(Action.OK).wait(0.6).act(Action.OK).wait(0.6)
    assert (scene.game.winner, night.sees("Blue won!")) == (BLUE, True)
    assert isinstance(night.act(Action.NO).scene, HomeScene)


def test_a_mashed_key_marks_one_find_and_confirms_nothing(night):
    scene = begin(night, buttons="referee")
    assert passes(set_off(night).press("1", "1", "1").scene) == [1, 0]
    assert night.sees("1: Red found it") and night.sees("Peeking")
    night.wait(0.6).press("1").wait(0.6).press("space", "space", "space")
    assert (passes(scene), scene.game.winner) == ([3, 0], None)


def test_a_paused_race_is_left_and_resumed_where_it_was(night):
    begin(night)
    pass_on(set_off(night), "a").press("escape").choose("Pause").wait(30).choose("Save and leave")
    scene = night.choose("Resume").wait(0.4).scene
    assert night.sees("0:02")
    assert night.sees("Every team carries on where it was")
    pass_on(set_off(night), "a", "l")
    assert (passes(scene), scene.game.run.warned) == ([2, 1], None)


def test_pausing_the_countdown_fouls_nobody(night):
    scene = begin(night)
    assert night.hold("a", "l").wait_for("Ready").press("escape").sees("Rule on Red")
    night.let_go("a").wait(1).choose("Carry on")
    assert night.wait(0.1).sees("The game was paused. No foul")
    assert scene.game.run.warned is None


def test_a_dead_heat_goes_to_a_run_off(night):
    scene = begin(night)
    set_off(night)
    for _ in range(3):
        pass_on(night, "a", "l")
    assert night.sees("level with Blue")
    assert night.press("space").wait(0.4).press("space").wait(0.4).sees("Dead heat!")
    assert land_on(night, "Dice").sees("Run-off")
    pass_on(set_off(night), "l").press("space").wait(0.4)
    assert (scene.game.winner, night.sees("Run-off: not found")) == (BLUE, True)


@pytest.mark.parametrize("teams", [2, 4])
def test_long_names_and_a_long_list_stay_tidy(night, teams):
    long = "Wolfeschlegelsteinhausen the Magnificent of Ærøskøbing Ж"
    wheel = lay_wheel([Item(f"{n} {long}") for n in range(200)])
    squads = tuple(Team(f"{n} {long}", (long,) * 40) for n in range(teams))
    options = RaceOptions(buttons="slap", slap_gap_us=0)
    assert (
        night.open(begin_race(night.ui, night.host, new_setup(squads, wheel, options))).untidy()
        == []
    )
    night.scene.close()
    scene = night.open(
        begin_race(night.ui, night.host, new_setup(squads, wheel, options, seed=3))
    ).scene
    assert night.untidy() == []
    assert night.wait(0.4).press("space").wait_for("Steady").untidy() == []
    night.wait_for("GO!").wait(1)
    for _ in range(40):
        scene.table.submit(Award(NOW, RED), None)
        assert night.wait(ms=5).untidy() == []
    assert night.press("escape").untidy() == []
    scene.table.submit(Confirm(NOW), None)
    if teams > 2:
        night.press("escape").wait(0.1).press("escape").choose("End here")
    night.wait(0.2)
    assert (scene.showing, night.untidy()) == (RaceShowing.RESULT, [])


def test_a_long_item_is_read_in_full_in_a_narrow_lane(night):
    wheel = lay_wheel([Item("The little brass key to the shed")])
    teams = tuple(Team(name, ("",)) for name in "ABCD")
    night.open(begin_race(night.ui, night.host, new_setup(teams, wheel, RaceOptions(), seed=1)))
    assert night.text.count("The little brass key to the shed") == 4 and night.untidy() == []


def test_the_cardboard_grid_stays_tidy_after_a_long_item(night):
    night.ui.settings.change(spinner="cardboard")
    wheel = lay_wheel([Item(f"{n} {'very long ' * 19}") for n in range(3)])
    teams = (Team("Red", ("", "")), Team("Blue", ("", "")))
    night.open(begin_race(night.ui, night.host, new_setup(teams, wheel, RaceOptions()))).wait(0.4)
    assert night.choose("1 very").wait(0.4).untidy() == []


@pytest.mark.parametrize("drawer", ["contest.race_list", "race.strip"])
def test_a_wrong_handed_entry_has_the_wheels_own_picture(night, monkeypatch, drawer):
    drawn = []
    monkeypatch.setattr(f"sockgame.tv.{drawer}.draw_space", lambda *a: drawn.append(a[1]))
    begin(night, spun=True)
    for space in ("wrong-handed", "Cork", "Coin", "Dice"):
        land_on(night, space)
    assert set_off(night).sees("Wrong Handed!") and set(drawn) == {WRONG_HANDED}

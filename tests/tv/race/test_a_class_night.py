"""A teacher's race on the TV: many teams, named sheets, heats, latecomers and certificates."""

import pygame
import pytest

from sockgame.devices.controls import Action
from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.state import RaceOptions, RacePhase
from sockgame.rules.wheel import lay_wheel
from sockgame.tv.home import HomeScene
from sockgame.tv.race.lanes import cards_of
from sockgame.tv.race.scene import begin_race
from tests.support.pages import pdf_pages
from tests.support.programs import run, run_json
from tests.tv.test_items_and_printing import finish

CLASS = (
    "Amara", "Ben", "Chloe", "Dev", "Ella", "Finn", "Grace", "Hugo", "Isla", "Jamal", "Kira", "Leo",
    "Maya", "Noah", "Olive", "Priya", "Quinn", "Rosa", "Sam", "Tariq", "Uma", "Victor", "Willow",
    "Xander", "Yusuf", "Zoe", "Anastasia", "Bartholomew",
)  # fmt: skip
KEYS = "1234567890-="


@pytest.fixture
def night(tv):
    tv.ui.settings.change(reduced_motion=True)
    return tv.open(HomeScene(tv.ui, tv.services))


def begin(tv, count):
    teams = tuple(Team(TEAM_NAMES[at], tuple(CLASS[at::count])) for at in range(count))
    setup = new_setup(teams, lay_wheel(), RaceOptions(buttons="referee", all_finish=True), seed=15)
    return tv.open(begin_race(tv.ui, tv.host, setup)).wait(0.4).scene


def set_off(tv):
    tv.wait(0.4).press("space")
    return tv.wait_for(lambda: tv.scene.game.phase is RacePhase.RACING).wait(1)


def run_home(tv, order):
    race = tv.scene
    while any(race.game.run.lanes[team].searching for team in order):
        tv.press(*(KEYS[team] for team in order)).wait(0.5)
    while race.game.run.claims:
        tv.press("space").wait(0.35)
    return tv


def found(scene):
    return [len(lane.splits) for lane in scene.game.run.lanes]


def saved(tv, home, name):
    finish(tv).choose("OK")
    (path,) = (home / "printouts").glob(f"*{name}*")
    return pdf_pages(path.read_bytes())


def test_from_a_class_list_to_named_sheets_three_heats_and_certificates(night, home):
    night.host.players.add(CLASS)
    night.choose("Sock Race").choose("Who is racing")
    for _ in range(5):
        night.choose("Teams")
    night.choose("Deal at random").choose("Done").choose("Print lists").choose("Heats").type("3")
    sheets = saved(night.choose("Make the pages"), home, "Sock Race")[-21:]
    assert night.press("escape").sees("As printed")
    night.choose("Start")
    for heat in range(3):
        race = night.scene.game
        for team, page in zip(race.teams, sheets[heat * 7 :], strict=False):
            words = [w for pair in zip(team.players, race.run.entries, strict=True) for w in pair]
            places = [page.index(w if isinstance(w, str) else w.item.name, 150) for w in words]
            assert f"{team.name} The Sock Race" in page and places == sorted(places)
        run_home(set_off(night), range(7)).wait(1.6)
        night.press("space" if heat < 2 else "escape")
    pages = saved(night.choose("Print certificates"), home, "certificates")
    assert sorted(name for page in pages for name in CLASS if name in page.split()) == sorted(CLASS)
    assert all("by touch alone" in page or "other hand" in page for page in pages)
    assert sum("Racing for Red, 1st of 7 teams over 3 heats" in page for page in pages) == 4

    first = run_json("history")["games"][-1]
    assert first["places"] == [1, 2, 3, 4, 5, 6, 7]
    run("print", "results", first["id"], "--pdf", home.parent / "r.pdf")
    sheet = " ".join(pdf_pages((home.parent / "r.pdf").read_bytes()))
    assert "Heat 3" in sheet and "2nd · 2nd · 2nd" in sheet
    night.wait(0.4).act(Action.NO).choose("History").wait(0.3)
    assert night.sees("1st Red, 2nd Blue, 3rd Green") and night.untidy() == []
    assert "Heat 3" in " ".join(saved(night.choose("1st").choose("Print results"), home, "results"))


@pytest.mark.parametrize("count", [5, 7, 12])
def test_many_teams_are_marked_by_key_mouse_or_two_buttons(night, count):
    scene, last = begin(night, count), count - 1
    assert night.untidy() == []
    set_off(night).press(KEYS[last]).wait(0.4).act(Action.NO, Action.OK)
    card = cards_of(scene.game.run)[2]
    where = [night.window.canvas.px(length) for length in (card.centre_x, card.centre_y)]
    night.post(pygame.MOUSEBUTTONDOWN, button=1, pos=where).wait(0.6)
    assert found(scene) == [0, 1, 1, *[0] * (count - 4), 1]
    assert night.press("e").untidy() == []
    assert night.press(KEYS[last]).wait(0.1).sees("Frozen: 5")
    night.act(Action.BACK).choose("Rule on a team").choose("Gold").choose("Forfeit").wait(0.1)
    assert scene.game.run.lanes[3].forfeited
    assert run_home(night, [1]).sees("Blue won!") and night.untidy() == []
    night.press("escape").choose("End here").wait(0.2)
    assert scene.game.run.over and night.sees("4th") and night.untidy() == []


def test_the_referee_skips_adds_and_drops_and_the_next_heat_follows(night):
    night.host.players.add(["Wren"])
    scene = begin(night, 7)
    set_off(night).press("1").press("escape").choose("Pause")
    night.choose("Change the players").choose("Red").choose("Skip Hugo").wait(0.1)
    night.press("escape").choose("Change the").choose("Red").choose("Drop").choose("Amara")
    night.wait(0.1).press("escape").choose("Change the").choose("Red").choose("Add").choose("Wren")
    run_home(set_off(night), [0]).press("escape").choose("End here").wait(1.7)
    legs = [scene.game.runner(0, turn) for turn in range(4)]
    assert legs == ["Amara", "Olive", "Victor", "Wren"]
    assert night.press("space").scene.game.teams[0].players == ("Olive", "Victor", "Wren", "Hugo")


def test_a_sheet_from_the_command_brings_its_names_and_a_later_heat_follows_on(night, tmp_path):
    (tmp_path / "class.txt").write_text("Owls: Ann, Bo\nFoxes: Cy, Di")
    run("race-list", "--names", tmp_path / "class.txt", "--seed", 7, "--csv", tmp_path / "r.csv")
    night.ui.settings.change(buttons="referee")
    night.choose("Sock Race").choose("The list").type("7").choose("Start")
    assert run_home(set_off(night), [1]).sees("End it, and more")
    run_home(night, [0]).wait(0.4).act(Action.NO)
    night.choose("Sock Race").choose("The list").type("7").choose("Heat").type("2").choose("Start")
    setup = night.scene.game.setup
    assert (setup.teams[0], setup.wins) == (Team("Owls", ("Bo", "Ann")), (0, 1))
    assert night.host.players.find("Di")


def test_full_names_fit_a_lane_whoever_is_up_and_next(night):
    long, short = "Charlotte Schneider-Weissenfels", "Quirin Wolf"
    line_ups = (long, short), (short, long), (long, long), (short, short)
    teams = tuple(map(Team, TEAM_NAMES, line_ups))
    setup = new_setup(teams, lay_wheel(), RaceOptions(buttons="referee"), seed=15)
    night.open(begin_race(night.ui, night.host, setup)).wait(0.4)
    assert night.text.count("Schneider-Weissenfels") == 4 and night.untidy() == []

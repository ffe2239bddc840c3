"""Personal bests, a player's page, the awards and the time trial, on the TV."""

from random import Random

import pytest

from sockgame.devices.controls import Action
from sockgame.rules.default_names import ITEM_NAMES
from sockgame.rules.inputs import NOW, Award, Spin
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.state import RaceOptions
from sockgame.rules.records import Find, Record
from sockgame.rules.wheel import lay_wheel
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.layout import Box
from sockgame.tv.match.scene import begin_match
from sockgame.tv.players.person import PersonScene
from sockgame.tv.race.scene import begin_race
from sockgame.tv.records.charts import draw_best_finds
from sockgame.tv.records.player_page import PlayerPage
from sockgame.tv.saved_games import game_to_resume, resume
from sockgame.web import race_board
from sockgame.words.languages import room, said
from tests.support.game import BLUE, RED, small_setup
from tests.support.programs import run, run_json
from tests.support.race import race_setup
from tests.support.saved_games import SavedMatch, SavedRace


@pytest.fixture
def night(tv):
    tv.ui.settings.change(reduced_motion=True)
    return tv.open(HomeScene(tv.ui, tv.services))


def set_off(tv, *keys):
    tv.hold(*keys).wait_for(lambda: tv.scene.game.start and tv.scene.game.start.go_us)
    return tv.let_go(*keys)


def slap_after(tv, seconds, key="a"):
    return tv.wait(seconds).press(key).wait(0.4)


def bests_heard(tv):
    return sum("personal best" in words for words in tv.audio.spoken)


def test_a_personal_best_in_a_match_is_announced_once_and_never_by_eye(night):
    SavedMatch(night.host.journal).find_in(3, RED)
    teams = Team("Red", ("Ann",)), Team("Blue", ("Cy",))
    scene = night.open(begin_match(night.ui, night.host, small_setup(teams))).scene

    def search():
        scene.table.submit(Spin(NOW, 0), None)
        return set_off(night.wait(0.4), "a", "l")

    slap_after(search(), 3.2).press("space")
    slap_after(search(), 1, "l").press("space")  # A first find has nothing to beat.
    search().wait(0.8).scene.table.submit(Award(NOW, RED), None)
    assert bests_heard(night.wait(0.4)) == 0 and scene.game.score == (2, 1)
    assert slap_after(search(), 2).press("space").sees("A personal best for Ann! Cork in 2.0")
    assert night.audio.spoken[-1] == "1 point to Red. A personal best for Ann!"
    night.wait(0.4).act(Action.UNDO).wait(0.4).press("space")
    assert scene.game.score == (3, 1) and bests_heard(night) == 1


def test_a_personal_best_in_a_race_comes_after_the_next_item(night):
    SavedMatch(night.host.journal, "Ann", "Bo").find_in(3, RED).find_in(3, BLUE)
    scene = night.open(begin_race(night.ui, night.host, race_setup())).wait(0.4).scene
    assert slap_after(set_off(night, "a", "l"), 1).sees("A personal best for Ann!")
    assert night.audio.spoken[-1].endswith("Marble! A personal best for Ann!")
    scene.table.submit(Award(NOW, BLUE), None)
    assert night.wait(0.4).scene.game.run.lanes[BLUE].found == 1 and bests_heard(night) == 1


def play_a_season(journal):
    random = Random(2)
    for week in range(9):
        match = SavedMatch(journal, "Ann,Grandpa Maximilian", "Bo,Cy,Di", target=4)
        while match.winner is None:
            seconds = round(random.uniform(2, 14 - week), 2)
            match.find_in(seconds, random.randrange(2), random.choice(["Cork", "Marble", "Foot"]))


def test_a_players_page_shows_their_record_or_says_what_will_show(night):
    assert night.open(PlayerPage(night.ui, night.host, "Ann")).sees("0 games")
    assert night.sees("will show here") and night.untidy() == []
    play_a_season(night.act(Action.OK).host.journal)
    best_s = night.host.records.of("Ann").best_find().time_us / 1e6
    night.open(PersonScene(night.ui, night.host, "Ann"))
    assert night.choose("Records").sees("9 games")
    assert night.sees(f"{best_s:.2f} s") and not night.sees("will show") and night.untidy() == []


def test_the_awards_are_given_one_by_one_for_the_games_that_count(night):
    assert night.choose("Awards").sees("No games yet")
    journal = night.act(Action.OK).host.journal
    SavedMatch(journal, "Ann", "Cy").find_in(5, RED).find_in(2, BLUE)
    SavedMatch(journal, "Ann", "Bo").find_in(3, RED).find_in(2.5, BLUE)
    assert night.choose("Awards").sees("3 players") and night.sees("The last 2")
    assert night.choose("Games that count").sees("2 players")
    assert night.choose("Give out").sees("Better Than Ever Ann A new personal best: Cork")
    assert night.act(Action.OK).sees("Bo The best time of all") and night.untidy() == []
    assert night.audio.spoken[-1] == "Lightning Fingers: Bo!"
    assert night.act(Action.OK).sees("Well played") and night.untidy() == []
    assert night.act(Action.OK).sees("Give out")


def race_a_class(journal):
    names = [
        f"{first} {last}." for first in ("Alexandra", "Mo", "Zoë", "Ben") for last in "ABCDEFG"
    ]
    teams = tuple(Team(f"Team {at}", tuple(names[at::4])) for at in range(4))
    race = SavedRace(journal, setup=new_setup(teams, lay_wheel(), RaceOptions(), seed=3)).set_off()
    for team in Random(1).choices(range(4), k=22):
        race.wait(race.now_us % 977).pass_on(team)
    race.finish(0).finish(1).finish(2)
    return names


def test_a_class_of_28_gets_its_awards_in_ten_presses_and_on_one_wall(night):
    names = race_a_class(night.host.journal)
    night.choose("Awards").choose("Give out")
    for _ in range(10):
        assert night.untidy() == [] and night.sees("of 10")
        night.act(Action.OK)
    assert all(name in " ".join(night.audio.spoken) for name in names)
    assert all(map(night.sees, names)) and night.untidy() == [] and not night.sees("…")


def run_a_trial(tv, seconds):
    set_off(tv.wait(0.4), "a")
    for _ in range(5):
        slap_after(tv, seconds)
    return tv.act(Action.OK).wait(1.6)


def test_a_time_trial_is_run_against_ones_own_best_and_is_saved_like_any_game(night):
    night.host.players.add(["Ann"])
    night.host.players.change("Ann", head_start_us=2_000_000)  # With nobody to wait, it is nothing.
    assert night.choose("Time trial").choose("Ann").sees("Set a time to beat")
    assert run_a_trial(night, 1.6).sees("Your first time!") and night.untidy() == []
    assert night.act(Action.OK).sees("To beat: 9.") and night.untidy() == []
    assert run_a_trial(night, 1.2).sees("A new best time!") and night.sees("2.0 s ahead")
    assert run_a_trial(night.act(Action.OK), 1.4).sees("Good try!") and night.untidy() == []
    (ann,) = run_json("players", "list")["players"]
    assert (ann["games"], ann["wins"], ann["finds"]) == (3, 0, 15)
    assert "Finished in 8." in run("replay", "-", stdin=run("export", "latest").stdout).stdout

    slap_after(set_off(night.act(Action.OK).wait(0.4), "a"), 1).act(Action.BACK).choose(
        "Save and leave"
    )
    resume(night.ui, night.host, game_to_resume(night.host.journal))
    assert night.wait(0.4).sees("To beat: 7.") and night.scene.game.run.lanes[0].found == 1
    assert night.act(Action.BACK).choose("Give up").wait(0.4).sees("No time")
    assert race_board.content(night.scene.view).stage.headline == "No time"
    night.wait(1.5).act(Action.NO, Action.BACK).choose("History").act(Action.NO, Action.OK)
    assert night.sees("Finished in 8.") and not night.sees("Print")
    assert night.scene.title == "Ann’s time trial"


def test_no_child_in_a_class_comes_up_for_an_award_alone(night):
    names = [f"Child {letter}" for letter in "ABCDEFGHIJKLM"]
    SavedMatch(night.host.journal, ",".join(names[:7]), ",".join(names[7:])).find_in(3, RED)
    night.choose("Awards").wait_for("Give out").choose("Give out")
    called = []
    while not night.sees("Well played"):
        called.append(night.text.count("Child"))
        night.act(Action.OK)
    assert called == [2, 3, 2, 3, 3]


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_a_players_page_holds_the_longest_item_in_any_language(night, language):
    room.choose(language)
    longest = max(ITEM_NAMES, key=lambda name: night.window.canvas.text_width(name))
    record = Record("Ann", best_finds=(Find(3_000_000, longest, "game"),))
    draw_best_finds(night.window.canvas, record, Box(96, 170, 849, 370))
    assert said(longest) in [writing.text for writing in night.window.canvas.writings]

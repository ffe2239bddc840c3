"""What the room hears of an item: in its languages, as it is to be said, and again."""

import json

import pytest

from sockgame.devices.controls import Action
from sockgame.devices.keyboard import keys_in_use
from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.match.state import Phase
from sockgame.rules.options import Team
from sockgame.rules.race.state import RacePhase
from sockgame.rules.wheel import DEFAULT_ITEMS, Item, lay_wheel
from sockgame.store.item_sets import ItemSets
from sockgame.store.players import PlayerList
from sockgame.text import joined, tr
from sockgame.tv.match.scene import begin_match
from sockgame.tv.menus.settings import SettingsScene
from sockgame.tv.players.person import PersonScene
from sockgame.tv.race.scene import begin_race
from sockgame.words.languages import room
from sockgame.words.spoken import phrases_of, spoken_call
from tests.support.race import race_setup

CORK = next(item for item in DEFAULT_ITEMS if item.name == "Cork")


def call_the_cork(tv):
    teams = Team("Red", ("Ann",)), Team("Blue", ("Bo",))
    tv.open(begin_match(tv.ui, tv.host, tv.library.match_setup(teams)))
    tv.scene.table.submit(Spin(NOW, [space.item for space in lay_wheel()].index("Cork")), None)
    return tv.wait(0.4)


def last_heard(tv):
    return phrases_of(tv.audio.spoken[-1], tv.audio.said_as())[0].words


def test_a_key_says_the_item_again_but_never_over_the_countdown(tv):
    assert call_the_cork(tv).sees("G Say again")
    tv.press("g").hold("a", "l")
    for signal in ("Ready", "Steady", "GO!"):
        assert not tv.wait_for(lambda s=signal: tv.sees(s) and tv.scene.game.start).sees(
            "Say again"
        )
        tv.press("g")
    assert tv.audio.spoken == ["Find the Cork!"] * 2
    tv.let_go("a", "l").wait(1).press("g")
    assert tv.audio.spoken == ["Find the Cork!"] * 3


def test_hands_on_the_blocks_wait_for_the_end_of_the_call_but_not_for_ever(tv, monkeypatch):
    monkeypatch.setattr(type(tv.audio), "speaking", True)
    assert call_the_cork(tv).hold("a", "l").wait(4).scene.game.phase is Phase.CALLED
    assert tv.wait(4).scene.game.phase is Phase.COUNTDOWN


def test_in_a_race_each_team_hears_its_own_item_again(tv):
    tv.open(begin_race(tv.ui, tv.host, race_setup(2))).wait(0.4).hold("a", "l")
    tv.wait_for(lambda: tv.scene.game.phase is RacePhase.RACING).let_go("a", "l").wait(1)
    assert last_heard(tv.press("g")) == "Find the Cork!"
    tv.press("l").wait(1.6).press("g")
    assert last_heard(tv) == "Red! Find the Cork! Blue! Find the Marble!"


def test_a_key_that_was_remapped_before_keeps_its_job(tv):
    keys = keys_in_use({"undo": "g"})
    assert (keys[Action.UNDO], keys[Action.SAY_AGAIN]) == ("g", "h")


def test_with_two_languages_only_the_games_own_items_are_called_in_both():
    room.choose("de", "en")
    call = joined(" ", ("Bo!", spoken_call(CORK, wrong_handed=True)))
    assert phrases_of(call, {}) == [
        ("Bo! Gesucht: Korken! Andere Hand!", "de"),
        ("Find the Cork!", "en"),
    ]
    assert phrases_of(spoken_call(Item("Cork"), wrong_handed=False), {}) == [
        ("Gesucht: Cork!", "de")
    ]


@pytest.mark.parametrize("name", ["Grandma’s ring", "The One Ring"])
def test_a_name_with_its_own_article_is_given_no_other(name):
    assert spoken_call(Item(name), wrong_handed=False) == f"Find {name}!"


def test_only_names_are_respelt():
    words = tr("{who}, wait for the bell.", who="Bell & Niamh")
    assert phrases_of(words, {"bell": "Belly", "niamh": "Neeve"}) == [
        ("Belly & Neeve, wait for the bell.", "en")
    ]


def test_an_item_is_said_as_it_was_taught_and_shown_and_logged_as_it_is_named(tv):
    tv.open(SettingsScene(tv.ui, tv.host.hardware, tv.library))
    tv.choose("Say it as").choose("Cork").type("Korrk")
    assert last_heard(tv) == "Korrk"
    assert last_heard(call_the_cork(tv)) == "Find the Korrk!"
    assert tv.sees("Cork") and "Korrk" not in repr(tv.scene.game)
    assert ItemSets(tv.host.folder).said_as() == {"cork": "Korrk"}


def test_a_player_is_said_as_they_were_taught_and_the_old_file_is_kept(tv):
    old = {"version": 1, "players": [{"name": "Siobhán", "here": True}]}
    tv.host.folder.mkdir(exist_ok=True)
    (tv.host.folder / "players.json").write_text(json.dumps(old))
    tv.open(PersonScene(tv.ui, tv.host, "Siobhán")).choose("Say it as").type("Shivawn")
    assert last_heard(tv) == "Shivawn"
    (person,) = PlayerList(tv.host.folder).all()
    assert (person.said_as, person.here) == ("Shivawn", True)
    assert old in [
        json.loads(path.read_text())
        for path in tv.host.folder.glob("players*.json*")
        if path.stat().st_size
    ]

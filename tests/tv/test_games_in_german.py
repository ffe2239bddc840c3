"""A match and a race in another language, and in two at once."""

import pytest

from sockgame.rules.default_names import ITEM_NAMES, TEAM_NAMES
from sockgame.rules.inputs import NOW, Award
from sockgame.rules.options import Team
from sockgame.rules.race.inputs import End
from sockgame.text import ENGLISH
from sockgame.tv.home import HomeScene
from sockgame.tv.race.line_up import open_line_up
from sockgame.tv.saved_games import resume
from sockgame.web import match_board
from sockgame.words.item_names import other_names
from sockgame.words.languages import language_named, room, said
from sockgame.words.reasons import reason_text
from tests.tv.race.test_race_night import set_off
from tests.tv.test_match_night import begin, call, find, search

COLOURS = tuple(map(Team, TEAM_NAMES[:2]))


@pytest.fixture
def night(tv):
    tv.ui.settings.change(language="de", reduced_motion=True)
    room.choose("de")
    return tv.open(HomeScene(tv.ui, tv.services))


def test_quick_plays_teams_stay_german_when_resumed_and_in_a_rematch(night):
    find(night.press("space", "space"), "a")
    assert night.sees("1 Punkt für Rot")
    night.press("escape").choose("Save and leave")
    resume(night.ui, night.host, night.host.journal.games()[0])
    for _ in range(4):
        find(night.wait(0.4), "a")
    assert night.wait(2).press("space").scene.game.score == (0, 0)
    assert night.sees("Rot") and night.sees("Blau")
    assert night.host.journal.games()[0].summary.teams == ("Red", "Blue")


def test_a_races_saved_teams_stay_german_into_the_next_heat(night):
    teams = (Team("Red"), Team("Green"))  # The second is not in its own place, so it was typed.
    open_line_up(night.library.folder).change(teams=teams, players=1)
    night.choose("Sock Race").choose("The list").type("7").choose("Start").wait(0.4)
    set_off(night).press("a").wait(0.5).press("space").scene.table.submit(End(NOW), None)
    assert night.wait(2).press("space").sees("Lauf 2")
    assert list(map(said, night.scene.game.names)) == ["Rot", "Green"]


def test_an_item_is_shown_in_both_languages_until_it_is_claimed(night):
    room.choose("de", "en")
    board = begin(night, COLOURS)
    assert search(night, "Key").sees("Schlüssel Key") and night.untidy() == []
    assert match_board.content(board.view).stage.also == "Schlüssel"
    assert night.press("a").sees("Schlüssel / Key?")


@pytest.mark.parametrize("languages", [("de", None), ("de", "en"), ("es", "fr"), ("fr", "de")])
def test_the_picker_is_in_the_rooms_order_with_no_name_cut(night, languages):
    room.choose(*languages)
    begin(night, COLOURS)
    text = call(night, "blank").text
    assert "…" not in text and night.untidy() == []
    first = {"de": "Toy brick", "es": "Washer", "fr": "Ping-pong ball"}[languages[0]]
    assert night.scene.menu.chosen.label == first


def test_a_phone_is_told_only_what_the_room_calls_an_item_differently():
    room.choose("de", "fr")
    key = ITEM_NAMES[ITEM_NAMES.index("Key")]
    assert language_named("de").say(other_names(key)) == "Clé"
    assert ENGLISH.say(other_names(key)) == "Schlüssel / Clé"
    assert other_names("Key") == ""  # A user's own.


def test_a_picked_reason_is_kept_in_english_and_shown_in_german(night):
    board = begin(night, COLOURS)
    search(night).scene.table.submit(Award(NOW, 0), None)
    night.wait(0.4).press("escape").choose("Review").choose("Reverse").choose("A foul was missed")
    (review,) = board.table.view.game.rounds[0].reviews
    assert said(review.reason) == "A foul was missed"
    assert said(reason_text(review.reason)) == "Ein Foul wurde übersehen"

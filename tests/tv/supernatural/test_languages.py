"""The card game in other languages."""

import json
from random import Random

import pytest

from sockgame.supernatural.deal import deal, usual_player
from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.table.ledger import Ledger
from sockgame.web.connection import json_in
from sockgame.words.languages import language_named, room, said
from tests.support.card_night import later, sit_down, until_asked
from tests.support.laundrette import ANN, DECK, dealt
from tests.support.pseudo_language import PseudoLanguage


@pytest.mark.parametrize("code", ["de", "es", "fr", "pseudo"])
def test_a_whole_game_has_no_word_cut_or_unmarked(tv, code):
    room.language = PseudoLanguage() if code == "pseudo" else language_named(code)
    scene, rng = sit_down(tv, dealt(None, "random", seed=3)), Random(1)
    while later(tv, 6).scene is scene:
        assert tv.untidy() == []
        assert [word for word in tv.text.split() if "…" in word] == []
        if scene.picker:
            scene.table.choose(ANN, scene.table.show.turn, rng.choice(scene.picker.hand.choices))
    assert scene.table.finished
    if code == "pseudo":
        assert room.language.unmarked == {"Ann", "Bo"}


def test_a_phone_has_its_own_language_whatever_the_room_speaks(tv):
    room.choose("de")
    scene = sit_down(tv, dealt(None, "best"))
    assert until_asked(tv, scene).sees("Leg drei Socken")
    view = json.loads(json_in(language_named("fr"), scene.table.room.views[ANN]))
    assert view["offer"]["prompt"][0] == "Pose trois chaussettes"
    assert view["notes"]["ankle"]["name"] == "Socquette"


def test_the_usual_names_are_saved_in_english_and_resume_in_any_language(tv):
    room.choose("de")
    players = [usual_player(0), usual_player(1, "best")]
    scene = sit_down(tv, deal(players, 0, DECK, Random(1)))
    assert until_asked(tv, scene).sees("Rot") and tv.sees("Stopfi")
    scene.table.choose(0, scene.table.show.turn, scene.picker.hand.choices[0])
    later(tv).ui.scenes.close_all()
    (saved,) = tv.host.journal.games()
    assert list(map(said, saved.team_names)) == ["Rot", "Stopfi"]
    header = json.loads(tv.host.journal.lines(saved.id)[0])
    assert [player["name"] for player in header["players"]] == ["Red", "Darner"]
    resumed = Ledger.resume(SUPERNATURAL, saved.id, tv.host.journal, tv.clock)
    assert list(map(language_named("fr").say, resumed.setup.names)) == ["Rouge", "Tricotin"]

"""The catalogues are whole, and nothing that is stored depends on them."""

import json
import subprocess
import sys
from datetime import datetime

import pytest

from sockgame.errors import SockGameError
from sockgame.rules.wheel import DEFAULT_ITEMS, Item, lay_wheel
from sockgame.text import ENGLISH, listed, number, tr, trc, trn
from sockgame.words.dates import dated
from sockgame.words.languages import language_named, room
from tests.support.programs import ROOT
from translations import catalogues

GERMAN, FRENCH = language_named("de"), language_named("fr")


@pytest.fixture(scope="module")
def source():
    return catalogues.in_the_source()


@pytest.mark.parametrize("code", catalogues.CODES)
def test_a_catalogue_has_every_message_and_no_other(source, code):
    catalogue = catalogues.brought_up_to_date(catalogues.saved(code), source)
    assert list(catalogues.faults(catalogue)) == []
    stale = [p.name for p, data in catalogues.files(catalogue).items() if p.read_bytes() != data]
    assert stale == [], "run `make translations`"


def test_a_missing_stale_or_mismatched_message_is_a_fault(source):
    catalogue = catalogues.saved("es")
    catalogue.add("Gone", "Ido")
    catalogue["Language"].string = ""
    catalogue["Team {number}"].string = "Equipo {numero}"
    assert sorted(catalogues.faults(catalogues.brought_up_to_date(catalogue, source))) == [
        "Missing: 'Language'",
        "Stale: 'Gone'",
        "Wrong placeholders: 'Team {number}'",
    ]


def test_plurals_lists_numbers_and_dates_follow_the_language():
    points = [trn("{count} point", "{count} points", count) for count in (0, 1, 2)]
    assert list(map(GERMAN.say, points)) == ["0 Punkte", "1 Punkt", "2 Punkte"]
    assert list(map(FRENCH.say, points)) == ["0 point", "1 point", "2 points"]
    assert GERMAN.say(listed(["Ann", "Bo", trc("team", "Red")])) == "Ann, Bo und Rot"
    assert (number(1234.5), GERMAN.say(number(1234.5))) == ("1,234.5", "1.234,5")
    assert FRENCH.say(dated(datetime(2026, 3, 1), tr("d MMMM"))) == "1 mars"


@pytest.mark.parametrize(
    ("name", "french"),
    [("Anna", "Au tour d’Anna"), ("Élise", "Au tour d’Élise"), ("Bo", "Au tour de Bo")],
)
def test_french_elides_de_before_a_name_that_begins_with_a_vowel(name, french):
    assert language_named("fr").say(tr("{name}’s turn", name=name)) == french


def test_a_users_words_are_neither_translated_nor_taken_for_placeholders():
    text = tr("{others} and {last}", others="Language", last="{others}")
    assert GERMAN.say(str(SockGameError(text))) == "Language und {others}"


def test_an_own_item_that_shares_a_default_ones_name_keeps_it():
    def names(items):
        return {GERMAN.say(space.item) for space in lay_wheel(items) if space.item}

    assert names([Item("Key"), Item("Teddy")]) == {"Key", "Teddy"}
    edited_copy = [Item(f"{item.name} "[:-1]) for item in DEFAULT_ITEMS[5:]] + [Item("Teddy")]
    assert names(edited_copy) >= {"Schlüssel", "Teddy"}


@pytest.mark.parametrize(
    ("variable", "setting", "system", "code"),
    [
        ("", None, "de_AT.UTF-8", "de"),
        ("", None, "it:fr", "fr"),
        ("", None, "ja_JP", "en"),
        ("", "es", "de", "es"),
        ("", "tlh", "de", "de"),
        ("FR-ca", "es", "de", "fr"),
    ],
)
def test_the_variable_beats_the_setting_which_beats_the_system(
    monkeypatch, variable, setting, system, code
):
    monkeypatch.setenv("SOCKGAME_LANGUAGE", variable)
    monkeypatch.setenv("LANGUAGE", system)
    room.choose(setting)
    assert room.language.code == code


def test_an_unknown_language_is_refused_with_those_that_there_are(monkeypatch):
    monkeypatch.setenv("SOCKGAME_LANGUAGE", "klingon")
    with pytest.raises(SockGameError, match="one of en, es, fr, de"):
        room.choose(None)
    assert room.language is ENGLISH


def test_a_log_and_json_are_the_same_in_any_language(tmp_path, monkeypatch):
    def made_in(code):
        monkeypatch.setenv("SOCKGAME_LANGUAGE", code)
        log, run = tmp_path / f"{code}.jsonl", [sys.executable, "-m", "sockgame"]
        demo = ["demo", "--fast", "--seed", "1", "--size", "320x180", "--log", log]
        subprocess.run([*run, *demo], check=True, capture_output=True, cwd=ROOT)
        lists = ["race-list", "--players", "5", "--seed", "1", "--json"]
        return log.read_bytes(), json.loads(subprocess.check_output([*run, *lists], cwd=ROOT))

    assert made_in("de") == made_in("en")

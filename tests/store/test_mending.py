"""A saved file that someone has edited by hand, or that was cut short."""

import errno
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from sockgame.rules.options import Team
from sockgame.store.calibration import Calibrations
from sockgame.store.item_sets import ItemSets
from sockgame.store.mending import Mended
from sockgame.store.settings import Settings, open_settings

TEXT = """{
  "version": 1,
  "volume_percent": 40,
  "speech": false,
  "keys": {"ok": "q", "no": "w"},
  "teams": [
    {"name": "Owls", "players": ["Ann", "Zoë"]},
    {"name": "Bats", "players": ["Bo"]}
  ],
  "spinner": "cardboard",
  "items_off": ["Cork", "Key"]
}
"""
OWLS = Team("Owls", ("Ann", "Zoë"))
MEANT = Settings(
    volume_percent=40,
    speech=False,
    keys={"ok": "q", "no": "w"},
    teams=(OWLS, Team("Bats", ("Bo",))),
    spinner="cardboard",
    items_off=frozenset({"Cork", "Key"}),
)


def opened(home, text, encoding="utf-8"):
    home.mkdir()
    (home / "settings.json").write_text(text, encoding)
    return open_settings(home)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('"Zoë"]', '"Zoë",]', "line 7: a comma too many"),
        ("40,", "40", "line 3: a comma is missing"),
        ('"speech":', '"speech"', "line 4: a colon is missing"),
        ("false", "False", "line 4: write true, false or null in small letters"),
        ('"Bats"', "'Bats'", 'line 8: words need "plain quotes" at both ends'),
        ('"Bats"', "“Bats”", 'line 8: words need "plain quotes" at both ends'),
        ('"cardboard"', '"cardboard', 'line 10: words need "plain quotes" at both ends'),
        ('"Bo"', "Bo", 'line 8: words need "plain quotes" at both ends'),
        ("40,", "40, // quieter", "line 3: it cannot hold comments"),
        ("  ],\n", ",\n", "line 9: a ] is missing"),
        ('["Bo"]}', '["Bo"]', "line 8: a } is missing"),
        ('"w"}', '"w"}}', "line 5: a bracket is out of place"),
        ('{\n  "v', 'Ours\n{\n  "v', 'line 1: words need "plain quotes" at both ends'),
        ("]\n}", "]", "line 11: it ends too soon"),
        ("40", '"40"', "line 3: volume_percent must be a whole number"),
        ("volume_percent", "Volume", "line 3: Volume was taken for volume_percent"),
        (": 1,", ': "one",', "line 2: version must be a whole number"),
    ],
)
def test_a_slip_is_named_with_its_line_and_loses_nothing(home, good, bad, cause):
    settings = opened(home, TEXT.replace(good, bad))
    assert settings.value == MEANT
    assert settings.problem == (f"Mended settings.json, {cause}. See settings.damaged-1.json")
    assert (home / "settings.damaged-1.json").read_text("utf-8") == TEXT.replace(good, bad)
    assert (open_settings(home).value, open_settings(home).problem) == (MEANT, None)


@pytest.mark.parametrize(
    ("good", "bad", "cause", "left"),
    [
        ("40", "900", "3: volume_percent must be a whole number up to 100", {"volume_percent": 80}),
        ("40", "", "3: a value is missing", {"volume_percent": 80}),
        ("false", '"quiet"', "4: speech must be true or false", {"speech": True}),
        ('"w"', "7", "5: keys must be text", {"keys": {"ok": "q"}}),
        ('"name": "Bats", ', "", "8: teams is missing a name", {"teams": (OWLS, Team("Blue"))}),
        ("cardboard", "card", "10: spinner cannot be 'card'", {"spinner": "automatic"}),
        ('"Cork"', "[]", "11: items_off must be text", {"items_off": frozenset({"Key"})}),
    ],
)
def test_a_wrong_value_is_named_and_is_all_that_is_lost(home, good, bad, cause, left):
    settings = opened(home, TEXT.replace(good, bad))
    assert (settings.value, settings.damage) == (replace(MEANT, **left), [f"line {cause}"])


def test_of_several_slips_one_that_lost_something_is_told_first(home):
    settings = opened(home, TEXT.replace("40,", "40").replace("cardboard", "card"))
    assert "line 10: spinner cannot be 'card' (+1 more)" in settings.problem


def test_a_file_saved_as_ansi_is_read(home):
    settings = opened(home, TEXT, "cp1252")
    assert (settings.value, settings.problem) == (MEANT, None)


def test_a_later_releases_field_is_no_damage(home):
    settings = opened(home, TEXT.replace('"speech"', '"speech_rate": 2, "speech"'))
    assert (settings.value, settings.problem) == (MEANT, None)


def test_a_later_releases_file_is_not_mended(home):
    settings = opened(home, TEXT.replace(": 1,", ": 2"))
    assert "later release" in settings.problem
    assert [path.name for path in home.iterdir()] == ["settings.json"]


def test_on_a_full_disk_the_file_stays_to_be_mended_next_time(home, monkeypatch):
    def full_disk(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("sockgame.store.saved_file.write_whole", full_disk)
    settings = opened(home, TEXT.replace("40,", "40"))
    assert settings.value == MEANT and "line 3" in settings.problem
    monkeypatch.undo()
    assert open_settings(home).value == MEANT


def test_a_file_cut_anywhere_gives_only_what_it_held_or_the_default():
    for end in range(len(TEXT) - 1):
        mended = Mended(TEXT[:end], Settings())
        assert mended.slips, end
        assert mended.value.volume_percent in (40, 80)
        assert set(mended.value.teams) <= {*MEANT.teams, *Settings().teams}
    assert Mended(TEXT[: TEXT.index("Bats")], Settings()).value.teams[0] == OWLS


def test_one_bad_item_set_does_not_take_the_others_with_it(home):
    items = [{"name": name} for name in ("Cork", "Key", "Coin")]
    sets = [{"name": "Bad", "items": []}, {"name": "Good", "items": items}]
    home.mkdir()
    (home / "item-sets.json").write_text(json.dumps({"sets": sets}))
    assert [each.name for each in ItemSets(home).all()] == ["Default", "Good"]


SCRAPS = st.sampled_from([*"[]{}:,\"'\\\n #“", "null", "1e999", "9" * 30, '"\\ud800"', '"teams"'])


@given(st.lists(st.tuples(st.integers(0, len(TEXT)), st.integers(0, 9), SCRAPS), max_size=6))
def test_no_mangling_stops_the_mending(edits):
    text = TEXT
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    assert 0 <= Mended(text, Settings()).value.volume_percent <= 100


@pytest.mark.parametrize("text", ["[" * 100_000, '{"stepper":' + "[" * 400 + "]" * 400 + "}"])
def test_a_deep_nest_is_only_damage(text):
    mended = Mended(text, Calibrations())
    assert mended.slips and mended.value == Calibrations()

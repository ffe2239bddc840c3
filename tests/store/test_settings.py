import json
from pathlib import Path

import msgspec
import pytest

from sockgame.rules.options import Team
from sockgame.store.settings import Settings, open_settings


def test_settings_are_kept(home):
    teams = (Team("Rødt", ("山田",)), Team("Blue"))
    open_settings(home).change(teams=teams, items_off=frozenset({"Cork"}))
    assert open_settings(home).value == Settings(teams=teams, items_off=frozenset({"Cork"}))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (b"", 1),
        (b"[]", 1),
        (b"\xff\x00", 1),
        (b'{\n"speech": false,\n"win_by":', 3),
        (b'{"speech": false\n"win_by": 2}', 2),
        (b'{"speech": false,\r\n\r\n"volume_percent": 900}', 3),
        (b'{"speech": false,\n"speach": false}', 2),
        (b'{"speech": false,\n"version": "one"}', 2),
        (b'{"win_by": 1,\n"item_set": "1",\n"speech": 1}', 3),
        (b'{"teams": [\n{"name": "Red"},\n{"name": "Blue",\n"players": [7]}]}', 4),
    ],
)
def test_a_file_that_does_not_parse_is_left_as_it_is_and_its_line_is_given(home, text, line):
    home.mkdir()
    (home / "settings.json").write_bytes(text)
    settings = open_settings(home)
    assert settings.value == Settings()
    settings.change(speech=False)
    assert settings.problem.startswith(f"settings.json, line {line}: ")
    assert (settings.value.speech, (home / "settings.json").read_bytes()) == (False, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(home, encoding):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1,\r\n"speech": false}', encoding)
    assert open_settings(home).value.speech is False


def test_a_file_from_a_later_release_is_not_overwritten(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 2}')
    settings = open_settings(home)
    settings.change(speech=False)
    assert (settings.value.speech, (home / "settings.json").read_text()) == (
        False,
        '{"version": 2}',
    )
    assert "later release" in settings.problem


def test_a_change_that_cannot_be_saved_still_holds_for_tonight(tmp_path):
    (tmp_path / "file").touch()
    settings = open_settings(tmp_path / "file")
    settings.change(speech=False)
    assert settings.value.speech is False
    assert "not saved" in settings.problem


def test_version_1_settings_open_whole(home):
    home.mkdir()
    sample = (Path(__file__).parent / "samples" / "settings-1.json").read_bytes()
    (home / "settings.json").write_bytes(sample)
    opened = json.loads(msgspec.json.encode(open_settings(home).value))
    assert json.loads(sample).items() <= {"version": 1, **opened}.items()

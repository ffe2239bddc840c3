"""No command writes over its own input, another of its outputs, or anything that the game saved."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.support.programs import ROOT, not_on_windows, run

LIST = "Key\nCork\nDice\n"
READERS = [
    ("print", "face", "--pdf"),
    ("print", "checklist", "--pdf"),
    ("race-list", "--players", 2, "--pdf"),
    ("race-list", "--players", 2, "--csv"),
]
WRITERS = [
    *READERS,
    ("print", "rules", "--pdf"),
    ("demo", "--fast", "--log"),
    *(("tournament", "export", "Cup", flag) for flag in ("--csv", "--pdf", "--slips")),
]
needs_links = not_on_windows(reason="Windows lets few users make links")


@pytest.fixture(autouse=True)
def in_a_folder_with_a_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.txt").write_text(LIST)


def spellings(path):
    folder = path.absolute().parent
    names = [path, path.absolute(), folder / ".." / folder.name / path.name]
    if sys.platform != "win32":
        Path("link").symlink_to(path)
        Path("folder-link").symlink_to(folder)
        names += ["link", f"folder-link/{path.name}"]
    if path.exists():
        Path("hard-link").hardlink_to(path)
        names.append("hard-link")
    return names


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_refused(why, *args):
    result = run(*args)
    assert (result.exit_code, result.stdout) == (2, "") and why in result.stderr, args


@pytest.mark.parametrize("command", READERS)
def test_the_list_is_never_written_over(command):
    for name in spellings(Path("list.txt")):
        assert_refused("named twice", *command, name, "--items", "list.txt")
        assert_refused("named twice", *command, "list.txt", "--items", name)
    assert Path("list.txt").read_text() == LIST


@pytest.mark.parametrize("command", [("race-list", "--players", 2), ("tournament", "export", "C")])
def test_two_outputs_cannot_share_a_file(command):
    for name in [*spellings(Path("out")), "OUT"]:
        assert_refused("named twice", *command, "--pdf", "out", "--csv", name)
    assert not Path("out").exists()


def test_the_demos_log_cannot_be_one_of_its_screenshots():
    Path("shots").mkdir()
    demo = ("demo", "--fast", "--size", "320x180", "--screenshots", "shots")
    assert_refused("named twice", *demo, "--log", "shots/01-home.png")


@pytest.mark.parametrize("command", WRITERS)
def test_nothing_that_the_game_saved_is_written_over(command, home):
    shutil.copytree(next((ROOT / "tests" / "released").rglob("journal.sqlite3")).parent, home)
    saved = contents(home)
    for name in [*saved, *spellings(home / "journal.sqlite3"), home / "journal.sqlite3-wal"]:
        assert_refused("sockgame’s own files", *command, name)
    assert contents(home) == saved


@needs_links
def test_a_saved_file_is_safe_before_it_is_made_and_where_it_is_linked_to(home):
    home.mkdir()
    (home / "settings.json").symlink_to(Path("list.txt").absolute())
    for name in [*spellings(home / "item-sets.json"), home / "RIG.TOML", "list.txt"]:
        assert_refused("sockgame’s own files", "print", "rules", "--pdf", name)


def test_an_earlier_printout_is_replaced_even_in_the_data_folder(home):
    home.mkdir()
    (home / "race.csv").write_text("Last week’s")
    assert run("race-list", "--players", 2, "--csv", home / "race.csv").exit_code == 0
    assert "Heat,Order" in (home / "race.csv").read_text()


@needs_links
@pytest.mark.parametrize("name", ["loop", "list.txt/out", "x" * 300])
def test_a_name_that_cannot_be_a_file_is_explained(name):
    Path("loop").symlink_to("loop")
    assert_refused("Cannot write", "race-list", "--players", 2, "--csv", name)

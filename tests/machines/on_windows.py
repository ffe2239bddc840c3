"""`make test-windows`: one story under Wine, from a first double-click to removing the game."""

import shutil
import time

import pytest

from sockgame.store.journal import Journal
from tests.machines.wine import Windows, windows_path
from tests.support.programs import ROOT, need
from tests.support.x_display import eventually, x_display

DOUBLE_CLICK = ("cmd", "/c", windows_path(ROOT / "play-on-windows.cmd"))
SYSTEM_FACING = (
    "tests/store", "tests/released", "tests/table/test_leases.py", "tests/cli/test_doctor.py",
    "tests/cli/test_items.py", "tests/cli/test_output_files.py", "tests/cli/test_tournament.py",
    "tests/devices/test_keys_and_pads.py", "tests/tv/test_items_and_printing.py",
    "tests/tv/test_settings.py", "tests/web/test_addresses.py", "tests/web/test_joining.py",
    "tests/web/test_phone_tables.py", "tests/web/test_play_with_phones.py",
    "tests/tv/test_event_wait.py",
)  # fmt: skip


@pytest.fixture(scope="module")
def display():
    need("Xvfb", "xdotool")
    with x_display() as display:
        yield display


@pytest.fixture(scope="module")
def windows(tmp_path_factory, display):
    folder = tmp_path_factory.mktemp("windows")
    windows = Windows(folder / "prefix", display)
    yield windows
    windows.switch_off()
    shutil.rmtree(folder)


@pytest.fixture(autouse=True)
def with_a_desktop(windows):
    windows.hold_the_desktop()


def the_window(display):
    def found():
        return display.xdotool("search", "--onlyvisible", "--name", "The Sock Game").split()

    return eventually(found, "the window")[0]


def saved_games(windows, folder):
    """From a copy, since Wine's locks are not this system's."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for path in windows.home.glob("journal.sqlite3*"):
        shutil.copy(path, folder)
    return Journal(folder).games()


def test_one_double_click_leads_from_nothing_to_a_saved_match(windows, display, tmp_path):
    said = windows.run(*DOUBLE_CLICK)
    assert "winget install" in said and "on the desktop" in said
    display.xdotool("windowfocus", "--sync", the_window(display))

    def played():
        display.xdotool("key", "space")
        time.sleep(0.5)
        return saved_games(windows, tmp_path / "copy")

    eventually(played, "a match to be saved")
    windows.switch_off()


def test_a_second_double_click_installs_nothing(windows, display):
    assert "Installing" not in windows.run(*DOUBLE_CLICK)
    the_window(display)
    windows.switch_off()


def test_the_shortcuts_start_the_game_with_no_console(windows, display):
    desktop, start_menu = sorted(windows.drive.rglob("*.lnk"), key=lambda link: len(link.parts))
    assert (desktop.parent.name, start_menu.parent.name) == ("Desktop", "Programs")
    assert b"pythonw.exe" in desktop.read_bytes() and (windows.installed / "sockgame.ico").exists()
    windows.start("start", "/unix", desktop)
    the_window(display)
    windows.switch_off()


def test_the_package_built_here_plays_a_whole_match(windows, wheel):
    pip = (windows.python, "-m", "pip", "install", "--quiet", "--only-binary=:all:")
    windows.run(*pip, "--force-reinstall", "--no-deps", wheel)
    command = windows.python.with_name("sockgame.exe")
    assert " won " in windows.run(command, "demo", "--fast", "--seed", "1", "--size", "640x360")


def test_the_system_facing_tests_pass(windows):
    tools = ("--constraint", "constraints.txt", "pytest", "pytest-xdist", "hypothesis")
    windows.run(windows.python, "-m", "pip", "install", "--quiet", *tools, cwd=ROOT)
    options = ("-q", "-p", "no:cacheprovider", "-n", "2", "--tb=short")
    # Those that need a Unix program or call are skipped there, so CI is unset.
    said = windows.run(windows.python, "-m", "pytest", *options, *SYSTEM_FACING, cwd=ROOT, CI="")
    print(said.splitlines()[-1])


def test_it_can_be_removed_and_the_saved_games_stay(windows, tmp_path):
    windows.run(*DOUBLE_CLICK, "--undo")
    assert not windows.installed.exists() and not any(windows.drive.rglob("*.lnk"))
    assert saved_games(windows, tmp_path / "copy")

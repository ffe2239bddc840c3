"""The display, the sound device and the credits, and what SDL is told about the machine."""

import os
import tomllib
from importlib.metadata import distribution

import pygame
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from sockgame.cli.station import switch_interval_s
from sockgame.credits import CREDITS
from sockgame.devices.controls import Action
from sockgame.rules.match.state import Phase
from sockgame.store.settings import open_settings
from sockgame.tv.kit.window import open_display
from sockgame.tv.match.scene import begin_match
from sockgame.tv.menus.settings import SettingsScene
from sockgame.tv.sound import Audio
from tests.support.game import small_setup
from tests.support.programs import ROOT


@pytest.fixture
def settings(tv):
    return tv.open(SettingsScene(tv.ui, tv.host.hardware, tv.library))


def test_the_game_moves_to_the_chosen_screen_and_back_if_that_is_unplugged(settings, monkeypatch):
    sizes, shown_on, set_mode = [(1366, 768), (1920, 1080)], [], pygame.display.set_mode
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: sizes)
    monkeypatch.setattr(pygame.display, "get_num_displays", sizes.__len__)
    monkeypatch.setattr(
        pygame.display,
        "set_mode",
        lambda size, flags, display=None: shown_on.append(display) or set_mode(size, flags),
    )
    settings.choose("Show on").choose("Show on")
    assert shown_on == [0, 1] and settings.sees("Screen 2, 1920 × 1080") and settings.untidy() == []
    sizes.pop()
    settings.press("f11")
    assert shown_on[2:] == [None] and settings.sees("Screen 2, unplugged")


def test_the_sound_device_is_chosen_and_remembered(settings, home):
    settings.audio.devices = lambda: ["Speakers", "Television"]
    settings.choose("Sound from").choose("Sound from")
    assert open_settings(home).value.sound_device == "Television" and settings.untidy() == []
    assert settings.choose("Sound from").sees("Automatic")


def test_sound_devices_are_looked_for_in_a_lull_and_never_in_a_start_or_a_search(tv):
    scene, looked_in = tv.open(begin_match(tv.ui, tv.host, small_setup())).scene, set()
    tv.audio.use = lambda device: looked_in.add(scene.game.phase)
    tv.wait(0.5).press("space").wait_for(lambda: scene.game.phase is Phase.CALLED).wait(5)
    tv.hold("a", "l").wait_for(lambda: scene.game.phase is Phase.SEARCH).let_go("a", "l").wait(7)
    assert Phase.CALLED in looked_in and not looked_in & {Phase.COUNTDOWN, Phase.SEARCH}


def test_windows_is_never_asked_to_open_a_sound_device_that_it_lacks(monkeypatch):
    monkeypatch.setattr("sockgame.tv.sound.mixer.sys", type("sys", (), {"platform": "win32"}))
    monkeypatch.setattr("sockgame.tv.sound.mixer.get_audio_device_names", lambda _: [])
    assert not Audio(None).available


@pytest.mark.parametrize(("driver", "vsync"), [("KMSDRM", "1"), ("windows", "0")])
def test_only_a_console_waits_for_vsync(monkeypatch, driver, vsync):
    monkeypatch.setenv("SDL_RENDER_VSYNC", "")
    monkeypatch.delenv("SDL_RENDER_VSYNC")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    open_display()
    assert os.environ["SDL_RENDER_VSYNC"] == vsync


def test_the_screen_may_not_blank(tv):
    pygame.display.set_allow_screensaver(True)
    open_display()
    assert not pygame.display.get_allow_screensaver()


def test_threads_on_windows_take_turns_in_whole_milliseconds():
    assert switch_interval_s("win32") == 0.001 > switch_interval_s("linux")


def test_the_credits_name_every_package_that_is_installed_with_the_game(settings):
    def brought_by(requirements):
        for each in map(Requirement, requirements or ()):
            if not each.marker or each.marker.evaluate({"extra": ""}):
                yield canonicalize_name(each.name)
                yield from brought_by(distribution(each.name).requires)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    credited = {canonicalize_name(name) for credit in CREDITS for name in credit.packages}
    assert set(brought_by(project["dependencies"])) - credited == set()
    assert settings.choose("Credits").sees("Fredoka One") and settings.sees("SIL OFL 1.1")
    for _ in CREDITS:
        assert settings.act(Action.DOWN).untidy() == [] and "…" not in settings.text

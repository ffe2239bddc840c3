import pygame
import pytest

from sockgame.tv.home import HomeScene
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.menus.settings import SettingsScene


def halves(tv):
    """The top of the screen and its bottom, less the middle, where a wipe's cuff may be."""
    surface = tv.window.surface
    width, height = surface.get_size()
    bands = ((0, 0, width, height // 4), (0, height * 3 // 4, width, height // 4))
    return [pygame.image.tobytes(surface.subsurface(band), "RGB") for band in bands]


def finished(tv):
    tv.window.invalidate()
    tv.window.present()
    return halves(tv)


@pytest.fixture
def at_home(tv):
    return tv.open(HomeScene(tv.ui, tv.services)).wait(1)


def test_a_new_screen_comes_down_from_the_top(at_home):
    old = halves(at_home)
    midway = halves(
        at_home.open(SettingsScene(at_home.ui, at_home.host.hardware, at_home.library)).wait(ms=80)
    )
    new = halves(at_home.wait(ms=140))
    assert midway == [new[0], old[1]]
    assert new == finished(at_home) and new[0] != old[0] and new[1] != old[1]


def test_keys_work_during_a_wipe(at_home):
    at_home.open(SettingsScene(at_home.ui, at_home.host.hardware, at_home.library)).press("down")
    assert at_home.scene.menu.index == 1
    assert halves(at_home.wait(ms=200)) == finished(at_home)


def test_the_first_screen_is_not_wiped_in(tv):
    assert halves(tv.open(HomeScene(tv.ui, tv.services))) == finished(tv)


def test_with_reduced_motion_screens_are_cut_to(at_home):
    at_home.ui.settings.change(reduced_motion=True)
    assert halves(
        at_home.open(SettingsScene(at_home.ui, at_home.host.hardware, at_home.library))
    ) == finished(at_home)


def test_what_was_under_a_dialog_is_back_at_once(at_home):
    old = halves(at_home)
    at_home.open(Dialog(at_home.ui, "Sure?")).wait(1)
    assert halves(at_home) != old
    assert halves(at_home.hold("escape")) == old

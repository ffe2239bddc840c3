"""Pads as SDL itself reports them, through its virtual joysticks."""

import ctypes
from pathlib import Path

import pygame
import pytest

from sockgame.tv.home import HomeScene


@pytest.fixture
def sdl(tv):
    if not (maps := Path("/proc/self/maps")).exists():
        pytest.skip("it finds pygame's SDL as Linux lists it")
    paths = (line.split()[-1] for line in maps.read_text().splitlines())
    pygame.joystick.init()
    yield ctypes.CDLL(next(path for path in paths if "/libSDL2-2" in path))
    pygame.joystick.quit()


def test_a_pad_works_while_another_window_has_the_keyboard(tv, sdl):
    tv.open(HomeScene(tv.ui, tv.services))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(0, 0, 4, 0)))
    pygame.display.set_mode((320, 180), pygame.HIDDEN)
    tv.wait(0.1)
    assert not pygame.key.get_focused()
    sdl.SDL_JoystickSetVirtualButton(pad, 1, 1)
    assert tv.wait(0.1).host.hardware.rig.holder(1) is tv.loop.gamepads


def test_two_joy_cons_stay_two_pads(sdl):
    assert not sdl.SDL_GetHintBoolean(b"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", 1)

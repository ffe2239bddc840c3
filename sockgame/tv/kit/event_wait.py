"""Sleeps until SDL has an event, so that a key is timed as it comes and nothing is spent polling.

`pygame.event.wait` wakes every millisecond, and takes the event. SDL's own wait blocks on the
window system. It polls by itself only where it must: on a console, or with a gamepad open.
"""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

import pygame


def wait_for_an_event(timeout_us: int) -> None:
    """It is left in the queue. The wait may be up to a millisecond longer than was asked."""
    if timeout_us > 0:
        _wait_ms()(None, -(-timeout_us // 1000))


@cache
def _wait_ms() -> Callable[[None, int], object]:
    # Elsewhere, a library also gives the functions of those that it is linked to.
    library = "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
    try:
        return ctypes.CDLL(library).SDL_WaitEventTimeout
    except (OSError, AttributeError):  # A pygame that was built in some other way.
        return lambda *_: pygame.time.wait(1)

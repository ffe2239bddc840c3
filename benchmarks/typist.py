"""Posts presses of an unused team's key into SDL's queue at random times, from a second thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

import pygame

from benchmarks.figure import percentile
from sockgame.table.clock import RealClock
from sockgame.table.devices import TeamEdge
from sockgame.table.rig import Rig

_CLOCK = RealClock()


@contextmanager
def typist(wanted: Callable[[], bool]) -> Iterator[list[int]]:
    """Yields the times at which edges were posted."""
    posted_us: list[int] = []
    done, random = threading.Event(), Random(1)

    def type_away() -> None:
        while not done.wait(random.uniform(0.02, 0.08)):
            if wanted():
                kind = (pygame.KEYDOWN, pygame.KEYUP)[len(posted_us) % 2]
                event = pygame.Event(kind, key=pygame.K_x, scancode=0, mod=0)
                posted_us.append(_CLOCK.now_us())
                pygame.event.post(event)

    thread = threading.Thread(target=type_away)
    thread.start()
    try:
        yield posted_us
    finally:
        done.set()
        thread.join()


def late_p99_ms(posted_us: list[int], stamped_us: list[int]) -> float:
    return percentile([(b - a) / 1000 for a, b in zip(posted_us, stamped_us, strict=False)], 99)


def keyboard_stamps_us(rig: Rig) -> list[int]:
    """A list that fills with the time that each of the keyboard's edges is given."""
    stamped_us: list[int] = []
    rig.listeners.append(
        lambda source, event: (
            stamped_us.append(event.t_us)
            if source.name == "keyboard" and isinstance(event, TeamEdge)
            else None
        )
    )
    return stamped_us

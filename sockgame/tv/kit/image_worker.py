"""A thread that draws pictures, so that no frame waits for one.

SDL lets go of the interpreter while it rasterises, so this work really runs on another core.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from enum import IntEnum
from itertools import count
from queue import PriorityQueue

import pygame

Draw = Callable[[], pygame.Surface]
_Job = tuple[int, int, Callable[[], object] | None]


class Need(IntEnum):
    """How soon a job is wanted. The lowest is done first."""

    NOW = 1
    SOON = 2
    SOME_DAY = 3


class ImageWorker:
    """Draws pictures on its own thread, once `start` is called. Only the frame loop calls it."""

    def __init__(self) -> None:
        self._jobs: PriorityQueue[_Job] = PriorityQueue()
        self._new_jobs: list[_Job] = []
        self._arrivals = count()
        self._orders: dict[Hashable, tuple[Need, Future[pygame.Surface]]] = {}
        self._thread = threading.Thread(target=self._work, name="images", daemon=True)
        self._thread.start()

    def order(self, key: Hashable, draw: Draw, need: Need) -> None:
        """Ordering a picture again does nothing, unless it is needed sooner than it was."""
        earlier_need, picture = self._orders.get(key) or (None, Future())
        if earlier_need is None or need < earlier_need:
            self._orders[key] = need, picture
            self.do(lambda: _draw_once(picture, draw), need)

    def do(self, job: Callable[[], object], need: Need) -> None:
        self._new_jobs.append((need, next(self._arrivals), job))

    def start(self) -> None:
        """Call it once a frame is out, so that the two do not contend for the interpreter."""
        for job in self._new_jobs:
            self._jobs.put(job)
        self._new_jobs.clear()

    def collect(self) -> Iterator[tuple[Hashable, pygame.Surface]]:
        """The finished pictures. An error in drawing one is raised here."""
        for key in [key for key, (_, picture) in self._orders.items() if picture.done()]:
            yield key, self._orders.pop(key)[1].result()

    def close(self) -> None:
        """Drop what is waiting. It must be closed before the display is."""
        self._jobs.put((0, next(self._arrivals), None))
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get()[2]:
            job()


def _draw_once(picture: Future[pygame.Surface], draw: Draw) -> None:
    if not picture.done():
        try:
            picture.set_result(draw())
        except Exception as error:
            picture.set_exception(error)

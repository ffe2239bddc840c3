"""Everything that was listed for one frame."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import NamedTuple

import pygame

from sockgame.tv.kit.compositor import Area, Mark
from sockgame.tv.kit.layout import Box


class Writing(NamedTuple):
    """A line of text and its place, kept so that tests can read the screen."""

    text: str
    box: Box


class Hotspot(NamedTuple):
    """An area that the mouse can click."""

    box: Box
    on_click: Callable[[], object]


class _Part(NamedTuple):
    arguments: object
    marks: list[Mark]
    writings: list[Writing]
    hotspots: list[Hotspot]


class Frame:
    """One frame's marks, text and hotspots, parts of which the next may copy."""

    def __init__(self, *, unseen: bool = False) -> None:
        self.unseen = unseen
        self.marks: list[Mark] = []
        self.writings: list[Writing] = []
        self.hotspots: list[Hotspot] = []
        self.pictures_awaited = 0
        self._parts: dict[Hashable, list[_Part]] = defaultdict(list)

    def copy_or_draw(
        self, last: Frame, name: Hashable, arguments: object, draw: Callable[[], None]
    ) -> None:
        for part in last._parts.get(name, ()):
            if part.arguments == arguments:
                self.marks += part.marks
                self.writings += part.writings
                self.hotspots += part.hotspots
                self._parts[name].append(part)
                return
        marks, writings, hotspots = len(self.marks), len(self.writings), len(self.hotspots)
        awaited = self.pictures_awaited
        draw()
        if self.pictures_awaited == awaited:
            drawn = self.marks[marks:], self.writings[writings:], self.hotspots[hotspots:]
            self._parts[name].append(_Part(arguments, *drawn))

    def image_filling(self, area: Area) -> list[Mark]:
        """The topmost, if this finished frame has one."""
        box = pygame.Rect(area)
        for index in pygame.Rect(box.center, (1, 1)).collidelistall(self._areas)[::-1]:
            place, what = self.marks[index]
            fills = place[2] >= box.width - 1 or place[3] >= box.height - 1
            if isinstance(what, pygame.Surface) and fills and box.inflate(2, 2).contains(place):
                return [(place, what)]
        return []

    @cached_property
    def _areas(self) -> list[Area]:
        return [area for area, _ in self.marks]

"""Repaints only what changed between one frame's list of marks and the next."""

from typing import NamedTuple

import pygame

from sockgame.tv.kit.typeface import Lettering, image_of

Area = tuple[int, int, int, int]


class Polygon(NamedTuple):
    colour: str
    points: tuple[tuple[float, float], ...]
    outline: str
    outline_px: int


class Veil(NamedTuple):
    """Darkens what is under it."""

    brightness: int


# A mark is an area of the window and what goes there. A string is a solid colour.
Paint = pygame.Surface | str | Lettering | Polygon | Veil
Mark = tuple[Area, Paint]

_MOST_AREAS = 96


class Compositor:
    def __init__(self, window: pygame.Surface, backdrop: pygame.Surface, cuff_px: int) -> None:
        self._window = window
        self._backdrop = backdrop
        self._cuff_px = cuff_px
        self._shown: list[Mark] = []
        self._rows = 0  # How many of the window's rows, from the top, show those marks.

    def invalidate(self) -> None:
        self._rows = 0

    def paint(self, marks: list[Mark], share: float = 1) -> list[pygame.Rect]:
        """Bring the window up to date, and return the areas that changed.

        Given a `share` of its height, the old picture is left below that, under a knitted cuff.
        """
        width, height = self._window.get_size()
        rows = max(self._rows, round(height * share))
        dirty = self._changes(marks, pygame.Rect(0, 0, width, self._rows))
        if rows > self._rows:
            dirty.append(pygame.Rect(0, self._rows, width, rows - self._rows))
        areas = [area for area, _ in marks] if dirty else []
        for rect in dirty:
            self._window.set_clip(rect)
            inside = [marks[index] for index in rect.collidelistall(areas)]
            for part in _not_covered(rect, inside):
                self._window.blit(self._backdrop, part, part)
            for area, what in inside:
                self._paint_mark(area, what, rect)
        self._window.set_clip(None)
        if self._rows < rows < height:
            dirty.append(self._window.blit(self._backdrop, (0, rows), (0, 0, width, self._cuff_px)))
        self._shown, self._rows = marks, rows
        return dirty

    def _changes(self, marks: list[Mark], bounds: pygame.Rect) -> list[pygame.Rect]:
        if not bounds or marks == self._shown:
            return []
        changed = set(marks).symmetric_difference(self._shown)
        # The same marks in another order may overlap anywhere.
        return _merged([pygame.Rect(area) for area, _ in changed] or [bounds], bounds)

    def _paint_mark(self, area: Area, what: Paint, clip: pygame.Rect) -> None:
        if isinstance(what, pygame.Surface):
            self._window.blit(what, area)
        elif isinstance(what, str):
            self._window.fill(what, clip.clip(area))
        elif isinstance(what, Lettering):
            self._window.blit(image_of(what), area, (0, 0, area[2], area[3]))
        elif isinstance(what, Veil):
            self._window.fill((what.brightness,) * 3, clip.clip(area), pygame.BLEND_RGB_MULT)
        else:
            self._paint_polygon(what)

    def _paint_polygon(self, polygon: Polygon) -> None:
        # pygame fills with jagged edges, which the smooth outline covers.
        window, (colour, points, outline, width_px) = self._window, polygon
        pygame.draw.polygon(window, colour, points)
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            pygame.draw.aaline(window, outline, start, end, width_px)
            if width_px > 3:
                pygame.draw.aacircle(window, outline, start, width_px // 2)


def _not_covered(rect: pygame.Rect, marks: list[Mark]) -> list[Area]:
    """The parts around the largest solid fill. Under a card, the backdrop is wasted work."""
    fills = (rect.clip(area) for area, what in marks if isinstance(what, str))
    cover = max(fills, key=lambda fill: fill.w * fill.h, default=pygame.Rect(rect.topleft, (0, 0)))
    parts = (
        (rect.x, rect.y, rect.w, cover.top - rect.top),
        (rect.x, cover.bottom, rect.w, rect.bottom - cover.bottom),
        (rect.x, cover.y, cover.left - rect.left, cover.h),
        (cover.right, cover.y, rect.right - cover.right, cover.h),
    )
    return [part for part in parts if part[2] and part[3]]


def _merged(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (touching := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(touching))
        merged.append(rect)
    if len(merged) > _MOST_AREAS:
        merged = [merged[0].unionall(merged[1:])]
    return [clipped for rect in merged if (clipped := rect.clip(bounds))]

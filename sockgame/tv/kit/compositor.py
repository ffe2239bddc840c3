"""Repaints only what changed between one frame's list of marks and the next."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from sockgame.tv.kit.typeface import Lettering, image_of

Area = tuple[int, int, int, int]


class Polygon(NamedTuple):
    """A filled shape, painted afresh and not cached, because it turns."""

    colour: str
    points: tuple[tuple[float, float], ...]
    outline: str
    outline_px: int


class Flat(NamedTuple):
    """An image that nothing shows through."""

    image: pygame.Surface


class Veil(NamedTuple):
    """Darkens what is under it."""

    brightness: int


# A mark is an area of the window and what goes there. A string is a solid colour.
Paint = pygame.Surface | Flat | str | Lettering | Polygon | Veil
Mark = tuple[Area, Paint]

_Cover = tuple[int, pygame.Rect]  # A mark's place in the list, and what it hides.

_MOST_AREAS = 96
_LEAST_COVER_PX = 60_000
_SPARE_PX = 20_000  # Painting this much for nothing costs about as much as one more area.


class Compositor:
    """Paints marks on the window, and remembers them to compare with the next frame's."""

    def __init__(self, window: pygame.Surface, backdrop: pygame.Surface, cuff_px: int) -> None:
        self._window = window
        self._backdrop = backdrop
        self._cuff_px = cuff_px
        self._shown: list[Mark] = []
        self._shown_set: set[Mark] = set()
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
        if not dirty and rows == self._rows:
            return []
        if rows > self._rows:
            dirty.append(pygame.Rect(0, self._rows, width, rows - self._rows))
        # pygame tests a Rect several times faster than a tuple, but it takes time to make.
        areas = [pygame.Rect(a) for a, _ in marks] if len(dirty) > 4 else [a for a, _ in marks]
        for rect in dirty:
            self._repaint(rect, [marks[index] for index in rect.collidelistall(areas)])
        self._window.set_clip(None)
        if self._rows < rows < height:
            dirty.append(self._window.blit(self._backdrop, (0, rows), (0, 0, width, self._cuff_px)))
        self._rows = rows
        return dirty

    def _changes(self, marks: list[Mark], bounds: pygame.Rect) -> list[pygame.Rect]:
        shown, self._shown = self._shown, marks
        if marks == shown:
            return []
        shown_set, self._shown_set = self._shown_set, set(marks)
        if not bounds:
            return []
        # The same marks in another order may overlap anywhere.
        changed = [pygame.Rect(area) for area, _ in shown_set ^ self._shown_set] or [bounds]
        return _merged(changed, bounds)

    def _repaint(self, rect: pygame.Rect, marks: list[Mark]) -> None:
        window = self._window
        window.set_clip(rect)
        covers = _covers(rect, marks)
        for part in _uncovered(rect, covers):
            window.blit(self._backdrop, part, part)
        first = covers[0][0] if covers and covers[0][1] == rect else 0
        for index, (area, what) in enumerate(marks[first:], start=first):
            if is_cover := bool(covers) and covers[0][0] == index:
                del covers[0]  # Those that remain lie above it.
            large = is_cover or type(what) is Veil
            for part in _uncovered(rect.clip(area), covers) if large else (rect,):
                self._paint_mark(area, what, part)

    def _paint_mark(self, area: Area, what: Paint, clip: pygame.Rect) -> None:
        if isinstance(what, pygame.Surface):
            self._window.blit(what, area)
        elif isinstance(what, Flat):
            self._window.blit(what.image, clip, clip.move(-area[0], -area[1]))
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


def flattened(backdrop: pygame.Surface, area: Area, images: Iterable[Mark]) -> pygame.Surface:
    flat = backdrop.subsurface(area).copy()
    for (x, y, _, _), image in images:
        assert isinstance(image, pygame.Surface)
        flat.blit(image, (x - area[0], y - area[1]))
    return flat


def _covers(rect: pygame.Rect, marks: list[Mark]) -> list[_Cover]:
    """The solid marks that hide much of it. Painting what lies under one is wasted work."""
    covers: list[_Cover] = []
    for index in range(len(marks) - 1, -1, -1):
        area, what = marks[index]
        if type(what) in (str, Flat):
            hidden = rect.clip(area)
            if hidden == rect:
                return [(index, hidden), *covers[::-1]]
            if hidden.w * hidden.h >= _LEAST_COVER_PX:
                covers.append((index, hidden))
    return covers[::-1]


def _uncovered(rect: pygame.Rect, covers: list[_Cover]) -> list[pygame.Rect]:
    parts = [rect]
    for _, cover in covers:
        for index in cover.collidelistall(parts)[::-1]:
            part = parts.pop(index)
            hole = part.clip(cover)
            around = (
                (part.x, part.y, part.w, hole.top - part.top),
                (part.x, hole.bottom, part.w, part.bottom - hole.bottom),
                (part.x, hole.y, hole.left - part.left, hole.h),
                (hole.right, hole.y, part.right - hole.right, hole.h),
            )
            parts += [pygame.Rect(piece) for piece in around if piece[2] and piece[3]]
    return parts


def _merged(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """Fewer areas, where joining two adds little that has not changed. They may still overlap."""
    merged: list[pygame.Rect] = []
    for rect in sorted(rects, key=lambda rect: -rect.w * rect.h):
        for index in rect.inflate(2, 2).collidelistall(merged)[::-1]:
            other = merged[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h + _SPARE_PX:
                rect = both
                del merged[index]
        merged.append(rect)
    whole = merged[0].unionall(merged[1:])
    if len(merged) > _MOST_AREAS or sum(rect.w * rect.h for rect in merged) > whole.w * whole.h:
        merged = [whole]
    return [clipped for rect in merged if (clipped := rect.clip(bounds))]

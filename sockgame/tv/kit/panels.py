"""Rounded, stitched boxes as marks. Solid fills and small corners cost far less than one image."""

from functools import lru_cache

import pygame

from sockgame.tv.kit.compositor import Area, Mark
from sockgame.tv.kit.sprites import circle


def panel_marks(area: Area, colour: str, radius_px: int) -> list[Mark]:
    x, y, width, height = area
    r = min(radius_px, width // 2, height // 2)
    if not r:
        return [(area, colour)]
    right, low = x + width - r, y + height - r
    top_left, top_right, low_left, low_right = _corners(r, colour)
    marks: list[Mark] = [
        ((x, y, r, r), top_left),
        ((right, y, r, r), top_right),
        ((x, low, r, r), low_left),
        ((right, low, r, r), low_right),
    ]
    if height > 2 * r:
        marks.append(((x, y + r, width, height - 2 * r), colour))
    if width > 2 * r:
        marks += ((x + r, y, width - 2 * r, r), colour), ((x + r, low, width - 2 * r, r), colour)
    return marks


def stitch_marks(
    area: Area, colour: str, radius_px: int, inset_px: int, thick_px: int
) -> list[Mark]:
    """A line of running stitch just inside each edge."""
    x, y, width, height = area
    margin = max(min(radius_px, width // 2, height // 2) * 3 // 4, inset_px + thick_px * 2)
    across, down = width - 2 * margin, height - 2 * margin
    if min(across, down) <= 0:
        return []
    row, column = _seam(across, thick_px, colour, 0), _seam(down, thick_px, colour, 90)
    return [
        ((x + margin, y + inset_px, across, thick_px), row),
        ((x + margin, y + height - inset_px - thick_px, across, thick_px), row),
        ((x + inset_px, y + margin, thick_px, down), column),
        ((x + width - inset_px - thick_px, y + margin, thick_px, down), column),
    ]


@lru_cache(maxsize=256)
def _corners(r: int, colour: str) -> tuple[pygame.Surface, ...]:
    whole = circle(r, colour)
    return tuple(whole.subsurface(x, y, r, r) for y in (0, r) for x in (0, r))


@lru_cache(maxsize=128)
def _seam(length_px: int, thick_px: int, colour: str, degrees: int) -> pygame.Surface:
    count = max(1, round(length_px / (thick_px * 7)))
    step = length_px / count
    stitch = pygame.Surface((round(step * 0.6), thick_px), pygame.SRCALPHA)
    pygame.draw.rect(stitch, colour, stitch.get_rect(), border_radius=thick_px // 2)
    seam = pygame.Surface((length_px, thick_px), pygame.SRCALPHA)
    seam.fblits([(stitch, ((place + 0.2) * step, 0)) for place in range(count)])
    return pygame.transform.rotate(seam, degrees) if degrees else seam

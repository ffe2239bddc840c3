"""Rounded, stitched boxes as marks. Solid fills and small corners cost far less than one image."""

import pygame

from sockgame.tv.kit.compositor import Area, Mark
from sockgame.tv.kit.sprites import Sprites, circle


def panel_marks(sprites: Sprites, area: Area, colour: str, radius_px: int) -> list[Mark]:
    x, y, width, height = area
    r = min(radius_px, width // 2, height // 2)
    fills = (
        (x, y + r, width, height - 2 * r),
        (x + r, y, width - 2 * r, r),
        (x + r, y + height - r, width - 2 * r, r),
    )
    marks: list[Mark] = [(fill, colour) for fill in fills if fill[2] > 0 and fill[3] > 0]
    for right, low in ((0, 0), (0, 1), (1, 0), (1, 1)) if r else ():
        corner = _corner(sprites, r, colour, right, low)
        marks.append(((x + right * (width - r), y + low * (height - r), r, r), corner))
    return marks


def stitch_marks(
    sprites: Sprites, area: Area, colour: str, radius_px: int, inset_px: int, thick_px: int
) -> list[Mark]:
    """A line of running stitch just inside each edge."""
    x, y, width, height = area
    margin = max(min(radius_px, width // 2, height // 2) * 3 // 4, inset_px + thick_px * 2)
    across, down = width - 2 * margin, height - 2 * margin
    if min(across, down) <= 0:
        return []
    row = sprites.get(("row", across, colour), lambda: _seam(across, thick_px, colour))
    column = sprites.get(
        ("column", down, colour), lambda: pygame.transform.rotate(_seam(down, thick_px, colour), 90)
    )
    return [
        ((x + margin, y + inset_px, across, thick_px), row),
        ((x + margin, y + height - inset_px - thick_px, across, thick_px), row),
        ((x + inset_px, y + margin, thick_px, down), column),
        ((x + width - inset_px - thick_px, y + margin, thick_px, down), column),
    ]


def _corner(sprites: Sprites, r: int, colour: str, right: int, low: int) -> pygame.Surface:
    def draw() -> pygame.Surface:
        whole = sprites.get(("circle", r, colour), lambda: circle(r, colour))
        return whole.subsurface(right * r, low * r, r, r)

    return sprites.get(("corner", r, colour, right, low), draw)


def _seam(length_px: int, thick_px: int, colour: str) -> pygame.Surface:
    count = max(1, round(length_px / (thick_px * 7)))
    step = length_px / count
    stitch = pygame.Surface((round(step * 0.6), thick_px), pygame.SRCALPHA)
    pygame.draw.rect(stitch, colour, stitch.get_rect(), border_radius=thick_px // 2)
    seam = pygame.Surface((length_px, thick_px), pygame.SRCALPHA)
    seam.fblits([(stitch, ((place + 0.2) * step, 0)) for place in range(count)])
    return seam

"""The knitted backdrop, with a patterned cuff at the top and bottom of any shape of screen."""

import pygame

from sockgame.art import palette
from sockgame.tv.kit.sprites import rasterise, svg_of

_STITCH_WIDTH = 24
_STITCH_HEIGHT = 18
_YARNS = {
    ".": palette.PLUM,
    "h": palette.HEATHER,
    "m": palette.MUSTARD,
    "r": palette.ROSE,
    "t": palette.TEAL,
}
_CUFF = ("tttttttttttt", "mhrhmhrhmhrh")
_GAP = "#381D40"


def cuff_px(scale: float) -> int:
    return _stitch_px(scale)[1] * len(_CUFF)


def knit_backdrop(size_px: tuple[int, int], scale: float) -> pygame.Surface:
    backdrop = pygame.Surface(size_px).convert()
    stitch_px = _stitch_px(scale)
    plain = _tile(("." * 12,) * 4, stitch_px)
    for y in range(0, size_px[1], plain.get_height()):
        backdrop.fblits([(plain, (x, y)) for x in range(0, size_px[0], plain.get_width())])
    cuff = _tile(_CUFF, stitch_px)
    hem = pygame.transform.flip(cuff, False, True)
    for x in range(0, size_px[0], cuff.get_width()):
        backdrop.fblits([(cuff, (x, 0)), (hem, (x, size_px[1] - hem.get_height()))])
    return backdrop


def _stitch_px(scale: float) -> tuple[int, int]:
    return max(4, round(_STITCH_WIDTH * scale)), max(3, round(_STITCH_HEIGHT * scale))


def _tile(chart: tuple[str, ...], stitch_px: tuple[int, int]) -> pygame.Surface:
    width, height = stitch_px
    tile = pygame.Surface((width * len(chart[0]), height * len(chart))).convert()
    tile.fill(_GAP)
    stitches = {
        yarn: rasterise(_stitch(_YARNS[yarn], width, height), width, 2 * height)
        for yarn in set("".join(chart) + ".")
    }
    # Each stitch tucks into the row below, so a plain row above the tile reaches into it.
    for row, yarns in enumerate(("." * len(chart[0]), *chart), start=-1):
        tile.fblits([(stitches[yarn], (i * width, row * height)) for i, yarn in enumerate(yarns)])
    return tile


def _stitch(colour: str, width: int, height: int) -> str:
    leg = "M1 0C7 1 11.4 9 11.4 24C4 21 0 12 1 0Z"
    scale = f"scale({width / _STITCH_WIDTH} {height / _STITCH_HEIGHT})"
    legs = f'<path d="{leg}"/><path d="{leg}" transform="translate(24 0) scale(-1 1)"/>'
    return svg_of(width, 2 * height, f'<g fill="{colour}" transform="{scale}">{legs}</g>')

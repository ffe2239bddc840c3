"""Falling wool, for a winner."""

import math
from random import Random

from sockgame.art import palette
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import STAGE

CONFETTI_US = 5_000_000
_COLOURS = (palette.MUSTARD, palette.ROSE, palette.TEAL, palette.CREAM, palette.AMBER)
_scatter = Random(0)
_PIECES = [(_scatter.random(), _scatter.random(), _scatter.random()) for _ in range(44)]


def draw_confetti(canvas: Canvas, progress: float) -> None:
    """`progress` is from `Ui.progress` over CONFETTI_US."""
    for index, (across, delay, sway) in enumerate(_PIECES):
        fallen = (progress - 0.55 * delay) / 0.45
        if 0 < fallen < 1:
            x = across * STAGE.width + 40 * math.sin(fallen * 9 + sway * math.tau)
            canvas.disc(x, fallen * STAGE.height, 9 + index % 3 * 3, _COLOURS[index % 5])

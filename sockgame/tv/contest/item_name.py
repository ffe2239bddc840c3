"""An item's name, with the room's second language under it."""

from sockgame.tv.kit.canvas import Align, Canvas
from sockgame.tv.kit.widgets import size_to_fit
from sockgame.words.item_names import second_name


def draw_item_name(
    canvas: Canvas,
    name: str,
    x: float,
    y: float,
    size: int,
    ink: str,
    *,
    paired: tuple[int, int],
    width: float,
    align: Align = "centre",
) -> None:
    """Centred on `y`. `paired` are the two lines' sizes, if there are two."""
    if also := second_name(name):
        first, second = paired
        canvas.text(name, x, y - second * 0.54, first, ink, align=align, width=width)
        size = min(second, size_to_fit(canvas, [name], first, width))  # Never the larger.
        canvas.text(also, x, y + first * 0.54, size, ink, align=align, width=width)
    else:
        canvas.text(name, x, y, size, ink, align=align, width=width)

"""The teams that the referee is still waiting for."""

from collections.abc import Sequence

from sockgame.art import palette
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.widgets import draw_card

MOST_NAMES = 24
_IN_A_COLUMN = 6


@cached_drawing
def draw_awaited(canvas: Canvas, box: Box, names: Sequence[str]) -> None:
    card = box._replace(height=box.height - 10)
    draw_card(canvas, card)
    x, room = card.centre_x, card.width - 120
    canvas.text(tr("Still to check in"), x, card.y + 76, Size.TITLE, palette.BERRY)
    canvas.text(tr("Is this you? Tell the referee"), x, card.y + 140, Size.BODY, palette.TAUPE)
    across = -(-len(names) // _IN_A_COLUMN)
    down = -(-len(names) // across)
    area = Box(x - room / 2, card.y + 180, room, card.height - 216)
    step = min(110, area.height / down)
    columns = Box.around(x, area.centre_y, room, step * down).columns(across)
    size = Size.TITLE if step > 100 and across == 1 else Size.LABEL
    for index, name in enumerate(names):
        column = columns[index // down]
        y = column.y + (index % down + 0.5) * step
        canvas.text(name, column.centre_x, y, size, palette.INK, width=column.width)

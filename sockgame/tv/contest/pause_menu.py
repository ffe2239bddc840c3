"""The pause menu of a match or a race. Each row keeps its place, so that a hand can learn it."""

from collections.abc import Sequence
from dataclasses import replace

from sockgame.table.phone_bridge import PhoneBridge
from sockgame.text import tr
from sockgame.tv.contest.rulings import phones_row
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui


class PauseMenu(Dialog):
    """Three rows to a line, under the chosen one's note or else `standing`."""

    grid_width = int(BOARD.width)

    def __init__(self, ui: Ui, standing: str, rows: Sequence[Row]) -> None:
        super().__init__(ui, tr("Paused"), standing, rows, columns=3)
        self._standing = standing

    def draw(self, canvas: Canvas) -> None:
        self.text = self.menu.chosen.note or self._standing
        super().draw(canvas)


def dimmed_unless(applies: object, row: Row, why_not: str) -> Row:
    return row if applies else replace(row, dimmed=True, note=why_not)


def fixed_phones_row(ui: Ui, bridge: PhoneBridge) -> Row:
    missing = Row(tr("Phones"), dimmed=True, note=tr("This station was started without phones"))
    return next(iter(phones_row(ui, bridge)), missing)

"""Picks a drawing for an item."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.art.item_gallery import Drawing, find_drawings, shelves
from sockgame.rules.names import quoted
from sockgame.rules.wheel import Item
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import SceneWithMenu
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_title
from sockgame.words.languages import room, said

_COLUMNS = 6


class DrawingPicker(SceneWithMenu):
    """Suggestions from the item's name, a search, and shelves. It closes before `on_pick`."""

    def __init__(self, ui: Ui, item_name: str, on_pick: Callable[[str], object]) -> None:
        super().__init__(ui)
        self.title = tr("A drawing for “{name}”", name=item_name)
        self._on_pick = on_pick
        self._front = [
            *map(self._row, find_drawings(said(item_name), room.language)[:_COLUMNS]),
            Row(tr("Search"), self._ask_what, icon="peeking"),
            *(
                Row(heading, partial(self._show, heading, each), picture=partial(_draw_shelf, each))
                for heading, each in shelves().items()
            ),
        ]
        self._rows, self._heading, self._front_index = self._front, "", 0
        self.menu = Menu(
            ui, lambda: self._rows, columns=_COLUMNS, row_height=170, tiles=True, by_lines=True,
            size=Size.SMALL,
        )  # fmt: skip

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, self._heading)
        self.menu.draw(canvas, CONTENT._replace(height=720))
        credit = tr("Emoji drawings by OpenMoji (openmoji.org), CC BY-SA 4.0")
        y = CONTENT.bottom - 24
        canvas.text(credit, CONTENT.right, y, Size.SMALL, palette.LILAC, align="right")
        # A tile may cut its name short.
        name = self.menu.chosen.label
        canvas.text(name, CONTENT.x, y, Size.SMALL, palette.MUSTARD, align="left", width=760)

    def on_back(self) -> None:
        if self._rows is self._front:
            self.close()
        else:
            self._rows, self._heading, self.menu.index = self._front, "", self._front_index

    def _row(self, drawing: Drawing) -> Row:
        def pick() -> None:
            self.close()
            self._on_pick(drawing.picture)

        return Row(drawing.name, pick, picture=partial(_draw, drawing))

    def _show(self, heading: str, drawings: Sequence[Drawing]) -> None:
        self._rows, self._heading = list(map(self._row, drawings)), heading
        self._front_index, self.menu.index = self.menu.index, 0

    def _ask_what(self) -> None:
        def check(text: str) -> str | None:
            return (
                None
                if find_drawings(text, room.language)
                else tr("No drawing is called that. Try another word")
            )

        def show(text: str) -> None:
            self._show(quoted(text), find_drawings(text, room.language))

        self.open(TextEntry(self.ui, tr("Search the drawings"), show, check=check))


def _draw(drawing: Drawing, canvas: Canvas, box: Box) -> None:
    draw_item(canvas, Item(drawing.name, picture=drawing.picture), box)


def _draw_shelf(drawings: Sequence[Drawing], canvas: Canvas, box: Box) -> None:
    """Three in a row, so that it is not taken for one drawing."""
    side = box.width * 0.66
    for place in (-1, 0, 1):
        sample = drawings[len(drawings) * (place + 2) // 4]
        _draw(sample, canvas, Box.around(box.centre_x + place * (side + 2), box.centre_y, side))

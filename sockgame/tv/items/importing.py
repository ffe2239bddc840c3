"""A list from a file or the clipboard, shown as it was read before anything is saved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sockgame.art import palette
from sockgame.errors import SockGameError
from sockgame.rules.wheel import Item
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import DEFAULT_SET, MIN_ITEMS, ItemSet, with_pictures_of
from sockgame.tv.items.common import ask_set_name, free_name, use_set
from sockgame.tv.items.file_picker import PICTURES
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, SceneWithMenu, dialog_if_refused
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_title

if TYPE_CHECKING:
    from sockgame.sheets.lists.reader import ListFile

_MENU = Box(CONTENT.x, CONTENT.y, 640, CONTENT.height)
_CARD = Box(776, CONTENT.y, CONTENT.right - 776, CONTENT.height - 10)
_COLUMNS, _LINES = 2, 10
_PAGE = _COLUMNS * _LINES
_NOTICES_A_CARD = 3

OnSaved = Callable[[], object]


def open_dropped(
    ui: Ui, library: ItemLibrary, path: Path, on_saved: OnSaved = lambda: None
) -> bool:
    """For a scene's `on_file`."""
    if path.suffix.lower() in PICTURES.suffixes:
        advice = "To give an item this picture, open its set under Items and drop it there."
        ui.scenes.open(Dialog(ui, "That is a picture", advice))
        return True

    def read() -> ListFile:
        from sockgame.sheets.lists.reader import ITEMS, open_list

        return open_list(path, ITEMS, source=path.name)

    _open(ui, library, read, on_saved)
    return True


def open_pasted(ui: Ui, library: ItemLibrary, text: str, on_saved: OnSaved = lambda: None) -> None:
    def read() -> ListFile:
        from sockgame.sheets.lists.reader import ITEMS, pasted_list

        return pasted_list(text, ITEMS, "Pasted list")

    if text.strip():
        _open(ui, library, read, on_saved)
    else:
        advice = "Copy a list from a document or a spreadsheet first, and then paste it here."
        ui.scenes.open(Dialog(ui, "Nothing to paste", advice))


def _open(ui: Ui, library: ItemLibrary, read: Callable[[], ListFile], on_saved: OnSaved) -> None:
    def preview(file: ListFile) -> None:
        if old := next((s for s in ui.scenes if isinstance(s, ImportScene)), None):
            old.close()  # A corrected file, dropped on the preview of the old one.
        scene = ImportScene(ui, library, file, on_saved)
        ui.scenes.open(scene)
        scene.read(None)

    ui.scenes.open(BusyScene(ui, "Reading the list", read, preview, failure="It cannot be read"))


class ImportScene(SceneWithMenu):
    """Previews a list, lets its column and name be changed, and saves it as a set."""

    title = "Check the list"
    back_label = "Cancel"

    def __init__(self, ui: Ui, library: ItemLibrary, file: ListFile, on_saved: OnSaved) -> None:
        self._library = library
        super().__init__(ui)
        self._file = file
        self._choices = file.choices
        self._on_saved = on_saved
        self._name = ""
        self._column: str | None = None
        self._items: tuple[Item, ...] = ()
        self._notices: tuple[str, ...] = ()
        self._problem = ""
        self._page = 0
        self._first: Item | None = None  # Perhaps a heading, in words that the reader lacks.
        self.menu = Menu(ui, self._rows)

    def read(self, column: str | None) -> None:
        from sockgame.sheets.item_lists import read_set
        from sockgame.sheets.lists.reader import UnclearListError

        self._column, self._items, self._notices, self._page = column, (), (), 0
        self.menu.index = 0
        try:
            found, self._notices, self._column, has_header = read_set(self._file, column)
        except UnclearListError as error:
            self._problem = f"{error.problem}."
            self._ask_column(self._problem)
        except SockGameError as error:
            self._problem = f"{error}."
        else:
            self._items, self._name, self._problem = found.items, self._name or found.name, ""
            self._first = None if has_header or len(found.items) <= MIN_ITEMS else found.items[0]

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, self._file.source)
        self.menu.draw(canvas, _MENU)
        self._draw_notices(canvas, _MENU.y + self.menu.height() + 24)
        draw_card(canvas, _CARD)
        inner = _CARD.inset(48, 40)
        if self._problem:
            canvas.paragraph(
                self._problem, inner, Size.LABEL, palette.INK, align="centre", middle=True
            )
            return
        first = self._page * _PAGE
        cells = [cell for column in inner.columns(_COLUMNS) for cell in column.rows(_LINES, 4)]
        for item, cell in zip(self._items[first:], cells, strict=False):
            self._draw_item(canvas, item, cell)

    def on_file(self, path: Path) -> bool:
        return open_dropped(self.ui, self._library, path, self._on_saved)

    def _draw_notices(self, canvas: Canvas, top: float) -> None:
        """As many as fit. The menu has a row for the rest."""
        for notice in self._notices:
            room = Box(_MENU.x + 8, top, _MENU.width - 16, _MENU.bottom - top)
            if room.height < 2 * Size.SMALL:
                break
            top = canvas.paragraph(f"{notice}.", room, Size.SMALL, palette.MUSTARD).bottom + 16

    def _draw_item(self, canvas: Canvas, item: Item, cell: Box) -> None:
        y, left, right = cell.centre_y, cell.x + cell.height + 10, cell.right
        draw_item(canvas, item, Box(cell.x, cell.y, cell.height, cell.height))
        if item.points > 1:
            points = f"{item.points} pts"
            right = canvas.text(points, right, y, Size.SMALL, palette.BERRY, align="right").x - 12
        canvas.text(item.name, left, y, Size.BODY, palette.INK, align="left", width=right - left)

    def _rows(self) -> Sequence[Row]:
        rows = []
        if self._items:
            rows.append(Row(f"Save these {len(self._items)} items", self._save, icon="tick"))
            rows.append(Row("Name", self._ask_name, self._name, icon="book"))
        if len(self._choices) > 1:
            label = next((c.label for c in self._choices if c.key == self._column), "Choose")
            rows.append(Row("Read", self._ask_column, label, icon="checklist"))
        if self._items and self._first:
            left_out = self._items[0] != self._first
            rows.append(
                Row("The first is a heading", self._switch_first, ticked=left_out, icon="settings")
            )
        if len(self._items) > _PAGE:
            first = self._page * _PAGE
            shown = f"{first + 1} to {min(first + _PAGE, len(self._items))}"
            rows.append(Row("Showing", value=shown, on_adjust=self._turn_page, icon="screen"))
        if len(self._notices) > 1:
            rows.append(Row("Notes", self._show_notices, str(len(self._notices)), icon="warning"))
        return rows if self._items else [*rows, Row("Back", self.close, icon="undo")]

    def _switch_first(self) -> None:
        if self._first:
            kept = self._items[0] == self._first
            self._items = self._items[1:] if kept else (self._first, *self._items)
            self._page = 0

    def _turn_page(self, step: int) -> None:
        self._page = (self._page + step) % -(-len(self._items) // _PAGE)

    def _show_notices(self, first: int = 0) -> None:
        last = first + _NOTICES_A_CARD
        more = [Row("More", partial(self._show_notices, last))] if self._notices[last:] else []
        text = " ".join(f"{notice}." for notice in self._notices[first:last])
        self.open(Dialog(self.ui, "How it was read", text, [*more, Row("OK")]))

    def _ask_column(self, why: str = "") -> None:
        rows = [Row(c.label, partial(self.read, c.key), c.sample) for c in self._choices]
        self.open(Dialog(self.ui, "Which are the items?", why, rows))

    def _ask_name(self) -> None:
        def take(name: str) -> None:
            self._name, self.menu.index = name, 0

        ask_set_name(self.ui, self._library, self._name, take, keeping=self._name)

    def _save(self) -> None:
        old = self._library.sets.find(self._name)
        other_name = free_name(self._library, self._name)
        if old is None or old is DEFAULT_SET:
            self._save_as(other_name)
            return
        rows = [
            Row(f"Keep both, and call this “{other_name}”", partial(self._save_as, other_name)),
            Row("Replace it, keeping its pictures", partial(self._save_as, old.name, old)),
        ]
        text = f"There is already a set called “{old.name}”."
        self.open(Dialog(self.ui, "That name is taken", text, rows))

    def _save_as(self, name: str, old: ItemSet | None = None) -> None:
        items = with_pictures_of(old, self._items)
        with dialog_if_refused(self.ui, "It was not saved"):
            saved = self._library.sets.save(name, items, replacing=old.name if old else None)
            use_set(self.ui, self._library, saved)
            self.close()
            self._on_saved()

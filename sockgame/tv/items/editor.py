"""One set's items: their names, points, pictures and order."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.rules.names import MAX_TYPED_NAME, name_key, tidy_name
from sockgame.rules.wheel import Item
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import MAX_ITEM_POINTS, MAX_ITEMS, MIN_ITEMS, usual_points
from sockgame.tv.items.common import use_set
from sockgame.tv.items.importing import pasted_items
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, SceneWithMenu, dialog_if_refused
from sockgame.tv.kit.number_entry import number_entry
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_badge, draw_title
from sockgame.tv.lists.file_picker import PICTURES, FilePicker
from sockgame.tv.lists.preview import take_typed
from sockgame.words.numbers import counted

if TYPE_CHECKING:
    from sockgame.sheets.lists.entries import ReadList

# Photos that cannot be read still deserve a picture's advice, not a list's.
_PHOTO_SUFFIXES = (*PICTURES.suffixes, ".heic", ".heif", ".avif", ".svg")


class SetEditor(SceneWithMenu):
    """Edits one set. Every change is saved at once, as soon as there are enough items."""

    def __init__(
        self,
        ui: Ui,
        library: ItemLibrary,
        name: str,
        items: Sequence[Item] = (),
        *,
        saved: bool = False,
    ) -> None:
        self._library = library
        super().__init__(ui)
        self.title = name
        self.items: tuple[Item, ...] = ()
        self._is_saved = saved
        self._first_items = tuple(items)
        self._rows: list[Row] = []
        self.menu = Menu(
            ui, lambda: self._rows, columns=6, row_height=170, tiles=True, size=Size.SMALL
        )
        self._show(items)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, counted(len(self.items), "item"))
        self.menu.draw(canvas, CONTENT._replace(height=720))
        advice = "Drop a photo on this window to give it to the chosen item."
        if self._chosen is None:
            advice = "Drop photos on this window to add an item for each, named after its file."
        canvas.text(advice, CONTENT.centre_x, CONTENT.bottom - 24, Size.SMALL, palette.LILAC)

    def hints(self) -> Sequence[Hint]:
        select = "Add" if self._chosen is None else "Edit"
        return [*self.menu.hints(select), Hint(Action.BACK, "Done")]

    def on_back(self) -> None:
        if self._is_saved or not self.items:
            self.close()
            return
        text = f"A set needs at least {MIN_ITEMS} items, so this one has not been saved."
        rows = [Row("Add another item", self.ask_new_item), Row("Leave without it", self.close)]
        self.open(Dialog(self.ui, "One more to go", text, rows))

    def on_close(self) -> None:
        current = self._library.sets.current(self.ui.settings.value)
        if current.name == self.title and self.items != self._first_items:
            self.ui.banner.notify(self._library.sets.face_warning(current))

    def on_file(self, path: Path) -> bool:
        """A photo named after an item goes to that item, so that many can be dropped at once."""
        if self.ui.scenes[-1] is not self:
            self.ui.scenes.close(self.ui.scenes[self.ui.scenes.index(self) + 1])
        if path.suffix.lower() not in _PHOTO_SUFFIXES:
            self.ui.banner.notify("Only pictures go here. To import a list, go back to Items")
            return True
        name = tidy_name(path.stem.replace("_", " "))[:MAX_TYPED_NAME].strip() or "Picture"
        index = self._index_of(name)
        index = self._chosen if index is None else index
        if picture := self._keep_picture(path):
            if index is None:
                self._save([*self.items, Item(name, usual_points(name), picture)])
            else:
                self._change(index, picture=picture)
                self.ui.banner.notify(f"“{self.items[index].name}” has its picture")
        return True

    def ask_new_item(self) -> None:
        """Again after each one, so that a whole set can be typed without leaving the keys."""
        if len(self.items) >= MAX_ITEMS:
            self.ui.banner.notify(f"A set holds up to {MAX_ITEMS} items")
            return

        def add(read: "ReadList") -> None:
            from sockgame.sheets.item_lists import items_of

            new = [item for item in items_of(read) if self._index_of(item.name) is None]
            if len(new) < len(read.entries):
                self.ui.banner.notify(
                    f"Already in this set: {counted(len(read.entries) - len(new), 'item')}"
                )
            if self._save([*self.items, *new]):
                self.ask_new_item()

        def take(text: str) -> None:
            if text:
                take_typed(self.ui, partial(pasted_items, text), add)

        last = f"The last was “{self.items[-1].name}”. " if self.items else ""
        note, title = (
            f"{last}Commas part several. Leave it empty to finish.",
            f"Item {len(self.items) + 1}",
        )
        self.open(
            TextEntry(self.ui, title, take, note=note, check=self._why_not, takes_a_list=True)
        )

    @property
    def _chosen(self) -> int | None:
        return self.menu.index - 1 if 0 < self.menu.index <= len(self.items) else None

    def _show(self, items: Sequence[Item]) -> None:
        self.items = tuple(items)
        self._rows = [Row("Add items", self.ask_new_item, picture=_draw_plus)] + [
            Row(item.name, partial(self._edit, index), picture=partial(_draw_with_points, item))
            for index, item in enumerate(items)
        ]

    def _edit(self, index: int) -> None:
        item = self.items[index]
        rows = [
            Row("Rename", partial(self._ask_name, index)),
            Row("Points", partial(self._ask_points, index), str(item.points)),
            Row("Choose a picture", partial(self._ask_picture, index)),
        ]
        if item.picture:
            rows.append(Row("Take the picture off", partial(self._change, index, picture=None)))
        rows.append(
            Row("Move", partial(self._ask_place, index), f"{index + 1} of {len(self.items)}")
        )
        rows.append(Row("Remove", partial(self._remove, index)))
        self.open(Dialog(self.ui, item.name, choices=rows))

    def _ask_picture(self, index: int) -> None:
        def give(path: Path) -> None:
            if picture := self._keep_picture(path):
                self._change(index, picture=picture)

        self.open(FilePicker(self.ui, "Choose a picture", PICTURES, give))

    def _ask_name(self, index: int) -> None:
        old = self.items[index].name

        def check(name: str) -> str | None:
            return self._why_not(name, index) if name else "Give the item a name"

        def rename(name: str) -> None:
            self._change(index, name=name)
            settings = self.ui.settings
            if old in settings.value.items_off and settings.value.item_set == self.title:
                settings.change(items_off=settings.value.items_off - {old} | {name})

        longest = max(MAX_TYPED_NAME, len(old))
        self.open(TextEntry(self.ui, "Rename", rename, old, max_length=longest, check=check))

    def _ask_points(self, index: int) -> None:
        now = self.items[index].points
        number_entry(
            self.ui, "Points", now, 1, MAX_ITEM_POINTS, lambda n: self._change(index, points=n)
        )

    def _ask_place(self, index: int) -> None:
        def move(place: int) -> None:
            items = list(self.items)
            items.insert(place - 1, items.pop(index))
            if self._save(items):
                self.menu.index = place

        number_entry(self.ui, "Move to which place?", index + 1, 1, len(self.items), move)

    def _remove(self, index: int) -> None:
        name = self.items[index].name
        if self._save([item for at, item in enumerate(self.items) if at != index]):
            self.ui.banner.notify(f"“{name}” was removed")

    def _change(self, index: int, **fields: object) -> None:
        items = list(self.items)
        items[index] = replace(items[index], **fields)
        self._save(items)

    def _keep_picture(self, path: Path) -> str | None:
        from sockgame.sheets.pictures import picture_png

        with dialog_if_refused(self.ui, "That picture will not do"):
            return self._library.sets.keep_picture(picture_png(path))
        return None

    def _save(self, items: Sequence[Item]) -> bool:
        with dialog_if_refused(self.ui, "That was not changed"):
            if self._is_saved or len(items) >= MIN_ITEMS:
                replacing = self.title if self._is_saved else None
                saved = self._library.sets.save(self.title, items, replacing=replacing)
                if not self._is_saved:
                    use_set(self.ui, self._library, saved)
                self._is_saved = True
            self._show(items)
            return True
        return False

    def _index_of(self, name: str) -> int | None:
        keys = [name_key(item.name) for item in self.items]
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def _why_not(self, name: str, own_index: int | None = None) -> str | None:
        taken = self._index_of(name) not in (None, own_index)
        return f"“{name}” is already in this set" if taken else None


def _draw_with_points(item: Item, canvas: Canvas, box: Box) -> None:
    draw_item(canvas, item, box)
    if item.points > 1:
        text, x, y = f"{item.points} pts", box.x + 30, box.y + 24
        draw_badge(canvas, text, x, y, palette.BERRY, palette.CREAM, size=Size.SMALL, align="right")


def _draw_plus(canvas: Canvas, box: Box) -> None:
    x, y, size = box.centre_x, box.centre_y, box.width
    canvas.disc(x, y, size * 0.42, palette.LEAF)
    for width, height in ((0.48, 0.12), (0.12, 0.48)):
        canvas.panel(Box.around(x, y, size * width, size * height), palette.CREAM, size * 0.06)

"""One set's items: their names, points, pictures and order."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.rules.default_names import default_item_names
from sockgame.rules.names import MAX_TYPED_NAME, tidy_name
from sockgame.rules.wheel import Item
from sockgame.store.item_edits import SetEdits, place_of
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import MAX_ITEM_POINTS, MAX_ITEMS, MIN_ITEMS
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.text import joined, tr, trc, trn
from sockgame.tv.items.common import use_set
from sockgame.tv.items.drawings import DrawingPicker
from sockgame.tv.items.importing import pasted_items
from sockgame.tv.items.phone import PhotoCode
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, SceneWithMenu, dialog_if_refused
from sockgame.tv.kit.number_entry import number_entry
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.said_as import item_said_as_row
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_badge, draw_title
from sockgame.tv.lists.file_picker import PICTURES, FilePicker
from sockgame.tv.lists.preview import take_typed
from sockgame.words.languages import said

if TYPE_CHECKING:
    from sockgame.sheets.lists.entries import ReadList

# Photos that cannot be read still deserve a picture's advice, not a list's.
_PHOTO_SUFFIXES = (*PICTURES.suffixes, ".svg")


class _ReadingPhoto(BusyScene[str]):
    def on_file(self, path: Path) -> bool:
        return False  # The editor keeps it for afterwards.


class SetEditor(SceneWithMenu):
    """Edits one set, which need not be there yet. Every change is saved at once."""

    def __init__(
        self, ui: Ui, library: ItemLibrary, name: str, phone_bridge: PhoneBridge | None = None
    ) -> None:
        super().__init__(ui)
        self.title = library.open_on_tv = name
        self._library = library
        self._phone_bridge = phone_bridge
        self._edits = SetEdits(library.sets, name)
        self.items = self._first_items = library.sets.items_of(name)
        self._photos: deque[tuple[Path, str]] = deque()  # Yet to be read, and the item of each.
        self._adders = [Row(tr("Add items"), self.ask_new_item, picture=_draw_plus)]
        if phone_bridge:
            self._adders.append(Row(tr("Use a phone"), self.show_code, icon="camera"))
        self._rows: list[Row] = []
        self.menu = Menu(
            ui, lambda: self._rows, columns=6, row_height=170, tiles=True, size=Size.SMALL
        )
        self._read()

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, trn("{count} item", "{count} items", len(self.items)))
        self.menu.draw(canvas, CONTENT._replace(height=720))
        advice = tr("Drop a photo on this window to give it to the chosen item.")
        if self._chosen is None:
            advice = tr("Drop photos on this window to add an item for each, named after its file.")
        canvas.text(advice, CONTENT.centre_x, CONTENT.bottom - 24, Size.SMALL, palette.LILAC)

    def hints(self) -> Sequence[Hint]:
        select = tr("Add") if self._chosen is None else tr("Edit")
        return [*self.menu.hints(select), Hint(Action.BACK, tr("Done"))]

    def update(self) -> None:
        if self._revision != self._library.sets.revision:
            count, following = len(self.items), self._chosen in (None, *self.items[-1:])
            self._read()
            if following and len(self.items) > count:  # So that a phone's newest is in view.
                self.menu.index = len(self._rows) - 1
        if self._photos:
            self._read_photo(*self._photos.popleft())

    def on_back(self) -> None:
        if not 0 < len(self.items) < MIN_ITEMS:
            self.close()
            return
        text = tr(
            "A set needs at least {least} items before you can play with it.", least=MIN_ITEMS
        )
        rows = [
            Row(tr("Add another item"), self.ask_new_item),
            Row(tr("Finish it later"), self.close),
        ]
        self.open(Dialog(self.ui, tr("One more to go"), text, rows))

    def on_close(self) -> None:
        self._library.open_on_tv = None
        current = self._library.sets.current(self.ui.settings.value)
        if current.name == self.title and self.items != self._first_items:
            self.ui.banner.notify(self._library.sets.face_warning(current))

    def on_file(self, path: Path) -> bool:
        """A photo named after an item goes to that item, so that many can be dropped at once."""
        top = self.ui.scenes[-1]
        if top is not self and not isinstance(top, _ReadingPhoto):
            self.ui.scenes.close(self.ui.scenes[self.ui.scenes.index(self) + 1])
        if path.suffix.lower() not in _PHOTO_SUFFIXES:
            self.ui.banner.notify(tr("Only pictures go here. To import a list, go back to Items"))
            return True
        name = tidy_name(path.stem.replace("_", " "))[:MAX_TYPED_NAME].strip() or said(
            tr("Picture")
        )
        if self._chosen and place_of(self.items, name) is None:
            name = self._chosen.name
        self._photos.append((path, name))
        return True

    def show_code(self) -> None:
        if self._phone_bridge:
            self.open(PhotoCode(self.ui, self._library, self._phone_bridge))

    def ask_new_item(self) -> None:
        """Again after each one, so that a whole set can be typed without leaving the keys."""
        if len(self.items) >= MAX_ITEMS:
            self.ui.banner.notify(tr("A set holds up to {most} items", most=MAX_ITEMS))
            return

        def add(read: "ReadList") -> None:
            from sockgame.sheets.item_lists import items_of

            new = [item for item in items_of(read) if place_of(self.items, item.name) is None]
            if len(new) < len(read.entries):
                self.ui.banner.notify(
                    trn(
                        "Already in this set: {count} item",
                        "Already in this set: {count} items",
                        len(read.entries) - len(new),
                    )
                )
            if self._save(lambda: self._edits.add(new)):
                self.ask_new_item()

        def take(text: str) -> None:
            if text:
                take_typed(self.ui, partial(pasted_items, text), add)

        title = tr("Item {number}", number=len(self.items) + 1)
        note = tr("Commas part several. Leave it empty to finish.")
        if self.items:
            note = joined(" ", (tr("The last was “{name}”.", name=self.items[-1].name), note))
        self.open(
            TextEntry(self.ui, title, take, note=note, check=self._why_not, takes_a_list=True)
        )

    @property
    def _chosen(self) -> Item | None:
        at = self.menu.index - len(self._adders)
        return self.items[at] if 0 <= at < len(self.items) else None

    def _read(self) -> None:
        sets, was_whole = self._library.sets, len(self.items) >= MIN_ITEMS
        self._revision = sets.revision
        self.items = sets.items_of(self.title)
        self._rows = self._adders + [
            Row(item.name, partial(self._edit, item), picture=partial(_draw_with_points, item))
            for item in self.items
        ]
        if not was_whole and (whole := sets.find(self.title)):
            use_set(self.ui, self._library, whole)

    def _edit(self, item: Item) -> None:
        place = self.items.index(item) + 1
        rows = [
            Row(tr("Rename"), partial(self._ask_name, item.name)),
            Row(tr("Points"), partial(self._ask_points, item), str(item.points)),
            Row(tr("Pick a drawing"), partial(self._ask_drawing, item)),
            Row(tr("Choose a picture file"), partial(self._ask_photo, item)),
        ]
        called = default_item_names([each.name for each in self.items]).get(item.name, item.name)
        rows.insert(2, replace(item_said_as_row(self.ui, self._library.sets, called), icon=None))
        if item.picture:
            rows.append(Row(tr("Take the picture off"), partial(self._change, item, picture=None)))
        rows += [
            Row(
                trc("an item in its set", "Move"),
                partial(self._ask_place, item, place),
                tr("{number} of {total}", number=place, total=len(self.items)),
            ),
            Row(tr("Remove"), partial(self._remove, item)),
        ]
        self.open(Dialog(self.ui, item.name, choices=rows))

    def _ask_drawing(self, item: Item) -> None:
        self.open(DrawingPicker(self.ui, item.name, lambda it: self._change(item, picture=it)))

    def _ask_photo(self, item: Item) -> None:
        def give(path: Path) -> None:
            self._read_photo(path, item.name)

        self.open(FilePicker(self.ui, tr("Choose a picture"), PICTURES, give))

    def _read_photo(self, path: Path, name: str) -> None:
        def read() -> str:
            from sockgame.sheets.pictures import picture_png

            return self._library.sets.keep_picture(picture_png(path))

        def give(picture: str) -> None:
            at = place_of(self.items, name)
            if (
                self._save(lambda: self._edits.put(name, picture, replacing=True))
                and at is not None
            ):
                self.ui.banner.notify(tr("“{name}” has its picture", name=self.items[at].name))

        failure = tr("That picture will not do")
        self.open(_ReadingPhoto(self.ui, tr("Reading the picture"), read, give, failure=failure))

    def _ask_name(self, old: str) -> None:
        def check(name: str) -> str | None:
            return (
                self._why_not(name, place_of(self.items, old))
                if name
                else tr("Give the item a name")
            )

        def rename(name: str) -> None:
            if name == shown:
                return  # So that a default item's name is still translated.
            self._save(lambda: self._edits.rename(old, name))
            settings = self.ui.settings
            if old in settings.value.items_off and settings.value.item_set == self.title:
                settings.change(items_off=settings.value.items_off - {old} | {name})

        shown, longest = said(old), max(MAX_TYPED_NAME, len(old))
        self.open(TextEntry(self.ui, tr("Rename"), rename, shown, max_length=longest, check=check))

    def _ask_points(self, item: Item) -> None:
        number_entry(
            self.ui,
            tr("Points"),
            item.points,
            1,
            MAX_ITEM_POINTS,
            lambda n: self._change(item, points=n),
        )

    def _ask_place(self, item: Item, now: int) -> None:
        def move(place: int) -> None:
            if self._save(lambda: self._edits.move(item.name, place - 1)):
                self.menu.index = len(self._adders) + place - 1

        number_entry(self.ui, tr("Move to which place?"), now, 1, len(self.items), move)

    def _remove(self, item: Item) -> None:
        if self._save(lambda: self._edits.remove(item.name)):
            self.ui.banner.notify(tr("“{name}” was removed", name=item.name))

    def _change(self, item: Item, **fields: object) -> None:
        self._save(lambda: self._edits.change(item.name, **fields))

    def _save(self, edit: Callable[[], None]) -> bool:
        with dialog_if_refused(self.ui, tr("That was not changed")):
            edit()
            self._read()
            return True
        return False

    def _why_not(self, name: str, own_index: int | None = None) -> str | None:
        taken = place_of(self.items, name) not in (None, own_index)
        return tr("“{name}” is already in this set", name=name) if taken else None


def _draw_with_points(item: Item, canvas: Canvas, box: Box) -> None:
    draw_item(canvas, item, box)
    if item.points > 1:
        text, x, y = tr("{points} pts", points=item.points), box.x + 30, box.y + 24
        draw_badge(canvas, text, x, y, palette.BERRY, palette.CREAM, size=Size.SMALL, align="right")


def _draw_plus(canvas: Canvas, box: Box) -> None:
    x, y, size = box.centre_x, box.centre_y, box.width
    canvas.disc(x, y, size * 0.42, palette.LEAF)
    for width, height in ((0.48, 0.12), (0.12, 0.48)):
        canvas.panel(Box.around(x, y, size * width, size * height), palette.CREAM, size * 0.06)

"""The saved sets: which to play with, and the ways to get another."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from sockgame.rules.wheel import items_left
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import DEFAULT_SET, BegunSet, ItemSet
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.text import joined, tr, trn
from sockgame.tv.items.common import ask_set_name, use_set
from sockgame.tv.items.editor import SetEditor
from sockgame.tv.items.importing import open_dropped, open_pasted
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene, dialog_if_refused
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import clipboard_text, is_paste
from sockgame.tv.lists.file_picker import LISTS, FilePicker
from sockgame.tv.match.packing import packing_row
from sockgame.words.languages import said


class ItemSetsScene(MenuScene):
    """Lists the sets. With `close_on_choice`, choosing or importing one closes it."""

    title = tr("Item sets")
    icon = "checklist"

    def __init__(
        self,
        ui: Ui,
        library: ItemLibrary,
        phone_bridge: PhoneBridge | None = None,
        *,
        close_on_choice: bool = False,
    ) -> None:
        self._phone_bridge = phone_bridge
        self._library = library
        super().__init__(ui)
        self._on_choice: Callable[[], object] = self.close if close_on_choice else self.on_show
        self._rows: list[Row] = []
        self._current = DEFAULT_SET
        self._edited = ""
        self._shown: object = None

    def on_show(self) -> None:
        sets = self._library.sets
        self._shown = sets.revision, self.ui.settings.value
        self._current = sets.current(self.ui.settings.value)
        every = sets.all()
        photograph = Row(
            tr("Photograph a new set"),
            partial(self._start_new, SetEditor.show_code),
            icon="camera",
            note=tr("With a phone: take a photo, name it, next. This turns the phones on."),
        )
        self._rows = [
            *map(self._set_row, every),
            *map(self._begun_row, sets.begun()),
            *([photograph] if self._phone_bridge else []),
            Row(
                tr("Type in a new set"),
                partial(self._start_new, SetEditor.ask_new_item),
                icon="pencil",
                note=tr("Any 2 to 200 things that fit in a sock."),
            ),
            Row(
                tr("Import a list"),
                lambda: self.open(FilePicker(self.ui, tr("Import a list"), LISTS, self.on_file)),
                icon="folder",
                note=tr("A text file or a spreadsheet. You can also drop one on this window."),
            ),
            Row(
                tr("Paste a list"),
                self._paste,
                icon="paste",
                note=tr("Copy it from a document or spreadsheet first."),
            ),
            packing_row(self.ui, self._library, len(items_left(self._library.current_wheel()))),
        ]
        if self._edited in (names := [item_set.name for item_set in every]):
            self.menu.index, self._edited = names.index(self._edited), ""
        self.ui.banner.notify(sets.problem)

    def update(self) -> None:
        """A phone may make a set, or choose one."""
        if self._shown != (self._library.sets.revision, self.ui.settings.value):
            self.on_show()

    def rows(self) -> Sequence[Row]:
        return self._rows

    def on_file(self, path: Path) -> bool:
        return open_dropped(self.ui, self._library, path, self._on_choice)

    def on_event(self, event: pygame.Event) -> bool:
        if pasted := is_paste(event):
            self._paste()
        return pasted

    def _set_row(self, item_set: ItemSet) -> Row:
        size = trn("{count} item", "{count} items", len(item_set.items))
        first = joined(", ", (item.name for item in item_set.items[:8]))
        note = joined("", (first, "…" * (len(item_set.items) > 8)))
        if item_set is DEFAULT_SET:
            note = tr(
                "Unofficial, since the rulebook lists no items. Copy it to match your own box."
            )
        in_use = item_set.name == self._current.name and not self._library.given
        return Row(
            item_set.name,
            partial(self._offer, item_set),
            tr("In use · {size}", size=size) if in_use else size,
            picture=lambda canvas, box: draw_item(canvas, item_set.items[0], box),
            note=note,
        )

    def _begun_row(self, begun: BegunSet) -> Row:
        return Row(
            begun.name,
            partial(self._edit, begun.name),
            tr("Not finished"),
            picture=lambda canvas, box: draw_item(canvas, begun.items[0], box),
            note=tr("It needs another item before you can play with it."),
        )

    def _offer(self, item_set: ItemSet) -> None:
        rows = [Row(tr("Play with this set"), partial(self._use, item_set))]
        if item_set is not DEFAULT_SET:
            rows.append(Row(tr("Edit the items"), partial(self._edit, item_set.name)))
            if self._phone_bridge:
                rows.append(
                    Row(
                        tr("Add photos from a phone"), lambda: self._edit(item_set.name).show_code()
                    )
                )
        rows.append(Row(tr("Make a copy to edit"), partial(self._ask_copy, item_set)))
        if item_set is not DEFAULT_SET:
            rows.append(Row(tr("Rename"), partial(self._ask_name, item_set)))
            rows.append(Row(tr("Delete"), partial(self._ask_delete, item_set)))
        self.open(Dialog(self.ui, item_set.name, choices=rows))

    def _use(self, item_set: ItemSet) -> None:
        use_set(self.ui, self._library, item_set)
        self._on_choice()

    def _edit(self, name: str) -> SetEditor:
        self._edited = name
        self.open(editor := SetEditor(self.ui, self._library, name, self._phone_bridge))
        return editor

    def _start_new(self, first_step: Callable[[SetEditor], None]) -> None:
        def start(name: str) -> None:
            first_step(self._edit(name))

        ask_set_name(
            self.ui, self._library, self._library.sets.free_name(said(tr("Our items"))), start
        )

    def _ask_copy(self, item_set: ItemSet) -> None:
        def copy(name: str) -> None:
            with dialog_if_refused(self.ui, tr("That was not changed")):
                made = self._library.sets.save(name, item_set.items)
                use_set(self.ui, self._library, made)
                self._edit(made.name)

        wanted = said(tr("Our items")) if item_set is DEFAULT_SET else item_set.name
        ask_set_name(self.ui, self._library, self._library.sets.free_name(wanted), copy)

    def _ask_name(self, item_set: ItemSet) -> None:
        def rename(name: str) -> None:
            with dialog_if_refused(self.ui, tr("That was not changed")):
                self._library.sets.save(name, item_set.items, replacing=item_set.name)
                if item_set.name == self._current.name:
                    self.ui.settings.change(item_set=name)
            self.on_show()

        ask_set_name(self.ui, self._library, item_set.name, rename, keeping=item_set.name)

    def _ask_delete(self, item_set: ItemSet) -> None:
        def delete() -> None:
            with dialog_if_refused(self.ui, tr("That was not changed")):
                self._library.sets.remove(item_set.name)
                if item_set.name == self._current.name:
                    self.ui.settings.change(item_set=None, items_off=frozenset())
            self.on_show()

        text = tr(
            "“{name}” cannot be brought back. Saved games keep their items.", name=item_set.name
        )
        rows = [Row(tr("Keep it")), Row(tr("Delete it"), delete)]
        self.open(Dialog(self.ui, tr("Delete this set?"), text, rows))

    def _paste(self) -> None:
        open_pasted(self.ui, self._library, clipboard_text(), self._on_choice)

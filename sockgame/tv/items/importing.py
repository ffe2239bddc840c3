"""A list from a file or the clipboard, shown as it was read before anything is saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import DEFAULT_SET, ItemSet, with_pictures_of
from sockgame.text import tr, trn
from sockgame.tv.items.common import ask_set_name, use_set
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.lists.file_picker import PICTURES
from sockgame.tv.lists.preview import PreviewScene, open_preview

if TYPE_CHECKING:
    from sockgame.sheets.list_preview import ListPreview
    from sockgame.sheets.lists.reader import ListFile

OnSaved = Callable[[], object]


def open_dropped(
    ui: Ui, library: ItemLibrary, path: Path, on_saved: OnSaved = lambda: None
) -> bool:
    """For a scene's `on_file`."""
    if path.suffix.lower() in PICTURES.suffixes:
        advice = tr("To give an item this picture, open its set under Items and drop it there.")
        ui.scenes.open(Dialog(ui, tr("That is a picture"), advice))
        return True

    def read() -> ListFile:
        from sockgame.sheets.lists.model import ITEMS
        from sockgame.sheets.lists.reader import open_list

        return open_list(path, ITEMS, source=path.name)

    _open(ui, library, read, on_saved)
    return True


def pasted_items(text: str) -> ListFile:
    from sockgame.sheets.lists.model import ITEMS
    from sockgame.sheets.lists.reader import pasted_list

    return pasted_list(text, ITEMS, tr("Pasted list"))


def open_pasted(ui: Ui, library: ItemLibrary, text: str, on_saved: OnSaved = lambda: None) -> None:
    if text.strip():
        _open(ui, library, partial(pasted_items, text), on_saved)
    else:
        advice = tr("Copy a list from a document or a spreadsheet first, and then paste it here.")
        ui.scenes.open(Dialog(ui, tr("Nothing to paste"), advice))


def _open(ui: Ui, library: ItemLibrary, read: Callable[[], ListFile], on_saved: OnSaved) -> None:
    open_preview(ui, read, lambda preview: ImportScene(ui, library, preview, on_saved))


class ImportScene(PreviewScene):
    """Previews a list, and saves it as a set."""

    def __init__(
        self, ui: Ui, library: ItemLibrary, preview: ListPreview, on_saved: OnSaved
    ) -> None:
        from sockgame.sheets.item_lists import set_name_for

        super().__init__(ui, preview, on_saved)
        self._library = library
        self._on_saved = on_saved
        self._name = set_name_for(preview.file)

    def accepting_rows(self) -> list[Row]:
        return [
            Row(
                trn(
                    "Save this {count} item",
                    "Save these {count} items",
                    len(self.preview.read.entries),
                ),
                self._save,
                icon="tick",
            ),
            Row(tr("Name"), self._ask_name, self._name, icon="pencil"),
        ]

    def on_file(self, path: Path) -> bool:
        return open_dropped(self.ui, self._library, path, self._on_saved)

    def _ask_name(self) -> None:
        def take(name: str) -> None:
            self._name, self.menu.index = name, 0

        ask_set_name(self.ui, self._library, self._name, take, keeping=self._name)

    def _save(self) -> None:
        old = self._library.sets.find(self._name)
        other_name = self._library.sets.free_name(self._name)
        if old is None or old is DEFAULT_SET:
            self._save_as(other_name)
            return
        rows = [
            Row(
                tr("Keep both, and call this “{name}”", name=other_name),
                partial(self._save_as, other_name),
            ),
            Row(tr("Replace it, keeping its pictures"), partial(self._save_as, old.name, old)),
        ]
        text = tr("There is already a set called “{name}”.", name=old.name)
        self.open(Dialog(self.ui, tr("That name is taken"), text, rows))

    def _save_as(self, name: str, old: ItemSet | None = None) -> None:
        from sockgame.sheets.item_lists import items_of

        items = with_pictures_of(old, items_of(self.preview.read))
        with dialog_if_refused(self.ui, tr("It was not saved")):
            saved = self._library.sets.save(name, items, replacing=old.name if old else None)
            use_set(self.ui, self._library, saved)
            self.close()
            self._on_saved()

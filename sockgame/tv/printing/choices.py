"""The rows that every printing screen has: which items, and which paper."""

from msgspec.structs import replace

from sockgame.rules.wheel import items_left
from sockgame.sheets.paper_sizes import PaperSize, usual_paper
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import DEFAULT_SET, ItemSet
from sockgame.store.printing import open_printing
from sockgame.text import tr, trn
from sockgame.tv.items.sets import ItemSetsScene
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.scene import Ui


class PrintChoices:
    """The items and paper to print with. `refresh` on each show: another screen may change them."""

    def __init__(self, ui: Ui, library: ItemLibrary) -> None:
        self._library = library
        self._ui = ui
        self.saved = open_printing(None)
        self.current = self.packed = DEFAULT_SET

    def refresh(self) -> None:
        self.current = self._library.sets.current(self._ui.settings.value)
        if self._library.given:
            self.current = replace(self._library.given, name=tr("Tonight’s items"))
        self.packed = ItemSet(self.current.name, items_left(self._library.current_wheel()))
        if self._library.folder:
            self.saved = open_printing(self._library.folder)

    @property
    def paper(self) -> PaperSize:
        return self.saved.value.paper or usual_paper()

    def items_row(self, instead: ItemSet | None = None) -> Row:
        ui, packed = self._ui, instead or self.packed
        return Row(
            tr("Items"),
            lambda: ui.scenes.open(ItemSetsScene(ui, self._library, close_on_choice=True)),
            packed.name,
            icon="checklist",
            note=trn(
                "{count} item. Choose another set, or drop a list or spreadsheet on this window.",
                "{count} items. Choose another set, or drop a list or spreadsheet on this window.",
                len(packed.items),
            ),
        )

    def paper_row(self) -> Row:
        return Row(
            tr("Paper"),
            value=self.paper.title(),
            on_adjust=lambda _: self.saved.change(paper="a4" if self.paper != "a4" else "letter"),
            icon="printer",
            note=tr("Every page works in black and white."),
        )

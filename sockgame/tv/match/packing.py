"""The packing checklist: which items are in the socks, and what is written in the blanks."""

from functools import partial

from sockgame.devices.controls import Action
from sockgame.rules.names import name_key
from sockgame.rules.wheel import Item, Space, special_spaces
from sockgame.store.item_library import ItemLibrary
from sockgame.text import tr, trn
from sockgame.tv.contest.picker import picture_grid, picture_of
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_title
from sockgame.words.languages import said


def packing_row(ui: Ui, library: ItemLibrary, item_count: int) -> Row:
    return Row(
        tr("Pack the socks"),
        lambda: ui.scenes.open(PackingScene(ui, library)),
        trn("{count} item", "{count} items", item_count),
        icon="checklist",
        note=tr("Switch off what you do not have, and write your own items into the blanks."),
    )


class PackingScene(Scene):
    """Shows what goes into each sock before a game."""

    title = tr("Pack the socks")

    def __init__(self, ui: Ui, library: ItemLibrary) -> None:
        super().__init__(ui)
        item_set = library.current_set()
        self._items = item_set.items
        self._blanks = special_spaces(len(item_set.items), item_set.specials).count("blank")
        self._rows: list[Row] = []
        self._lay_rows()
        self.menu = picture_grid(ui, lambda: self._rows)
        if waiting := ", ".join(filter(None, ui.settings.value.personal_items[self._blanks :])):
            ui.banner.notify(
                trn(
                    "This wheel has only {count} blank. Kept for a bigger set: {items}",
                    "This wheel has only {count} blanks. Kept for a bigger set: {items}",
                    self._blanks,
                    items=waiting,
                )
            )

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, tr("One of each per sock. Small items can choke"))
        self.menu.draw(canvas, CONTENT)

    def hints(self) -> list[Hint]:
        return [*self.menu.hints(), Hint(Action.BACK, tr("Done"))]

    def on_action(self, action: Action) -> None:
        if not self.menu.on_action(action):
            super().on_action(action)

    def _lay_rows(self) -> None:
        settings = self.ui.settings.value
        self._rows = []
        for item in self._items:
            on = item.name not in settings.items_off
            picture = picture_of(Space(item.name, picture=item.picture), faded=not on)
            self._rows.append(
                Row(item.name, partial(self._switch, item), ticked=on, picture=picture)
            )
        for blank, name in enumerate(settings.personal_items[: self._blanks]):
            picture = picture_of(Space(name) if name else Space(special="blank"))
            self._rows.append(
                Row(name or tr("Your own…"), partial(self._write_in, blank), picture=picture)
            )
        self._rows.append(Row(tr("Done"), self.close, icon="tick"))

    def _switch(self, item: Item) -> None:
        off = self.ui.settings.value.items_off ^ {item.name}
        if all(each.name in off for each in self._items):
            self.ui.banner.notify(tr("At least one item must stay in the socks"))
            return
        self.ui.settings.change(items_off=off)
        self._lay_rows()

    def _write_in(self, blank: int) -> None:
        names = list(self.ui.settings.value.personal_items)
        others = (*names[:blank], *names[blank + 1 : self._blanks])
        items = (name for item in self._items for name in (item.name, said(item.name)))
        taken = {name_key(name) for name in (*others, *items) if name}

        def keep(name: str) -> None:
            for waiting in range(self._blanks, len(names)):
                if name and name_key(names[waiting]) == name_key(name):
                    names[waiting] = names[blank]  # Or a bigger wheel would have it twice.
            names[blank] = name
            self.ui.settings.change(personal_items=tuple(names))
            self._lay_rows()

        entry = TextEntry(
            self.ui,
            tr("Your own item"),
            keep,
            names[blank],
            note=tr("You need two alike. Leave it empty for a free choice"),
            check=lambda name: (
                tr("That is already on the wheel") if name_key(name) in taken else None
            ),
        )
        self.open(entry)

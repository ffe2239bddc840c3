"""What the item screens share."""

from collections.abc import Callable

from sockgame.rules.names import name_key
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import ItemSet
from sockgame.text import tr
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry


def use_set(ui: Ui, library: ItemLibrary, item_set: ItemSet) -> None:
    """What was missing from one set's socks says nothing about another's."""
    if name_key(library.sets.current(ui.settings.value).name) != name_key(item_set.name):
        ui.settings.change(item_set=item_set.name, items_off=frozenset())
    library.given = None
    ui.banner.notify(tr("Now playing with “{name}”", name=item_set.name))
    ui.banner.notify(library.sets.face_warning(item_set))


def ask_set_name(
    ui: Ui,
    library: ItemLibrary,
    offered: str,
    on_done: Callable[[str], object],
    *,
    keeping: str = "",
) -> None:
    """Any name that no set has, other than the one called `keeping`."""

    def check(name: str) -> str | None:
        if not name:
            return tr("Give the set a name")
        if name_key(name) != name_key(keeping) and library.sets.items_of(name):
            return tr("There is already a set with that name")
        return None

    ui.scenes.open(TextEntry(ui, tr("Name the set"), on_done, offered, check=check))

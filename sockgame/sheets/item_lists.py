"""Item sets from the lists that people bring."""

import os
from pathlib import Path
from typing import NamedTuple

from sockgame.errors import SockGameError
from sockgame.rules.names import MAX_TYPED_NAME, quoted, tidy_name
from sockgame.rules.wheel import Item
from sockgame.sheets.lists.entries import ReadList
from sockgame.sheets.lists.model import ITEMS, ListError
from sockgame.sheets.lists.reader import ListFile, open_list
from sockgame.store.item_sets import MAX_ITEMS, MIN_ITEMS, ItemSet, ItemSets, usual_points
from sockgame.text import tr, trn
from sockgame.words.languages import said


class FoundSet(NamedTuple):
    """A set, with what was assumed in reading it."""

    item_set: ItemSet
    notices: tuple[str, ...] = ()


def items_of(read: ReadList) -> tuple[Item, ...]:
    return tuple(
        Item(entry.name, entry.points or usual_points(entry.name)) for entry in read.entries
    )


def set_name_for(file: ListFile) -> str:
    return tidy_name(Path(said(file.source)).stem.replace("_", " "))[
        :MAX_TYPED_NAME
    ].strip() or said(tr("My items"))


def read_set(file: ListFile, column: str | None = None) -> FoundSet:
    items = items_of(read := file.read(file.reading(column)))
    if len(items) > MAX_ITEMS:
        raise ListError(
            f"{file.source}: it has {len(items)} items, and a set holds up to {MAX_ITEMS}. "
            "Split it into smaller lists"
        )
    if len(items) < MIN_ITEMS:
        size = trn("{count} item", "{count} items", len(items))
        only = f", {quoted(items[0].name)}" if items else ""
        raise ListError(
            f"{file.source}: it has {size}{only}, and a set needs at least "
            f"{MIN_ITEMS}. "
            + ". ".join(("Write one on each line, or put commas between them", *read.notices))
        )
    return FoundSet(ItemSet(set_name_for(file), items), read.notices)


def find_set(
    set_or_file: str, sets: ItemSets, column: str | None = None, encoding: str | None = None
) -> FoundSet:
    """What `--items SET_OR_FILE` names. A saved set wins; write ./NAME for a file of its name."""
    if saved := sets.find(set_or_file):
        return FoundSet(saved)
    if not os.path.lexists(set_or_file):
        names = ", ".join(quoted(each.name) for each in sets.all())
        raise SockGameError(
            f"There is no set or file called “{tidy_name(set_or_file)}”. The sets are: {names}"
        )
    return read_set(open_list(Path(set_or_file), ITEMS, encoding=encoding), column)

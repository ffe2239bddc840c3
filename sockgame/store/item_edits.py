"""The changes that the TV's editor and a phone make to one set."""

from collections.abc import Sequence

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.names import MAX_TYPED_NAME, name_key, quoted, tidy_name
from sockgame.rules.wheel import Item
from sockgame.store.item_sets import ItemSets, usual_points
from sockgame.text import tr
from sockgame.words.languages import said


class SetEdits:
    """Each is saved at once. Items go by name, since someone else may have moved them."""

    def __init__(self, sets: ItemSets, set_name: str) -> None:
        self._sets = sets
        self._set_name = set_name

    def add(self, new: Sequence[Item]) -> None:
        """Those that it has already are left as they are."""
        self._sets.change_items(
            self._set_name, lambda old: old + [i for i in new if place_of(old, i.name) is None]
        )

    def put(self, name: str, picture: str | None, *, replacing: bool = False) -> None:
        """Add an item, or give the picture to the one of that name. Twice is the same as once."""
        name = tidy_name(name)

        def put(items: list[Item]) -> list[Item]:
            at = place_of(items, name)
            if at is None:
                return [*items, Item(_checked(name), usual_points(name), picture)]
            if not replacing and items[at].picture not in (None, picture):
                raise SockGameError(
                    tr("{name} is already in this set", name=quoted(items[at].name))
                )
            items[at] = replace(items[at], picture=picture)
            return items

        self._sets.change_items(self._set_name, put)

    def change(self, called: str, **fields: object) -> None:
        def change(items: list[Item]) -> list[Item]:
            at = _still_at(items, called)
            items[at] = replace(items[at], **fields)
            return items

        self._sets.change_items(self._set_name, change)

    def rename(self, old: str, new: str) -> None:
        self.change(old, name=_checked(tidy_name(new), max(MAX_TYPED_NAME, len(old))))

    def move(self, name: str, index: int) -> None:
        def move(items: list[Item]) -> list[Item]:
            items.insert(index, items.pop(_still_at(items, name)))
            return items

        self._sets.change_items(self._set_name, move)

    def remove(self, name: str) -> None:
        self._sets.change_items(
            self._set_name, lambda items: [i for i in items if name_key(i.name) != name_key(name)]
        )


def place_of(items: Sequence[Item], name: str) -> int | None:
    """By the name that is stored, or else by the one that the room is shown."""
    key = name_key(name)
    for say in (str, said):
        for at, item in enumerate(items):
            if name_key(say(item.name)) == key:
                return at
    return None


def _still_at(items: Sequence[Item], name: str) -> int:
    at = place_of(items, name)
    if at is None:
        raise SockGameError(tr("{name} is no longer in this set", name=quoted(name)))
    return at


def _checked(name: str, longest: int = MAX_TYPED_NAME) -> str:
    if not 0 < len(name) <= longest:
        raise SockGameError(tr("An item needs a name of 1 to {most} characters", most=longest))
    return name

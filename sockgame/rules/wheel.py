"""Items and the wheel that they are laid on."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from sockgame.rules.default_names import ITEM_NAMES, default_item_names
from sockgame.rules.inputs import Name
from sockgame.rules.options import Points

Special = Literal["blank", "wrong-handed"]
# How many special spaces a wheel has: six at any size, or the default wheel's share of them.
Specials = Literal["six", "in-proportion"]

MAX_SPACES = 1000
_BLANKS, _WRONG_HANDED = 4, 2  # Beside the default items.


class Item(Struct, frozen=True, omit_defaults=True):
    """An object in the sock, as the wheel calls it."""

    name: Name
    points: Points = 1
    picture: Name | None = None  # The name of a file that the user's own picture was saved as.


class Space(Struct, frozen=True, omit_defaults=True):
    """An item, a special, or a blank that also offers a personal item to choose."""

    item: Name | None = None
    points: Points = 1
    special: Special | None = None
    off: bool = False
    picture: Name | None = None

    def __post_init__(self) -> None:
        if not self.item and self.special is None:
            raise ValueError("a space needs an `item` or a `special`")

    @property
    def as_item(self) -> Item | None:
        return Item(self.item, self.points, self.picture) if self.item else None


Wheel = Annotated[tuple[Space, ...], Meta(min_length=1, max_length=MAX_SPACES)]


class SpinWanted(Struct, frozen=True):
    """A game waits for the wheel. Spaces that are not `live` only mean "spin again"."""

    space_count: int
    live: tuple[int, ...]


DEFAULT_ITEMS = tuple(Item(name, points=2 if name == "Foot" else 1) for name in ITEM_NAMES)


def special_spaces(item_count: int, specials: Specials) -> tuple[Special, ...]:
    """Clockwise. There is always a blank, so that there is room for a personal item."""
    scale = 1 if specials == "six" else item_count / len(DEFAULT_ITEMS)
    wrong_handed = round(_WRONG_HANDED * scale)
    count = max(1, round(_BLANKS * scale)) + wrong_handed
    places = {(2 * n + 1) * count // (2 * wrong_handed) for n in range(wrong_handed)}
    return tuple("wrong-handed" if place in places else "blank" for place in range(count))


def lay_wheel(
    items: Sequence[Item] = DEFAULT_ITEMS,
    specials: Specials = "six",
    *,
    off: Collection[str] = (),
    personal: Sequence[str] = (),
    free_blanks: bool = False,
) -> Wheel:
    """Lay a set clockwise from the top, with its special spaces evenly spread.

    Printed faces and calibrated spinners rely on this order, so it depends on the set alone.
    `personal` is written into the blanks in turn, where an empty name leaves one blank. Names
    for which there is no blank are left out.
    """
    spaces = [Space(i.name, i.points, off=i.name in off, picture=i.picture) for i in items]
    laid = special_spaces(len(items), specials)
    size = len(spaces) + len(laid)
    written = iter(personal)
    for count, special in enumerate(laid):
        name = next(written, "") if special == "blank" else ""
        space = Space(name or None, special=special if free_blanks or not name else None)
        spaces.insert((2 * count + 1) * size // (2 * len(laid)), space)
    return with_default_names(tuple(spaces))


def with_default_names(wheel: Wheel) -> Wheel:
    """The same wheel, on which the default items' names can be translated."""
    names = default_item_names({space.item for space in wheel})
    return tuple(replace(space, item=names.get(space.item, space.item)) for space in wheel)


def items_left(wheel: Wheel, used: Collection[str] = ()) -> tuple[Item, ...]:
    """What a blank may be exchanged for: each item once, unless it is switched off or used."""
    items: dict[str, Item] = {}
    for space in wheel:
        if (item := space.as_item) and not space.off and item.name not in used:
            items.setdefault(item.name, item)
    return tuple(items.values())


def is_live(space: Space, used: Collection[str] = ()) -> bool:
    return not space.off and (space.special is not None or space.item not in used)


@lru_cache(maxsize=8)
def spin_wanted(wheel: Wheel, used: frozenset[str] = frozenset()) -> SpinWanted:
    return SpinWanted(len(wheel), tuple(i for i, s in enumerate(wheel) if is_live(s, used)))

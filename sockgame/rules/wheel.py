"""Items and the wheel that they are laid on."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from sockgame.rules.inputs import Name
from sockgame.rules.options import Points

Special = Literal["blank", "wrong-handed"]

MAX_SPACES = 1000
# Clockwise, evenly spread, so that the two Wrong Handed spaces face each other.
_SPECIALS: tuple[Special, ...] = (
    "blank", "wrong-handed", "blank", "blank", "wrong-handed", "blank",
)  # fmt: skip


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


# Unofficial: the rulebook lists no items.
DEFAULT_ITEMS = (
    Item("Foot", points=2),
    *map(Item, (
        "Ping-pong ball", "Marble", "Bouncy ball", "Hair tie", "Rubber band", "Washer",
        "Game counter", "Poker chip", "Button", "Draughts piece", "Guitar pick", "Red cube",
        "Blue cube", "Yellow cube", "Cork", "Clothes peg", "Paper clip", "Key", "Coin", "Dice",
        "Thimble", "Golf tee", "Bottle cap", "Toy brick", "Eraser", "Seashell", "Domino",
        "Cotton reel", "Hex nut",
    )),
)  # fmt: skip


def lay_wheel(
    items: Sequence[Item] = DEFAULT_ITEMS,
    *,
    off: Collection[str] = (),
    personal: Sequence[str] = (),
    free_blanks: bool = False,
) -> Wheel:
    """Lay a set clockwise from the top, with four blanks and two Wrong Handed spaces.

    Printed faces and calibrated spinners rely on this order, so it depends on the set alone.
    `personal` is written into the blanks in turn, where an empty name leaves one blank.
    """
    spaces = [Space(i.name, i.points, off=i.name in off, picture=i.picture) for i in items]
    size = len(spaces) + len(_SPECIALS)
    written = iter(personal)
    for count, special in enumerate(_SPECIALS):
        name = next(written, "") if special == "blank" else ""
        space = Space(name or None, special=special if free_blanks or not name else None)
        spaces.insert((2 * count + 1) * size // (2 * len(_SPECIALS)), space)
    return tuple(spaces)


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

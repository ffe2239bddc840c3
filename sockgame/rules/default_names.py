"""The names that the game gives to items and teams, which alone are translated.

They are stored in English, like any name. So they have to be told from users' own when read back.
"""

from collections.abc import Collection, Mapping

from sockgame.text import Text, trc


class ItemName(Text):
    """A default item's."""


# Unofficial: the rulebook lists no items.
ITEM_NAMES = tuple(ItemName(name.say_in) for name in (
    trc("item", "Foot"), trc("item", "Ping-pong ball"), trc("item", "Marble"),
    trc("item", "Bouncy ball"), trc("item", "Hair tie"), trc("item", "Rubber band"),
    trc("item", "Washer"), trc("item", "Game counter"), trc("item", "Poker chip"),
    trc("item", "Button"), trc("item", "Draughts piece"), trc("item", "Guitar pick"),
    trc("item", "Red cube"), trc("item", "Blue cube"), trc("item", "Yellow cube"),
    trc("item", "Cork"), trc("item", "Clothes peg"), trc("item", "Paper clip"), trc("item", "Key"),
    trc("item", "Coin"), trc("item", "Dice"), trc("item", "Thimble"), trc("item", "Golf tee"),
    trc("item", "Bottle cap"), trc("item", "Toy brick"), trc("item", "Eraser"),
    trc("item", "Seashell"), trc("item", "Domino"), trc("item", "Cotton reel"),
    trc("item", "Hex nut"),
))  # fmt: skip
TEAM_NAMES = (
    trc("team", "Red"), trc("team", "Blue"), trc("team", "Green"), trc("team", "Gold"),
    trc("team", "Purple"), trc("team", "Orange"), trc("team", "Pink"), trc("team", "Teal"),
    trc("team", "Silver"), trc("team", "Brown"), trc("team", "Lime"), trc("team", "Navy"),
)  # fmt: skip
BOT_NAMES = trc("bot", "Bobbin"), trc("bot", "Darner"), trc("bot", "Purl"), trc("bot", "Suds")


def default_item_names(names: Collection[str | None]) -> Mapping[str | None, ItemName]:
    """A set with half of the default names was made from it. In any other, "Key" is the user's."""
    found: dict[str | None, ItemName] = {name: name for name in ITEM_NAMES if name in names}
    return found if 2 * len(found) >= len(ITEM_NAMES) else {}


def default_team_name(name: str, index: int) -> str:
    """The translatable name, if this team has the one that its place gives it."""
    return TEAM_NAMES[index] if TEAM_NAMES[index : index + 1] == (name,) else name


def default_seat_name(name: str, seat: int) -> str:
    """The same in the card game, where a seat names its bot too."""
    return (
        BOT_NAMES[seat] if BOT_NAMES[seat : seat + 1] == (name,) else default_team_name(name, seat)
    )

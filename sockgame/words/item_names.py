"""Items' names for a room with more than one language in it."""

from sockgame.rules.default_names import ItemName
from sockgame.text import Language, Text, joined
from sockgame.words.languages import room


def second_name(item_name: str) -> str:
    """Empty unless the room has a second language, which calls the item something else."""
    return room.also_named(item_name) or ""


def in_both(item_name: str) -> str:
    """Where the TV or the paper has only one line for it."""
    also = second_name(item_name)
    return joined(" / ", (item_name, also)) if also else item_name


def other_names(item_name: str) -> str:
    """For a phone: what the room calls the item, where that is not what the phone does."""

    def say_in(own: Language) -> str:
        names = (language.say(item_name) for language in (room.language, room.second) if language)
        return " / ".join(name for name in dict.fromkeys(names) if name != own.say(item_name))

    return Text(say_in) if isinstance(item_name, ItemName) else ""

"""Finds the emoji in a name. One may be several characters: a flag, a family, a skin tone."""

import re
import unicodedata
from functools import cache

from sockgame.text import Text, altered

_PICTURES = "\U0001f000-\U0001faff"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_FLAG_TAGS = "\U000e0020-\U000e007f"  # They spell out England, Scotland or Wales.


@cache
def emoji_pattern() -> str:
    # Of the older symbols, the wide ones are always emoji, and the rest only when marked as such.
    wide = (c for c in map(chr, range(0x231A, 0x2B56)) if unicodedata.east_asian_width(c) == "W")
    picture = f"[{''.join(wide)}{_PICTURES}]|[©®\u203c-\u3299](?=[\ufe0f{_SKIN_TONES}])"
    changes = f"[\ufe0f{_SKIN_TONES}{_FLAG_TAGS}]|\u200d[\u2190-\u2bff{_PICTURES}]"
    flag, keycap = "[\U0001f1e6-\U0001f1ff]{2}", "[#*0-9]\ufe0f?\u20e3"
    return f"(?:{flag}|{keycap}|(?:{picture})(?:{changes})*+)"


def split_at_emoji(text: str) -> list[str]:
    """Text, an emoji, text, and so on by turns. The text between may be empty."""
    return re.split(f"({emoji_pattern()})", text)


def initial_of(name: str) -> str:
    """What stands for a name that has no picture."""
    if isinstance(name, Text):
        return altered(name, initial_of)
    if letter := next((character for character in name if character.isalnum()), ""):
        return letter.upper()
    return next(iter(split_at_emoji(name)[1:]), "?")

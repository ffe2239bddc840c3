"""Names as people type them: made safe to show, and compared as people compare them."""

import re
import unicodedata
from functools import lru_cache

from sockgame.text import Text, altered, tr

MAX_TYPED_NAME = 60


def tidy_name(name: str) -> str:
    """One line, composed, with no control characters: safe on a screen and in a terminal."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def shortened(text: str, most: int = 40) -> str:
    if isinstance(text, Text):
        return altered(text, lambda said: shortened(said, most))
    text = tidy_name(text[: 10 * most])
    return text if len(text) <= most else f"{text[: most - 1]}…"


def quoted(text: str) -> str:
    """Whatever was typed or read, made safe and short enough for a message."""
    return tr("“{words}”", words=shortened(text, MAX_TYPED_NAME))


@lru_cache(1024)
def name_key(name: str) -> str:
    """Names that differ only in case, spacing or the curl of an apostrophe are one name."""
    return unicodedata.normalize("NFKC", tidy_name(name).replace("’", "'")).casefold()


def names_in(text: str) -> tuple[str, ...]:
    """The names in "Ann, Bo", with any script's comma."""
    return tuple(filter(None, map(tidy_name, re.split("[,;，、،]", text))))

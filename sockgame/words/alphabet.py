"""The order of names in any list that a person looks through."""

import re
import unicodedata

from sockgame.rules.names import name_key
from sockgame.words.languages import said


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key, in the room's language. "Émile" goes among the Es."""
    key = name_key(said(name))
    return unaccented(key), key


def unaccented(text: str) -> str:
    """In lower case, too."""
    if not text.isascii():
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", bare)
    return text.casefold()

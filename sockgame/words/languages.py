"""The languages that there are, and the one that the room speaks."""

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from sockgame.errors import SockGameError
from sockgame.rules.default_names import ItemName
from sockgame.text import ENGLISH, Language

VARIABLE = "SOCKGAME_LANGUAGE"
LOCALES = Path(__file__).with_name("locales")
NAMES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}  # Each in itself.


class Translated(Language):
    """A language with a catalogue. A message that is not in it stays English."""

    def __init__(self, code: str) -> None:
        self.code = code
        with (LOCALES / f"{code}.mo").open("rb") as file:
            self._catalogue = GNUTranslations(file)

    def message(self, context: str | None, english: str) -> str:
        if context:
            return self._catalogue.pgettext(context, english)
        return self._catalogue.gettext(english)

    def plural(self, one: str, many: str, count: int) -> str:
        return self._catalogue.ngettext(one, many, count)


class _French(Translated):
    """A translator cannot know whether a name will begin with a vowel."""

    def fill(self, message: str, values: dict[str, object]) -> str:
        def elided(found: re.Match[str]) -> str:
            before_a_vowel = re.match("(?i)[aeiouàâéèêîôœ]", str(values[found[2]]))
            return f"{found[1]}’" if before_a_vowel else found[0]

        return super().fill(re.sub(r"\b([Dd])e (?=\{(\w+)\})", elided, message), values)


class _Room:
    """What the TV, the voice and the paper speak. There is one room, as there is one window."""

    language: Language = ENGLISH
    second: Language | None = None  # Items are shown and called in this too.

    def choose(self, setting: str | None, second: str | None = None) -> None:
        """The variable comes first, then the setting, then the system."""
        forced = os.environ.get(VARIABLE, "").strip()
        if forced and not first_known([forced]):
            known = ", ".join(NAMES)
            raise SockGameError(f"{VARIABLE} is {forced[:40]!r}; set it to one of {known}")
        self.language = first_known([forced, setting or ""]) or system_language()
        also = first_known([second or ""])
        self.second = None if also is self.language else also

    def also_named(self, item_name: str) -> str | None:
        """A default item's name in the second language, if that differs."""
        if self.second and isinstance(item_name, ItemName):
            name = self.second.say(item_name)
            return None if name == self.language.say(item_name) else name
        return None


room = _Room()


def said(text: str) -> str:
    """In the room's language. Only what shows, prints or speaks text should need this."""
    return room.language.say(text)


@cache
def language_named(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    return _French(code) if code == "fr" else Translated(code)


def first_known(tags: Iterable[str]) -> Language | None:
    """From tags such as "de", "de-AT" and "de_DE.UTF-8", the most wanted first."""
    codes = (re.split("[^a-z]", tag.strip().lower())[0] for tag in tags)
    return next((language_named(code) for code in codes if code in NAMES), None)


def system_language() -> Language:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # As gettext reads them.
    tags = next(filter(None, map(os.environ.get, variables)), "").split(":")
    if sys.platform != "linux" and tags == [""]:
        from pygame.system import get_pref_locales

        tags = [locale["language"] for locale in get_pref_locales()]
    return first_known(tags) or ENGLISH

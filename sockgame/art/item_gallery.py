"""The drawings that an item may be given, as the TV's picker and a phone's both offer them."""

import re
from functools import cache
from typing import NamedTuple

from sockgame.art.items import DEFAULT_NAMES, OPENMOJI, OURS
from sockgame.art.openmoji import OpenMoji, every_openmoji, openmoji_names
from sockgame.rules.names import name_key
from sockgame.text import ENGLISH, Language, Text, tr
from sockgame.words.alphabet import unaccented
from sockgame.words.emoji import split_at_emoji

MOST_FOUND = 60

_OUR_SHELF, _LAST_SHELF = tr("The game’s own"), tr("Everything else")
# By first code point, and the first shelf that has it. Unicode's own groups are in no dependency.
_SHELVES: dict[str, str] = {
    tr("At home"): "231A 23F0 2702 2709 270F 2712 1F37D 1F48A 1F4A1 1F4B0-1F4B8 1F4BB-1F4FC "
    "1F50B-1F517 1F526-1F52E 1F56F-1F570 1F587-1F5DD 1F6AA 1F6BD-1F6C1 1F6CB-1F6CF 1F944 "
    "1F9EA-1F9F7 1F9F9-1F9FF 1FA79-1FA7C 1FA91-1FAAF",
    tr(
        "Toys and sport"
    ): "265F 26BD-26BE 26F3 26F8 1F004 1F0CF 1F380-1F381 1F383-1F38F 1F3A0-1F3C0 "
    "1F3C5-1F3C9 1F3CF-1F3D3 1F3F8-1F3F9 1F579 1F93F 1F941 1F945-1F94F 1F9E9 1F9F8 1FA80-1FA8F",
    tr(
        "Food"
    ): "2615 1F32D-1F330 1F336 1F33D 1F345-1F37F 1F382 1F942-1F943 1F950-1F96F 1F9C0-1F9CB "
    "1FAD0-1FADC",
    tr("Animals"): "1F400-1F43F 1F54A 1F577-1F578 1F980-1F9AE 1FAB0-1FAB3 1FABC 1FABF 1FACD-1FACF",
    tr("Nature"): "2600-2603 2618 2744 2B50 1F308-1F321 1F331-1F344 1F490 1F4A7 1F525 1F940 "
    "1FAB4-1FABE",
    tr("Things to wear"): "1F392-1F393 1F451-1F462 1F484 1F48D-1F48E 1F576 1F97B-1F97F 1F9E2-1F9E6 "
    "1FA70-1FA74",
    tr("Things that go"): "2693 26F5 2708 1F3CD-1F3CE 1F680-1F6A8 1F6B2 1F6DE-1F6FC",
    tr("Faces and hands"): "270A-270D 1F440-1F450 1F479-1F480 1F600-1F64F 1F90C-1F92F 1F970-1F97A "
    "1F9B4-1F9B7 1FAE0-1FAF8",
}
_SMALL_WORDS = {
    "en": "a an the of s my and with",
    "de": "der die das ein eine mein meine und mit von",
    "es": "el la los las un una de del mi y con",
    "fr": "le la les l un une de d du a en mon ma et avec",
}


class Drawing(NamedTuple):
    """One that can be chosen."""

    picture: str  # What `Item.picture` calls it.
    name: str


@cache
def shelves() -> dict[str, list[Drawing]]:
    """Every drawing once, under a heading."""
    ours = [Drawing(OURS + file, name) for file, name in sorted(DEFAULT_NAMES.items())]
    headings: dict[int, str] = {}
    for heading, spans in _SHELVES.items():
        for span in spans.split():
            ends = [int(end, 16) for end in span.split("-")]
            headings = dict.fromkeys(range(ends[0], ends[-1] + 1), heading) | headings
    found: dict[str, list[Drawing]] = {
        **{heading: [] for heading in _SHELVES},
        _OUR_SHELF: ours,
        _LAST_SHELF: [],
    }
    for each in every_openmoji().values():
        heading = headings.get(ord(each.characters[0]), _LAST_SHELF)
        found[heading].append(_drawing(each))
    return found


def find_drawings(text: str, language: Language = ENGLISH) -> list[Drawing]:
    """Those that share a word with the text, the likeliest first. A person chooses among them.

    Their names are searched in `language`, and in English.
    """
    wanted = _words(text) - set(_SMALL_WORDS.get(language.code, _SMALL_WORDS["en"]).split())
    typed = {emoji.replace("\ufe0f", "") for emoji in split_at_emoji(text)[1::2]}
    scored = []
    for drawing, (names, words) in _searchable(language).items():
        score = (
            9 * len(names & typed) + len(names & wanted) + sum(_likeness(w, words) for w in wanted)
        )
        if score:
            own = language.say(drawing.name)
            # In German, "Hut" finds a hat before a hut.
            score += 2 * (language is not ENGLISH and not wanted.isdisjoint(_words(own)))
            scored.append((-score, len(own), drawing))
    return [drawing for _, _, drawing in sorted(scored)[:MOST_FOUND]]


def _drawing(emoji: OpenMoji) -> Drawing:
    name = Text(lambda language: openmoji_names(language.code).get(emoji.code, emoji.name))
    return Drawing(OPENMOJI + emoji.code, name)


def _likeness(word: str, words: frozenset[str]) -> int:
    if not words.isdisjoint((word, word.removesuffix("s"), word.removesuffix("es"))):
        return 3
    # "tooth" finds the toothbrush, and "teaspoon" the spoon.
    return len(word) > 2 and any(word in each or (len(each) > 3 and each in word) for each in words)


@cache
def _searchable(language: Language) -> dict[Drawing, tuple[set[str], frozenset[str]]]:
    """All that each is called, and the words in that."""
    called = {
        drawing: [language.say(drawing.name), drawing.name] for drawing in shelves()[_OUR_SHELF]
    }
    for each in every_openmoji().values():
        emoji = each.characters.replace("\ufe0f", "")
        drawing = _drawing(each)
        called[drawing] = [emoji, language.say(drawing.name), each.name, *each.other_names]
    return {
        drawing: ({unaccented(name) for name in names}, _words(" ".join(names)))
        for drawing, names in called.items()
    }


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", unaccented(name_key(text))))

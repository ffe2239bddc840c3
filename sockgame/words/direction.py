"""Where Hebrew and Arabic names go in a line of English.

Unicode's own algorithm takes "X 3 – 2 Y" or "X, Y, Z" for one right-to-left phrase, and so swaps
the teams over. Here the line always runs from the left, and only each name is turned round.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sockgame.text import Text, altered
from sockgame.words.emoji import emoji_pattern

# Hebrew, Arabic, Syriac, Thaana and N'Ko, with their accents and commas, but not their digits.
_LETTERS = "\u0590-\u065f\u066d-\u06ef\u06fa-\u07ff\u0860-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LETTER = f"[{_LETTERS}]"
_SPELLING = f"{_LETTER}[{_LETTERS}\u0300-\u036f\u200c\u200d]*+"
_MIRRORED = str.maketrans("()[]", ")(][")


class Stretch(NamedTuple):
    """Text that all runs one way, in the order in which it was typed."""

    text: str
    right_to_left: bool = False


def stretches(line: str) -> tuple[Stretch, ...]:
    """The line in pieces, from left to right."""
    if not has_right_to_left(line):
        return (Stretch(line),)
    pieces: list[Stretch] = []
    for at, part in enumerate(_name().split(line)):
        pieces += reversed(list(_parts_of(part))) if at % 2 else [Stretch(part)]
    return tuple(piece for piece in pieces if piece.text)


def closed(name: str) -> str:
    """For a name that a number follows, which would otherwise be taken for part of it."""
    if not has_right_to_left(name):
        return name
    return altered(name, closed) if isinstance(name, Text) else f"{name}\N{LEFT-TO-RIGHT MARK}"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and re.search(_LETTER, text) is not None


def is_one_right_to_left_name(text: str) -> bool:
    return has_right_to_left(text) and _name().fullmatch(text.strip()) is not None


def _parts_of(name: str) -> Iterator[Stretch]:
    """Numbers run from the left even here."""
    parts = rf"({_SPELLING}(?: {_SPELLING})*)|{emoji_pattern()}|\d+|."
    for found in re.finditer(parts, name):
        yield Stretch(found[0].translate(_MIRRORED), bool(found[1]))


@cache
def _name() -> re.Pattern[str]:
    """Nothing marks where a name ends, so it takes in what names hold and sentences do not."""
    initial = rf"{_LETTER}\.(?!{_LETTER})"
    inside = rf"""\d++|{_SPELLING}|[-./'’"](?={_LETTER}|\d)|['’](?!\w)"""
    word = rf"(?:{initial}|(?<!\d)\d*+{_SPELLING}(?:{inside})*+)"
    number = r"\d++(?![.:,/]\d| ?[-–] ?\d|[%A-Za-z])"  # Not a time, a score or a place.
    emoji = emoji_pattern()
    aside = rf"\({word}(?: (?:{word}|{number}))*+\)"
    more = rf" (?:{word}|{number}|{aside})|(?: ?{emoji})++(?:{word})?"
    return re.compile(rf"((?:{emoji} ?){{0,8}}{word}(?:{more})*+(?: ?…)?)")

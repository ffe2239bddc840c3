"""Bullets, numbers and the other marks that make lines a list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sockgame.sheets.lists.cells import BULLETS

_BULLET = re.compile(
    rf"(?:(?:[{BULLETS}①-⒛❶-➓🔟]|\d\ufe0f?\u20e3)\ufe0f?\s*"
    r"|[-*+>–—]\s+|[o§]\t\s*|\[[ xX]?\]\s*)+(?=\S)"
)
_TIGHT_BULLET = re.compile(r"[-*–—](?=[^\W_])")
_EMOJI = re.compile("[\u2600-\u2bff\U0001f300-\U0001faff]\ufe0f? (?=\\S)")  # If it is always one.
_NUMBER = re.compile(r"[(#]?(\d{1,4})(?:\.?\)\s*|[.:](?!\d)\s*|、\s*|\s+[-–—]\s+|\t\s*)(?=\S)")
_SUBNUMBER = re.compile(r"\d{1,3}\.\d{1,2}(?:\.\s+|\t\s*)(?=\S)")
_LOOSE_NUMBER = re.compile(r"#?(\d{1,4})(?:\.|\s+)(?=\S)")
_LETTER = re.compile(r"\(?([a-zA-Z]|[ivxIVX]{1,6})[.)]\s+(?=\S)")
_BARE = re.compile(rf"[-*–—{BULLETS}]|\d{{1,4}}[.)]")
_QUOTES = ('""', "''", "“”", "‘’", "«»")


class Marked(NamedTuple):
    """A line without its mark. Lines of one level in an outline share a `style`."""

    text: str
    style: str = ""


def marked(lines: Sequence[str]) -> list[Marked]:
    """A number or letter is a mark only among others: "1. FC Socks" and "2 pence" are names."""
    lines = [_BARE.sub("", line) if _BARE.fullmatch(line) else line for line in lines]
    found = [_taken(_BULLET, Marked(line), "o" if line[:1] in "o◦○§" else "-") for line in lines]
    emoji = {match[0] for line in lines if (match := _EMOJI.match(line))}
    for pattern, style in (
        (_TIGHT_BULLET, "-"),
        (_SUBNUMBER, "1.1"),
        *[(_EMOJI, "-")] * (len(emoji) == 1),
    ):
        if sum(bool(pattern.match(each.text)) for each in found) > 1:
            found = [_taken(pattern, each, style) for each in found]
    numbers = [int(match[1]) for each in found if (match := _NUMBER.match(each.text))]
    loose = [int(match[1]) for each in found if (match := _LOOSE_NUMBER.match(each.text))]
    if len(numbers) > 1 and (len(numbers) * 2 >= len(found) or numbers[1] == numbers[0] + 1):
        found = _unnumbered(found)
    elif loose == list(range(1, max(3, len(found) - 2, len(loose)) + 1)):
        rest = [_taken(_LOOSE_NUMBER, each, "1") for each in found]
        found = rest if len(set(rest)) * 2 > len(rest) else found
    letters = [match[1].lower() for each in found if (match := _LETTER.match(each.text))]
    if letters[:3] in (["a", "b", "c"], ["a", "b", "a"], ["a", "b"], ["i", "ii", "iii"]):
        found = [_taken(_LETTER, each, "a") for each in found]
    return found


def unmarked(lines: Sequence[str]) -> list[str]:
    return unpunctuated([each.text for each in marked(lines)])


def unpunctuated(names: Sequence[str]) -> list[str]:
    """Quotation marks and full stops are part of a name, unless every name has them."""
    said = [name for name in names if name]
    if len(said) > 1 and all(len(name) > 2 and name[0] + name[-1] in _QUOTES for name in said):
        return [name[1:-1] for name in names]
    if len(said) > 2 and (last := re.fullmatch(r"(?:and|&) (.+?)\.?", names[-1])):
        return [*names[:-1], last[1]]
    if len(said) > 2 and all(re.search(r"\w{3}\.$", name) for name in said):
        return [name[:-1] for name in names]
    return list(names)


def _taken(pattern: re.Pattern[str], line: Marked, style: str) -> Marked:
    match = pattern.match(line.text)
    return Marked(line.text[match.end() :], line.style or style) if match else line


def _unnumbered(lines: Sequence[Marked]) -> list[Marked]:
    """In "4.Foot", "5.20p", only the count so far shows that the name is not "5.20p"."""
    result, last = [], 0
    for line in lines:
        loose = _LOOSE_NUMBER.match(line.text)
        counts_on = loose and int(loose[1]) == last + 1 and not _NUMBER.match(line.text)
        pattern = _LOOSE_NUMBER if counts_on else _NUMBER
        last = int(match[1]) if (match := pattern.match(line.text)) else last
        result.append(_taken(_BULLET, _taken(pattern, line, "1"), "-"))
    return result

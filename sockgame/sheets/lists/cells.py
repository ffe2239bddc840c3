"""What is written in one cell beside the name itself: bullets, numbers, points and players."""

import re
import unicodedata
from collections.abc import Sequence

from sockgame.rules.names import tidy_name
from sockgame.sheets.csv_out import FORMULA_STARTS

# The private-use letters are Word's own bullets.
BULLETS = "•◦▪▫■□●○‣⁃∙·・►▶➢➤→✓✔✅☐☑☒\uf0b7\uf0a7\uf0d8\uf0fc"
_DRAWN_NUMBER = r"[①-⒛❶-➓🔟]|\d\ufe0f?\u20e3"
_BULLET = re.compile(
    rf"(?:(?:[{BULLETS}]|{_DRAWN_NUMBER})\ufe0f?\s*|[-*+>–—]\s+|o\t\s*|\[[ xX]?\]\s*)+(?=\S)"
)
_TIGHT_BULLET = re.compile(r"[-*–—](?=[^\W_])")
_NUMBER = re.compile(r"[(#]?(\d{1,4})(?:\.?\)\s*|[.:](?!\d)\s*|、\s*|\s+[-–—]\s+|\t\s*)(?=\S)")
_LOOSE_NUMBER = re.compile(r"#?(\d{1,4})(?:\.|\s+)(?=\S)")
_LETTER = re.compile(r"\(?([a-zA-Z]|[ivxIVX]{1,6})[.)]\s+(?=\S)")
_ROMAN = ("i", "ii", "iii")

_UNIT = r"(?:points?|pts?\.?)"
_POINTS = re.compile(rf"['=+]?\s*(\d{{1,9}})(?:[.,]0{{1,2}}|[.,]0{{4,}}|\.)?\s*{_UNIT}?", re.I)
_POINTS_AFTER_NAME = re.compile(
    rf"(.+?)(?:[\s,:=–—-]*[(\[](?:worth )?(\d+) ?{_UNIT}[)\]]"
    rf"|[\s,:=–—-]+(?:worth )?(\d+) ?{_UNIT}|(?: ?[:=] | [–—-] |=)(\d{{1,3}}))",
    re.I,
)
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NOTHING = frozenset(
    ("", "-", "--", "–", "—", "?", "n/a", "na", "none", "null", "nan", "tbc", "tbd")
)
_BETWEEN_PLAYERS = re.compile(r"[\n\r,;/|、，]|\s(?:&|\+|and)\s")
_QUOTES = ('""', "''", "“”", "‘’", "«»")


def is_number(cell: str) -> bool:
    """Or anything else that says how many or which: "2 pts", "3.", "£1.50"."""
    return bool(re.fullmatch(r"[-+#($£€']?\s?\d[\d.,\s]{0,20}[)%€]?", cell) or whole_number(cell))


def is_nothing(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def is_mark(cell: str) -> bool:
    """A bullet, tick or tick box in a cell of its own."""
    return not cell.strip(f"{BULLETS}-*xXo ") or cell.casefold() in ("true", "false", "yes", "no")


def is_bare_marker(cell: str) -> bool:
    """A bullet or a number with nothing after it."""
    return bool(re.fullmatch(rf"[-*–—{BULLETS}]|\d{{1,4}}[.)]", cell))


def is_word(cell: str) -> bool:
    return not (is_number(cell) or is_mark(cell) or is_nothing(cell))


def whole_number(cell: str) -> int | None:
    """Not "1,000" or "1.000", which are one in some countries and a thousand in others."""
    cell = unicodedata.normalize("NFKC", unwrapped(cell))
    if cell.casefold() in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(cell.casefold()) + 1
    match = _POINTS.fullmatch(cell)
    return int(match[1]) if match else None


def unwrapped(cell: str) -> str:
    """Without what programs add to stop a spreadsheet from taking text for something else."""
    if cell.startswith("'") and cell[1:].lstrip().startswith(FORMULA_STARTS):
        return cell[1:]
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell


def unquoted(names: Sequence[str]) -> list[str]:
    """Quotation marks are part of a name, unless every name has them."""
    if len(names) > 1 and all(len(n) > 2 and n[0] + n[-1] in _QUOTES for n in names):
        return [name[1:-1] for name in names]
    return [re.sub(r"^\*\*(.+)\*\*$", r"\1", name) for name in names]


def unpunctuated(names: Sequence[str]) -> list[str]:
    """A full stop is part of a name, unless every name has one or the list is a sentence."""
    if len(names) > 2 and (last := re.fullmatch(r"and (.+?)\.?", names[-1])):
        return [*names[:-1], last[1]]
    if len(names) > 2 and all(re.search(r"\w{3}\.$", name) for name in names):
        return [name[:-1] for name in names]
    return list(names)


def unmarked(lines: Sequence[str]) -> list[str]:
    """Without bullets or numbering.

    A number or letter goes only when the list as a whole is numbered, because "1. FC Socks",
    "2 pence" and "A. Smith" are names.
    """
    lines = [_without(_BULLET, line) for line in lines]
    for pattern in (_TIGHT_BULLET, _NUMBER):
        count = sum(bool(pattern.match(line)) for line in lines)
        if count >= 2 and count * 2 >= len(lines):
            return (
                _unnumbered(lines) if pattern is _NUMBER else [_without(pattern, x) for x in lines]
            )
    numbers = [int(match[1]) for line in lines if (match := _LOOSE_NUMBER.match(line))]
    rest = [_without(_LOOSE_NUMBER, line) for line in lines]
    counts_up = numbers == list(range(1, len(numbers) + 1))
    if counts_up and len(numbers) >= max(3, len(lines) - 2) and len(set(rest)) * 2 > len(rest):
        return rest
    letters = tuple(match[1].lower() for line in lines if (match := _LETTER.match(line)))
    if len(letters) >= max(2, len(lines) - 2) and letters[:3] in (
        ("a", "b", "c"),
        ("a", "b"),
        _ROMAN,
    ):
        return [_without(_LETTER, line) for line in lines]
    return lines


def split_points(name: str) -> tuple[str, str]:
    """Takes "Foot (2 points)" or "Foot: 2" apart. "Dice (2)" may be a quantity, and stays."""
    match = _POINTS_AFTER_NAME.fullmatch(name) if len(name) < 300 else None
    return (match[1], match[2] or match[3] or match[4]) if match else (name, "")


def split_players(cell: str) -> tuple[str, ...]:
    # "Lee, Ann; Ray, Bo" is two people.
    parts = re.split(r"[;\n]", cell)
    if len(parts) == 1 or any(part.count(",") != 1 for part in parts):
        parts = _BETWEEN_PLAYERS.split(cell)
    return tuple(tidy_name(unwrapped(p.strip())) for p in parts if not is_nothing(tidy_name(p)))


def split_team(line: str) -> tuple[str, tuple[str, ...]]:
    """Takes "Red: Ann, Bo" apart. Brackets or a dash hold players only if they hold several."""
    if len(line) < 20_000:
        for pattern, fewest in ((r"([^,;]+?)(?:：|:(?!\d))(.*)", 0), (r"([^,;(]+) \((.+)\)", 2),
                                (r"([^,;]+?) [–—-] (.+)", 2)):  # fmt: skip
            if (match := re.fullmatch(pattern, line)) and len(split_players(match[2])) >= fewest:
                return match[1], split_players(match[2])
    return line, ()


def _without(pattern: re.Pattern[str], line: str) -> str:
    match = pattern.match(line)
    return line[match.end() :] if match else line


def _unnumbered(lines: Sequence[str]) -> list[str]:
    """In "4.Foot", "5.20p", only the count so far shows that the name is not "5.20p"."""
    result, last = [], 0
    for line in lines:
        match = _NUMBER.match(line)
        if not match and (loose := _LOOSE_NUMBER.match(line)) and int(loose[1]) == last + 1:
            match = loose
        last = int(match[1]) if match else last
        result.append(_without(_BULLET, line[match.end() :]) if match else line)
    return result

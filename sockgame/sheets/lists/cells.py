"""What is written in one cell beside the name itself: formatting, points and players."""

import html
import re
import unicodedata
from functools import lru_cache

from sockgame.rules.names import tidy_name
from sockgame.sheets.csv_out import FORMULA_STARTS

# The private-use letters are Word's own bullets.
BULLETS = "•◦▪▫■□●○‣⁃∙·・►▶➢➤→✓✔✅☐☑☒👉➡🔹🔸\uf0b7\uf0a7\uf0d8\uf0fc"
# Stand-ins for the ; of "&amp;" and the | of "\|", while a line is split into cells.
KEPT_SEMICOLON, KEPT_BAR = "\ue000", "\ue001"
# Colours and links, in text that was saved from a terminal.
TERMINAL_CODE = re.compile(r"\x1b(\[[0-?]{0,40}[@-~]|\][^\a\x1b\n]*(\a|\x1b\\)|\(B)")

# They come along with text copied from web pages and chats. Joiners are part of spelling.
_INVISIBLE = (
    "\0\x1a\ufeff\u200b\u2060\xad\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
_RESTORED = str.maketrans(KEPT_SEMICOLON + KEPT_BAR, ";|", _INVISIBLE)
_EMPHASIS = re.compile(
    r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,200}?)(?<=[^\s\\])\1(?![\w*])"
)
_UNIT = r"(?:points?|pts?\.?|punkte?|pkt\.?|puntos?|ptos?\.?)"
_POINTS = re.compile(rf"['=+]?\s*(\d{{1,9}})(?:[.,]0{{1,2}}|[.,]0{{4,}}|\.)?\s*{_UNIT}?", re.I)
_POINTS_AFTER_NAME = re.compile(
    rf"(.+?)(?:[\s,:=–—-]*[(\[](?:worth )?(\d+) ?{_UNIT}[)\]]"
    rf"|[\s,:=–—-]+(?:worth )?(\d+) ?{_UNIT}|(?: ?[:=] | [–—-] |=)(\d{{1,3}}))",
    re.I,
)
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NOTHING = re.compile(r"[-–—?]{0,3}|n/a|na|none|null|nan|tb[acd]", re.I)
_ERROR = re.compile(
    r"#(N/[ADB]|NV|N\.A\.|[¡¿]?(REF|NAME|NOM|NOMBRE|VALUE|VALEUR|VALOR|WERT|BEZUG|DIV/0|NULL|NUM"
    r"|ZAHL|ERROR|SPILL|CALC|FIELD|BLOCKED|BUSY|CONNECT|UNKNOWN)[!?]|GETTING_DATA|#{2,})|Err:\d{3}",
    re.I,
)
_BETWEEN_PLAYERS = re.compile(r"[\n\r\t,;/|、，]|\s(?:&|\+|and|und|y|et)\s")
_CAPTAIN = re.compile(
    r"\s*(\((c|capt\.?|captain|leader)\)| [–—-] captain)$|^(captain|leader):\s*", re.I
)
_CAPTAIN_AFTER_TEAM = re.compile(r" \(captain:? ([^(),]{1,60})\)\s*[:–—-]\s*", re.I)
_TEAM_AND_PLAYERS = (  # And the fewest players that show it to be so.
    (re.compile(r"((?:[^,;:：]|, )+?)\s*(?:：|:(?!\d|//))\s*(.*)"), 0),
    (re.compile(r"([^;(]+) \((.+)\)"), 2),
    (re.compile(r"([^;]+?)\s(?:[–—=-]|->|→)\s(.+)"), 2),
)


def plain(cell: str) -> str:
    """Without what a web page, a chat, Markdown or a spreadsheet has wrapped round the words."""
    cell = TERMINAL_CODE.sub("", cell).translate(_RESTORED).strip()
    if re.search(r"[&*_`<\\='\x01-\x1f]", cell):
        cell = re.sub(r"<br ?/?>", "\n", _EMPHASIS.sub(r"\2", cell))
        cell = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), cell)
        cell = re.sub(r'^="([^"]*)"$|\\([*_#\[\].])', r"\1\2", cell)
        if cell.startswith("'") and cell[1:].lstrip().startswith(FORMULA_STARTS):
            cell = cell[1:]
        return cell.strip() if tidy_name(cell[:300]) else ""
    return cell


def is_number(cell: str) -> bool:
    """Or anything else that says how many or which: "2 pts", "3.", "£1.50"."""
    return bool(re.fullmatch(r"[-+#($£€']?\s?\d[\d.,\s]{0,20}[)%€]?", cell) or whole_number(cell))


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def is_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell))


def is_crossed_out(cell: str) -> bool:
    return len(cell) > 2 and cell[0] == cell[-1] == "~"


def is_ditto(cell: str) -> bool:
    return cell.casefold() in ('"', "''", "”", "〃", "^", "ditto", "same", "as above")


def is_mark(cell: str) -> bool:
    """A bullet, tick or tick box in a cell of its own."""
    ticks = ("true", "false", "yes", "no", "y", "n")
    return not cell.strip(f"{BULLETS}-*xXo ") or cell.casefold() in ticks


def is_word(cell: str) -> bool:
    return not (is_mark(cell) or is_nothing(cell) or is_error(cell) or is_number(cell))


def whole_number(cell: str) -> int | None:
    """Not "1,000" or "1.000", which are one in some countries and a thousand in others."""
    cell = unicodedata.normalize("NFKC", cell)
    if cell.casefold() in NUMBER_WORDS:
        return NUMBER_WORDS.index(cell.casefold()) + 1
    match = _POINTS.fullmatch(cell)
    return int(match[1]) if match else None


def split_points(name: str) -> tuple[str, str]:
    """Takes "Foot (2 points)" or "Foot: 2" apart. "Dice (2)" may be a quantity, and stays."""
    match = _POINTS_AFTER_NAME.fullmatch(name) if len(name) < 300 else None
    return (match[1], match[2] or match[3] or match[4]) if match else (name, "")


@lru_cache(8192)  # Each step of the reader asks again.
def split_team(line: str, *, among_like: bool = False) -> tuple[str, str]:
    """Takes "Red: Ann, Bo" apart. Brackets or a dash need several players, or lines like this."""
    line = _CAPTAIN_AFTER_TEAM.sub(r": \1 (captain), ", line)
    for pattern, fewest in () if is_crossed_out(line) else _TEAM_AND_PLAYERS:
        match = pattern.fullmatch(line) if len(line) < 2_000 or not fewest else None
        if match and (among_like or not fewest or len(split_players(match[2])) >= fewest):
            return match[1], match[2]
    return line, ""


def split_players(cell: str, *, surname_first: bool = False) -> list[str]:
    cell = re.sub(r"(?<=[^\W\d][a-z])(?<![JS]r)\.$", "", cell)
    parts = re.split(r"[;\n]", cell)  # "Lee, Ann; Ray, Bo" is two people.
    if any(part.count(",") != 1 for part in parts) or (len(parts) == 1 and not surname_first):
        parts = _BETWEEN_PLAYERS.split(re.sub(r"(?i)#?\bN/[ADB]\b|#DIV/0!", _unslashed, cell))
    return [name for part in parts if not is_nothing(name := tidy_name(part).replace("∕", "/"))]


def without_captain_mark(name: str) -> str:
    return _CAPTAIN.sub("", name) or name


def _unslashed(match: re.Match[str]) -> str:
    return match[0].replace("/", "∕")

"""What the parts of the reader hand to each other, and its limits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sockgame.errors import SockGameError
from sockgame.rules.names import quoted, tidy_name

MAX_FILE_MIB = 10
MAX_TEXT_MIB = 1
MAX_UNPACKED_MIB = 50
MAX_ROWS = 5_000
MAX_CELLS = 100_000
TOO_MANY_CELLS = (
    f"it has over {MAX_ROWS:,} rows or {MAX_CELLS:,} cells, the limit for a list. "
    "Copy just the list into a new file"
)

# They come along with text copied from web pages and chats. Joiners are part of spelling.
_INVISIBLE = dict.fromkeys(
    map(
        ord,
        "\ufeff\u200b\u2060\u00ad\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",
    )
)
# Colours and links, in text that was saved from a terminal.
_TERMINAL_CODE = re.compile(r"\x1b(\[[0-?]{0,40}[@-~]|\][^\a\x1b\n]*(\a|\x1b\\)|\(B)")


class ListError(SockGameError):
    """A list that cannot be read."""


@dataclass(frozen=True)
class ListKind:
    """What is being listed, items or teams, and so which columns to look for."""

    noun: str
    headings: frozenset[str]  # In lower case, without accents.
    has_points: bool = False
    has_players: bool = False


class Row(NamedTuple):
    """The cells of one line of a file."""

    number: int  # As an editor or a spreadsheet shows it.
    cells: tuple[str, ...]
    after_gap: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


class Sheet(NamedTuple):
    """One table of cells: a workbook's sheet, or a whole text file."""

    name: str
    rows: list[Row]  # None is empty.
    # For text whose separators might only be punctuation: its lines, unsplit.
    lines: Sequence[Row] = ()
    from_spreadsheet: bool = False  # Where a column more often has a heading than not.


class Found(NamedTuple):
    """A name as it stands in the file, before it is checked or merged."""

    row: int
    name: str
    points: str = ""
    players: tuple[str, ...] = ()


@dataclass
class Reading:
    """One way to take a sheet. `keys` are what a user may call it, the usual one first."""

    keys: tuple[str, ...]
    label: str
    found: list[Found] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    one_row_a_player: bool = False
    has_header: bool = False
    first_in_doubt: bool = False  # The first name may be a heading, in words not known here.


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text)


def filled_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The rows that hold anything, trimmed."""
    rows: list[Row] = []
    cell_count, gap = 0, False
    for number, raw in numbered:
        cells = list(map(_visible, raw)) if any(raw) else []
        while cells and not tidy_name(cells[-1]):
            cells.pop()
        if not cells:
            gap = bool(rows)
            continue
        rows.append(Row(number, tuple(cells), gap))
        cell_count, gap = cell_count + len(cells), False
        if len(rows) > MAX_ROWS or cell_count > MAX_CELLS:
            raise ListError(TOO_MANY_CELLS)
    return rows


def _visible(cell: str) -> str:
    return without_terminal_codes(cell).translate(_INVISIBLE).strip()


def row_list(rows: Sequence[Row]) -> str:
    """For a notice: row 1 (“Our list”), row 9 (“Total”) and 4 more."""
    named = ", ".join(f"row {row.number} ({quoted(row.text)})" for row in rows[:3])
    return f"{named} and {len(rows) - 3} more" if len(rows) > 3 else named

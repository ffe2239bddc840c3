"""What the parts of the reader hand to each other, and its limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from sockgame.errors import SockGameError
from sockgame.rules.names import quoted, shortened
from sockgame.sheets.lists.cells import plain
from sockgame.text import joined, number, tr

MAX_FILE_MIB = 10
MAX_TEXT_MIB = 1
MAX_UNPACKED_MIB = 50
MAX_ROWS = 5_000
MAX_CELLS = 100_000
TOO_MANY_CELLS = tr(
    "it has over {rows} rows or {cells} cells, the limit for a list. Copy just the "
    "list into a new file",
    rows=number(MAX_ROWS),
    cells=number(MAX_CELLS),
)
AS_A_NOTE, AS_TALK = tr("Left out as a title or note: {rows}"), tr("Left out as talk: {rows}")
BY_CHOICE = "by choice"  # Which is no news.


class ListError(SockGameError):
    """A list that cannot be read."""

    def __init__(self, why: str, source: str | None = None) -> None:
        self.why = why
        super().__init__(
            why if source is None else tr("{file}: {problem}", file=source, problem=why)
        )


class Meaning(StrEnum):
    """What a column holds."""

    TEAM = "team"
    PLAYER = "player"
    ITEM = "item"
    POINTS = "points"
    GROUP = "group"
    NOTHING = "nothing"


class ListKind(NamedTuple):
    """What is being listed, and what may be said of each."""

    subject: Meaning
    detail: Meaning


ITEMS = ListKind(Meaning.ITEM, Meaning.POINTS)
TEAMS = ListKind(Meaning.TEAM, Meaning.PLAYER)
PLAYERS = ListKind(Meaning.PLAYER, Meaning.GROUP)


class Row(NamedTuple):
    """The cells of one line of a file."""

    number: int  # As an editor or a spreadsheet shows it.
    cells: tuple[str, ...]
    after_gap: bool = False
    indent: int = 0
    left_out: str = ""  # The notice that says why, with a place for its `rows`.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def holding(self, *cells: str) -> "Row":
        return self._replace(cells=cells)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


class Sheet(NamedTuple):
    """One table of cells: a workbook's sheet, or a whole text file."""

    rows: list[Row]  # None is empty.
    lines: Sequence[Row] = ()  # Unsplit, for text whose separators might only be punctuation.
    name: str = ""
    is_chat: bool = False


@dataclass(frozen=True)
class Reading:
    """A table, with a meaning for each column. `keys` are what `--column` may call it."""

    keys: tuple[str, ...]
    label: str
    rows: Sequence[Row]
    meanings: tuple[Meaning, ...]
    headings: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    blank_is_as_above: bool = False
    repeats_are_one_team: bool = False
    surnames: tuple[int, ...] = ()  # Columns whose cells were joined to the first names.

    def heading(self, column: int) -> str:
        return shortened(self.headings[column], 80) if column < len(self.headings) else ""

    def with_row_switched(self, at: int) -> "Reading":
        rows = list(self.rows)
        rows[at] = rows[at]._replace(left_out="" if rows[at].left_out else BY_CHOICE)
        return replace(self, rows=rows)


class Survey(NamedTuple):
    """The ways to read a sheet, the likeliest first."""

    readings: list[Reading]
    doubt: str = ""  # Why the first may be wrong.


def filled_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The rows that hold anything, trimmed."""
    rows: list[Row] = []
    cell_count, gap = 0, False
    for row_number, raw in numbered:
        cells = list(map(plain, raw)) if any(raw) else []
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            gap = bool(rows)
            continue
        first = raw[0][:40].expandtabs(4)
        rows.append(Row(row_number, tuple(cells), gap, len(first) - len(first.lstrip(" \xa0"))))
        cell_count, gap = cell_count + len(cells), False
        if len(rows) > MAX_ROWS or cell_count > MAX_CELLS:
            raise ListError(TOO_MANY_CELLS)
    return rows


def row_list(rows: Sequence[Row]) -> str:
    """For a notice: row 1 (“Our list”), row 9 (“Total”) and 4 more."""
    named = joined(
        ", ", (tr("row {row} ({text})", row=r.number, text=quoted(r.text)) for r in rows[:3])
    )
    return tr("{rows} and {count} more", rows=named, count=len(rows) - 3) if rows[3:] else named


def column_letter(column: int) -> str:
    """As a spreadsheet names it: A to Z, then AA."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

"""Reads a list of items or teams from a file or from pasted text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sockgame.rules.names import name_key, quoted, shortened, tidy_name
from sockgame.rules.options import MAX_PLAYERS
from sockgame.sheets.lists.cells import (
    is_nothing,
    split_points,
    split_team,
    unpunctuated,
    unquoted,
    unwrapped,
    whole_number,
)
from sockgame.sheets.lists.decoding import decode
from sockgame.sheets.lists.headings import ITEMS, TEAMS, Role, role_of
from sockgame.sheets.lists.layout import Survey, survey
from sockgame.sheets.lists.model import (
    MAX_FILE_MIB,
    MAX_TEXT_MIB,
    Found,
    ListError,
    ListKind,
    Reading,
    Sheet,
)
from sockgame.sheets.lists.text import text_sheet, unpacked
from sockgame.sheets.lists.workbook import is_workbook, workbook_sheets
from sockgame.store.home import reason
from sockgame.store.item_sets import MAX_ITEM_POINTS

__all__ = [
    "ITEMS", "TEAMS", "Choice", "Duplicate", "Entry", "ListError", "ListFile", "ReadList",
    "UnclearListError", "open_list", "pasted_list",
]  # fmt: skip

MAX_NAME_LENGTH = 200

_TOO_BIG = (
    f"it is over {MAX_FILE_MIB} MiB, the limit for a list. Copy just the list into a new file"
)
_NOT_LISTS = {
    b"%PDF": "this is a PDF. Copy its list into a text file or a workbook",
    b"\x89PNG": "this is a picture, not a list",
    b"\xff\xd8\xff": "this is a picture, not a list",
    b"\x1f\x8b": "this is a compressed file. Unpack it first",
}
_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|ERROR!|SPILL!)")


@dataclass(frozen=True)
class Entry:
    """One item or team, checked and ready to use."""

    name: str
    row: int
    points: int | None = None
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class Duplicate:
    """A name that came again, and the rows of both."""

    name: str
    row: int
    first_row: int


@dataclass(frozen=True)
class ReadList:
    """The result of reading a file in one way."""

    entries: tuple[Entry, ...]  # In the list's order, each name once.
    duplicates: tuple[Duplicate, ...]  # Merged into the first of their name, with a notice.
    notices: tuple[str, ...]  # What was left out or assumed. Show them.
    column: str  # The key of the choice that was read.
    has_header: bool  # If not, the first entry may be a heading that was not known for one.


@dataclass(frozen=True)
class Choice:
    """One way to read a file, as it is offered to the user."""

    key: str
    label: str
    sample: str


class UnclearListError(ListError):
    """The user has to pick one of `choices`, and its key is then the `column` to read."""

    def __init__(self, source: str, doubt: str, choices: Sequence[Choice]) -> None:
        self.choices = tuple(choices)
        self.problem = f"{source}: {doubt}"
        super().__init__(f"{self.problem}. Keep just the list, under a heading, and try again")

    def with_option(self, advice: str = "Choose one") -> ListError:
        """The message for a command, which lists the values for `--column`."""
        arguments = [_as_argument(choice.key) for choice in self.choices]
        width = max(map(len, arguments), default=0)
        lines = [
            f"  --column {argument:{width}}  {choice.label}: {choice.sample}"
            for argument, choice in zip(arguments, self.choices, strict=True)
        ]
        return ListError("\n".join([f"{self.problem}. {advice}:", *lines]))


class ListFile:
    """A list that has been opened, and can be read in any of the ways that `choices` offers."""

    def __init__(
        self, source: str, sheets: Sequence[Sheet], kind: ListKind, notices: Sequence[str] = ()
    ) -> None:
        self.source = source
        self._kind = kind
        self._notices = list(notices)
        surveys = {sheet.name: survey(sheet, kind) for sheet in sheets if sheet.rows}
        surveys = {name: s for name, s in surveys.items() if any(r.found for r in s.readings)}
        if not surveys:
            raise ListError(f"it has no {kind.noun}s. Write one on each line or row")
        self._best, self._doubt = self._best_of(surveys)
        self._readings: list[Reading] = []
        for name, sheet in surveys.items():
            seen: list[list[Found]] = []
            for reading in sheet.readings:
                if reading is sheet.best or (reading.found and reading.found not in seen):
                    seen.append(reading.found)
                    if len(surveys) > 1:
                        _name_the_sheet(reading, name, is_best=reading is sheet.best)
                    self._readings.append(reading)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(
            Choice(r.keys[0], r.label, shortened(", ".join(f.name for f in r.found[:9]), 50))
            for r in self._readings
        )

    def read(self, column: str | None = None) -> ReadList:
        """`column` is a choice's key, or a column's heading or number."""
        reading = self._best if column is None else self._named(column)
        if reading is None:
            doubt = self._doubt if column is None else f"it has no column {quoted(column)}"
            raise UnclearListError(self.source, doubt, self.choices)
        try:
            read = _entries(reading, self._kind)
        except ListError as error:
            raise ListError(f"{self.source}: {error}") from None
        return replace(read, notices=(*self._notices, *read.notices))

    def _best_of(self, surveys: dict[str, Survey]) -> tuple[Reading | None, str]:
        if len(surveys) == 1:
            (only,) = surveys.values()
            return only.best, only.doubt
        headed = [name for name, sheet in surveys.items() if sheet.headed]
        named = [name for name in surveys if role_of(name, self._kind) is Role.SUBJECT]
        # A class register, headed "Name", often shares a workbook with the list.
        by_subject = [name for name, sheet in surveys.items() if sheet.by_subject]
        for likely in (named, headed, by_subject):
            if len(likely) == 1 and (best := surveys[likely[0]].best):
                best.notices.append(f"Of {len(surveys)} sheets, {quoted(likely[0])} was read")
                return best, ""
        return None, f"more than one of its sheets could be the {self._kind.noun}s"

    def _named(self, column: str) -> Reading | None:
        wanted = name_key(column)
        for usual_only in (True, False):
            matches = [
                reading
                for reading in self._readings
                if wanted in map(name_key, reading.keys[: 1 if usual_only else None])
            ]
            if len(matches) == 1:
                return matches[0]
        # A heading that the reader did not know for one is the first name in its column.
        for reading in self._readings:
            if reading.found and name_key(reading.found[0].name) == wanted:
                return replace(
                    reading, found=reading.found[1:], has_header=True, first_in_doubt=False
                )
        return None


def open_list(path: Path, kind: ListKind, source: str | None = None) -> ListFile:
    """What a file holds decides how it is read. Messages call it `source`, or else its path."""
    source = tidy_name(source or str(path))
    try:
        if path.is_dir():
            raise ListError("this is a folder. Choose the list in it")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_MIB * 2**20 + 1)
        return _from_bytes(source, data, kind)
    except OSError as error:
        raise ListError(f"{source} cannot be read ({reason(error)}). Check its name") from None
    except ListError as error:
        raise ListError(f"{source}: {error}") from None


def pasted_list(text: str, kind: ListKind, source: str = "The list") -> ListFile:
    try:
        _check_text_size(text.encode(errors="replace"))
        return ListFile(source, [text_sheet(text, kind)], kind)
    except ListError as error:
        raise ListError(f"{source}: {error}") from None


def _from_bytes(source: str, data: bytes, kind: ListKind) -> ListFile:
    if len(data) > MAX_FILE_MIB * 2**20:
        raise ListError(_TOO_BIG)
    for start, why in _NOT_LISTS.items():
        if data.startswith(start):
            raise ListError(why)
    if is_workbook(data):
        sheets = [unpacked(sheet, kind) for sheet in workbook_sheets(data)]
        return ListFile(source, [s._replace(from_spreadsheet=True) for s in sheets], kind)
    _check_text_size(data)
    text, notices = decode(data)
    saved_as_table = source.lower().endswith((".csv", ".tsv"))
    sheet = text_sheet(text, kind)._replace(from_spreadsheet=saved_as_table)
    return ListFile(source, [sheet], kind, notices)


def _check_text_size(data: bytes) -> None:
    """Spreadsheets save megabytes of empty rows, which are quick to pass over and do not count."""
    if len(data) > MAX_FILE_MIB * 2**20:
        raise ListError(_TOO_BIG)
    if len(data.translate(None, b" \t,;\r\n\0")) > MAX_TEXT_MIB * 2**20:
        raise ListError(
            f"it has over {MAX_TEXT_MIB} MiB of text, the limit for a list. "
            "Copy just the list into a new file"
        )


def _name_the_sheet(reading: Reading, sheet: str, *, is_best: bool) -> None:
    own = (sheet,) if is_best else ()
    reading.keys = (*(f"{sheet}:{key}" for key in reading.keys), *own, *reading.keys)
    reading.label = f"{shortened(sheet)} sheet, {reading.label[0].lower()}{reading.label[1:]}"


def _as_argument(key: str) -> str:
    return key if re.fullmatch(r"[\w:]+", key) else f'"{tidy_name(key)}"'


def _entries(reading: Reading, kind: ListKind) -> ReadList:
    notices = list(reading.notices)
    if reading.first_in_doubt:
        first_name = quoted(reading.found[0].name)
        notices.append(f"Check that {first_name} is one of the {kind.noun}s, and not a heading")
    listed = [_entry(found, kind) for found in _taken_apart(reading.found, kind, notices)]
    keys = [name_key(entry.name) for entry in listed]
    # A register gives each player a row, so its teams repeat without being duplicates.
    is_register = (
        reading.one_row_a_player
        and all(len(entry.players) <= 1 for entry in listed)
        and sum(count > 1 for count in Counter(keys).values()) * 2 > len(set(keys))
        and len({(e.name, e.players) for e in listed}) * 2 > len(listed)
    )
    entries: dict[str, Entry] = {}
    duplicates = []
    for key, entry in zip(keys, listed, strict=True):
        first = entries.setdefault(key, entry)
        if first is entry:
            continue
        if is_register and entry.players:
            entries[key] = _checked(replace(first, players=first.players + entry.players))
            continue
        duplicates.append(Duplicate(entry.name, entry.row, first.row))
        points = first.points or entry.points
        entries[key] = replace(first, points=points, players=first.players or entry.players)
        rows = f"row {first.row}" if first.row == entry.row else f"rows {first.row} and {entry.row}"
        worth = f", worth {points}" if entry.points not in (None, points) else ""
        notices.append(f"{quoted(first.name)} is a duplicate ({rows}), and is kept once{worth}")
    if dated := next((e for e in listed if re.fullmatch(r"\d{4}-\d\d-\d\d", e.name)), None):
        notices.append(
            f"Row {dated.row} is a date, {dated.name}. A spreadsheet may have changed it"
        )
    if struck := next((e for e in listed if re.fullmatch("~~.+~~", e.name)), None):
        notices.append(f"Kept, though it is crossed out: row {struck.row} ({quoted(struck.name)})")
    return ReadList(
        tuple(entries.values()),
        tuple(duplicates),
        tuple(notices),
        reading.keys[0],
        reading.has_header,
    )


def _taken_apart(found: list[Found], kind: ListKind, notices: list[str]) -> list[Found]:
    """Points or players that were written in with the name."""
    names = unpunctuated(unquoted([unwrapped(each.name) for each in found]))
    found = [each._replace(name=tidy_name(name)) for each, name in zip(found, names, strict=True)]
    if kind.has_points and not any(each.points for each in found):
        apart = [Found(each.row, *split_points(each.name)) for each in found]
    elif kind.has_players and not any(each.players for each in found):
        teams = [split_team(each.name) for each in found]
        apart = [Found(f.row, name, "", who) for f, (name, who) in zip(found, teams, strict=True)]
    else:
        apart = found
    # "Year 4: Owls" and "Year 4: Foxes" are whole names.
    if len({each.name for each in apart}) < len({each.name for each in found}) and not any(
        len(each.players) > 1 for each in apart
    ):
        apart = found
    for before, after in zip(found, apart, strict=True):
        if before.name != after.name and before.name[-1].isdigit() and after.points:
            notices.append(f"The number in {quoted(before.name)} was read as its points")
            break
    return [each for each in apart if tidy_name(each.name)]


def _entry(found: Found, kind: ListKind) -> Entry:
    name = tidy_name(found.name)
    if _SPREADSHEET_ERROR.fullmatch(name):
        raise ListError(f"row {found.row} holds the spreadsheet error {name}. Type the name there")
    points = None
    if kind.has_points and not is_nothing(found.points):
        points = whole_number(found.points)
        if points is None or not 1 <= points <= MAX_ITEM_POINTS:
            raise ListError(
                f"row {found.row} gives {quoted(name)} {quoted(found.points)} for its points. "
                f"Write a whole number from 1 to {MAX_ITEM_POINTS}, or leave it empty"
            )
    return _checked(Entry(name, found.row, points, tuple(map(tidy_name, found.players))))


def _checked(entry: Entry) -> Entry:
    for name in (entry.name, *entry.players):
        if len(name) > MAX_NAME_LENGTH:
            raise ListError(
                f"row {entry.row} has a name of over {MAX_NAME_LENGTH} characters, "
                f"{quoted(name)}. Shorten it, or put each name on its own line"
            )
    if len(entry.players) > MAX_PLAYERS:
        raise ListError(f"row {entry.row} has over {MAX_PLAYERS} players, the most for one team")
    return entry

"""Opens a list of items, teams or players, and picks the way to read it, or asks."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from sockgame.rules.names import name_key, quoted, shortened, tidy_name
from sockgame.sheets.lists.entries import ReadList, entries_of
from sockgame.sheets.lists.files import sheets_of
from sockgame.sheets.lists.headings import Role, known_role
from sockgame.sheets.lists.model import MAX_FILE_MIB, ListError, ListKind, Reading, Sheet, Survey
from sockgame.sheets.lists.readings import survey
from sockgame.sheets.lists.wording import IS_EMPTY, SEVERAL_SHEETS
from sockgame.store.home import reason
from sockgame.text import tr

_PASTED = tr("The list")


class UnclearListError(ListError):
    """For a command. Its message shows each reading, with the `--column` that chooses it."""

    def __init__(self, file: "ListFile", doubt: str, advice: str = "Choose one") -> None:
        self.file, self.doubt = file, doubt
        keys = [_as_argument(reading.keys[0]) for reading, _ in file.choices]
        lines = [
            f"  --column {key:{max(map(len, keys))}}  {reading.label}: {sample}"
            for key, (reading, sample) in zip(keys, file.choices, strict=True)
        ]
        super().__init__("\n".join([f"{file.source}: {doubt}. {advice}:", *lines]))


class ListFile:
    """The ways to read a list, the likeliest first. With a `doubt`, the user has to choose."""

    def __init__(
        self, source: str, sheets: Sequence[Sheet], kind: ListKind, notices: Sequence[str] = ()
    ) -> None:
        self.source, self.kind, self._notices = source, kind, list(notices)
        surveys = {sheet.name: survey(sheet, kind) for sheet in sheets if sheet.rows}
        surveys = {name: each for name, each in surveys.items() if self._has_names(each)}
        if not surveys:
            raise ListError(IS_EMPTY[kind])
        best = self._best_sheet(surveys) if len(surveys) > 1 else next(iter(surveys))
        self.doubt = SEVERAL_SHEETS[kind] if best is None else surveys[best].doubt
        self._readings = [
            _of_sheet(name, reading, is_first=at == 0) if len(surveys) > 1 else reading
            for name in sorted(surveys, key=lambda name: name != best)
            for at, reading in enumerate(surveys[name].readings)
        ]
        if best is not None and len(surveys) > 1:
            told = tr("Of {count} sheets, {sheet} was read", count=len(surveys), sheet=quoted(best))
            self._readings[0] = replace(
                self._readings[0], notices=(*self._readings[0].notices, told)
            )

    @cached_property
    def choices(self) -> list[tuple[Reading, str]]:
        """Each reading that gives something different, with how it begins."""
        found: dict[object, tuple[Reading, str]] = {}
        for reading in self._readings:
            start = replace(reading, rows=reading.rows[: 60 + 2_000 // len(reading.meanings)])
            try:
                entries = entries_of(start, self.kind).entries
            except ListError as error:
                found.setdefault(reading.keys[0], (reading, shortened(str(error), 70)))
                continue
            names = [f"{e.name} ({', '.join(e.players)})" if e.players else e.name for e in entries]
            if names or not found:
                found.setdefault(tuple(names), (reading, shortened(" · ".join(names), 70)))
        return list(found.values())

    def reading(self, column: str | None = None) -> Reading:
        """`column` is one of a reading's keys, such as a column's letter, number or heading."""
        if column is None and not self.doubt:
            return self._readings[0]
        wanted = name_key(column or "")
        for keys in (slice(1), slice(None)):
            named = [r for r in self._readings if wanted in map(name_key, r.keys[keys])]
            if len({reading.keys[0] for reading in named}) == 1:
                return named[0]
        # A heading that the reader did not know for one is the first name in its column.
        for reading in self._readings if column else ():
            at = next((at for at, row in enumerate(reading.rows) if not row.left_out), None)
            subject = reading.meanings.index(self.kind.subject)
            if at is not None and name_key(reading.rows[at].cell(subject)) == wanted:
                return reading.with_row_switched(at)
        raise UnclearListError(self, f"it has no column {quoted(column)}" if column else self.doubt)

    def read(self, reading: Reading) -> ReadList:
        try:
            entries, notices = entries_of(reading, self.kind)
        except ListError as error:
            raise ListError(error.why, self.source) from None
        return ReadList(entries, (*self._notices, *notices))

    def _has_names(self, found: Survey) -> bool:
        return any(
            not row.left_out and row.cell(reading.meanings.index(self.kind.subject))
            for reading in found.readings
            for row in reading.rows
        )

    def _best_sheet(self, surveys: dict[str, Survey]) -> str | None:
        def role(name: str) -> Role | None:
            reading = surveys[name].readings[0]
            return known_role(reading.heading(reading.meanings.index(self.kind.subject)), self.kind)

        for likely in (
            [name for name in surveys if known_role(name, self.kind) is Role.SUBJECT],
            [name for name in surveys if role(name)],
            # A class register, headed "Name", often shares a workbook with the list.
            [name for name in surveys if role(name) is Role.SUBJECT],
        ):
            if len(likely) == 1:
                return likely[0]
        return None


def open_list(
    path: Path, kind: ListKind, source: str | None = None, encoding: str | None = None
) -> ListFile:
    """Messages call it `source`, or else its path."""
    source = tidy_name(source or str(path))
    if path.is_dir():
        raise ListError(tr("this is a folder. Choose the list in it"), source)
    try:
        with path.open("rb") as file:
            return list_in(file.read(MAX_FILE_MIB * 2**20 + 1), kind, source, encoding)
    except OSError as error:
        raise ListError(
            tr(
                "{source} cannot be read ({reason}). Check its name",
                source=source,
                reason=reason(error),
            )
        ) from None


def pasted_list(text: str, kind: ListKind, source: str = _PASTED) -> ListFile:
    return list_in(text.encode(errors="replace"), kind, source, "utf-8")


def list_in(data: bytes, kind: ListKind, source: str, encoding: str | None = None) -> ListFile:
    try:
        sheets, notices = sheets_of(data, kind, encoding)
        return ListFile(source, sheets, kind, notices)
    except ListError as error:
        raise ListError(error.why, source) from None


def _of_sheet(sheet: str, reading: Reading, *, is_first: bool) -> Reading:
    keys = (*(f"{sheet}:{key}" for key in reading.keys), *[sheet] * is_first, *reading.keys)
    label = f"{shortened(sheet)} sheet, {reading.label[0].lower()}{reading.label[1:]}"
    return replace(reading, keys=keys, label=label)


def _as_argument(key: str) -> str:
    return key if re.fullmatch(r"[\w:]+", key) else f'"{tidy_name(key)}"'

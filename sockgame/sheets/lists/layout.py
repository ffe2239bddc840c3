"""The ways in which a sheet could be read, and which of them, if any, is plainly the right one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sockgame.rules.names import quoted, shortened
from sockgame.rules.options import MAX_PLAYERS
from sockgame.sheets.lists.cells import (
    is_bare_marker,
    is_mark,
    is_nothing,
    is_number,
    is_word,
    split_players,
    unmarked,
)
from sockgame.sheets.lists.headings import Role, may_be_heading, role_of
from sockgame.sheets.lists.model import Found, ListKind, Reading, Row, Sheet, row_list
from sockgame.sheets.lists.titles import parts_of

_MOST_COLUMNS_OFFERED = 26


@dataclass(frozen=True)
class Survey:
    """Every way to read a sheet, and the best one if that is clear."""

    readings: list[Reading]
    best: Reading | None
    doubt: str = ""  # Why none is best.
    headed: bool = False  # The best is under a heading that says so.
    by_subject: bool = False  # That heading is "Item" or "Team", and not just "Name".


def survey(sheet: Sheet, kind: ListKind) -> Survey:
    table = _Table(sheet.rows, kind, sheet.from_spreadsheet)
    every_cell = _cells_reading(("all",), "Every cell, from the top", sheet.rows)
    if len(table.body) == 1 and not (table.header and len(table.header.filled) > 1):
        return Survey([one_line := table.one_line()], one_line)
    if not table.wordy:
        return Survey([], None)
    if table.is_on_its_side():
        return Survey([across := table.across()], across, headed=True)

    readings = [table.column(column) for column in table.wordy[:_MOST_COLUMNS_OFFERED]]
    others = [every_cell]
    if len(table.wordy) > 1:
        others.insert(0, table.across())
    if sheet.lines:
        lines = replace(_Table(list(sheet.lines), kind).column(0), keys=("lines",))
        lines.label = "Each whole line"
        others.insert(0, lines)
        split = [row for row in table.body if len(row.filled) > 1]
        if len(split) * 2 <= len(table.body):
            numbers = {row.number for row in split}
            if kept := [row for row in sheet.lines if row.number in numbers]:
                lines.notices.append(f"Read as one {kind.noun} each: {row_list(kept)}")
            return Survey([lines, *readings[:1], every_cell], lines)
        if not kind.has_players and not (table.header and len(table.header.filled) > 1):
            doubt = f"its lines could each be one {kind.noun}, several, or a table's row"
            return Survey([*readings, *others], None, doubt)

    if empty := table.empty_subject():
        return Survey([*readings, *others], None, f"its {quoted(empty)} column is empty")
    if kind.has_players and (outline := table.outline()):
        doubt = "its plain lines could be teams above their players, or headings above teams"
        return Survey([outline, *readings], None, doubt)
    named, headed = table.name_columns()
    if len(named) == 1 and named[0] in table.wordy[:_MOST_COLUMNS_OFFERED]:
        best = readings[table.wordy.index(named[0])]
        if not headed and len(table.wordy) > 1:
            best.notices.append(
                f"No heading says {quoted(kind.noun.title())}, so the {kind.noun}s were taken "
                f"from column {best.keys[0]}"
            )
        by_subject = table.roles[named[0]] is Role.SUBJECT
        return Survey([*readings, *others], best, headed=headed, by_subject=by_subject)
    doubt = f"several columns could be the {kind.noun}s, and none is headed “{kind.noun.title()}”"
    if headed:
        doubt = f"more than one column is headed as the {kind.noun}s"
    return Survey([*readings, *others], None, doubt)


class _Table:
    def __init__(self, rows: list[Row], kind: ListKind, from_spreadsheet: bool = False) -> None:
        self.kind = kind
        self._from_spreadsheet = from_spreadsheet
        self.header, self.body, self.notices = parts_of(rows, kind)
        self.columns: dict[int, list[str]] = {}
        for row in self.body:
            for column, cell in enumerate(row.cells):
                if cell:
                    self.columns.setdefault(column, []).append(cell)
        self.columns = dict(sorted(self.columns.items()))
        self.roles = {column: role_of(self._heading(column), kind) for column in self.columns}
        self.numeric = [c for c, cells in self.columns.items() if _mostly_numbers(cells)]
        # Names can be numbers too, if a heading says so or there is nothing else.
        self.wordy = [
            column
            for column, cells in self.columns.items()
            if self.roles[column] is Role.SUBJECT
            or (column not in self.numeric and any(map(is_word, cells)))
        ] or [column for column in self.columns if self.roles[column] is None][:1]

    def name_columns(self) -> tuple[list[int], bool]:
        """The columns that may hold the names, and whether headings say so."""
        for role in (Role.SUBJECT, Role.NAME, Role.DESCRIPTION):
            # "Item" often heads a count, beside "Description".
            named = [c for c in self._with(role) if c in self.wordy and not self._counts_up(c)]
            if named:
                return named, True
        if subjects := self._with(Role.SUBJECT):
            return subjects, True
        unknown = [column for column in self.wordy if self.roles[column] is None] or self.wordy
        if self.kind.has_players and self.header is None:
            return unknown[:1], False
        return unknown, False

    def empty_subject(self) -> str:
        """The heading that says where the names are, if nothing is written below it."""
        if self.header is None or len(self.header.filled) == 1 or self._with(Role.SUBJECT):
            return ""
        return next((c for c in self.header.filled if role_of(c, self.kind) is Role.SUBJECT), "")

    def column(self, column: int) -> Reading:
        letter, heading = _letter(column), self._heading(column)
        label = f"Column {letter}, {quoted(heading)}" if heading else f"Column {letter}"
        keys = (letter, str(column + 1), heading) if heading else (letter, str(column + 1))
        reading = Reading(keys, label, notices=list(self.notices), has_header=bool(self.header))
        points = self._points_column(column, reading.notices) if self.kind.has_points else None
        players = self._player_columns(column) if self.kind.has_players else []
        reading.one_row_a_player = len(players) == 1
        names = self._names(column, reading.notices)
        # A team's name is often written once, in a cell merged down its players' rows. Where
        # the team is written for each player instead, a gap is a player who has none.
        merged = (
            reading.one_row_a_player
            and column < players[0][0]
            and len(set(names.values())) == len(names)
        )
        nameless = []
        for row in self.body:
            name = names.get(row.number, "")
            team = tuple(p for group in players for p in _players_in(row, group))
            if not row.cell(column) and team and merged and reading.found:
                last = reading.found[-1]
                reading.found[-1] = last._replace(players=last.players + team)
            elif name:
                worth = "" if points is None else row.cell(points)
                reading.found.append(Found(row.number, name, worth, team))
            elif not row.cell(column) and not self._is_spare(row):
                nameless.append(row)
        if nameless:
            reading.notices.append(f"Left out for having no name: {row_list(nameless)}")
        width = len(self.header.cells) if self.header else 0
        wide = [row for row in self.body if len(row.cells) > width]
        if width > 1 and not players and 0 < len(wide) * 2 < len(self.body):
            reading.notices.append(f"More cells than headings, so check {row_list(wide)}")
        reading.first_in_doubt = self._may_be_headed(column, [each.name for each in reading.found])
        return reading

    def one_line(self) -> Reading:
        row = self.body[0]
        cells, notices = row.filled, list(self.notices)
        label, colon, rest = cells[0].partition(":")
        if colon and len(cells) > 1 and (self.kind.has_points or role_of(label, self.kind)):
            if not is_number(rest.strip()):
                cells[0] = rest.strip()
                notices.append(f"Left out as a title: {quoted(label)}")
        elif len(cells) > 2 and role_of(label, self.kind) is Role.SUBJECT:
            del cells[0]
        if len(cells) > 2:
            cells[-1] = re.sub(r"^(and|&) |(?<=\w{3})\.$", "", cells[-1])
        if len(cells) > 1 and " and " in cells[-1]:
            notices.append(
                f"{quoted(cells[-1])} was read as one {self.kind.noun}. "
                "If it is two, put a comma between them"
            )
        if len(cells) == 2 and is_number(cells[1]) and not is_number(cells[0]):
            return Reading(("A", "1"), "Column A", [Found(row.number, cells[0], cells[1])], notices)
        reading = _cells_reading(("all",), "The one line", [row._replace(cells=tuple(cells))])
        return replace(reading, notices=notices)

    def is_on_its_side(self) -> bool:
        firsts = [role_of(row.filled[0], self.kind) for row in self.body[:1]]
        return self.header is not None and self.kind.has_points and firsts == [Role.POINTS]

    def across(self) -> Reading:
        """A table on its side: names along the top, with their points or players below."""
        top, *below = [self.header, *self.body] if self.header else self.body
        reading = Reading(("across",), f"Across row {top.number}", notices=list(self.notices))
        worth = next((r for r in below if role_of(r.filled[0], self.kind) is Role.POINTS), None)
        for column, name in enumerate(top.cells):
            if name and role_of(name, self.kind) is None:
                players = [row.cell(column) for row in below] if self.kind.has_players else []
                points = worth.cell(column) if worth and self.kind.has_points else ""
                reading.found.append(Found(top.number, name, points, tuple(filter(None, players))))
        return reading

    def outline(self) -> Reading | None:
        """Teams on plain lines, each above its players' bulleted ones."""
        if len(self.wordy) != 1:
            return None
        texts = [row.text for row in self.body]
        reading = Reading(("outline",), "Plain lines, with players below", notices=self.notices)
        for row, text, name in zip(self.body, texts, unmarked(texts), strict=True):
            if text == name:
                reading.found.append(Found(row.number, name.rstrip(":：")))
            elif reading.found:
                last = reading.found[-1]
                reading.found[-1] = last._replace(players=(*last.players, *split_players(name)))
        return reading if sum(bool(team.players) for team in reading.found) > 1 else None

    def _may_be_headed(self, column: int, names: list[str]) -> bool:
        """A row with a bullet, a number or points is one of the list's own."""
        top = self.body[0]
        if self.header or len(names) < 2 or top.cell(column) != names[0]:
            return False
        if any(not is_word(cell) for cell in top.filled if cell != names[0]):
            return False
        in_a_table = len(self.wordy) > 1 and not self.kind.has_players
        return (
            self._from_spreadsheet or in_a_table or may_be_heading(names[0], names[1:], self.kind)
        )

    def _names(self, column: int, notices: list[str]) -> dict[int, str]:
        """By row. In a bulleted list, a plain line that opens a paragraph is a heading."""
        rows = [
            row for row in self.body if row.cell(column) and not is_bare_marker(row.cell(column))
        ]
        names = unmarked([row.cell(column) for row in rows])
        plain = [row for row, name in zip(rows, names, strict=True) if row.cell(column) == name]
        by_row = {row.number: name for row, name in zip(rows, names, strict=True)}
        if plain and len(rows) - len(plain) >= max(2, len(plain)) and len(self.columns) == 1:
            spaced = all(row.after_gap for row in rows[1:])
            first = next(r.number for r in rows if r.cell(column) != by_row[r.number])
            notes = [r for r in plain if r.number < first or (r.after_gap and not spaced)]
            if notes:
                notices.append(f"Left out for having no bullet or number: {row_list(notes)}")
            if kept := plain if not notes else [row for row in plain if row not in notes]:
                notices.append(f"Kept, though it has no bullet or number: {row_list(kept)}")
            for row in notes:
                del by_row[row.number]
        return by_row

    def _points_column(self, names: int, notices: list[str]) -> int | None:
        headed = [column for column in self._with(Role.POINTS) if column != names]
        if len(headed) > 1:
            headed.sort(key=lambda column: "point" not in self._heading(column).casefold())
            notices.append(f"Points were taken from {quoted(self._heading(headed[0]))}")
        if headed:
            return headed[0]
        numbers = [
            column
            for column in self.numeric
            if column != names
            and self.roles[column] is None
            and not (self._counts_up(column) and column < names)
        ]
        if len(numbers) == 1 and numbers[0] > names and not self._heading(numbers[0]):
            notices.append(f"The numbers in column {_letter(numbers[0])} were read as points")
            return numbers[0]
        if numbers:
            notices.append(
                f"The numbers in column {_letter(numbers[0])} were not used. "
                "If they are points, head them “Points”"
            )
        return None

    def _player_columns(self, names: int) -> list[list[int]]:
        """Each group of columns holds whole names, as a first name and a surname do together."""
        if self.header is None or len(self.header.filled) == 1:
            return [[column] for column in self.wordy if column > names][: MAX_PLAYERS + 1]
        headed = self._with(Role.PLAYERS)
        numbers = [re.search(r"\d{1,3}", self._heading(column)) for column in headed]
        turns = {
            c: int(number[0]) if number else 0 for c, number in zip(headed, numbers, strict=True)
        }
        # A "Players" column that has run over into the unheaded cells after it.
        if headed and headed[-1] == len(self.header.cells) - 1:
            headed += [column for column in self.wordy if column > headed[-1]]
        if all(numbers) and len(numbers) == len(headed):
            headed.sort(key=turns.__getitem__)
        groups = [[c] for c in headed or self._with(Role.NAME) if c != names and c in self.wordy]
        person = self._with(Role.FIRST_NAME)[:1] + self._with(Role.SURNAME)[:1]
        return groups or ([person] if person else [])

    def _is_spare(self, row: Row) -> bool:
        """A form's numbered line that nobody filled in."""
        return all(is_mark(c) for c in row.filled[1:]) and (
            is_mark(row.filled[0]) or (is_number(row.cell(0)) and self._counts_up(0))
        )

    def _counts_up(self, column: int) -> bool:
        digits = [cell.strip("#().") for cell in self.columns[column]]
        return len(digits) > 1 and any(
            digits == [str(start + n) for n in range(len(digits))] for start in (0, 1)
        )

    def _with(self, role: Role) -> list[int]:
        return [column for column, its in self.roles.items() if its is role]

    def _heading(self, column: int) -> str:
        return shortened(self.header.cell(column), 80) if self.header else ""


def _cells_reading(keys: tuple[str, ...], label: str, rows: Sequence[Row]) -> Reading:
    cells = [(row.number, cell) for row in rows for cell in row.filled]
    names = unmarked([cell for _, cell in cells])
    return Reading(keys, label, [Found(n, name) for (n, _), name in zip(cells, names, strict=True)])


def _players_in(row: Row, columns: list[int]) -> tuple[str, ...]:
    return split_players(" ".join(row.cell(column) for column in columns))


def _mostly_numbers(cells: list[str]) -> bool:
    said = [cell for cell in cells if not is_nothing(cell)]
    return sum(map(is_number, said)) * 2 > len(said)


def _letter(column: int) -> str:
    """As a spreadsheet names it: A to Z, then AA."""
    return (_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

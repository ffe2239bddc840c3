"""Gives each column of a table a meaning, and says whether that is sure."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sockgame.rules.names import name_key, quoted
from sockgame.sheets.lists.cells import (
    is_ditto,
    is_number,
    is_word,
    split_players,
    split_points,
    split_team,
)
from sockgame.sheets.lists.headings import (
    PEOPLE,
    Role,
    is_plain_heading,
    is_section,
    known_role,
    makes_name_a_surname,
    role_of,
    sound_like_teams,
)
from sockgame.sheets.lists.markers import unmarked
from sockgame.sheets.lists.model import (
    ITEMS,
    PLAYERS,
    TEAMS,
    ListKind,
    Meaning,
    Reading,
    Row,
    Survey,
    column_letter,
    row_list,
)
from sockgame.sheets.lists.wording import NONE_HEADED, SEVERAL_HEADED
from sockgame.text import tr

MOST_COLUMNS = 26


def header_notices(header: Row | None, kind: ListKind) -> tuple[str, ...]:
    known = [cell for cell in header.filled if known_role(cell, kind)] if header else []
    sure = len(known) > 1 or any(is_plain_heading(cell, kind) for cell in known)
    return (
        (tr("Taken for headings: {rows}", rows=row_list([header])),) if header and not sure else ()
    )


class Columns:
    """What each column is headed, and what it holds."""

    def __init__(self, header: Row | None, rows: list[Row], kind: ListKind) -> None:
        self._kind, self._header = kind, header
        self._headings = header.cells if header and header.filled[1:] else ()
        self._width = max(len(row.cells) for row in (*rows, header or rows[0]))
        self._columns: dict[int, list[str]] = {}
        for row in rows:
            for column, cell in enumerate(() if row.left_out else row.cells):
                if cell:
                    self._columns.setdefault(column, []).append(cell)
        named = dict(enumerate(header.cells if header else ()))
        self._roles = {c: role_of(named.get(c, ""), kind) for c in sorted(self._columns)}
        if kind is PLAYERS and self._with(Role.SURNAME) and not self._with(Role.FIRST_NAME):
            self._roles |= dict.fromkeys(self._with(Role.NAME)[:1], Role.FIRST_NAME)
        for first in () if self._with(Role.SURNAME) else self._with(Role.FIRST_NAME):
            if makes_name_a_surname(named[first]):
                self._roles |= dict.fromkeys(self._with(Role.NAME)[:1], Role.SURNAME)
        self._numeric = [
            column
            for column in self._roles
            if mostly(
                [
                    is_number(cell)
                    for cell in self._columns[column]
                    if is_word(cell) or is_number(cell)
                ]
            )
        ]
        # Names can be numbers too, if a heading says so or there is nothing else.
        self._wordy = [
            column
            for column, role in self._roles.items()
            if (column not in self._numeric and any(map(is_word, self._columns[column])))
            or role in (Role.SUBJECT, Role.LIKE_THE_SUBJECT)
        ] or self._with(None)[:1]
        self._rows = self._with_whole_names(without_bullets(rows, self._wordy[:MOST_COLUMNS]))
        self._body = [row for row in self._rows if not row.left_out]

    def survey(self) -> Survey:
        if not self._wordy:
            return Survey([])
        if (
            self._header
            and self._kind is ITEMS
            and known_role(self._body[0].filled[0], ITEMS) is Role.POINTS
        ):
            return Survey([self._across()])
        likely, doubt = self._subjects()
        offered = dict.fromkeys([*likely, *self._wordy][:MOST_COLUMNS])
        readings = [self._reading(column) for column in offered]
        if self._kind is TEAMS:
            as_above, sure = self._blanks(readings[0])
            doubt = doubt or (
                "" if sure else tr("a team that is left blank could be the one above")
            )
            readings[:1] = as_above
        if self._kind is PLAYERS and self._wordy[1:]:
            return Survey([*readings, self._together(*self._wordy[:2])], doubt)
        return Survey([*readings, *([self._across()] if self._wordy[1:] else [])], doubt)

    def _subjects(self) -> tuple[list[int], str]:
        """The columns that may hold the names, and why that is in doubt."""
        for column, heading in enumerate(self._headings):
            if known_role(heading, self._kind) is Role.SUBJECT and not self._with(Role.SUBJECT):
                return self._wordy, tr(
                    "its {heading} column is empty", heading=quoted(self._headings[column])
                )
        for role in tuple(Role)[:5]:
            # "Item" often heads a count, beside "Description".
            if named := [
                c for c in self._with(role) if c in self._wordy and not self._counts_up(c)
            ]:
                exact = [c for c in named if known_role(self._heading(c), self._kind)]
                groups = [c for c in self._with(None) if c in self._wordy and self._repeats(c)]
                if (exact or named)[1:]:
                    return named, SEVERAL_HEADED[self._kind]
                if role is Role.LIKE_THE_SUBJECT and self._with(Role.NAME, Role.FIRST_NAME):
                    return named, tr(
                        "the teams could be in {heading}", heading=quoted(self._heading(named[0]))
                    )
                if self._kind is TEAMS and role is not Role.SUBJECT and groups:
                    return groups, tr(
                        "the teams could be in {heading}", heading=quoted(self._heading(groups[0]))
                    )
                return exact or named, ""
        unknown = (
            self._with(Role.SUBJECT)
            or [c for c in self._with(None) if c in self._wordy]
            or self._wordy
        )
        if not unknown[1:]:
            return unknown, ""
        if self._kind is TEAMS and not self._headings:
            later = [cell for column in unknown[1:] for cell in self._columns[column]]
            grouped = [c for c in unknown[1:] if self._repeats(c) and not self._repeats(unknown[0])]
            on_its_side = self._body[1:] and sound_like_teams(self._body[0].filled)
            if not (grouped or on_its_side or sound_like_teams(later)):
                return unknown, ""
            unknown = grouped or unknown
        return unknown, NONE_HEADED[self._kind]

    def _reading(self, subject: int) -> Reading:
        letter, heading = column_letter(subject), self._heading(subject)
        details_of = {ITEMS: self._points, TEAMS: self._players, PLAYERS: self._groups}
        details, notices = details_of[self._kind](subject)
        meanings = {**dict.fromkeys(details, self._kind.detail), subject: self._kind.subject}
        long = [row for row in self._body if self._headings and row.cells[len(self._headings) :]]
        if long and self._kind is ITEMS and len(long) * 2 < len(self._body):
            notices.append(tr("More cells than headings, so check {rows}", rows=row_list(long)))
        one_each = [c for c in details if self._roles[c] not in (Role.CAPTAIN, Role.PLAYERS)]
        reading = Reading(
            (letter, str(subject + 1), *filter(None, [heading])),
            f"Column {letter}, {quoted(heading)}" if heading else f"Column {letter}",
            self._rows,
            tuple(meanings.get(column, Meaning.NOTHING) for column in range(self._width)),
            self._headings,
            (*header_notices(self._header, self._kind), *notices),
            repeats_are_one_team=len(one_each) == 1
            and bool(self._headings or one_each[0] < subject),
            surnames=tuple(self._with(Role.SURNAME)[: len(self._with(Role.FIRST_NAME))]),
        )
        return with_details_apart(reading, self._kind)

    def _points(self, subject: int) -> tuple[list[int], list[str]]:
        headed = [column for column in self._with(Role.POINTS) if column != subject]
        headed.sort(
            key=lambda column: not re.search("(?i)point|punkt|punto", self._heading(column))
        )
        if headed:
            notice = tr(
                "Points were taken from {heading}", heading=quoted(self._heading(headed[0]))
            )
            return headed[:1], [notice] if headed[1:] else []
        numbers = [
            column
            for column in self._with(None)
            if column in self._numeric and column != subject
            and not (self._counts_up(column) and column < subject)
        ]  # fmt: skip
        if not numbers:
            return [], []
        letter = column_letter(numbers[0])
        if len(numbers) == 1 and numbers[0] > subject and not self._heading(numbers[0]):
            return numbers, [
                tr("The numbers in column {letter} were read as points", letter=letter)
            ]
        return [], [
            tr(
                "The numbers in column {letter} were not used. If they are points, head them "
                "“Points”",
                letter=letter,
            )
        ]

    def _groups(self, subject: int) -> tuple[list[int], list[str]]:
        return [column for column in self._with(Role.GROUP) if column != subject][:1], []

    def _players(self, subject: int) -> tuple[list[int], list[str]]:
        others = [column for column in self._wordy if column != subject]
        if not self._headings:
            return [column for column in others if column > subject] or others, []
        people = self._with(*PEOPLE, Role.NAME, Role.FIRST_NAME)
        if people and max(people) >= len(self._headings) - 1:  # Players run on, past the headings.
            people += [column for column in others if column >= len(self._headings)]
        people = [column for column in people if column in others]
        enough = any(self._roles[column] is not Role.CAPTAIN for column in people)
        unused = [] if enough else [column for column in self._with(None) if column in others]
        notice = tr("Column {letter} was not used. If it holds players, head it “Players”")
        return people, [notice.format(letter=column_letter(column)) for column in unused[:1]]

    def _blanks(self, reading: Reading) -> tuple[list[Reading], bool]:
        """A team is often written once, or merged down its players' rows."""
        subject = reading.meanings.index(Meaning.TEAM)
        players = [c for c, meaning in enumerate(reading.meanings) if meaning is Meaning.PLAYER]
        rows = [row for row in self._body if any(map(row.cell, (subject, *players)))]
        blank = [not row.cell(subject) or is_ditto(row.cell(subject)) for row in rows]
        if not any(blank[1:]) or blank[0] or self._repeats(subject):
            return [reading], True
        above = replace(reading, blank_is_as_above=True)
        all_go_on = all(
            this or below for this, below in zip(blank, [*blank[1:], False], strict=True)
        )
        one_a_row = all(
            len([n for c in players for n in split_players(row.cell(c))]) < 2 for row in rows
        )
        if all_go_on or (players and subject < players[0] and (one_a_row or not players[1:])):
            return [above], True
        label = f"{reading.label}, a blank being the team above"
        return [reading, replace(above, keys=("above",), label=label)], False

    def _together(self, first: int, second: int) -> Reading:
        """First names and surnames, under headings that do not say so."""
        rows = [
            row if row.left_out else row.holding(f"{row.cell(first)} {row.cell(second)}".strip())
            for row in self._rows
        ]
        label = f"Columns {column_letter(first)} and {column_letter(second)} together"
        return Reading(("together",), label, rows, (Meaning.PLAYER,))

    def _across(self) -> Reading:
        """A table on its side: names along the top, with their points or players below."""
        top, *below = [self._header, *self._body] if self._header else self._body
        if self._kind is ITEMS:
            below = [
                row for row in below if known_role(row.text.partition(",")[0], ITEMS) is Role.POINTS
            ][:1]
        rows = [
            top.holding(name, *(row.cell(column) for row in below[:200]))
            for column, name in enumerate(top.cells[:300])
            if name and known_role(name, self._kind) is None
        ]
        meanings = (self._kind.subject, *[self._kind.detail] * len(below[:200]))
        return Reading(("across",), f"Across row {top.number}", rows, meanings)

    def _with_whole_names(self, rows: list[Row]) -> list[Row]:
        """A surname joins its first name, so that each player is in one column."""
        for first, last in zip(self._with(Role.FIRST_NAME), self._with(Role.SURNAME), strict=False):
            rows = [
                row.holding(
                    *(
                        f"{cell} {row.cell(last)}".strip() if c == first else cell
                        for c, cell in enumerate(row.cells)
                    )
                )
                for row in rows
            ]
        return rows

    def _repeats(self, column: int) -> bool:
        names = [
            name_key(cell)
            for cell in self._columns[column][:500]
            if is_word(cell) and not is_ditto(cell)
        ]
        return len(set(names)) < len(names)

    def _counts_up(self, column: int) -> bool:
        digits = [cell.strip("#().") for cell in self._columns[column]]
        return len(digits) > 1 and any(
            digits == [str(start + n) for n in range(len(digits))] for start in (0, 1)
        )

    def _with(self, *roles: Role | None) -> list[int]:
        return [column for column, its in self._roles.items() if its in roles]

    def _heading(self, column: int) -> str:
        return self._header.cell(column)[:80] if self._header else ""


def without_bullets(rows: list[Row], columns: Sequence[int]) -> list[Row]:
    """Only the first column of words can begin with a bullet."""
    for column in columns[:1]:
        names = unmarked(["" if row.left_out else row.cell(column) for row in rows])
        rows = [
            row if row.left_out or name == row.cell(column)
            else row.holding(*row.cells[:column], name, *row.cells[column + 1 :])
            for row, name in zip(rows, names, strict=True)
        ]  # fmt: skip
    return rows


def mostly(answers: Sequence[bool]) -> bool:
    return sum(answers) * 2 > len(answers)


def with_details_apart(reading: Reading, kind: ListKind) -> Reading:
    """Points or players that are written in with the names get a column of their own."""
    if kind is PLAYERS:
        return _with_groups_apart(reading)
    if kind.detail in reading.meanings and (reading.headings or kind is ITEMS):
        return reading
    at, split = reading.meanings.index(kind.subject), split_team if kind is TEAMS else split_points
    parts = [(row.cell(at), "") if row.left_out else split(row.cell(at)) for row in reading.rows]
    if not any(detail for _, detail in parts):
        return reading
    rows, repeats = [], Counter(name for name, _ in parts)
    read = [
        (row, detail)
        for row, (_, detail) in zip(reading.rows, parts, strict=True)
        if not row.left_out
    ]
    dashed = sum(bool(detail) and ":" not in row.cell(at) for row, detail in read) * 2 >= len(read)
    for row, (name, detail) in zip(reading.rows, parts, strict=True):
        if kind is TEAMS and repeats[name] > 1 and is_section(name):  # "Year 4: Owls"
            name, detail = split_team(detail) if ":" in detail else (row.cell(at), "")
        elif kind is TEAMS and dashed and not row.left_out:
            name, detail = split_team(row.cell(at), among_like=True)
        rows.append(row.holding(*map(row.cell, range(at)), name, detail, *row.cells[at + 1 :]))
    meanings = (*reading.meanings[: at + 1], kind.detail, *reading.meanings[at + 1 :])
    headings = reading.headings and (*reading.headings[: at + 1], "", *reading.headings[at + 1 :])
    return replace(reading, rows=rows, meanings=meanings, headings=headings)


def _with_groups_apart(reading: Reading) -> Reading:
    """ "The Lees: Ann, Bo" is two people."""
    if reading.meanings[1:] or not any(split_team(row.cell(0))[1] for row in reading.rows):
        return reading
    rows = []
    for row in reading.rows:
        group, names = (row.cell(0), "") if row.left_out else split_team(row.cell(0))
        rows += [row.holding(name, group) for name in split_players(names)] or [row]
    return replace(reading, rows=rows, meanings=PLAYERS)

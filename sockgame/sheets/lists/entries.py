"""What a reading lists. Each row is taken alone, and none is lost in silence."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sockgame.rules.names import name_key, quoted, tidy_name
from sockgame.rules.options import MAX_PLAYERS
from sockgame.sheets.lists.cells import (
    is_crossed_out,
    is_ditto,
    is_error,
    is_mark,
    is_nothing,
    is_number,
    split_players,
    whole_number,
    without_captain_mark,
)
from sockgame.sheets.lists.headings import Role, role_of
from sockgame.sheets.lists.model import (
    AS_A_NOTE,
    BY_CHOICE,
    PLAYERS,
    TEAMS,
    ListError,
    ListKind,
    Reading,
    Row,
    row_list,
)
from sockgame.sheets.lists.wording import NO_COLUMN
from sockgame.store.item_sets import MAX_ITEM_POINTS
from sockgame.text import Text, tr

MAX_NAME_LENGTH = 200

_KEPT_ONCE = tr("{name} is a duplicate ({rows}), and is kept once")
_KEPT_WORTH = tr("{name} is a duplicate ({rows}), and is kept once, worth {points}")
_KEPT_BOTH = tr("{name} is a duplicate ({rows}), so the later one is {later}")


class Entry(NamedTuple):
    """One item, team or player."""

    name: str
    row: int
    points: int | None = None
    players: tuple[str, ...] = ()
    group: str = ""


class ReadList(NamedTuple):
    """Each name once, in the list's order, and what was left out or assumed. Show the notices."""

    entries: tuple[Entry, ...]
    notices: tuple[str, ...]


def entries_of(reading: Reading, kind: ListKind) -> ReadList:
    if kind.subject not in reading.meanings:
        raise ListError(NO_COLUMN[kind])
    subject = reading.meanings.index(kind.subject)
    details = [column for column, meaning in enumerate(reading.meanings) if meaning is kind.detail]
    left_out: dict[str, list[Row]] = defaultdict(list)
    notices, listed, above = list(reading.notices), list[tuple[str, Row]](), ""
    for row in reading.rows:
        name = tidy_name(row.cell(subject))
        goes_on = bool(above) and (is_ditto(name) or (not name and reading.blank_is_as_above))
        if why := row.left_out or ("" if goes_on else _why_no_entry(name, row)):
            left_out[why].append(row)
            above = above if row.left_out and not (name and row.cells[1:]) else ""
        elif goes_on:
            listed.append(("", row))
        elif name:
            listed.append((above := name, row))
        if not why and any(is_error(row.cell(column)) for column in details):
            notices.append(
                tr("A spreadsheet error was passed over in {rows}", rows=row_list([row]))
            )
        if not why and re.fullmatch(r"\d{4}-\d\d-\d\d", name):
            notices.append(
                tr(
                    "Row {row} is a date, {name}. A spreadsheet may have changed it",
                    row=row.number,
                    name=name,
                )
            )
    left_out.pop(BY_CHOICE, None)
    notes = left_out.pop(AS_A_NOTE, None)
    notices += [why.format(rows=row_list(rows)) for why, rows in left_out.items()]
    if kind is TEAMS:
        entries = _teams(listed, reading, details, notices)
    elif kind is PLAYERS:
        entries = _people(listed, details, notices)
    else:
        entries = _items(listed, details, notices)
    notices += [AS_A_NOTE.format(rows=row_list(notes))] if notes else []  # The least news.
    for entry in entries:
        _check(entry)
    return ReadList(tuple(entries), tuple(notices))


def _why_no_entry(name: str, row: Row) -> str:
    if is_error(name):
        return tr("Left out for holding a spreadsheet error: {rows}")
    if is_crossed_out(name):
        return tr("Left out for being crossed out: {rows}")
    # A form's numbered line that nobody filled in is no loss.
    spare = all(is_mark(cell) for cell in row.cells[is_number(row.cell(0)) :])
    return "" if name or spare else tr("Left out for having no name: {rows}")


def _items(
    listed: Sequence[tuple[str, Row]], details: list[int], notices: list[str]
) -> list[Entry]:
    items: dict[str, Entry] = {}
    for name, row in filter(lambda each: each[0], listed):
        cell = row.cell(details[0]) if details else ""
        points = whole_number(cell)
        if not (is_nothing(cell) or is_error(cell) or 1 <= (points or 0) <= MAX_ITEM_POINTS):
            raise ListError(
                tr(
                    "row {row} gives {name} {cell} for its points. Write a whole number from 1 to "
                    "{most}, or leave it empty",
                    row=row.number,
                    name=quoted(name),
                    cell=quoted(cell),
                    most=MAX_ITEM_POINTS,
                )
            )
        if first := items.get(key := name_key(name)):
            items[key] = first._replace(points=first.points or points)
            differ = first.points and points not in (None, first.points)
            notice = _KEPT_WORTH if differ else _KEPT_ONCE
            notices.append(_twice(notice, first, row, points=first.points))
        else:
            items[key] = Entry(name, row.number, points)
    return list(items.values())


def _people(
    listed: Sequence[tuple[str, Row]], details: list[int], notices: list[str]
) -> list[Entry]:
    """Two Sams are two children, and each needs a name of their own."""
    people: dict[str, Entry] = {}
    taken, repeats = {name_key(name) for name, _ in listed}, Counter[str]()
    for name, row in filter(lambda each: each[0], listed):
        if first := people.get(key := name_key(name)):
            while name_key(name) in taken:
                repeats[key] += 1
                name = f"{first.name} {repeats[key] + 1}"
            notices.append(_twice(_KEPT_BOTH, first, row, later=quoted(name)))
        group = tidy_name(row.cell(details[0])) if details else ""
        people[name_key(name)] = Entry(name, row.number, group="" if is_error(group) else group)
    return list(people.values())


def _teams(
    listed: Sequence[tuple[str, Row]], reading: Reading, details: list[int], notices: list[str]
) -> list[Entry]:
    roles = {column: role_of(reading.heading(column), TEAMS) for column in details}
    turns = {c: re.search(r"\d{1,3}", reading.heading(c)) for c in details}
    if all(turns.values()):  # "Player 2" may be left of "Player 1".
        details = sorted(details, key=lambda column: int((turns[column] or "0")[0]))
    counts = Counter(name_key(name) for name, _ in listed if name)
    # Where a row is a player, its team comes again without being entered twice.
    by_player = sum(count > 1 for count in counts.values()) * 2 > len(counts) and len(details) == 1
    by_player = by_player or reading.repeats_are_one_team
    alone = {
        column
        for column, role in roles.items()
        if role is Role.FIRST_NAME or role is Role.CAPTAIN
        or (role is Role.NAME and not reading.heading(column).lower().endswith("s"))
        or (role is Role.ONE_PLAYER and (details[1:] or len(counts) < len(listed)))
    }  # fmt: skip
    teams: dict[str, Entry] = {}
    captains: dict[str, list[str]] = defaultdict(list)
    key = ""
    for name, row in listed:
        key, players = name_key(name) or key, list[str]()
        for column in details:
            for written in split_players(row.cell(column), surname_first=column in alone):
                player = without_captain_mark(written)
                if is_crossed_out(player) or (is_error(player) and player != row.cell(column)):
                    notices.append(
                        tr(
                            "{player} was left out of row {row}",
                            player=quoted(player),
                            row=row.number,
                        )
                    )
                elif not is_error(player):
                    players.append(player)
                    leads = player != written or roles[column] is Role.CAPTAIN
                    captains[key] += [player] * (
                        leads or (roles[column] is Role.NAME and len(details) > 1)
                    )
        first = teams.get(key)
        if first is None:
            teams[key] = Entry(name, row.number, None, tuple(players))
        elif (
            name
            and players
            and first.players == tuple(players)
            and not reading.repeats_are_one_team
        ):
            notices.append(_twice(_KEPT_ONCE, first, row))
        elif not name or (by_player and players and len(players) <= len(details)):
            teams[key] = first._replace(players=(*first.players, *players))
            _check(teams[key])
        else:  # Two teams may well have picked one name, and merging them would turn one away.
            raise ListError(
                tr(
                    "{name} is on row {first} and again on row {row}. Rename or remove one",
                    name=quoted(name),
                    first=first.row,
                    row=row.number,
                )
            )
    return [
        team._replace(players=_once(team.players, captains[key])) for key, team in teams.items()
    ]


def _once(players: tuple[str, ...], captains: Sequence[str]) -> tuple[str, ...]:
    """A captain who is also listed, perhaps by first name only, is one player. Two Sams are two."""
    for captain in dict.fromkeys(map(name_key, captains)):
        same = [at for at, name in enumerate(players) if name_key(name) == captain]
        short = [at for at, name in enumerate(players) if captain.split()[0] == name_key(name)]
        long = [at for at, name in enumerate(players) if name_key(name).split()[0] == captain]
        others = set(short + long) - set(same)
        twice = sorted({*same, *(others if len(others) == 1 and len(same) == 1 else ())})
        players = tuple(name for at, name in enumerate(players) if at not in twice[1:])
    return players


def _twice(notice: Text, first: Entry, row: Row, **values: object) -> str:
    rows = tr("rows {first} and {row}", first=first.row, row=row.number)
    if first.row == row.number:
        rows = tr("row {row}", row=row.number)
    return notice.format(name=quoted(first.name), rows=rows, **values)


def _check(entry: Entry) -> None:
    if len(entry.players) > MAX_PLAYERS:
        raise ListError(
            tr(
                "row {row} has over {most} players, the most for one team",
                row=entry.row,
                most=MAX_PLAYERS,
            )
        )
    for name in (entry.name, entry.group, *entry.players):
        if len(name) > MAX_NAME_LENGTH:
            raise ListError(
                tr(
                    "row {row} has a name of over {most} characters, {name}. Shorten it, or put "
                    "each name on its own line",
                    row=entry.row,
                    most=MAX_NAME_LENGTH,
                    name=quoted(name),
                )
            )

"""The ways to read a sheet: as a table, as lines, or along one line."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sockgame.rules.names import quoted
from sockgame.sheets.lists.cells import (
    is_number,
)
from sockgame.sheets.lists.columns import (
    Columns,
    header_notices,
    mostly,
    with_details_apart,
    without_bullets,
)
from sockgame.sheets.lists.headings import (
    Role,
    known_role,
    sound_like_teams,
)
from sockgame.sheets.lists.model import (
    AS_A_NOTE,
    ITEMS,
    TEAMS,
    ListKind,
    Meaning,
    Reading,
    Row,
    Sheet,
    Survey,
    column_letter,
)
from sockgame.sheets.lists.outline import tables_of
from sockgame.sheets.lists.titles import header_and_rows
from sockgame.sheets.lists.wording import ONE_OR_TWO
from sockgame.text import tr

_LABELS = {
    "A": "A name on each line", "lines": "Each whole line", "outer": "Only the outer lines",
    "outline": "Teams above their players", "players": "Only the lines with players",
}  # fmt: skip


def survey(sheet: Sheet, kind: ListKind) -> Survey:
    header, rows = header_and_rows(sheet.rows, kind)
    if not (body := [row for row in rows if not row.left_out]):
        return Survey([])
    wide = [row for row in body if len(row.filled) > 1]
    cells = [row.holding(cell) for row in sheet.rows for cell in row.filled]
    every = of_names(("all",), "Every cell, from the top", without_bullets(cells, [0]), kind)
    has_columns = header is not None and len(header.filled) > 1
    if not has_columns and len(body) == 1 == len(wide) and not is_number(body[0].filled[-1]):
        return _of_one_line(sheet, rows, header, kind)
    if not has_columns and not wide and len({len(row.cells) for row in body}) < 2:
        found = _of_lines(sheet._replace(rows=rows), header, kind)
        return Survey([*found.readings, every], found.doubt) if found.readings else found
    table = Columns(header, rows, kind)
    readings, doubt = table.survey()
    if not readings:
        return Survey([])
    if sheet.lines:
        lines = _of_lines(Sheet(header_and_rows(list(sheet.lines), kind)[1]), None, kind)
        whole = [replace(lines.readings[0], keys=("lines",), label=_LABELS["lines"])]
        split = {row.number for row in body if row.cells[1:]}
        punctuated = any(
            re.search(r"[,;|] |[，；、]", r.text) for r in sheet.lines if r.number in split
        )
        if punctuated and len(split) * 2 <= len(body):
            return Survey([*whole, *lines.readings[1:], *readings, every], lines.doubt)
        readings += whole
        if kind is ITEMS and not has_columns:
            doubt = tr("its lines could each be one item, several, or a table's row")
    return Survey([*readings, every], doubt)


def _of_lines(sheet: Sheet, header: Row | None, kind: ListKind) -> Survey:
    column = max((len(row.cells) - 1 for row in sheet.rows if not row.left_out), default=0)
    tables, doubt = tables_of(sheet.rows, kind, is_chat=sheet.is_chat)
    notices = header_notices(header, kind)
    if header and known_role(header.text, kind) is Role.POINTS:
        return Survey([])
    readings = []
    for key, rows in tables.items():
        keys = (column_letter(column), str(column + 1)) if key == "A" else (key,)
        if key == "outline":
            meanings = (Meaning.TEAM, Meaning.PLAYER)
            reading = Reading(keys, _LABELS[key], rows, meanings, blank_is_as_above=True)
        else:
            reading = of_names(keys, _LABELS[key], rows, kind)
        if header and key == "A":
            reading = replace(reading, keys=(*keys, header.text), headings=(header.text,))
        readings.append(replace(reading, notices=(*notices, *reading.notices)))
    kept = [row for row in readings[0].rows if not row.left_out]
    if kind is ITEMS and not header and mostly([": " in row.cell(0) for row in kept]):
        pairs = [r if r.left_out else r.holding(*r.text.split(": ", 1)) for r in readings[0].rows]
        after = [r.holding(name) for r in pairs for name in r.cells[-1].split(", ")]
        readings.append(of_names(("B", "2"), "What follows each colon", after, kind))
        doubt = tr("the words before its colons could be people or places")
    elif kind is TEAMS and all(row.cell(1) for row in kept) and _is_back_to_front(kept):
        swapped = replace(
            readings[0], meanings=(Meaning.PLAYER, Meaning.TEAM), repeats_are_one_team=True
        )
        readings.insert(1, replace(swapped, keys=("B", "2"), label="Players before their teams"))
        doubt = tr("its lines could give each player's team, or each team's player")
    elif not header and _first_stands_apart(kept) and readings[0].keys != ("outline",):
        rows = [r._replace(left_out=AS_A_NOTE) if r is kept[0] else r for r in readings[0].rows]
        readings.insert(0, replace(readings[0], keys=("titled",), label="Below a title", rows=rows))
        doubt = tr("{line} stands apart, and could be a title", line=quoted(kept[0].text))
    return Survey(readings, doubt)


def _is_back_to_front(rows: Sequence[Row]) -> bool:
    first, second = ([row.cell(column) for row in rows] for column in (0, 1))
    return bool(rows[1:]) and sound_like_teams(second) and not sound_like_teams(first)


def _first_stands_apart(rows: Sequence[Row]) -> bool:
    gaps = [at for at, row in enumerate(rows) if at and row.after_gap]
    return gaps == [1] and len(rows) > 3 and " " in rows[0].text and not rows[0].cell(1)


def of_names(keys: tuple[str, ...], label: str, rows: Sequence[Row], kind: ListKind) -> Reading:
    return with_details_apart(Reading(keys, label, rows, (kind.subject,)), kind)


def _of_one_line(sheet: Sheet, rows: list[Row], header: Row | None, kind: ListKind) -> Survey:
    (row,) = (each for each in rows if not each.left_out)
    names, notes = row.filled, [each for each in rows if each.left_out]
    label, colon, rest = names[0].partition(":")
    if colon and (kind is ITEMS or known_role(label, kind)) and not is_number(rest.strip()):
        names[0] = rest.strip()
        notes.append(row._replace(cells=(label,), left_out=AS_A_NOTE))
    elif names[2:] and known_role(label, kind) is Role.SUBJECT:
        del names[0]
    if names[2:]:  # As a sentence ends: "Cork, Key and Dice."
        names[-1] = re.sub(r"(?<=\w{3})\.$", "", names[-1])

    def reading(key: str, label: str, names: list[str]) -> Reading:
        apart = [*notes, *(Row(row.number, (name,)) for name in names if name)]
        return replace(_of_lines(Sheet(apart), header, kind).readings[0], keys=(key,), label=label)

    readings, doubt = [reading("all", "Names along one line", names)], ""
    if re.search(r"\w and \w", names[-1]):
        readings.insert(
            0, reading("and", "The last is two", [*names[:-1], *names[-1].split(" and ", 1)])
        )
        doubt = ONE_OR_TWO[kind].format(name=quoted(names[-1]))
    elif (last := re.split(r"(?<=\w) (?:und|y|et) (?=\w)", names[-1], maxsplit=1))[1:]:
        readings.append(reading("and", "The last is two", [*names[:-1], *last]))
    whole = [line.text for line in sheet.lines if line.number == row.number]
    return Survey(
        [*readings, *(reading("lines", _LABELS["lines"], [text]) for text in whole)], doubt
    )

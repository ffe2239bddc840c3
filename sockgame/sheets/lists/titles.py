"""Finds a sheet's headings, and the titles, notes and totals around its entries."""

import re
from itertools import takewhile

from sockgame.sheets.lists.cells import is_nothing, is_number, split_team
from sockgame.sheets.lists.headings import (
    PEOPLE,
    Role,
    is_made_up_heading,
    is_plain_heading,
    is_remark,
    is_title,
    known_role,
)
from sockgame.sheets.lists.model import AS_A_NOTE, TEAMS, ListKind, Row

_MOST_ROWS_AROUND = 20
_COMMENT = re.compile(r"(#+|//)\s+(?![\s\d])")
_TOTAL = re.compile(
    r"(grand |sub)?(totals?|sum|summe|gesamt)( items| teams| points)?(:.*)?"
    r"|(total )?\d+ (items|teams|rows)"
    r"|etc\.?|\.{3}|…",
    re.I,
)
_SUBTITLE = re.compile(
    r"\b((mon|tues|wednes|thurs|fri|satur|sun)day|20\d\d$|(class|year|grade) \d|teacher:)"
    r"|\d[/.-]\d\d?[/.-]\d",
    re.I,
)
_NAMING = (Role.SUBJECT, Role.NAME, Role.DESCRIPTION)


def header_and_rows(rows: list[Row], kind: ListKind) -> tuple[Row | None, list[Row]]:
    """Every other row is kept, and those that are no entries are marked as left out."""
    is_table = any(len(row.filled) > 1 for row in rows)
    body = [r for r in rows if not r.left_out and not (is_table and _COMMENT.match(r.text))]
    header = None
    if (at := _header_index(body, kind)) is not None:
        header, *body = body[at:]
    else:
        body = body[_title_length(body, kind) :]
        if _heads_numbers(body) or (body[1:] and _is_made_up(body[0], body[1])):
            header, *body = body
    for _ in range(_MOST_ROWS_AROUND):
        if len(body) > 2 and _is_footer(body[-1], body[:-1], kind):
            body.pop()
    kept, headings = set(body), header and header.text.lower()
    # A list that was joined from two, or made for several pages, repeats its header.
    return header, [
        row if row in kept else row._replace(left_out=row.left_out or AS_A_NOTE)
        for row in rows
        if row.text.lower() != headings
    ]


def _header_index(rows: list[Row], kind: ListKind) -> int | None:
    """The row near the top with the most headings, so that a title such as "Items" loses."""
    best, most = None, 0
    for index, row in enumerate(rows[:_MOST_ROWS_AROUND]):
        roles = [role for cell in row.filled if (role := known_role(cell, kind))]
        score = 2 * len(roles) + (len(row.filled) > 1)
        if roles and score > most and _could_be_header(rows, index, roles, kind):
            best, most = index, score
    return best


def _could_be_header(rows: list[Row], index: int, roles: list[Role], kind: ListKind) -> bool:
    """An item may be called "Thing", so only what could be a title may come above a header."""
    row, above, below = rows[index], rows[:index], rows[index + 1 :]
    if not below:
        return len(roles) == len(row.filled) > 1  # One word alone was typed as a name.
    if len(row.filled) > 1:
        narrower = all(len(other.filled) < len(row.filled) for other in above)
        has_values = index > 0 and any(map(is_number, row.filled))
        likely = roles != [Role.OTHER] and not has_values and (narrower or row.after_gap)
        return len(roles) > 1 or likely
    if not above:
        alone = (
            kind is TEAMS
            and roles[0] in PEOPLE
            and " " not in row.text.lower().replace(" name", "")
        )
        return alone or roles[0] in (*_NAMING, Role.POINTS)
    in_a_table = sum(len(other.filled) > 1 for other in below) * 2 > len(rows)
    titled = is_title(above[0].text, kind, set_apart=True)
    spaced = all(other.after_gap for other in rows[1:])
    apart = is_plain_heading(row.text, kind) or titled or (row.after_gap and not spaced)
    return roles[0] in _NAMING and index <= 3 and apart and not in_a_table


def _title_length(rows: list[Row], kind: ListKind) -> int:
    """How many rows at the top of a list with no header are its title."""
    if len(rows) < 2 or len(rows[0].filled) > 1 or _has_players(rows[0], kind):
        return 0
    gaps = [index for index, row in enumerate(rows) if row.after_gap and index]
    spaced = len(gaps) == len(rows) - 1  # With every line apart, a gap says nothing.
    narrower = all(len(row.filled) > 1 for row in rows[1:])
    if gaps and gaps[0] <= 3 and not spaced and all(len(r.filled) == 1 for r in rows[: gaps[0]]):
        subtitles = list(takewhile(lambda row: _SUBTITLE.search(row.text), rows[1 : gaps[0]]))
        apart = len(subtitles) == gaps[0] - 1
        if narrower or is_title(rows[0].text, kind, set_apart=apart):
            return 1 + len(subtitles)
    above_one_line = len(rows) == 2 and len(rows[1].filled) > 2
    introduces = narrower and rows[0].text.endswith(":")
    return int(above_one_line or introduces or is_title(rows[0].text, kind, set_apart=narrower))


def _heads_numbers(rows: list[Row]) -> bool:
    """Words above a column of numbers are headings, even in a language that is not known here."""
    if len(rows) < 3:
        return False
    if not rows[0].cell(0) and [row.cell(0) for row in rows[1:3]] in (["0", "1"], ["1", "2"]):
        return True  # Statistics programs number the rows, and leave that column unheaded.
    if len(rows[0].filled) < 2 or re.search(r"[\d!#]", rows[0].text):
        return False
    for column, heading in enumerate(rows[0].cells):
        below = [cell for row in rows[1:] if (cell := row.cell(column))]
        if not is_nothing(heading) and len(below) > 1 and all(map(is_number, below)):
            return True
    return False


def _is_made_up(first: Row, second: Row) -> bool:
    names = second.filled
    return all(map(is_made_up_heading, first.filled)) and not any(
        is_made_up_heading(name) or is_number(name) for name in names[:1]
    )


def _has_players(row: Row, kind: ListKind) -> bool:
    name, players = split_team(row.text)
    return kind is TEAMS and bool(players) and known_role(name, kind) is None


def _is_footer(row: Row, above: list[Row], kind: ListKind) -> bool:
    if _TOTAL.fullmatch(row.filled[0][:100]):
        return True
    if not row.after_gap or len(row.filled) > 1 or _has_players(row, kind):
        return False
    if all(other.after_gap for other in above[1:]):
        return False
    words = len(row.text.split())
    in_a_table = words > 2 and all(len(other.filled) > 1 for other in above)
    return in_a_table or is_remark(row.text) or words > 2 + max(len(r.text.split()) for r in above)

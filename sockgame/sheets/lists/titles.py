"""Parts a sheet into its header, its body, and the titles, notes and totals around them."""

import re
from itertools import takewhile
from typing import NamedTuple

from sockgame.rules.names import quoted
from sockgame.sheets.lists.cells import is_nothing, is_number
from sockgame.sheets.lists.headings import Role, is_title, role_of
from sockgame.sheets.lists.model import ListKind, Row, row_list

_MOST_ROWS_AROUND = 20
_COMMENT = re.compile(r"(#+|//)\s+(?![\s\d])")
_TOTAL = re.compile(
    r"(grand |sub)?(totals?|sum)( items| teams| points)?(:.*)?|(total )?\d+ (items|teams|rows)"
    r"|etc\.?|\.{3}|…",
    re.I,
)
_SUBTITLE = re.compile(
    r"\b((mon|tues|wednes|thurs|fri|satur|sun)day|20\d\d$|(class|year|grade) \d|teacher:)"
    r"|\d[/.-]\d\d?[/.-]\d",
    re.I,
)
_NAMING = (Role.SUBJECT, Role.NAME, Role.DESCRIPTION)


class Parts(NamedTuple):
    """A table split into its headings and the rows that hold its entries."""

    header: Row | None
    body: list[Row]
    notices: list[str]


def parts_of(rows: list[Row], kind: ListKind) -> Parts:
    below = [row for row in rows if not _COMMENT.match(row.text)]
    header, notices = None, []
    if (at := _header_index(below, kind)) is not None:
        header, *below = below[at:]
        known = [cell for cell in header.filled if role_of(cell, kind)]
        if len(known) == 1 and not _is_plain_heading(known[0], kind):
            notices.append(f"Taken for headings: {row_list([header])}")
    else:
        below = below[_title_length(below, kind) :]
        if _heads_numbers(below):
            header, *below = below
            notices.append(f"Taken for headings: {row_list([header])}")
        elif [index for index, row in enumerate(below[1:]) if row.after_gap] == [0] and below[3:]:
            notices.append(
                f"{quoted(below[0].text)} stands apart, but was kept. If it is a title, delete it"
            )
    # A list that was joined from two, or made for several pages, repeats its header.
    repeats = {row.number for row in below if header and row.text.lower() == header.text.lower()}
    body = [row for row in below if row.number not in repeats and not _is_section(row, kind)]
    for _ in range(_MOST_ROWS_AROUND):
        if len(body) > 2 and _is_footer(body[-1], body[:-1]):
            body.pop()
    kept = {row.number for row in body} | repeats | {header.number if header else -1}
    if left_out := [row for row in rows if row.number not in kept]:
        notices.append(f"Left out as a title or note: {row_list(left_out)}")
    return Parts(header, body, notices)


def _header_index(rows: list[Row], kind: ListKind) -> int | None:
    """The row near the top with the most headings, so that a title such as "Items" loses."""
    best, most = None, 0
    for index, row in enumerate(rows[:_MOST_ROWS_AROUND]):
        roles = [role for cell in row.filled if (role := role_of(cell, kind))]
        score = 2 * len(roles) + (len(row.filled) > 1)
        if roles and score > most and _could_be_header(rows, index, roles, kind):
            best, most = index, score
    return best


def _could_be_header(rows: list[Row], index: int, roles: list[Role], kind: ListKind) -> bool:
    """An item may be called "Thing", so only what could be a title may come above a header."""
    row, above, below = rows[index], rows[:index], rows[index + 1 :]
    if not below:
        return len(roles) == len(row.filled) and (not above or len(roles) > 1)
    if len(row.filled) > 1:
        if len(roles) > 1:
            return True
        narrower = all(len(other.filled) < len(row.filled) for other in above)
        has_values = index > 0 and any(map(is_number, row.filled))
        return roles != [Role.OTHER] and not has_values and (narrower or row.after_gap)
    if not above:
        playing_alone = kind.has_players and roles[0] is Role.PLAYERS
        return playing_alone or roles[0] in (*_NAMING, Role.POINTS)
    in_a_table = sum(len(other.filled) > 1 for other in below) * 2 > len(rows)
    titled = is_title(above[0].text, kind, set_apart=True)
    spaced = all(other.after_gap for other in rows[1:])
    apart = _is_plain_heading(row.text, kind) or titled or (row.after_gap and not spaced)
    return roles[0] in _NAMING and index <= 3 and apart and not in_a_table


def _is_plain_heading(cell: str, kind: ListKind) -> bool:
    """Unlike "Label" or "Thing", which could be in a sock."""
    return cell.casefold().rstrip("s:") in (kind.noun, "name", f"{kind.noun} name")


def _title_length(rows: list[Row], kind: ListKind) -> int:
    """How many rows at the top of a list with no header are its title."""
    gaps = [index for index, row in enumerate(rows) if row.after_gap and index]
    spaced = len(gaps) == len(rows) - 1  # With every line apart, a gap says nothing.
    if gaps and gaps[0] <= 3 and not spaced and all(len(r.filled) == 1 for r in rows[: gaps[0]]):
        above_a_table = gaps[0] == 1 and all(len(row.filled) > 1 for row in rows[1:])
        if above_a_table or is_title(rows[0].text, kind, set_apart=True):
            subtitles = takewhile(lambda row: _SUBTITLE.search(row.text), rows[1 : gaps[0]])
            return 1 + len(list(subtitles))
    if len(rows) > 1 and len(rows[0].filled) == 1:
        narrower = all(len(row.filled) > 1 for row in rows[1:])
        above_one_line = len(rows) == 2 and len(rows[1].filled) > 2
        return int(above_one_line or is_title(rows[0].text, kind, set_apart=narrower))
    return 0


def _heads_numbers(rows: list[Row]) -> bool:
    """Words above a column of numbers are headings, even in a language that is not known here."""
    if len(rows) < 3:
        return False
    if not rows[0].cell(0) and [row.cell(0) for row in rows[1:3]] in (["0", "1"], ["1", "2"]):
        return True  # Statistics programs number the rows, and leave that column unheaded.
    if len(rows[0].filled) < 2 or re.search(r"[\d!]", rows[0].text):
        return False
    for column, heading in enumerate(rows[0].cells):
        below = [cell for row in rows[1:] if (cell := row.cell(column))]
        if not is_nothing(heading) and len(below) > 1 and all(map(is_number, below)):
            return True
    return False


def _is_section(row: Row, kind: ListKind) -> bool:
    """Such as "Kitchen:". A team's name may end so, above its players."""
    return not kind.has_players and len(row.filled) == 1 and row.text.endswith((":", "："))


def _is_footer(row: Row, above: list[Row]) -> bool:
    if _TOTAL.fullmatch(row.filled[0][:100]):
        return True
    if not row.after_gap or len(row.filled) > 1 or all(other.after_gap for other in above[1:]):
        return False
    in_a_table = all(len(other.filled) > 1 for other in above)
    words = len(row.text.split())
    return (in_a_table and words > 2) or words > 2 + max(len(r.text.split()) for r in above)

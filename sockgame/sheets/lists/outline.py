"""Lines as a table: a name to a line, or teams above their players."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sockgame.sheets.lists.cells import split_players, split_team
from sockgame.sheets.lists.headings import (
    PEOPLE,
    Role,
    is_remark,
    is_section,
    is_speech,
    known_role,
    sound_like_teams,
)
from sockgame.sheets.lists.markers import marked, unpunctuated
from sockgame.sheets.lists.model import AS_A_NOTE, AS_TALK, TEAMS, ListKind, Row
from sockgame.text import tr

_HEADING = re.compile(r"(#{1,6}|//)\s+(?![\s\d]+\s)")
_NOT_A_HEADING = 9
_INNER_STYLES = ("o", "a", "1.1")  # As a word processor marks a second level.

Children = dict[int, list[int]]


class Line(NamedTuple):
    """One line, with what shows its level in an outline."""

    row: Row
    text: str
    style: str  # Of its bullet or number.
    heading_level: int
    has_players: bool

    @property
    def introduces(self) -> bool:
        return self.text.endswith((":", "："))

    def as_row(self, left_out: str = "") -> Row:
        name = self.text.rstrip(":：") if not left_out else self.row.text
        return self.row._replace(cells=(name,), left_out=self.row.left_out or left_out)


class Tables(NamedTuple):
    """Each way to take some lines, by its key for `--column`, the likeliest first."""

    rows: dict[str, list[Row]]
    doubt: str = ""


def tables_of(rows: Sequence[Row], kind: ListKind, *, is_chat: bool) -> Tables:
    notes = [row for row in rows if row.left_out]
    lines = _lines([row for row in rows if not row.left_out], kind)
    if is_chat:
        talk = [line for line in lines if not line.has_players and is_remark(line.text)]
        notes += [line.as_row(AS_TALK) for line in talk]
        lines = [line for line in lines if line.has_players or not is_remark(line.text)]
    found = _teams(lines) if kind is TEAMS else _items(lines)
    if is_chat and not found.doubt:
        found = _of_a_chat(found, lines)
    whole = {key: sorted(notes + its, key=lambda r: r.number) for key, its in found.rows.items()}
    return Tables(whole, found.doubt)


def _lines(rows: Sequence[Row], kind: ListKind) -> list[Line]:
    headings = [_HEADING.match(row.text) for row in rows]
    bare = marked([r.text[h.end() :] if h else r.text for r, h in zip(rows, headings, strict=True)])
    texts, lines = unpunctuated([each.text for each in bare]), []
    for row, heading, (_, style), text in zip(rows, headings, bare, texts, strict=True):
        level, (label, rest) = len(heading[1]) if heading else _NOT_A_HEADING, split_team(text)
        if rest and (role := known_role(label, kind)) in (Role.SUBJECT, *PEOPLE):
            # A form that was filled in as "Team: Owls", and below it "Players: Ann, Bo".
            text = f"{rest} (captain)" if role is Role.CAPTAIN else rest
            level -= role is Role.SUBJECT
        elif kind is TEAMS and text.endswith(":") and is_section(text):
            level -= 2
        if text:
            lines.append(Line(row, text, style, level, kind is TEAMS and bool(split_team(text)[1])))
    return lines


def _children(lines: Sequence[Line], depth: Callable[[Line], int]) -> Children:
    """Each parent's children. A line is under the last one that stands out more."""
    children: Children = defaultdict(list)
    # One line that is out of step is a slip, and no outline.
    least = min((line.row.indent for line in lines), default=0)
    indented = sum(line.row.indent > lines[0].row.indent + 1 for line in lines) > 1
    above: list[tuple[tuple[int, int, int], int]] = []
    for index, line in enumerate(lines):
        indent = (line.row.indent - least) // 2 if indented else 0
        rank = line.heading_level, indent, depth(line)
        while above and above[-1][0] >= rank:
            above.pop()
        if above and (not lines[above[-1][1]].has_players or above[-1][0][:2] < rank[:2]):
            children[above[-1][1]].append(index)
        above.append((rank, index))
    return dict(children)


def _plain_over_marked(lines: Sequence[Line]) -> Children:
    unmarked = [line for line in lines if not line.style and line.heading_level == _NOT_A_HEADING]
    mostly_marked = sum(bool(line.style) for line in lines) >= max(2, len(unmarked))
    first_is_plain = bool(unmarked) and not next(
        line.style for line in lines if line.heading_level == _NOT_A_HEADING
    )

    def depth(line: Line) -> int:
        if line.style or line.has_players:
            return 2 + (line.style in _INNER_STYLES)
        if line.introduces and not lines[0].has_players:
            return 0
        return 1 if mostly_marked and (first_is_plain or line.row.after_gap) else 2

    return _children(lines, depth)


def _flat(lines: Sequence[Line], children: Children) -> list[Row]:
    """A parent is a heading. So is a plain paragraph among bullets, or a heading over nothing."""
    levels = {line.heading_level for line in lines}
    mostly_marked = sum(bool(line.style) for line in lines) * 2 > len(lines)
    spaced = all(line.row.after_gap for line in lines[1:])

    def is_note(index: int, line: Line) -> bool:
        stray = mostly_marked and not line.style and not line.has_players
        apart = (
            (line.row.after_gap and not spaced)
            or (index == 0 and len(lines) > 2)
            or is_remark(line.text)
        )
        empty_heading = line.heading_level < _NOT_A_HEADING - 1 < max(levels)
        return index in children or (stray and apart and not line.introduces) or empty_heading

    return [line.as_row(AS_A_NOTE if is_note(at, line) else "") for at, line in enumerate(lines)]


def _items(lines: Sequence[Line]) -> Tables:
    children = _plain_over_marked(lines)
    flat, every = _flat(lines, children), [line.as_row() for line in lines]
    inner = {child for its in children.values() for child in its}
    indenting = [at for at in children if lines[children[at][0]].row.indent > lines[at].row.indent]
    if any(lines[at].style for at in indenting) and len(children) + len(inner) < len(lines):
        outer = [line.as_row(AS_A_NOTE if at in inner else "") for at, line in enumerate(lines)]
        doubt = tr("its indented lines could be items, or notes on the lines above")
        return Tables({"A": flat, "outer": outer, "lines": every}, doubt)
    return Tables({"A": flat, "lines": every})


def _teams(lines: Sequence[Line]) -> Tables:
    styles = list(
        dict.fromkeys(line.style for line in lines if line.heading_level == _NOT_A_HEADING)
    )

    def by_style(line: Line) -> int:
        several = not line.has_players and len(split_players(line.text)) > 1 and "," in line.text
        return 2 * (styles.index(line.style) if line.style in styles else 0) + (
            line.row.indent > lines[0].row.indent or (several and not line.style)
        )

    plain = _plain_over_marked(lines)
    flat, every = _flat(lines, plain), [line.as_row() for line in lines]
    for children in (plain, _children(lines, by_style)):
        teams, alone = _teams_in(lines, children)
        if len(teams) > 1 and len(teams) > len(alone) - (children is plain) * len(lines):
            break
    else:
        teams, alone = _teams_in(lines, plain)
        if len(teams) != 1 or not alone or len(*teams.values()) < 2:
            return _blocks(lines, flat, every)
    outline = _outline(lines, teams, alone)
    players = [lines[at].text for its in teams.values() for at in its]
    if (
        any(is_section(lines[at].text) for at in teams)
        or sound_like_teams(players)
        or len(teams) + sum(lines[at].has_players for at in alone) < 2
    ):
        doubt = tr("its outer lines could be teams above their players, or headings above teams")
        return Tables({"outline": outline, "A": flat, "lines": every}, doubt)
    return Tables({"outline": outline, "A": flat, "lines": every})


def _teams_in(lines: Sequence[Line], children: Children) -> tuple[Children, list[int]]:
    """The lines that have only players below them, and their like that have none."""
    teams = {
        at: its
        for at, its in children.items()
        if not any(child in children or lines[child].has_players for child in its)
    }
    players = {child for its in teams.values() for child in its}
    levels = {lines[at].heading_level for at in teams}
    alone = [
        at
        for at, line in enumerate(lines)
        if at not in children and at not in players and line.heading_level in levels
        and (line.has_players or not is_remark(line.text))
    ]  # fmt: skip
    return teams, alone


def _outline(lines: Sequence[Line], teams: Children, alone: Sequence[int] = ()) -> list[Row]:
    rows, players = [], {child for its in teams.values() for child in its}
    for at, line in enumerate(lines):
        if at in teams or at in alone:
            name, own = split_team(line.text)
            rows.append(line.row.holding(name, own))
        elif at in players and not (is_remark(line.text) and "," not in line.text):
            rows.append(line.row.holding("", line.text))
        else:
            rows.append(line.as_row(AS_A_NOTE))
    return rows


def _blocks(lines: Sequence[Line], flat: list[Row], every: list[Row]) -> Tables:
    """Paragraphs may each be a team above its players."""
    starts = [at for at, line in enumerate(lines) if at == 0 or line.row.after_gap]
    blocks = (
        {
            at: list(range(at + 1, end))
            for at, end in zip(starts, [*starts[1:], len(lines)], strict=True)
        }
        if lines
        else {}
    )
    below = [lines[at] for its in blocks.values() for at in its]
    could_be = sum(map(bool, blocks.values())) > max(1, len(blocks) / 2)
    if could_be and not any(line.has_players or line.style == "1" for line in below):
        tables = {"outline": _outline(lines, blocks), "A": flat, "lines": every}
        if not sound_like_teams([line.text for line in below]):
            return Tables(tables, tr("each paragraph could be a team above its players"))
    lettered = [line for line in lines if re.match(r"[A-Z]\. ", line.row.text) and line.style]
    alone = [line.text for line in lettered if not line.has_players]
    if alone[1:] and not sound_like_teams(alone):
        as_written = [line.row for line in lines]
        return Tables({"lines": as_written, "A": flat}, tr("its letters could be initials"))
    return Tables({"A": flat, "lines": every})


def _of_a_chat(found: Tables, lines: Sequence[Line]) -> Tables:
    key, rows = next(iter(found.rows.items()))
    if key == "A" and len({line.has_players for line in lines}) > 1:
        with_players = [line.as_row("" if line.has_players else AS_TALK) for line in lines]
        doubt = tr("its messages with no players could be teams, or just talk")
        return Tables({"players": with_players, **found.rows}, doubt)
    if any(is_speech(row.text) for row in rows if not row.left_out):
        return Tables(found.rows, tr("some of its messages hold talk as well as names"))
    return found

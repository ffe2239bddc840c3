"""Rows from text: a line a name, a table with any usual separator, or a list on one line."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from sockgame.sheets.lists.cells import (
    BULLETS,
    KEPT_BAR,
    KEPT_SEMICOLON,
    TERMINAL_CODE,
    is_number,
    is_word,
    split_team,
)
from sockgame.sheets.lists.headings import PEOPLE, Role, is_section, known_role
from sockgame.sheets.lists.markers import marked
from sockgame.sheets.lists.model import (
    MAX_CELLS,
    MAX_ROWS,
    TEAMS,
    TOO_MANY_CELLS,
    ListError,
    ListKind,
    Row,
    Sheet,
    filled_rows,
)
from sockgame.text import tr

# Of two that fit equally well the first wins, being the less likely to be punctuation.
_SEPARATORS = "\t;|,，；、"
_LINE_END = re.compile(r"\r*\n|[\r\v\f\x85\u2028\u2029]")
_RULING = re.compile(r"[-=_*~+|: ]{3,}|```\w*\s*")
_WIDE_SPACE, _COLON, _LAST_SPACE = r"\s{2,}", r"\s*:\s*", r" (?=\S+$)"
_LONGEST_SPACED_LINE = 300
_NOT_LISTS = (
    (
        r"\{\\rtf",
        tr("this is rich text. Save it as plain text (in TextEdit: Format, Make Plain Text)"),
    ),
    (
        r"<(\?xml|!doctype|html|table|meta|head|body)",
        tr("this is a web page or XML. Open it in a spreadsheet and save it as xlsx or CSV"),
    ),
)

_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\.?)?"
_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?"
_STAMP = rf"(?:{_DATE},?\s{_TIME}|{_TIME}(?:,?\s{_DATE})?)"
# "[1/12/26, 18:01] Ann: " before a message, or "Ann — Today at 18:01" on a line above it.
_SENDER = re.compile(
    rf"\u200e?(?:\[{_STAMP}\]\s|{_DATE},?\s{_TIME}\s-\s)(?:[^:]{{1,60}}:\s*|.*)"
    rf"|[^,;\t:]{{1,60}}(?:,? \[{_STAMP}\]:?|(?: [—-] | {{2}})(?:\w+ at )?{_STAMP})\s*$"
)
_UNTIMED_SENDER = re.compile(r"(?!\d)([^:,;\t]{1,40}): [^:,;\t]{1,60}: ")  # "Ann: Owls: Ann, Bo"
_NO_MESSAGE = re.compile(
    r"\u200e?(<[^>]*(omitted|edited)>|\w+ omitted|(This message was|You) deleted.*"
    r"|Messages and calls are .*)\s*$"
)
_FRONT_MATTER = re.compile(r"\A---\s*\n(title|tags|date):.*\n([a-z ].*\n){0,20}---")
_LINK = re.compile(r"!\[[^\]]{0,200}\]\([^)]*\)|\[([^\]]{1,200})\]\([^)]*\)|<!--.{0,500}?-->")
_SCRAMBLED = re.compile("[ÃÂÐÑÅ][^\x00-\x7f]|â€|ï»¿")

Lines = Sequence[tuple[int, str]]


def text_sheet(text: str, kind: ListKind) -> Sheet:
    text = TERMINAL_CODE.sub("", text.lstrip("\ufeff"))
    for start, why in _NOT_LISTS:
        if re.match(start, text.lstrip(), re.I):
            raise ListError(why)
    if rows := _json_rows(text):
        return Sheet(rows)
    lines = _lines(_FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text))
    said = [_UNTIMED_SENDER.match(line) for _, line in lines if line]
    if kind is TEAMS and said[1:] and all(sender and not is_section(sender[1]) for sender in said):
        return Sheet(
            _messages([(n, line.partition(": ")[2]) for n, line in lines], kind), is_chat=True
        )
    if any(_SENDER.match(line) for _, line in lines[:20]):
        return Sheet(_messages(lines, kind), is_chat=True)
    if lines and (named := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0][1], re.I)):
        return Sheet(_split(lines[1:], named[1] if named[1] in _SEPARATORS + ": " else ","))

    whole = filled_rows((number, [line]) for number, line in lines)
    lines = _with_tabs_as_columns(lines)
    present = [separator for separator in _SEPARATORS if separator in text] or [","]
    tables = {separator: _split(lines, separator) for separator in present}
    separator = max(tables, key=lambda s: _fit(tables[s], kind))
    rows = tables[separator]
    if _has_header(rows, kind):
        return Sheet(rows)
    if spaced := _spaced_table(whole, kind) or _run_on_list(whole, kind):
        return Sheet(spaced, () if whole[1:] else whole)

    # A line with one cell loses its quotation marks and stray separators.
    single = {row.number: row.filled[0] for row in rows if len(row.filled) == 1}
    numbers = {row.number for row in rows}
    plain = [
        row.holding(single.get(row.number, row.text)) for row in whole if row.number in numbers
    ]
    wide = [row for row in rows if len(row.filled) > 1]
    if not wide or _is_prose(whole, wide, kind, separator):
        return Sheet(plain)
    if separator == "\t" or all(sum(map(is_word, row.filled)) <= 1 for row in wide):
        return Sheet(rows)
    return Sheet(rows, plain)


def _lines(text: str) -> Lines:
    """Numbered, with each run of empty rows as one: a spreadsheet may save a million."""
    lines: list[tuple[int, str]] = []
    for number, line in enumerate(_LINE_END.split(re.sub(r"\r{3,}", "\r\r", text)), 1):
        if len(lines) > 2 * MAX_ROWS or len(line) > MAX_CELLS:
            raise ListError(TOO_MANY_CELLS)
        opens = not lines or not lines[-1][1]
        if not line.strip(" \t,;"):
            lines += [] if opens else [(number, "")]
        elif not _RULING.fullmatch(line):
            bold = opens and re.fullmatch(r"\*\*[^*]+\*\*:?\s*", line)
            lines.append((number, f"###### {line}" if bold else _unformatted(line)))
        elif "|" not in line:
            underlines = not opens and line[0] in "=-" and not (lines[1:] and lines[-2][1])
            if underlines and not re.search("[,;\t]|  ", lines[-1][1]):
                lines[-1] = lines[-1][0], f"{'#' if line[0] == '=' else '##'} {lines[-1][1]}"
            elif not opens:
                lines.append((number, ""))
    return lines


def _unformatted(line: str) -> str:
    if _SCRAMBLED.search(line):  # Excel opens UTF-8 as Windows-1252, and saves "CrÃ¨me".
        with suppress(UnicodeError):
            line = line.encode("cp1252").decode()
    line = _LINK.sub(r"\1", line) if "](" in line or "<!" in line else line
    return re.sub(r"(&#?\w{2,8});", rf"\1{KEPT_SEMICOLON}", line).replace(r"\|", KEPT_BAR)


def _messages(lines: Lines, kind: ListKind) -> list[Row]:
    texts = [(n, _NO_MESSAGE.sub("", _SENDER.sub("", line, 1))) for n, line in lines if line]
    rows = [row._replace(after_gap=False) for row in filled_rows((n, [text]) for n, text in texts)]
    if kind is TEAMS:
        return rows
    return [
        row.holding(name) for row in rows for name in re.split(r",\s*(?!.*[?!]$)", row.text) if name
    ]


def _with_tabs_as_columns(lines: Lines) -> Lines:
    """A spreadsheet gives each row as many tabs. A typist adds them until the columns line up."""
    counts = [line.rstrip(" ").count("\t") for _, line in lines if "\t" in line.strip()]
    first = next((line.strip() for _, line in lines if "\t" in line.strip()), "")
    if len(set(counts)) < 2 or ("\t\t" not in first and max(counts) <= counts[0]):
        return lines
    return [(number, re.sub(r"(?<=\S)[ \t]*\t\s*", "\t", line)) for number, line in lines]


def _split(lines: Lines, separator: str) -> list[Row]:
    try:
        return filled_rows(_records(lines, separator))
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        return filled_rows((number, _split_line(line, separator)) for number, line in lines)


def _records(lines: Lines, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (f"{line}\n" for _, line in lines),
        delimiter=separator,
        skipinitialspace=separator != " ",
        strict=True,
    )
    start = 0
    for cells in reader:
        yield lines[start][0], cells
        start = reader.line_num


def _split_line(line: str, separator: str) -> list[str]:
    snug = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line)
    try:
        return next(_records([(0, snug)], separator))[1]
    except csv.Error:
        return line.split(separator)


def _fit(rows: list[Row], kind: ListKind) -> tuple[int, ...]:
    """Greater for the separator that makes the better table."""
    wide = [row for row in rows if len(row.filled) > 1]
    alike = max(Counter(len(row.cells) for row in wide).values(), default=0)
    numbered = sum(any(map(is_number, row.filled)) for row in wide)
    # With nothing to split, the best is the one that clears away the most stray marks.
    left_over = 0 if wide else sum(len(row.text) for row in rows)
    # In "Red,Ann;Bo" the first mark ends the team's name, and the other parts its players.
    first_cells = sum(len(row.filled[0]) for row in wide) if kind is TEAMS and wide[1:] else 0
    return _has_header(rows, kind), len(wide), alike, numbered, -left_over, -first_cells


def _has_header(rows: list[Row], kind: ListKind) -> bool:
    return any(
        len(row.filled) > 1
        and not any(map(is_number, row.filled))
        and any(known_role(cell, kind) not in (None, Role.OTHER) for cell in row.filled)
        for row in rows[: min(20, len(rows) - 1)]
    )


def _is_prose(lines: list[Row], wide: list[Row], kind: ListKind, separator: str) -> bool:
    """After a bullet, an indent or a team's name, a comma or a tab is only punctuation."""
    split = {row.number for row in wide}
    bare = dict(
        zip((row.number for row in lines), marked([row.text for row in lines]), strict=True)
    )
    cut = [line for number, line in bare.items() if number in split]
    quoted = all(line.text.startswith('"') for line in cut)
    if quoted or (separator != "\t" and all(is_number(row.filled[-1]) for row in wide)):
        return False
    if all(separator not in line.text.strip(separator) for line in cut):
        return True
    if kind is TEAMS:
        parts = [split_team(line.text) for line in cut]
        labelled = [who and (lines[1:] or not known_role(name, kind)) for name, who in parts]
        if sum(map(bool, labelled)) * 2 > len(cut) or (len(cut) == 2 and any(labelled)):
            return True
    if any(
        row.text.startswith("##") for row in lines if wide[0].number < row.number < wide[-1].number
    ):
        return True
    indented = [row.indent > lines[0].indent + 1 for row in lines if row.number in split]
    return (
        separator != "\t" and bool(lines[1:]) and (all(line.style for line in cut) or all(indented))
    )


def _spaced_table(lines: list[Row], kind: ListKind) -> list[Row]:
    """Columns lined up with spaces or parted by colons, which only headings or points reveal."""
    if any(len(row.text) > _LONGEST_SPACED_LINE for row in lines):
        return []
    for gap in (_WIDE_SPACE, _COLON, _LAST_SPACE):
        rows = [row._replace(cells=tuple(re.split(gap, row.text))) for row in lines]
        wide = [row for row in rows if len(row.cells) > 1]
        if len(wide) * 2 <= len(rows):
            continue
        for header in wide[:3]:
            roles = [known_role(cell, kind) for cell in header.cells]
            named = Role.SUBJECT in roles or Role.NAME in roles
            if named and gap == _LAST_SPACE and Role.POINTS in roles:
                return [row if row is header else _rejoined(row) for row in rows]
            if named and gap != _LAST_SPACE and {Role.POINTS, *PEOPLE} & set(roles):
                return rows
        if gap == _WIDE_SPACE and all(
            len(row.cells) == 2 and is_number(row.cells[1]) for row in wide
        ):
            return rows
    return []


def _rejoined(row: Row) -> Row:
    """In "Crème egg", unlike "Crème egg 2", the last word is part of the name."""
    return row if is_number(row.cells[-1]) else row._replace(cells=(" ".join(row.cells),))


def _run_on_list(lines: list[Row], kind: ListKind) -> list[Row]:
    """A list that lost its line ends when it was pasted, or gained some when it was wrapped."""
    texts = [row.text for row in lines]
    if len(lines) > 1 and ", " in texts[0] and [t.endswith(",") for t in texts].count(False) == 1:
        cells = " ".join(texts).split(",")
        if not texts[-1].endswith(",") and all(cell.startswith(" ") for cell in cells[1:]):
            return [lines[0]._replace(cells=tuple(cell.strip() for cell in cells))]
    if not lines or len(lines) > 2:
        return []
    last = lines[-1]
    cells = []
    marks = list(re.finditer(r"(?:^|(?<=\s))\(?(\d{1,3})[.)]\s", last.text))
    if len(marks) > 1 and [int(mark[1]) for mark in marks] == list(range(1, len(marks) + 1)):
        ends = [mark.start() for mark in marks[1:]] + [None]
        cells = [last.text[mark.end() : end] for mark, end in zip(marks, ends, strict=True)]
    elif kind is TEAMS and ":" in last.text:
        cells = re.split(r"[;|](?=[^;|]*:)", last.text)
    elif len(lines) == 1 or re.search(f"[{BULLETS}].+[{BULLETS}]", last.text[:1000]):
        dashes = r"|(?:^|\s)[-*/]\s" if not re.search(f"[{_SEPARATORS}]", last.text) else ""
        cells = re.split(rf"(?:^|\s)[{BULLETS}]{dashes}", last.text)
    cells = [name for cell in cells if (name := cell.strip(" ,;\t"))]
    return [*lines[:-1], last._replace(cells=tuple(cells))] if len(cells) > 1 else []


def _json_rows(text: str) -> list[Row]:
    """What `sockgame items show --json` prints, or an array of names."""
    if not re.match(r'\s*(\{\s*"|\[\s*[{"])', text):
        return []
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if isinstance(value, dict):
        value = value.get("items")
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return filled_rows((number, [name]) for number, name in enumerate(value, 1))
    if isinstance(value, list) and all(
        isinstance(entry, dict) and isinstance(entry.get("item"), str) for entry in value
    ):
        table = [("Name", "Points"), *((e["item"], str(e.get("points", ""))) for e in value)]
        return filled_rows(enumerate(table))
    raise ListError(
        tr(
            "this JSON is not a list such as {example}. Write it so, or one name to a line",
            example='{"items": [{"item": "Cork", "points": 1}]}',
        )
    )

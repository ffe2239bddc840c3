"""A file's sheets. What it holds decides how it is read, not what it is called."""

import re

import chardet

from sockgame.rules.names import quoted
from sockgame.sheets.lists.headings import known_role
from sockgame.sheets.lists.model import MAX_FILE_MIB, MAX_TEXT_MIB, ListError, ListKind, Sheet
from sockgame.sheets.lists.text import text_sheet
from sockgame.sheets.lists.workbook import is_workbook, workbook_sheets
from sockgame.text import tr

_NOT_LISTS = {
    b"%PDF": tr("this is a PDF. Copy its list into a text file or a workbook"),
    b"\x89PNG": tr("this is a picture, not a list"),
    b"\xff\xd8\xff": tr("this is a picture, not a list"),
    b"\x1f\x8b": tr("this is a compressed file. Unpack it first"),
}
# What Excel and Notepad write around the world. A short list fits many rarer ones by chance.
_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 "
    "cp1255 cp1256 cp874 cp932 cp949 gb18030 big5hkscs koi8-r cp866 cp850 mac-roman"
)
_NEEDS_NO_NOTICE = ("ascii", "utf", "windows-1252")


def sheets_of(data: bytes, kind: ListKind, encoding: str | None) -> tuple[list[Sheet], list[str]]:
    """With any notices about the file as a whole."""
    _check_size(
        len(data),
        MAX_FILE_MIB,
        tr("it is over {most} MiB, the limit for a list. Copy just the list into a new file"),
    )
    for start, why in _NOT_LISTS.items():
        if data.startswith(start):
            raise ListError(why)
    if is_workbook(data):
        return [_unpacked(sheet, kind) for sheet in workbook_sheets(data)], []
    # Spreadsheets save megabytes of empty rows, which are quick to pass over and do not count.
    _check_size(
        len(data.translate(None, b" \t,;\r\n\0")),
        MAX_TEXT_MIB,
        tr(
            "it has over {most} MiB of text, the limit for a list. Copy just the list into "
            "a new file"
        ),
    )
    used = (
        encoding
        or chardet.detect(data, include_encodings=_ENCODINGS.split())["encoding"]
        or "utf-8"
    )
    try:
        text = data.decode(used)
    except LookupError:
        raise ListError(
            tr("there is no encoding {encoding}. Try utf-8 or cp1252", encoding=quoted(used))
        ) from None
    except UnicodeError:
        raise ListError(
            tr(
                "this is not text in {encoding}, or it is cut short. Save it as UTF-8 or as a "
                "workbook, or name its encoding with --encoding",
                encoding=used,
            )
        ) from None
    if len(re.findall(r"[\x01-\x08\x0e-\x19\x1c-\x1f]|\0[^\0\r\n]", text[:4_000])) > 5:
        raise ListError(
            tr("this is not text or a workbook. Save the list as text, CSV, xlsx or ods")
        )
    notices: list[str] = []
    if not encoding and not used.lower().startswith(_NEEDS_NO_NOTICE):
        notices.append(
            tr(
                "It was read as {encoding} text. If any letters look wrong, save it as UTF-8 or "
                "as a workbook, or name its encoding with --encoding",
                encoding=used,
            )
        )
    if "\ufffd" in text:
        notices.append(tr("Some letters were already lost (shown as �) when the file was saved"))
    return [text_sheet(text, kind)], notices


def _check_size(size_bytes: int, most_mib: int, refusal: str) -> None:
    if size_bytes > most_mib * 2**20:
        raise ListError(refusal.format(most=most_mib))


def _unpacked(sheet: Sheet, kind: ListKind) -> Sheet:
    """A workbook's sheet may hold a whole list in one cell, or a CSV file in one column."""
    if not sheet.rows or any(len(row.filled) > 1 for row in sheet.rows):
        return sheet
    headings = [known_role(part, kind) for part in re.split("[,;\t]", sheet.rows[0].text[:200])]
    if len(sheet.rows) > 1 and sum(role is not None for role in headings) < 2:
        return sheet
    return text_sheet("\n".join(row.text for row in sheet.rows), kind)._replace(name=sheet.name)

"""The sheets of an xlsx, xls or ods file, whatever it is named."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from sockgame.sheets.lists.model import (
    MAX_CELLS,
    MAX_UNPACKED_MIB,
    TOO_MANY_CELLS,
    ListError,
    Sheet,
    filled_rows,
)
from sockgame.text import tr

MAX_READ_SECONDS = 20

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGED = tr(
    "this workbook is damaged, or has cells far outside the list. Copy just the "
    "list into a new workbook, or save it as CSV"
)
_LOCKED = tr("this workbook has a password. Save a copy without one")
_DOCUMENT = tr(
    "this is a word processor's document. Save it as plain text, or paste it into a workbook"
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND))


def workbook_sheets(data: bytes) -> list[Sheet]:
    if data.startswith(_ZIP):
        _check_archive(data)
    program = Path(__file__).with_name("workbook_cells.py")
    try:
        answer = subprocess.run(
            [sys.executable, "-P", program, str(MAX_CELLS)],
            input=data,
            capture_output=True,
            timeout=MAX_READ_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        raise ListError(_why_unreadable(data)) from None
    sheets = json.loads(answer.stdout)
    if isinstance(sheets, str):
        raise ListError(_LOCKED if sheets == "locked" else TOO_MANY_CELLS)
    return [Sheet(filled_rows(rows), name=name) for name, rows in sheets]


def _why_unreadable(data: bytes) -> str:
    for stream, why in (("EncryptedPackage", _LOCKED), ("WordDocument", _DOCUMENT)):
        if stream.encode("utf-16-le") in data:
            return why
    return _DAMAGED


def _check_archive(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        raise ListError(_DAMAGED) from None
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MIB * 2**20:
        raise ListError(
            tr(
                "it unpacks to over {most} MiB, the limit for a workbook. Copy just the list "
                "into a new one",
                most=MAX_UNPACKED_MIB,
            )
        )
    names = [part.filename for part in parts]
    if "word/document.xml" in names or b"opendocument.text" in data[:100]:
        raise ListError(_DOCUMENT)
    if any(name.endswith(".iwa") for name in names):
        raise ListError(
            tr("this is a Numbers or Pages file. Choose File, Export To, and Excel or CSV")
        )
    if not any(name == "content.xml" or name.lower().startswith("xl") for name in names):
        raise ListError(
            tr("this is a zip archive, not a workbook. Unpack it and choose the list in it")
        )

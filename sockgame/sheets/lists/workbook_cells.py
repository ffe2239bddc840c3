"""A program: a workbook on standard input, and its visible sheets' cells as JSON on output.

calamine lays a sheet out in full, so one stray cell in a far corner, or one damaged length, makes
it ask for gigabytes and abort. That must not take the TV with it, so it runs here, apart.
"""

import datetime
import io
import json
import sys
import zipfile
from contextlib import suppress

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MAX_MEMORY_BYTES = 2**30


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)


def _with_errors_as_text(data: bytes) -> io.BytesIO:
    """calamine gives an error such as #N/A as an empty cell, which could be read as "as above"."""
    if not data.startswith(b"PK"):
        return io.BytesIO(data)
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            if name.startswith("xl/worksheets/") or name == "content.xml":
                part = part.replace(b' t="e"', b' t="str"').replace(b' office:string-value=""', b"")
            new.writestr(name, part)
    changed.seek(0)
    return changed


def _sheets(data: bytes, most_cells: int) -> list[tuple[str, list[tuple[int, list[str]]]]] | str:
    workbook = CalamineWorkbook.from_filelike(_with_errors_as_text(data))
    sheets = []
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        top, left = sheet.start or (0, 0)
        rows: list[tuple[int, list[str]]] = []
        for number, row in enumerate(sheet.to_python(), top + 1):
            width = max((i + 1 for i, value in enumerate(row) if value != ""), default=0)
            if width or (rows and rows[-1][1]):  # One empty row stands for a whole gap.
                rows.append((number, [""] * left + list(map(_text, row[:width])) if width else []))
                most_cells -= len(rows[-1][1])
            if most_cells < 0:
                return "too big"
        sheets.append((about.name, rows))
    return sheets


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    try:
        json.dump(_sheets(sys.stdin.buffer.read(), int(sys.argv[1])), sys.stdout)
    except PasswordError:
        json.dump("locked", sys.stdout)


if __name__ == "__main__":
    main()

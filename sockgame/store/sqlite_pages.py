"""Reads rows straight from a SQLite file's pages, as laid out in sqlite.org/fileformat2.html.

SQL reaches a row only through the pages above it, so one lost page hides all the rows below. Here
each page is read by itself. Rows do not name their table, so the caller knows them by their shape.
A freed page may still hold an old copy of a row.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

Row = tuple[int | str | None, ...]

_USUAL_PAGE_BYTES = 4096
_INDEX_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 10, 13  # A table's interior pages hold no rows.
_WAL_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24


class Pages:
    """A database's pages, with those that are committed in its -wal file laid over them."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        header = data[:100] if data.startswith(b"SQLite format 3\0") else b""
        self.user_version = _number(header, 60, 4)
        size = _number(header, 16, 2)
        size = size if size >= 512 and size.bit_count() == 1 else _USUAL_PAGE_BYTES
        self._usable = size - _number(header, 20, 1)
        self._pages = {at // size + 1: data[at : at + size] for at in range(0, len(data), size)}
        with suppress(FileNotFoundError):
            self._lay_over(Path(f"{path}-wal").read_bytes(), size)

    def rows(self) -> Iterator[Row]:
        """Every row and index entry that is whole. A row with a rowid starts with it."""
        for page in self._pages.values():  # The first holds only the schema, and is passed over.
            if page[0] in (_INDEX_INTERIOR, _INDEX_LEAF, _TABLE_LEAF):
                pointers = 12 if page[0] == _INDEX_INTERIOR else 8
                for at in range(pointers, len(page), 2)[: _number(page, 3, 2)]:
                    with suppress(LookupError, ValueError):
                        yield self._cell(page, _number(page, at, 2))

    def _lay_over(self, wal: bytes, size: int) -> None:
        frames, step = {}, _FRAME_HEADER_BYTES + size
        for at in range(_WAL_HEADER_BYTES, len(wal) - step + 1, step):
            if wal[at + 8 : at + 16] == wal[16:24]:  # Another salt marks a frame as spent.
                frames[_number(wal, at, 4)] = wal[at + _FRAME_HEADER_BYTES : at + step]
                if _number(wal, at + 4, 4):  # It ends a transaction.
                    self._pages |= frames
                    frames = {}

    def _cell(self, page: bytes, at: int) -> Row:
        size, at = _varint(page, at + 4 if page[0] == _INDEX_INTERIOR else at)
        if page[0] != _TABLE_LEAF:
            return _values(self._payload(page, at, size, (self._usable - 12) * 64 // 255 - 23))
        rowid, at = _varint(page, at)
        return rowid, *_values(self._payload(page, at, size, self._usable - 35))

    def _payload(self, page: bytes, at: int, size: int, most_local: int) -> bytes:
        least_local = (self._usable - 12) * 32 // 255 - 23
        local = size
        if size > most_local:
            local = least_local + (size - least_local) % (self._usable - 4)
            local = local if local <= most_local else least_local
        parts, following = [page[at : at + local]], _number(page, at + local, 4)
        for _ in range(local, size, self._usable - 4)[: len(self._pages)]:
            overflow = self._pages[following]
            parts.append(overflow[4 : self._usable])
            following = _number(overflow, 0, 4)
        return b"".join(parts)[:size]


def _values(record: bytes) -> Row:
    """Only NULL, integers and text, as nothing else is stored."""
    header_end, at = _varint(record, 0)
    values: list[int | str | None] = []
    end = header_end
    while at < header_end:
        kind, at = _varint(record, at)
        if kind >= 13 and kind % 2:
            values.append(text := record[end : (end := end + (kind - 13) // 2)].decode())
            if "\0" in text:
                raise ValueError("part of the text is wiped")
        elif 1 <= kind <= 6:
            width = (1, 2, 3, 4, 6, 8)[kind - 1]
            values.append(int.from_bytes(record[end : (end := end + width)], signed=True))
        else:
            values.append({0: None, 8: 0, 9: 1}[kind])
    if end != len(record):
        raise ValueError("the record is not as long as its header says")
    return tuple(values)


def _number(data: bytes, at: int, width: int) -> int:
    return int.from_bytes(data[at : at + width])


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """The value, and where it ends."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    raise ValueError("no size or rowid here is that large")

"""A small versioned JSON file that can never stop the game."""

import errno
import json
import re
import sqlite3
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from sockgame.rules.names import tidy_name
from sockgame.store.file_lock import locked
from sockgame.store.home import keep_copy, reason, when_free, write_whole_alone
from sockgame.text import english, joined, tr

MAX_BYTES = 4 * 1024 * 1024
_MALFORMED = (msgspec.DecodeError, RecursionError)

ValueT = TypeVar("ValueT", bound=msgspec.Struct)
# Step N rewrites the members of a version N + 1 file as N + 2. A released step never changes.
Upgrades = Sequence[Callable[[dict[str, Any]], dict[str, Any]]]


class _Versioned(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)] = 1


class _UnusableError(Exception):
    pass


class SavedFile(Generic[ValueT]):
    """Holds `value`, read from `path` or else `default`. With no path, nothing is saved.

    A file that does not parse, or that a later release wrote, is never overwritten. Changes then
    hold in memory, and `problem` tells the user why, in one line.
    """

    def __init__(
        self, path: Path | None, default: ValueT, upgrades: Upgrades = (), *, private: bool = False
    ) -> None:
        self.value = self._default = default
        self.problem: str | None = None
        self._kind = type(default)
        self._path = path
        self._upgrades = upgrades
        self._private = private  # It holds tokens, which no other user may read.
        self._unsaved: list[Callable[[ValueT], ValueT]] = []
        if path is not None:
            try:
                self.value = self._read(path)[0]
            except _UnusableError as error:
                self.problem = str(error)

    def change(self, **fields: object) -> None:
        self.update(lambda value: msgspec.structs.replace(value, **fields))

    def update(self, change: Callable[[ValueT], ValueT]) -> None:
        """Apply `change` to the file as it is now, locked, so that no other program's is lost.

        `change` may be called more than once, and may refuse by raising.
        """
        if self._path is not None:
            try:
                with locked(self._path):
                    self._write(self._path, [*self._unsaved, change])
                self.problem, self._unsaved = None, []
                return
            except _UnusableError as error:
                self.problem = str(error)
            except (OSError, sqlite3.Error) as error:
                self.problem = tr(
                    "{file} is not saved ({why})", file=self._path.name, why=reason(error)
                )
        self.value = change(self.value)
        self._unsaved += [change] if self._path else []

    def _write(self, path: Path, changes: Sequence[Callable[[ValueT], ValueT]]) -> None:
        value, version = self._read(path)
        for change in changes:
            value = change(value)
        latest = len(self._upgrades) + 1
        members = msgspec.to_builtins(value, enc_hook=english)
        data = msgspec.json.format(msgspec.json.encode({"version": latest, **members})) + b"\n"
        if len(data) > MAX_BYTES:  # It could not be read back, and all that it holds would be lost.
            raise OSError(errno.EFBIG, "file too large")
        if version < latest:
            keep_copy(path, version, path.read_bytes())
        write_whole_alone(path, data, private=self._private)
        self.value = value

    def _read(self, path: Path) -> tuple[ValueT, int]:
        try:
            with when_free(lambda: path.open("rb")) as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return self._default, len(self._upgrades) + 1
        except OSError as error:
            raise _unusable(
                tr("{file} cannot be used ({why})", file=path.name, why=reason(error))
            ) from None
        if len(data) > MAX_BYTES:
            raise _unusable(tr("{file} is over {size} MB", file=path.name, size=MAX_BYTES >> 20))
        # Notepad may have saved it with a byte order mark, as UTF-16, or as ANSI.
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        try:
            text = data.decode(encoding)
        except UnicodeError:
            text = data.decode("cp1252" if encoding == "utf-8-sig" else encoding, "replace")
        try:
            return self._parse(path, text)
        except _MALFORMED as error:
            line = _line_of(error, text, (_Versioned, self._kind, _strict(self._kind)))
            what = tidy_name(re.sub(r"^JSON is malformed: | \(byte \d+\)$|`|\$\.", "", str(error)))
            where = tr("{file}, line {line}", file=path.name, line=line) if line else path.name
            raise _unusable(tr("{where}: {problem}", where=where, problem=what)) from None

    def _parse(self, path: Path, text: str) -> tuple[ValueT, int]:
        version = msgspec.json.decode(text, type=_Versioned).version
        if version > len(self._upgrades) + 1:
            raise _unusable(tr("{file} is from a later release", file=path.name))
        for upgrade in self._upgrades[version - 1 :]:
            try:
                text = json.dumps(upgrade(json.loads(text)))
            except (LookupError, TypeError, ValueError, AttributeError):
                raise _unusable(
                    tr(
                        "{file} is not as version {version} wrote it",
                        file=path.name,
                        version=version,
                    )
                ) from None
        msgspec.json.decode(text, type=_strict(self._kind))
        return msgspec.json.decode(text, type=self._kind), version


@cache
def _strict(kind: type) -> type:
    """Refuses a misspelt name, which the next save would drop."""
    return msgspec.defstruct(
        "File", [("version", Any, 1)], bases=(kind,), forbid_unknown_fields=True
    )


def _unusable(why: str) -> _UnusableError:
    return _UnusableError(joined(". ", (why, tr("It is left as it is, and changes are not saved"))))


def _line_of(error: Exception, text: str, kinds: Sequence[type]) -> int | None:
    """msgspec stops at the first fault, so the shortest start that fails alike ends on its line."""
    ends = [found.end() for found in re.finditer(r"\r\n|\r|\n|\Z", text.rstrip())]

    def fails_alike(end: int) -> bool:
        for kind in kinds:
            try:
                msgspec.json.decode(text[:end], type=kind)
            except _MALFORMED as other:
                if other.args == error.args:
                    return True
        return False

    if "truncated" in str(error) and not isinstance(error, msgspec.ValidationError):
        return len(ends)
    at = bisect_left(ends, True, key=fails_alike)
    return at + 1 if at < len(ends) else None  # An upgrade may have moved the value.

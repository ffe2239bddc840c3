"""A small versioned JSON file that can never stop the game."""

import re
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from sockgame.rules.names import tidy_name
from sockgame.store.file_lock import locked
from sockgame.store.home import keep_copy, reason, write_whole

MAX_BYTES = 4 * 1024 * 1024

ValueT = TypeVar("ValueT", bound=msgspec.Struct)
# Step N rewrites the members of a version N + 1 file as N + 2. A released step never changes.
Upgrades = Sequence[Callable[[dict[str, Any]], dict[str, Any]]]


class _UnusableError(Exception):
    pass


class SavedFile(Generic[ValueT]):
    """Holds `value`, read from `path` or else `default`. With no path, nothing is saved.

    A file that does not parse, or that a later release wrote, is never overwritten. Changes then
    hold in memory, and `problem` tells the user why, in one line.
    """

    def __init__(self, path: Path | None, default: ValueT, upgrades: Upgrades = ()) -> None:
        self.value = self._default = default
        self.problem: str | None = None
        self._path = path
        self._upgrades = upgrades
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
                self.problem = f"{self._path.name} is not saved ({reason(error)})"
        self.value = change(self.value)
        self._unsaved += [change] if self._path else []

    def _write(self, path: Path, changes: Sequence[Callable[[ValueT], ValueT]]) -> None:
        value, version = self._read(path)
        for change in changes:
            value = change(value)
        latest = len(self._upgrades) + 1
        if version < latest:
            keep_copy(path, version, path.read_bytes())
        encoded = msgspec.json.encode({"version": latest, **msgspec.to_builtins(value)})
        write_whole(path, msgspec.json.format(encoded) + b"\n")
        self.value = value

    def _read(self, path: Path) -> tuple[ValueT, int]:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return self._default, len(self._upgrades) + 1
        except OSError as error:
            raise _unusable(f"{path.name} cannot be used ({reason(error)})") from None
        if len(data) > MAX_BYTES:
            raise _unusable(f"{path.name} is over {MAX_BYTES >> 20} MB")
        # Notepad may have saved it with a byte order mark, as UTF-16, or as ANSI.
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        try:
            text = data.decode(encoding)
        except UnicodeError:
            text = data.decode("cp1252" if encoding == "utf-8-sig" else encoding, "replace")
        try:
            return self._parse(path, text)
        except (msgspec.DecodeError, RecursionError) as error:
            what = tidy_name(re.sub(r"^JSON is malformed: | \(byte \d+\)$|`", "", str(error)))
            raise _unusable(f"{path.name}, line {_line_of(error, text)}: {what}") from None

    def _parse(self, path: Path, text: str) -> tuple[ValueT, int]:
        members = msgspec.json.decode(text, type=dict[str, Any])
        version = members.pop("version", 1)
        if not isinstance(version, int) or version < 1:
            raise msgspec.ValidationError("Expected a whole number - at `$.version`")
        if version > len(self._upgrades) + 1:
            raise _unusable(f"{path.name} is from a later release")
        for upgrade in self._upgrades[version - 1 :]:
            members = upgrade(members)
        kind = type(self._default)
        for name in members:
            if name not in kind.__struct_fields__:
                raise msgspec.ValidationError(f"Unknown name - at `$.{name}`")
        return msgspec.convert(members, kind, str_keys=True), version


def _unusable(why: str) -> _UnusableError:
    return _UnusableError(f"{why}. It is left as it is, and changes are not saved")


def _line_of(error: Exception, text: str) -> int:
    """msgspec gives a byte for bad syntax, a path for a bad value, and neither for a cut file."""
    if byte := re.search(r"\(byte (\d+)\)$", str(error)):
        return text.encode().count(b"\n", 0, int(byte[1])) + 1
    if not isinstance(error, msgspec.ValidationError):
        return text.rstrip().count("\n") + 1
    at, part = 0, text
    for step in re.findall(r"[.\[]([^.\[\]`]+)", str(error).partition("`$")[2]):
        found = msgspec.json.decode(part, type=list[msgspec.Raw] | dict[str, msgspec.Raw])
        members = found if isinstance(found, dict) else {str(n): r for n, r in enumerate(found)}
        if step not in members:
            break
        for name, raw in members.items():
            at = text.index(part := bytes(raw).decode(), at)
            if name == step:
                break
            at += len(part)
        if part[0] not in "[{":
            break
    return text.count("\n", 0, at) + 1

"""A small versioned JSON file that can never stop the game."""

from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from sockgame.rules.names import tidy_name
from sockgame.store.home import reason, set_aside, write_whole

MAX_BYTES = 4 * 1024 * 1024

ValueT = TypeVar("ValueT", bound=msgspec.Struct)


class SavedFile(Generic[ValueT]):
    """Holds `value`, read from `path` or else `default`. With no path, nothing is saved.

    A damaged file is set aside, and what can be read of it takes its place. One that cannot be read
    or moved, or that a later release wrote, is left alone and never overwritten. Either way
    `problem` tells the user, in one line.
    """

    def __init__(self, path: Path | None, default: ValueT, *, version: int = 1) -> None:
        self.value = default
        self.problem: str | None = None
        self.damage: list[str] = []  # Every slip that was found on opening, each with its line.
        self._path = path
        self._version = version
        if path is not None:
            try:
                self._load(path)
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError as error:
                self._leave_alone(f"{path.name} cannot be used ({reason(error)})")

    def change(self, **fields: object) -> None:
        self.save(msgspec.structs.replace(self.value, **fields))

    def save(self, value: ValueT) -> None:
        self.value = value
        if self._path is None:
            return
        try:
            self._write(self._path)
            self.problem = None
        except OSError as error:
            self.problem = f"{self._path.name} is not saved ({reason(error)})"

    def _write(self, path: Path) -> None:
        encoded = msgspec.json.encode({"version": self._version, **msgspec.to_builtins(self.value)})
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, msgspec.json.format(encoded) + b"\n")

    def _load(self, path: Path) -> None:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES)
        # Notepad may have saved it with a byte order mark, as UTF-16, or as ANSI.
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        try:
            text = data.decode(encoding)
        except UnicodeError:
            text = data.decode("cp1252" if encoding == "utf-8-sig" else encoding, "replace")
        kind = type(self.value)
        with suppress(msgspec.DecodeError, RecursionError):
            members = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
            version = msgspec.json.decode(members.pop("version", b"1"), type=int)
            if version <= self._version and members.keys() <= set(kind.__struct_fields__):
                self.value = msgspec.json.decode(text, type=kind)
                return
        self._mend(path, text)

    def _mend(self, path: Path, text: str) -> None:
        from sockgame.store.mending import Mended  # Late, as a sound file needs none of it.

        mended = Mended(text, self.value)
        if isinstance(mended.version, int) and mended.version > self._version:
            self._leave_alone(f"{path.name} is from a later release")
            return
        self.value = mended.value
        self.damage = [f"line {line}: {tidy_name(what)}" for line, what in mended.slips]
        if not self.damage:
            return
        more = f" (+{len(self.damage) - 1} more)" if self.damage[1:] else ""
        cause = f"{path.name}, {self.damage[0]}{more}"
        try:
            aside = set_aside(path)
            try:
                self._write(path)
            except OSError:
                aside.rename(path)
                raise
        except OSError as error:
            self._leave_alone(f"{cause}. It cannot be mended ({reason(error)})")
        else:
            self.problem = f"Mended {cause}. See {aside.name}"

    def _leave_alone(self, why: str) -> None:
        self._path = None
        self.problem = f"{why}, so changes are not saved"

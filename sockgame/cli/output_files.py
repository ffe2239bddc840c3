"""The files that a command is asked to write, and what they may never replace."""

import os
import unicodedata
from collections.abc import Hashable, Iterable
from glob import glob
from pathlib import Path

from sockgame.cli.output import warn
from sockgame.errors import SockGameError
from sockgame.store.home import home_folder, reason, write_whole

# By kind and not by name, so that a new saved file is safe without being listed.
_SAVED_FILES = ("*.json", "*.toml", "*.sqlite3*", ".*.lock", "pictures/*", "speech/*", "voices/*")
_LONGEST_NAME = 255  # Windows reports a longer one as merely not there.


def check_outputs(*outputs: Path | None, source: str | None = None) -> None:
    """Call it before any file is written, so that one mistake does not leave half a job done."""
    home = home_folder()
    # Not `Path.glob`, which raises if the folder cannot be read.
    names = (name for kind in _SAVED_FILES for name in glob(kind, root_dir=home))  # noqa: PTH207
    saved = {_identity(home / name) for name in names}
    taken = {_identity(source)} if source and os.path.lexists(source) else set()
    for path in filter(None, outputs):
        if _identity(path) in taken:
            raise SockGameError(f"{path} is named twice, and would be overwritten; choose another")
        if _identity(path) in saved or _is_named_like_a_saved_file(path, home):
            raise SockGameError(f"{path} is among sockgame’s own files, in {home}; choose another")
        if why := _why_unwritable(path):
            raise _cannot_write(path, why)
        taken.add(_identity(path))


def write_file(path: Path, data: bytes, notices: Iterable[str] = ()) -> None:
    """Write the whole file or none of it, and pass on what its maker had to say."""
    try:
        write_whole(path, data)
    except OSError as error:
        raise _cannot_write(path, reason(error)) from None
    warn(*notices)


def _identity(path: Path | str) -> Hashable:
    """Equal for every link to a file and every spelling of it, even before it is made."""
    real = Path(os.path.realpath(path))
    try:
        status = Path(path).stat()
    except OSError:
        # A Mac, Windows and a memory stick all ignore case.
        name = unicodedata.normalize("NFC", real.name).casefold()
        return (_identity(real.parent), name) if name else real
    return (status.st_dev, status.st_ino) if status.st_ino else real


def _is_named_like_a_saved_file(path: Path, home: Path) -> bool:
    real = Path(os.path.realpath(path))
    return any(
        Path(real.name.lower()).match(kind.name)
        and _identity(real.parent) == _identity(kind.parent)
        for kind in map(home.joinpath, _SAVED_FILES)
    )


def _cannot_write(path: Path, why: str) -> SockGameError:
    return SockGameError(f"Cannot write {path} ({why}); choose another place")


def _why_unwritable(path: Path) -> str | None:
    try:
        if path.is_dir():
            return "it is a folder"
        if not path.parent.is_dir():
            return "there is no such folder"
        if len(path.name) > _LONGEST_NAME:
            return "its name is too long"
        path.stat()
    except FileNotFoundError:
        return None if os.access(path.parent, os.W_OK) else "it is read-only"
    except OSError as error:
        return reason(error)
    return None

"""The folder for everything saved, and safe ways to put files in it."""

import glob
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from sockgame.text import tr

_BUSY_TRIES, _BUSY_WAIT_S = 50, 0.01
T = TypeVar("T")
# As the system and SQLite word them. Any other stays in their words.
_COMMON_REASONS: dict[str, str] = {words: words for words in (
    tr("no space left on device"), tr("disk quota exceeded"), tr("read-only file system"),
    tr("permission denied"), tr("operation not permitted"), tr("access is denied"),
    tr("no such file or directory"), tr("not a directory"), tr("is a directory"),
    tr("file exists"), tr("file too large"), tr("file name too long"), tr("input/output error"),
    tr("device or resource busy"), tr("no such device"), tr("address already in use"),
    tr("database or disk is full"), tr("attempt to write a readonly database"),
    tr("unable to open database file"), tr("database is locked"), tr("disk i/o error"),
)}  # fmt: skip


def home_folder() -> Path:
    """`SOCKGAME_HOME`, or the platform's place. It is made by whatever first writes to it."""
    named = os.environ.get("SOCKGAME_HOME")
    return Path(named).expanduser().absolute() if named else user_data_path("sockgame", False)


def when_free(use_a_file: Callable[[], T]) -> T:
    """Windows refuses a file that another program is reading or replacing, such as a virus scan."""
    for _ in range(_BUSY_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return use_a_file()
        time.sleep(_BUSY_WAIT_S)
    return use_a_file()


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Leave the old file or the new one, never half of one, even through a power cut."""
    if path.exists() and not path.is_file():
        # Renaming over a pipe or a device, such as /dev/stdout, would destroy it.
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            if private:
                with suppress(OSError):  # Not every file system has owners.
                    draft.chmod(0o600)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        when_free(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def write_whole_alone(path: Path, data: bytes, *, private: bool = False) -> None:
    """For the holder of a lock, to whom any other draft is one that a kill or a power cut left."""
    path = path.resolve()
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.draft"):
        with suppress(OSError):
            draft.unlink()
    write_whole(path, data, private=private)


def replace_damaged(path: Path, data: bytes, companions: tuple[str, ...]) -> Path:
    """Keep the old file, and those with its name plus each suffix, under a name not yet taken."""
    # The new file is whole before the old one moves, so a full disk changes nothing.
    write_whole_alone(draft := path.with_name(f".{path.name}.rescued"), data)
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in companions:
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    try:
        aside.hardlink_to(path)  # So that there is no moment without a file.
    except OSError:
        path.rename(aside)
    draft.replace(path)
    return aside


def keep_copy(path: Path, version: int, data: bytes) -> None:
    """Keep a file as it was before an upgrade, for the release that wrote it."""
    write_whole_alone(path.with_name(f"{path.stem}.version-{version}{path.suffix}"), data)


def reason(error: BaseException) -> str:
    """An error's cause in a few plain words."""
    words = (getattr(error, "strerror", None) or str(error)).lower()
    return _COMMON_REASONS.get(words, words)

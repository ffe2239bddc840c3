"""A lock between programs, and between threads, that the system frees if its holder dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

BUSY_TIMEOUT_S = 5.0


def lock_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


@contextmanager
def locked(path: Path, timeout_s: float | None = None) -> Iterator[None]:
    """Lock an empty file beside `path`, so that the lock outlasts `path` being replaced.

    SQLite already locks files rightly on every platform, so it does the work.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    timeout_s = BUSY_TIMEOUT_S if timeout_s is None else timeout_s
    with closing(
        sqlite3.connect(lock_file(path), timeout=timeout_s, check_same_thread=False)
    ) as lock:
        lock.execute("PRAGMA journal_mode = OFF")  # Nothing is written, so a full disk locks too.
        lock.execute("BEGIN IMMEDIATE")
        yield

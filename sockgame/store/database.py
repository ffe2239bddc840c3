"""A SQLite file that is durable, versioned, self-repairing, and shared safely between programs."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from sockgame.errors import SockGameError
from sockgame.store import file_lock
from sockgame.store.home import keep_copy, reason, replace_damaged
from sockgame.store.sqlite_pages import Pages, Row
from sockgame.text import joined, tr

# A row that SQLite gives back whole may still hold nonsense.
_TROUBLE = (sqlite3.Error, OSError, msgspec.DecodeError, UnicodeDecodeError)
# WAL wants a -shm file beside the database. Where none can be made, these modes do without.
_UNSHARED = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
_IMMUTABLE = "mode=ro&immutable=1"  # It would pass over a -wal file.
_SMALLEST_PAGE_BYTES = 512
T = TypeVar("T")
_DAMAGED = {
    "games": tr("The saved games were damaged."),
    "tournaments": tr("The saved tournaments were damaged."),
    "records": tr("The saved records were damaged."),
}
_CANNOT_BE = {
    ("games", "read"): tr("Games cannot be read in {folder} ({why})"),
    ("games", "saved"): tr("Games cannot be saved in {folder} ({why})"),
    ("tournaments", "read"): tr("Tournaments cannot be read in {folder} ({why})"),
    ("tournaments", "saved"): tr("Tournaments cannot be saved in {folder} ({why})"),
    ("records", "read"): tr("Records cannot be read in {folder} ({why})"),
    ("records", "saved"): tr("Records cannot be saved in {folder} ({why})"),
}


class StorageError(SockGameError):
    """The disk is full, read-only or busy, or the file is a later release's. Nothing is lost."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


class LaterReleaseError(StorageError):
    """The file has a version that this release does not know, so it is left alone."""


@dataclass(frozen=True)
class Schema:
    """What one kind of database holds."""

    contents: Literal["games", "tournaments", "records"]
    # Step N's statements take a file from version N to N + 1. A released step never changes.
    migrations: Sequence[Sequence[str]]
    # Copies a damaged file's rows into an empty database, and says what was rescued and lost.
    rescue: Callable[[Iterable[Row], sqlite3.Connection], str]


class Database:
    """Reads and writes one file, migrating or repairing it first if it needs that.

    Where the disk forbids either, a read works on a migrated or rescued copy in memory. Any thread
    may read. One thread writes at a time.
    """

    def __init__(self, path: Path, schema: Schema) -> None:
        self.path = path
        self.damage: str | None = None  # What the last repair found.
        self._schema = schema
        self._last_rescue: tuple[object, bytes, str] | None = None
        self._keeping = False
        self._kept: tuple[sqlite3.Connection, os.stat_result] | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        def attempt() -> T:
            with closing(self._reader()) as db:
                return query(db)

        with self._explained("read"):
            with _SuppressDamage():
                return attempt()
            # Under the lock it is tried again, as another program may just have repaired it.
            with suppress(sqlite3.OperationalError, OSError), file_lock.locked(self.path):
                return self._repairing(attempt)
            with closing(sqlite3.connect(":memory:")) as db:
                image, self.damage = self._rescued()
                db.deserialize(image)
                return query(db)

    def write(self, statements: Callable[[sqlite3.Connection], T]) -> T:
        """Run `statements` in one transaction. After a repair they are run a second time."""

        def attempt() -> T:
            try:
                with _transaction(db := self._writer()):
                    return statements(db)
            except _TROUBLE:
                self._close_writer()
                raise
            finally:
                if not self._keeping:
                    self._close_writer()

        with self._explained("saved"), file_lock.locked(self.path):
            return self._repairing(attempt)

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Within this, on one thread, a write costs one sync. Closing the file costs several."""
        self._keeping = True
        try:
            yield
        finally:
            self._keeping = False
            self._close_writer()

    def is_sound(self) -> bool:
        """Check every page, and repair nothing."""
        with self._explained("read"), _SuppressDamage(), closing(self._reader()) as db:
            return bool(db.execute("PRAGMA quick_check").fetchone()[0] == "ok")
        return False

    def _reader(self) -> sqlite3.Connection:
        if not self.path.is_file():
            return self._in_memory()
        with suppress(sqlite3.OperationalError, OSError):
            return self._open("mode=rw")
        with suppress(sqlite3.OperationalError):
            return self._open("mode=ro")
        return self._open(_UNSHARED if self._wal_bytes() else _IMMUTABLE)

    def _wal_bytes(self) -> int:
        with suppress(OSError):
            return Path(f"{self.path}-wal").stat().st_size
        return 0

    def _writer(self) -> sqlite3.Connection:
        if self._kept:
            db, opened = self._kept
            with suppress(OSError):  # Another program may have set the file aside.
                if os.path.samestat(opened, self.path.stat()):
                    self._version(db)
                    return db
            self._close_writer()
        db = self._open("mode=rwc")
        self._kept = db, self.path.stat()
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA cache_size = -256")  # KiB. A writer only appends.
        return db

    def _close_writer(self) -> None:
        if kept := self._kept:
            self._kept = None
            with suppress(sqlite3.Error):
                kept[0].close()

    def _open(self, mode: str) -> sqlite3.Connection:
        uri = f"{self.path.absolute().as_uri()}?{mode}"
        db = sqlite3.connect(uri, timeout=file_lock.BUSY_TIMEOUT_S, isolation_level=None, uri=True)
        try:
            if mode == _UNSHARED:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")  # The -wal's index stays in memory.
            version = self._version(db)
            # SQLite reads the end of a page that is cut short as zeros, and says nothing.
            if self.path.stat().st_size % _SMALLEST_PAGE_BYTES and not self._wal_bytes():
                raise sqlite3.DatabaseError("the file format is cut short")
            is_old = version < len(self._schema.migrations)
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # macOS needs this to reach the disk itself.
            # A file with no version is still being made, and that is left to its writer.
            if is_old and mode != "mode=rwc" and (mode != "mode=rw" or not version):
                with closing(db):
                    return self._in_memory(db)
            if is_old:
                self._migrate(db, keeping_copy=True)
        except BaseException:
            db.close()
            raise
        return db

    def _in_memory(self, source: sqlite3.Connection | None = None) -> sqlite3.Connection:
        db = sqlite3.connect(":memory:", isolation_level=None)
        if source:
            source.backup(db)
        self._migrate(db, keeping_copy=False)
        return db

    def _migrate(self, db: sqlite3.Connection, *, keeping_copy: bool) -> None:
        with _transaction(db):
            version = self._version(db)  # Read again: another program may just have done it.
            steps = self._schema.migrations[version:]
            if keeping_copy and steps and version:
                keep_copy(self.path, version, db.serialize())
            for step in steps:
                for statement in step:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(self._schema.migrations)}")

    def _version(self, db: sqlite3.Connection) -> int:
        return self._known(db.execute("PRAGMA user_version").fetchone()[0])

    def _known(self, version: int) -> int:
        if version > len(self._schema.migrations):
            cause = tr("{file} is from a later release; update sockgame", file=self.path.name)
            raise LaterReleaseError(cause, cause)
        return version

    def _repairing(self, attempt: Callable[[], T]) -> T:
        with _SuppressDamage():
            return attempt()
        image, outcome = self._rescued()
        aside = replace_damaged(self.path, image, companions=("-wal", "-shm"))
        kept = tr("That file is kept as {file}", file=aside.name)
        self.damage, self._last_rescue = joined(" ", (outcome, kept)), None
        return attempt()

    def _rescued(self) -> tuple[bytes, str]:
        """A sound file's bytes, and what to tell. They are kept while the disk refuses them."""
        file = self.path.stat()
        state, last = (file.st_ino, file.st_mtime_ns, self._wal_bytes()), self._last_rescue
        if last is None or last[0] != state:
            pages = Pages(self.path)
            self._known(pages.user_version)
            with closing(self._in_memory()) as db:
                with _transaction(db):
                    outcome = self._schema.rescue(pages.rows(), db)
                told = joined(" ", (_DAMAGED[self._schema.contents], outcome))
                last = self._last_rescue = state, db.serialize(), told
        return last[1:]

    @contextmanager
    def _explained(self, done: str) -> Iterator[None]:
        try:
            yield
        except _TROUBLE as error:
            what = _CANNOT_BE[self._schema.contents, done]
            why = reason(error)
            raise StorageError(what.format(folder=self.path.parent, why=why), why) from None


@contextmanager
def _transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")  # Locks at once, so that what is read inside cannot go stale.
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


class _SuppressDamage:
    """Swallows an error that means a broken file, but not a full, read-only or busy disk."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        signs = ("no such", "already exists", "file format", "Could not decode")
        return (
            isinstance(error, msgspec.DecodeError | UnicodeDecodeError)
            or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            or (isinstance(error, sqlite3.Error) and any(sign in str(error) for sign in signs))
        )

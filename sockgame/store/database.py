"""A SQLite file that is durable, versioned, self-repairing, and shared safely between programs."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from sockgame.errors import SockGameError
from sockgame.store import file_lock
from sockgame.store.home import keep_copy, reason, set_aside, write_whole

# A row that SQLite gives back whole may still hold nonsense.
_TROUBLE = (sqlite3.Error, OSError, msgspec.DecodeError, UnicodeDecodeError)
T = TypeVar("T")


class StorageError(SockGameError):
    """The disk is full, read-only or busy, or the file is a later release's. Nothing is lost."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


@dataclass(frozen=True)
class Schema:
    """What one kind of database holds."""

    contents: str  # For messages: "games".
    # Step N's statements take a file from version N to N + 1. A released step never changes.
    migrations: Sequence[Sequence[str]]
    # Copies what can be read of a damaged file into an empty database, and says what could not be.
    rescue: Callable[[Path, sqlite3.Connection], str]


class Database:
    """Reads and writes one file, migrating or repairing it first if it needs that.

    Where the disk forbids either, a read works on a migrated or rescued copy in memory. Any thread
    may read. One thread writes at a time.
    """

    def __init__(self, path: Path, schema: Schema) -> None:
        self.path = path
        self.damage: str | None = None  # What the last repair found.
        self._schema = schema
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
            with closing(self._rescued()) as db:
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
        # WAL wants to make files beside the database. Where it cannot, `immutable` does without.
        with suppress(sqlite3.OperationalError):
            return self._open("mode=ro")
        return self._open("mode=ro&immutable=1")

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
        db = sqlite3.connect(uri, file_lock.BUSY_TIMEOUT_S, isolation_level=None, uri=True)
        try:
            is_old = self._version(db) < len(self._schema.migrations)
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # macOS needs this to reach the disk itself.
            if is_old and mode.startswith("mode=ro"):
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
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._schema.migrations):
            cause = f"{self.path.name} is from a later release; update sockgame"
            raise StorageError(cause, cause)
        return version

    def _repairing(self, attempt: Callable[[], T]) -> T:
        with _SuppressDamage():
            return attempt()
        # The new file is whole before the old one moves, so a full disk changes nothing.
        draft = self.path.with_name(f".{self.path.name}.rescued")
        with closing(self._rescued()) as db:
            write_whole(draft, db.serialize())
        aside = set_aside(self.path, companions=("-wal", "-shm"))
        draft.replace(self.path)
        self.damage = f"{self.damage} The damaged file is kept as {aside.name}"
        return attempt()

    def _rescued(self) -> sqlite3.Connection:
        with _transaction(db := self._in_memory()):
            outcome = self._schema.rescue(self.path, db)
        self.damage = f"The saved {self._schema.contents} were damaged. {outcome}"
        return db

    @contextmanager
    def _explained(self, done: str) -> Iterator[None]:
        try:
            yield
        except _TROUBLE as error:
            what = f"{self._schema.contents.capitalize()} cannot be {done} in {self.path.parent}"
            raise StorageError(f"{what} ({reason(error)})", reason(error)) from None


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

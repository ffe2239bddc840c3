"""Which program may write each tournament game.

A lease ends when its holder releases it, dies, or stops renewing it. The holder keeps a file lock,
which the system frees, so the first two need no write and count at once. Its row stays until the
next holder's replaces it, which is how a program that was suspended learns what it missed.

Times are on the system's monotonic clock, as a Pi's wall clock jumps.
"""

import secrets
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from sockgame.store import file_lock
from sockgame.store.database import Database, StorageError

LEASE_MS = 20_000
RENEW_EVERY_MS = 5_000


class Lease:
    """One claim on the game with this tag. Any thread may read `held` and `lost`."""

    def __init__(self, tag: str, now_ms: Callable[[], int]) -> None:
        self.tag = tag
        self.holder = secrets.token_hex(8)
        self.lost = False  # Another program has had the game since, so this is for good.
        self.expires_ms: int | None = None  # None before it is taken, and once it is released.
        self.stored = False
        self.lock: ExitStack | None = None
        self._now_ms = now_ms

    @property
    def held(self) -> bool:
        """False from the moment that a suspended program wakes, until it has renewed."""
        expires_ms = self.expires_ms
        return not self.lost and expires_ms is not None and self._now_ms() < expires_ms


class LeaseStore:
    """Takes, renews and releases this program's leases, on one thread at a time.

    Play never waits for a full disk: a lease that cannot be written counts as held, unless another
    program's can be read.
    """

    def __init__(self, database: Database | None, now_ms: Callable[[], int]) -> None:
        self._database = database
        self._now_ms = now_ms if database else lambda: 0  # With no file there is no rival.
        self._leases: list[Lease] = []
        self._renewed_ms = 0

    def take(self, tag: str) -> Lease | None:
        """None if another program has the game."""
        lease = Lease(tag, self._now_ms)
        self._claim([*self._leases, lease])
        return None if lease.lost else lease

    def renew_if_due(self) -> None:
        if self._leases and self._now_ms() - self._renewed_ms >= RENEW_EVERY_MS:
            self._claim(self._leases)

    def release(self, lease: Lease) -> None:
        lease.expires_ms = None
        self._leases = [each for each in self._leases if each is not lease]
        if lease.lock:
            lease.lock.close()
            self._remove_lock_file(lease.holder)

    def _claim(self, leases: Sequence[Lease]) -> None:
        expires_ms = self._now_ms() + LEASE_MS
        if self._database:
            try:
                self._database.write(partial(self._write, leases, expires_ms))
                for lease in leases:
                    lease.stored = True
            except StorageError:
                with suppress(StorageError):
                    self._database.read(partial(self._mark_the_lost, leases))
        self._leases, self._renewed_ms = list(leases), self._now_ms()
        for lease in leases:
            if lease.lost:
                self.release(lease)
            else:
                lease.expires_ms = expires_ms

    def _write(self, leases: Sequence[Lease], expires_ms: int, db: sqlite3.Connection) -> None:
        self._mark_the_lost(leases, db)
        for lease in leases:
            if not lease.lost:
                if lease.lock is None:
                    lock = ExitStack()
                    lock.enter_context(file_lock.locked(self._path_of(lease.holder)))
                    lease.lock = lock
                row = lease.tag, lease.holder, expires_ms
                db.execute("INSERT OR REPLACE INTO leases VALUES (?, ?, ?)", row)

    def _mark_the_lost(self, leases: Sequence[Lease], db: sqlite3.Connection) -> None:
        query = "SELECT holder, expires_ms FROM leases WHERE tag = ? AND holder != ?"
        for lease in leases:
            if rival := db.execute(query, (lease.tag, lease.holder)).fetchone():
                holder, expires_ms = rival
                # An expiry further off than a lease lasts is from before a reboot.
                unexpired = 0 < expires_ms - self._now_ms() <= LEASE_MS
                lease.lost |= lease.stored or (self._is_alive(holder) and unexpired)

    def _is_alive(self, holder: str) -> bool:
        if not file_lock.lock_file(path := self._path_of(holder)).exists():
            return False
        try:
            with file_lock.locked(path, timeout_s=0):
                pass
        except (sqlite3.OperationalError, OSError):
            return True
        self._remove_lock_file(holder)
        return False

    def _remove_lock_file(self, holder: str) -> None:
        with suppress(OSError):
            file_lock.lock_file(self._path_of(holder)).unlink()

    def _path_of(self, holder: str) -> Path:
        assert self._database is not None
        return self._database.path.with_name(f"lease-{holder}")

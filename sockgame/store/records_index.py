"""records.sqlite3: an index of the journal, by player. It can be deleted at any time.

Only games that have changed are replayed. If the journal is not the one that was indexed, or the
index is damaged, it is built again. Where it cannot be written, it is kept in memory instead.
"""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from sockgame.rules.game import GameKind
from sockgame.rules.log import LogError, read_log
from sockgame.rules.names import name_key
from sockgame.rules.performances import Performance
from sockgame.store import records_sql
from sockgame.store.database import Database, Schema, StorageError
from sockgame.store.journal import Journal
from sockgame.store.recording import LoggedGame
from sockgame.store.records_sql import IndexedGame

FILE_NAME = "records.sqlite3"
BATCH = 100  # Games to a transaction, so that a long first indexing survives being cut off.
_SCHEMA = Schema("records", records_sql.MIGRATIONS, lambda _rows, _db: "They are made afresh.")

T = TypeVar("T")
log = logging.getLogger(__name__)


class RecordedGame(Protocol):
    """What the index needs of one kind of game."""

    def kind(self) -> GameKind[Any]: ...

    def performances(self, game: Any) -> list[Performance]: ...


GameNamed = Callable[[str], RecordedGame | None]


class RecordsIndex:
    """One thread uses it at a time. It only ever reads the journal."""

    def __init__(self, folder: Path | None, journal: Journal, game_named: GameNamed) -> None:
        self._journal = journal
        self._game_named = game_named
        self._file = Database(folder / FILE_NAME, _SCHEMA) if folder else None
        self._memory: sqlite3.Connection | None = None
        self._unsaved_lines: dict[str, int] = {}

    def catch_up(self) -> None:
        """Raises `StorageError` if the journal cannot be read."""
        self._journal.flush()
        if not self._read_changes():
            self._write(records_sql.clear)
            self._unsaved_lines = {}
            self._read_changes()
        unsaved = self._journal.unsaved_games()
        if changed := [g for g in unsaved if self._unsaved_lines.get(g.saved.id) != len(g.lines)]:
            self._in_memory()  # The file must hold nothing that the journal lacks.
            self._write(partial(records_sql.put, games=list(map(self._indexed, changed))))
        self._unsaved_lines = {game.saved.id: len(game.lines) for game in unsaved}

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        def at_one_moment(db: sqlite3.Connection) -> T:
            with db:
                db.execute("BEGIN")
                return query(db)

        if self._file:
            with suppress(StorageError):
                return self._file.read(at_one_moment)
        return query(self._in_memory())

    def _read_changes(self) -> bool:
        """False if the journal is not the one that was indexed."""
        while True:
            last, known = self.read(
                lambda db: (records_sql.last_played(db), records_sql.saved_count(db))
            )
            changes = self._journal.changes_since(last, BATCH)
            if changes is None:
                return False
            games, saved_count = changes
            if not games:
                return known == saved_count
            self._write(partial(records_sql.put, games=list(map(self._indexed, games))))

    def _indexed(self, game: LoggedGame) -> IndexedGame:
        by_key: dict[str, Performance] = {}
        try:
            for each in self._performances(game):
                # Namesakes are one player, so they have played one game.
                if same := by_key.get(key := name_key(each.name)):
                    searches, fouls = same.searches + each.searches, same.fouls + each.fouls
                    each = replace(same, won=same.won or each.won, searches=searches, fouls=fouls)
                if key:
                    by_key[key] = each
        except LogError:
            pass  # What is left of a damaged game, or a later release's. History says so.
        except Exception:  # A fault in one game must not cost the others.
            log.exception("Game %s is left out of the records", game.saved.id)
        return IndexedGame(game.saved, game.number, game.played, tuple(by_key.values()))

    def _performances(self, game: LoggedGame) -> list[Performance]:
        if parts := self._game_named(game.saved.game):
            return parts.performances(read_log(game.lines, lambda _: parts.kind()).at_last_line())
        return []

    def _write(self, statements: Callable[[sqlite3.Connection], None]) -> None:
        if self._file:
            with suppress(StorageError):
                return self._file.write(statements)
        with self._in_memory() as db:
            return statements(db)

    def _in_memory(self) -> sqlite3.Connection:
        """Leaves the file for good, and starts from a copy of it if that can be had."""
        if self._memory is None:
            db = self._memory = sqlite3.connect(":memory:", check_same_thread=False)
            file, self._file = self._file, None
            if file:
                with suppress(StorageError):
                    if file.is_sound():
                        file.read(lambda source: source.backup(db))
                        return db
            for step in records_sql.MIGRATIONS:
                db.executescript(";".join(step))
        return self._memory

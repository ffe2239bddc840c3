"""Everyone's records, answered from memory while a thread keeps them up with the journal."""

import sqlite3
import threading
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sockgame.rules.names import name_key
from sockgame.rules.performances import Search
from sockgame.rules.records import Record, merged, strengths
from sockgame.store import records_sql
from sockgame.store.database import StorageError
from sockgame.store.journal import Journal
from sockgame.store.players import PlayerList
from sockgame.store.records_index import GameNamed, RecordsIndex
from sockgame.store.records_sql import IndexedGame
from sockgame.text import tr
from sockgame.words.alphabet import alphabetical

LATEST_GAMES = 200  # More than any evening has.


class _Known(NamedTuple):
    last_played: tuple[str, int] | None
    stamps: Mapping[str, int]
    records: Mapping[str, Record]
    latest_games: Sequence[IndexedGame]


class Records:
    """No call waits for the disk: each gives what the last finished `refresh` found.

    Names go through the `PlayerList`, so a rename, a merge or a deletion applies at once.
    """

    def __init__(
        self, folder: Path | None, journal: Journal, players: PlayerList, game_named: GameNamed
    ) -> None:
        self.waits = False  # Where there are no frames to hold up: each call catches up first.
        self.problem: str | None = None  # Why some games may be missing.
        self.revision = 0  # Goes up whenever the records change. At 0 they are yet to be read.
        self._players = players
        self._index = RecordsIndex(folder, journal, game_named)
        self._known = _Known(None, {}, {}, ())
        self._lock = threading.Lock()
        self._wanted = False
        self._worker: threading.Thread | None = None

    def refresh(self) -> None:
        """Catch up with the journal. It replays the game in play, so not during a search."""
        if self.waits:
            self._catch_up()
            return
        with self._lock:
            self._wanted = True
            if self._worker is None:
                self._worker = threading.Thread(target=self._work, name="records", daemon=True)
                self._worker.start()

    def finish_refresh(self) -> None:
        if worker := self._worker:
            worker.join()

    def names(self) -> list[str]:
        """Everyone who is named in a saved game, but for those who were deleted."""
        listed = (self._players.listed_as(each.name) for each in self._current().records.values())
        return sorted(set(filter(None, listed)), key=alphabetical)

    def of(self, name: str) -> Record:
        return self._merged(self._current(), name)

    def of_each(self, names: Iterable[str]) -> dict[str, Record]:
        known = self._current()
        return {name: self._merged(known, name) for name in names}

    def recent_searches(self, name: str, limit: int) -> Sequence[Search]:
        """The oldest first. A match in play counts too, from a moment after each verdict."""
        return self.of(name).searches(limit)

    def strengths(self, names: Iterable[str]) -> dict[str, float]:
        """Higher is better. Anyone with no record is left out."""
        return strengths(self.of_each(names))

    def latest_games(self) -> Sequence[IndexedGame]:
        """The oldest first, with the names that they were played under."""
        return self._current().latest_games

    def _current(self) -> _Known:
        if self.waits or not (self.revision or self._worker):
            self.refresh()
        return self._known

    def _merged(self, known: _Known, name: str) -> Record:
        listed, person = self._players.listed_as(name), self._players.find(name)
        names = (person.name, *person.earlier_names) if person else (name,)
        keys = {name_key(each): 0 for each in names if self._players.listed_as(each) == listed}
        own = [known.records[key] for key in keys if listed and key in known.records]
        return merged(listed or name, own)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._wanted:
                    self._worker = None
                    return
                self._wanted = False
            self._catch_up()

    def _catch_up(self) -> None:
        for _ in range(2):  # Damage that is met only in the reading empties the index.
            try:
                self._index.catch_up()
                self.problem = None
            except StorageError as error:
                self.problem = tr("Saved games cannot be read ({why})", why=error.cause)
            known = self._index.read(self._read)
            if known.last_played or known.stamps:
                break
        if known is not self._known or not self.revision:
            self._known = known
            self.revision += 1

    def _read(self, db: sqlite3.Connection) -> _Known:
        old, last_played, stamps = self._known, records_sql.last_played(db), records_sql.stamps(db)
        if (last_played, stamps) == (old.last_played, old.stamps):
            return old
        records = {
            key: old.records[key] if old.stamps.get(key) == stamp else records_sql.record(db, key)
            for key, stamp in stamps.items()
        }
        return _Known(last_played, stamps, records, records_sql.latest_games(db, LATEST_GAMES))

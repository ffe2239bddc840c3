"""The journal: every input of every game, saved off the frame loop.

Nothing here stops a game. What cannot be written waits in memory, where it can still be listed
and resumed, and is tried again until the disk takes it.

A game in which nothing was done is not kept. Until it starts it is found only by its id or tag.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NoReturn, TypeVar

from sockgame.errors import SockGameError
from sockgame.rules.game import Summary
from sockgame.store import journal_sql
from sockgame.store.database import Database, Schema, StorageError
from sockgame.store.journal_rescue import KindNamed, rescue_games
from sockgame.store.recording import ClockReading, LoggedGame, Recording, SavedGame
from sockgame.text import tr

FILE_NAME = "journal.sqlite3"
RETRY_S = 1.0
CLOSE_WAIT_S = 10.0
MAX_UNSTARTED = 100  # More than there can be tables.
_AFTER_ALL_SAVED = 2**40

T = TypeVar("T")
log = logging.getLogger(__name__)


def _no_kind(name: str) -> NoReturn:
    raise ValueError(f"the rules of {name} are not at hand")


def journal_database(folder: Path, kind_named: KindNamed = _no_kind) -> Database:
    schema = Schema("games", journal_sql.MIGRATIONS, partial(rescue_games, kind_named))
    return Database(folder / FILE_NAME, schema)


class Journal:
    """Begins, lists and reopens games. A repair replays their logs by the rules of `kind_named`.

    With no folder, games count as saved at once and last only as long as this object.
    """

    def __init__(self, folder: Path | None, kind_named: KindNamed = _no_kind) -> None:
        self.problem: str | None = None  # Why games are not being saved just now.
        self.read_problem: str | None = None  # Why the last look-up may have missed games.
        self.played_this_run: dict[
            str, ClockReading
        ] = {}  # When each game was last in play, by id.
        self._database = journal_database(folder, kind_named) if folder else None
        self._unsaved: dict[Recording, None] = {}  # A set in order, least recently played first.
        self._unstarted: dict[Recording, None] = {}  # Likewise.
        self._changed = threading.Condition()
        self._closing = False
        self._writer: threading.Thread | None = None

    @property
    def damage(self) -> str | None:
        """What was rescued from a damaged file, and what was lost."""
        return self._database.damage if self._database else None

    def begin(self, game: str, header: str, summary: Summary, tag: str | None = None) -> Recording:
        recording = Recording(game, [header], summary, self._note, tag)
        self._note(recording)
        return recording

    def reopen(self, game_id: str) -> Recording:
        if recording := self._waiting(game_id):
            return recording
        saved, lines = self.game(game_id), self.lines(game_id)
        return Recording(
            saved.game, lines, saved.summary, self._note, saved.tag, saved.id, saved.started_at,
            saved_count=len(lines), is_kept=True,
        )  # fmt: skip

    def games(
        self, *, limit: int | None = None, resumable: bool = False, tag: str | None = None
    ) -> list[SavedGame]:
        """Saved games, the most recently played first."""
        with self._changed:
            in_memory = self._unsaved if tag is None else self._unstarted | self._unsaved
            waiting = [recording.as_saved_game() for recording in reversed(in_memory)]
        where = ("resumable" if resumable else "1") + ("" if tag is None else " AND tag = ?")
        values = () if tag is None else (tag,)
        room = None if limit is None else limit + len(waiting)
        stored = self._read(lambda db: journal_sql.select_games(db, where, values, room))
        waiting_ids = {game.id for game in waiting}
        return [
            game
            for game in waiting + [game for game in stored if game.id not in waiting_ids]
            if tag in (None, game.tag) and (game.resumable or not resumable)
        ][:limit]

    def game(self, game_id: str) -> SavedGame:
        """One game by its id, or by `latest`."""
        if recording := self._waiting(game_id):
            return recording.as_saved_game()
        if game_id == "latest":
            found = self.games(limit=1)
        else:
            found = self._read(lambda db: journal_sql.select_games(db, "id = ?", (game_id,), 1))
        if not found:
            missing = tr("No game has the id {id}; `sockgame history` lists them", id=game_id)
            if game_id == "latest":
                missing = tr("No game is saved yet; `sockgame history` lists them")
            raise SockGameError(self.read_problem or missing)
        return found[0]

    def lines(self, game_id: str) -> list[str]:
        game_id = self.game(game_id).id
        if recording := self._waiting(game_id):
            return list(recording.lines)
        lines = self._read(lambda db: journal_sql.select_lines(db, game_id))
        if not lines:
            raise SockGameError(
                self.read_problem or tr("Game {id} was damaged and is lost", id=game_id)
            )
        return lines

    def changes_since(
        self, last: tuple[str, int] | None, limit: int
    ) -> tuple[list[LoggedGame], int] | None:
        """The games saved since the one of this id and `played`, and how many there are in all.

        None if there never was such a game: the file has been repaired or replaced. Any thread may
        ask. Raises `StorageError`.
        """
        query = partial(journal_sql.select_changes, last=last, limit=limit)
        return self._database.read(query) if self._database else ([], 0)

    def unsaved_games(self) -> list[LoggedGame]:
        """Those that the disk has refused, or all of them if there is no folder."""
        with self._changed:
            stuck = self._unsaved if self.problem or not self._database else {}
            return [
                LoggedGame(each.as_saved_game(), _AFTER_ALL_SAVED + at, None, list(each.lines))
                for at, each in enumerate(stuck)
            ]

    def flush(self, timeout_s: float = CLOSE_WAIT_S) -> bool:
        """Wait until all is saved, or saving has failed. Says whether all is saved."""
        with self._changed:
            self._changed.wait_for(lambda: self._is_idle() or self.problem, timeout_s)
            return self._is_idle()

    def close(self) -> None:
        """Make one last try at anything unsaved, and stop the writer."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        if self._writer:
            self._writer.join(CLOSE_WAIT_S)

    def _is_idle(self) -> bool:
        return self._database is None or not self._unsaved

    def _waiting(self, game_id: str) -> Recording | None:
        with self._changed:
            in_memory = chain(self._unsaved, self._unstarted)
            return next((each for each in in_memory if each.id == game_id), None)

    def _note(self, recording: Recording) -> None:
        with self._changed:
            self._unstarted.pop(recording, None)
            self._unsaved.pop(recording, None)
            recording.is_kept |= recording.summary.started  # For good, even if all is undone.
            (self._unsaved if recording.is_kept else self._unstarted)[recording] = None
            if recording.is_kept and not recording.summary.finished:
                self.played_this_run[recording.id] = ClockReading(time.time(), time.monotonic())
            if len(self._unstarted) > MAX_UNSTARTED:
                del self._unstarted[next(iter(self._unstarted))]
            if self._database and recording.is_kept:
                self._wake_writer(self._database)
            else:
                recording.saved_count = len(recording.lines)

    def _wake_writer(self, database: Database) -> None:
        if self._writer is None:
            self._writer = threading.Thread(
                target=self._write_until_closed, args=(database,), name="journal", daemon=True
            )
            self._writer.start()
        self._changed.notify_all()

    def _read(self, query: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        self.read_problem = None
        try:
            return self._database.read(query) if self._database else []
        except StorageError as error:
            self.read_problem = tr("Saved games cannot be read ({why})", why=error.cause)
            return []

    def _write_until_closed(self, database: Database) -> None:
        last_try = False
        with database.kept_open():
            while not last_try:
                with self._changed:
                    if self.problem:
                        self._changed.wait_for(lambda: self._closing, RETRY_S)
                    self._changed.wait_for(lambda: self._closing or self._unsaved)
                    last_try, batch = self._closing, list(self._unsaved)
                self._write(database, batch)

    def _write(self, database: Database, batch: list[Recording]) -> None:
        problem = None
        for recording in batch:
            try:
                game, count = database.write(partial(journal_sql.save, recording=recording))
                recording.id, recording.tag, recording.saved_count = game.id, game.tag, count
            except StorageError as error:
                problem = tr("Scores are not being saved ({why})", why=error.cause)
                break
            except Exception as error:  # A fault in one game must not cost the others.
                problem = tr(
                    "Scores are not being saved (an unexpected {error})", error=type(error).__name__
                )
                if problem != self.problem:
                    log.exception("Game %s cannot be saved", recording.id)
        with self._changed:
            self._unsaved = {r: None for r in self._unsaved if r.saved_count < len(r.lines)}
            self.problem = problem
            self._changed.notify_all()

"""Saved tournaments: a journal of events in a SQLite file that several programs may write.

A writer takes the lock, reads whatever it has not seen, decides, and appends. So two writers never
decide on the same state, and neither's result is lost. One thread uses a store at a time.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from sockgame.errors import SockGameError
from sockgame.rules.names import name_key, quoted
from sockgame.store.database import Database, Schema
from sockgame.store.tournament_rescue import rescue_tournaments
from sockgame.text import english, tr
from sockgame.tournament.change import Change
from sockgame.tournament.compute import compute
from sockgame.tournament.events import Drawn, Event
from sockgame.tournament.listing import Listing
from sockgame.tournament.record import Record
from sockgame.tournament.state import Tournament

FILE_NAME = "tournaments.sqlite3"
_MIGRATIONS = [
    [
        # `changed` counts up with every change to any tournament, so it orders them.
        """CREATE TABLE tournaments (
            key TEXT PRIMARY KEY, changed INTEGER NOT NULL, listing TEXT NOT NULL)""",
        """CREATE TABLE events (
            tournament TEXT NOT NULL REFERENCES tournaments, position INTEGER NOT NULL,
            event TEXT NOT NULL, PRIMARY KEY (tournament, position)) WITHOUT ROWID""",
    ],
    [
        # `listing` held sentences, and is no longer read. `outline` holds a `Listing`, or NULL.
        "ALTER TABLE tournaments ADD COLUMN outline TEXT",
        """CREATE TABLE leases (
            tag TEXT PRIMARY KEY, holder TEXT NOT NULL, expires_ms INTEGER NOT NULL)""",
    ],
    [
        # Or a program that has one open would take it for a file's lost end, and write it back.
        "CREATE TABLE deletions (key TEXT PRIMARY KEY, count INTEGER NOT NULL)",
    ],
]
SCHEMA = Schema("tournaments", _MIGRATIONS, rescue_tournaments)

_decode_event = msgspec.json.Decoder(Event).decode
_GARBLED = (msgspec.DecodeError, UnicodeError, LookupError, TypeError)


class UnknownTournamentError(SockGameError):
    """No tournament has that name, or none has any more."""


class _Seen(NamedTuple):
    lines: list[str]
    tournament: Tournament


class TournamentStore:
    """Lists, loads and appends to the tournaments of one data folder."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / FILE_NAME, SCHEMA)
        self._seen: dict[str, _Seen] = {}
        self._deletions: dict[str, int] = {}  # How often each key had been deleted when last read.
        self._listed: dict[tuple[object, ...], Listing | None] = {}  # So each is worked out once.

    def listings(self) -> list[Listing]:
        """The most recently changed first."""

        def select(db: sqlite3.Connection) -> list[Listing]:
            rows = db.execute("SELECT key, changed, outline FROM tournaments ORDER BY changed DESC")
            self._listed = {
                row: self._listed[row] if row in self._listed else _listing(db, row[0], row[2])
                for row in rows.fetchall()
            }
            return [listing for listing in self._listed.values() if listing]

        return self.database.read(select)

    def holder_of(self, tag: str) -> str | None:
        """A name that loads the tournament in which the game with this tag was begun."""
        query = "SELECT tournament FROM events WHERE instr(event, ?) LIMIT 1"
        found = self.database.read(lambda db: db.execute(query, (f'"tag":"{tag}"',)).fetchone())
        return found[0] if found else None

    def load(self, name: str) -> Tournament:
        key = name_key(name)
        self.database.read(lambda db: self._catch_up(db, key))
        if key not in self._seen:
            raise self._unknown(name)
        return self._seen[key].tournament

    def create(self, drawn: Change) -> None:
        name = drawn.tournament.name

        def insert(db: sqlite3.Connection) -> _Seen:
            if db.execute("SELECT 1 FROM tournaments WHERE key = ?", (name_key(name),)).fetchone():
                raise name_taken(name)
            self._forget_if_deleted(db, name_key(name))
            return _append(db, 0, _Seen(_lines(drawn.events), drawn.tournament))

        self._seen[name_key(name)] = self.database.write(insert)

    def change(self, name: str, decide: Callable[[Tournament], Change]) -> Change:
        """Decide on the tournament as it is now, and save the outcome before anyone else can."""
        key = name_key(name)
        if key not in self._seen:
            self.load(name)

        def append(db: sqlite3.Connection) -> tuple[Change, _Seen]:
            stored_count = self._catch_up(db, key)
            if (seen := self._seen.get(key)) is None:
                raise UnknownTournamentError(tr("{name} has just been deleted", name=quoted(name)))
            change = decide(seen.tournament)
            after = _Seen(seen.lines + _lines(change.events), change.tournament)
            return change, _append(db, stored_count, after)

        change, self._seen[key] = self.database.write(append)
        return change

    def delete(self, name: str) -> None:
        key = name_key(name)

        def delete(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA secure_delete = ON")  # Or a rescue could find it in a free page.
            db.execute("DELETE FROM events WHERE tournament = ?", (key,))
            db.execute("DELETE FROM tournaments WHERE key = ?", (key,))
            db.execute(
                "INSERT INTO deletions VALUES (?, 1) "
                "ON CONFLICT (key) DO UPDATE SET count = count + 1",
                (key,),
            )

        self.database.write(delete)
        self._seen.pop(key, None)

    def _forget_if_deleted(self, db: sqlite3.Connection, key: str) -> None:
        (count,) = db.execute("SELECT count FROM deletions WHERE key = ?", (key,)).fetchone() or [0]
        if count > self._deletions.get(key, 0):
            self._seen.pop(key, None)
        self._deletions[key] = count

    def _catch_up(self, db: sqlite3.Connection, key: str) -> int:
        """Take in what others have written. Gives the number of events that are stored."""
        self._forget_if_deleted(db, key)
        seen = self._seen.get(key)
        known = seen.lines if seen else []
        # From the last known event on, which shows whether the file is still the one that was read.
        start = max(len(known) - 1, 0)
        lines = _select(db, key, start)
        if known and lines[:1] != known[-1:]:
            start, lines = 0, _select(db, key, 0)
            if lines == known[: len(lines)]:
                return len(lines)  # The file has lost its end, and the next write restores it.
            seen, known = None, []
        if fresh := lines[len(known) - start :]:
            record = _add_up(fresh, seen.tournament.record if seen else None)
            self._seen[key] = _Seen(known + fresh, _computed(record))
        return start + len(lines)

    def _unknown(self, name: str) -> SockGameError:
        name, names = quoted(name), ", ".join(listing.name for listing in self.listings()[:8])
        return UnknownTournamentError(
            tr("No tournament is called {name}; there are: {names}", name=name, names=names)
            if names
            else tr(
                "No tournament is called {name}; `sockgame tournament new` makes one", name=name
            )
        )


def name_taken(name: str) -> SockGameError:
    return SockGameError(
        tr("There is already a tournament called {name}; choose another name", name=name)
    )


def _lines(events: Sequence[Event]) -> list[str]:
    return [msgspec.json.encode(event, enc_hook=english).decode() for event in events]


def _select(db: sqlite3.Connection, key: str, start: int) -> list[str]:
    rows = db.execute(
        "SELECT event FROM events WHERE tournament = ? AND position >= ? ORDER BY position",
        (key, start),
    )
    return [line for (line,) in rows]


def _listing(db: sqlite3.Connection, key: str, outline: str | None) -> Listing | None:
    with suppress(*_GARBLED):
        return msgspec.json.decode(outline or "", type=Listing)
    lines = _select(db, key, 0)
    # A garbled tournament is listed by its draw alone, so that it can be opened and so repaired.
    for readable in (lines, lines[:1]):
        with suppress(msgspec.DecodeError):
            return Listing.of(_computed(_add_up(readable, None)))
    return None


def _append(db: sqlite3.Connection, stored_count: int, seen: _Seen) -> _Seen:
    if stored_count < len(seen.lines):
        key = name_key(seen.tournament.name)
        db.execute(
            "INSERT OR REPLACE INTO tournaments (key, changed, listing, outline) "
            "VALUES (?, (SELECT coalesce(max(changed), 0) + 1 FROM tournaments), '', ?)",
            (key, msgspec.json.encode(Listing.of(seen.tournament), enc_hook=english).decode()),
        )
        db.executemany(
            "INSERT INTO events VALUES (?, ?, ?)",
            ((key, at, seen.lines[at]) for at in range(stored_count, len(seen.lines))),
        )
    return seen


def _add_up(lines: Sequence[str], record: Record | None) -> Record:
    try:
        events = [_decode_event(line) for line in lines]
        if record is None:
            if not isinstance(drawn := events.pop(0), Drawn):
                raise LookupError("the draw is missing")
            record = Record.drawn(drawn.plan)
        return record.after(events)
    except _GARBLED as error:
        raise msgspec.DecodeError(str(error)) from None


def _computed(record: Record) -> Tournament:
    try:
        return compute(record)
    except _GARBLED as error:
        raise msgspec.DecodeError(str(error)) from None

"""The journal's tables, and every statement that touches them."""

import sqlite3
from collections.abc import Sequence

import msgspec

from sockgame.rules.game import Summary
from sockgame.store.recording import LoggedGame, Recording, SavedGame
from sockgame.text import english

MIGRATIONS = [
    [
        # `played` counts up each time a game is taken up, so it orders them by when last played.
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, played INTEGER NOT NULL UNIQUE,
            game TEXT NOT NULL, started_at TEXT NOT NULL, tag TEXT,
            resumable INTEGER NOT NULL, summary TEXT NOT NULL)""",
        "CREATE INDEX games_to_resume ON games (played) WHERE resumable",
        "CREATE INDEX games_by_tag ON games (tag) WHERE tag IS NOT NULL",
        """CREATE TABLE lines (
            game INTEGER NOT NULL REFERENCES games, position INTEGER NOT NULL, line TEXT NOT NULL,
            PRIMARY KEY (game, position)) WITHOUT ROWID""",
    ],
]

_NEXT_PLAYED = "(SELECT coalesce(max(played), 0) + 1 FROM games)"
_GameRow = tuple[str, str, str, str, str | None]
_summary_decoder = msgspec.json.Decoder(Summary)


def save(db: sqlite3.Connection, recording: Recording) -> tuple[SavedGame, int]:
    """Write the lines that the file lacks, and their summary. Gives the game as it is now saved."""
    line_count, summary = recording.latest
    game = msgspec.structs.replace(recording.as_saved_game(), summary=summary)
    row = db.execute("SELECT number FROM games WHERE id = ?", (game.id,)).fetchone()
    stored_count = _stored_count(db, recording, line_count) if row else None
    if stored_count is None:
        # If another copy of the program has carried this game on, both versions are kept.
        game = game.forked() if row else game
        insert(db, game, recording.lines[:line_count])
    else:
        db.execute(
            "UPDATE games SET started_at = ?, tag = ?, resumable = ?, summary = ?, "
            f"played = {_NEXT_PLAYED} WHERE number = ?",
            (*_columns(game), row[0]),
        )
        _insert_lines(db, row[0], stored_count, recording.lines[stored_count:line_count])
    return game, line_count


def insert(db: sqlite3.Connection, game: SavedGame, lines: Sequence[str]) -> None:
    inserted = db.execute(
        "INSERT INTO games (played, id, game, started_at, tag, resumable, summary) "
        f"VALUES ({_NEXT_PLAYED}, ?, ?, ?, ?, ?, ?)",
        (game.id, game.game, *_columns(game)),
    )
    _insert_lines(db, inserted.lastrowid, 0, lines)


def select_games(
    db: sqlite3.Connection, where: str, values: tuple[str, ...], limit: int | None
) -> list[SavedGame]:
    rows = db.execute(
        f"SELECT id, game, started_at, summary, tag FROM games WHERE {where} "
        "ORDER BY played DESC LIMIT ?",
        (*values, -1 if limit is None else limit),
    )
    return [game_of(*row) for row in rows]


def select_changes(
    db: sqlite3.Connection, last: tuple[str, int] | None, limit: int
) -> tuple[list[LoggedGame], int] | None:
    with db:
        db.execute("BEGIN")  # So that the games, their lines and the count are of one moment.
        known = "SELECT 1 FROM games WHERE id = ? AND played >= ?"
        if last and not db.execute(known, last).fetchone():
            return None
        rows = db.execute(
            "SELECT number, played, id, game, started_at, summary, tag FROM games "
            "WHERE played > ? ORDER BY played LIMIT ?",
            (last[1] if last else 0, limit),
        )
        games = [LoggedGame(game_of(*r[2:]), r[0], r[1], select_lines(db, r[2])) for r in rows]
        return games, db.execute("SELECT count(*) FROM games").fetchone()[0]


def game_of(*columns: object) -> SavedGame:
    """A damaged page can give a column of any type."""
    game_id, game, started_at, summary, tag = msgspec.convert(columns, _GameRow)
    return SavedGame(game_id, game, started_at, _summary_decoder.decode(summary), tag)


def select_lines(db: sqlite3.Connection, game_id: str, first: int = 0) -> list[str]:
    rows = db.execute(
        "SELECT position, line FROM lines JOIN games ON lines.game = number "
        "WHERE id = ? AND position >= ? ORDER BY position",
        (game_id, first),
    ).fetchall()
    for expected, (position, line) in enumerate(rows, first):
        if position != expected or not isinstance(line, str) or "\0" in line:
            raise msgspec.DecodeError(f"line {expected + 1} of game {game_id} is lost")
    return [line for _, line in rows]


def _stored_count(db: sqlite3.Connection, recording: Recording, line_count: int) -> int | None:
    """None unless the stored lines are the start of ours. After a repair there may be fewer."""
    last = recording.saved_count - 1
    if last >= 0 and select_lines(db, recording.id, last) == [recording.lines[last]]:
        return recording.saved_count
    stored = select_lines(db, recording.id)
    return len(stored) if stored == recording.lines[: min(len(stored), line_count)] else None


def _columns(game: SavedGame) -> tuple[object, ...]:
    summary = msgspec.json.encode(game.summary, enc_hook=english).decode()
    return game.started_at, game.tag, game.resumable, summary


def _insert_lines(
    db: sqlite3.Connection, number: int | None, first: int, lines: Sequence[str]
) -> None:
    rows = ((number, position, line) for position, line in enumerate(lines, first))
    db.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)

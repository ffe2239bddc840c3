"""The journal's tables, and every statement that touches them."""

import sqlite3

import msgspec

from sockgame.rules.game import Summary
from sockgame.store.database import Schema
from sockgame.store.journal_rescue import rescue_games
from sockgame.store.recording import Recording, SavedGame, new_game_id

_MIGRATIONS = [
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
SCHEMA = Schema("games", _MIGRATIONS, rescue_games)

_NEXT_PLAYED = "(SELECT coalesce(max(played), 0) + 1 FROM games)"
_summary_decoder = msgspec.json.Decoder(Summary)


def save(connection: sqlite3.Connection, recording: Recording) -> tuple[str, int]:
    """Write the lines that are not yet saved, and their summary. Gives the id and line count."""
    line_count, summary = recording.latest
    resumable = summary.started and not summary.finished
    summary_json = msgspec.json.encode(summary).decode()
    game_id, first = recording.id, recording.saved_count
    row = connection.execute(
        "SELECT number, (SELECT max(position) + 1 FROM lines WHERE game = number) "
        "FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row and row[1] == first:
        number = row[0]
        connection.execute(
            f"UPDATE games SET resumable = ?, summary = ?, played = {_NEXT_PLAYED} "
            "WHERE number = ?",
            (resumable, summary_json, number),
        )
    else:
        # If another copy of the program has carried this game on, both versions are kept.
        game_id, first = new_game_id() if row else game_id, 0
        number = connection.execute(
            "INSERT INTO games (id, played, game, started_at, tag, resumable, summary) "
            f"VALUES (?, {_NEXT_PLAYED}, ?, ?, ?, ?, ?)",
            (
                game_id,
                recording.game,
                recording.started_at,
                recording.tag,
                resumable,
                summary_json,
            ),
        ).lastrowid
    connection.executemany(
        "INSERT INTO lines VALUES (?, ?, ?)",
        ((number, at, recording.lines[at]) for at in range(first, line_count)),
    )
    return game_id, line_count


def select_games(
    connection: sqlite3.Connection, where: str, values: tuple[str, ...], limit: int | None
) -> list[SavedGame]:
    rows = connection.execute(
        f"SELECT id, game, started_at, summary, tag FROM games WHERE {where} "
        "ORDER BY played DESC LIMIT ?",
        (*values, -1 if limit is None else limit),
    )
    return [
        SavedGame(game_id, game, started_at, _summary_decoder.decode(summary), tag)
        for game_id, game, started_at, summary, tag in rows
    ]


def select_lines(connection: sqlite3.Connection, game_id: str) -> list[str]:
    rows = connection.execute(
        "SELECT line FROM lines JOIN games ON lines.game = number WHERE id = ? ORDER BY position",
        (game_id,),
    )
    return [line for (line,) in rows]

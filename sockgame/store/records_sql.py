"""The tables of the records' index, and every statement that touches them.

Players are filed by `name_key`, as the games name them. No statement reads more rows for a player
who has played more games.
"""

import secrets
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.default_names import ITEM_NAMES, ItemName
from sockgame.rules.names import name_key
from sockgame.rules.performances import Performance
from sockgame.rules.records import (
    BEST_FINDS,
    RECENT_GAMES,
    RECENT_SEARCHES,
    Find,
    ItemRecord,
    Played,
    Record,
    Trial,
    timed_finds,
)
from sockgame.store.recording import SavedGame
from sockgame.text import english

# If performances come to be derived differently, append `CLEAR` as a step.
CLEAR = [
    f"DELETE FROM {table}" for table in ("games", "players", "items", "turns", "finds", "trials")
]
MIGRATIONS = [
    [
        # `played` is the journal's, and null for a game that the journal has yet to save.
        """CREATE TABLE games (
            id TEXT NOT NULL UNIQUE, number INTEGER NOT NULL, played INTEGER,
            game BLOB NOT NULL)""",
        "CREATE INDEX games_by_played ON games (played)",
        # `stamp` is drawn afresh at each change, so every program sees whom to read again.
        """CREATE TABLE players (
            key TEXT PRIMARY KEY, name TEXT NOT NULL, games INTEGER NOT NULL,
            wins INTEGER NOT NULL, stamp INTEGER NOT NULL) WITHOUT ROWID""",
        """CREATE TABLE items (
            key TEXT, item TEXT, searches INTEGER NOT NULL, finds INTEGER NOT NULL,
            PRIMARY KEY (key, item)) WITHOUT ROWID""",
        """CREATE TABLE turns (
            key TEXT, number INTEGER, id TEXT, played BLOB NOT NULL,
            PRIMARY KEY (key, number, id))""",
        """CREATE TABLE finds (
            key TEXT, time_us INTEGER, item TEXT, id TEXT,
            PRIMARY KEY (key, time_us, item, id)) WITHOUT ROWID""",
        "CREATE INDEX finds_by_item ON finds (key, item, time_us)",
        """CREATE TABLE trials (
            key TEXT, length INTEGER, time_us INTEGER, id TEXT, trial BLOB NOT NULL,
            PRIMARY KEY (key, length, time_us, id)) WITHOUT ROWID""",
    ],
    CLEAR,  # Default items came to be marked.
]
# A default item's name is filed behind a mark, since a user's own "Key" is never translated.
_MARK = "\x01"
_DEFAULT_ITEMS = {_MARK + name: name for name in ITEM_NAMES}


class IndexedGame(Struct, frozen=True):
    """A saved game, and what each named player did in it."""

    saved: SavedGame
    number: int
    played: int | None
    performances: tuple[Performance, ...]


_encode = msgspec.json.Encoder(enc_hook=english).encode
_game_of = msgspec.json.Decoder(IndexedGame).decode
_played_of = msgspec.json.Decoder(Played).decode
_trial_of = msgspec.json.Decoder(Trial).decode


def clear(db: sqlite3.Connection) -> None:
    for statement in CLEAR:
        db.execute(statement)


def last_played(db: sqlite3.Connection) -> tuple[str, int] | None:
    """The id and the `played` of the game up to which the journal has been read."""
    row = db.execute("SELECT id, played FROM games ORDER BY played DESC LIMIT 1").fetchone()
    return msgspec.convert(row, tuple[str, int]) if row and row[1] is not None else None


def saved_count(db: sqlite3.Connection) -> int:
    count = "SELECT (SELECT count(*) FROM games) - count(*) FROM games WHERE played IS NULL"
    return int(db.execute(count).fetchone()[0])


def put(db: sqlite3.Connection, games: Iterable[IndexedGame]) -> None:
    """Each replaces what was known of that game."""
    for given in games:
        game = _game_with_items(given, _marked)
        if row := db.execute("SELECT game FROM games WHERE id = ?", (game.saved.id,)).fetchone():
            old = _game_of(row[0])
            if game.played is None:  # It keeps its place until it is saved again.
                game = replace(game, number=old.number, played=old.played)
            elif (old.played or 0) >= game.played:  # Another program was quicker.
                continue
            _count(db, old, -1)
        _count(db, game, +1)
        db.execute(
            "REPLACE INTO games VALUES (?, ?, ?, ?)",
            (game.saved.id, game.number, game.played, _encode(game)),
        )


def stamps(db: sqlite3.Connection) -> dict[str, int]:
    rows = db.execute("SELECT key, stamp FROM players WHERE games > 0")
    return msgspec.convert(dict(rows), dict[str, int])


def latest_games(db: sqlite3.Connection, limit: int) -> list[IndexedGame]:
    """Those that were last played, in the order in which they were begun."""
    rows = [
        *db.execute("SELECT game FROM games WHERE played IS NULL"),
        *db.execute("SELECT game FROM games WHERE played ORDER BY played DESC LIMIT ?", (limit,)),
    ]
    return sorted(
        (_game_with_items(_game_of(row[0]), _unmarked) for row in rows),
        key=lambda game: game.number,
    )


def record(db: sqlite3.Connection, key: str) -> Record:
    totals = db.execute("SELECT name, games, wins FROM players WHERE key = ?", (key,)).fetchone()
    items = db.execute(
        "SELECT item, searches, finds, (SELECT min(time_us) FROM finds INDEXED BY finds_by_item "
        "WHERE key = items.key AND item = items.item) FROM items WHERE key = ? AND searches > 0",
        (key,),
    )
    return Record(
        *msgspec.convert(totals, tuple[str, int, int]),
        _best_finds(db, key),
        tuple(
            ItemRecord(_unmarked(row[0]), *row[1:])
            for row in msgspec.convert(items.fetchall(), list[_ItemRow])
        ),
        _recent(db, key),
        tuple(sorted(_best_trials(db, key), key=lambda trial: trial.time_us)),
    )


_ItemRow = tuple[str, int, int, int | None]


def _marked(item: str) -> str:
    return _MARK + item if isinstance(item, ItemName) else item


def _unmarked(item: str) -> str:
    return _DEFAULT_ITEMS.get(item) or item.removeprefix(_MARK)


def _with_items(performance: Performance, named: Callable[[str], str]) -> Performance:
    searches = tuple(replace(search, item=named(search.item)) for search in performance.searches)
    return replace(performance, searches=searches)


def _game_with_items(game: IndexedGame, named: Callable[[str], str]) -> IndexedGame:
    return replace(game, performances=tuple(_with_items(p, named) for p in game.performances))


def _best_finds(db: sqlite3.Connection, key: str) -> tuple[Find, ...]:
    query = "SELECT time_us, item, id FROM finds WHERE key = ? AND id != ? ORDER BY time_us LIMIT ?"
    rows = db.execute(query, (key, "", BEST_FINDS)).fetchall()
    if len({game_id for _, _, game_id in rows}) == 1:
        rows += db.execute(query, (key, rows[0][2], 1))
    finds = msgspec.convert(rows, list[tuple[int, str, str]])
    return tuple(Find(time_us, _unmarked(item), game_id) for time_us, item, game_id in finds)


def _recent(db: sqlite3.Connection, key: str) -> tuple[Played, ...]:
    recent: list[Played] = []
    searches = 0
    query = "SELECT played FROM turns WHERE key = ? ORDER BY number DESC LIMIT ?"
    with closing(db.execute(query, (key, RECENT_SEARCHES))) as rows:
        for (played,) in rows:
            each = _played_of(played)
            recent.append(replace(each, performance=_with_items(each.performance, _unmarked)))
            searches += len(recent[-1].performance.searches)
            if len(recent) >= RECENT_GAMES and searches >= RECENT_SEARCHES:
                break
    return tuple(reversed(recent))


def _best_trials(db: sqlite3.Connection, key: str) -> Sequence[Trial]:
    trials: list[Trial] = []
    query = "SELECT trial FROM trials WHERE key = ? AND length > ? ORDER BY length, time_us LIMIT 2"
    while rows := db.execute(query, (key, trials[-1].length if trials else 0)).fetchall():
        best = [_trial_of(row[0]) for row in rows]
        trials += [trial for trial in best if trial.length == best[0].length]
    return trials


def _count(db: sqlite3.Connection, game: IndexedGame, sign: int) -> None:
    """Adds a game to its players' rows, or with a `sign` of -1 takes it out of them."""

    def rows(table: str, columns: str, values: Iterable[tuple[object, ...]]) -> None:
        marks = ", ".join("?" * (columns.count(",") + 1))
        add = f"REPLACE INTO {table} ({columns}) VALUES ({marks})"
        db.executemany(
            add if sign > 0 else f"DELETE FROM {table} WHERE ({columns}) = ({marks})", values
        )

    game_id = game.saved.id
    for each in game.performances:
        key, finds = name_key(each.name), timed_finds(each.searches)
        db.execute(
            "INSERT INTO players VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET "
            "games = games + excluded.games, wins = wins + excluded.wins, "
            "name = excluded.name, stamp = excluded.stamp",
            (key, each.name, sign, sign * each.won, secrets.randbits(62)),
        )
        db.executemany(
            "INSERT INTO items VALUES (?, ?, ?, ?) ON CONFLICT (key, item) DO UPDATE SET "
            "searches = searches + excluded.searches, finds = finds + excluded.finds",
            [(key, search.item, sign, sign * search.found) for search in each.searches],
        )
        played = _encode(Played(game.number, game.saved.summary.finished, each))
        rows("turns", "key, number, id, played", [(key, game.number, game_id, played)])
        rows("finds", "key, time_us, item, id", [(key, *find, game_id) for find in finds])
        if each.trial_us is not None:
            trial = Trial(len(finds), each.trial_us, game_id, tuple(us for us, _ in finds))
            row = key, trial.length, trial.time_us, game_id, _encode(trial)
            rows("trials", "key, length, time_us, id, trial", [row])

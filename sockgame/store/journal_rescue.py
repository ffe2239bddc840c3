"""Copies games out of a damaged journal.

A log is kept up to its first lost line, since the lines after a gap would be judged wrongly. A
finished game keeps its announced result, however little is left of its log.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count, takewhile
from typing import Any

import msgspec

from sockgame.rules.game import GameKind, Summary
from sockgame.rules.log import Log, LogError, read_log
from sockgame.store import journal_sql
from sockgame.store.recording import SavedGame, new_game_id
from sockgame.store.sqlite_pages import Row
from sockgame.text import joined, tr

KindNamed = Callable[[str], GameKind[Any]]


def rescue_games(kind_named: KindNamed, rows: Iterable[Row], target: sqlite3.Connection) -> str:
    whole = partial = lost = 0
    taken_ids = set()
    for game, lines, is_whole in _games(kind_named, rows):
        if game is None or game.id in taken_ids:
            lost += 1
            continue
        taken_ids.add(game.id)
        journal_sql.insert(target, game, lines)
        whole, partial = whole + is_whole, partial + (not is_whole)
    rescued = (
        tr("Rescued: {whole} whole, {partial} in part.", whole=whole, partial=partial)
        if taken_ids
        else tr("None was rescued.")
    )
    # Some may leave no trace.
    return joined(" ", (rescued, tr("Lost: at least {lost}.", lost=lost))) if lost else rescued


def _games(
    kind_named: KindNamed, rows: Iterable[Row]
) -> Iterator[tuple[SavedGame | None, list[str], bool]]:
    """Each game that left a trace, the first played first, and whether it is whole."""
    games: dict[int, SavedGame] = {}  # All by the game's number.
    played: dict[int, int] = {}
    logs: dict[int, dict[int, str]] = defaultdict(dict)
    ids: dict[int, str] = {}
    tags: dict[int, str] = {}
    for row in rows:
        match row:
            case int(number), int(position), str(line):
                logs[number][position] = line
            case int(number), None, game_id, int(order), kind, started_at, tag, _, summary:
                with suppress(msgspec.DecodeError):
                    if order > played.get(number, 0):  # Or else it is an old copy of the row.
                        games[number] = journal_sql.game_of(game_id, kind, started_at, summary, tag)
                        played[number] = order
            case str(key), int(number):  # An index's entry, which outlives a lost row.
                (ids if re.fullmatch("[0-9a-f]{10}", key) else tags)[number] = key
    order = 0
    for number in sorted({*games, *logs, *ids}):
        order = played.setdefault(number, order)  # Failing its own, that of the game begun before.
    for number in sorted(played, key=lambda number: (played[number], number)):
        game, found = games.get(number), logs[number]
        lines = [found[position] for position in takewhile(found.__contains__, count())]
        if log := _readable_part(kind_named, lines):
            lines, summary = lines[: len(log.inputs) + 1], log.at_last_line().summary()
            game_id = ids.get(number) or new_game_id()
            game = game or SavedGame(game_id, log.kind.name, "", summary, tags.get(number))
            is_whole = len(lines) == len(found) and _agree(summary, game.summary)
            if not game.summary.finished:
                game = msgspec.structs.replace(game, summary=summary)
            yield game, lines, is_whole
        elif game and (lines or game.summary.finished):  # It may be a later release's kind.
            yield game, lines, 0 < len(lines) == len(found)
        else:
            yield None, [], False


def _readable_part(kind_named: KindNamed, lines: list[str]) -> Log[Any] | None:
    unread = iter(lines)
    try:
        return read_log(unread, kind_named)
    except LogError:
        return _readable_part(kind_named, lines[: -len(list(unread)) - 1]) if lines else None


def _agree(replayed: Summary, stored: Summary) -> bool:
    return (replayed.score, replayed.finished) == (stored.score, stored.finished)

"""Which games make up the latest evening: those since the last long break in play.

A Pi has no clock of its own. It starts at the time when it was switched off, and jumps whenever it
finds a network. So there a break is measured by the monotonic clock, and a restart counts as one.
Elsewhere it is measured by the wall clock, because the monotonic one stops while a laptop sleeps.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from sockgame.rules.awards import Turnout
from sockgame.rules.names import name_key
from sockgame.rules.performances import Performance
from sockgame.rules.records import Find, Record, timed_finds
from sockgame.store.players import PlayerList
from sockgame.store.recording import ClockReading
from sockgame.store.records import Records
from sockgame.store.records_sql import IndexedGame

BREAK_S = 4 * 3600


def in_order_played(
    games: Sequence[IndexedGame], this_run: Mapping[str, ClockReading]
) -> list[IndexedGame]:
    """Those with a named player. `this_run` has when each was played since the program began."""
    named = [game for game in games if game.performances]
    now = (game for game in named if game.saved.id in this_run)
    earlier = [game for game in named if game.saved.id not in this_run]
    return earlier + sorted(now, key=lambda game: this_run[game.saved.id].monotonic_s)


def evening_length(
    games: Sequence[IndexedGame], this_run: Mapping[str, ClockReading], *, clock_jumps: bool
) -> int:
    """How many games, from the end of `in_order_played`."""

    def time_s(game: IndexedGame, monotonic: bool) -> float | None:
        if moment := this_run.get(game.saved.id):
            return moment.monotonic_s if monotonic else moment.wall_s
        started = game.saved.started_locally
        return started.timestamp() if started and not monotonic else None

    monotonic = clock_jumps and any(game.saved.id in this_run for game in games)
    times_s = [time_s(game, monotonic) for game in reversed(games)]
    for count, (later_s, earlier_s) in enumerate(pairwise(times_s), 1):
        if later_s is None or earlier_s is None or abs(later_s - earlier_s) > BREAK_S:
            return count
    return len(games)


def turnouts(games: Sequence[IndexedGame], players: PlayerList, records: Records) -> list[Turnout]:
    """What everyone did in these games, under the names that they have now."""
    played: dict[str, tuple[str, list[Performance]]] = {}
    for performance in (each for game in games for each in game.performances):
        if name := players.listed_as(performance.name):
            played.setdefault(name_key(name), (name, []))[1].append(performance)
    known = records.of_each(name for name, _ in played.values())
    ids, numbers = {game.saved.id for game in games}, {game.number for game in games}

    def new_best(record: Record) -> Find | None:
        before = (each.performance for each in record.recent if each.number not in numbers)
        best, has_a_past = record.best_find(), any(timed_finds(each.searches) for each in before)
        return best if best and best.game_id in ids and has_a_past else None

    return [Turnout(name, tuple(own), new_best(known[name])) for name, own in played.values()]

"""A player's record. Its size does not grow with the number of games that they have played."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from msgspec import Struct

from sockgame.rules.performances import Performance, Search

BEST_FINDS, RECENT_GAMES, RECENT_SEARCHES = 5, 20, 300
_STRENGTH_SEARCHES = 60
_AVERAGE_FINDS = 2  # Everyone is credited with these, so that one lucky find is not a form.


class Find(Struct, frozen=True):
    """A find that a button timed."""

    time_us: int
    item: str
    game_id: str


class ItemRecord(Struct, frozen=True):
    """How one player does with one item."""

    item: str
    searches: int
    finds: int
    best_us: int | None


class Played(Struct, frozen=True):
    """One of a player's games."""

    number: int  # Games count up in the order in which they were begun.
    finished: bool
    performance: Performance


class Trial(Struct, frozen=True):
    """A finished time trial."""

    length: int
    time_us: int
    game_id: str
    legs_us: tuple[int, ...]


class Record(Struct, frozen=True):
    """All that is shown of one player."""

    name: str
    games: int = 0
    wins: int = 0
    # The quickest first. Past the first BEST_FINDS, there is only the best of some other game.
    best_finds: tuple[Find, ...] = ()
    items: tuple[ItemRecord, ...] = ()
    recent: tuple[Played, ...] = ()  # The oldest first, back to RECENT_GAMES and RECENT_SEARCHES.
    trials: tuple[Trial, ...] = ()  # The best two of each length, the quickest first.

    @property
    def finds(self) -> int:
        return sum(item.finds for item in self.items)

    def best_find(self, *, but_for: str | None = None) -> Find | None:
        """`but_for` is the id of a game to leave out."""
        return next((find for find in self.best_finds if find.game_id != but_for), None)

    def best_trial(self, length: int, *, but_for: str | None = None) -> Trial | None:
        return next((t for t in self.trials if t.length == length and t.game_id != but_for), None)

    def searches(self, limit: int) -> list[Search]:
        """The latest, with the oldest first."""
        searches = [search for played in self.recent for search in played.performance.searches]
        return searches[max(0, len(searches) - limit) :]


def merged(name: str, records: Sequence[Record]) -> Record:
    """One player's record, from those of each name that they have played under."""
    by_item: dict[str, list[ItemRecord]] = {}
    for item in chain.from_iterable(record.items for record in records):
        by_item.setdefault(item.item, []).append(item)
    return Record(
        name,
        sum(record.games for record in records),
        sum(record.wins for record in records),
        tuple(sorted((f for r in records for f in r.best_finds), key=lambda find: find.time_us)),
        tuple(map(_summed, by_item.values())),
        tuple(sorted((p for r in records for p in r.recent), key=lambda played: played.number)),
        tuple(sorted((t for r in records for t in r.trials), key=lambda trial: trial.time_us)),
    )


def _summed(same: Sequence[ItemRecord]) -> ItemRecord:
    return ItemRecord(
        same[0].item,
        sum(each.searches for each in same),
        sum(each.finds for each in same),
        min((each.best_us for each in same if each.best_us is not None), default=None),
    )


def timed_finds(searches: Iterable[Search]) -> list[tuple[int, str]]:
    """The time and the item of each."""
    return [(s.time_us, s.item) for s in searches if s.found and s.time_us is not None]


def strengths(records: Mapping[str, Record]) -> dict[str, float]:
    """Recent finds for the time spent searching, where 1 is the average of these players.

    A round that was lost is time spent with no find. One that was judged by eye took an average
    round's time. A race's leg that was judged by eye says nothing, since everyone finds theirs.
    """
    recent = {name: record.searches(_STRENGTH_SEARCHES) for name, record in records.items()}
    telling = {
        name: [search for search in searches if search.time_us is not None or not search.in_race]
        for name, searches in recent.items()
    }
    timed = [search for searches in telling.values() for search in searches if search.time_us]
    find_us = sum(s.time_us or 0 for s in timed) / max(1, sum(s.found for s in timed)) or 1

    def strength(searches: Sequence[Search]) -> float:
        # The quicker of two searchers takes half as long as one does.
        expected = sum(0.5 if s.time_us is None else max(0, s.time_us) / find_us for s in searches)
        return (sum(s.found for s in searches) + _AVERAGE_FINDS) / (expected + _AVERAGE_FINDS)

    return {name: strength(searches) for name, searches in telling.items() if searches}

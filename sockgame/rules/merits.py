"""Something true to say of every player, over one game or several heats."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from sockgame.rules.performances import Performance, Search

MeritKind = Literal[
    "quickest", "most-finds", "wrong-handed", "quickest-to-item", "never-beaten", "many-finds",
    "one-find", "searched", "took-part",
]  # fmt: skip


class Entrant(Struct, frozen=True):
    """One player, with everything that they searched for."""

    name: str
    team: int  # The last that they played for.
    searches: tuple[Search, ...]

    @property
    def finds(self) -> list[Search]:
        return [search for search in self.searches if search.found]


class Merit(Struct, frozen=True):
    """The best that can truly be said of a player, and the find that it is about."""

    kind: MeritKind
    find: Search | None = None


def entrants(
    games: Sequence[Sequence[Performance]], listed_as: Callable[[str], str | None]
) -> list[Entrant]:
    """By team. A name that is on two teams at once is two people; a deleted player is left out."""
    listed = [[(name, p) for p in game if (name := listed_as(p.name))] for game in games]
    teams_of = (Counter(name for name, _ in {(n, p.team) for n, p in game}) for game in listed)
    shared = {name for counts in teams_of for name, count in counts.items() if count > 1}
    found: dict[tuple[str, int | None], Entrant] = {}
    for name, played in (each for game in listed for each in game):
        key = name, played.team if name in shared else None
        earlier = found[key].searches if key in found else ()
        found[key] = Entrant(name, played.team, (*earlier, *played.searches))
    return sorted(found.values(), key=lambda entrant: entrant.team)


def merits(players: Sequence[Entrant], *, head_to_head: bool) -> list[Merit]:
    """One each, among these players. Only `head_to_head` can a search be lost."""
    times_us: dict[str, list[int]] = defaultdict(list)
    for find in (find for player in players for find in player.finds):
        # For all that anyone knows, a find that was not timed was the quickest.
        times_us[find.item].append(-1 if find.time_us is None else find.time_us)
    best_us = min(map(min, times_us.values()), default=None)
    counts = sorted((len(player.finds) for player in players), reverse=True)

    def merit(player: Entrant) -> Merit:
        finds = player.finds
        timed = sorted((f for f in finds if f.time_us is not None), key=lambda f: f.time_us or 0)
        if timed and timed[0].time_us == best_us:
            return Merit("quickest", timed[0])
        if len(counts) > 1 and len(finds) == counts[0] > max(1, counts[1]):
            return Merit("most-finds")
        for find in finds:
            if find.wrong_handed:
                return Merit("wrong-handed", find)
        for find in timed:
            if len(times_us[find.item]) > 1 and find.time_us == min(times_us[find.item]):
                return Merit("quickest-to-item", find)
        if len(finds) > 1:
            unbeaten = head_to_head and len(finds) == len(player.searches)
            return Merit("never-beaten" if unbeaten else "many-finds", next(iter(timed), None))
        if finds:
            return Merit("one-find", finds[0])
        return Merit("searched" if player.searches else "took-part")

    return [merit(player) for player in players]

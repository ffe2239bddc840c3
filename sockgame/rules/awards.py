"""Awards for an evening, or for one game's certificates: one each, and each of them true.

Those for being best at something go first, each to its real holder. One whose holder has an award
already is not given, rather than passed down. Whoever is left gets one for what they did.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.performances import Performance, Search
from sockgame.rules.records import Find, timed_finds

AwardKind = Literal[
    "fastest", "most-wins", "most-finds", "streak", "wrong-handed", "card-score", "item-fastest",
    "longest-find", "personal-best", "winner", "other-hand", "unbeaten", "clean", "quickest-own",
    "many-finds", "finder", "card-player", "trier", "team-mate",
]  # fmt: skip
_LEAST_CLEAN_ROUNDS = 3


class Prize(Struct, frozen=True):
    """One player's award, with the facts that earned it."""

    name: str
    kind: AwardKind
    count: int = 0
    item: str = ""
    time_us: int = 0
    shared: bool = False  # Someone else did just as well.


class Turnout(Struct, frozen=True):
    """One player's games."""

    name: str
    games: tuple[Performance, ...]
    personal_best: Find | None = None  # Set this evening, in place of an earlier evening's.

    @property
    def team(self) -> int:
        """The last that they played for."""
        return self.games[-1].team

    @property
    def searches(self) -> list[Search]:
        return [search for game in self.games for search in game.searches]

    @property
    def finds(self) -> list[Search]:
        return [search for search in self.searches if search.found]

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.games)


def _streak(player: Turnout) -> int:
    rounds = (search.found for search in player.searches if not search.in_race)
    return max((len(list(run)) for found, run in groupby(rounds) if found), default=0)


# What is counted, and the least that deserves an award.
_MOSTS: Mapping[AwardKind, tuple[Callable[[Turnout], int], int]] = {
    "most-wins": (lambda player: player.wins, 2),
    "most-finds": (lambda player: len(player.finds), 2),
    "streak": (_streak, 3),
    "wrong-handed": (lambda player: sum(find.wrong_handed for find in player.finds), 2),
    "card-score": (lambda player: max((game.points or 0 for game in player.games), default=0), 1),
}
_MOST_SHARING = 2  # What a whole team did alike sets nobody apart.


def awards(players: Sequence[Turnout]) -> list[Prize]:
    """The grandest first."""
    given: dict[str, Prize] = {}
    for prize in _for_the_best(players):
        given.setdefault(prize.name, prize)
    handed_out: Counter[AwardKind] = Counter()
    others = []
    for player in players:
        if player.name not in given:
            # Of those that are true, the least common, so that a class does not all get the same.
            prize = min(_for_oneself(player), key=lambda prize: handed_out[prize.kind])
            others.append(prize)
            handed_out[prize.kind] += 1
    return [*given.values(), *sorted(others, key=lambda p: get_args(AwardKind).index(p.kind))]


def award_each(players: Sequence[Turnout]) -> list[Prize]:
    """In the players' own order. Two of them may have one name."""
    numbered = [replace(player, name=str(at)) for at, player in enumerate(players)]
    prizes = {int(prize.name): prize for prize in awards(numbered)}
    return [replace(prizes[at], name=player.name) for at, player in enumerate(players)]


def _for_the_best(players: Sequence[Turnout]) -> Iterator[Prize]:
    finds = sorted((*find, each.name) for each in players for find in timed_finds(each.searches))
    yield from _first_of("fastest", finds)
    for kind, (count_of, least) in _MOSTS.items():
        counts = {player.name: count_of(player) for player in players}
        most = max(counts.values(), default=0)
        holders = [name for name, count in counts.items() if count == most]
        if most >= least and len(holders) <= _MOST_SHARING:
            yield from (Prize(name, kind, most, shared=len(holders) > 1) for name in holders)
    for player in players:
        if best := player.personal_best:
            yield Prize(player.name, "personal-best", item=best.item, time_us=best.time_us)
    for item in dict.fromkeys(item for _, item, _ in finds):
        of_item = [find for find in finds if find[1] == item]
        if len({name for _, _, name in of_item}) > 1:
            yield from _first_of("item-fastest", of_item)
    yield from _first_of("longest-find", finds[::-1] if len(finds) > 1 else [])


def _first_of(kind: AwardKind, finds: Sequence[tuple[int, str, str]]) -> Iterator[Prize]:
    level = {name: item for time_us, item, name in finds if time_us == finds[0][0]}
    for name, item in level.items():
        yield Prize(name, kind, item=item, time_us=finds[0][0], shared=len(level) > 1)


def _for_oneself(player: Turnout) -> list[Prize]:
    name, finds, prizes = player.name, player.finds, []
    rounds = sum(not search.in_race for search in player.searches)
    if player.wins:
        prizes.append(Prize(name, "winner", player.wins))
    if other_hand := [find for find in finds if find.wrong_handed]:
        prizes.append(Prize(name, "other-hand", item=other_hand[0].item))
    if rounds > 1 and len(finds) == len(player.searches):
        prizes.append(Prize(name, "unbeaten", rounds))
    if timed := timed_finds(finds):
        prizes.append(Prize(name, "quickest-own", item=min(timed)[1], time_us=min(timed)[0]))
    if len(finds) > 1:
        prizes.append(Prize(name, "many-finds", len(finds), finds[0].item))
    if finds:
        prizes.append(Prize(name, "finder", item=finds[-1].item))
    if rounds >= _LEAST_CLEAN_ROUNDS and not any(game.fouls for game in player.games):
        prizes.append(Prize(name, "clean", rounds))
    if points := sum(max(0, game.points or 0) for game in player.games):
        prizes.append(Prize(name, "card-player", points))
    return prizes or [
        Prize(name, "trier", rounds) if rounds else Prize(name, "team-mate", len(player.games))
    ]

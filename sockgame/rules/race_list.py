"""Sock Race lists drawn from a seed.

A seed on a printed sheet must give the same list in every later release. Python promises that
for `Random.random` alone, so nothing else is called, and the order of the calls never changes:
for each entry, one for the item and then one for the hand.
"""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from sockgame.errors import SockGameError
from sockgame.rules.inputs import Name
from sockgame.rules.options import Team
from sockgame.rules.wheel import MAX_SPACES, Item
from sockgame.text import tr

MIN_TEAMS, MAX_TEAMS = 2, 12
MAX_TEAMS_ON_BUTTONS = 4
MAX_HEATS = 100
MAX_SEED = 2**53 - 1  # The largest whole number that every reader of JSON keeps exact.
WRONG_HANDED_CHANCE = 2 / 36


class ListEntry(Struct, frozen=True):
    """What one player must find, and with which hand."""

    item: Item
    wrong_handed: bool = False


Heat = tuple[ListEntry, ...]


class RaceLists(Struct, frozen=True):
    """All that it takes to draw a sheet's lists again."""

    set_name: Name
    items: Annotated[tuple[Item, ...], Meta(min_length=1, max_length=MAX_SPACES // 2)]
    players: Annotated[int, Meta(ge=1)]
    teams: Annotated[int, Meta(ge=MIN_TEAMS, le=MAX_TEAMS)]
    heat_count: Annotated[int, Meta(ge=1, le=MAX_HEATS)]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    named: Annotated[tuple[Team, ...], Meta(max_length=MAX_TEAMS)] = ()  # As they run heat 1.

    def teams_in(self, heat: int) -> tuple[Team, ...]:
        """A team that was not named goes by its number."""
        numbered = (
            Team(tr("Team {number}", number=at + 1)) for at in range(len(self.named), self.teams)
        )
        return lined_up_for(heat, (*self.named[: self.teams], *numbered))

    def draw(self) -> tuple[Heat, ...]:
        return draw_heats(self.items, players=self.players, heats=self.heat_count, seed=self.seed)

    def is_for(self, items: Sequence[Item]) -> bool:
        """Points and pictures make no difference to a list."""
        return [item.name for item in items] == [item.name for item in self.items]

    @property
    def first_heat_with_repeats(self) -> int | None:
        """Counted from 1. None if the set has enough items for every heat."""
        heat = len(self.items) // self.players + 1
        return heat if heat <= self.heat_count else None


class TooFewItemsError(SockGameError):
    """A found item stays out of the sock, so a list cannot be longer than its set."""

    def __init__(self, players: int, item_count: int) -> None:
        self.players, self.item_count = players, item_count


def lined_up_for(heat: int, teams: Sequence[Team]) -> tuple[Team, ...]:
    """Each heat begins with the next player, so that it is not always the same who go last."""
    return tuple(team.from_turn(heat - 1) for team in teams)


def fresh_seed(random: Random) -> int:
    """Five digits, so that it is quick to copy from paper to the TV."""
    return random.randrange(10_000, 100_000)


def draw_heats(
    items: Sequence[Item], *, players: int, heats: int = 1, seed: int
) -> tuple[Heat, ...]:
    """One entry a player. No item comes twice in a heat, or again until all have been used.

    Asking for more heats leaves the earlier ones as they were.
    """
    items = list({item.name: item for item in items}.values())
    if players > len(items):
        raise TooFewItemsError(players, len(items))
    random = Random(seed)
    unused = list(items)
    drawn = []
    for _ in range(heats):
        heat: list[ListEntry] = []
        for _ in range(players):
            unused = unused or list(items)
            taken = {entry.item.name for entry in heat}
            choices = [item for item in unused if item.name not in taken]
            item = choices[int(random.random() * len(choices))]
            unused.remove(item)
            heat.append(ListEntry(item, random.random() < WRONG_HANDED_CHANCE))
        drawn.append(tuple(heat))
    return tuple(drawn)

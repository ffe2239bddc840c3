"""What a dryer is worth, and what counts as a pair."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sockgame.supernatural.deck import PAIRING_SOCKS, Card, Deck, in_order


class Group(NamedTuple):
    """Socks that score together."""

    socks: tuple[Card, ...]
    points: int


def best_groups(deck: Deck, socks: Iterable[Card]) -> tuple[Group, ...]:
    """The singles, pairs and threes that give these socks their highest total."""
    return _best(deck, in_order(socks))[1]


def points(deck: Deck, socks: Iterable[Card]) -> int:
    return _best(deck, in_order(socks))[0]


def has_twins(laid: Sequence[Card]) -> bool:
    return any(laid.count(sock) > 1 for sock in PAIRING_SOCKS)


def dirty_could_pair(laid: Sequence[Card]) -> bool:
    """Whether keeping a Dirty Sock is all that stands between these cards and a pair."""
    return "mismatched" in laid and "dirty" in laid and not has_twins(laid)


@lru_cache(maxsize=4096)
def _best(deck: Deck, socks: tuple[Card, ...]) -> tuple[int, tuple[Group, ...]]:
    if not socks:
        return 0, ()
    options = []
    for group in _groups_with_first(deck, socks):
        rest = list(socks)
        for sock in group.socks:
            rest.remove(sock)
        total, groups = _best(deck, tuple(rest))
        options.append((total + group.points, (group, *groups)))
    return max(options, key=lambda option: option[0])


def _groups_with_first(deck: Deck, socks: tuple[Card, ...]) -> Iterable[Group]:
    first = socks[0]
    numbers, alike = deck.numbers(first), socks.count(first)
    if "three" in numbers and alike >= 3:
        yield Group(socks[:3], numbers["three"])
    if "pair" in numbers and alike >= 2:
        yield Group(socks[:2], numbers["pair"])
    if first == "mismatched" and "dirty" in socks:
        yield Group((first, "dirty"), numbers["pair"])
    yield Group((first,), numbers["single"])

"""The cards, how many there are of each, and what each is worth.

Two cards of one kind are alike in every way, so a card is just the name of its kind. No serial
number exists that could give a hidden card away.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct

Sock = Literal["dress", "ankle", "toe", "kid", "mismatched", "dirty", "whities"]
Ghost = Literal["tony", "wilbur", "caitlin", "dave"]
# A Toe Sock on its second wash. It exists only in a washer.
TURNED_TOE: Final = "turned-toe"
Card = Literal[Sock, Ghost, "turned-toe"]

SOCKS: tuple[Sock, ...] = ("dress", "ankle", "toe", "kid", "mismatched", "dirty", "whities")
GHOSTS: tuple[Ghost, ...] = ("tony", "wilbur", "caitlin", "dave")
KINDS: tuple[Card, ...] = (*SOCKS, *GHOSTS)
PAIRING_SOCKS: tuple[Card, ...] = SOCKS[:5]  # One of each also starts in the lost pile.

MIN_PLAYERS, MAX_PLAYERS = 2, 4
SOCK_TOTAL, GHOST_TOTAL, TONYS = 76, 23, 3
MAX_POINTS = 99
# What goes back in the box, by the number of players.
BOXED: dict[int, dict[Card, int]] = {
    2: {"dirty": 4, "whities": 4, "wilbur": 4, "caitlin": 5},
    3: {"dirty": 2, "whities": 2, "wilbur": 2, "caitlin": 3},
    4: {},
}

Number = Literal["cards", "single", "pair", "three"]
# The only numbers of a single kind of card that the rulebook prints.
PRINTED: dict[tuple[Card, Number], int] = {
    ("kid", "single"): 3,
    ("kid", "pair"): 8,
    ("tony", "cards"): TONYS,
}

_ORDER = {card: place for place, card in enumerate((*SOCKS[:3], TURNED_TOE, *KINDS[3:]))}
_Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]


class Counted(Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of sock that only has a number of cards."""

    cards: Annotated[int, Meta(ge=0, le=SOCK_TOTAL)]


class Single(Counted, frozen=True):
    """A kind of sock that scores alone."""

    single: _Points


class Paired(Single, frozen=True):
    """A kind of sock that also scores as a pair."""

    pair: _Points


class Trio(Paired, frozen=True):
    """A kind of sock that also scores as three."""

    three: _Points


class Deck(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """How many there are of each card, and what they score."""

    dress: Paired
    ankle: Paired
    toe: Paired
    kid: Paired
    mismatched: Trio
    dirty: Single
    whities: Single
    tony: Counted
    wilbur: Counted
    caitlin: Counted
    dave: Counted

    def numbers(self, card: Card) -> dict[Number, int]:
        """Its count, then its points alone, as a pair and as three, where it has them."""
        entry = getattr(self, unturned(card))
        return {name: getattr(entry, name) for name in entry.__struct_fields__}

    def values(self, card: Card) -> list[int]:
        return [value for name, value in self.numbers(card).items() if name != "cards"]

    def total(self, kinds: Iterable[Card]) -> int:
        return sum(self.numbers(card)["cards"] for card in kinds)

    def in_play(self, players: int) -> Counter[Card]:
        return Counter({card: self.total([card]) for card in KINDS}) - Counter(BOXED[players])


class DeckFault(NamedTuple):
    """A number, summed over `cards`, that breaks a rule, and the nearest that would keep it."""

    rule: Literal["sock-total", "ghost-total", "printed", "set-up", "pair", "three", "penalty"]
    cards: tuple[Card, ...]
    number: Number
    given: int
    nearest: int


def unturned(card: Card) -> Card:
    return "toe" if card == TURNED_TOE else card


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted by kind, so that nothing can be read from the order in which they came."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def deck_faults(deck: Deck) -> list[DeckFault]:
    """Every way in which these numbers disagree with the rulebook."""
    exact = [
        DeckFault("sock-total", SOCKS, "cards", deck.total(SOCKS), SOCK_TOTAL),
        DeckFault("ghost-total", GHOSTS, "cards", deck.total(GHOSTS), GHOST_TOTAL),
        *(
            DeckFault("printed", (card,), number, deck.numbers(card)[number], printed)
            for (card, number), printed in PRINTED.items()
        ),
    ]
    faults = [each for each in exact if each.given != each.nearest]
    for card in KINDS:
        given = deck.numbers(card)
        if given["cards"] < (least := BOXED[MIN_PLAYERS].get(card, 1)):
            faults.append(DeckFault("set-up", (card,), "cards", given["cards"], least))
        if "pair" in given and given["pair"] < (least := 2 * given["single"] + 1):
            faults.append(DeckFault("pair", (card,), "pair", given["pair"], least))
        if "three" in given and given["three"] < (least := given["pair"] + 1):
            faults.append(DeckFault("three", (card,), "three", given["three"], least))
    if deck.whities.single >= 0:
        faults.append(DeckFault("penalty", ("whities",), "single", deck.whities.single, -1))
    return faults

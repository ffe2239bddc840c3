"""Who plays, and the shuffled piles. The log holds the piles themselves, not a seed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from sockgame.rules.default_names import BOT_NAMES, TEAM_NAMES
from sockgame.rules.inputs import Index, Name
from sockgame.supernatural.deck import (
    GHOSTS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PAIRING_SOCKS,
    SOCKS,
    Card,
    Deck,
    deck_faults,
)

BotName = Literal["best", "random"]
HAND_SIZE = 7


class Player(Struct, frozen=True):
    """Who has a seat: a person, or the bot that is named."""

    name: Name
    bot: BotName | None = None


def usual_player(seat: int, bot: BotName | None = None) -> Player:
    """With the name that the seat gives to whoever has none."""
    return Player((BOT_NAMES if bot else TEAM_NAMES)[seat], bot)


def _translatable(player: Player, seat: int) -> Player:
    """A log holds the usual names in English, like any other."""
    return usual if (usual := usual_player(seat, player.bot)) == player else player


class Seating(Struct, frozen=True):
    """Players sit clockwise, and `first` starts."""

    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    first: Index
    deck: Deck

    def __post_init__(self) -> None:
        self.check_seat("first", self.first)
        force_setattr(
            self, "players", tuple(_translatable(each, at) for at, each in enumerate(self.players))
        )
        for _, cards, number, given, nearest in deck_faults(self.deck):
            found = f"`{number}` of {' + '.join(cards)} is {given}"
            raise ValueError(f"`deck` breaks the rules: {found}; the nearest allowed is {nearest}")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def check_seat(self, field: str, seat: int | None) -> None:
        if seat is not None and not 0 <= seat < len(self.players):
            last = len(self.players) - 1
            raise ValueError(f"`{field}` is {seat}; this game's seats are 0 to {last}")


class Deal(Seating, frozen=True):
    """Each pile is listed from the top. Hands come off `socks`, seven at a time from seat 0."""

    socks: tuple[Card, ...]
    ghosts: tuple[Card, ...]
    lost: tuple[Card, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        wanted = _piles(self.deck, len(self.players))
        for field, cards in zip(("socks", "ghosts", "lost"), wanted, strict=True):
            if Counter(getattr(self, field)) != Counter(cards):
                raise ValueError(f"`{field}` does not hold the cards that the set-up puts there")
        if self.ghosts[-1] != "tony":
            raise ValueError("`ghosts` must end with a Terrible Tony")


def deal(players: Sequence[Player], first: int, deck: Deck, rng: Random) -> Deal:
    socks, ghosts, lost = _piles(deck, len(players))
    ghosts.remove("tony")
    return Deal(
        tuple(players),
        first,
        deck,
        socks=_shuffled(socks, rng),
        ghosts=(*_shuffled(ghosts, rng), "tony"),
        lost=_shuffled(lost, rng),
    )


def draw_lots(outcomes: int, rng: Random) -> int:
    """Python promises that only `random()` gives the same numbers in every version."""
    return int(rng.random() * outcomes)


def who_may_start(wears_mismatched: Sequence[bool]) -> tuple[int, ...]:
    """The one or two in mismatched socks. With none, or more than two, it is open to everyone."""
    seats = tuple(range(len(wears_mismatched)))
    wearers = tuple(seat for seat in seats if wears_mismatched[seat])
    return wearers if len(wearers) in (1, 2) else seats


def turn_order(first: int, players: int) -> list[int]:
    return [(first + step) % players for step in range(players)]


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def _piles(deck: Deck, players: int) -> tuple[list[Card], list[Card], list[Card]]:
    cards = list((deck.in_play(players) - Counter(PAIRING_SOCKS)).elements())
    socks: list[Card] = [card for card in cards if card in SOCKS]
    return socks, [card for card in cards if card in GHOSTS], list(PAIRING_SOCKS)


def _shuffled(cards: Iterable[Card], rng: Random) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda _: rng.random()))

"""Where every card lies, hidden ones included. Only the engine changes a board."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Any, Literal, TypeVar

from msgspec import Struct

from sockgame.supernatural.deal import Deal, turn_order
from sockgame.supernatural.deck import Card

StructT = TypeVar("StructT", bound=Struct)

Phase = Literal["lay", "reveal", "socks", "ghosts", "score", "refill", "over"]

# What a player does. These words are in the log, so they never change.
Act = Literal[
    "lay", "keep", "throw", "break", "guard", "steal", "search", "take", "block", "draw", "lose",
    "pass",
]  # fmt: skip

QuestionKind = Literal[
    "lay", "pair", "tony", "dirty", "whities", "rethrow", "block", "ghost", "steal", "search",
    "kid", "discard",
    "snatch", "shuffle",  # These two are put to luck.
]  # fmt: skip

EventKind = Literal[
    "round", "reveal", "dress", "ankle", "keep", "pair", "no-pair", "tony", "last-tony", "dirty",
    "whities", "keep-whities", "guarded", "spared", "threat", "blocked", "lost", "last-lap",
    "haunt", "stolen", "found", "dave", "pass", "scored", "broken", "moved", "refill", "kid",
    "over",
]  # fmt: skip


class Choice(Struct, frozen=True):
    """A player's answer to the open question."""

    act: Act
    cards: tuple[Card, ...] = ()
    target: int | None = None


class Question(Struct, frozen=True):
    """What the game waits for. Everyone may know all of it."""

    kind: QuestionKind
    seat: int
    cause: Card | None = None  # The card that is acting.
    rival: int | None = None  # Whose card that is, when it is not `seat`'s.
    sock: Card | None = None  # The face-up sock at stake.
    outcomes: int = 0  # For luck, how many equally likely answers there are.

    @property
    def is_private(self) -> bool:
        """Answering it shows a hand or the lost pile. The rest concern only face-up cards."""
        return self.kind in ("lay", "block", "ghost", "search", "kid", "discard")


class Event(Struct, frozen=True):
    """Something that happened in everyone's sight."""

    kind: EventKind
    seat: int
    cards: tuple[Card, ...] = ()
    target: int | None = None
    cause: Card | None = None
    number: int = 0


class Seat(Struct):
    """The cards that one player has, in hand and on the table."""

    socks: list[Card] = []
    ghosts: list[Card] = []
    laid: list[Card] = []  # Face down.
    aside: list[Card] = []  # Face up, and yet to act.
    washer: list[Card] = []
    dryer: list[Card] = []
    basket: list[Card] = []
    score: int = 0
    broken: bool = False
    guarded: bool = False
    guarded_next: bool = False
    must_throw: bool = False  # Its player took two ghosts rather than pair a Dirty Sock.
    returned_whities: int = 0
    new_kid_pairs: int = 0


Step = tuple[Callable[..., None], *tuple[Any, ...]]


class Board(Struct):
    """Piles are listed from the top."""

    deal: Deal
    seats: list[Seat]
    sock_pile: list[Card]
    ghost_pile: list[Card]
    lost: list[Card]
    first: int
    spent: list[Card] = []  # Ghosts that have been played, face up, the latest first.
    round: int = 0
    phase: Phase = "lay"
    began_near_the_end: bool = False  # `near_the_end`, when this round began.
    agenda: list[Step] = []  # What is still to do, the next step last.
    question: Question | None = None
    asked: int = 0  # How many questions there have been.
    # Each event with the board as it then was, or None when nobody is watching.
    beats: list[Beat] | None = None

    @property
    def order(self) -> list[int]:
        return turn_order(self.first, len(self.seats))

    @property
    def last_round(self) -> bool:
        return not self.ghost_pile

    @property
    def near_the_end(self) -> bool:
        """One round's draws could empty the ghost pile."""
        return len(self.ghost_pile) <= 2 * len(self.seats)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(seat.score for seat in self.seats)

    def copy(self) -> Board:
        """An unwatched board that shares nothing which can change."""
        board = _with_own_lists(self)
        board.seats = [_with_own_lists(seat) for seat in self.seats]
        board.beats = None
        return board

    def then(self, *steps: Step) -> None:
        """Do these, in order, before whatever was to come next."""
        self.agenda.extend(reversed(steps))

    def ask(self, question: Question) -> None:
        self.question = question
        self.asked += 1

    def tell(self, event: Event) -> None:
        if self.beats is not None:
            self.beats.append(Beat(event, self.copy()))


class Beat(Struct, frozen=True):
    """An event with the board just after it, so that events can be shown one at a time."""

    event: Event
    board: Board


def _with_own_lists(original: StructT) -> StructT:
    twin = copy(original)
    for field in original.__struct_fields__:
        if type(value := getattr(original, field)) is list:
            setattr(twin, field, value.copy())
    return twin

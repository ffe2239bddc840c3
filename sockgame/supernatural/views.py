"""What may be seen. The TV, the phones and the bots are given these and never a board."""

from typing import Literal

from msgspec import Struct

from sockgame.supernatural.board import Board, Choice, Phase, Question
from sockgame.supernatural.choices import legal_choices, waiting_for
from sockgame.supernatural.deck import Card, Deck, in_order

# Which round is, or could be, the last.
Ending = Literal["far", "maybe-next", "maybe-this", "this"]


class Laundry(Struct, frozen=True):
    """One player's side of the table."""

    name: str
    score: int = 0
    aside: tuple[Card, ...] = ()
    washer: tuple[Card, ...] = ()
    dryer: tuple[Card, ...] = ()
    basket: tuple[Card, ...] = ()
    sock_count: int = 0
    ghost_count: int = 0
    laid_count: int = 0
    broken: bool = False
    guarded: bool = False
    guarded_next: bool = False


class Tabletop(Struct, frozen=True):
    """What anyone in the room can see."""

    deck: Deck
    seats: tuple[Laundry, ...]
    round: int
    first: int
    phase: Phase
    sock_pile_count: int
    ghost_pile_count: int
    lost_count: int
    spent: tuple[Card, ...]
    question: Question | None
    waiting_for: tuple[int, ...]
    ending: Ending

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(seat.score for seat in self.seats)

    @property
    def last_round(self) -> bool:
        return self.ghost_pile_count == 0


class SeatView(Struct, frozen=True):
    """The table, and what this one seat knows besides."""

    table: Tabletop
    seat: int
    socks: tuple[Card, ...]
    ghosts: tuple[Card, ...]
    laid: tuple[Card, ...]
    lost: tuple[Card, ...]  # Empty, except while this seat's Caitlin searches the pile.
    choices: tuple[Choice, ...]


def tabletop(board: Board) -> Tabletop:
    seats = tuple(
        Laundry(
            name=player.name,
            score=seat.score,
            aside=in_order(seat.aside),
            washer=in_order(seat.washer),
            dryer=in_order(seat.dryer),
            basket=tuple(seat.basket),
            sock_count=len(seat.socks),
            ghost_count=len(seat.ghosts),
            laid_count=len(seat.laid),
            broken=seat.broken,
            guarded=seat.guarded,
            guarded_next=seat.guarded_next,
        )
        for player, seat in zip(board.deal.players, board.seats, strict=True)
    )
    return Tabletop(
        deck=board.deal.deck,
        seats=seats,
        round=board.round,
        first=board.first,
        phase=board.phase,
        sock_pile_count=len(board.sock_pile),
        ghost_pile_count=len(board.ghost_pile),
        lost_count=len(board.lost),
        spent=tuple(board.spent),
        question=board.question,
        waiting_for=waiting_for(board),
        ending=_ending(board),
    )


def _ending(board: Board) -> Ending:
    if board.last_round:
        return "this"
    if not board.near_the_end:
        return "far"
    still_to_draw = board.phase == "lay" or (board.phase == "reveal" and board.began_near_the_end)
    return "maybe-this" if still_to_draw else "maybe-next"


def seat_view(board: Board, at: int) -> SeatView:
    seat, question = board.seats[at], board.question
    searching = question is not None and question.kind == "search" and question.seat == at
    return SeatView(
        table=tabletop(board),
        seat=at,
        socks=in_order(seat.socks),
        ghosts=in_order(seat.ghosts),
        laid=in_order(seat.laid),
        lost=in_order(board.lost) if searching else (),
        choices=legal_choices(board, at),
    )

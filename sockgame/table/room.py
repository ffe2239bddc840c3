"""A game's private pages: a view for each seat, and the one phone that may see it."""

import threading
from collections.abc import Callable, Sequence
from enum import Enum, auto
from hmac import compare_digest
from typing import Any

from msgspec.structs import replace

from sockgame.store.seats import Seat, new_seat_token


class Refusal(Enum):
    """Why a phone has no seat."""

    UNKNOWN = auto()
    TAKEN = auto()  # Another phone showed this token first.
    HANDED_OVER = auto()


def seat_among(seats: Sequence[Seat], token: str, phone: str) -> int | Refusal:
    for number, seat in enumerate(seats):
        if _same(token, seat.token):
            return number if seat.phone is None or _same(phone, seat.phone) else Refusal.TAKEN
        if _same(token, seat.former_token):
            return Refusal.HANDED_OVER
    return Refusal.UNKNOWN


class Room:
    """Any thread may seat a phone or hand a seat over.

    A seat's phone runs `web/static/rooms/<page>.js`. What it sends is checked against
    `choice_type`, a msgspec type, and reaches `on_choice(seat, choice)` on the TV's thread.
    """

    def __init__(
        self, page: str, seat_count: int, choice_type: Any, on_choice: Callable[[int, Any], None]
    ) -> None:
        self.page = page
        self.choice_type = choice_type
        self.on_choice = on_choice
        self.seats = tuple(Seat(new_seat_token()) for _ in range(seat_count))
        self.game_id: str | None = None  # While there is a game to resume, whose seats are saved.
        # Set a seat's view to anything immutable that msgspec can encode. Only that seat gets it.
        self.views: list[object] = [None] * seat_count
        self.connected: frozenset[int] = frozenset()  # Kept up by the phones' thread.
        self._offers: dict[str, str] = {}  # A seat's token, and the one that would succeed it.
        self._lock = threading.Lock()

    @property
    def tokens(self) -> list[str]:
        return [seat.token for seat in self.seats]

    @property
    def held(self) -> frozenset[int]:
        """The seats that belong to a phone, awake or not."""
        return frozenset(number for number, seat in enumerate(self.seats) if seat.phone)

    def restore(self, seats: tuple[Seat, ...]) -> None:
        if len(seats) == len(self.seats):
            self.seats = seats

    def admit(self, token: str, phone: str) -> int | Refusal:
        """A seat that is free, or on offer under this token, becomes this phone's."""
        with self._lock:
            for number, seat in enumerate(self.seats):
                if _same(token, self._offers.get(seat.token)):
                    self._put(number, Seat(token, phone, seat.token))
            found = seat_among(self.seats, token, phone)
            if isinstance(found, int) and self.seats[found].phone is None:
                self._put(found, replace(self.seats[found], phone=phone))
            return found

    def offer(self, token: str, *, standing: bool) -> None:
        """Its phone keeps the seat until another shows `offered_as`, or the offer is withdrawn."""
        with self._lock:
            if standing:
                self._offers.setdefault(token, new_seat_token())
            else:
                self._offers.pop(token, None)

    def offered_as(self, token: str) -> str | None:
        return self._offers.get(token)

    def revoke(self, number: int) -> None:
        """Shut its phone out, and free the seat under a new token."""
        with self._lock:
            self._put(number, Seat(new_seat_token(), None, self.seats[number].token))

    def _put(self, number: int, seat: Seat) -> None:
        self._offers.pop(self.seats[number].token, None)
        self.seats = (*self.seats[:number], seat, *self.seats[number + 1 :])


def _same(shown: str, secret: str | None) -> bool:
    return secret is not None and compare_digest(
        shown.encode(errors="replace"), secret.encode(errors="replace")
    )

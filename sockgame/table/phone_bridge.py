"""Where the TV and the phones meet, since neither may import the other.

The TV's thread says what is on by setting attributes to immutable values, which the phones' thread
reads when it likes. What phones send waits in a queue for `PhoneBridge.poll`. Neither side ever
waits for the other, and all of this works, doing nothing, while the phones are off.
"""

import secrets
from collections import deque
from collections.abc import Callable
from typing import Any, Literal, Protocol

from msgspec import Struct

from sockgame.store.seats import SavedSeats, Seat
from sockgame.table.room import Room
from sockgame.table.table import Table

MAX_WAITING = 64  # More than this between two frames is a flood, and is dropped.
TOKEN_BYTES = 16
PHONE_TAG = "phone"  # The journal's tag on a friendly match that is refereed from a phone alone.


def new_token() -> str:
    # Hex, since someone may have to type one from the TV, where I and l look alike.
    return secrets.token_hex(TOKEN_BYTES)


class KeyHint(Struct, frozen=True):
    """One hint in the TV's footer, which a remote shows as a button."""

    action: str  # The value of one of the TV's actions.
    label: str


class Prompt(Struct, frozen=True):
    """The TV is waiting for typed text."""

    label: str
    text: str = ""  # What it opened with.
    max_length: int = 60
    many_lines: bool = False
    problem: str | None = None  # Why the last answer was refused.


class Screen(Struct, frozen=True):
    """What the TV shows. A key or text that answers an earlier screen is dropped."""

    title: str = ""
    offers: tuple[KeyHint, ...] = ()
    prompt: Prompt | None = None
    detail: str = ""


class Status(Struct, frozen=True):
    """Whether phones can join, and at which addresses."""

    state: Literal["off", "starting", "on"] = "off"
    origins: tuple[str, ...] = ()  # Such as "http://192.168.1.20:7625", the likeliest first.
    problem: str | None = None
    referee_path: str = ""
    spectator_path: str = ""
    overlay_path: str = ""
    referee_count: int = 0
    spectator_count: int = 0
    referee_joins: int = 0  # How often the referee's code has been scanned.
    # For a spectator who cannot scan: where to go, and the digits to give there.
    typed_address: str = ""
    typed_code: str = ""
    buttons_path: str = ""  # For the game on the TV.
    buttons_count: int = 0


class Switch(Protocol):
    """Turns the phones on and off. No call waits; `status` follows."""

    @property
    def status(self) -> Status: ...

    def turn(self, on: bool) -> None: ...

    def revoke(self) -> None:
        """Shut out every referee's phone, and make a new code."""

    def prefer(self, origin: str) -> None:
        """Put this address first, on a machine with several."""


class PhoneBridge:
    """All that passes between the TV's thread and the web server's."""

    def __init__(self) -> None:
        self.switch: Switch | None = None  # None where there can be no phones, as in the demo.
        self.table: Table[Any] | None = None  # The match or race on the TV.
        self.screen = Screen()
        self.tv_is_busy = False  # It is in a pass of its loop, which other work would lengthen.
        self.room: Room | None = None
        self.saved_seats = SavedSeats(None)
        self._last_saved: tuple[str | None, tuple[Seat, ...]] | None = None
        self.said_as: Callable[[], dict[str, str]] = dict  # How voices are to say names.
        self.on_action: Callable[[str], None] = lambda action: None
        self.on_text: Callable[[str], None] = lambda text: None
        self._waiting: deque[Callable[[], None]] = deque()

    @property
    def status(self) -> Status:
        return self.switch.status if self.switch else Status()

    def seat_link(self, seat: int) -> str | None:
        """What to put in a seat's QR code. None until the phones are on."""
        return self.link_with(self.room.seats[seat].token) if self.room else None

    def link_with(self, seat_token: str) -> str | None:
        origins = self.status.origins
        return f"{origins[0]}/seat#{seat_token}" if origins else None

    def close_room(self) -> None:
        self._save_seats()
        self.room = None

    def poll(self) -> None:
        """Hand over one thing that phones have sent, so that the next meets the screen it left."""
        self._save_seats()
        if self._waiting:
            self._waiting.popleft()()

    def press(self, action: str, screen: Screen | None = None, revision: int | None = None) -> None:
        """From any thread: a key, pressed in answer to this screen and this view of the table."""

        def deliver() -> None:
            fresh = revision is None or self.table is None or revision == self.table.view.revision
            if fresh and screen in (None, self.screen):
                self.on_action(action)

        self._queue(deliver)

    def type_text(self, text: str, prompt: Prompt) -> None:
        """From any thread: the answer to this prompt."""
        self._queue(lambda: self.on_text(text) if prompt == self.screen.prompt else None)

    def choose(self, room: Room, seat: int, choice: object) -> None:
        """From any thread: a seat's choice."""
        self._queue(lambda: room.on_choice(seat, choice) if room is self.room else None)

    def _save_seats(self) -> None:
        if (room := self.room) and (seating := (room.game_id, room.seats)) != self._last_saved:
            self._last_saved = seating
            self.saved_seats.keep(*seating)

    def _queue(self, deliver: Callable[[], None]) -> None:
        if len(self._waiting) < MAX_WAITING:
            self._waiting.append(deliver)

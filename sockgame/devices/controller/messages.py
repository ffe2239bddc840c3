"""The messages of docs/controller-protocol.md. firmware/protocol.h is the other half."""

import struct
from enum import IntEnum

from msgspec import Struct

from sockgame.table.devices import Signal

PROTOCOL_VERSION = 1
BAUD = 115_200
TICKS_PER_US = 2
TEAM_BUTTONS = 4  # The lowest bits of an event. Then come the referee's yes and no.
BUTTONS = 6
MAX_GO_NUMBER = 63
MAX_SPIN_NUMBER = 255
STEPS_PER_TURN = 1600
TURNS_AFTER_HOMING = 3

_HELLO_START = b"HSOCK"
_HELLO = struct.Struct("<5sB8sH")
_JOIN = struct.Struct("<cH")
_ORDERS = struct.Struct("<cHHBBBBIBHB")
_REPORT = struct.Struct("<cHHIBIIhB?BBBhh")
_EVENTS = struct.Struct("<cHB")
_EVENT = struct.Struct("<IB")
_SIGNALS = (Signal.OFF, Signal.READY, Signal.STEADY, Signal.GO, Signal.STOP)
_PIP_AGAIN_US = 50_000  # A pip lasts 120 ms.


class EventKind(IntEnum):
    """What the board saw: buttons moving, its own GO, or a gap where events were lost."""

    BUTTONS = 0
    GO = 1
    GAP = 2


class SpinState(IntEnum):
    """How far the stepper's move has got, or why it failed."""

    NONE = 0
    SEEKING = 1  # Turning, and yet to pass the index.
    RUNNING = 2
    LANDED = 3
    CALLED_OFF = 4
    NO_INDEX = 5
    INDEX_LATE = 6
    INDEX_EARLY = 7


class BoardHello(Struct, frozen=True):
    """How a board announces itself and the protocol that it speaks."""

    version: int
    build: str = ""
    session: int = 0


class BoardEvent(Struct, frozen=True):
    """Something that happened on the board, timed by the board's clock."""

    tick: int
    kind: EventKind
    detail: int  # The number of a GO, or else the buttons that are down.


class EventBatch(Struct, frozen=True):
    """A numbered batch, so that the host can tell what it has missed or heard twice."""

    session: int
    first_event: int
    events: tuple[BoardEvent, ...]


class Report(Struct, frozen=True):
    """The answer to orders. Its counters are as on the wire, where they wrap."""

    session: int
    serial: int
    tick: int
    next_event: int
    count: int
    mark_count: int
    mark_width: int
    marks: int
    on_mark: bool
    skips: int
    spin_number: int
    spin_state: int
    steps: int
    index_step: int


class Orders(Struct):
    """Everything that the host wants, sent whole each time, so that a lost one does not matter."""

    session: int
    serial: int = 0
    wanted_event: int = 0
    signal: Signal = Signal.OFF
    team_lamps: int = 0
    go_number: int = 0
    go_tick: int = 0
    spin_number: int = 0
    spin_target: int = 0
    spin_gently: bool = False

    def encode(self) -> bytes:
        return _ORDERS.pack(
            b"O", self.session, self.serial, self.wanted_event, _SIGNALS.index(self.signal),
            self.team_lamps, self.go_number, self.go_tick % 2**32,
            self.spin_number, self.spin_target, self.spin_gently,
        )  # fmt: skip


class SpinProgress(Struct, frozen=True):
    """Where the stepper was at a moment on the host's clock."""

    t_us: int
    state: SpinState
    steps: int = 0  # Forwards, since this spin began.
    index_step: int = 0  # Where the index is, counted in the same way, once it is found.


Message = BoardHello | EventBatch | Report


def signal_on_the_board(signal: Signal, now_us: int) -> Signal:
    """The protocol has no signals for a wait, so they are made from the ones that it has.

    Ready and Steady each sound a pip when they begin. Taken in turn, the pips run together into
    one long note an octave below GO's.
    """
    if signal is Signal.OWN_GO:
        return Signal.READY if now_us // _PIP_AGAIN_US % 2 else Signal.STEADY
    return Signal.OFF if signal is Signal.WAIT else signal


def join(session: int) -> bytes:
    return _JOIN.pack(b"J", session)


def decode(message: bytes) -> Message | None:
    """None for anything that is not a message from a board."""
    try:
        if message.startswith(_HELLO_START):
            return _hello(message)
        if message.startswith(b"R"):
            report = Report(*_REPORT.unpack(message)[1:])
            SpinState(report.spin_state)
            return report
        if message.startswith(b"E"):
            _, session, first_event = _EVENTS.unpack_from(message)
            listed = _EVENT.iter_unpack(message[_EVENTS.size :])
            events = (BoardEvent(tick, EventKind(code >> 6), code & 0x3F) for tick, code in listed)
            return EventBatch(session, first_event, tuple(events))
    except (struct.error, ValueError, IndexError):
        pass
    return None


def _hello(message: bytes) -> BoardHello:
    version = message[len(_HELLO_START)]
    if version != PROTOCOL_VERSION:
        return BoardHello(version)
    _, _, build, session = _HELLO.unpack(message)
    return BoardHello(version, f"{int(build, 16):08x}", session)


def unwrap(wrapped: int, near: int, bits: int = 32) -> int:
    """The value nearest to `near` that a counter of this width would show as `wrapped`."""
    half = 1 << (bits - 1)
    return near + (wrapped - near + half) % (2 * half) - half

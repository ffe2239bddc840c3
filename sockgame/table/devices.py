"""What a device must offer to be part of a rig.

All times here are on the injected `Clock`, not game time. The table calls these methods from its
own thread, up to a thousand times a second, so none of them may block.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Protocol

from msgspec import Struct

from sockgame.text import tr


class ButtonTiming(Struct, frozen=True):
    """How a source's edges are debounced, and how finely they are timed."""

    press_us: int
    resolution_us: int


# Keys and pads arrive debounced, and a tap's two edges can share a timestamp.
USB_TIMING = ButtonTiming(press_us=0, resolution_us=10_000)
GPIO_TIMING = ButtonTiming(press_us=3_000, resolution_us=1_000)
CONTROLLER_TIMING = ButtonTiming(press_us=3_000, resolution_us=100)
# A screen may be sampled only 60 times a second, and two touches can be out in opposite ways.
TOUCH_ERROR_US = 20_000
TOUCH_TIMING = ButtonTiming(press_us=0, resolution_us=2 * TOUCH_ERROR_US)
PHONE_LOST = tr("A phone lost touch")


class TeamEdge(Struct, frozen=True):
    """A raw edge of a team's button."""

    t_us: int
    team: int
    down: bool
    doubt_us: int = 0  # How much earlier it may really have been, if the device was read late.
    error_us: int = 0  # How far out it may be, either way. The rules allow for this.


class RefereeEdge(Struct, frozen=True):
    """A raw edge of the referee's yes or no button."""

    t_us: int
    yes: bool
    down: bool


class GoGiven(Struct, frozen=True):
    """A `Starter` gave GO."""

    t_us: int


class Disturbed(Struct, frozen=True):
    """Edges may be missing or false: an unplug, a reset, lost focus. A start is taken again.

    The source's buttons count as up from here, so it reports again any that are really down.
    """

    t_us: int
    reason: str


class Unheard(Disturbed, frozen=True):
    """These teams may have slapped unheard, so a search is taken again too."""

    teams: tuple[int, ...]
    error_us: int


DeviceEvent = TeamEdge | RefereeEdge | GoGiven | Disturbed


class ButtonSource(Protocol):
    """A device with team buttons, as the table sees it."""

    @property
    def name(self) -> str: ...

    @property
    def timing(self) -> ButtonTiming: ...

    def reported_until_us(self) -> int | None:
        """Every event up to this time is ready to drain. None while it is not connected."""

    def drain(self) -> Iterable[DeviceEvent]:
        """The events since the last call, in time order."""


class StartPlan(Struct, frozen=True):
    """A countdown, for a screen that gives it by itself."""

    ready_us: int  # It also tells one countdown from the next.
    steady_us: int
    go_us: int
    lines_us: tuple[int, ...]  # Each team's own GO. A claim brings them forward.
    resumed: bool = False  # Undo has brought its search back, so there is no countdown to show.
    beside_other_buttons: bool = False  # A team is playing on a device that is no screen.


class TouchSource(ButtonSource, Protocol):
    """A phone or a tablet. It may be far behind, and says for itself when it is out of touch."""

    @property
    def teams(self) -> tuple[int, ...]: ...

    def attach(self) -> None:
        """A table begins to listen, and knows nothing of what has gone before."""

    def detach(self) -> None:
        """It is about to drain for the last time."""

    def follow(self, plan: StartPlan | None) -> None:
        """The countdown or search that is under way."""


class Signal(StrEnum):
    """What the start lights show."""

    OFF = "off"
    READY = "ready"
    STEADY = "steady"
    GO = "go"
    STOP = "stop"
    WAIT = "wait"  # GO has been given, and a team is waiting out another's head start.
    OWN_GO = "own-go"  # That team's GO, which must not look or sound like the first.


class Waits(Struct, frozen=True):
    """Who waits for a head start, from the call until their own GO has been shown."""

    planned_us: tuple[int, ...] = ()  # For each team. Empty if nobody waits.
    left_s: tuple[int, ...] = ()  # For each team, rounded up. Empty until GO.
    going: tuple[int, ...] = ()  # The teams whose own GO this is.

    @property
    def waiting(self) -> tuple[int, ...]:
        """The teams that have yet to reach their line."""
        return tuple(team for team, left in enumerate(self.left_s or self.planned_us) if left)

    @property
    def outstanding_us(self) -> tuple[int, ...]:
        """`planned_us`, with 0 for each team that is away."""
        return tuple(us * (team in self.waiting) for team, us in enumerate(self.planned_us))


class Lights(Struct, frozen=True):
    """All that a rig's lamps should show now."""

    signal: Signal = Signal.OFF
    teams: tuple[bool, ...] = ()
    waits: Waits = Waits()


class Output(Protocol):
    """Lamps or a buzzer. It shows, and decides nothing."""

    def show(self, lights: Lights) -> None:
        """Called on each change. GO is stamped just before the first output hears of it."""


class Starter(Protocol):
    """Gives GO itself, on its buttons' clock, and reports it as `GoGiven` through its source."""

    def schedule_go(self, go_us: int) -> bool:
        """Says whether it will. If not, the table gives GO."""

    def cancel_go(self) -> None: ...


class Arrow(Struct, frozen=True):
    """Space `i` of `n` lies from `i / n` to `(i + 1) / n` of a turn, clockwise from the top."""

    turns: float = 0.0
    moving: bool = False
    landed: int | None = None  # Set once a spin has counted, until the spinner is locked.
    notice: str | None = None  # For the players: "That was a nudge. Spin it harder!"
    failure: str | None = None  # While set, the on-screen wheel takes over.


class Spinner(Protocol):
    """A wheel, real or drawn, as the table sees it."""

    @property
    def by_hand(self) -> bool:
        """Players set it going themselves."""

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        """A spin is wanted. A spinner that steers to its result takes it from `draw_space`."""

    def throw(self, now_us: int) -> bool:
        """The referee asks for a spin, or to hurry one. If not taken, the screen spins instead."""

    def read(self, now_us: int) -> Arrow: ...

    def lock(self) -> None:
        """No spin is wanted. Stop any motor, and forget the result."""

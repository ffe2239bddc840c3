"""The real parts that were opened onto a rig, for the TV and `doctor` to name and to test."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from sockgame.devices.button_watch import ButtonWatch
from sockgame.devices.contacts import ButtonId, Contacts
from sockgame.devices.controls import Action
from sockgame.devices.referee import RefereeButtons
from sockgame.devices.rig_file import RigError, Terminal
from sockgame.table.clock import Clock
from sockgame.table.rig import Rig
from sockgame.text import sentences, tr

if TYPE_CHECKING:
    from sockgame.devices.controller.device import Controller
    from sockgame.devices.gpio.lamps import GpioLamps
    from sockgame.devices.spinners.fitted import FittedSpinner

Part = Literal["rig", "gpio", "buttons", "lamps", "spinner"]


@dataclass(frozen=True)
class Problem:
    """Why a part did not open. The game goes on without it."""

    part: Part
    cause: str
    remedy: str

    @property
    def advice(self) -> str:
        return sentences(self.cause, self.remedy)


@dataclass(frozen=True)
class Lamp:
    """A lamp or a buzzer that can be tried on its own."""

    label: str
    wired_to: Terminal
    switch: Callable[[bool], None]
    remedy: str
    is_buzzer: bool


class Hardware:
    """The rig's open parts and their problems. Empty until `cli.hardware.open_hardware`."""

    def __init__(self, rig: Rig, clock: Clock) -> None:
        self.rig, self.clock = rig, clock
        self.is_pi = False
        self.has_rig_file = False
        self.problems: list[Problem] = []
        self.pin_factory: str | None = None  # Describes the one that opened.
        self.buttons: dict[ButtonId, Terminal] = {}  # And where each is wired.
        self.lamps: list[Lamp] = []
        self.gpio_lamps: GpioLamps | None = None
        self.controller: Controller | None = None
        self.spinner: FittedSpinner | None = None
        self.spinner_kind = "screen"
        self.contacts = Contacts(rig, clock)
        self.button_watch = ButtonWatch(rig, self.contacts, clock)
        self._referee = RefereeButtons(self.contacts, self.button_watch)

    @property
    def team_buttons(self) -> int:
        return sum(isinstance(button.role, int) for button in self.buttons)

    @property
    def controller_is_connected(self) -> bool:
        return self.controller is not None and self.controller.status.connected

    @property
    def spinner_is_unplugged(self) -> bool:
        return self.spinner_kind.startswith("controller-") and not self.controller_is_connected

    @property
    def referee_buttons(self) -> bool:
        return any(isinstance(button.role, str) for button in self.buttons)

    @contextmanager
    def opening(self, part: Part, label: str = "") -> Iterator[None]:
        """A `RigError` ends the block, and becomes one of `problems`."""
        try:
            yield
        except RigError as error:
            cause = (
                tr("{where}: {problem}", where=label, problem=error.cause) if label else error.cause
            )
            self.problems.append(Problem(part, cause, error.remedy))

    def poll(self) -> list[Action]:
        """Call it after each poll of the rig. It returns what the referee's buttons asked for."""
        if self.gpio_lamps:
            self.gpio_lamps.poll()
        if self.controller and not self.controller.status.connected:
            self.contacts.opened(self.controller.name)  # It may do so at any moment.
        self.contacts.poll()
        self.button_watch.poll()
        return self._referee.poll()

"""Reads every button of a rig by the game's own rule, outside any game."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from sockgame.rules.buttons import Button, Buttons, apply_to_buttons, buttons_due_us, settle_buttons
from sockgame.rules.inputs import Down, Up
from sockgame.rules.options import ButtonOptions
from sockgame.table.clock import Clock
from sockgame.table.devices import (
    ButtonSource,
    ButtonTiming,
    DeviceEvent,
    Disturbed,
    RefereeEdge,
    TeamEdge,
)
from sockgame.table.rig import Rig
from sockgame.table.team_buttons import SOURCE_TIMEOUT_US
from sockgame.text import tr

# A button that is down this soon after its device opened was not pressed: it was found down.
FOUND_DOWN_US = 250_000

_RULE = ButtonOptions()

Role = int | Literal["yes", "no"]  # A team, or one of the referee's pair.


class ButtonId(NamedTuple):
    """Tells one button from every other: the device that it is on, and whose it is."""

    source: str
    role: Role

    @property
    def label(self) -> str:
        if isinstance(self.role, int):
            return tr("Team {number}", number=self.role + 1)
        return tr("YES") if self.role == "yes" else tr("NO")


class Movement(Struct, frozen=True):
    """What a burst of edges came to. A blip is one that fell back to where it began."""

    button: ButtonId
    kind: Literal["press", "lift", "blip", "fault"]
    t_us: int
    edges: int
    bounce_us: int


class Contact:
    """Debounces one button's raw edges into `Movement`s."""

    def __init__(self, button: ButtonId, timing: ButtonTiming, opened_us: int) -> None:
        self.button = button
        self._opened_us = opened_us
        self._state: Buttons = (Button(timing.press_us, timing.resolution_us),)
        self._edges = 0
        self._read_us = 0

    @property
    def closed(self) -> bool:
        """The raw level."""
        return self._state[0].contact_down

    @property
    def down_since_us(self) -> int | None:
        return self._state[0].settled_us if self._state[0].down else None

    @property
    def found_down(self) -> bool:
        since_us = self.down_since_us
        return since_us is not None and since_us - self._opened_us < FOUND_DOWN_US

    @property
    def faulty_since_us(self) -> int | None:
        return self._state[0].opened_us if self._state[0].faulty else None

    def edge(self, t_us: int, down: bool) -> list[Movement]:
        movements = self.advance(t_us)
        if down != self.closed:
            self._edges = 1 if self._state[0].opened_us is None else self._edges + 1
            self._state = apply_to_buttons(self._state, (Down if down else Up)(self._read_us, 0))
        return movements

    def advance(self, to_us: int) -> list[Movement]:
        self._read_us = max(self._read_us, to_us)
        movements = []
        while (due_us := buttons_due_us(self._state, _RULE)) is not None:
            if due_us > self._read_us:
                break
            before = self._state[0]
            self._state, moves = settle_buttons(self._state, due_us, _RULE)
            if (t_us := before.candidate_us) is not None:
                kind: Literal["press", "lift", "blip", "fault"] = moves[0].kind if moves else "blip"
                bounce_us = before.last_edge_us - t_us
                movements.append(Movement(self.button, kind, t_us, self._edges, bounce_us))
        return movements


class Contacts:
    """Hears the rig. Call `poll` after the rig's, and `listeners` are told of each movement."""

    def __init__(self, rig: Rig, clock: Clock) -> None:
        self.all: dict[ButtonId, Contact] = {}
        self.listeners: list[Callable[[Movement], None]] = []
        self.read_until_us = self._began_us = clock.now_us()
        self._rig = rig
        self._clock = clock
        self._opened_us: dict[str, int] = {}
        rig.listeners.append(self._hear)

    def opened(self, source_name: str) -> None:
        """The device has just opened, and is about to report the buttons that it finds down."""
        self._opened_us[source_name] = self._clock.now_us()

    def poll(self) -> None:
        now_us, reported_us = self._clock.now_us(), self._rig.reported_until_us
        until_us = now_us if reported_us is None else min(now_us, reported_us)
        self.read_until_us = max(self.read_until_us, until_us, now_us - SOURCE_TIMEOUT_US)
        for contact in self.all.values():
            self._tell(contact.advance(self.read_until_us))

    def _hear(self, source: ButtonSource, event: DeviceEvent) -> None:
        if isinstance(event, Disturbed):
            self.all = {id_: c for id_, c in self.all.items() if id_.source != source.name}
            self.opened(source.name)
        elif isinstance(event, TeamEdge | RefereeEdge):
            button = ButtonId(source.name, role_of(event))
            if button not in self.all:
                opened_us = self._opened_us.get(source.name, self._began_us - FOUND_DOWN_US)
                self.all[button] = Contact(button, source.timing, opened_us)
            self._tell(self.all[button].edge(event.t_us, event.down))

    def _tell(self, movements: list[Movement]) -> None:
        for movement in movements:
            for listener in tuple(self.listeners):
                listener(movement)


def role_of(edge: TeamEdge | RefereeEdge) -> Role:
    if isinstance(edge, TeamEdge):
        return edge.team
    return "yes" if edge.yes else "no"

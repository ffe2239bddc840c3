"""Notices a stuck or chattering button, and takes it out of play when asked to.

Holding a block is normal and so is drumming on a button, so each limit here is past what a player
does. Nothing here judges a round: the rules already make sure that chatter is never a foul.
"""

from collections import defaultdict, deque
from typing import Literal

from msgspec import Struct

from sockgame.devices import remedies
from sockgame.devices.contacts import ButtonId, Contact, Contacts, Movement
from sockgame.table.clock import Clock
from sockgame.table.devices import (
    GPIO_TIMING,
    ButtonSource,
    DeviceEvent,
    Disturbed,
    Lights,
    Signal,
    TeamEdge,
)
from sockgame.table.rig import Rig
from sockgame.text import sentences, tr

STUCK_US = 45_000_000
STUCK_AFTER_GO_US = 8_000_000  # That hand should be in the sock.
STUCK_IF_FOUND_DOWN_US = 10_000_000
REFEREE_STUCK_US = 8_000_000
UNSETTLED_US = 1_000_000
# So many of a kind of movement within so long is chatter.
CHATTER = {"fault": (3, 30_000_000), "blip": (25, 5_000_000)}
CALM_US = 10_000_000

Fault = Literal["stuck", "chattering"]


class Trouble(Struct, frozen=True):
    """What is wrong with one button, and what to tell the room."""

    button: ButtonId
    fault: Fault

    @property
    def remedy(self) -> str:
        return remedies.STUCK_BUTTON if self.fault == "stuck" else remedies.CHATTERING_BUTTON

    @property
    def advice(self) -> str:
        return sentences(self.headline(self.button.label), self.remedy)

    def headline(self, name: str) -> str:
        return (
            tr("{name} is stuck", name=name)
            if self.fault == "stuck"
            else tr("{name} is chattering", name=name)
        )


class ButtonWatch:
    """Finds faulty buttons. It is an output to hear of GO, and a source to release a button."""

    name = "button watch"
    timing = GPIO_TIMING

    def __init__(self, rig: Rig, contacts: Contacts, clock: Clock) -> None:
        self.troubles: dict[ButtonId, Trouble] = {}
        self.mended: set[ButtonId] = set()  # Left out, but since pressed and let go cleanly.
        self._rig = rig
        self._contacts = contacts
        self._clock = clock
        self._recent_us: dict[tuple[ButtonId, str], deque[int]] = defaultdict(deque)
        self._chattered_us: dict[ButtonId, int] = {}
        self._signal = Signal.OFF
        self._held_through_go: dict[ButtonId, tuple[int, int]] = {}  # Down since, and GO.
        self._waiting: tuple[int, ...] = ()  # Teams that must hold on after GO.
        self._waited_us: dict[int, int] = {}  # When each team's last wait ended.
        self._on_trial: set[ButtonId] = set()  # Left out, and in the middle of such a press.
        self._events: list[DeviceEvent] = []
        contacts.listeners.append(self._note)
        rig.listeners.append(self._hear)
        rig.sources.append(self)
        rig.outputs.append(self)

    def poll(self) -> None:
        faults = {button: self._fault(contact) for button, contact in self._contacts.all.items()}
        self.troubles = {b: Trouble(b, fault) for b, fault in faults.items() if fault}
        self.mended -= self.troubles.keys()
        self._on_trial -= self.troubles.keys()

    def is_left_out(self, button: ButtonId) -> bool:
        """A referee's button is left out for as long as it is faulty: it could not agree to it."""
        return button in (self._rig.muted if isinstance(button.role, int) else self.troubles)

    def leave_out(self, button: ButtonId, out: bool = True) -> None:
        """Carry on without a team's button, or with it again. Either way nobody is fouled."""
        if isinstance(button.role, int):
            (self._rig.muted.add if out else self._rig.muted.discard)((button.source, button.role))
            self.mended.discard(button)
            self._on_trial.discard(button)
            reason = tr("A button is left out") if out else tr("A button is back")
            self._events.append(Disturbed(self._clock.now_us(), reason))

    def show(self, lights: Lights) -> None:
        if lights.signal is Signal.GO and self._signal is not Signal.GO:
            for button, contact in self._contacts.all.items():
                since_us = contact.down_since_us
                if since_us is not None and self._go_us(contact) is None:
                    self._held_through_go[button] = since_us, self._clock.now_us()
        waiting = () if lights.signal in (Signal.OFF, Signal.STOP) else lights.waits.waiting
        self._waited_us |= dict.fromkeys(set(self._waiting) - set(waiting), self._clock.now_us())
        self._signal, self._waiting = lights.signal, waiting

    def reported_until_us(self) -> None:
        return None

    def drain(self) -> list[DeviceEvent]:
        events, self._events = self._events, []
        return events

    def _hear(self, source: ButtonSource, event: DeviceEvent) -> None:
        """A stuck button that springs free looks just like a lift, but nobody made it."""
        starting = self._signal not in (Signal.OFF, Signal.STOP)
        if starting and isinstance(event, TeamEdge) and not event.down:
            button = ButtonId(source.name, event.team)
            stuck = self.troubles.get(button) == Trouble(button, "stuck")
            if stuck and not self.is_left_out(button):
                self._events.append(Disturbed(event.t_us, tr("A stuck button came free")))

    def _note(self, movement: Movement) -> None:
        if movement.kind in CHATTER:
            self._count_towards_chatter(movement)
        elif movement.kind == "press" and tuple(movement.button) in self._rig.muted:
            self._on_trial.add(movement.button)
        elif movement.button in self._on_trial:
            self.mended.add(movement.button)

    def _count_towards_chatter(self, movement: Movement) -> None:
        count, within_us = CHATTER[movement.kind]
        recent_us = self._recent_us[movement.button, movement.kind]
        recent_us.append(movement.t_us)
        while recent_us[0] < movement.t_us - within_us:
            recent_us.popleft()
        if len(recent_us) >= count:
            self._chattered_us[movement.button] = movement.t_us

    def _fault(self, contact: Contact) -> Fault | None:
        now_us, button = self._contacts.read_until_us, contact.button
        if contact.faulty_since_us is not None and now_us - contact.faulty_since_us >= UNSETTLED_US:
            self._chattered_us[button] = now_us
        if button in self._chattered_us and now_us - self._chattered_us[button] < CALM_US:
            return "chattering"
        if (since_us := contact.down_since_us) is None:
            return None
        if not isinstance(button.role, int):
            stuck_us = since_us + REFEREE_STUCK_US
        elif (go_us := self._go_us(contact)) is not None:
            stuck_us = min(go_us + STUCK_AFTER_GO_US, since_us + STUCK_US)
        else:
            stuck_us = since_us + (STUCK_IF_FOUND_DOWN_US if contact.found_down else STUCK_US)
        if isinstance(button.role, int) and button not in self.troubles:
            if button.role in self._waiting:
                return None
            if button.role in self._waited_us:
                stuck_us = max(stuck_us, self._waited_us[button.role] + STUCK_AFTER_GO_US)
        return "stuck" if now_us >= stuck_us else None

    def _go_us(self, contact: Contact) -> int | None:
        """The first GO that this press has lasted through."""
        since_us, go_us = self._held_through_go.get(contact.button, (None, None))
        return go_us if since_us == contact.down_since_us else None

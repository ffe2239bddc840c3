"""Team and referee buttons on the header, as raw edges with the kernel's times.

An edge's time is exact, but it reaches Python on another thread, which a long frame can hold up.
The table must not judge past an edge that is still on its way, so this source vouches for a moment
only when that thread has had time to run since, and no pin's level is ahead of its edges.
"""

from collections import deque

from sockgame.devices.contacts import Role
from sockgame.devices.gpio.pins import Pins
from sockgame.table.devices import (
    GPIO_TIMING,
    USB_TIMING,
    ButtonTiming,
    DeviceEvent,
    Disturbed,
    RefereeEdge,
    TeamEdge,
)
from sockgame.text import tr

# Twice the time for which Python lets one thread keep another waiting.
DELIVERY_US = 10_000
# A level that no edge has explained after this long means that the edge was lost.
LOST_EDGE_US = 150_000

_CALLBACK_TIMING = ButtonTiming(GPIO_TIMING.press_us, USB_TIMING.resolution_us)


class _Contact:
    def __init__(self, pins: Pins, pin: int, role: Role, edges: deque[DeviceEvent]) -> None:
        self.role = role
        self.down = False
        self.waited_us = 0  # For an edge that explains the pin's level.
        self._edges = edges
        self.line = pins.watch(pin, self.note)
        if self.line.closed and not self.down:
            self.note(pins.clock.now_us(), True)

    def note(self, t_us: int, down: bool) -> None:
        # Queued first: whoever then sees the new level can be sure of finding its edge.
        if isinstance(self.role, int):
            self._edges.append(TeamEdge(t_us, self.role, down))
        else:
            self._edges.append(RefereeEdge(t_us, self.role == "yes", down))
        self.down = down
        self.waited_us = 0


class GpioButtons:
    """A `ButtonSource` on the header. Wire each button between its pin and ground."""

    name = "Pi header"

    def __init__(self, pins: Pins) -> None:
        self.timing = GPIO_TIMING if pins.stamped_at_the_edge else _CALLBACK_TIMING
        self._pins = pins
        self._contacts: list[_Contact] = []
        self._edges: deque[DeviceEvent] = deque()
        self._polls_us = deque([pins.clock.now_us()])
        self._vouched_us: int | None = self._polls_us[0]

    def add(self, role: Role, pin: int) -> None:
        self._contacts.append(_Contact(self._pins, pin, role, self._edges))

    def reported_until_us(self) -> int | None:
        if self._vouched_us is None:
            return None
        now_us = self._pins.clock.now_us()
        try:
            levels = [contact.line.closed for contact in self._contacts]
        except Exception:  # Each pin library has errors of its own.
            self._vouched_us = None
            self._edges.append(Disturbed(now_us, tr("The Pi’s pins stopped answering")))
            return None
        explained = self._edges_explain(levels, now_us)
        self._polls_us.append(now_us)
        while explained and self._polls_us[0] <= now_us - DELIVERY_US:
            self._vouched_us = self._polls_us.popleft()
        return self._vouched_us

    def drain(self) -> list[DeviceEvent]:
        taken = [self._edges.popleft() for _ in range(len(self._edges))]
        return sorted(taken, key=lambda event: event.t_us)

    def _edges_explain(self, levels: list[bool], now_us: int) -> bool:
        explained = True
        for contact, down in zip(self._contacts, levels, strict=True):
            if down == contact.down:
                contact.waited_us = 0
                continue
            explained = False
            # One long frame is no evidence: it may be what keeps the edge waiting.
            contact.waited_us += min(now_us - self._polls_us[-1], LOST_EDGE_US // 4)
            if contact.waited_us >= LOST_EDGE_US:
                self._start_afresh(levels, now_us)
                break
        return explained

    def _start_afresh(self, levels: list[bool], now_us: int) -> None:
        self._edges.append(Disturbed(now_us, tr("A button’s signal was lost")))
        for contact, down in zip(self._contacts, levels, strict=True):
            contact.down, contact.waited_us = False, 0
            if down:
                contact.note(now_us, True)

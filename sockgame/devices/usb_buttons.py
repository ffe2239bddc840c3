"""What keyboards and gamepads share: their events carry no time, so they are stamped as read."""

from collections.abc import Hashable, Iterable

from sockgame.devices.controls import TEAM_BUTTONS, Action, as_action
from sockgame.table.devices import USB_TIMING, DeviceEvent, Disturbed, TeamEdge


class UsbButtons:
    """A `ButtonSource` fed from SDL's queue, in which a team may have several switches."""

    timing = USB_TIMING

    def __init__(self, name: str) -> None:
        self.name = name
        self.held: dict[Hashable, str | None] = {}  # Each switch that is down, and its control.
        self._events: list[DeviceEvent] = []
        self._emptied_us: int | None = None
        self._read_us = 0
        self.slapped_us = -(2**62)  # When a team last pressed its button.
        self._doubt_us = 0

    def begin_reading(self, from_us: int, until_us: int) -> None:
        """SDL's queue was emptied between these times, of what came since the last `from_us`."""
        self._doubt_us = 0 if self._emptied_us is None else until_us - self._emptied_us
        self._emptied_us, self._read_us = from_us, until_us

    def reported_until_us(self) -> int | None:
        return self._emptied_us

    def drain(self) -> Iterable[DeviceEvent]:
        events, self._events = self._events, []
        return events

    def press(self, switch: Hashable, control: str | None) -> Action | None:
        if switch in self.held:
            return None  # Auto-repeat.
        self._edge(control, down=True)
        self.held[switch] = control
        return as_action(control)

    def release(self, switch: Hashable) -> None:
        if switch in self.held:
            self._edge(self.held.pop(switch), down=False)

    def lose(self, switches: Iterable[Hashable], reason: str) -> None:
        """These switches can no longer be read, which must not look like a lift."""
        for switch in list(switches):
            del self.held[switch]
        now_us = self._read_us
        self._events.append(Disturbed(now_us, reason))
        still_held = [t for t, control in enumerate(TEAM_BUTTONS) if control in self.held.values()]
        self._events += [TeamEdge(now_us, team, down=True) for team in still_held]

    def _edge(self, control: str | None, *, down: bool) -> None:
        # A team may have several switches. Its button is down while any of them is.
        if control in TEAM_BUTTONS and control not in self.held.values():
            team = TEAM_BUTTONS.index(control)
            if down:
                self.slapped_us = self._read_us
            self._events.append(TeamEdge(self._read_us, team, down, self._doubt_us))

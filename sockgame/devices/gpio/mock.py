"""A header of gpiozero's mock pins, whose edges are given exact times. For demos and tests."""

from gpiozero.pins.mock import MockFactory, MockPin
from gpiozero.pins.pi import PiPin

from sockgame.devices.gpio.pins import Pins
from sockgame.table.clock import Clock


class _TimedPin(MockPin):  # type: ignore[misc]
    edge_s = 0.0

    def _call_when_changed(self) -> None:
        PiPin._call_when_changed(self, self.edge_s, self.state)


class MockHeader:
    """Stands in for a Pi: hand `pins` to the devices, and work the other end of the wires here."""

    def __init__(self, clock: Clock) -> None:
        self.pins = Pins(MockFactory(pin_class=_TimedPin), clock, "mock pins (MockFactory)")
        self._wires: dict[int, _TimedPin] = {}

    def drive(self, number: int, closed: bool, t_us: int | None = None) -> None:
        """Join an input to ground, or let it go; now, or at a time just past."""
        pin = self._wire(number)
        pin.edge_s = (self.pins.clock.now_us() if t_us is None else t_us) / 1e6
        pin.drive_low() if closed else pin.drive_high()
        pin.states.clear()  # It would keep every edge for ever.

    def is_high(self, number: int) -> bool:
        return bool(self._wire(number).state)

    def _wire(self, number: int) -> _TimedPin:
        # Kept, because finding a pin is slow, and a closed factory forgets its pins' levels.
        if number not in self._wires:
            self._wires[number] = self.pins.factory.pin(number)
        return self._wires[number]

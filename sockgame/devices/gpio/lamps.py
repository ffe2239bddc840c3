"""The GO lamp, the buzzer and the team lamps on the header."""

from sockgame.devices.gpio.pins import OutputLine
from sockgame.table.clock import Clock
from sockgame.table.devices import Lights, Signal

# The buzzer has one note, so it is silent for Ready and Steady: they would sound like GO.
GO_BUZZ_US = 350_000
STOP_PIP_US = 60_000


class GpioLamps:
    """An `Output` that shows the start's signals on whichever pins are wired."""

    def __init__(self, clock: Clock) -> None:
        self.go: OutputLine | None = None
        self.buzzer: OutputLine | None = None
        self.teams: dict[int, OutputLine] = {}
        self._clock = clock
        self._signal = Signal.OFF
        self._buzzing_since_us: int | None = None

    def show(self, lights: Lights) -> None:
        # First of all, because GO has just been stamped.
        if self.go:
            self.go.set(lights.signal is Signal.GO)
        if self.buzzer and lights.signal is not self._signal:
            self.buzzer.set(lights.signal in (Signal.GO, Signal.STOP))
            self._buzzing_since_us = self._clock.now_us() if self.buzzer.on else None
        self._signal = lights.signal
        for team, lamp in self.teams.items():
            lamp.set(team < len(lights.teams) and lights.teams[team])

    def poll(self) -> None:
        """One long note for GO; a stutter for a start that was stopped."""
        if self.buzzer and self._buzzing_since_us is not None:
            age_us = self._clock.now_us() - self._buzzing_since_us
            going = self._signal is Signal.GO
            self.buzzer.set(age_us < GO_BUZZ_US if going else age_us // STOP_PIP_US % 2 == 0)

"""The GO lamp, the buzzer and the team lamps on the header."""

from sockgame.devices.gpio.pins import OutputLine
from sockgame.table.clock import Clock
from sockgame.table.devices import Lights, Signal

# The buzzer has one note, so it is silent for Ready and Steady: they would sound like GO.
GO_BUZZ_US = 350_000
STOP_PIP_US = 60_000
# A waiting team's own GO is two of these, on the buzzer and the lamp alike.
OWN_GO_NOTE_US = 140_000


class GpioLamps:
    """An `Output` that shows the start's signals on whichever pins are wired."""

    def __init__(self, clock: Clock) -> None:
        self.go: OutputLine | None = None
        self.buzzer: OutputLine | None = None
        self.teams: dict[int, OutputLine] = {}
        self._clock = clock
        self._signal = Signal.OFF
        self._going: tuple[int, ...] = ()
        self._since_us = 0

    def show(self, lights: Lights) -> None:
        # First of all, because GO has just been stamped.
        if (lights.signal, lights.waits.going) != (self._signal, self._going):
            self._signal, self._going = lights.signal, lights.waits.going
            self._give(age_us=0)
            self._since_us = self._clock.now_us()
        for team, lamp in self.teams.items():
            lamp.set(team < len(lights.teams) and lights.teams[team])

    def poll(self) -> None:
        if self._signal in (Signal.GO, Signal.OWN_GO, Signal.STOP):
            self._give(self._clock.now_us() - self._since_us)

    def _give(self, age_us: int) -> None:
        """One long note for GO, two short ones for a team's own, and a stutter for a stop."""
        own_go = self._signal is Signal.OWN_GO and age_us // OWN_GO_NOTE_US in (0, 2)
        if self.go:
            self.go.set(self._signal is Signal.GO or own_go)
        if self.buzzer:
            go = self._signal is Signal.GO and age_us < GO_BUZZ_US
            stop = self._signal is Signal.STOP and age_us // STOP_PIP_US % 2 == 0
            self.buzzer.set(go or own_go or stop)

"""A simulated wheel wired to the real spinner code."""

from collections.abc import Callable
from random import Random

from sockgame.devices.gpio.mock import MockHeader
from sockgame.devices.rig_file import SpinnerSection
from sockgame.devices.simulated.wheel import Build, SimulatedWheel
from sockgame.devices.spinners.calibrating import CalibrationStep, EncoderCalibrator
from sockgame.devices.spinners.fitted import fit_gpio_spinner
from sockgame.errors import SockGameError
from sockgame.store.calibration import Calibrations
from sockgame.store.saved_file import SavedFile
from sockgame.table.clock import Clock

# A KY-040: few counts, stiff clicks, and contacts that nearly always bounce.
KNOB = Build(slots=20, friction=14, bounce_share=0.8)
MAX_CALIBRATING_TURNS = 20


class Workbench:
    """A real spinner on a simulated wheel. Both run on `clock`, up to each `run_until`."""

    def __init__(
        self,
        wiring: SpinnerSection,
        build: Build,
        clock: Clock,
        random: Random,
        calibrations: SavedFile[Calibrations],
    ) -> None:
        self.header = MockHeader(clock)
        self.wheel = SimulatedWheel(self.header, wiring, build, random)
        self._clock = clock
        self._timer: tuple[int, Callable[[], None]] | None = None
        self.fitted = fit_gpio_spinner(
            wiring, self.header.pins, calibrations, random, self._start_timer
        )
        self.wheel.connect()

    def run_until(self, now_us: int) -> None:
        if self._timer and self._timer[0] <= now_us:
            due_us, callback = self._timer
            self._timer = None
            self.wheel.run_until(due_us)
            callback()
        self.wheel.run_until(now_us)

    def calibrate(self, aim_error_turns: float = 0) -> None:
        """Follow the calibration screen's instructions."""
        if self.fitted.encoder is None or self.fitted.calibrations is None:
            return
        calibrating = EncoderCalibrator(self.fitted.encoder, self.fitted.calibrations)
        calibrating.poll(self._clock.now_us())
        for _ in range(4 * MAX_CALIBRATING_TURNS):
            if calibrating.step is CalibrationStep.POINT:
                break
            self.wheel.turn_by(0.25 if calibrating.step is CalibrationStep.TURN else -0.25)
            calibrating.poll(self._clock.now_us())
        self.wheel.turn_by((aim_error_turns - self.wheel.turns) % 1)
        calibrating.poll(self._clock.now_us())
        calibrating.point()
        calibrating.save()
        if calibrating.step is not CalibrationStep.SAVED:
            raise SockGameError(f"The simulated wheel did not calibrate: {calibrating.problem}")

    def _start_timer(self, after_us: int, callback: Callable[[], None]) -> Callable[[], None]:
        self._timer = (self._clock.now_us() + after_us, callback)
        return self._cancel_timer

    def _cancel_timer(self) -> None:
        self._timer = None

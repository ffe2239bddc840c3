"""Each kind of spinner on simulated hardware, with a simulated player to spin it."""

from collections.abc import Callable
from random import Random

from sockgame.devices.controller.stepper import StepperSpinner
from sockgame.devices.rig_file import SpinnerKind, SpinnerSection
from sockgame.devices.simulated.stepper import SimulatedDrive
from sockgame.devices.simulated.wheel import Build
from sockgame.devices.simulated.workbench import KNOB, Workbench
from sockgame.store.calibration import open_calibrations
from sockgame.table.clock import Clock
from sockgame.table.devices import Arrow, Spinner

AGAIN_AFTER_US = 1_200_000
_ON_GPIO: dict[str, SpinnerKind] = {"hand": "hand", "motor": "motor", "knob": "knob"}


def simulated_spinner(kind: str, clock: Clock, random: Random) -> Spinner:
    """`kind` is hand, motor, knob or stepper. It comes calibrated, and saves nothing."""
    if kind == "stepper":
        drive = SimulatedDrive(clock, random)
        calibrations = open_calibrations(None)
        calibrations.change(stepper=drive.true_calibration)
        return StepperSpinner(drive, calibrations)
    build = KNOB if kind == "knob" else Build()
    wiring = SpinnerSection(kind=_ON_GPIO[kind])
    bench = Workbench(wiring, build, clock, random, open_calibrations(None))
    bench.calibrate()
    return _Played(bench, random)


class _Played:
    """Where players spin it themselves, asking for a spin has one of them do so."""

    def __init__(self, bench: Workbench, random: Random) -> None:
        self._bench = bench
        self._spinner = bench.fitted.spinner
        self._random = random
        self._again_us: int | None = None
        self.by_hand = self._spinner.by_hand

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        self._spinner.unlock(space_count, draw_space)

    def throw(self, now_us: int) -> bool:
        arrow = self.read(now_us)
        if arrow.failure or not self.by_hand:
            return self._spinner.throw(now_us)
        if not (arrow.moving or self._bench.wheel.speed):
            self._flick()
        return True

    def read(self, now_us: int) -> Arrow:
        self._bench.run_until(now_us)
        arrow = self._spinner.read(now_us)
        if not (self.by_hand and arrow.notice) or self._bench.wheel.speed:
            self._again_us = None
        elif self._again_us is None:
            self._again_us = now_us + AGAIN_AFTER_US
        elif now_us >= self._again_us:
            self._flick()
        return arrow

    def lock(self) -> None:
        self._spinner.lock()

    def _flick(self) -> None:
        self._bench.wheel.speed = self._random.uniform(2.8, 5) * self._random.choice((1, 1, -1))

"""Is the called space the one under the pointer?

Ten simulated wheels with 72-slot discs, on mock pins, are calibrated by the real procedure and
flicked either way at 2.5 to 6.5 turns a second, until 1,000 spins have been called. One edge in
seven bounces, and edges are dropped above 1,000 a second. The baseline is gpiozero's
`RotaryEncoder`, fed the same edges and set right by hand before every spin. The second row
repeats it with the arrow aimed half a degree off the line during calibration.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from gpiozero import RotaryEncoder
from gpiozero.pins.mock import MockFactory

from benchmarks.figure import Figure
from sockgame.devices.rig_file import SpinnerSection
from sockgame.devices.simulated.wheel import Build
from sockgame.devices.simulated.workbench import Workbench
from sockgame.store.calibration import open_calibrations
from sockgame.table.clock import VirtualClock

WHEELS = 10
CALLS = 1000
SPACES = 36
FRAME_US = 16_667
WIRING = SpinnerSection(kind="hand")


@dataclass
class Tally:
    spins: int = 0
    calls: int = 0
    right: int = 0
    baseline_right: int = 0


class _Baseline:
    """Hears what the bench's pins deliver, on pins of its own."""

    def __init__(self, bench: Workbench) -> None:
        self._factory = MockFactory()
        numbers = WIRING.encoder_a, WIRING.encoder_b
        self.encoder = RotaryEncoder(*numbers, max_steps=0, pin_factory=self._factory)
        self._pins = {number: self._factory.pin(number) for number in numbers}
        self._bench_pins = {number: bench.header.pins.factory.pin(number) for number in numbers}
        self._drive = bench.header.drive
        bench.header.drive = self._tap  # type: ignore[method-assign]
        for number, pin in self._bench_pins.items():
            self._copy(number, closed=not pin.state)

    def _tap(self, number: int, closed: bool, t_us: int | None = None) -> None:
        self._drive(number, closed, t_us)
        if number in self._pins:
            self._copy(number, closed=closed)

    def _copy(self, number: int, *, closed: bool) -> None:
        pin = self._pins[number]
        pin._edges = self._bench_pins[number].edges  # "none" while an edge is being dropped.
        pin.drive_low() if closed else pin.drive_high()
        pin.states.clear()


def _spin_one_wheel(seed: int, aim_error_turns: float, tally: Tally) -> None:
    random, clock = Random(seed), VirtualClock()
    build = Build(disc_turns=random.random(), index_turns=random.random())
    bench = Workbench(WIRING, build, clock, random, open_calibrations(None))
    bench.calibrate(aim_error_turns)
    wheel, spinner = bench.wheel, bench.fitted.spinner
    baseline = None if aim_error_turns else _Baseline(bench).encoder
    while tally.calls < (seed + 1) * CALLS // WHEELS:
        spinner.lock()
        spinner.unlock(SPACES, lambda: 0)
        arrow = spinner.read(clock.now_us())
        began_turns, began_steps = wheel.turns, baseline.steps if baseline else 0
        wheel.speed = random.uniform(2.5, 6.5) * random.choice((1, -1))
        while wheel.speed or arrow.moving:
            clock.sleep_until(clock.now_us() + FRAME_US)
            bench.run_until(clock.now_us())
            arrow = spinner.read(clock.now_us())
        if arrow.failure:
            raise RuntimeError(arrow.failure)
        tally.spins += 1
        if arrow.landed is not None:
            tally.calls += 1
            tally.right += arrow.landed == wheel.space(SPACES)
        if arrow.landed is not None and baseline is not None:
            baseline_turns = began_turns + (baseline.steps - began_steps) / build.slots
            tally.baseline_right += int(baseline_turns % 1 * SPACES) == wheel.space(SPACES)


def _tally(aim_error_turns: float) -> Tally:
    tally = Tally()
    for seed in range(WHEELS):
        _spin_one_wheel(seed, aim_error_turns, tally)
    return tally


def measure() -> Iterable[Figure]:
    exact, rough = _tally(0), _tally(0.5 / 360)
    yield Figure(
        "Hand-spun wheel, simulated: calls that are the space under the pointer",
        f"{exact.right:,} of {exact.calls:,}, and {exact.spins - exact.calls} spun again",
        f"{exact.baseline_right:,} with gpiozero's RotaryEncoder",
        f"{CALLS:,} of {CALLS:,}",
        exact.right == exact.calls,
    )
    yield Figure(
        "The same, calibrated half a degree off",
        f"{rough.right:,} of {rough.calls:,}, and {rough.spins - rough.calls} spun again",
        f"{exact.right:,} when calibrated exactly",
    )

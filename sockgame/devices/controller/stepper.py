"""A wheel that a stepper motor turns onto the space that the table has drawn."""

from collections.abc import Callable
from typing import Protocol

from sockgame.devices.controller.messages import (
    STEPS_PER_TURN,
    TURNS_AFTER_HOMING,
    SpinProgress,
    SpinState,
)
from sockgame.devices.controller.status import NOT_CONNECTED
from sockgame.devices.spinners.hand import NOT_CALIBRATED, TOO_COARSE
from sockgame.store.calibration import Calibrations
from sockgame.store.saved_file import SavedFile
from sockgame.table.devices import Arrow
from sockgame.text import tr

# Once the motor lets go, the arrow may slip by half of one of its 200 whole steps.
MAX_SPACES = 100
MAX_FAILED_SPINS = 2
REST_US = 300_000_000
MAX_GUESS_US = 40_000

INTERRUPTED = tr("The spinner’s motor was interrupted")
NO_INDEX = tr("The spinner’s motor does not turn, or its index sensor sees no mark")
STALLED = tr("The spinner’s motor stalled, or its index sensor missed the mark")
INDEX_EARLY = tr("The spinner’s index came too soon: its driver must be set to 1/8 steps")
_INTERRUPTIONS = (SpinState.NONE, SpinState.CALLED_OFF)
_FAILURES = {
    **dict.fromkeys(_INTERRUPTIONS, INTERRUPTED),
    SpinState.NO_INDEX: NO_INDEX,
    SpinState.INDEX_LATE: STALLED,
    SpinState.INDEX_EARLY: INDEX_EARLY,
}


class Drive(Protocol):
    """What runs the stepper motor: the controller, or a simulation of it."""

    def spin_to(self, target_step: int, *, gently: bool) -> None:
        """Stop this many steps past the index: after several turns, or else gently."""

    def stop_spin(self) -> None: ...

    def spin_progress(self) -> SpinProgress | None:
        """Of the last `spin_to`. None while there is no board."""


class _Move:
    """Follows one move in the motor's turns, smoothly, from reports that come in fits."""

    def __init__(self, from_turns: float, target_step: int, *, gently: bool) -> None:
        self.turns = self._from_turns = from_turns
        self.target_step = target_step
        self.gently = gently
        self.landed = False
        self._index_turns: int | None = None
        self._last: SpinProgress | None = None
        self._steps_per_us = 0.0

    def follow(self, progress: SpinProgress, now_us: int) -> None:
        if self._last and progress.t_us > self._last.t_us:
            elapsed_us = progress.t_us - self._last.t_us
            self._steps_per_us = (progress.steps - self._last.steps) / elapsed_us
        self._last = progress
        self.landed = progress.state is SpinState.LANDED
        exact = self.landed or self.gently
        guess_us = 0 if exact else min(max(now_us - progress.t_us, 0), MAX_GUESS_US)
        steps = progress.steps + self._steps_per_us * guess_us
        if progress.state is SpinState.SEEKING:
            turns = self._from_turns + steps / STEPS_PER_TURN
        else:
            if self._index_turns is None:  # The arrow may have been moved by hand meanwhile.
                self._index_turns = round(self._from_turns + progress.index_step / STEPS_PER_TURN)
            last_step = TURNS_AFTER_HOMING * STEPS_PER_TURN + self.target_step
            turns = self._index_turns + min(steps - progress.index_step, last_step) / STEPS_PER_TURN
        self.turns = turns if exact else max(turns, self.turns)


class StepperSpinner:
    """A `Spinner`, and a `Stepper` for calibration. STEP, DIR and EN go to D4, D5 and D6.

    A spin that fails is spun on screen instead. The motor gets the next one too, but after two
    failures running it is rested, so that a dead motor does not slow every round.
    """

    by_hand = False

    def __init__(self, drive: Drive, calibrations: SavedFile[Calibrations]) -> None:
        self._drive = drive
        self._calibrations = calibrations
        self._space_count = 1
        self._draw_space: Callable[[], int] | None = None
        self._space: int | None = None
        self._move: _Move | None = None
        self._next_step: int | None = None
        self._turns = 0.0
        self._failure: str | None = None
        self._failed_spins = 0
        self._failed_us = 0

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        self._space_count, self._draw_space = space_count, draw_space
        if self._failed_spins < MAX_FAILED_SPINS:
            self._failure = None

    def throw(self, now_us: int) -> bool:
        """A spin under way cannot be hurried: the motor would slip."""
        calibration = self._calibrations.value.stepper
        if self._space is not None:
            return True
        if self._draw_space is None or calibration is None or self.read(now_us).failure:
            return False
        self._space = self._draw_space()
        middle = (self._space + 0.5) / self._space_count
        self._begin(_to_step(calibration.to_motor_turns(middle)), gently=False)
        return True

    def read(self, now_us: int) -> Arrow:
        motor = self.position(now_us)
        calibration = self._calibrations.value.stepper
        if calibration is None:
            return Arrow(failure=motor.failure or NOT_CALIBRATED)
        failure = motor.failure or (TOO_COARSE if self._space_count > MAX_SPACES else None)
        landed = None if motor.moving else self._space
        return Arrow(calibration.to_wheel_turns(motor.turns), motor.moving, landed, failure=failure)

    def lock(self) -> None:
        self._draw_space = None
        self._stop()
        self._turns %= 1

    def go_to(self, turns: float) -> None:
        self._space = self._failure = None
        self._next_step = _to_step(turns)

    def position(self, now_us: int) -> Arrow:
        progress = self._drive.spin_progress()
        if progress is None:
            self._stop()
            self._failure, self._failed_spins = None, 0  # Whoever replugs it may have mended it.
            return Arrow(self._turns, failure=NOT_CONNECTED)
        if self._move and not self._move.landed:
            self._follow(self._move, progress, now_us)
        if now_us - self._failed_us > REST_US:
            self._failed_spins = min(self._failed_spins, MAX_FAILED_SPINS - 1)
        if self._next_step is not None and (self._move is None or self._move.landed):
            self._begin(self._next_step, gently=True)
        moving = self._move is not None and not self._move.landed
        return Arrow(self._turns, moving, failure=self._failure)

    def _begin(self, target_step: int, *, gently: bool) -> None:
        self._next_step = None
        self._move = _Move(self._turns, target_step, gently=gently)
        self._drive.spin_to(target_step, gently=gently)

    def _follow(self, move: _Move, progress: SpinProgress, now_us: int) -> None:
        if failure := _FAILURES.get(progress.state):
            self._stop()
            self._failure, self._failed_us = failure, now_us
            self._failed_spins += progress.state not in _INTERRUPTIONS
            return
        move.follow(progress, now_us)
        self._turns = move.turns
        if move.landed:
            self._failed_spins = 0

    def _stop(self) -> None:
        if self._move:
            self._drive.stop_spin()
        self._move = self._space = self._next_step = None


def _to_step(turns: float) -> int:
    return round(turns * STEPS_PER_TURN) % STEPS_PER_TURN

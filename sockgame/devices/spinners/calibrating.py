"""The steps of calibrating a real spinner. Nothing is saved until the last is confirmed."""

from enum import Enum, auto
from itertools import pairwise

from msgspec.structs import replace

from sockgame.devices.spinners.parts import Encoder, IndexPass, SpinnerReading, Stepper
from sockgame.devices.spinners.tracker import INDEX_JITTER_COUNTS, INDEX_JITTER_TURNS, Tracker
from sockgame.store.calibration import (
    MAX_COUNTS_PER_TURN,
    MIN_COUNTS_PER_TURN,
    Calibrations,
    EncoderCalibration,
    StepperCalibration,
)
from sockgame.store.saved_file import SavedFile
from sockgame.text import sentences, tr

NO_COUNTS = tr("Nothing is coming from sensors A and B. If you are turning it, check their wires.")
NO_INDEX = tr("The index sensor has seen no mark. Check that the mark goes through it.")
UNEVEN = tr("Those turns did not match. Keep going, a little more slowly.")
LOST_COUNT = tr("It lost count. Turn it right round once, slowly, then point it again.")

PASSES_WANTED = 4  # Three whole turns.
HINT_AFTER_US = 10_000_000
MAX_INDEX_SHIFT_TURNS = 0.1

FIRST_NUDGE_TURNS = 1 / 8
FINEST_NUDGE_TURNS = 1 / 1024


class CalibrationStep(Enum):
    """What the person calibrating is being asked to do."""

    TURN = auto()  # By hand, clockwise: the direction, and the counts a turn.
    TURN_BACK = auto()  # By hand: where the index is from the other side.
    POINT = auto()  # By hand, at the first line.
    HANDS_OFF = auto()  # A stepper moves only once someone has said that it may.
    WHICH_WAY = auto()  # A stepper's direction.
    AIM = auto()  # A stepper, nudged onto the first line.
    CHECK = auto()
    SAVED = auto()


class EncoderCalibrator:
    """Learns an encoder's direction, counts and index while someone turns the arrow."""

    def __init__(self, encoder: Encoder, calibrations: SavedFile[Calibrations]) -> None:
        self._encoder = encoder
        self._calibrations = calibrations
        self._reading = SpinnerReading()
        self.start_again()

    def start_again(self) -> None:
        self.step = CalibrationStep.TURN
        self.problem: str | None = None
        self._waiting_since_us: int | None = None
        self._has_moved = False
        self._passes: list[IndexPass] = []
        self._tracker: Tracker | None = None

    @property
    def passes(self) -> int:
        return len(self._passes)

    @property
    def turns(self) -> float | None:
        """Where the arrow points, once that is known."""
        known = self.step in (CalibrationStep.CHECK, CalibrationStep.SAVED)
        return self._tracker.turns if self._tracker and known else None

    @property
    def counts_per_turn(self) -> int | None:
        return self._tracker.calibration.counts_per_turn if self._tracker else None

    def poll(self, now_us: int) -> None:
        before, reading = self._reading, self._encoder.read(now_us)
        self._reading = reading
        if self.step is not CalibrationStep.SAVED and (
            reading.failure or reading.epoch != before.epoch
        ):
            self.start_again()
            self.problem = reading.failure and sentences(reading.failure)
            return
        if self._waiting_since_us is None:
            self._waiting_since_us, self.problem, before = now_us, None, reading
        passed = reading.last_pass if reading.last_pass != before.last_pass else None
        if self._tracker is not None:
            if passed and self.step is CalibrationStep.TURN_BACK:
                self._came_back(self._tracker.calibration, passed)
            self._tracker.follow(reading)
            if self.step is CalibrationStep.POINT and self._tracker.sure:
                self.problem = None
        elif passed:
            self._count_turns(passed)
        elif not self._passes:
            self._hint(reading.counts != before.counts, now_us)

    def point(self) -> None:
        """The arrow is on the line at which the first space begins."""
        if self._tracker is None or self.step is not CalibrationStep.POINT:
            return
        if not self._tracker.sure:
            self.problem = LOST_COUNT
            return
        found = self._tracker.calibration
        first_line = self._tracker.mended_counts % found.counts_per_turn
        self._tracker = Tracker(replace(found, first_line=first_line), self._reading)
        self.step, self.problem = CalibrationStep.CHECK, None

    def save(self) -> None:
        if self._tracker is not None and self.step is CalibrationStep.CHECK:
            found = {self._encoder.name: self._tracker.calibration}
            self._calibrations.update(lambda saved: replace(saved, encoders=saved.encoders | found))
            self.step, self.problem = CalibrationStep.SAVED, self._calibrations.problem

    def _hint(self, moved: bool, now_us: int) -> None:
        if self._waiting_since_us is None or (moved and not self._has_moved):
            self._has_moved, self._waiting_since_us, self.problem = moved, now_us, None
        elif now_us - self._waiting_since_us > HINT_AFTER_US:
            self.problem = NO_INDEX if self._has_moved else NO_COUNTS

    def _count_turns(self, passed: IndexPass) -> None:
        last = self._passes[-1] if self._passes else None
        if last is None:
            self.problem = None
        elif (passed.number, passed.upwards) != (last.number + 1, last.upwards):
            self._passes.clear()
        elif passed.slips != last.slips:
            self._passes.clear()
            self.problem = UNEVEN
        self._passes.append(passed)
        if len(self._passes) < PASSES_WANTED:
            return
        gaps = [abs(second.middle - first.middle) for first, second in pairwise(self._passes)]
        turn = round(sum(gaps) / len(gaps) / 4) * 4  # Each slot of a disc makes four counts.
        jitter = max(INDEX_JITTER_COUNTS, INDEX_JITTER_TURNS * turn)
        if any(abs(gap - turn) > jitter for gap in gaps) or not (
            MIN_COUNTS_PER_TURN <= turn <= MAX_COUNTS_PER_TURN
        ):
            del self._passes[0]
            self.problem = UNEVEN
            return
        index = passed.middle % turn
        found = EncoderCalibration(turn, passed.upwards, 0, index, index)
        self._tracker = Tracker(found, self._reading)
        self.step, self.problem = CalibrationStep.TURN_BACK, None

    def _came_back(self, found: EncoderCalibration, passed: IndexPass) -> None:
        if passed.upwards == found.clockwise:
            return
        turn = found.counts_per_turn
        shift = (passed.middle - found.index_upwards + turn / 2) % turn - turn / 2
        if passed.slips != self._passes[-1].slips or abs(shift) > MAX_INDEX_SHIFT_TURNS * turn:
            self.step, self.problem = CalibrationStep.TURN, UNEVEN
            self._passes, self._tracker = [passed], None
            return
        side = "index_upwards" if passed.upwards else "index_downwards"
        found = replace(found, **{side: found.index_upwards + shift})
        self._tracker = Tracker(found, self._reading)
        self.step = CalibrationStep.POINT


class StepperCalibrator:
    """Learns a stepper's direction and first line from someone's answers as it moves."""

    def __init__(self, stepper: Stepper, calibrations: SavedFile[Calibrations]) -> None:
        self._stepper = stepper
        self._calibrations = calibrations
        self.start_again()

    def start_again(self) -> None:
        self._stepper.lock()
        self.step = CalibrationStep.HANDS_OFF
        self.problem: str | None = None
        self.moving = False
        self.turns: float | None = None
        self._target = 0.0
        self._quarter_due = False
        self._found = StepperCalibration(clockwise=True, first_line_turns=0)
        self._nudge_turns = FIRST_NUDGE_TURNS
        self._nudges: list[bool] = []

    def poll(self, now_us: int) -> None:
        if self.step in (CalibrationStep.HANDS_OFF, CalibrationStep.SAVED):
            return
        position = self._stepper.position(now_us)
        if position.failure:
            self.start_again()
            self.problem = sentences(position.failure)
            return
        self.moving = position.moving
        if self._quarter_due and not self.moving:
            self._quarter_due = False
            self.turn_a_quarter()
        if self.step is CalibrationStep.CHECK:
            self.turns = self._found.to_wheel_turns(position.turns)

    def begin(self) -> None:
        self.step, self.problem, self._quarter_due = CalibrationStep.WHICH_WAY, None, True
        self._go_to(0)

    def turn_a_quarter(self) -> None:
        self._go_to(self._target + 0.25)

    def went(self, *, clockwise: bool) -> None:
        self._found = replace(self._found, clockwise=clockwise)
        self.step = CalibrationStep.AIM

    def nudge(self, *, clockwise: bool) -> None:
        """Each change of direction halves the nudge, and a long run one way doubles it."""
        if self._nudges and self._nudges[-1] != clockwise:
            self._nudge_turns = max(FINEST_NUDGE_TURNS, self._nudge_turns / 2)
        elif self._nudges[-3:] == [clockwise] * 3:
            self._nudge_turns = min(FIRST_NUDGE_TURNS, self._nudge_turns * 2)
        self._nudges.append(clockwise)
        forward = clockwise == self._found.clockwise
        self._go_to(self._target + (self._nudge_turns if forward else -self._nudge_turns))

    def point(self, check_turns: float) -> None:
        """The arrow is on the first line. It then goes on to `check_turns`, to be looked at."""
        self._found = replace(self._found, first_line_turns=self._target % 1)
        self.step = CalibrationStep.CHECK
        self._go_to(self._found.to_motor_turns(check_turns))

    def save(self) -> None:
        if self.step is CalibrationStep.CHECK:
            self._stepper.lock()
            self._calibrations.change(stepper=self._found)
            self.step, self.problem = CalibrationStep.SAVED, self._calibrations.problem

    def _go_to(self, turns: float) -> None:
        self._target, self.moving = turns, True
        self._stepper.go_to(turns)

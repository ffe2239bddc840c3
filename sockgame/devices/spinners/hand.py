"""A wheel that is spun by hand and read by an encoder with an index mark."""

from collections.abc import Callable

from sockgame.devices.spinners.parts import Encoder, SpinnerReading
from sockgame.devices.spinners.tracker import Motion, Tracker
from sockgame.store.calibration import Calibrations
from sockgame.store.saved_file import SavedFile
from sockgame.table.devices import Arrow
from sockgame.text import tr

NUDGE = tr("That was a nudge. Spin it right round!")
ON_A_LINE = tr("On the line! Spin again.")
LOST_COUNT = tr("The spinner lost count. Spin again.")

NOT_CALIBRATED = tr("The spinner needs calibrating")
TOO_COARSE = tr("The spinner cannot tell this many spaces apart")
NO_INDEX = tr("The spinner’s index sensor sees no mark")
KEEPS_LOSING_COUNT = tr("The spinner keeps losing count")
NEVER_RESTS = tr("The spinner does not come to rest")

MIN_COUNTS_PER_SPACE = 4
BUMP_TURNS = 0.03  # Less than this is a knock on the table, which deserves no telling-off.
MAX_TURNS_WITHOUT_INDEX = 3
MAX_DOUBTFUL_SPINS = 3
MAX_SPIN_US = 60_000_000


class HandSpinner:
    """A `Spinner` that judges spins by hand. A failure clears once the wheel is seen to work."""

    by_hand = True

    def __init__(self, encoder: Encoder, calibrations: SavedFile[Calibrations]) -> None:
        self.went_round = False  # The last spin was a whole turn, though it may not have counted.
        self._encoder = encoder
        self._calibrations = calibrations
        self._tracker: Tracker | None = None
        self._motion = Motion(0)
        self._epoch = 0
        self._space_count = 1
        self._unlocked = False
        self._just_unlocked = False
        self._began_early = False
        self._began_us = 0
        self._doubtful_spins = 0
        self._turns = 0.0
        self._landed: int | None = None
        self._notice: str | None = None

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        self._space_count = space_count
        self._unlocked = self._just_unlocked = True

    def throw(self, now_us: int) -> bool:
        return self.read(now_us).moving

    def lock(self) -> None:
        self._unlocked = self.went_round = False
        self._landed = self._notice = None

    def read(self, now_us: int) -> Arrow:
        reading = self._encoder.read(now_us)
        tracker = self._tracker_for(reading)
        if tracker is None:
            return Arrow(self._turns, failure=reading.failure or NOT_CALIBRATED)
        tracker.follow(reading)
        came_to_rest = self._follow_motion(reading.counts, now_us)
        failure = self._failure(tracker, now_us)
        if came_to_rest:
            self._judge(tracker, counts=failure is None)
        if not self._unlocked or failure:
            return Arrow(self._turns, failure=failure)
        if self._landed is not None:
            return Arrow(self._turns, landed=self._landed)
        self._turns = tracker.turns
        spinning = self._motion.moving and self._travel_turns(tracker) >= BUMP_TURNS
        if spinning:
            self._notice, self.went_round = None, False
        return Arrow(self._turns, moving=spinning, notice=self._notice)

    def _tracker_for(self, reading: SpinnerReading) -> Tracker | None:
        calibration = self._calibrations.value.encoders.get(self._encoder.name)
        if calibration is None or reading.failure:
            self._tracker = None
        elif (
            self._tracker is None
            or self._tracker.calibration != calibration
            or self._epoch != reading.epoch
        ):
            self._tracker = Tracker(calibration, reading)
            self._motion = Motion(reading.counts)
            self._epoch = reading.epoch
            self._doubtful_spins = 0
        return self._tracker

    def _follow_motion(self, counts: int, now_us: int) -> bool:
        was_moving = self._motion.moving
        self._motion.follow(counts, now_us)
        if self._just_unlocked:
            # Whatever it did before a spin was wanted is no part of that spin.
            self._just_unlocked = False
            self._motion.measure_from_here()
            self._began_early, self._began_us = self._motion.moving, now_us
        elif not was_moving:
            self._began_early, self._began_us = False, now_us
        return was_moving and not self._motion.moving

    def _travel_turns(self, tracker: Tracker) -> float:
        return self._motion.travel_counts / tracker.calibration.counts_per_turn

    def _failure(self, tracker: Tracker, now_us: int) -> str | None:
        if tracker.calibration.counts_per_turn < MIN_COUNTS_PER_SPACE * self._space_count:
            return TOO_COARSE
        if tracker.turns_without_index > MAX_TURNS_WITHOUT_INDEX:
            return NO_INDEX
        if self._doubtful_spins >= MAX_DOUBTFUL_SPINS:
            return KEEPS_LOSING_COUNT
        if self._motion.moving and now_us - self._began_us > MAX_SPIN_US:
            return NEVER_RESTS
        return None

    def _judge(self, tracker: Tracker, *, counts: bool) -> None:
        travel_turns = self._travel_turns(tracker)
        if travel_turns >= 1:
            self._doubtful_spins = 0 if tracker.sure else self._doubtful_spins + 1
        if not (counts and self._unlocked) or self._landed is not None:
            return
        self.went_round |= travel_turns >= 1
        if travel_turns < 1:
            if travel_turns >= BUMP_TURNS and not self._began_early:
                self._notice = NUDGE
        elif not tracker.sure:
            self._notice = LOST_COUNT
        else:
            self._turns = tracker.turns
            self._landed = tracker.space(self._space_count)
            self._notice = ON_A_LINE if self._landed is None else None

"""Follows an encoder: where the arrow points, whether it is at rest, and whether that is sure."""

from sockgame.devices.spinners.parts import IndexPass, SpinnerReading
from sockgame.store.calibration import EncoderCalibration

REST_US = 500_000
# An index sensor wanders by up to this much. A larger correction means that counts were lost.
INDEX_JITTER_TURNS = 0.003
INDEX_JITTER_COUNTS = 2
# The arrow is on a line within this share of a space, which is about a printed line's width.
LINE_SPACES = 0.04


class Motion:
    """Tells movement from rest. A sensor that flickers between two counts is at rest."""

    def __init__(self, counts: int) -> None:
        self.moving = False
        self._before = self._counts = self._lowest = self._highest = counts
        self._moved_us = 0

    @property
    def travel_counts(self) -> int:
        """The sweep of the latest movement. Waggling to and fro adds nothing to it."""
        return self._highest - self._lowest

    def measure_from_here(self) -> None:
        self._lowest = self._highest = self._counts

    def follow(self, counts: int, now_us: int) -> None:
        if counts != self._counts:
            if counts != self._before or abs(counts - self._counts) > 1:
                if not self.moving:
                    self.measure_from_here()
                self.moving, self._moved_us = True, now_us
            self._before, self._counts = self._counts, counts
            self._lowest, self._highest = min(self._lowest, counts), max(self._highest, counts)
        if now_us - self._moved_us >= REST_US:
            self.moving = False


class Tracker:
    """Maps counts to the wheel, and mends lost ones each time the index mark passes."""

    def __init__(self, calibration: EncoderCalibration, reading: SpinnerReading) -> None:
        self.calibration = calibration
        self._last_turn_was_whole = True  # The latest pass had nothing to mend.
        self._reading = reading
        self._pass: IndexPass | None = None
        self._offset = 0.0
        self._unmarked_from = reading.counts
        self.follow(reading)

    @property
    def turns(self) -> float:
        """Clockwise from the line at which the first space begins."""
        counts = self.mended_counts - self.calibration.first_line
        return counts / self.calibration.counts_per_turn * (1 if self.calibration.clockwise else -1)

    @property
    def mended_counts(self) -> float:
        return self._reading.counts + self._offset

    @property
    def turns_without_index(self) -> float:
        return abs(self._reading.counts - self._unmarked_from) / self.calibration.counts_per_turn

    @property
    def sure(self) -> bool:
        """Counts lost since the last pass cannot be mended, so any sign of them is a doubt."""
        return (
            self._pass is not None
            and self._pass.slips == self._reading.slips
            and self._last_turn_was_whole
            and self.turns_without_index < 1.25
        )

    def space(self, space_count: int) -> int | None:
        """The space under the arrow, or None if it may be on a line."""
        spaces = self.turns % 1 * space_count
        one_count = space_count / self.calibration.counts_per_turn
        # The line was calibrated to within a count, so a whole count away is clear of it.
        if abs(spaces - round(spaces)) < max(LINE_SPACES, one_count - 1e-6):
            return None
        return int(spaces)

    def follow(self, reading: SpinnerReading) -> None:
        self._reading = reading
        if reading.last_pass is not None and reading.last_pass != self._pass:
            self._mend(reading.last_pass, reading.cycle)

    def _mend(self, passed: IndexPass, cycle: int) -> None:
        known = self.calibration
        turn = known.counts_per_turn
        index = known.index_upwards if passed.upwards else known.index_downwards
        lost = (index - passed.middle - self._offset + turn / 2) % turn - turn / 2
        # Counts that follow the levels go missing in whole cycles. Rounding to one keeps the
        # index sensor's jitter out of a coarse encoder's position.
        mended = round(lost / cycle) * cycle
        self._offset += mended
        jitter = max(INDEX_JITTER_COUNTS, INDEX_JITTER_TURNS * turn)
        clear_cut = abs(lost - mended) < INDEX_JITTER_COUNTS
        self._last_turn_was_whole = clear_cut and (self._pass is None or abs(mended) <= jitter)
        self._pass, self._unmarked_from = passed, round(passed.middle)

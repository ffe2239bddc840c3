"""A wheel that a DC motor kicks and lets coast. The encoder reads it as if spun by hand."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from sockgame.devices.spinners.hand import HandSpinner
from sockgame.devices.spinners.parts import Encoder, Motor
from sockgame.devices.spinners.tracker import REST_US
from sockgame.store.calibration import Calibrations
from sockgame.store.saved_file import SavedFile
from sockgame.table.devices import Arrow
from sockgame.text import tr

STALLED = tr("The motor is jammed or switched off: see to it, then spin hard by hand")
TOO_WEAK = tr("The spinner’s motor cannot manage a whole turn")
RUNS_ON = tr("The spinner did not stop. Unplug its motor")

DEFAULT_KICK_MS = 700
STALL_US = 300_000
STALL_COUNTS = 3
MAX_SPIN_US = 30_000_000
AGAIN_AFTER_US = 1_200_000  # Long enough to read why.
MAX_WEAK_KICKS = 3


class MotorSpinner:
    """A `Spinner` that kicks its arrow, for between half of `kick_ms` and all of it.

    After a failure the motor stays off until someone has spun the arrow round by hand, which
    shows that nothing is caught in it.
    """

    by_hand = False

    def __init__(
        self,
        encoder: Encoder,
        motor: Motor,
        calibrations: SavedFile[Calibrations],
        random: Random,
        *,
        kick_ms: int = DEFAULT_KICK_MS,
    ) -> None:
        self._encoder = encoder
        self._motor = motor
        self._wheel = HandSpinner(encoder, calibrations)
        self._random = random
        self._kick_us = kick_ms * 1000
        self._wanted: tuple[int, Callable[[], int]] | None = None
        self._kicked_us: int | None = None  # Set from a kick until its spin is judged.
        self._motor_until_us: int | None = None
        self._again_us: int | None = None
        self._progress = (0, 0)  # When the arrow last got any further, and the count there.
        self._got_going = False
        self._weak_kicks = 0
        self._failure: str | None = None
        self._rested_on_pass: int | None = None  # After a failure.

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        self._wanted = (space_count, draw_space)
        if not self._failure:
            self._wheel.unlock(space_count, draw_space)

    def throw(self, now_us: int) -> bool:
        arrow = self.read(now_us)
        if self._wanted is None or arrow.failure:
            return False
        if not arrow.moving and arrow.landed is None:
            self._weak_kicks = 0
            self._kick(now_us)
        return self._failure is None

    def lock(self) -> None:
        self._wanted = None
        self._give_up()
        self._wheel.lock()

    def read(self, now_us: int) -> Arrow:
        try:
            arrow = self._wheel.read(now_us)
            if self._failure:
                self._recover(now_us)
            elif arrow.failure or arrow.landed is not None:
                if self._kicked_us is not None or self._again_us is not None:
                    self._give_up()
            else:
                self._mind_the_motor(now_us)
                self._mind_the_spin(arrow, now_us)
        except BaseException:
            self._give_up()
            raise
        if self._failure:
            return Arrow(arrow.turns, failure=self._failure)
        if self._kicked_us is not None:
            return replace(arrow, moving=True, notice=None)
        if self._again_us is not None:
            return replace(arrow, moving=True, notice=tr("No result. Here it goes again!"))
        return arrow

    def _kick(self, now_us: int) -> None:
        duration_us = self._random.randint(self._kick_us // 2, self._kick_us)
        self._kicked_us, self._motor_until_us = now_us, now_us + duration_us
        self._again_us, self._got_going = None, False
        self._progress = (now_us, self._encoder.read(now_us).counts)
        try:
            self._motor.run_for(duration_us)
        except OSError as error:
            self._fail(tr("The spinner’s motor cannot be switched ({why})", why=error), now_us)

    def _mind_the_motor(self, now_us: int) -> None:
        if self._motor_until_us is None:
            return
        if self._still_for_us(now_us) >= STALL_US:
            self._fail(STALLED, now_us)
        elif now_us >= self._motor_until_us:
            self._motor_until_us = None
            self._motor.stop()

    def _mind_the_spin(self, arrow: Arrow, now_us: int) -> None:
        if self._again_us is not None and (arrow.moving or now_us >= self._again_us):
            # A hand may be on an arrow that moves by itself, so the motor leaves it alone.
            self._again_us = None
            if not arrow.moving:
                self._kick(now_us)
        elif self._kicked_us is None:
            return
        elif arrow.moving:
            self._got_going = True
            if now_us - self._kicked_us > MAX_SPIN_US:
                self._fail(RUNS_ON, now_us)
        elif self._motor_until_us is not None:
            return
        elif self._got_going:
            self._weak_kicks += not self._wheel.went_round
            self._kicked_us, self._again_us = None, now_us + AGAIN_AFTER_US
            if self._weak_kicks >= MAX_WEAK_KICKS:
                self._fail(TOO_WEAK, now_us)
        elif now_us - self._kicked_us >= STALL_US:
            self._fail(STALLED, now_us)

    def _give_up(self) -> None:
        self._kicked_us = self._motor_until_us = self._again_us = None
        self._motor.stop()

    def _fail(self, failure: str, now_us: int) -> None:
        self._give_up()
        self._wheel.lock()
        self._failure = failure
        self._progress = (now_us, self._encoder.read(now_us).counts)
        self._rested_on_pass = None

    def _recover(self, now_us: int) -> None:
        if self._still_for_us(now_us) < REST_US:
            return
        last_pass = self._encoder.read(now_us).last_pass
        passes = last_pass.number if last_pass else 0
        if self._rested_on_pass is None:
            self._rested_on_pass = passes
        elif passes >= self._rested_on_pass + 2:
            self._failure = None
            if self._wanted:
                self.unlock(*self._wanted)

    def _still_for_us(self, now_us: int) -> int:
        counts = self._encoder.read(now_us).counts
        if abs(counts - self._progress[1]) >= STALL_COUNTS:
            self._progress = (now_us, counts)
        return now_us - self._progress[0]

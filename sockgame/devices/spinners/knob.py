"""A KY-040 knob. Its 20 clicks cannot point at 36 spaces, so a flick throws the screen's wheel."""

from collections import deque
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from sockgame.devices.spinners.parts import Encoder
from sockgame.table.devices import Arrow
from sockgame.table.screen_wheel import ScreenWheel
from sockgame.text import tr

TOO_GENTLE = tr("Give the knob a quick flick!")

FLICK_COUNTS = 10  # Two and a half clicks.
FLICK_WITHIN_US = 250_000
MIN_TURNS, MAX_TURNS = 2, 5


class KnobSpinner:
    """A `Spinner` whose flick sets the direction and the turns. The space is drawn by lot."""

    by_hand = True

    def __init__(self, encoder: Encoder, random: Random) -> None:
        self._encoder = encoder
        self._wheel = ScreenWheel(random)
        self._recent: deque[tuple[int, int]] = deque()
        self._unlocked_at_counts: int | None = None
        self._unlocked = False

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        self._unlocked, self._unlocked_at_counts = True, None
        self._recent.clear()
        self._wheel.unlock(space_count, draw_space)

    def throw(self, now_us: int) -> bool:
        return self._wheel.throw(now_us)

    def lock(self) -> None:
        self._unlocked = False
        self._wheel.lock()

    def read(self, now_us: int) -> Arrow:
        arrow = self._wheel.read(now_us)
        if arrow.moving or arrow.landed is not None:
            return arrow
        reading = self._encoder.read(now_us)
        if reading.failure or not self._unlocked:
            return replace(arrow, failure=reading.failure)
        if self._unlocked_at_counts is None:
            self._unlocked_at_counts = reading.counts
        if whole_turns := self._flick(reading.counts, now_us):
            self._wheel.throw(now_us, whole_turns)
            return self._wheel.read(now_us)
        turned = abs(reading.counts - self._unlocked_at_counts) >= FLICK_COUNTS
        return replace(arrow, notice=TOO_GENTLE if turned else None)

    def _flick(self, counts: int, now_us: int) -> int:
        """Whole turns, negative for anticlockwise; or 0 if there has been no flick."""
        while self._recent and now_us - self._recent[0][0] > FLICK_WITHIN_US:
            self._recent.popleft()
        self._recent.append((now_us, counts))
        if abs(counts - self._recent[0][1]) < FLICK_COUNTS:
            return 0
        began_us, began_counts = next(
            then for then in reversed(self._recent) if abs(counts - then[1]) >= FLICK_COUNTS
        )
        whole_turns = min(MAX_TURNS, MIN_TURNS * FLICK_WITHIN_US // max(1, now_us - began_us))
        return whole_turns if counts > began_counts else -whole_turns

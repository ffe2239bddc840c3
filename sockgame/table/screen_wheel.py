"""The on-screen spinner: it draws its space first, then eases the arrow onto it."""

from collections.abc import Callable
from random import Random

from sockgame.table.devices import Arrow

SPIN_US = 2_200_000
HURRIED_US = 150_000
WHOLE_TURNS = 3


class ScreenWheel:
    """The drawn wheel. Its result is drawn first, and the arrow is eased onto it."""

    by_hand = False

    def __init__(self, random: Random) -> None:
        self._random = random
        self._space_count = 1
        self._draw_space: Callable[[], int] | None = None
        self._space: int | None = None
        self._turns = self._from_turns = self._to_turns = 0.0
        self._from_us = self._to_us = 0

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        self._space_count, self._draw_space = space_count, draw_space

    def throw(self, now_us: int, whole_turns: int = WHOLE_TURNS) -> bool:
        """Spin, anticlockwise if `whole_turns` is negative; or hurry the spin under way."""
        if self._draw_space is None:
            return False
        if self._space is None:
            self._space = self._draw_space()
            # Well inside the space, so that nobody thinks that it stopped on a line.
            resting = (self._space + self._random.uniform(0.3, 0.7)) / self._space_count
            self._to_turns = self._turns + whole_turns + (resting - self._turns) % 1
            self._from_turns, self._from_us, self._to_us = self._turns, now_us, now_us + SPIN_US
        elif self._to_us - now_us > HURRIED_US:
            self._from_turns = self.read(now_us).turns
            self._from_us, self._to_us = now_us, now_us + HURRIED_US
        return True

    def read(self, now_us: int) -> Arrow:
        if self._space is None:
            return Arrow(self._turns)
        left = max(0.0, (self._to_us - now_us) / (self._to_us - self._from_us))
        self._turns = self._to_turns - (self._to_turns - self._from_turns) * left**2.6
        return Arrow(self._turns, moving=left > 0, landed=None if left > 0 else self._space)

    def lock(self) -> None:
        self._draw_space = self._space = None
        self._turns %= 1

"""Gets a spin from the rig's spinner, or from the screen when there is none or it has failed."""

from random import Random

from msgspec.structs import replace

from sockgame.rules.wheel import SpinWanted
from sockgame.table.devices import Arrow, Spinner
from sockgame.table.screen_wheel import ScreenWheel


class Spins:
    """The real spinner and the screen's wheel, as one."""

    def __init__(self, real: Spinner | None, random: Random) -> None:
        self._real = real
        self._screen = ScreenWheel(random)
        self._random = random
        self._active: Spinner = real or self._screen
        self._wanted: SpinWanted | None = None
        self._real_was_moving = self._running_down = False

    @property
    def by_hand(self) -> bool:
        return self._active.by_hand

    @property
    def on_screen(self) -> bool:
        return isinstance(self._active, ScreenWheel)

    def want(self, wanted: SpinWanted | None) -> None:
        """Abandon any spin under way, and wait for a new one if one is wanted."""
        self._wanted = wanted
        self._reset(self._screen)
        if self._real and not self._running_down:
            self._reset(self._real)

    def cancel(self) -> None:
        """A real wheel cannot be stopped, so where it comes to rest is ignored."""
        self._running_down = self._active is self._real and self._real_was_moving
        self.want(self._wanted)

    def throw(self, now_us: int) -> None:
        if self._wanted is None:
            return
        if self._active is self._real and not self._running_down and self._active.throw(now_us):
            return
        self._active = self._screen
        self._screen.throw(now_us)

    def read(self, now_us: int) -> Arrow:
        screen = self._screen.read(now_us)
        if self._real is None:
            return screen
        real = self._real.read(now_us)
        if self._running_down:
            if not real.moving:
                self._running_down = False
                self._reset(self._real)
            real = Arrow(real.turns, failure=real.failure)
        if real.failure:
            if self._active is self._real and self._real_was_moving:
                self._screen.throw(now_us)
                screen = self._screen.read(now_us)
            self._active = self._screen
        elif self._wanted and not screen.moving and screen.landed is None:
            self._active = self._real
        self._real_was_moving = real.moving
        return real if self._active is self._real else replace(screen, failure=real.failure)

    def _reset(self, spinner: Spinner) -> None:
        spinner.lock()
        if wanted := self._wanted:
            # Dead spaces only mean "spin again", so skipping them changes no item's chance.
            spinner.unlock(wanted.space_count, lambda: self._random.choice(wanted.live))

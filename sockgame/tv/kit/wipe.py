"""A new screen is pulled on from the top, like a sock.

Each frame of that paints one band of it, which is how a change of screen fits in a frame's time.
"""

from collections.abc import Hashable

from sockgame.tv.kit.easing import ease_in_out
from sockgame.tv.kit.scene import Scene, Ui

WIPE_US = 200_000
_HEAD_START_US = 20_000  # So that the very first frame answers the key.


class Wipe:
    """Notices a change of screen, and says how far the new one has come down."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._base: Scene | None = None
        self._key: Hashable = None
        self._covered = False
        self._began_us = -(2**62)

    def begins(self, base: Scene, *, covered: bool) -> bool:
        """Call it for each frame. An overlay closes with a cut, since a ruling may be under it."""
        key = base.wipe_key()
        turned = base is not self._base or key not in (None, self._key) or covered > self._covered
        if turned and self._base is not None:
            self._began_us = self._ui.clock.now_us() - _HEAD_START_US
        self._base, self._key, self._covered = base, key, covered
        return turned and self.share() < 1

    def share(self) -> float:
        """How much of the screen is the new one."""
        return ease_in_out(self._ui.progress(self._began_us, WIPE_US))

"""What the line along the top of the screen says."""

from collections.abc import Callable

from sockgame.table.clock import Clock

NOTICE_US = 5_000_000
_TURN_US = 4_000_000


class Banner:
    """The latest notice, for a few seconds; otherwise each standing warning in turn."""

    def __init__(self, clock: Clock, on_change: Callable[[], None]) -> None:
        # Each is asked on every frame, and what it says stays up for as long as it says it.
        self.warnings: list[Callable[[], str | None]] = []
        self._clock = clock
        self._on_change = on_change
        self._notice = ("", 0)

    def notify(self, text: str | None) -> None:
        """Any thread may call it."""
        if text:
            self._notice = (text, self._clock.now_us() + NOTICE_US)
            self._on_change()

    @property
    def notice(self) -> str | None:
        text, until_us = self._notice
        return text if self._clock.now_us() < until_us else None

    @property
    def warning(self) -> str | None:
        texts = [text for warning in self.warnings if (text := warning())]
        return texts[self._clock.now_us() // _TURN_US % len(texts)] if texts else None

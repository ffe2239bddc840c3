"""Time, injected, so that tests and the demo can run without waiting for it."""

import sys
import time
from typing import Protocol


class Clock(Protocol):
    """Monotonic time, injected so that tests need not wait."""

    def now_us(self) -> int: ...

    def sleep_until(self, t_us: int) -> None: ...


class RealClock:
    """On Linux this is CLOCK_MONOTONIC, which the kernel also stamps GPIO edges with."""

    # Before Python 3.13, Windows' monotonic clock moves in steps of 16 ms.
    _now_ns = staticmethod(time.perf_counter_ns if sys.platform == "win32" else time.monotonic_ns)

    def now_us(self) -> int:
        return self._now_ns() // 1000

    def sleep_until(self, t_us: int) -> None:
        if (wait_us := t_us - self.now_us()) > 0:
            time.sleep(wait_us / 1e6)


class VirtualClock:
    """Time that moves only when it is told to."""

    def __init__(self, start_us: int = 0) -> None:
        self._now_us = start_us

    def now_us(self) -> int:
        return self._now_us

    def sleep_until(self, t_us: int) -> None:
        self._now_us = max(self._now_us, t_us)

"""A DC motor's driver on one of the Pi's pins, with three ways of switching it off."""

import atexit
import shutil
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress

from sockgame.devices.gpio.pins import Pins

MAX_RUN_US = 2_000_000
GUARD_GRACE_US = 200_000

# Calls back after so many microseconds, and returns a way to cancel that.
StartTimer = Callable[[int, Callable[[], None]], Callable[[], None]]

# A Pi's output can stay high after the process that set it has been killed. This shell outlives
# the game: each line is a run's length, and the pipe closes however the game ends.
_GUARD = """
trap '' HUP INT TERM
while read -r seconds; do
    [ "$seconds" = closed ] && exit
    sleep "$seconds"
    "$1" set "$2" op dl
done
"$1" set "$2" op dl
"""


def start_thread_timer(after_us: int, callback: Callable[[], None]) -> Callable[[], None]:
    timer = threading.Timer(after_us / 1e6, callback)
    timer.daemon = True
    timer.start()
    return timer.cancel


class GpioMotor:
    """A `Motor` whose pin goes to its driver's input, and is high while it runs.

    A timer thread ends each run, whatever the frame loop is doing. Leaving Python ends it too.
    If the process is killed or frozen, a guard process ends it with Raspberry Pi OS's `pinctrl`.
    """

    def __init__(self, pins: Pins, pin: int, start_timer: StartTimer = start_thread_timer) -> None:
        from gpiozero.pins.mock import MockFactory

        self._line = pins.output(pin)
        self._start_timer = start_timer
        self._cancel_timer: Callable[[], None] = lambda: None
        self._lock = threading.RLock()
        # A mock pin's number may be a real pin that something else is using.
        self._guard = None if isinstance(pins.factory, MockFactory) else _start_guard(pin)
        atexit.register(self.close)

    def run_for(self, duration_us: int) -> None:
        """Raises OSError if the pin cannot be switched."""
        duration_us = min(duration_us, MAX_RUN_US)
        with self._lock:
            self._cancel_timer()
            self._tell_guard(f"{(duration_us + GUARD_GRACE_US) / 1e6:.3f}")
            self._cancel_timer = self._start_timer(duration_us, self.stop)
            self._line.set(True)
            if not self._line.on:
                raise OSError(str(self._line.error))

    def stop(self) -> None:
        with self._lock:
            self._line.set(False)
            if not self._line.on:  # Otherwise the timer and the guard are left to try again.
                self._cancel_timer()

    def close(self) -> None:
        atexit.unregister(self.close)
        with self._lock:
            self.stop()
            if not self._line.on:
                self._tell_guard("closed")
            if self._guard and self._guard.stdin:
                self._guard.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    self._guard.wait(0.1)
            self._guard = None

    def _tell_guard(self, line: str) -> None:
        if self._guard and self._guard.stdin:
            with suppress(OSError):
                self._guard.stdin.write(f"{line}\n".encode())


def _start_guard(pin: int) -> subprocess.Popen[bytes] | None:
    pinctrl = shutil.which("pinctrl")
    if pinctrl is None:
        return None
    try:
        return subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, "motor-guard", pinctrl, str(pin)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
    except OSError:
        return None

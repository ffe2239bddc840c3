"""How much any phone may ask of the station."""

import time
from collections.abc import Callable

from sockgame.web.codes import Role

MAX_MESSAGE_BYTES = 128 * 1024  # Room for 256 long team names in any script.
MAX_GUEST_MESSAGE_BYTES = 4 * 1024  # For all but a referee.
MESSAGES_PER_S, MESSAGE_BURST = 15, 40
REPORTS_PER_S, REPORT_BURST = 60, 200  # From buttons. A stall lets many through at once.
BYTES_PER_S, BYTE_BURST = 32 * 1024, 4 * MAX_MESSAGE_BYTES
CONNECTS_PER_S, CONNECT_BURST = 10, 60

# Each role has places of its own, so that a crowd never keeps a referee out.
MAX_CONNECTIONS = {
    Role.REFEREE: 12,
    Role.SPECTATOR: 150,
    Role.OVERLAY: 8,
    Role.SEAT: 12,
    Role.BUTTONS: 34,
}
# macOS allows a process 256 open files, and the journal needs some.
MAX_SOCKETS = 208
MAX_SOCKETS_PER_ADDRESS = 24

HELLO_WAIT_S = 5.0
SILENCE_S = 90.0  # A browser runs a hidden page's timers once a minute.
ASLEEP_S = 10.0  # A page that is on show pings every 3 s.
SPECTATORS_WAIT_S = 0.06  # For a gap between the TV's frames.
STALL_S = 10.0
PAGE_SOCKET_LIFE_S = 20.0


class Allowance:
    """A token bucket."""

    def __init__(
        self, per_s: float, burst: float, now_s: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_s = per_s
        self._burst = self._left = burst
        self._now_s = now_s
        self._counted_s = now_s()

    def spend(self, amount: float = 1) -> bool:
        now_s = self._now_s()
        self._left = min(self._burst, self._left + (now_s - self._counted_s) * self._per_s)
        self._counted_s = now_s
        if amount > self._left:
            return False
        self._left -= amount
        return True

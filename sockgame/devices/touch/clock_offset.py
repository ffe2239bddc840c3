"""How far the station's clock is ahead of a device's, as a range that it must lie in.

A message never arrives before it was sent. So one from the device gives the most that the offset
can be, and one to it gives the least. That holds however uneven the delays are: the quickest
message each way sets the range, and a stall only fails to narrow it.
"""

from math import ceil, inf

DRIFT = 0.001  # Ten times what a phone's crystal should do, as a system may be slewing its clock.
STEP_US = 1_000  # Browsers round their clocks to as much as this.


class ClockOffset:
    """The range widens with drift, from the messages that last narrowed it."""

    def __init__(self) -> None:
        # As they would have stood at station time 0.
        self._least_us, self._most_us = -inf, inf

    def left_device(self, *, sent_us: int, arrived_us: int) -> None:
        self._most_us = min(self._most_us, arrived_us - sent_us + STEP_US - DRIFT * arrived_us)

    def reached_device(self, *, sent_us: int, arrived_us: int) -> None:
        self._least_us = max(self._least_us, sent_us - arrived_us - STEP_US + DRIFT * sent_us)

    def range_us(self, at_us: int) -> tuple[int, int] | None:
        """None until a message has gone each way. Ends that cross show a clock that has jumped."""
        if self._least_us == -inf or self._most_us == inf:
            return None
        return -ceil(DRIFT * at_us - self._least_us), ceil(self._most_us + DRIFT * at_us)

"""Does the phones' work between the TV's frames, since both need the one interpreter."""

import asyncio
import time

from sockgame.table.phone_bridge import PhoneBridge

_LOOK_EVERY_S = 0.001


class GivingWay:
    """Each wait has its limit, so that a TV which is always busy holds nobody up for long."""

    def __init__(self, phone_bridge: PhoneBridge) -> None:
        self._phone_bridge = phone_bridge
        self._queue = asyncio.Lock()

    async def to_the_tv(self, until_s: float) -> None:
        while self._phone_bridge.tv_is_busy and time.monotonic() < until_s:
            await asyncio.sleep(_LOOK_EVERY_S)

    async def in_turn(self, within_s: float) -> None:
        """For a crowd, of which only the first need watch the TV."""
        until_s = time.monotonic() + within_s
        async with self._queue:
            await self.to_the_tv(until_s)

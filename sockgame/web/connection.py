"""One phone's connection, and the feeds that keep every phone up to date.

A feed is a name and its latest value. A phone that falls behind is owed only the latest of each,
so a stalled one costs no memory and holds up nobody.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterable

import msgspec

from sockgame.text import ENGLISH, Language
from sockgame.web import limits
from sockgame.web.codes import Role
from sockgame.web.giving_way import GivingWay


class HangUp(Exception):  # noqa: N818 (it is an order, not a fault)
    """Ends a connection. The pages know these codes."""

    BAD_MESSAGE, BAD_CODE, FULL, TOO_FAST, SILENT = 4400, 4401, 4409, 4429, 4408
    SEAT_TAKEN, SEAT_HANDED_OVER = 4403, 4410

    def __init__(self, code: int) -> None:
        self.code = code


class PhoneConnection:
    """A page that has shown a token, and the feeds that it is still owed."""

    def __init__(self, role: Role, token: str, seat: int | None = None) -> None:
        self.role = role
        self.token = token
        self.seat = seat  # Or for buttons, their table.
        self.language = ENGLISH
        self.ended: int | None = None
        self.heard_s = time.monotonic()
        self._owed: dict[str, str] = {}
        self._wake = asyncio.Event()

    @property
    def audience(self) -> Hashable:
        # By token, not by seat number: the next room's first seat is somebody else.
        return self.role if self.seat is None else self.token

    def offer(self, value: "FeedValue") -> None:
        self._owed[value.feed] = value.text(self.language)
        self._wake.set()

    def end(self, code: int) -> None:
        self.ended = code
        self._wake.set()

    async def deliver(self, send: Callable[[str], Awaitable[None]], giving_way: GivingWay) -> None:
        """Send what is owed until `end` is called. Raises TimeoutError if the phone has stalled."""
        while True:
            await self._wake.wait()
            if self.role is Role.SPECTATOR:
                await giving_way.in_turn(limits.SPECTATORS_WAIT_S)
            self._wake.clear()
            if self.ended is not None:
                raise HangUp(self.ended)
            owed, self._owed = self._owed, {}
            async with asyncio.timeout(limits.STALL_S):
                await send("{" + ",".join(owed.values()) + "}")


class FeedValue:
    """One member of a message, which is a JSON object of feeds. Encoded once for each language."""

    def __init__(self, feed: str, value: object) -> None:
        self.feed = feed
        self._value = value
        self._texts: dict[Language, str] = {}

    def text(self, language: Language) -> str:
        if language not in self._texts:
            self._texts[language] = json_in(language, {self.feed: self._value})[1:-1].decode()
        return self._texts[language]


def json_in(language: Language, value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=lambda text: str.__str__(language.say(text)))


class Feeds:
    """Each audience's latest values, and the connections that they go to."""

    def __init__(self) -> None:
        self.connections: list[PhoneConnection] = []
        self._latest: defaultdict[Hashable, dict[str, FeedValue]] = defaultdict(dict)

    def open_to(self, role: Role) -> list[PhoneConnection]:
        return [each for each in self.connections if each.role is role and not each.ended]

    def count(self, role: Role) -> int:
        return len(self.open_to(role))

    def make_room(self, role: Role) -> None:
        """A phone that sleeps, or drops out and comes back, leaves a dead connection behind it."""
        quietest = min(self.open_to(role), key=lambda each: each.heard_s)
        if time.monotonic() - quietest.heard_s < limits.ASLEEP_S:
            raise HangUp(HangUp.FULL)
        quietest.end(HangUp.SILENT)

    def join(self, connection: PhoneConnection) -> None:
        self.connections.append(connection)
        for value in self._latest[connection.audience].values():
            connection.offer(value)

    def leave(self, connection: PhoneConnection) -> None:
        self.connections.remove(connection)

    def publish(self, feed: str, value: object, audiences: Iterable[Hashable]) -> None:
        """Encoded once, however many hear it, and not sent again unless it has changed."""
        fresh = FeedValue(feed, value)
        for audience in audiences:
            last = self._latest[audience].get(feed)
            if last is None or last.text(ENGLISH) != fresh.text(ENGLISH):
                self._latest[audience][feed] = fresh
                for connection in self.connections:
                    if connection.audience == audience:
                        connection.offer(fresh)

    def forget(self, audience: Hashable) -> None:
        self._latest.pop(audience, None)

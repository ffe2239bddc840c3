"""Counts sockets and bytes before any of them is parsed, which uvicorn alone does not."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from ipaddress import ip_address
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from sockgame.web import limits
from sockgame.web.limits import Allowance

Peer = tuple[str, int]
# What one read is charged at the least, so that a trickle of tiny requests runs out too.
_READ_COST_BYTES = 512


class ConnectionLimiter:
    """Caps open sockets, and drops one that has shown no token to make room."""

    def __init__(self) -> None:
        self._sockets: dict[Peer, asyncio.Transport] = {}  # The oldest first.
        self._known: set[Peer] = set()
        self._closing: set[Peer] = set()
        self._unmetered: set[Peer] = set()
        self._connects = lru_cache(1024)(
            lambda _: Allowance(limits.CONNECTS_PER_S, limits.CONNECT_BURST)
        )

    def admit(self, peer: Peer, transport: asyncio.Transport) -> bool:
        address = peer[0]
        # The station's own programs, such as OBS or a proxy, all share one address.
        if not ip_address(address).is_loopback:
            from_there = sum(other == address for other, _ in self._sockets)
            if from_there >= limits.MAX_SOCKETS_PER_ADDRESS or not self._connects(address).spend():
                return False
        if len(self._sockets) >= limits.MAX_SOCKETS:
            stranger = next((each for each in self._sockets if each not in self._known), None)
            if stranger is None:
                return False
            self.drop(stranger)
        self._sockets[peer] = transport
        return True

    def vouch_for(self, peer: Peer) -> None:
        """It has shown a token, so it is never dropped to make room."""
        if peer in self._sockets:
            self._known.add(peer)

    @contextmanager
    def unmetered(self, peer: Peer) -> Iterator[None]:
        """For a referee's request that keeps its own limits of size and time, such as a photo."""
        self.vouch_for(peer)
        self._unmetered.add(peer)
        try:
            yield
        finally:
            self._unmetered.discard(peer)

    def is_unmetered(self, peer: Peer | None) -> bool:
        return peer in self._unmetered

    def drop(self, peer: Peer) -> None:
        if transport := self._sockets.get(peer):
            transport.abort()
        self.forget(peer)

    def forget(self, peer: Peer) -> None:
        self._sockets.pop(peer, None)
        self._known.discard(peer)

    def sweep(self) -> None:
        """A polite close waits for ever on a phone that has stopped reading."""
        closing = {peer for peer, transport in self._sockets.items() if transport.is_closing()}
        for peer in closing & self._closing:
            self.drop(peer)
        self._closing = closing

    def drop_all(self) -> None:
        for peer in list(self._sockets):
            self.drop(peer)

    def protocols(self) -> dict[str, Any]:
        """Arguments for uvicorn's `Config`."""
        return {"http": partial(_PageSocket, self), "ws": partial(_LiveSocket, self)}


class _Metered(asyncio.Protocol):
    transport: asyncio.Transport
    client: Peer | None

    def __init__(self, limiter: ConnectionLimiter, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._limiter = limiter
        self._bytes = Allowance(limits.BYTES_PER_S, limits.BYTE_BURST)

    def data_received(self, data: bytes) -> None:
        if self._limiter.is_unmetered(self.client) or self._bytes.spend(
            max(len(data), _READ_COST_BYTES)
        ):
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self.client:
            self._limiter.forget(self.client)
        super().connection_lost(exc)


class _LiveSocket(_Metered, WebSocketsSansIOProtocol):
    pass


class _PageSocket(_Metered, H11Protocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if self.client and self._limiter.admit(self.client, transport):
            self.loop.call_later(limits.PAGE_SOCKET_LIFE_S, self._expire)
        else:
            transport.abort()

    def _expire(self) -> None:
        if self._limiter.is_unmetered(self.client):
            self.loop.call_later(limits.PAGE_SOCKET_LIFE_S, self._expire)
        elif not self.transport.is_closing() and self.transport.get_protocol() is self:
            self.transport.close()

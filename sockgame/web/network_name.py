"""Answers to a name on the local network, such as sockgame.local, by multicast DNS."""

from contextlib import suppress
from ipaddress import IPv4Address

from zeroconf import Error, NonUniqueNameException
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

MAX_STATIONS = 9
_SERVICE = "_http._tcp.local."


class NetworkName:
    """`host` is None on a network that will not carry it. The addresses work all the same."""

    def __init__(self, port: int) -> None:
        self.host: str | None = None
        self._port = port
        self._addresses: list[str] = []
        self._responder: AsyncZeroconf | None = None

    async def follow(self, addresses: list[str]) -> None:
        outward = [address for address in addresses if not IPv4Address(address).is_loopback]
        if outward != self._addresses:
            await self.close()
            self._addresses = outward
        if outward and self._responder is None:
            with suppress(OSError, Error):
                self._responder = AsyncZeroconf(interfaces=outward)
                self.host = await self._claim(self._responder)

    async def close(self) -> None:
        responder, self._responder, self.host = self._responder, None, None
        if responder:
            await responder.async_close()

    async def _claim(self, responder: AsyncZeroconf) -> str | None:
        """A second station in the room becomes sockgame-2.local."""
        for name in ("sockgame", *(f"sockgame-{n}" for n in range(2, MAX_STATIONS + 1))):
            service = AsyncServiceInfo(
                _SERVICE,
                f"{name}.{_SERVICE}",
                self._port,
                server=f"{name}.local.",
                parsed_addresses=self._addresses,
            )
            with suppress(NonUniqueNameException):
                await responder.async_register_service(service)
                return f"{name}.local"
        return None

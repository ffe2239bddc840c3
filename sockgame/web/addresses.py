"""Where the station listens, and how a phone reaches it. No other host is ever contacted."""

import errno
import os
import socket
from collections.abc import Iterable, Mapping
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from sockgame.errors import SockGameError
from sockgame.store.home import reason
from sockgame.text import tr

HOST_VARIABLE = "SOCKGAME_PHONES_HOST"
PORT_VARIABLE = "SOCKGAME_PHONES_PORT"
EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
USUAL_PORT = 7625  # SOCK on a phone's keypad.

# Where NetworkManager, Windows and macOS put the machine on a hotspot of its own.
_HOTSPOTS = ("10.42.0.1", "192.168.137.1", "192.168.2.1")
# Containers, virtual machines and VPNs: a phone in the room is seldom on one of these.
_VIRTUAL_PREFIXES = ("br-", "lxc", "lxd", "tap", "tun", "utun", "veth", "virbr", "wg", "zt")
_VIRTUAL_WORDS = ("docker", "hyper-v", "tailscale", "virtualbox", "vmnet", "vmware", "vpn")
_CAUSES = {
    errno.EADDRINUSE: tr("address already in use"),
    errno.EADDRNOTAVAIL: tr("cannot assign requested address"),
    errno.EACCES: tr("permission denied"),
}


class Endpoint(NamedTuple):
    """Where the server is asked to listen."""

    host: str
    port: int | None = None  # None: the usual one, or any if that is taken.


class Interface(NamedTuple):
    """One of this machine's IPv4 addresses, with its adapter's name."""

    name: str
    address: str


def endpoint_from(environment: Mapping[str, str]) -> Endpoint:
    host = environment.get(HOST_VARIABLE, "").strip() or EVERY_INTERFACE
    port = environment.get(PORT_VARIABLE, "").strip()
    try:
        IPv4Address(host := LOOPBACK if host == "localhost" else host)
    except ValueError:
        raise SockGameError(
            tr(
                "{variable} is {value}; set it to one of this machine's IPv4 addresses",
                variable=HOST_VARIABLE,
                value=repr(host[:40]),
            )
        ) from None
    if port and not (port.isdecimal() and len(port) <= 5 and int(port) <= 65535):
        raise SockGameError(
            tr(
                "{variable} is {value}; set it to a number up to 65535",
                variable=PORT_VARIABLE,
                value=repr(port[:40]),
            )
        )
    return Endpoint(host, int(port) if port else None)


def listen(endpoint: Endpoint) -> socket.socket:
    host, port = endpoint
    try:
        try:
            return socket.create_server((host, USUAL_PORT if port is None else port))
        except OSError as error:
            if port is not None or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            return socket.create_server((host, 0))
    except OSError as error:
        cause = os.strerror(error.errno).lower() if error.errno else reason(error)
        cause = _CAUSES.get(error.errno or 0, cause)
        variable = HOST_VARIABLE if error.errno == errno.EADDRNOTAVAIL else PORT_VARIABLE
        where = f"{host}:{port or USUAL_PORT}"
        raise SockGameError(
            tr(
                "Cannot listen on {where} ({cause}). Check {variable}",
                where=where,
                cause=cause,
                variable=variable,
            )
        ) from error


def interfaces() -> list[Interface]:
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return []
    return [
        Interface(adapter.nice_name, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # The others are IPv6, which few venues give to phones.
    ]


def likeliest_addresses(found: Iterable[Interface]) -> list[str]:
    """The addresses that a phone might reach, the likeliest first."""

    def unlikeliness(interface: Interface) -> tuple[bool, ...]:
        name, address = interface.name.lower(), IPv4Address(interface.address)
        return (
            name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS),
            address.is_link_local,
            interface.address not in _HOTSPOTS,
            not address.is_private,
            not (name.startswith("wl") or "wi-fi" in name or "wireless" in name),
        )

    outward = [each for each in found if not IPv4Address(each.address).is_loopback]
    return list(dict.fromkeys(each.address for each in sorted(outward, key=unlikeliness)))

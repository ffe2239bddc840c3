"""Finds the board. It only listens, so no other kind of device is ever sent a byte."""

from collections.abc import Callable

from sockgame.devices.controller import status
from sockgame.devices.controller.messages import PROTOCOL_VERSION, BoardHello
from sockgame.devices.controller.ports import Port, taken_by_brltty
from sockgame.devices.controller.status import LinkStatus

SCAN_EVERY_US = 500_000
HELLO_WAIT_US = 4_000_000  # Opening a port resets the board, and its bootloader takes up to 3 s.


class PortSearch:
    """Listens on the named port, or on every likely one, until a board says hello.

    Once it has had a board it waits for that one, since a spare has no buttons wired to it.
    """

    def __init__(self, named: str | None, list_ports: Callable[[], list[str]]) -> None:
        self._named = named
        self._list_ports = list_ports
        self._listening: dict[Port, int] = {}  # And since when.
        self._answers: dict[str, LinkStatus] = {}
        # Opening these again would only reset them again, so they wait to be replugged.
        self._left_alone: set[str] = set()
        self._scanned_us: int | None = None
        self._had: str | None = None
        self._spares: set[str] | None = set()  # None until the first scan after a loss.
        self._nothing_found = status.NO_BOARD

    @property
    def status(self) -> LinkStatus:
        if self._scanned_us is None:
            return status.LOOKING
        # The most telling first: one that may yet answer, then one that is known to be ours.
        return max(
            self._answers.values(),
            key=lambda answer: (answer.searching, answer.said_hello),
            default=self._nothing_found,
        )

    def poll(self, now_us: int) -> tuple[Port, BoardHello] | None:
        """The port of a board that has said hello, which the caller must then close."""
        if self._scanned_us is None or now_us - self._scanned_us >= SCAN_EVERY_US:
            self._scan(now_us)
            self._scanned_us = now_us
        for port, since_us in list(self._listening.items()):
            try:
                hello = next((m for m in port.receive() if isinstance(m, BoardHello)), None)
            except OSError:
                self._close(port)
                del self._answers[port.name]
                continue
            if hello and hello.version == PROTOCOL_VERSION:
                del self._listening[port], self._answers[port.name]
                self.close()
                self._had, self._spares = port.name, None
                return port, hello
            if hello:
                self._give_up(port, status.wrong_version(port.name, hello))
            elif now_us - since_us > HELLO_WAIT_US and self._answers[port.name].searching:
                self._give_up(port, status.no_answer(port.name))
        return None

    def close(self) -> None:
        for port in list(self._listening):
            self._close(port)
            del self._answers[port.name]
        self._scanned_us = None

    def _scan(self, now_us: int) -> None:
        names = [self._named] if self._named else self._candidates()
        listening = {port.name for port in self._listening}
        self._left_alone &= set(names)
        self._answers = {n: a for n, a in self._answers.items() if n in names or n in listening}
        for name in names:
            if name not in listening | self._left_alone:
                try:
                    self._listening[Port(name)] = now_us
                    self._answers[name] = status.connecting(name)
                except OSError as error:
                    self._answers[name] = status.cannot_open(name, error)

    def _candidates(self) -> list[str]:
        """A board may come back under a new name, so a spare is known by having stayed."""
        listed = self._list_ports()
        stayed = set(listed) - {self._had}
        self._spares = stayed if self._spares is None else self._spares & stayed
        if self._spares:
            self._nothing_found = status.only_spares(sorted(self._spares))
        else:
            self._nothing_found = status.TAKEN_BY_BRLTTY if taken_by_brltty() else status.NO_BOARD
        if self._had and self._had in listed and self._had not in self._left_alone:
            return [self._had]
        return [name for name in listed if name not in self._spares]

    def _give_up(self, port: Port, answer: LinkStatus) -> None:
        self._answers[port.name] = answer
        if not self._named:  # A named port stays open: that is how its unplugging is noticed.
            self._left_alone.add(port.name)
            self._close(port)

    def _close(self, port: Port) -> None:
        del self._listening[port]
        port.close()

"""The controller as a rig sees it: always there, whether or not a board is plugged in."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sockgame.devices.controller import status
from sockgame.devices.controller.messages import PROTOCOL_VERSION, BoardHello, SpinProgress
from sockgame.devices.controller.ports import Port, likely_ports
from sockgame.devices.controller.search import HELLO_WAIT_US, PortSearch
from sockgame.devices.controller.session import ORDERS_EVERY_US, Session
from sockgame.devices.controller.status import LinkStatus
from sockgame.devices.spinners.parts import SpinnerReading
from sockgame.table.clock import Clock
from sockgame.table.devices import CONTROLLER_TIMING, DeviceEvent, Disturbed, Lights
from sockgame.text import tr

TALKING_POLL_S = 0.003
SEARCHING_POLL_S = 0.05
STATUS_WAIT_US = HELLO_WAIT_US + 2_000_000
CLOSE_WAIT_S = 3.0
MAX_SESSION = 0xFFFF

UNPLUGGED = tr("The controller was unplugged")
SILENT = tr("The controller stopped answering")


class Controller:
    """A `ButtonSource`, an `Output`, a `Starter`, and a stepper's `Drive`.

    With no `port` it searches USB. All its I/O is in `exchange`, which `start` runs on a thread
    of its own, so nothing that a table calls can block.
    """

    name = "controller"
    timing = CONTROLLER_TIMING

    def __init__(
        self,
        clock: Clock,
        port: str | None = None,
        *,
        list_ports: Callable[[], list[str]] = likely_ports,
    ) -> None:
        self.status: LinkStatus = status.LOOKING
        self._clock = clock
        self._search = PortSearch(port, list_ports)
        self._board: tuple[Port, BoardHello] | None = None
        self._session_number = clock.now_us() % MAX_SESSION
        self._thread: threading.Thread | None = None
        self._wake = threading.Event()
        self._closing = False
        self._lock = threading.Lock()  # For all that follows. It is never held during I/O.
        self._session: Session | None = None
        self._events: list[DeviceEvent] = []
        self._lights = Lights()
        self._ended_us = 0

    def start(self) -> None:
        self._thread = threading.Thread(target=self._run, name="controller", daemon=True)
        self._thread.start()

    def wait_for_status(self) -> LinkStatus:
        """After `start`: wait until the search has an answer, for a few seconds at most."""
        until_us = self._clock.now_us() + STATUS_WAIT_US
        while self.status.searching and self._clock.now_us() < until_us:
            self._clock.sleep_until(self._clock.now_us() + ORDERS_EVERY_US)
        return self.status

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        if self._thread:
            self._thread.join(CLOSE_WAIT_S)
        else:
            self._hang_up()

    def reported_until_us(self) -> int | None:
        with self._joined() as session:
            return session.reported_until_us if session else None

    def drain(self) -> list[DeviceEvent]:
        with self._lock:
            events = self._events.copy()
            self._events.clear()
        return events

    def show(self, lights: Lights) -> None:
        with self._ordering():
            self._lights = lights
            if self._session:
                self._session.show(lights)

    def schedule_go(self, go_us: int) -> bool:
        with self._ordering() as session:
            if session:
                session.schedule_go(go_us)
            return session is not None

    def cancel_go(self) -> None:
        with self._ordering() as session:
            if session:
                session.cancel_go()

    def spin_to(self, target_step: int, *, gently: bool) -> None:
        with self._ordering() as session:
            if session:
                session.spin_to(target_step, gently=gently)

    def stop_spin(self) -> None:
        with self._ordering() as session:
            if session:
                session.stop_spin()

    def spin_progress(self) -> SpinProgress | None:
        with self._joined() as session:
            return session.spin if session else None

    def encoder_reading(self) -> SpinnerReading | None:
        with self._joined() as session:
            return session.counter.reading if session else None

    def exchange(self) -> None:
        """Look for the board, or hear it and answer it, once."""
        if self._board is None:
            self._board = self._search.poll(self._clock.now_us())
        if self._board is None:
            self.status = self._search.status
            return
        try:
            self._talk(*self._board)
        except OSError:
            self._drop_board(UNPLUGGED)

    @contextmanager
    def _joined(self) -> Iterator[Session | None]:
        with self._lock:
            yield self._session if self._session and self._session.joined else None

    @contextmanager
    def _ordering(self) -> Iterator[Session | None]:
        with self._joined() as session:
            yield session
        self._wake.set()

    def _run(self) -> None:
        while not self._closing:
            self._wake.clear()
            try:
                self.exchange()
            except Exception as error:  # Listing ports fails in odd ways as a device goes away.
                self._drop_board(SILENT)
                self.status = LinkStatus(
                    tr("The link failed ({why})", why=error), tr("Plug the board in again")
                )
            self._wake.wait(TALKING_POLL_S if self._board else SEARCHING_POLL_S)
        self._hang_up()

    def _talk(self, port: Port, hello: BoardHello) -> None:
        messages = port.receive()
        with self._lock:
            now_us = self._clock.now_us()
            session = self._session or self._begin_session(hello, now_us)
            for message in messages:
                session.receive(message, now_us)
            if session.broken:
                self._end_session(session.broken)
            due = [] if session.broken else session.to_send(now_us)
        port.send(due)
        if said := next((m for m in messages if isinstance(m, BoardHello)), None):
            hello = said
            self._board = port, hello
        if session.silent(now_us) or hello.version != PROTOCOL_VERSION:
            self._drop_board(SILENT)  # Opening its port again resets it, which may revive it.
        elif session.broken or not session.joined:
            self.status = status.connecting(port.name)
        elif not self.status.connected:
            self.status = status.connected(port.name, hello)

    def _begin_session(self, hello: BoardHello, now_us: int) -> Session:
        following = [(self._session_number + ahead) % MAX_SESSION + 1 for ahead in range(2)]
        self._session_number = next(number for number in following if number != hello.session)
        from_us = max(now_us, self._ended_us)
        self._session = Session(self._session_number, self._events.append, from_us)
        self._session.show(self._lights)
        return self._session

    def _end_session(self, reason: str) -> None:
        if self._session and self._session.joined:
            # Dated from the last moment that is vouched for: the trouble may have begun there.
            self._ended_us = self._session.reported_until_us
            self._events.append(Disturbed(self._ended_us, reason))
        self._session = None

    def _drop_board(self, reason: str) -> None:
        with self._lock:
            self._end_session(reason)
        if self._board:
            self._board[0].close()
        self._board = None
        self.status = status.LOOKING

    def _hang_up(self) -> None:
        self._search.close()
        if self._board and self._session:
            # The board would stand down by itself, half a second later.
            with self._lock:
                farewell = self._session.farewell()
            with suppress(OSError):
                self._board[0].send([farewell])
        self._drop_board(UNPLUGGED)

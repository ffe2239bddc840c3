"""Turns the phones on and off. Until they are on, no port is open and no web library is loaded."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from sockgame.errors import SockGameError
from sockgame.table.phone_bridge import Status
from sockgame.text import tr

STOP_WAIT_S = 5.0

log = logging.getLogger(__name__)


@dataclass
class ServerRun:
    """One spell of being on. The TV's thread asks, and the phones' thread reports."""

    status: Status = field(default_factory=lambda: Status("starting"))
    stopping: bool = False
    revokes: deque[None] = field(default_factory=deque)
    preferred_origin: str | None = None


class PhoneService:
    """The `Switch` that runs `serve` on a thread of its own for as long as the phones are on."""

    def __init__(
        self, serve: Callable[[ServerRun], None], on_failure: Callable[[str], None] = lambda _: None
    ) -> None:
        self._serve = serve
        self._on_failure = on_failure
        self._run = ServerRun(Status(), stopping=True)
        self._thread: threading.Thread | None = None

    @property
    def status(self) -> Status:
        return Status() if self._run.stopping else self._run.status

    def turn(self, on: bool) -> None:
        if not on:
            self._run.stopping = True
        elif self.status.state == "off":
            self._run = ServerRun()
            self._thread = threading.Thread(
                target=self._work, args=(self._run, self._thread), name="phones", daemon=True
            )
            self._thread.start()

    def revoke(self) -> None:
        self._run.revokes.append(None)

    def prefer(self, origin: str) -> None:
        self._run.preferred_origin = origin

    def close(self) -> None:
        """Call it before closing the tournaments and the journal, which have the last word."""
        self.turn(False)
        if self._thread:
            self._thread.join(STOP_WAIT_S)

    def _work(self, run: ServerRun, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        problem = None
        try:
            self._serve(run)
        except SockGameError as error:
            problem = str(error)
        except Exception as error:
            log.exception("The phones' server failed")
            problem = tr("The phones stopped ({error}). Turn them on again", error=error)
        run.status = Status(problem=problem)
        if problem:
            self._on_failure(problem)

"""Turns the phones on and off. Until they are on, no port is open and no web library is loaded."""

import logging
import os
import threading
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from sockgame.errors import SockGameError
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.options import Team
from sockgame.store.journal import Journal
from sockgame.table.clock import Clock, RealClock
from sockgame.table.phone_bridge import PhoneBridge, Status
from sockgame.table.tournaments import TournamentService

STOP_WAIT_S = 5.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Venue:
    """What the station lends to the phones."""

    phone_bridge: PhoneBridge
    journal: Journal
    tournaments: TournamentService
    folder: Path | None
    # A match with the station's present items and options. Called on the phones' threads.
    new_setup: Callable[[tuple[Team, Team]], MatchSetup]
    clock: Clock = field(default_factory=RealClock)
    random: Random = field(default_factory=Random)
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ)
    spins_cardboard: Callable[[], bool] = lambda: False  # The TV's games use the box's spinner.


@dataclass
class Run:
    """One spell of being on. The TV's thread asks, and the phones' thread reports."""

    status: Status = field(default_factory=lambda: Status("starting"))
    stopping: bool = False
    revokes: deque[None] = field(default_factory=deque)
    preferred_origin: str | None = None


class PhoneService:
    def __init__(self, venue: Venue, on_failure: Callable[[str], None] = lambda _: None) -> None:
        self._venue = venue
        self._on_failure = on_failure
        self._run = Run(Status(), stopping=True)
        self._thread: threading.Thread | None = None

    @property
    def status(self) -> Status:
        return Status() if self._run.stopping else self._run.status

    def turn(self, on: bool) -> None:
        if not on:
            self._run.stopping = True
        elif self.status.state == "off":
            self._run = Run()
            self._thread = threading.Thread(
                target=self._serve, args=(self._run, self._thread), name="phones", daemon=True
            )
            self._thread.start()

    def revoke(self) -> None:
        self._run.revokes.append(None)

    def prefer(self, origin: str) -> None:
        self._run.preferred_origin = origin

    def close(self) -> None:
        """Call it before closing the service and the journal, which have the last word."""
        self.turn(False)
        if self._thread:
            self._thread.join(STOP_WAIT_S)

    def _serve(self, run: Run, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        problem = None
        try:
            from sockgame.web.server import serve

            serve(self._venue, run)
        except SockGameError as error:
            problem = str(error)
        except Exception as error:
            log.exception("The phones' server failed")
            problem = f"The phones stopped ({error}). Turn them on again"
        run.status = Status(problem=problem)
        if problem:
            self._on_failure(problem)

"""A match or a race that is open to review, whether it is on a table or saved."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.game import GameKind
from sockgame.rules.inputs import NOW
from sockgame.rules.log import read_log
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.names import tidy_name
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.reviews import Call
from sockgame.rules.race.transitions import Race
from sockgame.store.journal import Journal
from sockgame.table.clock import Clock
from sockgame.table.ledger import Ledger
from sockgame.table.table import Table, answered
from sockgame.table.tournaments import TournamentService
from sockgame.text import tr
from sockgame.words.race_timeline import call_timeline, call_title, call_verdict
from sockgame.words.timeline import Remedy, Timeline, round_title, round_verdict, timeline

MAX_REASON = 200
CLOCK_RUNNING = tr("Stop the race’s clock before a review")

Reviewed = Match | Race
_KINDS: dict[str, GameKind[Any]] = {MATCH.name: MATCH, RACE.name: RACE}


def can_be_reviewed(game_name: str) -> bool:
    return game_name in _KINDS


def calls_of(game: Reviewed) -> Sequence[Round | Call]:
    """What can be disputed. The likeliest is last."""
    return game.rounds if isinstance(game, Match) else game.calls


def call_lines(game: Reviewed) -> list[tuple[str, str]]:
    """Each one's title and verdict."""
    if isinstance(game, Race):
        return [(call_title(game, call), call_verdict(game, call)) for call in game.calls]
    return [(round_title(i, each), round_verdict(game, each)) for i, each in enumerate(game.rounds)]


class Dispute:
    """A live game has one writer, so its reviews go through its `table`."""

    def __init__(self, ledger: Ledger[Any], table: Table[Any] | None = None) -> None:
        self._ledger = ledger
        self._table = table
        self.close: Callable[[], object] = lambda: None
        # Gives the dispute that may write the game just now.
        self._writer: Callable[[], AbstractContextManager[Dispute]] = lambda: nullcontext(self)

    @classmethod
    def live(cls, table: Table[Any]) -> "Dispute":
        return cls(table.ledger, table)

    @classmethod
    def saved(
        cls, game_id: str, journal: Journal, clock: Clock, tournaments: TournamentService
    ) -> "Dispute":
        game = journal.game(game_id)
        if not can_be_reviewed(game.game):
            raise SockGameError(tr("Only a match or a race can be reviewed"))

        def find() -> Dispute:
            if (lease := tournaments.lease_on(game.tag)) and lease.held and lease.table:
                return cls.live(lease.table)
            ledger = Ledger.resume(_KINDS[game.game], game.id, journal, clock)
            if isinstance(ledger.live, Race) and not ledger.live.reviewable:
                raise SockGameError(
                    tr("That race was left with its clock running; resume it first")
                )
            return cls(ledger)

        @contextmanager
        def writer() -> Iterator[Dispute]:
            # Another table may have taken the game up, or left it, while the referee was looking.
            if (found := find())._table or not game.in_tournament:
                yield found
                return
            lease = tournaments.resume(game, clock).result()
            try:
                yield cls(lease.ledger)
            finally:
                lease.leave()

        dispute = find()
        dispute._writer = writer
        dispute.close = tournaments.refresh
        return dispute

    @property
    def game(self) -> Reviewed:
        game: Reviewed = self._table.view.game if self._table else self._ledger.announce()
        return game

    @property
    def tag(self) -> str | None:
        return self._ledger.recording.tag

    def timeline(self, game: Reviewed, index: int) -> Timeline:
        inputs = read_log(list(self._ledger.recording.lines), lambda _: self._ledger.kind).inputs
        if isinstance(game, Race):
            return call_timeline(game, index, inputs)
        return timeline(game, index, inputs)

    def rule(self, index: int, seen: Round | Call, remedy: Remedy, reason: str) -> Future[bool]:
        """`seen` is the call as the referee saw it, in case another referee has changed it."""
        with self._writer() as writer:
            self._ledger, self._table = writer._ledger, writer._table
            return self._enter(index, seen, remedy, reason)

    def _enter(self, index: int, seen: Round | Call, remedy: Remedy, reason: str) -> Future[bool]:
        view = self._table.view if self._table else None
        game = view.game if view else self.game
        if list(calls_of(game)[index : index + 1]) != [seen]:
            if isinstance(game, Race):
                raise SockGameError(tr("That call has just changed; look at it again"))
            raise SockGameError(tr("That round has just changed; look at it again"))
        if isinstance(game, Race) and not game.reviewable:
            raise SockGameError(CLOCK_RUNNING)
        t_us = NOW if self._table else self._ledger.judged_us
        review = replace(remedy.review, t_us=t_us, reason=tidy_name(reason)[:MAX_REASON])
        if self._table and view:
            return self._table.submit(review, view.revision)
        self._ledger.enter(review)
        return answered(True)

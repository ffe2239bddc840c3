"""A match that is open to review, whether it is on a table or saved."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext

from sockgame.errors import SockGameError
from sockgame.rules.inputs import NOW, Input, Review
from sockgame.rules.log import read_log
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.names import tidy_name
from sockgame.store.journal import Journal
from sockgame.table.clock import Clock
from sockgame.table.ledger import Ledger
from sockgame.table.table import Table, answered
from sockgame.table.tournaments import TournamentService
from sockgame.words.timeline import Remedy, Timeline, timeline

MAX_REASON = 200


def read_inputs(lines: Sequence[str]) -> list[Input]:
    return read_log(list(lines), lambda _: MATCH).inputs


class Dispute:
    """A live game has one writer, so its reviews go through its `table`."""

    def __init__(self, ledger: Ledger[Match], table: Table[Match] | None = None) -> None:
        self._ledger = ledger
        self._table = table
        self.close: Callable[[], object] = lambda: None
        # Gives the dispute that may write the game just now.
        self._writer: Callable[[], AbstractContextManager[Dispute]] = lambda: nullcontext(self)

    @classmethod
    def live(cls, table: Table[Match]) -> "Dispute":
        return cls(table.ledger, table)

    @classmethod
    def saved(
        cls, game_id: str, journal: Journal, clock: Clock, tournaments: TournamentService
    ) -> "Dispute":
        game = journal.game(game_id)
        if game.game != MATCH.name:
            raise SockGameError("Only the rounds of a match can be reviewed")

        def find() -> Dispute:
            if (lease := tournaments.lease_on(game.tag)) and lease.held and lease.table:
                return cls.live(lease.table)
            return cls(Ledger.resume(MATCH, game.id, journal, clock))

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
    def match(self) -> Match:
        return self._table.view.game if self._table else self._ledger.announce()

    @property
    def tag(self) -> str | None:
        return self._ledger.recording.tag

    def timeline(self, match: Match, round_index: int) -> Timeline:
        return timeline(match, round_index, read_inputs(self._ledger.recording.lines))

    def rule(self, round_index: int, seen: Round, remedy: Remedy, reason: str) -> Future[bool]:
        """`seen` is the round as the referee saw it, in case another referee has changed it."""
        with self._writer() as writer:
            self._ledger, self._table = writer._ledger, writer._table
            return self._enter(round_index, seen, remedy, reason)

    def _enter(self, round_index: int, seen: Round, remedy: Remedy, reason: str) -> Future[bool]:
        view = self._table.view if self._table else None
        if (view.game if view else self.match).rounds[round_index : round_index + 1] != [seen]:
            raise SockGameError("That round has just changed; look at it again")
        t_us = NOW if self._table else self._ledger.judged_us
        reason = tidy_name(reason)[:MAX_REASON]
        review = Review(t_us, round_index, remedy.decision, reason, remedy.team)
        if self._table and view:
            return self._table.submit(review, view.revision)
        self._ledger.enter(review)
        return answered(True)

"""A tournament's match, held by the screen that referees it."""

from collections.abc import Callable

from sockgame.rules.match.transitions import Match
from sockgame.store.leases import Lease
from sockgame.table.current_names import CurrentNames
from sockgame.table.ledger import Ledger
from sockgame.table.table import Table
from sockgame.tournament.lease_trouble import LeaseTrouble


class MatchLease:
    """The sole right, among all programs, to write one match's game.

    Any thread may read it. Leave it once its table is closed.
    """

    def __init__(
        self,
        stored: Lease,
        ledger: Ledger[Match],
        tournament_name: str | None,
        match_id: str,
        on_leave: Callable[["MatchLease"], None],
    ) -> None:
        self.stored = stored
        self.ledger = ledger
        ledger.may_write = lambda: stored.held
        ledger.as_announced = self.names = CurrentNames()
        # None and empty for a game from History that no bracket has any more.
        self.tournament_name = tournament_name
        self.match_id = match_id
        self.head_starts = False  # The referee has turned them on for the event.
        self.table: Table[Match] | None = None  # Set by its holder, so that a review can reach it.
        self.bracket_trouble: LeaseTrouble | None = None  # Kept up by `TournamentService`.
        self._on_leave = on_leave

    @property
    def held(self) -> bool:
        return self.stored.held

    @property
    def trouble(self) -> LeaseTrouble | None:
        return LeaseTrouble("lost", self.match_id) if self.stored.lost else self.bracket_trouble

    def leave(self) -> None:
        self._on_leave(self)

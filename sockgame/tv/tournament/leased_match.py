"""A tournament's match on the TV, which holds its lease for as long as it is open."""

from functools import partial

from sockgame.store.recording import SavedGame
from sockgame.table.tournaments import MatchLease, TournamentService
from sockgame.tv.kit.scene import Ui
from sockgame.tv.match.scene import MatchScene
from sockgame.tv.saved_games import resume, show_cannot_open
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.asking import when_answered
from sockgame.words.lease import trouble_text


class LeasedMatchScene(MatchScene):
    """Warns of the lease's trouble, and leaves it however the scene is closed."""

    def __init__(self, ui: Ui, host: GameHost, lease: MatchLease) -> None:
        self.gives_head_starts = lease.head_starts
        super().__init__(ui, host, lease.ledger, on_done=lambda: None)  # No rematch.
        self._lease = lease
        lease.table = self.table
        ui.banner.warnings.append(self._trouble)

    def on_close(self) -> None:
        super().on_close()
        self.ui.banner.warnings.remove(self._trouble)
        self._lease.leave()

    def _trouble(self) -> str | None:
        return trouble_text(trouble) if (trouble := self._lease.trouble) else None


def resume_any(ui: Ui, host: GameHost, tournaments: TournamentService, game: SavedGame) -> None:
    """Resume a saved game, first taking its lease if it is a tournament's."""
    asked_from = ui.scenes[-1]

    def taken(lease: MatchLease) -> None:
        if asked_from in ui.scenes[-1:]:
            ui.scenes.open(LeasedMatchScene(ui, host, lease))
        else:
            lease.leave()

    if game.in_tournament:
        when_answered(
            ui, tournaments.resume(game, host.clock), taken, partial(show_cannot_open, ui)
        )
    else:
        resume(ui, host, game)

"""A tournament's match on the TV, which holds its lease for as long as it is open."""

from functools import partial

from sockgame.rules.match.state import Round
from sockgame.store.recording import SavedGame
from sockgame.table.tournaments import MatchLease, TournamentService
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.scene import Ui
from sockgame.tv.match.cards import ABOVE_THE_VERDICT
from sockgame.tv.match.scene import MatchScene
from sockgame.tv.saved_games import resume, show_cannot_open
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.asking import when_answered
from sockgame.tv.tournament.match_lines import MatchLine, draw_lines, line_for, upcoming_lines
from sockgame.tv.tournament.pages import shared_out
from sockgame.words.lease import trouble_text

VERDICT_SEEN_US = 2_000_000
TURN_US = 4_000_000
_MOST_LINES = 6


class LeasedMatchScene(MatchScene):
    """Shows the rest of the room between rounds. It leaves its lease however it is closed."""

    def __init__(
        self, ui: Ui, host: GameHost, lease: MatchLease, tournaments: TournamentService
    ) -> None:
        self.gives_head_starts = lease.head_starts
        super().__init__(ui, host, lease.ledger, on_done=lambda: None)  # No rematch.
        self._lease = lease
        self._tournaments = tournaments
        lease.table = self.table
        ui.banner.warnings.append(self._trouble)

    def on_close(self) -> None:
        super().on_close()
        self.ui.banner.warnings.remove(self._trouble)
        self._lease.leave()

    def draw_above_the_verdict(self, canvas: Canvas, played: Round, drop: float) -> None:
        shown_us = self.age_us() - VERDICT_SEEN_US
        if shown_us < 0 or not (lines := self._room_lines()):
            super().draw_above_the_verdict(canvas, played, drop)
            return
        # Each verdict begins one turn on, so that a quick referee does not hide the later ones.
        turn = self.game.play.standing.round_count - 1 + shown_us // TURN_US
        parts = shared_out(lines, _MOST_LINES)
        draw_lines(canvas, ABOVE_THE_VERDICT, parts[turn % len(parts)], 76)

    def _room_lines(self) -> list[MatchLine]:
        view = self._tournaments.view
        tournament = view.tournament
        if tournament is None or tournament.name != self._lease.tournament_name:
            return []
        others = (m for m in tournament.on_tables.values() if m.id != self._lease.match_id)
        playing = [line_for(fixture, view) for fixture in others]
        return playing + upcoming_lines(tournament, view)

    def _trouble(self) -> str | None:
        return trouble_text(trouble) if (trouble := self._lease.trouble) else None


def resume_any(ui: Ui, host: GameHost, tournaments: TournamentService, game: SavedGame) -> None:
    """Resume a saved game, first taking its lease if it is a tournament's."""
    asked_from = ui.scenes[-1]

    def taken(lease: MatchLease) -> None:
        if asked_from in ui.scenes[-1:]:
            ui.scenes.open(LeasedMatchScene(ui, host, lease, tournaments))
        else:
            lease.leave()

    if game.in_tournament:
        when_answered(
            ui, tournaments.resume(game, host.clock), taken, partial(show_cannot_open, ui)
        )
    else:
        resume(ui, host, game)

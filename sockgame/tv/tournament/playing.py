"""Plays a tournament's match at the station."""

from concurrent.futures import Future

from sockgame.store.item_library import ItemLibrary
from sockgame.table.tournaments import MatchLease, TournamentService
from sockgame.tv.kit.scene import Scene, Ui
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.asking import open_tournament, when_answered
from sockgame.tv.tournament.leased_match import LeasedMatchScene
from sockgame.tv.tournament.scoring import STATION_TABLE, score_rows


class MatchOpener:
    def __init__(
        self,
        ui: Ui,
        host: GameHost,
        library: ItemLibrary,
        tournaments: TournamentService,
        board: Scene,
    ) -> None:
        self._host = host
        self._library = library
        self._tournaments = tournaments
        self._ui = ui
        self._board = board
        self._asked: Future[MatchLease] | None = None

    def play(self, match_id: str) -> None:
        ui = self._ui
        if self._asked is None or self._asked.done():
            options = self._library.match_setup(ui.settings.value.teams).options
            self._asked = self._tournaments.begin(match_id, ui.clock, options, table=STATION_TABLE)
            when_answered(ui, self._asked, self._open)

    def back_to_the_board(self) -> None:
        scenes = self._ui.scenes
        if self._board in scenes[:-1]:
            scenes[scenes.index(self._board) + 1].close()

    def _open(self, lease: MatchLease) -> None:
        ui = self._ui
        if self._board not in ui.scenes:
            lease.leave()
            return

        self.back_to_the_board()
        scene = LeasedMatchScene(ui, self._host, lease)
        scene.more_rows = lambda: score_rows(
            ui, self._tournaments, open_tournament(ui, self._tournaments), lambda: None
        )
        ui.scenes.open(scene)

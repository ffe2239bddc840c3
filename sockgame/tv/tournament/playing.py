"""Plays a tournament's match at the station."""

from concurrent.futures import Future

from sockgame.table.tournaments import MatchLease
from sockgame.tv.kit.scene import Scene
from sockgame.tv.kit.studio import Studio
from sockgame.tv.match.new_match import match_setup
from sockgame.tv.match.scene import MatchScene
from sockgame.tv.tournament.asking import open_tournament, when_answered
from sockgame.tv.tournament.scoring import STATION_TABLE, score_rows


class MatchOpener:
    def __init__(self, studio: Studio, board: Scene) -> None:
        self._studio = studio
        self._board = board
        self._asked: Future[MatchLease] | None = None

    def play(self, match_id: str) -> None:
        studio = self._studio
        if self._asked is None or self._asked.done():
            options = match_setup(studio, studio.settings.value.teams).options
            self._asked = studio.tournaments.begin(
                match_id, studio.clock, options, table=STATION_TABLE
            )
            when_answered(studio, self._asked, self._sit)

    def back_to_the_board(self) -> None:
        scenes = self._studio.scenes
        if self._board in scenes[:-1]:
            scenes[scenes.index(self._board) + 1].close()

    def _sit(self, seat: MatchLease) -> None:
        studio = self._studio
        if self._board not in studio.scenes:
            seat.leave()
            return

        def warning() -> str | None:
            return seat.warning(studio.tournaments.view)

        def done() -> None:
            studio.warnings.remove(warning)
            seat.leave()

        self.back_to_the_board()
        studio.warnings.append(warning)
        scene = MatchScene(studio, seat.ledger, on_done=done)
        scene.more_rows = lambda: score_rows(studio, open_tournament(studio), lambda: None)
        seat.table = scene.table
        studio.open(scene)

"""The way in: a new tournament, or one that is saved."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from sockgame.store.item_library import ItemLibrary
from sockgame.table.tournaments import TournamentService
from sockgame.text import sentences, tr, trc
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.asking import when_answered
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.draw_changes import ask_to_delete
from sockgame.tv.tournament.setup import SetupScene
from sockgame.words.tournament import progress_text, summary_text


class TournamentsScene(MenuScene):
    """Opens a saved tournament's board, or sets up a new one."""

    title = tr("Tournaments")
    icon = "trophy"

    def __init__(
        self, ui: Ui, host: GameHost, library: ItemLibrary, tournaments: TournamentService
    ) -> None:
        super().__init__(ui)
        self._host = host
        self._tournaments = tournaments
        self._board = partial(BoardScene, ui, host, library, tournaments)

    def on_show(self) -> None:
        self.menu.index = 0
        when_answered(self.ui, self._tournaments.refresh(), lambda _: None)

    def rows(self) -> Sequence[Row]:
        listings = self._tournaments.view.listings
        rows = [
            Row(
                each.name, partial(self._open, each.name), value=progress_text(each),
                icon="trophy" if each.finished else "resume", note=sentences(summary_text(each)),
            )
            for each in listings
        ]  # fmt: skip
        note = tr("Knockout, double knockout, round robin, groups or Swiss, for 2 to 256 teams.")
        # After a power cut, the one that was running is a single press away.
        at = 1 if listings and not listings[0].finished else 0
        rows.insert(at, Row(tr("New tournament"), self._new, icon="bracket", note=note))
        if listings:
            note = tr("Games that were played on a screen stay in the history.")
            rows.append(
                Row(tr("Delete a tournament"), self._offer_to_delete, icon="cross", note=note)
            )
        return rows

    def on_file(self, path: Path) -> bool:
        return self is self.ui.scenes[-1] and self._new().on_file(path)

    def _new(self) -> SetupScene:
        self.open(setup := SetupScene(self.ui, self._host, self._tournaments, self._board))
        return setup

    def _offer_to_delete(self) -> None:
        ask = partial(ask_to_delete, self.ui, self._tournaments, then=self.on_show)
        listings = self._tournaments.view.listings
        choices = [Row(each.name, partial(ask, each)) for each in listings]
        self.open(Dialog(self.ui, trc("tournament", "Delete which?"), "", choices))

    def _open(self, name: str) -> None:
        _show_board(self.ui, self._tournaments.open(name), self._board)


def resume_tournament(
    ui: Ui, host: GameHost, library: ItemLibrary, tournaments: TournamentService, tag: str
) -> None:
    """Open the board of the tournament that a game belongs to, where its table is waiting."""
    board = partial(BoardScene, ui, host, library, tournaments)
    _show_board(ui, tournaments.open_for_game(tag), board)


def _show_board(ui: Ui, opening: Future[None], board: Callable[[], BoardScene]) -> None:
    asked_from = ui.scenes[-1]

    def opened(_: None) -> None:
        if ui.scenes[-1] is asked_from:
            ui.scenes.open(board())

    when_answered(ui, opening, opened)

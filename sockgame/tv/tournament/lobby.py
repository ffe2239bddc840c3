"""The way in: a new tournament, or one that is saved."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from sockgame.store.item_library import ItemLibrary
from sockgame.table.tournaments import TournamentService
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.asking import when_answered
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.setup import SetupScene
from sockgame.words.tournament import progress_text, summary_text


class TournamentsScene(MenuScene):
    title = "Tournaments"
    icon = "trophy"

    def __init__(
        self, ui: Ui, host: GameHost, library: ItemLibrary, tournaments: TournamentService
    ) -> None:
        self._host = host
        self._library = library
        self._tournaments = tournaments
        super().__init__(ui)

    def on_show(self) -> None:
        self.menu.index = 0
        when_answered(self.ui, self._tournaments.refresh(), lambda _: None)

    def rows(self) -> Sequence[Row]:
        saved = [
            Row(
                each.name,
                partial(_open, self.ui, self._host, self._library, self._tournaments, each.name),
                value=progress_text(each),
                icon="trophy" if each.finished else "resume",
                note=f"{summary_text(each)}.",
            )
            for each in self._tournaments.view.listings
        ]
        new = Row(
            "New tournament",
            self._new,
            icon="bracket",
            note="Knockout, double knockout, round robin or groups, for 2 to 256 teams.",
        )
        # After a power cut, the one that was running is a single press away.
        running = saved[:1] if saved and saved[0].icon == "resume" else []
        return [*running, new, *saved[len(running) :]]

    def on_file(self, path: Path) -> bool:
        return self is self.ui.scenes[-1] and self._new().on_file(path)

    def _new(self) -> SetupScene:
        self.open(setup := SetupScene(self.ui, self._host, self._library, self._tournaments))
        return setup


def resume_tournament(
    ui: Ui, host: GameHost, library: ItemLibrary, tournaments: TournamentService, tag: str
) -> None:
    """Open the board of the tournament that a game belongs to, where its table is waiting."""
    _show_board(ui, host, library, tournaments, tournaments.open_for_game(tag))


def _open(
    ui: Ui, host: GameHost, library: ItemLibrary, tournaments: TournamentService, name: str
) -> None:
    _show_board(ui, host, library, tournaments, tournaments.open(name))


def _show_board(
    ui: Ui,
    host: GameHost,
    library: ItemLibrary,
    tournaments: TournamentService,
    opening: Future[None],
) -> None:
    asked_from = ui.scenes[-1]

    def opened(_: None) -> None:
        if ui.scenes[-1] is asked_from:
            ui.scenes.open(BoardScene(ui, host, library, tournaments))

    when_answered(ui, opening, opened)

"""The way in: a new tournament, or one that is saved."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.studio import Studio
from sockgame.tv.menus.saved_games import game_to_resume
from sockgame.tv.tournament.asking import when_answered
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.setup import SetupScene


class TournamentsScene(MenuScene):
    title = "Tournaments"
    icon = "trophy"

    def on_show(self) -> None:
        self.menu.index = 0
        when_answered(self.studio, self.studio.tournaments.refresh(), lambda _: None)

    def rows(self) -> Sequence[Row]:
        saved = [
            Row(
                each.name,
                partial(_open, self.studio, each.name),
                value=each.progress,
                icon="trophy" if each.finished else "resume",
                note=f"{each.heading}. {each.progress}.",
            )
            for each in self.studio.tournaments.view.listings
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
        return self is self.studio.scenes[-1] and self._new().on_file(path)

    def _new(self) -> SetupScene:
        self.studio.open(setup := SetupScene(self.studio))
        return setup


def resume_tournament(studio: Studio) -> None:
    """Open the board of the tournament whose game the home screen offers to resume."""
    if (game := game_to_resume(studio)) and game.tag:
        _show_board(studio, studio.tournaments.open_for_game(game.tag))


def _open(studio: Studio, name: str) -> None:
    _show_board(studio, studio.tournaments.open(name))


def _show_board(studio: Studio, opening: Future[None]) -> None:
    asked_from = studio.scenes[-1]

    def opened(_: None) -> None:
        if studio.scenes[-1] is asked_from:
            studio.open(BoardScene(studio))

    when_answered(studio, opening, opened)

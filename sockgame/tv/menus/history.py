"""Saved games, and one game round by round."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sockgame.art import palette
from sockgame.errors import SockGameError
from sockgame.rules.match.transitions import Match
from sockgame.rules.race.transitions import Race
from sockgame.rules.wheel import Space
from sockgame.store.recording import SavedGame
from sockgame.table.tournaments import TournamentService
from sockgame.text import altered, joined, tr
from sockgame.tv.contest.picker import picture_of
from sockgame.tv.disputes.scene import review_saved
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.menus.race_rows import race_rows
from sockgame.tv.printing.results import results_rows
from sockgame.tv.saved_games import parts_of, read_saved, score_of, when
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.leased_match import resume_any
from sockgame.words.match import listed_foul, scores_after, verdict_on
from sockgame.words.race import placings, title_of

PAGE = 50
PODIUM = 3


class HistoryScene(MenuScene):
    """Lists the saved games, the latest first."""

    title = tr("History")
    icon = "history"

    def __init__(self, ui: Ui, host: GameHost, tournaments: TournamentService) -> None:
        self._host = host
        self._tournaments = tournaments
        super().__init__(ui)
        self._limit = PAGE
        self._rows: list[Row] = []
        self._unplaced: list[tuple[int, SavedGame]] = []

    def on_show(self) -> None:
        journal = self._host.journal
        games = journal.games(limit=self._limit + 1)
        self._rows = [self._row(game) for game in games[: self._limit]]
        listed = enumerate(games[: self._limit])
        self._unplaced = [(at, g) for at, g in listed if g.game == "race" and g.summary.finished]
        if len(games) > self._limit:
            self._rows.append(Row(tr("Older games"), self._show_more))
        if not games:
            note = journal.read_problem or tr("Every game that you play is kept here.")
            self._rows = [Row(tr("No games yet"), self.close, note=note)]

    def update(self) -> None:
        """Places take a replay, so they are filled in a race at a time, from the cursor out."""
        if not self._unplaced:
            return
        at, game = min(self._unplaced, key=lambda each: abs(each[0] - self.menu.index))
        self._unplaced.remove((at, game))
        with suppress(SockGameError):  # Opening it will say what is wrong.
            race, row = read_saved(self._host, game).at_last_line(), self._rows[at]
            places = tr(
                "{race}: {places}.", race=title_of(race), places=joined(", ", placings(race))
            )
            note = joined("\n", (places, _id_of(game)))
            self._rows[at] = replace(row, label=joined(", ", placings(race)[:PODIUM]), note=note)
        self.ui.frame_wanted = True

    def rows(self) -> list[Row]:
        return self._rows

    def _row(self, game: SavedGame) -> Row:
        summary, parts = game.summary, self._host.game_named(game.game)
        ending = tr("Finished.") if summary.finished else tr("Unfinished: it can be resumed.")
        if summary.winner is not None:
            ending = tr("{name} won.", name=game.team_names[summary.winner])
        return Row(
            score_of(game),
            partial(self._open, game),
            when(game),
            icon=parts.icon if parts and summary.finished else "resume",
            note=joined("\n", (ending, when(game), _id_of(game))),
        )

    def _show_more(self) -> None:
        self._limit += PAGE
        self.on_show()

    def _open(self, game: SavedGame) -> None:
        try:
            self.open(SavedGameScene(self.ui, self._host, self._tournaments, game))
        except SockGameError as error:
            self.open(Dialog(self.ui, tr("That game cannot be opened"), str(error)))


class SavedGameScene(MenuScene):
    """One saved game in detail, with the ways to reopen or review it."""

    icon = "history"

    def __init__(
        self, ui: Ui, host: GameHost, tournaments: TournamentService, saved: SavedGame
    ) -> None:
        self._host = host
        self._tournaments = tournaments
        super().__init__(ui)
        self._game_id = saved.id
        self._read()

    def on_show(self) -> None:
        with suppress(SockGameError):  # A review may have changed it.
            self._read()

    def _read(self) -> None:
        ui, saved = self.ui, self._host.journal.game(self._game_id)
        self.title = score_of(saved)
        game = read_saved(self._host, saved).at_last_line()
        review = partial(review_saved, ui, self._host.journal, self._tournaments, saved.id)
        label = tr("Open this game") if saved.summary.finished else tr("Resume this game")
        note = tr("Back to the board, just as it was left.")
        self._rows = [Row(label, partial(self._resume, saved), icon="resume", note=note)]
        if isinstance(game, Match):
            note = tr("Both teams’ buttons against GO, for a disputed call.")
            if game.rounds:
                self._rows.append(Row(tr("Review a round"), review, icon="stopwatch", note=note))
            self._rows += [*results_rows(ui, self._host, saved.id), *_round_rows(game, review)]
        elif type(game) is Race:  # Not a time trial, which has no results sheet.
            if game.run.over:
                self.title = joined(", ", placings(game)[:PODIUM])
            note = tr("The teams’ buttons against GO, for a disputed start, foul or place.")
            if game.calls:
                self._rows.append(Row(tr("Review a call"), review, icon="stopwatch", note=note))
            self._rows += [*results_rows(ui, self._host, saved.id), *race_rows(game)]
        else:
            lines = (altered(it, str.strip) for it in parts_of(self._host, saved).describe(game))
            self._rows += [Row(line, note=line) for line in lines if line]

    def rows(self) -> list[Row]:
        return self._rows

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        if (row := self.menu.chosen).note != row.label:
            super().draw_aside(canvas, box)
        else:  # A line of the game's story, which its row may have cut.
            canvas.paragraph(row.note, box, Size.LABEL, palette.INK, align="centre", middle=True)

    def _resume(self, saved: SavedGame) -> None:
        self.close()
        resume_any(self.ui, self._host, self._tournaments, saved)


def _id_of(game: SavedGame) -> str:
    return tr("Game {id}", id=game.id)


def _round_rows(match: Match, review: Callable[[int], None]) -> list[Row]:
    rows = []
    for number, (played, score) in enumerate(scores_after(match), start=1):
        verdict, item = verdict_on(played, match), played.item
        called = item.name if item else tr("Before the call")
        rows.append(
            Row(
                joined(". ", (str(number), listed_foul(played, match) or verdict.headline)),
                partial(review, number - 1),
                value=f"{score[0]} – {score[1]}",
                icon=played.foul,
                picture=picture_of(Space(item.name, picture=item.picture)) if item else None,
                note=joined("\n", (called, verdict.detail, verdict.award)),
            )
        )
    return rows

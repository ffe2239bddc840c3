"""Saved games, and one game round by round."""

from contextlib import suppress
from functools import partial

from sockgame.art.icons import Icon
from sockgame.errors import SockGameError
from sockgame.games import read_any_log
from sockgame.rules.match.report import verdict_on
from sockgame.rules.match.transitions import Match
from sockgame.rules.wheel import Space
from sockgame.store.recording import SavedGame
from sockgame.tv.contest.picker import picture_of
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.studio import Studio
from sockgame.tv.menus.saved_games import resume, score_of, when

PAGE = 50
_ICONS: dict[str, Icon] = {"match": "wheel", "race": "race"}


class HistoryScene(MenuScene):
    title = "History"
    icon = "history"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._limit = PAGE
        self._rows: list[Row] = []

    def on_show(self) -> None:
        journal = self.studio.journal
        games = journal.games(limit=self._limit + 1)
        self._rows = [self._row(game) for game in games[: self._limit]]
        if len(games) > self._limit:
            self._rows.append(Row("Older games", self._show_more))
        if not games:
            note = journal.read_problem or "Every game that you play is kept here."
            self._rows = [Row("No games yet", self.close, note=note)]

    def rows(self) -> list[Row]:
        return self._rows

    def _row(self, game: SavedGame) -> Row:
        summary = game.summary
        ending = "Finished." if summary.finished else "Unfinished: it can be resumed."
        if summary.winner is not None:
            ending = f"{summary.teams[summary.winner]} won."
        return Row(
            score_of(game),
            partial(self._open, game),
            when(game),
            icon=_ICONS.get(game.game, "ghost") if summary.finished else "resume",
            note=f"{ending}\n{when(game)}\nGame {game.id}",
        )

    def _show_more(self) -> None:
        self._limit += PAGE
        self.on_show()

    def _open(self, game: SavedGame) -> None:
        try:
            self.studio.open(SavedGameScene(self.studio, game))
        except SockGameError as error:
            self.studio.open(Dialog(self.studio, "That game cannot be opened", str(error)))


class SavedGameScene(MenuScene):
    icon = "history"

    def __init__(self, studio: Studio, saved: SavedGame) -> None:
        super().__init__(studio)
        self._game_id = saved.id
        self._read()

    def on_show(self) -> None:
        with suppress(SockGameError):  # A review may have changed it.
            self._read()

    def _read(self) -> None:
        studio, saved = self.studio, self.studio.journal.game(self._game_id)
        self.title = score_of(saved)
        log = read_any_log(studio.journal.lines(saved.id))
        game = log.at_last_line()
        if isinstance(game, Match):
            self._rows = _round_rows(studio, saved.id, game)
            if self._rows:
                review = studio.opener("disputes.scene:review_saved", saved.id)
                note = "Both teams’ buttons against GO, for a disputed call."
                self._rows.insert(0, Row("Review a round", review, icon="stopwatch", note=note))
        else:
            lines = [line.strip() for line in log.kind.describe(game)]
            self._rows = [Row(line, note=line) for line in lines if line]
        label = "Open this game" if saved.summary.finished else "Resume this game"
        note = "Back to the board, just as it was left."
        self._rows.insert(0, Row(label, partial(self._resume, saved), icon="resume", note=note))

    def rows(self) -> list[Row]:
        return self._rows

    def _resume(self, saved: SavedGame) -> None:
        self.close()
        resume(self.studio, saved)


def _round_rows(studio: Studio, game_id: str, match: Match) -> list[Row]:
    rows, score = [], [0, 0]
    for number, played in enumerate(match.rounds, start=1):
        if played.team is not None and played.counted:
            score[played.team] += played.points
        verdict, item = verdict_on(played, match.setup), played.item
        called = item.name if item else "Before the call"
        rows.append(
            Row(
                f"{number}. {verdict.headline}",
                studio.opener("disputes.scene:review_saved", game_id, number - 1),
                value=f"{score[0]} – {score[1]}",
                icon=played.foul,
                picture=picture_of(studio, Space(item.name, picture=item.picture))
                if item
                else None,
                note=f"{called}\n{verdict.detail}\n{verdict.award}",
            )
        )
    return rows

"""Naming and resuming a saved game of any kind."""

from typing import Any

from sockgame.errors import SockGameError
from sockgame.rules.log import Log
from sockgame.store.journal import Journal
from sockgame.store.recording import SavedGame
from sockgame.table.phone_bridge import PHONE_TAG
from sockgame.text import tr, trc
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.services import GameHost, TvGame
from sockgame.words.dates import dated
from sockgame.words.numbers import score_line

_RECENT = 20


def game_to_resume(journal: Journal) -> SavedGame | None:
    """The unfinished game that was last played on this TV, rather than at a phone's table."""
    unfinished = journal.games(limit=_RECENT, resumable=True)
    return next((game for game in unfinished if game.tag != PHONE_TAG), None)


def resume(ui: Ui, host: GameHost, game: SavedGame) -> None:
    assert not game.in_tournament, "a tournament's game needs its lease: use `resume_any`"
    try:
        parts = parts_of(host, game)
        ui.scenes.open(parts.scene(ui, host, host.resume(parts.kind(), game.id)))
    except SockGameError as error:
        show_cannot_open(ui, error)


def show_cannot_open(ui: Ui, error: SockGameError) -> None:
    ui.scenes.open(Dialog(ui, tr("That game cannot be opened"), str(error)))


def read_saved(host: GameHost, game: SavedGame) -> Log[Any]:
    return game.log_of(host.journal.lines(game.id), parts_of(host, game).kind())


def parts_of(host: GameHost, game: SavedGame) -> TvGame:
    if parts := host.game_named(game.game):
        return parts
    raise SockGameError(tr("It is from a later release; update sockgame"))


def score_of(game: SavedGame) -> str:
    if game.game == "trial":  # Its score is only a count of items.
        return tr("{name}’s time trial", name=game.team_names[0])
    return score_line(game.team_names, game.summary.score)


def when(game: SavedGame) -> str:
    started = game.started_locally
    return dated(started, trc("date", "d MMM y, HH:mm")) if started else ""

"""Naming and resuming a saved game of any kind."""

from pkgutil import resolve_name

from sockgame.errors import SockGameError
from sockgame.rules.wording import score_line
from sockgame.store.recording import SavedGame
from sockgame.table.phone_bridge import PHONE_TAG
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.studio import Studio

_RECENT = 20
# For each kind of game, a function of the studio and the game's id that gives its scene.
_RESUMERS = {
    "match": "sockgame.tv.match.scene:resume_match",
    "race": "sockgame.tv.race.scene:resume_race",
    "supernatural": "sockgame.tv.supernatural.home:resume",
    "supernatural-cards": "sockgame.tv.supernatural.home:resume",
}


def game_to_resume(studio: Studio) -> SavedGame | None:
    """The unfinished game that was last played on this TV, rather than at a phone's table."""
    unfinished = studio.journal.games(limit=_RECENT, resumable=True)
    return next((game for game in unfinished if game.tag != PHONE_TAG), None)


def carry_on(studio: Studio, game: SavedGame) -> None:
    """Resume a game; or, if it is a tournament's, go to the board, where its table is waiting."""
    if game.tag is None:
        resume(studio, game)
    else:
        from sockgame.tv.tournament.lobby import resume_tournament

        resume_tournament(studio)


def resume(studio: Studio, game: SavedGame) -> None:
    try:
        if game.game not in _RESUMERS:
            raise SockGameError("It is from a later release; update sockgame")
        if game.tag and studio.tournaments.seat_of(game.tag):
            raise SockGameError("It is being played at another table just now")
        studio.open(resolve_name(_RESUMERS[game.game])(studio, game.id))
    except SockGameError as error:
        studio.open(Dialog(studio, "That game cannot be opened", str(error)))


def score_of(game: SavedGame) -> str:
    return score_line(game.summary.teams, game.summary.score)


def when(game: SavedGame) -> str:
    started = game.started_locally
    return f"{started.day} {started:%b %Y, %H:%M}" if started else ""

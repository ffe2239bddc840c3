from contextlib import suppress

import click

from sockgame.cli.output import json_option, print_json, print_lines
from sockgame.cli.saved_games import open_journal
from sockgame.errors import SockGameError
from sockgame.rules.race.transitions import Race
from sockgame.store.journal import Journal
from sockgame.store.race_heats import read_race
from sockgame.store.recording import SavedGame
from sockgame.words.race import placings


@click.command()
@json_option
def command(as_json: bool) -> None:
    """List saved games, the most recently played first."""
    with open_journal() as journal:
        games = journal.games()
        races = {game.id: _finished_race(journal, game) for game in games}
    if journal.read_problem:
        raise SockGameError(journal.read_problem)
    if as_json:
        print_json({"games": [_as_json(game, races[game.id]) for game in games]})
    else:
        lines = [_as_line(game, races[game.id]) for game in games]
        print_lines(lines or ["No games yet. Run: sockgame play"])


def _finished_race(journal: Journal, game: SavedGame) -> Race | None:
    """Where all teams finish they all have the same score, so only a replay tells their places."""
    if game.game == "race" and game.summary.finished:
        with suppress(SockGameError):
            return read_race(journal, game.id)
    return None


def _as_json(game: SavedGame, race: Race | None) -> dict[str, object]:
    return {
        "id": game.id,
        "game": game.game,
        "started_at": game.started_at,
        "teams": game.summary.teams,
        "score": game.summary.score,
        "winner": game.summary.winner,
        "finished": game.summary.finished,
        **({"places": race.places} if race else {}),
    }


def _as_line(game: SavedGame, race: Race | None) -> str:
    summary = game.summary
    when = f"{game.started_locally:%Y-%m-%d %H:%M}" if game.started_locally else "?"
    scores = ", ".join(f"{t} {s}" for t, s in zip(summary.teams, summary.score, strict=False))
    ending = "finished" if summary.finished else "unfinished"
    if summary.winner is not None:
        ending = f"{summary.teams[summary.winner]} won"
    if race:
        ending += f": {', '.join(placings(race))}"
    return f"{game.id}  {when}  {game.game:12}  {scores}  ({ending})"

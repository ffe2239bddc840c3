from contextlib import closing

import click

from sockgame.cli.output import json_option, print_json, print_lines, warn
from sockgame.errors import SockGameError
from sockgame.games import kind_named
from sockgame.store.home import home_folder
from sockgame.store.journal import Journal
from sockgame.store.recording import SavedGame


@click.command()
@json_option
def command(as_json: bool) -> None:
    """List saved games, the most recently played first."""
    with closing(Journal(home_folder(), kind_named)) as journal:
        games = journal.games()
    warn(journal.damage)
    if journal.read_problem:
        raise SockGameError(journal.read_problem)
    if as_json:
        print_json({"games": [_as_json(game) for game in games]})
    else:
        print_lines([_as_line(game) for game in games] or ["No games yet. Run: sockgame play"])


def _as_json(game: SavedGame) -> dict[str, object]:
    return {
        "id": game.id,
        "game": game.game,
        "started_at": game.started_at,
        "teams": game.summary.teams,
        "score": game.summary.score,
        "winner": game.summary.winner,
        "finished": game.summary.finished,
    }


def _as_line(game: SavedGame) -> str:
    summary = game.summary
    when = f"{game.started_locally:%Y-%m-%d %H:%M}" if game.started_locally else "?"
    scores = ", ".join(f"{t} {s}" for t, s in zip(summary.teams, summary.score, strict=False))
    ending = "finished" if summary.finished else "unfinished"
    if summary.winner is not None:
        ending = f"{summary.teams[summary.winner]} won"
    return f"{game.id}  {when}  {game.game:12}  {scores}  ({ending})"

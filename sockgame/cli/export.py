from contextlib import closing

import click

from sockgame.cli.output import warn
from sockgame.games import kind_named
from sockgame.store.home import home_folder
from sockgame.store.journal import Journal


@click.command()
@click.argument("game_id", metavar="ID")
def command(game_id: str) -> None:
    """Print a saved game's log, for `sockgame replay`.

    ID is one that `sockgame history` lists, or `latest`.
    """
    with closing(Journal(home_folder(), kind_named)) as journal:
        try:
            lines = journal.lines(game_id.strip().encode(errors="replace").decode().lower())
        finally:
            warn(journal.damage)
    click.echo("\n".join(lines))

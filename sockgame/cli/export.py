import click

from sockgame.cli.saved_games import game_id_in, open_journal


@click.command()
@click.argument("game_id", metavar="ID")
def command(game_id: str) -> None:
    """Print a saved game's log, for `sockgame replay`.

    ID is one that `sockgame history` lists, or `latest`.
    """
    with open_journal() as journal:
        lines = journal.lines(game_id_in(game_id))
    click.echo("\n".join(lines))

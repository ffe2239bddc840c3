"""`sockgame tournament`, with a module for each kind of job."""

import click

from sockgame.cli.tournament import drawing, entrants, matches, showing, timing


@click.group(
    commands=[
        drawing.formats, drawing.new, drawing.redraw, drawing.delete,
        showing.list_them, showing.show, showing.export,
        matches.result, matches.clear, matches.put_off,
        entrants.add, entrants.withdraw, entrants.move, entrants.check_in,
        timing.finish_by, timing.shorten, timing.tables, timing.rounds,
    ]
)  # fmt: skip
def command() -> None:
    """Run a tournament, with or without the TV.

    A running station sees each change within a moment, and both can enter results.
    """

"""Enter a result, take it back, or put a match off."""

import click

from sockgame.cli.tournament.running import act, yes_option
from sockgame.tournament import actions


# A negative score is then refused as a score, not as an option that does not exist.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("name")
@click.argument("match_id", metavar="ID")
@click.argument("score", type=int, nargs=2, metavar="SCORE SCORE")
@yes_option
def result(name: str, match_id: str, score: tuple[int, int], yes: bool) -> None:
    """Enter or correct a score, in the order that `show` lists the teams."""
    act(name, actions.EnterScore(match_id, score), yes=yes)


@click.command()
@click.argument("name")
@click.argument("match_id", metavar="ID")
@yes_option
def clear(name: str, match_id: str, yes: bool) -> None:
    """Take a result back, so that the match is still to be played."""
    act(name, actions.ClearScore(match_id), yes=yes)


@click.command("put-off")
@click.argument("name")
@click.argument("match_id", metavar="ID")
@click.option("--back", is_flag=True, help="Bring the match back into the order of play.")
def put_off(name: str, match_id: str, back: bool) -> None:
    """Put a match off, and call another in its place."""
    act(name, actions.PutOff(match_id, on=not back))

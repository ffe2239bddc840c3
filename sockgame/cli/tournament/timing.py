"""End on time: a deadline, shorter matches, or fewer Swiss rounds."""

import click

from sockgame.cli.tournament.running import act, opened, service, yes_option
from sockgame.tournament import actions
from sockgame.tournament.plan import MAX_ROUNDS, MAX_TABLES, MAX_TARGET
from sockgame.words.time_of_day import unix_time_s


@click.command("finish-by")
@click.argument("name")
@click.argument("time", metavar="HH:MM|none")
def finish_by(name: str, time: str) -> None:
    """Set the time by which play should be over, or take it away."""
    with service() as tournaments:
        at_s = None if time.strip().lower() == "none" else unix_time_s(time, tournaments.now_s())
    act(name, actions.SetFinishBy(at_s))


@click.command()
@click.argument("name")
@click.argument("target", type=click.IntRange(1, MAX_TARGET))
@click.option("--keep-final", is_flag=True, help="Leave the final as it is.")
def shorten(name: str, target: int, keep_final: bool) -> None:
    """Play to TARGET at most, from the next round that has not begun."""
    act(name, actions.Shorten(target, keep_final))


@click.command()
@click.argument("name")
@click.argument("count", type=click.IntRange(1, MAX_TABLES), metavar="N")
def tables(name: str, count: int) -> None:
    """Play on more or fewer tables."""
    with service(name) as tournaments:
        targets = opened(tournaments).record.targets
    act(name, actions.Rearrange(count, targets))


@click.command()
@click.argument("name")
@click.argument("count", type=click.IntRange(1, MAX_ROUNDS), metavar="N")
@yes_option
def rounds(name: str, count: int, yes: bool) -> None:
    """Play more or fewer rounds of a Swiss tournament."""
    act(name, actions.SetRounds(count), yes=yes)

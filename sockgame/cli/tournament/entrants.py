"""Teams that arrive, leave or change groups."""

from collections.abc import Sequence

import click

from sockgame.cli.output import print_lines
from sockgame.cli.tournament.running import (
    act,
    opened,
    service,
    what_now,
    yes_option,
)
from sockgame.sheets.teams import typed_team
from sockgame.tournament import actions
from sockgame.tournament.decide import decide
from sockgame.tournament.state import Tournament
from sockgame.words.tournament_terminal import (
    describe_check_in,
)


@click.command()
@click.argument("name")
@click.argument("team")
def add(name: str, team: str) -> None:
    """Add a late team, as "Owls" or "Owls: Ann, Bo", or bring a dropout back."""
    act(name, actions.AddTeam(typed_team(team)))


@click.command()
@click.argument("name")
@click.argument("team")
@yes_option
def withdraw(name: str, team: str, yes: bool) -> None:
    """Take a team out. The matches that it has left are walkovers."""
    with service(name) as tournaments:
        team = _team_named(opened(tournaments), team)
    act(name, actions.Withdraw(team), yes=yes)


@click.command()
@click.argument("name")
@click.argument("team")
@click.argument("group")
@yes_option
def move(name: str, team: str, group: str, yes: bool) -> None:
    """Move a team to the group with this letter."""
    with service(name) as tournaments:
        team = _team_named(opened(tournaments), team)
    act(name, actions.MoveTeam(team, group), yes=yes)


@click.command("check-in")
@click.argument("name")
@click.argument("teams", nargs=-1, metavar="[TEAM]...")
@click.option("--undo", is_flag=True, help="These teams are not here after all.")
@click.option("--close", is_flag=True, help="Then withdraw every team that has not come.")
def check_in(name: str, teams: Sequence[str], undo: bool, close: bool) -> None:
    """Tick teams off as they arrive, and list those still to come."""
    with service(name) as tournaments:
        tournament = opened(tournaments)
        steps = [actions.CheckIn(_team_named(tournament, team), on=not undo) for team in teams]
        for step in steps:  # One that is refused leaves the others undone too.
            decide(tournament, step)
        lines = [tournaments.do(step).result() for step in steps]
        if close:
            lines += [tournaments.do(actions.WithdrawAbsent()).result(), *what_now(tournaments)]
        else:
            lines.append(describe_check_in(opened(tournaments)))
    print_lines(lines)


def _team_named(tournament: Tournament, typed: str) -> str:
    """The line that entered a team, players and all, also names it."""
    return typed if tournament.find_team(typed) is not None else typed_team(typed).name

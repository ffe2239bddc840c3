from pathlib import Path
from random import Random

import click

from sockgame.cli.list_options import column_option, encoding_option
from sockgame.cli.output import counted, json_option, print_json, print_lines, warn
from sockgame.errors import SockGameError
from sockgame.rules.dealing import deal
from sockgame.rules.options import Team
from sockgame.sheets.lists.model import PLAYERS, TEAMS
from sockgame.sheets.lists.reader import open_list
from sockgame.sheets.teams import read_teams, team_line
from sockgame.tournament.plan import MAX_TEAMS


@click.group()
def command() -> None:
    """Work with a list of teams: plain text, CSV, or an xlsx, xls or ods workbook."""


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@column_option
@encoding_option
@json_option
def show(file: Path, column: str | None, encoding: str | None, as_json: bool) -> None:
    """Show how FILE would be read. Nothing is saved."""
    _print(teams_in(file, column, encoding), as_json=as_json)


@command.command("deal")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--teams",
    "team_count",
    type=click.IntRange(1, MAX_TEAMS),
    default=2,
    show_default=True,
    help="How many teams.",
)
@click.option("--seed", type=click.IntRange(0), help="Deals the same teams again.")
@column_option
@encoding_option
@json_option
def deal_people(
    file: Path,
    team_count: int,
    seed: int | None,
    column: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Deal the people in FILE into teams, at random. Nothing is saved."""
    listed = open_list(file, PLAYERS, encoding=encoding)
    people, notices = listed.read(listed.reading(column))
    warn(*notices)
    if len(people) < team_count:
        raise SockGameError(
            f"{listed.source} has {counted(len(people), 'player')}, too few for {team_count} teams"
        )
    _print(deal([each.name for each in people], team_count, Random(seed)), as_json=as_json)


def _print(teams: tuple[Team, ...], *, as_json: bool) -> None:
    if as_json:
        print_json({"teams": [{"name": team.name, "players": team.players} for team in teams]})
    else:
        print_lines(f"{seed:4}. {team_line(team)}" for seed, team in enumerate(teams, 1))


def teams_in(file: Path, column: str | None, encoding: str | None) -> tuple[Team, ...]:
    teams, notices = read_teams(open_list(file, TEAMS, encoding=encoding), column)
    warn(*notices)
    return teams

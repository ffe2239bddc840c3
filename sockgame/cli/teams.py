from pathlib import Path

import click

from sockgame.cli.list_options import column_option, encoding_option
from sockgame.cli.output import json_option, print_json, print_lines, warn
from sockgame.rules.options import Team
from sockgame.sheets.lists.model import TEAMS
from sockgame.sheets.lists.reader import open_list
from sockgame.sheets.teams import read_teams, team_line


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
    teams = teams_in(file, column, encoding)
    if as_json:
        print_json({"teams": [{"name": team.name, "players": team.players} for team in teams]})
    else:
        print_lines(f"{seed:4}. {team_line(team)}" for seed, team in enumerate(teams, 1))


def teams_in(file: Path, column: str | None, encoding: str | None) -> tuple[Team, ...]:
    teams, notices = read_teams(open_list(file, TEAMS, encoding=encoding), column)
    for notice in notices:
        warn(notice)
    return teams

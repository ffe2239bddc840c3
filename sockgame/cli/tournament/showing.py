"""List, show and export tournaments."""

from pathlib import Path

import click

from sockgame.cli.output import json_option, print_json, print_lines
from sockgame.cli.output_files import check_outputs, write_file
from sockgame.cli.paper_choice import paper_option
from sockgame.cli.tournament.running import FILE, opened, service, wheel_in_use
from sockgame.errors import SockGameError
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.sheets.tournament_files import FileKind, tournament_file
from sockgame.tournament.forecast import forecast
from sockgame.words.tournament import (
    summary_text,
)
from sockgame.words.tournament_json import report
from sockgame.words.tournament_terminal import describe, describe_end


@click.command("list")
def list_them() -> None:
    """List saved tournaments, the most recently changed first."""
    with service() as tournaments:
        tournaments.refresh().result()
        lines = [f"{each.name}: {summary_text(each)}" for each in tournaments.view.listings]
    print_lines(lines or ["No tournaments yet. `sockgame tournament new` makes one"])


@click.command()
@click.argument("name")
@json_option
def show(name: str, as_json: bool) -> None:
    """Show the matches, the standings and who is on each table."""
    with service(name) as tournaments:
        tournament, now_s = opened(tournaments), tournaments.now_s()
        live_scores = tournaments.view.live_scores
    if as_json:
        print_json(report(tournament, forecast(tournament, now_s, live_scores)))
    else:
        print_lines([*describe(tournament), *describe_end(tournament, now_s, live_scores)])


@click.command()
@click.argument("name")
@click.option("--csv", type=FILE, metavar="FILE", help="The results, a row for each match.")
@click.option("--pdf", type=FILE, metavar="FILE", help="The standings, results and bracket.")
@click.option("--slips", type=FILE, metavar="FILE", help="Score slips for the matches to come.")
@paper_option
def export(
    name: str, csv: Path | None, pdf: Path | None, slips: Path | None, paper: PaperSize
) -> None:
    """Write the results, or score slips for a table that has no screen."""
    if not (csv or pdf or slips):
        raise SockGameError("Say what to write: --csv FILE, --pdf FILE or --slips FILE")
    check_outputs(csv, pdf, slips)
    with service(name) as tournaments:
        tournament = opened(tournaments)
    wanted: dict[FileKind, Path | None] = {"csv": csv, "pdf": pdf, "slips": slips}
    wheel = wheel_in_use()
    # All are made first, so that one that is refused leaves none written.
    made = {
        path: tournament_file(kind, tournament, wheel, paper)
        for kind, path in wanted.items()
        if path
    }
    for path, (data, notices) in made.items():
        write_file(path, data, notices)

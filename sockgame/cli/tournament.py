from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from random import SystemRandom
from typing import Any, get_args

import click

from sockgame.cli.list_options import column_option, encoding_option
from sockgame.cli.output import json_option, print_json, print_lines, warn
from sockgame.cli.output_files import check_outputs, write_file
from sockgame.cli.paper_choice import paper_option
from sockgame.cli.teams import teams_in
from sockgame.errors import SockGameError
from sockgame.games import kind_named
from sockgame.rules.names import quoted
from sockgame.rules.options import Team, usual_target
from sockgame.rules.wheel import Wheel
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.sheets.teams import typed_team
from sockgame.sheets.tournament_csv import results_csv
from sockgame.store.home import home_folder
from sockgame.store.item_sets import ItemSets
from sockgame.store.journal import Journal
from sockgame.store.settings import open_settings
from sockgame.table.tournaments import TournamentService, minute_of_the_day
from sockgame.tournament import actions
from sockgame.tournament.checks import why_count_refused
from sockgame.tournament.estimate import estimate, estimates
from sockgame.tournament.facts import WouldWipeError
from sockgame.tournament.plan import MAX_TABLES, MAX_TARGET, STAGES, Format, Plan, Stage, Targets
from sockgame.tournament.state import Tournament
from sockgame.words.tournament import (
    estimate_texts,
    match_text,
    summary_text,
)
from sockgame.words.tournament_facts import fact_text
from sockgame.words.tournament_report import describe, describe_tables, report

_FILE = click.Path(path_type=Path)
_yes_option = click.option("--yes", is_flag=True, help="Go ahead even if later matches are wiped.")


def _plan_options(function: Callable[..., None]) -> Callable[..., None]:
    options: list[Callable[[Any], Any]] = [
        click.option(
            "--teams", "file", type=_FILE, required=True, metavar="FILE",
            help="A text, CSV or workbook file with a team on each line, top seed first.",
        ),
        column_option,
        encoding_option,
        click.option(
            "--tables", type=click.IntRange(1, MAX_TABLES), default=1, show_default=True,
            metavar="N", help="How many matches can be played at once.",
        ),
        click.option(
            "--target", "targets", multiple=True, metavar="[STAGE=]N",
            help="The winning score, of every match or of one stage: group, knockout, semi-final "
            "or final. Repeat it as needed. [default: 11, or 5 for teams of one]",
        ),
        click.option("--third-place", is_flag=True, help="Play a match for third place."),
    ]  # fmt: skip
    for option in reversed(options):
        function = option(function)
    return function


@click.group()
def command() -> None:
    """Run a tournament, with or without the TV.

    A running station sees each change within a moment, and both can enter results.
    """


@command.command()
@_plan_options
def formats(
    file: Path,
    column: str | None,
    encoding: str | None,
    tables: int,
    targets: Sequence[str],
    third_place: bool,
) -> None:
    """Before the draw: each format's matches and likely finish."""
    teams = _teams(file, column, encoding, "knockout")
    chosen = _targets(targets, teams, get_args(Stage))
    plan = Plan("", teams, "knockout", tables, chosen, third_place=third_place)
    now = minute_of_the_day()
    print_lines(
        "{:16} {:19} about {:13} {}".format(each.format, *estimate_texts(each, now))
        for each in estimates(plan)
    )


@command.command()
@click.argument("name")
@_plan_options
@click.option("--format", "format", type=click.Choice(get_args(Format)), required=True)
@click.option("--shuffle", is_flag=True, help="Seed the teams at random.")
@click.option("--win-by", type=click.IntRange(1, 2), default=1, metavar="N", help="1 or 2.")
def new(
    name: str,
    file: Path,
    column: str | None,
    encoding: str | None,
    tables: int,
    targets: Sequence[str],
    third_place: bool,
    format: Format,
    shuffle: bool,
    win_by: int,
) -> None:
    """Make the draw."""
    teams = _teams(file, column, encoding, format)
    if shuffle:
        teams = tuple(SystemRandom().sample(teams, len(teams)))
    chosen = _targets(targets, teams, STAGES[format])
    plan = Plan(name, teams, format, tables, chosen, win_by, third_place)
    with _tournaments() as tournaments:
        message = tournaments.create(plan).result()
        tournament = _tournament(tournaments)
    length = "{}, about {}, {}".format(*estimate_texts(estimate(tournament), minute_of_the_day()))
    print_lines([message, length, *describe_tables(tournament)])


@command.command("list")
def list_them() -> None:
    """List saved tournaments, the most recently changed first."""
    with _tournaments() as tournaments:
        tournaments.refresh().result()
        lines = [f"{each.name}: {summary_text(each)}" for each in tournaments.view.listings]
    print_lines(lines or ["No tournaments yet. `sockgame tournament new` makes one"])


@command.command()
@click.argument("name")
@json_option
def show(name: str, as_json: bool) -> None:
    """Show the matches, the standings and who is on each table."""
    with _tournaments(name) as tournaments:
        tournament = _tournament(tournaments)
    if as_json:
        print_json(report(tournament))
    else:
        print_lines(describe(tournament))


# A negative score is then refused as a score, not as an option that does not exist.
@command.command(context_settings={"ignore_unknown_options": True})
@click.argument("name")
@click.argument("match_id", metavar="ID")
@click.argument("score", type=int, nargs=2, metavar="SCORE SCORE")
@_yes_option
def result(name: str, match_id: str, score: tuple[int, int], yes: bool) -> None:
    """Enter or correct a score, in the order that `show` lists the teams."""
    _do(name, actions.EnterScore(match_id, score), yes=yes)


@command.command()
@click.argument("name")
@click.argument("match_id", metavar="ID")
@_yes_option
def clear(name: str, match_id: str, yes: bool) -> None:
    """Take a result back, so that the match is still to be played."""
    _do(name, actions.ClearScore(match_id), yes=yes)


@command.command()
@click.argument("name")
@click.argument("team")
def add(name: str, team: str) -> None:
    """Add a late team, as "Owls" or "Owls: Ann, Bo", or bring a dropout back."""
    _do(name, actions.AddTeam(typed_team(team)))


@command.command()
@click.argument("name")
@click.argument("team")
@_yes_option
def withdraw(name: str, team: str, yes: bool) -> None:
    """Take a team out. The matches that it has left are walkovers."""
    with _tournaments(name) as tournaments:
        as_named = _tournament(tournaments).find_team(team) is not None
    # The line that entered a team, players and all, also takes it out.
    _do(name, actions.Withdraw(team if as_named else typed_team(team).name), yes=yes)


@command.command("put-off")
@click.argument("name")
@click.argument("match_id", metavar="ID")
@click.option("--back", is_flag=True, help="Bring the match back into the order of play.")
def put_off(name: str, match_id: str, back: bool) -> None:
    """Put a match off, and call another in its place."""
    _do(name, actions.PutOff(match_id, on=not back))


@command.command()
@click.argument("name")
@click.option("--csv", type=_FILE, metavar="FILE", help="The results, a row for each match.")
@click.option("--pdf", type=_FILE, metavar="FILE", help="The standings, results and bracket.")
@click.option("--slips", type=_FILE, metavar="FILE", help="Score slips for the matches to come.")
@paper_option
def export(
    name: str, csv: Path | None, pdf: Path | None, slips: Path | None, paper: PaperSize
) -> None:
    """Write the results, or score slips for a table that has no screen."""
    if not (csv or pdf or slips):
        raise SockGameError("Say what to write: --csv FILE, --pdf FILE or --slips FILE")
    check_outputs(csv, pdf, slips)
    with _tournaments(name) as tournaments:
        tournament = _tournament(tournaments)
    files = [(csv, results_csv(tournament))] if csv else []
    if pdf:
        from sockgame.sheets.tournament_results import results_pdf

        files.append((pdf, results_pdf(tournament, paper)))
    if slips:
        from sockgame.sheets.score_slips import slips_pdf

        files.append((slips, slips_pdf(tournament, _wheel(), paper)))
    for path, data in files:
        write_file(path, data)


@contextmanager
def _tournaments(name: str | None = None) -> Iterator[TournamentService]:
    with closing(Journal(home_folder(), kind_named)) as journal:
        tournaments = TournamentService(home_folder(), journal, _wheel, patient=False)
        try:
            if name is not None:
                tournaments.open(name).result()
            yield tournaments
        finally:
            warn(tournaments.view.problem)
            warn(journal.damage)


def _tournament(tournaments: TournamentService) -> Tournament:
    assert tournaments.view.tournament is not None
    return tournaments.view.tournament


def _do(name: str, action: actions.RefereeAction, *, yes: bool = False) -> None:
    with _tournaments(name) as tournaments:
        try:
            message = tournaments.do(action, may_wipe="any" if yes else ()).result()
        except WouldWipeError as error:
            lines = [
                "Nothing was changed, because that would wipe:",
                *map(match_text, error.fact.wiped),
            ]
            raise SockGameError("\n  ".join(lines) + "\nAdd --yes to go ahead") from None
        print_lines([message, *describe_tables(_tournament(tournaments))])


def _wheel() -> Wheel:
    settings = open_settings(home_folder()).value
    return ItemSets(home_folder()).current(settings).packed_wheel(settings)


def _teams(
    file: Path, column: str | None, encoding: str | None, format: Format
) -> tuple[Team, ...]:
    teams = teams_in(file, column, encoding)
    if refusal := why_count_refused(len(teams), format):
        raise SockGameError(f"{file}: {fact_text(refusal)}")
    return teams


def _targets(given: Sequence[str], teams: tuple[Team, ...], played: Sequence[Stage]) -> Targets:
    targets = Targets.all(usual_target(teams))
    stages: dict[str, Stage] = {stage: stage for stage in played}
    for text in sorted(given, key=lambda text: "=" in text):
        stage, _, number = (part.strip() for part in text.lower().rpartition("="))
        in_range = number.isdecimal() and len(number) < 9 and 1 <= int(number) <= MAX_TARGET
        if not in_range or (stage and stage not in stages):
            raise SockGameError(
                f"--target {quoted(text)} is not understood; give a score from 1 to {MAX_TARGET}, "
                f"alone or as in {played[-1]}=11. The stages are: {', '.join(stages)}"
            )
        target = int(number)
        targets = targets.with_target(stages[stage], target) if stage else Targets.all(target)
    return targets

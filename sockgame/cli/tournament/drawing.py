"""Make a draw, make it again, or delete it."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import SystemRandom
from typing import Any, get_args

import click

from sockgame.cli.list_options import column_option, encoding_option
from sockgame.cli.output import print_lines
from sockgame.cli.teams import teams_in
from sockgame.cli.tournament.running import (
    FILE,
    act,
    opened,
    service,
    what_now,
)
from sockgame.errors import SockGameError
from sockgame.rules.names import quoted
from sockgame.rules.options import Team, usual_target
from sockgame.sheets.teams import typed_team
from sockgame.tournament import actions
from sockgame.tournament.checks import check_rounds, why_count_refused
from sockgame.tournament.estimate import estimate, estimates
from sockgame.tournament.facts import RefusalError
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import (
    MAX_ROUNDS,
    MAX_TABLES,
    MAX_TARGET,
    STAGES,
    Format,
    Plan,
    Stage,
    Targets,
)
from sockgame.words.forecast import estimate_texts
from sockgame.words.time_of_day import unix_time_s
from sockgame.words.tournament import summary_text
from sockgame.words.tournament_facts import fact_text

_rounds_option = click.option(
    "--rounds", type=click.IntRange(1, MAX_ROUNDS), metavar="N",
    help="Of a Swiss tournament. [default: enough to leave one unbeaten team, and 3 at least]",
)  # fmt: skip


def _plan_options(function: Callable[..., None]) -> Callable[..., None]:
    options: list[Callable[[Any], Any]] = [
        click.option(
            "--teams", "file", type=FILE, required=True, metavar="FILE",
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
        _rounds_option,
    ]  # fmt: skip
    for option in reversed(options):
        function = option(function)
    return function


@click.command()
@_plan_options
def formats(
    file: Path,
    column: str | None,
    encoding: str | None,
    tables: int,
    targets: Sequence[str],
    third_place: bool,
    rounds: int | None,
) -> None:
    """Before the draw: each format's matches and likely finish."""
    teams = _teams(file, column, encoding, "knockout")
    chosen = _targets(targets, teams, get_args(Stage))
    _check_rounds(rounds, teams, "swiss")
    plan = Plan("", teams, "knockout", tables, chosen, third_place=third_place, rounds=rounds)
    now_s = int(time.time())
    print_lines(
        "{:16} {:19} about {:13} {}".format(each.format, *estimate_texts(each, now_s))
        for each in estimates(plan)
    )


@click.command()
@click.argument("name")
@_plan_options
@click.option("--format", "format", type=click.Choice(get_args(Format)), required=True)
@click.option("--shuffle", is_flag=True, help="Seed the teams at random.")
@click.option("--win-by", type=click.IntRange(1, 2), default=1, metavar="N", help="1 or 2.")
@click.option("--finish-by", metavar="HH:MM", help="When play should be over, such as 22:30.")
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
    rounds: int | None,
    finish_by: str | None,
) -> None:
    """Make the draw."""
    teams = _teams(file, column, encoding, format)
    if shuffle:
        teams = tuple(SystemRandom().sample(teams, len(teams)))
    chosen = _targets(targets, teams, STAGES[format])
    _check_rounds(rounds, teams, format)
    plan = Plan(name, teams, format, tables, chosen, win_by, third_place, rounds)
    with service() as tournaments:
        try:
            at_s = None if finish_by is None else unix_time_s(finish_by, tournaments.now_s())
        except SockGameError as error:
            raise SockGameError(f"--finish-by {error}") from None
        message = tournaments.create(plan, at_s).result()
        likely, lines = estimate(opened(tournaments)), what_now(tournaments)
    length = "{}, about {}, {}".format(*estimate_texts(likely, tournaments.now_s()))
    print_lines([message, length, *lines])


@click.command()
@click.argument("name")
@click.option("--format", "format", type=click.Choice(get_args(Format)), help="Change the format.")
@_rounds_option
@click.option(
    "--add", "added", multiple=True, metavar="TEAM", help="A team to take in. Repeatable."
)
@click.option(
    "--shuffle/--keep-seeds", default=True, help="Seed the teams at random, or as they are."
)
def redraw(
    name: str, format: Format | None, rounds: int | None, added: Sequence[str], shuffle: bool
) -> None:
    """Draw again before play begins, with late teams and without dropouts."""
    act(name, actions.Redraw(shuffle, format, rounds, tuple(map(typed_team, added))))


@click.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Go ahead. It cannot be undone.")
def delete(name: str, yes: bool) -> None:
    """Delete a tournament. Games that were played on a screen stay in the history."""
    with service(name) as tournaments:
        if not yes:
            listing = Listing.of(opened(tournaments))
            raise SockGameError(
                f"Nothing was deleted. {listing.name}: {summary_text(listing)}. "
                "Add --yes to delete it for good"
            )
        print_lines([tournaments.delete(name).result()])


def _teams(
    file: Path, column: str | None, encoding: str | None, format: Format
) -> tuple[Team, ...]:
    teams = teams_in(file, column, encoding)
    if refusal := why_count_refused(len(teams), format):
        raise SockGameError(f"{file}: {fact_text(refusal)}")
    return teams


def _check_rounds(rounds: int | None, teams: tuple[Team, ...], format: Format) -> None:
    try:
        if rounds is not None:
            check_rounds(rounds, len(teams), format)
    except RefusalError as error:
        raise SockGameError(f"--rounds {rounds}: {fact_text(error.fact)}") from None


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

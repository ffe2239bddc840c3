from pathlib import Path
from random import Random

import click

from sockgame.cli.item_choice import items_option, set_to_pack
from sockgame.cli.list_options import column_option, encoding_option
from sockgame.cli.output import counted, json_option, print_json, print_lines, warn
from sockgame.cli.output_files import check_outputs, write_file
from sockgame.cli.paper_choice import paper_option
from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.rules.race_list import (
    MAX_HEATS,
    MAX_SEED,
    MAX_TEAMS,
    MIN_TEAMS,
    RaceLists,
    TooFewItemsError,
    fresh_seed,
)
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.sheets.race_lists import race_csv, race_json, race_text
from sockgame.store.home import home_folder
from sockgame.store.printing import printed_with, remember_printed
from sockgame.words.race_list import about, repeats, too_few_items

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.option("--players", type=click.IntRange(1), help="In the largest team.")
@click.option("--teams", type=click.IntRange(MIN_TEAMS, MAX_TEAMS), help="2 unless given.")
@click.option(
    "--names",
    type=click.Path(path_type=Path),
    help="A list of teams and their players, in place of --teams and --players.",
)
@column_option
@encoding_option
@click.option("--heats", type=click.IntRange(1, MAX_HEATS), default=1, show_default=True)
@items_option
@click.option("--seed", type=click.IntRange(0, MAX_SEED), help="Draws an earlier list again.")
@click.option("--pdf", type=_FILE, help="Write a page for each team, and the referee's sheet.")
@paper_option
@click.option("--csv", type=_FILE, help="Write the lists for a spreadsheet.")
@json_option
def command(
    players: int | None,
    teams: int | None,
    names: Path | None,
    column: str | None,
    encoding: str | None,
    heats: int,
    set_or_file: str | None,
    seed: int | None,
    pdf: Path | None,
    paper: PaperSize,
    csv: Path | None,
    as_json: bool,
) -> None:
    """Draw lists for a Sock Race: one item for each player, the same for every team.

    The same seed, players and items always give the same lists.
    """
    check_outputs(pdf, csv, source=set_or_file)
    named: tuple[Team, ...] = ()
    if names:
        check_outputs(pdf, csv, source=str(names))
        named = _named_teams(names, column, encoding, teams, players)
        teams, players = len(named), max(len(team.players) for team in named) or players
    elif column or encoding:
        raise click.UsageError("--column and --encoding say how to read --names; give that too")
    if players is None:
        raise click.UsageError("Give --players, or --names with a list of teams and their players")
    seed = fresh_seed(Random()) if seed is None else seed
    packed = set_to_pack(set_or_file)
    lists = RaceLists(packed.name, packed.items, players, teams or MIN_TEAMS, heats, seed, named)
    try:
        drawn = race_json(lists)
    except TooFewItemsError as error:
        raise SockGameError(too_few_items(error)) from None
    warn(repeats(lists))
    printed = printed_with(home_folder(), seed)
    if printed and not (printed.players == players and printed.is_for(lists.items)):
        warn(f"The items or players differ from those of an earlier sheet: {about(printed)}")
    if pdf:
        from sockgame.sheets.race_pdf import race_pdf

        write_file(pdf, *race_pdf(lists, paper, home_folder()))
    if csv:
        write_file(csv, race_csv(lists))
    if pdf or csv:
        warn(remember_printed(home_folder(), lists))
    if as_json:
        print_json(drawn)
    else:
        print_lines(race_text(lists))


def _named_teams(
    file: Path, column: str | None, encoding: str | None, teams: int | None, players: int | None
) -> tuple[Team, ...]:
    from sockgame.cli.teams import teams_in

    named = teams_in(file, column, encoding)
    largest = max((len(team.players) for team in named), default=0)
    if not MIN_TEAMS <= len(named) <= MAX_TEAMS or not (largest or players):
        found = counted(len(named), "team") + ("" if largest else " with no players")
        raise SockGameError(
            f"{file}: it has {found}, and a race takes {MIN_TEAMS} to {MAX_TEAMS} teams of "
            "players. If it lists people, deal them into teams first with `sockgame teams deal`"
        )
    if teams not in (None, len(named)) or (largest and players not in (None, largest)):
        raise SockGameError(
            f"{file}: it has {len(named)} teams, the largest of {largest}. "
            "Leave out --teams and --players, or change the list"
        )
    return named

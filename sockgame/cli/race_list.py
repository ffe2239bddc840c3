from pathlib import Path
from random import Random

import click

from sockgame.cli.item_choice import items_option, set_to_pack
from sockgame.cli.output import json_option, print_json, print_lines, warn
from sockgame.cli.output_files import check_outputs, write_file
from sockgame.cli.paper_choice import paper_option
from sockgame.errors import SockGameError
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
@click.option("--players", type=click.IntRange(1), required=True, help="In the largest team.")
@click.option(
    "--teams",
    type=click.IntRange(MIN_TEAMS, MAX_TEAMS),
    default=2,
    show_default=True,
    help="All race the same list, so for more teams print extra copies.",
)
@click.option("--heats", type=click.IntRange(1, MAX_HEATS), default=1, show_default=True)
@items_option
@click.option("--seed", type=click.IntRange(0, MAX_SEED), help="Draws an earlier list again.")
@click.option("--pdf", type=_FILE, help="Write a page for each team, and the referee's sheet.")
@paper_option
@click.option("--csv", type=_FILE, help="Write the lists for a spreadsheet.")
@json_option
def command(
    players: int,
    teams: int,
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
    seed = fresh_seed(Random()) if seed is None else seed
    packed = set_to_pack(set_or_file)
    lists = RaceLists(packed.name, packed.items, players, teams, heats, seed)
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

        printout = race_pdf(lists, paper, home_folder())
        write_file(pdf, printout.pdf)
        for notice in printout.notices:
            warn(notice)
    if csv:
        write_file(csv, race_csv(lists))
    if pdf or csv:
        warn(remember_printed(home_folder(), lists))
    if as_json:
        print_json(drawn)
    else:
        print_lines(race_text(lists))

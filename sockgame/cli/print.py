from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from sockgame.cli.item_choice import items_option, named_set, set_to_pack
from sockgame.cli.output import print_lines, warn
from sockgame.cli.output_files import check_outputs, write_file
from sockgame.cli.paper_choice import paper_option
from sockgame.errors import SockGameError
from sockgame.rules.race_list import MAX_TEAMS, MIN_TEAMS
from sockgame.sheets.paper_sizes import MAX_FACE_MM, MIN_FACE_MM, USUAL_FACE_MM, PaperSize
from sockgame.store.home import home_folder
from sockgame.store.item_sets import ItemSets
from sockgame.store.settings import open_settings

if TYPE_CHECKING:
    from sockgame.sheets.paper import Printout
    from sockgame.sheets.played import PlayedGame

_pdf_option = click.option(
    "--pdf",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The file to write.",
)


@click.group()
def command() -> None:
    """Make a wheel's face, a checklist, the rules card, results or certificates."""


@command.command()
@_pdf_option
@items_option
@click.option(
    "--diameter",
    "diameter_mm",
    metavar="MM",
    type=click.IntRange(MIN_FACE_MM, MAX_FACE_MM),
    default=USUAL_FACE_MM,
    show_default=True,
)
@paper_option
def face(pdf: Path, set_or_file: str | None, diameter_mm: int, paper: PaperSize) -> None:
    """The face for a physical spinner, true to scale."""
    from sockgame.sheets.face_pdf import face_pdf

    check_outputs(pdf, source=set_or_file)
    folder = home_folder()
    sets = ItemSets(folder)
    item_set = named_set(set_or_file) if set_or_file else sets.current(open_settings(folder).value)
    _write(pdf, face_pdf(item_set, diameter_mm, paper, folder))
    try:
        sets.note_face_printed(item_set)
    except SockGameError as error:
        warn(f"There will be no warning if the set changes, because {error}")
    else:
        warn(sets.problem)


@command.command()
@_pdf_option
@items_option
@click.option("--socks", type=click.IntRange(MIN_TEAMS, MAX_TEAMS), default=2, show_default=True)
@paper_option
def checklist(pdf: Path, set_or_file: str | None, socks: int, paper: PaperSize) -> None:
    """What to put in the socks."""
    from sockgame.sheets.item_paper import checklist_pdf

    check_outputs(pdf, source=set_or_file)
    _write(pdf, checklist_pdf(set_to_pack(set_or_file), socks, paper, home_folder()))


@command.command()
@_pdf_option
@paper_option
def rules(pdf: Path, paper: PaperSize) -> None:
    """How to play, on one page."""
    from sockgame.sheets.rules_pdf import rules_pdf

    check_outputs(pdf)
    _write(pdf, rules_pdf(paper))


@command.command()
@click.argument("game_id", metavar="ID")
@_pdf_option
@paper_option
def results(game_id: str, pdf: Path, paper: PaperSize) -> None:
    """The results of a saved match, or of a race with all its heats.

    ID is one that `sockgame history` lists, or `latest`.
    """
    from sockgame.sheets.results_pdf import results_pdf

    check_outputs(pdf)
    _write(pdf, results_pdf(_played(game_id), paper, home_folder()))


@command.command()
@click.argument("game_id", metavar="ID")
@_pdf_option
@paper_option
def certificates(game_id: str, pdf: Path, paper: PaperSize) -> None:
    """A certificate for each player of a saved match or race.

    ID is one that `sockgame history` lists, or `latest`.
    """
    from sockgame.sheets.certificates import certificates_pdf

    check_outputs(pdf)
    _write(pdf, certificates_pdf(_played(game_id), paper, home_folder()))


def _played(game_id: str) -> PlayedGame:
    from sockgame.cli.saved_games import game_id_in, open_journal
    from sockgame.sheets.played import read_played
    from sockgame.store.players import PlayerList

    players = PlayerList(home_folder())
    warn(players.problem)
    with open_journal() as journal:
        return read_played(journal, players, game_id_in(game_id))


def _write(path: Path, printout: Printout) -> None:
    write_file(path, *printout)
    if path.is_file():  # Not down a pipe, where the words would land in the PDF.
        print_lines([f"Wrote {path}"])

"""The rows that print a saved game's results sheet and its certificates."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sockgame.sheets.paper_sizes import chosen_paper
from sockgame.text import tr
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.scene import Ui
from sockgame.tv.printing.making import make_and_open
from sockgame.tv.services import GameHost

if TYPE_CHECKING:
    from sockgame.sheets.paper import Printout


def results_rows(ui: Ui, host: GameHost, game_id: str) -> list[Row]:
    """For a match, or for a race with all its heats."""

    def make(certificates: bool) -> Printout:
        from sockgame.sheets.certificates import certificates_pdf
        from sockgame.sheets.played import read_played
        from sockgame.sheets.results_pdf import results_pdf

        played = read_played(host.journal, host.players, game_id)
        paper = chosen_paper(host.folder)
        return (certificates_pdf if certificates else results_pdf)(played, paper, host.folder)

    def row(label: str, file_name: str, note: str, *, certificates: bool) -> Row:
        job = partial(make, certificates)
        save = partial(make_and_open, ui, host, file_name, ".pdf", job)
        return Row(label, save, icon="printer", note=note)

    return [
        row(
            tr("Print results"),
            tr("Sock Game results"),
            tr("The places, and every heat or round so far."),
            certificates=False,
        ),
        row(
            tr("Print certificates"),
            tr("Sock Game certificates"),
            tr("A page for each player, saying what they did."),
            certificates=True,
        ),
    ]

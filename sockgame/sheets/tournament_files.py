"""The files that the TV, a phone and a command make of a tournament."""

from typing import Literal

from sockgame.rules.wheel import Wheel
from sockgame.sheets.csv_out import Cell, csv_bytes
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament
from sockgame.words import tournament as wording

HEADINGS = ("Match", "Round", "Team 1", "Team 2", "Score 1", "Score 2", "Winner", "State")
FileKind = Literal["csv", "pdf", "slips"]


def tournament_file(
    kind: FileKind, tournament: Tournament, wheel: Wheel, size: PaperSize
) -> tuple[bytes, tuple[str, ...]]:
    """With anything that its maker should be told."""
    if kind == "csv":
        return results_csv(tournament), ()
    # Late, as the PDF library is slow to load.
    from sockgame.sheets.score_slips import slips_pdf
    from sockgame.sheets.tournament_pdf import tournament_pdf

    return tournament_pdf(tournament, size) if kind == "pdf" else slips_pdf(tournament, wheel, size)


def results_csv(tournament: Tournament) -> bytes:
    """One row for each match."""
    rows = (_row(tournament, fixture) for fixture in tournament.counted_matches())
    return csv_bytes([HEADINGS, *rows])


def _row(tournament: Tournament, fixture: Fixture) -> list[Cell]:
    first, second, winner = map(tournament.name_of, (*fixture.teams, fixture.winner))
    # Two columns, because a spreadsheet would read "11-7" as a date.
    score = fixture.score or (None, None)
    state = "annulled" if fixture.annulled else fixture.state
    return [fixture.id, wording.round_name(fixture.slot), first, second, *score, winner, state]

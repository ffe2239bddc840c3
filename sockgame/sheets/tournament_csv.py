"""A tournament's results for a spreadsheet: one row for each match."""

from sockgame.sheets.csv_out import Cell, csv_bytes
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament
from sockgame.words import tournament as wording

HEADINGS = ("Match", "Round", "Team 1", "Team 2", "Score 1", "Score 2", "Winner", "State")


def results_csv(tournament: Tournament) -> bytes:
    rows = (_row(tournament, fixture) for fixture in tournament.counted_matches())
    return csv_bytes([HEADINGS, *rows])


def _row(tournament: Tournament, fixture: Fixture) -> list[Cell]:
    first, second, winner = map(tournament.name_of, (*fixture.teams, fixture.winner))
    # Two columns, because a spreadsheet would read "11-7" as a date.
    score = fixture.score or (None, None)
    state = "annulled" if fixture.annulled else fixture.state
    return [fixture.id, wording.round_name(fixture.slot), first, second, *score, winner, state]

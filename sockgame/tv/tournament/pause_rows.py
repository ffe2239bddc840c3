"""What a tournament adds to a match's pause menu: the other tables' scores, in fixed places."""

from functools import partial

from sockgame.text import tr
from sockgame.tv.contest.pause_menu import dimmed_unless
from sockgame.tv.kit.menu import Row
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.scoring import STATION_TABLE, ask_for_score, match_note

_MOST_ROWS = 3  # One line of the menu.


def pause_rows(client: TournamentClient) -> list[Row]:
    tables = (call.table for call in client.tournament.tables if call.table != STATION_TABLE)
    rows = [_score_row(client, table) for table in tables]
    if len(rows) <= _MOST_ROWS:
        return rows
    ask = partial(client.ask, tr("Which table?"), "", rows, columns=3)
    return [Row(tr("Score from a table"), ask, icon="checklist")]


def _score_row(client: TournamentClient, table: int) -> Row:
    tournament, label = client.tournament, tr("Score from table {table}", table=table + 1)
    fixture = tournament.matches.get(tournament.tables[table].now or "")
    if fixture is None:
        return Row(label, dimmed=True, note=tr("No match is on that table"))
    row = Row(
        label, partial(ask_for_score, client, fixture, stay=True), icon="checklist",
        note=match_note(fixture),
    )  # fmt: skip
    return dimmed_unless(fixture.state == "ready", row, tr("That table keeps its own score"))

"""What a tournament adds to a match's pause menu: the other tables' scores, in fixed places."""

from functools import partial

from sockgame.text import tr
from sockgame.tv.kit.menu import Row
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.scoring import STATION_TABLE, score_row

_MOST_ROWS = 3  # One line of the menu.


def pause_rows(client: TournamentClient) -> list[Row]:
    tables = (call.table for call in client.tournament.tables if call.table != STATION_TABLE)
    rows = [score_row(client, table, stay=True) for table in tables]
    if len(rows) <= _MOST_ROWS:
        return rows
    ask = partial(client.ask, tr("Which table?"), "", rows, columns=3)
    return [Row(tr("Score from a table"), ask, icon="checklist")]

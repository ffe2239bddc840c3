"""Which pages the board has for a tournament, and which of them matter just now."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from sockgame.table.tournaments import TournamentsView
from sockgame.tournament.draw import QUALIFIERS
from sockgame.tournament.events import Called
from sockgame.tournament.layout import bracket_pages
from sockgame.tournament.plan import LEAGUE_FORMATS
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.tournament import bracket_page, standings_page
from sockgame.tv.tournament.podium import draw_podium
from sockgame.tv.tournament.standings_page import Standings, draw_standings
from sockgame.tv.tournament.tables_strip import draw_tables
from sockgame.words.tournament import TIE_BREAKS_TEXT, page_title, part_title, tie_breaks_text

PODIUM = "podium"
_TABLES_IN_THE_STRIP = 2
_TABLES_ON_A_PAGE = 12
T = TypeVar("T")


class BoardPage(NamedTuple):
    """One of the pictures that the board turns through."""

    key: Hashable  # Finds it again when the pages are remade.
    title: str
    draw: Callable[[Canvas, Box], None]
    current: bool  # The board turns to it by itself.
    with_strip: bool = True


def pages_for(
    tournament: Tournament, view: TournamentsView, risen: Callable[[], float]
) -> list[BoardPage]:
    pages = []
    if tournament.champion is not None:
        pages.append(
            BoardPage(
                PODIUM, "Podium", lambda c, box: draw_podium(c, box, tournament, risen()), True
            )
        )
    pages += _group_pages(tournament)
    for page in bracket_pages(tournament, columns=bracket_page.COLUMNS, rows=bracket_page.ROWS):
        draw = partial(bracket_page.draw_bracket, page=page, tournament=tournament, view=view)
        current = any(node.fixture.playable for node in page.nodes)
        pages.append(BoardPage(page.place, page_title(page.place), draw, current))
    if tournament.champion is not None and tournament.format not in LEAGUE_FORMATS:
        pages += _long_table(
            tournament, Standings(None, "Standings", tournament.standings, 1), "", False
        )
    in_use = [call for call in tournament.tables if call.now or call.next]
    if len(in_use) > _TABLES_IN_THE_STRIP:
        for calls in _shared_out(in_use, _TABLES_ON_A_PAGE):
            title = f"Tables {calls[0].table + 1} to {calls[-1].table + 1}"
            draw = partial(draw_tables, calls=calls, tournament=tournament, view=view)
            pages.append(BoardPage(("tables", calls[0].table), title, draw, True, with_strip=False))
    return pages


def tables_for_the_strip(tournament: Tournament) -> list[Called]:
    """The first tables that are in use. An idle one must not hide one that is still playing."""
    busiest = sorted(tournament.tables, key=lambda call: (not call.now, not call.next))
    return sorted(busiest[:_TABLES_IN_THE_STRIP], key=lambda call: call.table)


def _group_pages(tournament: Tournament) -> list[BoardPage]:
    groups = tournament.groups
    if tournament.format in LEAGUE_FORMATS:
        table = Standings(None, "Standings", groups[0].rows, 1)
        return _long_table(
            tournament, table, tie_breaks_text(tournament.format), not groups[0].decided
        )
    tables = [
        Standings(group.name, f"Group {group.name}", group.rows, QUALIFIERS) for group in groups
    ]
    if len(groups) == 1 or any(len(g.rows) > standings_page.MOST_ROWS_IN_A_QUARTER for g in groups):
        return [
            page
            for table, group in zip(tables, groups, strict=True)
            for page in _long_table(tournament, table, TIE_BREAKS_TEXT, not group.decided)
        ]
    pages = []
    for first in range(0, len(groups), 4):
        these = groups[first : first + 4]
        # Six rows in a quarter leave no room for the tie-breaks, which the list of matches has.
        roomy = len(these) < 3 or max(len(group.rows) for group in these) < 6
        draw = partial(
            draw_standings, tables=tables[first : first + 4], tournament=tournament,
            note=TIE_BREAKS_TEXT if roomy else "",
        )  # fmt: skip
        title = "Groups" if len(groups) <= 4 else f"Groups {these[0].name} to {these[-1].name}"
        pages.append(
            BoardPage(("groups", first), title, draw, not all(group.decided for group in these))
        )
    return pages


def _long_table(
    tournament: Tournament, table: Standings, note: str, current: bool
) -> list[BoardPage]:
    parts = _shared_out(table.rows, standings_page.MOST_ROWS)
    return [
        BoardPage(
            (table.group, number),
            part_title(table.title, number, len(parts)),
            partial(
                draw_standings, tables=[table._replace(rows=rows)], tournament=tournament, note=note
            ),
            current,
        )
        for number, rows in enumerate(parts, start=1)
    ]


def _shared_out(values: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few parts as hold them, evenly filled."""
    size = -(-len(values) // -(-len(values) // most))
    return [values[first : first + size] for first in range(0, len(values), size)]

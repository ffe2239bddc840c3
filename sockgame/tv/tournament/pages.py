"""Which pages the board has for a tournament, and which of them matter just now."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from sockgame.table.tournaments import TournamentsView
from sockgame.text import tr
from sockgame.tournament.draw import QUALIFIERS
from sockgame.tournament.layout import bracket_pages
from sockgame.tournament.plan import LEAGUE_FORMATS
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.tournament import bracket_page, check_in_page, standings_page, tables_strip
from sockgame.tv.tournament.match_lines import MatchLine, draw_lines, line_for
from sockgame.tv.tournament.podium import draw_podium
from sockgame.tv.tournament.standings_page import Standings, draw_standings
from sockgame.words.alphabet import alphabetical
from sockgame.words.standings import TIE_BREAKS_TEXT, tie_breaks_text
from sockgame.words.tournament import (
    awaited_names,
    group_title,
    page_title,
    part_title,
    state_label,
    upcoming,
)

PODIUM = "podium"
_LINES_IN_A_COLUMN = 9
_TALLEST_LINE = 110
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
                PODIUM, tr("Podium"), lambda c, box: draw_podium(c, box, tournament, risen()), True
            )
        )
    if tournament.format == "swiss":
        pages += _swiss_pages(tournament, view)
    pages += _group_pages(tournament)
    for page in bracket_pages(tournament, columns=bracket_page.COLUMNS, rows=bracket_page.ROWS):
        draw = partial(bracket_page.draw_bracket, page=page, tournament=tournament, view=view)
        current = any(node.fixture.playable for node in page.nodes)
        pages.append(BoardPage(page.place, page_title(page.place), draw, current))
    if tournament.champion is not None and tournament.format not in LEAGUE_FORMATS:
        pages += _long_table(
            tournament, Standings(None, tr("Standings"), tournament.standings, 1), "", False
        )
    if len(tournament.on_tables) > tables_strip.MOST_TABLES:
        lines = [line_for(fixture, view) for fixture in tournament.on_tables.values()]
        pages += _list_pages("tables", tr("On the tables"), lines, with_strip=False)
    return pages + _check_in_pages(tournament)


def _check_in_pages(tournament: Tournament) -> list[BoardPage]:
    names = [] if tournament.finished else sorted(awaited_names(tournament), key=alphabetical)
    parts = shared_out(names, check_in_page.MOST_NAMES) if names else []
    return [
        BoardPage(
            ("check-in", number),
            part_title(tr("Check-in"), number, len(parts)),
            partial(check_in_page.draw_awaited, names=part),
            current=True,
        )
        for number, part in enumerate(parts, start=1)
    ]


def _swiss_pages(tournament: Tournament, view: TournamentsView) -> list[BoardPage]:
    """The pairings of the latest round. Later ones do not exist yet."""
    number = len(tournament.record.paired)
    coming = {fixture.id: label for label, fixture in upcoming(tournament)}
    lines = [
        line_for(fixture, view, coming.get(fixture.id) or state_label(fixture))
        for fixture in tournament.matches.values()
        if fixture.slot.wave == number and any(fixture.sides)
    ]
    pages = _list_pages("pairings", tr("Pairings"), lines) if lines else []
    return [page._replace(current=tournament.champion is None) for page in pages]


def _list_pages(
    key: str, title: str, lines: Sequence[MatchLine], *, with_strip: bool = True
) -> list[BoardPage]:
    parts = shared_out(lines, 2 * _LINES_IN_A_COLUMN)
    return [
        BoardPage(
            (key, number),
            part_title(title, number, len(parts)),
            partial(_draw_columns, lines=part),
            current=True,
            with_strip=with_strip,
        )
        for number, part in enumerate(parts, start=1)
    ]


def _draw_columns(canvas: Canvas, box: Box, lines: Sequence[MatchLine]) -> None:
    columns = shared_out(lines, _LINES_IN_A_COLUMN)
    step = min(_TALLEST_LINE, box.height / len(columns[0]))
    box = Box.around(box.centre_x, box.centre_y, box.width, step * len(columns[0]))
    for column, cell in zip(columns, box.columns(len(columns)), strict=True):
        draw_lines(canvas, cell._replace(height=step * len(column)), column, step)


def _group_pages(tournament: Tournament) -> list[BoardPage]:
    groups = tournament.groups
    if tournament.format in LEAGUE_FORMATS:
        table = Standings(None, tr("Standings"), groups[0].rows, 1)
        return _long_table(
            tournament, table, tie_breaks_text(tournament.format), not groups[0].decided
        )
    tables = [
        Standings(group.name, group_title(group.name), group.rows, QUALIFIERS) for group in groups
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
        title = tr("Groups")
        if len(groups) > 4:
            title = tr("Groups {first} to {last}", first=these[0].name, last=these[-1].name)
        pages.append(
            BoardPage(("groups", first), title, draw, not all(group.decided for group in these))
        )
    return pages


def _long_table(
    tournament: Tournament, table: Standings, note: str, current: bool
) -> list[BoardPage]:
    parts = shared_out(table.rows, standings_page.MOST_ROWS)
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


def shared_out(values: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few parts as hold them, evenly filled."""
    size = -(-len(values) // -(-len(values) // most))
    return [values[first : first + size] for first in range(0, len(values), size)]

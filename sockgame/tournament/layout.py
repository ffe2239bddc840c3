"""Cuts a bracket into pages, for a screen or for paper. Byes are left out: nobody plays them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from sockgame.tournament.draw import Slot
from sockgame.tournament.fixture import Fixture, real_source
from sockgame.tournament.state import Tournament

Half = Literal["whole", "winners", "losers"]


class PagePlace(Struct, frozen=True):
    """Which piece of the bracket a page shows."""

    half: Half
    last_rounds: bool  # The earlier rounds are on other pages.
    part: int  # From 1.
    part_count: int


class Node(Struct, frozen=True):
    """Where a match goes on its page."""

    fixture: Fixture
    column: int
    row: float  # From 0. No two in a column are less than 1 apart.
    feeders: tuple[str | None, str | None]  # The match on this page that each side comes from.


class BracketPage(Struct, frozen=True):
    """As much of a bracket as fits one screen or sheet."""

    place: PagePlace
    columns: tuple[Slot, ...]  # A slot of each column's round.
    nodes: tuple[Node, ...]

    @property
    def row_count(self) -> float:
        return max(node.row for node in self.nodes) + 1


def bracket_pages(tournament: Tournament, *, columns: int, rows: int) -> list[BracketPage]:
    """`rows` must hold a whole tree of `columns` rounds."""
    parts = {
        part: [m for m in tournament.matches.values() if m.slot.part == part]
        for part in ("winners", "losers", "final", "third-place")
    }
    halves: dict[Half, list[Fixture]] = {"whole": parts["winners"] + parts["final"]}
    if parts["losers"]:
        halves = {"winners": parts["winners"], "losers": parts["losers"] + parts["final"]}
    pages = [
        page
        for half, fixtures in halves.items()
        for page in _pages_of(tournament, half, fixtures, columns, rows)
    ]
    for third in (fixture for fixture in parts["third-place"] if fixture.state != "bye"):
        last = pages[-1]
        final = max(last.nodes, key=lambda node: node.column)
        node = Node(third, final.column, max(final.row + 1.5, last.row_count - 1), (None, None))
        pages[-1] = BracketPage(last.place, last.columns, (*last.nodes, node))
    return pages


def _pages_of(
    tournament: Tournament, half: Half, fixtures: Sequence[Fixture], columns: int, rows: int
) -> Iterator[BracketPage]:
    rounds = [list(each) for _, each in groupby(fixtures, key=lambda fixture: fixture.slot.wave)]
    height = {m.id: (i + 0.5) / len(each) for each in rounds for i, m in enumerate(each)}
    rounds = [played for each in rounds if (played := [m for m in each if m.state != "bye"])]
    band_count = -(-len(rounds) // columns)
    for band_number in range(band_count):
        first, last = (len(rounds) * n // band_count for n in (band_number, band_number + 1))
        band = _Band(tournament, rounds[first:last])
        sheets: list[list[str]] = []
        for root in sorted(band.roots, key=height.__getitem__):
            if not sheets or sum(map(band.leaves, [*sheets[-1], root])) > rows:
                sheets.append([])
            sheets[-1].append(root)
        for number, roots in enumerate(sheets, start=1):
            last_rounds = 0 < band_number == band_count - 1
            yield band.page(PagePlace(half, last_rounds, number, len(sheets)), roots)


class _Band:
    """Some rounds in a row, as trees."""

    def __init__(self, tournament: Tournament, rounds: list[list[Fixture]]) -> None:
        self._tournament = tournament
        self._slots = tuple(each[0].slot for each in rounds)
        self._column = {m.id: column for column, each in enumerate(rounds) for m in each}
        self._feeders = {match_id: self._feeders_of(match_id) for match_id in self._column}
        fed = Counter(feeder for feeders in self._feeders.values() for feeder in feeders)
        self.roots = [match_id for match_id in self._column if not fed[match_id]]

    def leaves(self, match_id: str) -> int:
        return sum(self.leaves(feeder) for feeder in self._feeders[match_id] if feeder) or 1

    def page(self, page_place: PagePlace, roots: Sequence[str]) -> BracketPage:
        nodes: list[Node] = []

        def place(match_id: str, top: int) -> float:
            feeders, feeder_rows = self._feeders[match_id], []
            next_top = top
            for feeder in filter(None, feeders):
                feeder_rows.append(place(feeder, next_top))
                next_top += self.leaves(feeder)
            row = sum(feeder_rows) / len(feeder_rows) if feeder_rows else top
            fixture = self._tournament.matches[match_id]
            nodes.append(Node(fixture, self._column[match_id], row, feeders))
            return row

        for index, root in enumerate(roots):
            place(root, sum(map(self.leaves, roots[:index])))
        return BracketPage(page_place, self._slots, tuple(nodes))

    def _feeders_of(self, match_id: str) -> tuple[str | None, str | None]:
        sources = self._tournament.matches[match_id].slot.sources
        first, second = (
            source.match if source.kind == "winner" and source.match in self._column else None
            for source in (real_source(self._tournament.matches, each) for each in sources)
        )
        return first, second


def elbow(
    start: tuple[float, float], end: tuple[float, float], gap: float
) -> list[tuple[float, float]]:
    """The corners of a line from one match to the next, which turns in the gap before its end."""
    turn = end[0] - gap / 2
    return [start, (turn, start[1]), (turn, end[1]), end]

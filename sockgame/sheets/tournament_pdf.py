"""A tournament on paper: the standings, the groups, the players, every match and the bracket."""

from collections.abc import Sequence
from datetime import date, datetime, time
from math import ceil

from sockgame.art.box import Box
from sockgame.sheets.paper import BLACK, DARK_GREY, PALE_GREY, Paper, Printout
from sockgame.sheets.paper_fonts import Style
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.text import joined, sentences, tr, trc
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.layout import BracketPage, Node, bracket_pages, elbow
from sockgame.tournament.listing import Listing
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.words import tournament as wording
from sockgame.words.alphabet import alphabetical
from sockgame.words.dates import dated
from sockgame.words.standings import (
    AGAINST,
    DIFFERENCE,
    FOR,
    LOST,
    OPPONENT_WINS,
    PLAYED,
    WON,
    row_note,
    tie_breaks_text,
    titled_standings,
)

_LINE_MM = 6.6
_HEADING_MM = 13
_GAP_MM = 8
_NAME_MM = 4.4
_COLUMNS = PLAYED, WON, LOST, FOR, AGAINST, DIFFERENCE
_SWISS_COLUMNS = WON, LOST, OPPONENT_WINS, FOR, AGAINST, DIFFERENCE
_PLAYERS_TO_A_LINE = 75  # In letters.


def tournament_pdf(tournament: Tournament, size: PaperSize = "a4") -> Printout:
    pages = _Pages(tournament, size)
    for title, rows in titled_standings(tournament).items():
        pages.standings(title, rows)
    if tournament.groups:
        pages.note(tie_breaks_text(tournament.format))
    pages.players()
    pages.matches()
    for page in bracket_pages(tournament, columns=5, rows=16):
        pages.bracket(page)
    return pages.paper.printout()


def _date_text(tournament: Tournament) -> str:
    """The first release stored no times, and a draw may be made days ahead."""
    days = sorted({date.fromtimestamp(at_s) for at_s in tournament.record.finished_s.values()})
    if not days:
        return tr("Printed on {day}", day=_day_text(date.today()))
    first, last = _day_text(days[0]), _day_text(days[-1])
    if first == last:
        return tr("Played on {day}", day=first)
    return tr("Played from {first} to {last}", first=first, last=last)


def _day_text(day: date) -> str:
    return dated(datetime.combine(day, time()), trc("date", "d MMMM y"))


class _Pages:
    def __init__(self, tournament: Tournament, size: PaperSize) -> None:
        self.paper = Paper(tournament.name, size)
        self._tournament = tournament
        self._free = self._new_page()
        self.paper.text(self._take(15), tournament.name, 30, style="title")
        self.paper.text(self._take(8), sentences(wording.summary_text(Listing.of(tournament))), 13)
        self.paper.text(self._take(6), _date_text(tournament), 11, grey=DARK_GREY)

    def standings(self, title: str, rows: Sequence[TeamRow]) -> None:
        paper, tournament = self.paper, self._tournament
        columns = _SWISS_COLUMNS if tournament.format == "swiss" else _COLUMNS
        headings = [column.heading for column in columns]
        # A short table moves to the next page whole.
        self._heading(title, headings, lines_with_it=min(len(rows), 6))
        for row in rows:
            if self._free.height < _LINE_MM:
                self._heading(tr("{title}, continued", title=title), headings)
            line = self._take(_LINE_MM)
            on_the_podium = rows is tournament.standings and row in tournament.podium
            if on_the_podium:
                paper.frame(line, line_mm=0, fill=PALE_GREY)
            place, rest = line.cut_left(11)
            name, numbers = rest.cut_left(rest.width - 15 * len(columns))
            if remark := row_note(row):
                name, note = name.cut_left(name.width - 30)
                paper.text(note, remark, 8, grey=DARK_GREY, align="right")
            # Until a knockout ends, a beaten team's place depends on who else goes out with it.
            if tournament.groups or tournament.champion is not None:
                paper.text(place.inset(1, 0), str(row.place), 11, style="bold")
            style: Style = "bold" if on_the_podium else "plain"
            paper.text(name.inset(0, 0.8), tournament.team_name(row.team), 11, style=style)
            self._numbers(numbers, [column.text(row) for column in columns], 11)
            paper.rule(line)

    def note(self, text: str) -> None:
        self.paper.text(self._take(10), text, 9, grey=DARK_GREY)

    def players(self) -> None:
        teams = [team for team in self._tournament.teams if team.players]
        if teams:
            self._heading(tr("Players"), lines_with_it=min(len(teams), 4))
        for team in sorted(teams, key=lambda team: alphabetical(team.name)):
            names = ", ".join(team.players)
            height_mm = _LINE_MM + _NAME_MM * min(40, len(names) // _PLAYERS_TO_A_LINE)
            if self._free.height < height_mm:
                self._heading(tr("Players, continued"), lines_with_it=ceil(height_mm / _LINE_MM))
            line = self._take(height_mm)
            name, rest = line.cut_left(58)
            self.paper.text(name.inset(1, 0.8), team.name, 11, style="bold")
            self.paper.text(rest.inset(1, 0.8), names, 10)
            self.paper.rule(line)

    def matches(self) -> None:
        self._heading(tr("Matches"), lines_with_it=4)
        for fixture in self._tournament.counted_matches():
            if fixture.unpaired:
                continue
            if self._free.height < _LINE_MM:
                self._heading(tr("Matches, continued"))
            self._match_line(self._take(_LINE_MM), fixture)

    def bracket(self, page: BracketPage) -> None:
        paper = self.paper
        title, free = self._new_page(landscape=True).cut_top(10)
        piece = wording.page_title(page.place)
        paper.text(title, joined(": ", (self._tournament.name, piece)), 18, style="title")
        headings, free = free.cut_top(7)
        count = len(page.columns)
        width = min(90, (free.width - _GAP_MM * (count - 1)) / count)
        step = min(40, free.height / page.row_count)
        for column, heading in enumerate(map(wording.round_name, page.columns)):
            x = free.x + column * (width + _GAP_MM)
            paper.text(headings._replace(x=x, width=width), heading, 10, style="bold")
        tall = min(22, step - 1)
        boxes = {
            node.fixture.id: Box(
                free.x + node.column * (width + _GAP_MM), free.y + node.row * step, width, tall
            )
            for node in page.nodes
        }
        for node in page.nodes:
            self._node(node, boxes)

    def _node(self, node: Node, boxes: dict[str, Box]) -> None:
        paper, fixture = self.paper, node.fixture
        box = boxes[fixture.id]
        number, sides = box.cut_left(7)
        paper.frame(number, line_mm=0, fill=PALE_GREY)
        paper.text(number.inset(0.4, 0), fixture.id, 8, align="centre")
        if fixture.slot.part == "third-place":
            paper.text(
                Box(box.x, box.y - 5, box.width, 5),
                wording.round_name(fixture.slot),
                10,
                style="bold",
            )
        for side, line in enumerate(sides.cut_top(sides.height / 2)):
            won = side == fixture.winning_side
            name, score = line.cut_left(line.width - 8)
            text = wording.side_text(fixture, side)
            if fixture.teams[side] is not None:
                # A long name wraps only where that leaves it clear of the frame.
                name = name.inset(1.2, min(1, max(0, name.height - _NAME_MM) / 2))
                paper.text(name, text, 12, style="bold" if won else "plain", min_size_pt=5.5)
            else:  # In the corner, to leave room for a pen.
                paper.text(name.inset(1.2, 0.6), text, 8, top=True, grey=DARK_GREY)
            paper.text(score.inset(0.4, 0), wording.side_score(fixture, side), 12, align="centre")
            if feeder := node.feeders[side]:
                source = boxes[feeder]
                start, end = source.y + source.height / 2, line.y + line.height / 2
                paper.pen(0.25, DARK_GREY)
                paper.pdf.polyline(elbow((source.right, start), (box.x, end), _GAP_MM))
        paper.rule(sides.cut_top(sides.height / 2)[0])
        paper.frame(box)

    def _match_line(self, line: Box, fixture: Fixture) -> None:
        paper = self.paper
        number, rest = line.cut_left(11)
        title, rest = rest.cut_left(29)
        first, rest = rest.cut_left((rest.width - 20) / 2)
        middle, second = rest.cut_left(20)
        paper.text(number.inset(1, 0), fixture.id, 9, grey=DARK_GREY)
        paper.text(title, wording.round_name(fixture.slot), 9, grey=DARK_GREY)
        self._side(first, fixture, 0)
        if fixture.annulled or fixture.state == "walkover":
            unplayed = tr("annulled") if fixture.annulled else tr("walkover")
            paper.text(middle.inset(2, 0), unplayed, 8, align="centre")
        elif fixture.state != "bye":
            paper.text(middle, wording.score_text(fixture.score), 11, align="centre")
        self._side(second, fixture, 1)
        paper.rule(line)

    def _side(self, box: Box, fixture: Fixture, side: int) -> None:
        self.paper.text(
            box,
            wording.side_text(fixture, side),
            11,
            style="bold" if side == fixture.winning_side and not fixture.annulled else "plain",
            align="left" if side else "right",
            grey=DARK_GREY if fixture.teams[side] is None else BLACK,
        )

    def _heading(self, title: str, columns: Sequence[str] = (), lines_with_it: int = 1) -> None:
        if self._free.height < _HEADING_MM + lines_with_it * _LINE_MM:
            self._free = self._new_page()
        line = self._take(_HEADING_MM).cut_top(5)[1]
        words, numbers = line.cut_left(line.width - 15 * len(columns))
        self.paper.text(words, title, 15, style="title")
        self._numbers(numbers, columns, 9)
        self.paper.rule(line, line_mm=0.4, grey=BLACK)

    def _numbers(self, box: Box, texts: Sequence[str], size_pt: float) -> None:
        for text in texts:
            cell, box = box.cut_left(15)
            self.paper.text(cell.inset(1, 0), text, size_pt, align="right")

    def _take(self, height_mm: float) -> Box:
        if self._free.height < height_mm:
            self._free = self._new_page()
        taken, self._free = self._free.cut_top(height_mm)
        return taken

    def _new_page(self, *, landscape: bool = False) -> Box:
        footer = tr("{name}, page {page}", name=self._tournament.name, page=self.paper.pdf.page + 1)
        return self.paper.new_page(landscape=landscape, footer=footer)

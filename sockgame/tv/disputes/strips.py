"""Draws a stretch of play as a trace for each team, which is low while its button is down."""

from itertools import pairwise

from sockgame.art import palette
from sockgame.art.palette import TEAM_LOOKS
from sockgame.text import trc
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.typeface import Face
from sockgame.tv.kit.widgets import draw_sock
from sockgame.words.strips import Strip

_SOCK = 56
_TRACE = 4
_GO = TEAM_LOOKS[2].dark  # The usual green is too faint for small words on cream.
_LANE = "#FFFFFF"
_BAND = "#B9AEB2"  # It covers the edge, whose exact place is not known.
_MOMENTS = {
    "twitch": trc("timeline", "Twitch"),
    "fault": trc("timeline", "Faulty"),
    "slap": trc("timeline", "Slap"),
    "rejected": trc("timeline", "Rejected"),
    "marked": trc("timeline", "Marked"),
}


def draw_strip(canvas: Canvas, card: Box, strip: Strip) -> None:
    canvas.panel(card, palette.CREAM, 24)
    inner = card.inset(24, 0)
    y = card.y + 30
    title = canvas.text(strip.title, inner.x, y, Size.SMALL, palette.BERRY, align="left")
    beside = card.width > 1000
    finding = Box(inner.x, card.bottom - 80, inner.width, 74)
    if beside:
        room = inner.right - title.right - 24
        canvas.text(
            strip.finding, title.right + 24, y, Size.SMALL, palette.INK, align="left", width=room
        )
    else:
        canvas.paragraph(
            strip.finding, finding, Size.SMALL, palette.INK, align="centre", middle=True,
            face="display",
        )  # fmt: skip
    bottom = (card.bottom - 6 if beside else finding.y) - 36
    plot = Box(inner.x + _SOCK + 8, card.y + 84, inner.width - _SOCK - 8, bottom - card.y - 84)
    _Plot(canvas, plot, strip).draw()


class _Plot:
    def __init__(self, canvas: Canvas, box: Box, strip: Strip) -> None:
        self._canvas = canvas
        self._box = box
        self._strip = strip
        self._lanes = box.inset(0, 4).rows(len(strip.lanes), 12)
        self._labelled: list[Box] = []

    def draw(self) -> None:
        canvas, box, strip = self._canvas, self._box, self._strip
        for lane in self._lanes:
            canvas.fill(lane, _LANE)
        for tick in strip.ticks:
            canvas.fill(Box(self._x(tick.t_us) - 1, box.y, 2, box.height + 4), palette.OAT)
            self._label(tick.text, tick.t_us, box.bottom + 22, palette.TAUPE, body=True)
        if strip.margin_us:
            left, right = map(self._x, strip.margin_us)
            y = (self._lanes[0].bottom + self._lanes[1].y) / 2
            canvas.fill(Box(left, y - 4, max(2, right - left), 8), palette.AMBER)
        for team, lane in enumerate(self._lanes):
            draw_sock(canvas, team, Box.around(box.x - _SOCK / 2 - 8, lane.centre_y, _SOCK - 8))
            self._draw_trace(team, lane)
        for band in strip.bands:
            lane, left = self._lanes[band.team], self._x(band.from_us)
            width = max(2, self._x(band.to_us) - left)
            canvas.fill(Box(left, lane.y + _TRACE, width, lane.height - 2 * _TRACE), _BAND)
        for line in reversed(strip.lines):
            colour = _GO if line.is_go else palette.TAUPE
            canvas.fill(Box(self._x(line.t_us) - 2, box.y - 2, 4, box.height + 4), colour)
            self._label(line.text, line.t_us, box.y - 18, colour)
        for moment in strip.moments:
            lane, dark = self._lanes[moment.team], TEAM_LOOKS[moment.team].dark
            canvas.disc(self._x(moment.t_us), lane.centre_y, 11, palette.INK)
            canvas.disc(self._x(moment.t_us), lane.centre_y, 7, palette.MUSTARD)
            self._label(_MOMENTS[moment.kind], moment.t_us, box.y - 18, dark)

    def _draw_trace(self, team: int, lane: Box) -> None:
        canvas, look, edges = self._canvas, TEAM_LOOKS[team], self._strip.lanes[team]
        # Edges closer than a stage unit are drawn as one, so that a chattering button stays cheap.
        levels = {round(lane.x): edges.down_at_first}
        down = edges.down_at_first
        for t_us in edges.edges_us:
            levels[round(self._x(t_us))] = down = not down
        for left, right in pairwise([*levels, lane.right]):
            if levels[int(left)]:
                canvas.fill(Box(left, lane.y, right - left, lane.height), look.light)
            y = lane.bottom - _TRACE if levels[int(left)] else lane.y
            canvas.fill(Box(left, y, right - left, _TRACE), look.dark)
        for x in list(levels)[1:]:
            canvas.fill(Box(x - 1.5, lane.y, 3, lane.height), look.dark)

    def _label(self, text: str, t_us: int, y: float, colour: str, *, body: bool = False) -> None:
        """Left out if it would cover an earlier one."""
        face: Face = "body" if body else "display"
        half = self._canvas.text_width(text, Size.SMALL, face) / 2
        x = min(max(self._x(t_us), self._box.x + half - _SOCK), self._box.right - half)
        if all(o.y != y or abs(o.centre_x - x) > o.width / 2 + half + 10 for o in self._labelled):
            self._labelled.append(Box(x - half, y, 2 * half, 0))
            self._canvas.text(text, x, y, Size.SMALL, colour, face=face)

    def _x(self, t_us: int) -> float:
        strip = self._strip
        return self._box.x + self._box.width * (t_us - strip.from_us) / (
            strip.to_us - strip.from_us
        )

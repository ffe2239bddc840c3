"""The face of a physical spinner, true to scale and tiled over pages.

Spinners take space `i` of `n` to lie from `i / n` to `(i + 1) / n` of a turn, clockwise from the
first line, which is at the top.
"""

import math
from itertools import product
from pathlib import Path

from sockgame.art.box import Box
from sockgame.art.items import special_svg
from sockgame.rules.wheel import Space, Wheel
from sockgame.sheets.item_paper import ItemPaper
from sockgame.sheets.paper import BLACK, DARK_GREY, PALE_GREY, WHITE, Printout
from sockgame.sheets.paper_sizes import MAX_FACE_MM, SIZES_MM, PaperSize
from sockgame.store.item_sets import ItemSet
from sockgame.text import joined, tr, trn
from sockgame.words.item_names import in_both

CHECK_LINE_MM = 100

_EDGE_MM = 10  # More than any printer leaves bare.
_FOOT_MM = 16
_OVERLAP_MM = 8
_AROUND_MM = 1  # So that the rim's line is not cut in half.
_NARROWEST_SPACE_MM = 6
_SPECIAL_NAMES = {"blank": tr("Your choice"), "wrong-handed": tr("Wrong Handed")}


def face_pdf(item_set: ItemSet, diameter_mm: int, size: PaperSize, folder: Path | None) -> Printout:
    wheel = item_set.wheel()
    paper = ItemPaper(tr("Wheel face: {name}", name=item_set.name), size, folder)
    side = diameter_mm + 2 * _AROUND_MM
    width, height = SIZES_MM[size]
    columns = _tiles(side, width - 2 * _EDGE_MM)
    rows = _tiles(side, height - 2 * _EDGE_MM - _FOOT_MM)
    for row, column in product(range(rows), range(columns)):
        paper.new_page()
        tile = Box(_EDGE_MM, _EDGE_MM, side / columns, side / rows)
        shown = tile._replace(
            width=tile.width + _OVERLAP_MM * (column < columns - 1),
            height=tile.height + _OVERLAP_MM * (row < rows - 1),
        )
        centre = tile.x + side / 2 - column * tile.width, tile.y + side / 2 - row * tile.height
        with paper.pdf.rect_clip(*shown):
            _Face(paper, wheel, centre, diameter_mm / 2).draw(shown)
        _joins(paper, tile, (column > 0, row > 0, column < columns - 1, row < rows - 1))
        foot = Box(_EDGE_MM, height - _EDGE_MM - _FOOT_MM, width - 2 * _EDGE_MM, _FOOT_MM)
        about = tr(
            "{name} · {count} spaces · {mm} mm across",
            name=item_set.name,
            count=len(wheel),
            mm=diameter_mm,
        )
        joining = tr(
            "Row {row} of {rows}, piece {column} of {columns}. Cut along any dashes, and "
            "glue that edge over its neighbour, between the arrows.",
            row=row + 1,
            rows=rows,
            column=column + 1,
            columns=columns,
        )
        _foot(paper, foot, about, joining if rows * columns > 1 else "")

    wanted_mm = math.ceil(_NARROWEST_SPACE_MM * len(wheel) / math.pi / 10) * 10
    if diameter_mm >= wanted_mm:
        return paper.printout()
    return paper.printout(
        tr(
            "With {count} spaces the names are tiny. A face of {mm} mm or more is easier to read",
            count=len(wheel),
            mm=min(wanted_mm, MAX_FACE_MM),
        )
    )


def _tiles(side_mm: float, room_mm: float) -> int:
    return 1 if side_mm <= room_mm else math.ceil(side_mm / (room_mm - _OVERLAP_MM))


def _joins(paper: ItemPaper, tile: Box, joined: tuple[bool, bool, bool, bool]) -> None:
    """Dashes to cut along on the left and top, and arrows to lay them to on the other sides."""
    pdf = paper.pdf
    left, top, right, bottom = joined
    paper.pen(0.15, DARK_GREY)
    pdf.set_dash_pattern(dash=2, gap=2)
    if left:
        pdf.line(tile.x, tile.y - 4, tile.x, tile.bottom + 4)
    if top:
        pdf.line(tile.x - 4, tile.y, tile.right + 4, tile.y)
    pdf.set_dash_pattern()
    pdf.set_fill_color(BLACK)
    for y, out in ((tile.y, -3), (tile.bottom + _OVERLAP_MM * bottom, 3)) if right else ():
        x = tile.right
        pdf.polygon([(x, y), (x - 1.2, y + out), (x + 1.2, y + out)], style="F")
    for x, out in ((tile.x, -3), (tile.right + _OVERLAP_MM * right, 3)) if bottom else ():
        y = tile.bottom
        pdf.polygon([(x, y), (x + out, y - 1.2), (x + out, y + 1.2)], style="F")


def _foot(paper: ItemPaper, box: Box, about: str, joining: str) -> None:
    scale, words = box.cut_top(4)[1].cut_left(CHECK_LINE_MM)
    advice = tr("Print at 100% or “actual size”. This line must measure {mm} mm.", mm=CHECK_LINE_MM)
    paper.text(scale.cut_top(6)[0], advice, 9)
    line = scale._replace(height=10)
    paper.rule(line, line_mm=0.3, grey=BLACK)
    for mm in range(0, CHECK_LINE_MM + 1, 10):
        paper.pdf.line(line.x + mm, line.bottom, line.x + mm, line.bottom - (1.5 if mm % 50 else 3))
    name, rest = words.cut_left(5)[1].cut_top(5)
    paper.text(name, about, 9, style="bold", align="right")
    paper.text(rest, joining, 8, align="right")


class _Face:
    def __init__(
        self, paper: ItemPaper, wheel: Wheel, centre: tuple[float, float], radius_mm: float
    ) -> None:
        self._paper = paper
        self._wheel = wheel
        self._x, self._y = centre
        self._radius = radius_mm
        self._hub = radius_mm * 0.2
        self._band = radius_mm * 0.065  # Round the rim, for the spaces' numbers.

    def draw(self, shown: Box) -> None:
        paper, pdf, count = self._paper, self._paper.pdf, len(self._wheel)
        for index, space in enumerate(self._wheel):
            if space.special == "wrong-handed" or space.points > 1:
                rim = [self._at((index + n / 16) / count, self._radius) for n in range(17)]
                pdf.set_fill_color(PALE_GREY)
                pdf.polygon([(self._x, self._y), *rim], style="F")
        paper.pen(min(0.4, self._width_at(self._hub) / 8))
        for index in range(count):
            pdf.line(self._x, self._y, *self._at(index / count, self._radius))
        pdf.circle(self._x, self._y, self._radius - self._band)
        for index, space in enumerate(self._wheel):
            if self._touches(shown, (index + 0.5) / count):
                self._label(index, space)
        paper.pen(0.8)
        pdf.circle(self._x, self._y, self._radius - 0.4)
        pdf.set_fill_color(WHITE)
        pdf.circle(self._x, self._y, self._hub, style="DF")
        self._first_line()
        paper.pen(0.2)
        pdf.circle(self._x, self._y, 5)
        pdf.line(self._x - 7, self._y, self._x + 7, self._y)
        pdf.line(self._x, self._y - 7, self._x, self._y + 7)

    def _first_line(self) -> None:
        paper, pdf, top = self._paper, self._paper.pdf, self._y - self._radius
        paper.pen(min(1.2, self._width_at(self._radius) / 8))
        pdf.line(self._x, self._y - self._hub, self._x, top + 1)
        half = min(self._band / 2, self._width_at(self._radius) / 5)
        hub_top = self._y - self._hub
        pdf.set_fill_color(BLACK)
        for tip, base in ((top + self._band, top), (hub_top, hub_top + self._band / 2)):
            pdf.polygon([(self._x, tip), (self._x - half, base), (self._x + half, base)], style="F")
        words = Box(self._x, hub_top + self._hub / 3, 0, 0).inset(-self._hub * 0.6, -self._hub / 7)
        paper.text(
            words, tr("First line"), self._hub * 0.5, style="bold", align="centre", min_size_pt=4
        )

    def _label(self, index: int, space: Space) -> None:
        paper, degrees = self._paper, (index + 0.5) * 360 / len(self._wheel)
        outer = self._radius - self._band
        side = min(self._width_at(outer) * 0.74, self._radius * 0.26)
        item = space.as_item
        with paper.pdf.rotation(-degrees, self._x, self._y):
            width = self._width_at(outer) * 0.9
            number = Box(self._x - width / 2, self._y - self._radius + 0.6, width, self._band - 0.6)
            size_pt = min(self._band * 1.7, width * 1.6)
            paper.text(number, str(index + 1), size_pt, style="bold", align="centre", min_size_pt=1)
            # A blank is left bare, to be written in.
            if side >= _NARROWEST_SPACE_MM and space.special != "blank":
                picture = Box(self._x - side / 2, self._y - outer + 1, side, side)
                if item:
                    paper.picture(item, picture)
                else:
                    paper.drawing(special_svg("wrong-handed"), picture)
                outer -= side + 1
        name = _SPECIAL_NAMES[space.special] if space.special else in_both(space.item or "")
        if space.points > 1:
            name = joined(" · ", (name, trn("{count} point", "{count} points", space.points)))
        # A crowded wheel's names keep to the rim, where there is room for them.
        inner = max(self._hub + 3, outer * min(0.66, 0.25 + len(self._wheel) / 200))
        height = self._width_at(inner) * 0.94
        with paper.pdf.rotation(90 - degrees, self._x, self._y):
            paper.text(
                Box(self._x + inner, self._y - height / 2, outer - 1.5 - inner, height),
                name,
                min(self._radius * 0.17, height * 2.3) * (0.6 if space.special == "blank" else 1),
                style="plain" if space.special == "blank" else "bold",
                align="left" if space.special == "blank" else "right",
                grey=DARK_GREY if space.special == "blank" else BLACK,
                min_size_pt=4,
            )

    def _touches(self, shown: Box, turns: float) -> bool:
        reach = self._width_at(self._radius) + self._radius / 10
        near = shown.inset(-reach, -reach)
        points = (self._at(turns, self._radius * step / 10) for step in range(2, 11))
        return any(near.x <= x <= near.right and near.y <= y <= near.bottom for x, y in points)

    def _width_at(self, radius_mm: float) -> float:
        # A wider space is lettered as an eighth is, or its name would run off the rim.
        return 2 * radius_mm * math.tan(math.pi / max(8, len(self._wheel)))

    def _at(self, turns: float, radius_mm: float) -> tuple[float, float]:
        angle = turns * math.tau
        return self._x + radius_mm * math.sin(angle), self._y - radius_mm * math.cos(angle)

"""A list or grid to choose from, by arrows, two buttons or the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.devices.controls import Action
from sockgame.text import tr, trc
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.widgets import (
    draw_chevron,
    draw_icon,
    draw_label,
    draw_tick_box,
    needs_two_lines,
)
from sockgame.tv.sound import Cue

GAP = 12
SELECT = tr("Select")
T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    """One choice in a menu: what it shows, and what selecting or adjusting it does."""

    label: str
    on_select: Callable[[], object] | None = None
    value: str = ""
    # Gets -1 or +1. With no `on_select`, OK gives +1, so values must wrap round: see `cycled`.
    on_adjust: Callable[[int], object] | None = None
    ticked: bool | None = None
    icon: Icon | None = None
    picture: Callable[[Canvas, Box], None] | None = None
    note: str = ""  # Explains the row while it is chosen.
    # It does not apply just now. The cursor still stops on it, so that counted presses stay right.
    dimmed: bool = False


def cycled(values: Sequence[T], current: T, step: int) -> T:
    return values[(values.index(current) + step) % len(values)] if current in values else values[0]


class Menu:
    """Draws rows and moves among them. `rows` is called every frame, so it must be cheap."""

    def __init__(
        self,
        ui: Ui,
        rows: Callable[[], Sequence[Row]],
        *,
        columns: int = 1,
        row_height: float = 76,
        tiles: bool = False,  # Picture above label.
        on_card: bool = False,
        by_lines: bool = False,  # Two buttons pick a line and then a tile: a third of the taps.
        size: int = Size.BODY,
    ) -> None:
        self.index = 0
        self.columns = columns
        self._ui = ui
        self._rows = rows
        self._row_height = row_height
        self._tiles = tiles
        self._size = size
        self._rest, self._ink = (
            (palette.OAT, palette.INK) if on_card else (palette.HEATHER, palette.CREAM)
        )
        self._hollow, self._faint = (
            (palette.CREAM, palette.TAUPE) if on_card else (palette.PLUM, palette.LILAC)
        )
        self._by_lines = by_lines
        self._in_a_line = False
        self._first_line = 0
        self._indented = False

    @property
    def chosen(self) -> Row:
        rows = self._rows()
        self.index = max(0, min(self.index, len(rows) - 1))
        return rows[self.index] if rows else Row("")

    @property
    def _wants_a_line(self) -> bool:
        return self._by_lines and self._ui.hands == "buttons" and not self._in_a_line

    def height(self) -> float:
        return -(-len(self._rows()) // self.columns) * (self._row_height + GAP) - GAP

    def hints(self, select: str = SELECT) -> list[Hint]:
        if self._wants_a_line:
            return [Hint(Action.OK, tr("This row")), Hint(Action.NO, tr("Next row"))]
        row, hints = (
            self.chosen,
            [Hint(Action.UP, trc("cursor", "Move"))] if len(self._rows()) > 1 else [],
        )
        if (row.on_select or row.on_adjust) and not row.dimmed:
            changes = row.ticked is not None or not row.on_select
            hints.insert(0, Hint(Action.OK, tr("Change") if changes else select))
        return hints

    def on_action(self, action: Action) -> bool:
        """Says whether the action was the menu's."""
        row, count = self.chosen, len(self._rows())
        sideways = {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0)
        if not count:
            return False
        if self._by_lines and self._ui.hands == "buttons" and action in (Action.OK, Action.NO):
            self._scan(action, count)
        elif action is Action.OK:
            self._select(self.index)
        elif sideways and row.on_adjust and self.columns == 1:
            self._ui.audio.play(Cue.MOVE)
            row.on_adjust(sideways)
        elif action is Action.NO or (sideways and self.columns > 1):
            self._move_to((self.index + (sideways or 1)) % count)
        elif action in (Action.UP, Action.DOWN):
            lines, step = -(-count // self.columns), 1 if action is Action.DOWN else -1
            line, column = divmod(self.index, self.columns)
            self._move_to(min(count - 1, (line + step) % lines * self.columns + column))
        else:
            return False
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        rows, step = self._rows(), self._row_height + GAP
        self.index = max(0, min(self.index, len(rows) - 1))
        lines, room = -(-len(rows) // self.columns), max(1, int((box.height + GAP + 1) / step))
        line = self.index // self.columns
        self._first_line = max(min(self._first_line, line, lines - room), line - room + 1, 0)
        if lines > room:
            box = Box(box.x, box.y, box.width - 26, room * step - GAP)
            self._draw_scroll_bar(canvas, Box(box.right + 14, box.y, 12, box.height), room, lines)
        cells = Box(box.x, box.y, box.width, self._row_height).columns(self.columns, GAP)
        first = self._first_line * self.columns
        # Labels line up down a list, whichever of its rows have pictures.
        self._indented = self.columns == 1 and any(row.icon or row.picture for row in rows)
        chosen = -1 if self._wants_a_line else self.index
        if self._wants_a_line:
            top = box.y + (line - self._first_line) * step
            canvas.panel(Box(box.x, top, box.width, self._row_height).inset(-9), self._ink, 28)
        for place, row in enumerate(rows[first : first + room * self.columns]):
            cell = cells[place % self.columns].moved(0, place // self.columns * step)
            self._draw_row(canvas, row, cell, first + place == chosen)
            canvas.hotspot(cell, partial(self._select, first + place))

    def _scan(self, action: Action, count: int) -> None:
        line_start = self.index - self.index % self.columns
        if not self._in_a_line:
            self._in_a_line = action is Action.OK
            next_line = line_start + self.columns if line_start + self.columns < count else 0
            self._move_to(line_start if self._in_a_line else next_line)
        elif action is Action.NO and self.index + 1 < min(count, line_start + self.columns):
            self._move_to(self.index + 1)
        else:
            if action is Action.OK:
                self._select(self.index)
            self._in_a_line, self.index = False, 0

    def _move_to(self, index: int) -> None:
        self.index = index
        self._ui.audio.play(Cue.MOVE)

    def _select(self, index: int) -> None:
        self.index = index
        row = self.chosen
        if row.dimmed:
            self._ui.audio.play(Cue.BACK)
        elif row.on_select:
            self._ui.audio.play(Cue.SELECT)
            row.on_select()
        elif row.on_adjust:
            self._ui.audio.play(Cue.MOVE)
            row.on_adjust(1)

    def _draw_scroll_bar(self, canvas: Canvas, track: Box, room: int, lines: int) -> None:
        canvas.panel(track, self._rest, 6)
        length = max(40, track.height * room / lines)
        top = track.y + (track.height - length) * self._first_line / (lines - room)
        canvas.panel(Box(track.x, top, track.width, length), palette.MUSTARD, 6)

    def _draw_row(self, canvas: Canvas, row: Row, cell: Box, chosen: bool) -> None:
        if chosen:
            # An outline as well as a colour, so that it is clear without colour.
            canvas.panel(cell.inset(-4), self._ink, 24)
        if row.dimmed:
            # Hollow, and with no picture, so that this too is clear without colour.
            canvas.panel(cell, self._rest, 20)
            canvas.panel(cell.inset(3), self._hollow, 17)
            row, ink = replace(row, icon=None, picture=_no_picture, ticked=None), self._faint
        else:
            canvas.panel(cell, palette.MUSTARD if chosen else self._rest, 20)
            ink = palette.INK if chosen else self._ink
        if self._tiles:
            self._draw_tile(canvas, row, cell, ink)
            return
        left, right, y = cell.x + 24, cell.right - 24, cell.centre_y
        if self._indented or row.icon or row.picture:
            side = cell.height - 14
            _draw_picture(canvas, row, Box(cell.x + 14, cell.y + 7, side, side))
            left = cell.x + side + 30
        if row.ticked is not None:
            draw_tick_box(canvas, right - 16, y, row.ticked)
            right -= 54
        if row.value:
            arrows = row.on_adjust is not None and chosen and self.columns == 1
            if arrows:
                draw_chevron(canvas, right - 8, y, 1, ink)
            width = self._room_for_value(canvas, row, right - left)
            place = Box(right - 34 * arrows - width, cell.y, width, cell.height)
            value = draw_label(canvas, row.value, place, Size.BODY, ink, align="right", face="body")
            if arrows:
                draw_chevron(canvas, value.x - 24, y, 3, ink)
            right = value.x - (50 if arrows else 24)
        place = Box(left, cell.y, right - left, cell.height)
        draw_label(canvas, row.label, place, self._size, ink, align="left")

    def _room_for_value(self, canvas: Canvas, row: Row, room: float) -> float:
        """What the label leaves, and the label shrinks before the value is cut."""
        spare = room - canvas.text_width(row.label, self._size) - 100
        most = room - canvas.text_width(row.label, Size.SMALL) - 86
        least = canvas.text_width(row.value, Size.SMALL, "body") + 1
        return max(spare, room * 0.4, min(least, most))

    def _draw_tile(self, canvas: Canvas, row: Row, cell: Box, ink: str) -> None:
        tall = cell.height >= 120
        if row.value:  # A second line, under the label.
            x, y, width = cell.centre_x, cell.bottom - self._size * 0.8, cell.width - 16
            canvas.text(row.value, x, y, self._size, ink, width=width, face="body")
            cell = cell._replace(height=cell.height - self._size)
        place = cell.inset(8, 0)
        if row.icon or row.picture:
            two_lines = tall and needs_two_lines(canvas, row.label, place.width)
            height = max(self._size * 1.7, 72 if two_lines else 0)
            place = Box(place.x, cell.bottom - height, place.width, height)
            side = cell.height - height + self._size * 0.2 - 14
            _draw_picture(canvas, row, Box.around(cell.centre_x, cell.y + 10 + side / 2, side))
        draw_label(canvas, row.label, place, self._size, ink)
        if row.ticked is not None:
            draw_tick_box(canvas, cell.right - 30, cell.y + 30, row.ticked, 40)


def _no_picture(canvas: Canvas, box: Box) -> None:
    """Keeps a label where it stands beside a picture."""


def _draw_picture(canvas: Canvas, row: Row, box: Box) -> None:
    if row.picture:
        row.picture(canvas, box)
    elif row.icon:
        draw_icon(canvas, row.icon, box)

"""Where everything lies on the TV's table. A player's row reads as the laundry flows."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from sockgame.supernatural.choices import LAY_COUNT
from sockgame.tv.kit.layout import BOARD, Box
from sockgame.tv.supernatural.cards import CARD_SHAPE, CardWidth

Point = tuple[float, float]

HEADING_Y = 88
ROWS = Box(BOARD.x, 120, 1496, 536)
PILES = Box(1608, ROWS.y, BOARD.right - 1608, ROWS.height)
PHASES_Y = 686
TRAY = Box(BOARD.x, 716, BOARD.width, 238)

_ROW_GAP = 10
_CARD_GAP = 6
_CROWDED_STEP = 56  # Closer than this, a card's picture is hard to make out.


class SeatArea(NamedTuple):
    """One player's row."""

    seat: int
    whole: Box
    player: Box
    floor: Box  # Socks laid face down, and those that have yet to act.
    washer: Box
    dryer: Box
    basket: Box

    @property
    def machine_width(self) -> float:
        return 140 if self.is_tall else 100

    def machine(self, bay: Box) -> Box:
        return Box.around(bay.x + 6 + self.machine_width / 2, bay.centre_y, self.machine_width)

    def load(self, bay: Box) -> Box:
        left = self.machine_width + 10
        return Box(bay.x + left, bay.y, bay.width - left - 8, bay.height)

    @property
    def is_tall(self) -> bool:
        """There is room for the player's picture above the name."""
        return self.whole.height > 200

    @property
    def name_y(self) -> float:
        return self.player.centre_y + (34 if self.is_tall else -28)

    @property
    def sock_hand(self) -> Point:
        return self.player.x + 36, self.name_y + 54

    @property
    def ghost_hand(self) -> Point:
        return self.player.x + 116, self.name_y + 54


@cache
def lanes(players: int) -> tuple[SeatArea, ...]:
    def lane(seat: int, row: Box) -> SeatArea:
        def part(left: float, right: float) -> Box:
            return Box(row.x + left, row.y, right - left, row.height)

        parts = part(0, 270), part(278, 446), part(454, 896), part(922, 1356), part(1376, 1496)
        return SeatArea(seat, row, *parts)

    return tuple(lane(seat, row) for seat, row in enumerate(ROWS.rows(players, _ROW_GAP)))


@cache
def pile_box(name: str) -> Box:
    return PILES.rows(4, _ROW_GAP)[("socks", "ghosts", "lost", "spent").index(name)]


def pile_point(name: str) -> Point:
    box = pile_box(name)
    return box.x + 10 + CardWidth.TABLE / 2, box.centre_y


def spread(box: Box, faces: Sequence[str]) -> list[Point]:
    """Cards from the left, on two lines where that helps, and overlapping when they must.

    In a crowd, twins share one place, so that every kind and its value can still be made out.
    """
    room, full_step = box.width - CardWidth.TABLE, CardWidth.TABLE + _CARD_GAP
    step_down = CardWidth.TABLE * CARD_SHAPE + _CARD_GAP
    most_lines = 2 if box.height >= 2 * step_down else 1
    crowded = len(faces) > max(LAY_COUNT, most_lines * (1 + room // _CROWDED_STEP))
    heaps = [len(list(twins)) for _, twins in groupby(faces)] if crowded else [1] * len(faces)
    across = max(1 + int(room // full_step), -(-len(heaps) // most_lines))
    step = min(full_step, room / max(1, across - 1))
    left = box.x + CardWidth.TABLE / 2
    top = box.centre_y - step_down / 2 * (len(heaps) > across)
    return [
        (left + at % across * step, top + at // across * step_down)
        for at, count in enumerate(heaps)
        for _ in range(count)
    ]

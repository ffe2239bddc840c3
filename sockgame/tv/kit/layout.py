"""Screens are laid out on a 1920 x 1080 stage, which the canvas scales to the window."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple


class Size(IntEnum):
    """The type scale. Nothing is smaller than SMALL, which can be read from a sofa."""

    SMALL = 28
    BODY = 34
    LABEL = 44
    TITLE = 64
    HEADLINE = 104
    HUGE = 220


# Text that must shrink goes down these sizes. They are few: each one's letters take time to make.
TYPE_LADDER = (220, 180, 150, 124, 104, 88, 76, 64, 56, 50, 44, 39, 34, 31, 28)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> Box:
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    def inset(self, by: float, by_y: float | None = None) -> Box:
        by_y = by if by_y is None else by_y
        return Box(self.x + by, self.y + by_y, self.width - 2 * by, self.height - 2 * by_y)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def columns(self, count: int, gap: float = 24) -> list[Box]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 24) -> list[Box]:
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


STAGE = Box(0, 0, 1920, 1080)
SAFE = STAGE.inset(96, 54)  # TVs may crop 5%.
BOARD = Box(96, 70, 1728, 880)  # Everything above the footer.
CONTENT = Box(96, 170, 1728, 780)  # Between a title and the footer.
TITLE_Y = 110
FOOTER_Y = 1000

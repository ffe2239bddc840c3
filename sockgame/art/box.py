"""A rectangle to lay things out in: stage pixels on the TV, and millimetres on paper."""

from __future__ import annotations

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle in a drawing's own units."""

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

    def cut_top(self, height: float) -> tuple[Box, Box]:
        """A strip off the top, and the rest."""
        rest = self._replace(y=self.y + height, height=self.height - height)
        return self._replace(height=height), rest

    def cut_left(self, width: float) -> tuple[Box, Box]:
        """A strip off the left, and the rest."""
        rest = self._replace(x=self.x + width, width=self.width - width)
        return self._replace(width=width), rest

    def square(self, side: float) -> Box:
        """A square with the same centre."""
        return Box.around(self.centre_x, self.centre_y, side)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

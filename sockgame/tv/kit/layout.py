"""Screens are laid out on a 1920 x 1080 stage, which the canvas scales to the window."""

from enum import IntEnum

from sockgame.art.box import Box as Box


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


STAGE = Box(0, 0, 1920, 1080)
SAFE = STAGE.inset(96, 54)  # TVs may crop 5%.
BOARD = Box(96, 70, 1728, 880)  # Everything above the footer.
CONTENT = Box(96, 170, 1728, 780)  # Between a title and the footer.
TITLE_Y = 110
FOOTER_Y = 1000

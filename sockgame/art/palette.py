"""One palette, warm and knitted."""

from typing import Literal, NamedTuple

NIGHT = "#2B1631"  # Behind everything.
PLUM = "#41234A"  # The knitted backdrop.
HEATHER = "#5D3768"  # Quiet panels on the backdrop.
LILAC = "#D3B9DA"  # Quiet text on the backdrop.
CREAM = "#FFF4DE"  # Cards, and text on the backdrop.
OAT = "#F0DDB9"  # Quiet panels on a card.
TAUPE = "#7A6064"  # Quiet text on a card.
INK = "#33202F"  # Outlines, and text on a card.
MUSTARD = "#FFC23D"  # Whatever wants attention now.
AMBER = "#F28C28"
LEAF = "#2E9E5B"  # GO, and all is well.
BERRY = "#B8234A"  # Fouls and warnings.
TEAL = "#1F9E9A"
ROSE = "#F59BB0"


class TeamLook(NamedTuple):
    """What tells one team from another, without relying on colour alone."""

    colour: str
    dark: str
    light: str
    pattern: Literal[
        "stripes", "spots", "zigzags", "diamonds", "stars", "checks", "hearts", "waves", "ribs",
        "crosses", "triangles", "rings",
    ]  # fmt: skip


TEAM_LOOKS = (
    TeamLook("#DC4035", "#A02820", "#FFC9BD", "stripes"),
    TeamLook("#2B76CF", "#1B4F96", "#BFDDFF", "spots"),
    TeamLook("#23894E", "#16613A", "#BDEBC8", "zigzags"),
    TeamLook("#C96F0A", "#8F4C05", "#FFDFA3", "diamonds"),
    TeamLook("#8A4FD0", "#5E2F9A", "#E2CCFF", "stars"),
    TeamLook("#E2571B", "#A8380A", "#FFD6B8", "checks"),
    TeamLook("#D6428F", "#9C2463", "#FFCCE6", "hearts"),
    TeamLook("#12898C", "#0A5F62", "#B5EEEA", "waves"),
    TeamLook("#737C88", "#4C545F", "#E6EAF0", "ribs"),
    TeamLook("#8A5632", "#5E381D", "#EBCFB0", "crosses"),
    TeamLook("#6B9410", "#48660A", "#E4F7A6", "triangles"),
    TeamLook("#2C3F8F", "#1A265E", "#C5CEF7", "rings"),
)

"""What is settled before the draw: the teams, the format, the tables and the targets."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from sockgame.rules.inputs import Name
from sockgame.rules.options import Team

Format = Literal["knockout", "double-knockout", "round-robin", "groups", "swiss"]
Stage = Literal["group", "knockout", "semi-final", "final"]

MAX_TEAMS = 256
MAX_IN_A_GROUP = 64
MAX_TABLES = 64
MAX_TARGET = 99
MAX_NAME = 200
MAX_ROUNDS = 20
Target = Annotated[int, Meta(ge=1, le=MAX_TARGET)]
TableCount = Annotated[int, Meta(ge=1, le=MAX_TABLES)]
RoundCount = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]

FORMATS: tuple[Format, ...] = get_args(Format)
THIRD_PLACE_FORMATS = ("knockout", "groups")  # The others settle it by themselves.
LEAGUE_FORMATS = ("round-robin", "swiss")  # One table of standings, and no bracket.
STAGES: dict[Format, tuple[Stage, ...]] = {
    "knockout": ("knockout", "semi-final", "final"),
    "double-knockout": ("knockout", "semi-final", "final"),
    "round-robin": ("group",),
    "groups": ("group", "knockout", "semi-final", "final"),
    "swiss": ("group",),
}


class Targets(Struct, frozen=True):
    """The score that wins a match, by stage."""

    group: Target = 11
    knockout: Target = 11
    semi_final: Target = 11
    final: Target = 11

    @classmethod
    def all(cls, target: int) -> "Targets":
        return cls(target, target, target, target)

    def of(self, stage: Stage) -> int:
        target: int = getattr(self, stage.replace("-", "_"))
        return target

    def with_target(self, stage: Stage, target: int) -> "Targets":
        return replace(self, **{stage.replace("-", "_"): target})


class Plan(Struct, frozen=True):
    """All that a draw is made from."""

    name: Name
    teams: tuple[Team, ...]  # Top seed first.
    format: Format
    tables: TableCount = 1
    targets: Targets = Targets()
    win_by: Annotated[int, Meta(ge=1, le=2)] = 1
    third_place: bool = False
    rounds: RoundCount | None = None  # Of a Swiss tournament. None is `usual_rounds`.


def fewest_teams(format: Format) -> int:
    return 4 if format == "swiss" else 2


def most_teams(format: Format) -> int:
    return MAX_IN_A_GROUP if format == "round-robin" else MAX_TEAMS


def usual_rounds(team_count: int) -> int:
    """Enough to leave one unbeaten team at most, and three so that nobody comes for less."""
    return max(3, (team_count - 1).bit_length())


def most_rounds(team_count: int) -> int:
    """Any more would force a rematch or a second bye."""
    return min(MAX_ROUNDS, team_count - 1 + team_count % 2)


def rounds_for(chosen: int | None, team_count: int) -> int:
    """The Swiss rounds that were chosen, or the usual, as far as this many teams can play them."""
    most = most_rounds(max(team_count, fewest_teams("swiss")))
    return min(chosen or usual_rounds(team_count), most)

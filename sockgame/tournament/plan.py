"""What is settled before the draw: the teams, the format, the tables and the targets."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.inputs import Name
from sockgame.rules.names import name_key, tidy_name
from sockgame.rules.options import MAX_PLAYERS, Team

Format = Literal["knockout", "double-knockout", "round-robin", "groups"]
Stage = Literal["group", "knockout", "semi-final", "final"]

MAX_TEAMS = 256
MAX_IN_A_GROUP = 64
MAX_TABLES = 64
MAX_TARGET = 99
MAX_NAME = 200
Target = Annotated[int, Meta(ge=1, le=MAX_TARGET)]
TableCount = Annotated[int, Meta(ge=1, le=MAX_TABLES)]

FORMAT_TITLES: dict[Format, str] = {
    "knockout": "Knockout",
    "double-knockout": "Double knockout",
    "round-robin": "Round robin",
    "groups": "Groups into a knockout",
}
STAGES: dict[Format, tuple[Stage, ...]] = {
    "knockout": ("knockout", "semi-final", "final"),
    "double-knockout": ("knockout", "semi-final", "final"),
    "round-robin": ("group",),
    "groups": ("group", "knockout", "semi-final", "final"),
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
    name: Name
    teams: tuple[Team, ...]  # Top seed first.
    format: Format
    tables: TableCount = 1
    targets: Targets = Targets()
    win_by: Annotated[int, Meta(ge=1, le=2)] = 1
    third_place: bool = False


def most_teams(format: Format) -> int:
    return MAX_IN_A_GROUP if format == "round-robin" else MAX_TEAMS


def checked_name(name: str, what: str) -> str:
    name = tidy_name(name)
    if all(unicodedata.category(c) in ("Cf", "Zs") for c in name):  # Or none that can be seen.
        raise SockGameError(f"A {what} needs a name")
    if len(name) > MAX_NAME:
        raise SockGameError(
            f"The {what} name “{name[:20]}…” is over {MAX_NAME} characters; shorten it"
        )
    return name


def checked_team(team: Team) -> Team:
    name = checked_name(team.name, "team")
    if len(team.players) > MAX_PLAYERS:
        raise SockGameError(f"{name} has over {MAX_PLAYERS} players; list fewer")
    return Team(name, tuple(checked_name(p, "player") for p in team.players if tidy_name(p)))


def check_team_count(count: int, format: Format) -> None:
    if count < 2:
        raise SockGameError(f"A tournament needs 2 teams or more, not {count}; add another")
    if count > most_teams(format):
        remedy = "choose groups instead" if count <= MAX_TEAMS else "split the event"
        raise SockGameError(
            f"There are {count} teams, and this format takes {most_teams(format)} at most; {remedy}"
        )


def checked_plan(plan: Plan) -> Plan:
    """The plan with its names tidied, or an error that says what to change."""
    check_team_count(len(plan.teams), plan.format)
    teams = tuple(checked_team(team) for team in plan.teams)
    _check_distinct(teams)
    if plan.third_place and plan.format not in ("knockout", "groups"):
        raise SockGameError("This format settles third place by itself; leave that match out")
    plan = replace(plan, name=checked_name(plan.name, "tournament"), teams=teams)
    try:
        # Whatever is stored must pass the checks that reading it back will make.
        return convert(to_builtins(plan), Plan)
    except ValidationError as error:
        raise SockGameError(f"The tournament cannot be drawn: {error}") from None


def _check_distinct(teams: Sequence[Team]) -> None:
    seen = set()
    for team in teams:
        if name_key(team.name) in seen:
            raise SockGameError(f"Two teams are called {team.name}; rename one")
        seen.add(name_key(team.name))

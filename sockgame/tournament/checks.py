"""Tidies a plan or a team, or refuses it."""

import unicodedata

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace

from sockgame.rules.names import name_key, tidy_name
from sockgame.rules.options import MAX_PLAYERS, Team
from sockgame.text import english
from sockgame.tournament.facts import Fact, RefusalError, RefusalKind
from sockgame.tournament.plan import (
    MAX_NAME,
    MAX_TEAMS,
    THIRD_PLACE_FORMATS,
    Format,
    Plan,
    fewest_teams,
    most_rounds,
    most_teams,
    usual_rounds,
)


def checked_plan(plan: Plan) -> Plan:
    if refusal := why_count_refused(len(plan.teams), plan.format):
        raise RefusalError(refusal)
    teams, seen = tuple(map(checked_team, plan.teams)), set()
    for team in teams:
        if name_key(team.name) in seen:
            raise RefusalError(Fact("same-name", team.name))
        seen.add(name_key(team.name))
    if plan.third_place and plan.format not in THIRD_PLACE_FORMATS:
        raise RefusalError(Fact("no-third-place"))
    if plan.format == "swiss" and plan.rounds is None:
        plan = replace(plan, rounds=usual_rounds(len(teams)))
    if plan.rounds is not None:
        check_rounds(plan.rounds, len(teams), plan.format)
    name = _checked_name(plan.name, "unnamed-tournament", "long-tournament-name")
    try:
        # Whatever is stored must pass the checks that reading it back will make.
        return convert(to_builtins(replace(plan, name=name, teams=teams), enc_hook=english), Plan)
    except ValidationError as error:
        raise RefusalError(Fact("invalid-plan", typed=str(error))) from None


def check_rounds(rounds: int, team_count: int, format: Format) -> None:
    if format != "swiss":
        raise RefusalError(Fact("rounds-not-swiss"))
    if rounds > (most := most_rounds(team_count)):
        raise RefusalError(Fact("too-many-rounds", count=team_count, limit=most))


def checked_team(team: Team) -> Team:
    name = _checked_name(team.name, "unnamed-team", "long-team-name")
    if len(team.players) > MAX_PLAYERS:
        raise RefusalError(Fact("too-many-players", name, limit=MAX_PLAYERS))
    named = filter(tidy_name, team.players)
    return Team(name, tuple(_checked_name(p, "unnamed-player", "long-player-name") for p in named))


def why_count_refused(count: int, format: Format) -> Fact | None:
    if count > (most := most_teams(format)):
        kind: RefusalKind = "too-many-for-format" if count <= MAX_TEAMS else "too-many-teams"
        return Fact(kind, count=count, limit=most)
    if count < (fewest := fewest_teams(format)):
        kind = "too-few-for-swiss" if format == "swiss" else "too-few-teams"
        return Fact(kind, count=count, limit=fewest)
    return None


def _checked_name(name: str, if_empty: RefusalKind, if_long: RefusalKind) -> str:
    name = tidy_name(name)
    if all(unicodedata.category(c) in ("Cf", "Zs") for c in name):  # Or none that can be seen.
        raise RefusalError(Fact(if_empty))
    if len(name) > MAX_NAME:
        raise RefusalError(Fact(if_long, typed=name, limit=MAX_NAME))
    return name

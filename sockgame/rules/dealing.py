"""Deals people into teams whose sizes differ by one at most."""

import itertools
from collections.abc import Mapping, Sequence
from random import Random

from sockgame.errors import SockGameError
from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.names import name_key
from sockgame.rules.options import MAX_PLAYERS, Team
from sockgame.text import tr


def usual_team_name(index: int) -> str:
    return TEAM_NAMES[index] if index < len(TEAM_NAMES) else tr("Team {number}", number=index + 1)


def deal(
    people: Sequence[str],
    team_count: int,
    random: Random,
    strengths: Mapping[str, float] | None = None,
) -> tuple[Team, ...]:
    """With `strengths`, the teams' means are evened out. Anyone without one counts as average."""
    order = random.sample(people, len(people))
    hands = [order[at::team_count] for at in range(team_count)]
    if known := [strengths[name] for name in people if strengths and name in strengths]:
        mean = sum(known) / len(known)
        _even_out(hands, {name: (strengths or {}).get(name, mean) - mean for name in people})
    return tuple(_team(usual_team_name(at), hand) for at, hand in enumerate(hands))


def redeal(
    teams: Sequence[Team],
    people: Sequence[str],
    random: Random,
    strengths: Mapping[str, float] | None = None,
) -> tuple[Team, ...]:
    """The teams keep their names."""
    dealt = deal(people, len(teams), random, strengths)
    return tuple(Team(old.name, new.players) for old, new in zip(teams, dealt, strict=True))


def with_team_count(teams: Sequence[Team], count: int) -> tuple[Team, ...]:
    """A new team takes the first of the usual names, from its own place on, that is free."""
    kept = list(teams[:count])
    while len(kept) < count:
        taken = {name_key(team.name) for team in kept}
        names = map(usual_team_name, itertools.count(len(kept)))
        kept.append(Team(next(name for name in names if name_key(name) not in taken)))
    return tuple(kept)


def with_players(teams: Sequence[Team], index: int, players: Sequence[str]) -> tuple[Team, ...]:
    """Nobody is on two teams, so they leave any other."""
    return tuple(
        _team(team.name, players)
        if at == index
        else Team(team.name, tuple(name for name in team.players if name not in players))
        for at, team in enumerate(teams)
    )


def _team(name: str, players: Sequence[str]) -> Team:
    if len(players) > MAX_PLAYERS:
        raise SockGameError(f"A team can have up to {MAX_PLAYERS} players")
    return Team(name, tuple(players))


def _even_out(hands: list[list[str]], above_average: Mapping[str, float]) -> None:
    """Swaps between the strongest team and the weakest, for as long as that brings them closer."""

    def mean(hand: list[str]) -> float:
        return sum(above_average[name] for name in hand) / len(hand)

    dealt = [hand for hand in hands if hand]
    for _ in range(len(above_average)):
        strong, weak = max(dealt, key=mean), min(dealt, key=mean)
        gap, share = mean(strong) - mean(weak), 1 / len(strong) + 1 / len(weak)
        left, giver, taker = min(
            (abs(gap - (above_average[one] - above_average[other]) * share), giver, taker)
            for giver, one in enumerate(strong)
            for taker, other in enumerate(weak)
        )
        if left >= gap - 1e-9:
            return
        strong[giver], weak[taker] = weak[taker], strong[giver]

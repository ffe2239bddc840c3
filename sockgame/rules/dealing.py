"""Deals people into teams whose sizes differ by one at most."""

from collections.abc import Mapping, Sequence
from random import Random

from sockgame.rules.options import Team

TEAM_NAMES = (
    "Red", "Blue", "Green", "Gold", "Purple", "Orange", "Pink", "Teal", "Silver", "Brown", "Lime",
    "Navy",
)  # fmt: skip


def usual_team_name(index: int) -> str:
    return TEAM_NAMES[index] if index < len(TEAM_NAMES) else f"Team {index + 1}"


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
    return tuple(Team(usual_team_name(at), tuple(hand)) for at, hand in enumerate(hands))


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

"""Chooses who meets in a Swiss round, as a maximum-weight matching.

Each of these aims outweighs all those after it:
1. No second bye.
2. No rematch, in this round or forced on a later one.
3. The bye goes to a team with the fewest wins, and not to one that has had a walkover.
4. Teams meet others with as many wins. Two gaps of one win are better than a gap of two.
5. Among teams with as many wins, the top half of the seeds meets the bottom half, in order.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations, count

from msgspec import Struct

from sockgame.tournament.plan import MAX_ROUNDS

_BYE = -1  # It stands in the graph as one more team.
_WINS_GAP_COST = 10**8
_BYE_WINS_COST = 10**14
_BYE_AFTER_WALKOVER_COST = 10**16
_REMATCH_COST = 10**17
_SECOND_BYE_COST = 10**21
_NEAR_PLACES = 24  # More than the rounds, so that every team has near ones that it has not met.
_NEAR_IDEAL_PLACES = 4
_MOST_TRIES = 100
_MOST_SEARCH_STEPS = 5000

_Edge = frozenset[int]


class Field(Struct, frozen=True):
    """The teams to be paired, by their seeds, and what has happened to them."""

    wins: Mapping[int, int]
    meetings: Counter[_Edge]
    byes: Mapping[int, int]
    walked_over: Collection[int | None]  # Those that have won by one.


def pair_round(field: Field, rounds_after: int = 0) -> list[tuple[int, int | None]]:
    """The leaders' match first, and any bye last."""
    order = sorted(field.wins, key=lambda team: (-field.wins[team], team))
    if not field.meetings and not any(field.wins.values()):
        half = len(order) // 2  # What the matching would give, without loading its library.
        first_round = list(zip(order[:half], order[half:], strict=False))
        return [*first_round, *((team, None) for team in order[2 * half :])]
    nodes = order + [_BYE] * (len(order) % 2)
    costs, likely = _costs(field, order)
    # The whole graph of 256 teams takes several times as long, and is all but never needed.
    best = _cheapest({edge: costs[edge] for edge in likely})
    if 2 * len(best) < len(nodes) or any(costs[edge] >= _REMATCH_COST for edge in best):
        best = _cheapest(costs)
    best = _without_a_dead_end(best, costs, nodes, rounds_after)
    place = {team: index for index, team in enumerate(nodes)}
    pairs = [sorted(edge, key=place.__getitem__) for edge in best]
    pairs.sort(key=lambda pair: (pair[1] == _BYE, place[pair[0]]))
    return [(first, None if second == _BYE else second) for first, second in pairs]


def _costs(field: Field, order: list[int]) -> tuple[dict[_Edge, int], list[_Edge]]:
    """What each pair would cost, and the pairs that are worth trying first."""
    level_with = Counter(field.wins.values())
    costs: dict[_Edge, int] = {}
    likely: list[_Edge] = []
    for (high, first), (low, second) in combinations(enumerate(order), 2):
        edge, gap = frozenset((first, second)), field.wins[first] - field.wins[second]
        off_ideal = abs(low - high - (0 if gap else level_with[field.wins[first]] // 2))
        costs[edge] = field.meetings[edge] * _REMATCH_COST + gap**2 * _WINS_GAP_COST + off_ideal**2
        if low - high <= _NEAR_PLACES or off_ideal <= _NEAR_IDEAL_PLACES:
            likely.append(edge)
    for from_last, team in enumerate(reversed(order) if len(order) % 2 else ()):
        likely.append(edge := frozenset((team, _BYE)))
        costs[edge] = (
            field.byes[team] * _SECOND_BYE_COST
            + (team in field.walked_over) * _BYE_AFTER_WALKOVER_COST
            + field.wins[team] * _BYE_WINS_COST
            + from_last * len(order) ** 2
        )
    return costs, likely


def _cheapest(costs: Mapping[_Edge, int]) -> set[_Edge]:
    import networkx  # Slow to load, and only a Swiss tournament needs it.

    top = max(costs.values(), default=0) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*sorted(edge), top - cost) for edge, cost in costs.items())
    return set(map(frozenset, networkx.max_weight_matching(graph, maxcardinality=True)))


def _without_a_dead_end(
    best: set[_Edge], costs: Mapping[_Edge, int], nodes: list[int], rounds_after: int
) -> set[_Edge]:
    """Or six teams could be left as two threes that have only each other to play."""
    if len(nodes) > 2 * MAX_ROUNDS:
        return best
    fresh = {edge: cost for edge, cost in costs.items() if cost < _REMATCH_COST}
    fewest_left = min(sum(node in edge for edge in fresh) for node in nodes)
    # While every team has half the field left to meet, a round can be paired (Dirac's theorem).
    if not 0 < rounds_after < fewest_left < rounds_after + len(nodes) // 2:
        return best
    to_ban: deque[set[_Edge]] = deque([set()])
    for _ in range(_MOST_TRIES):
        if not to_ban:
            break
        banned = to_ban.popleft()
        tried = _cheapest({edge: cost for edge, cost in fresh.items() if edge not in banned})
        if 2 * len(tried) == len(nodes):
            if _can_play(rounds_after, fresh.keys() - tried, nodes, nodes, count()):
                return tried
            to_ban.extend(banned | {edge} for edge in sorted(tried, key=sorted, reverse=True))
    return best


def _can_play(
    rounds: int, edges: set[_Edge], nodes: list[int], unpaired: list[int], steps: Iterator[int]
) -> bool:
    """Whether the edges hold this many whole rounds. A long search means many ways, so yes."""
    if not rounds or next(steps) > _MOST_SEARCH_STEPS:
        return True
    if not unpaired:
        return _can_play(rounds - 1, edges, nodes, nodes, steps)
    first, *others = unpaired
    for second in others:
        if (edge := frozenset((first, second))) in edges:
            rest = [node for node in others if node != second]
            if _can_play(rounds, edges - {edge}, nodes, rest, steps):
                return True
    return False

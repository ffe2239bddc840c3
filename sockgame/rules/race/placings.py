"""Who came where: finishers by time, then the rest by how far they came, then forfeits."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from sockgame.rules.race.state import Lane, Run


class Rank(Struct, frozen=True):
    """Teams that cannot be told apart."""

    teams: tuple[int, ...]
    dead_heat: bool = False  # They finished together, so a run-off parts them.


def is_decided(run: Run, all_finish: bool) -> bool:
    """The last team out has its place already, and searches on only if all may finish."""
    searching = sum(lane.searching for lane in run.lanes)
    return not run.claims and (run.ended or searching <= (0 if all_finish else 1))


def ranks(runs: Sequence[Run]) -> list[Rank]:
    """The race's order, with each dead heat replaced by its run-off's once that is over."""
    order = _reviewed(_ranks_in(runs[0]), runs[0], runs[0])
    for run_off in (run for run in runs[1:] if run.over):
        at = next(i for i, rank in enumerate(order) if run_off.lanes[0].team in rank.teams)
        order[at : at + 1] = _ranks_in(run_off)
        order = _reviewed(order, runs[0], run_off)
    return order


def places(runs: Sequence[Run]) -> tuple[int | None, ...]:
    """Each team's place from 1, once nothing but an undo or a forfeit can change it."""
    race = runs[0]
    known: list[int | None] = [None] * len(race.lanes)
    place = 1
    for rank in ranks(runs):
        lane = race.lanes[rank.teams[0]]
        if not rank.dead_heat and (race.over or _is_clear(race, lane)):
            for team in rank.teams:
                known[team] = None if race.lanes[team].forfeited else place
        place += len(rank.teams)
    return tuple(known)


def _reviewed(order: list[Rank], race: Run, run: Run) -> list[Rank]:
    """After the reviews that followed this run. A team that has since forfeited stays last."""
    out = {lane.team for lane in (*race.lanes, *run.lanes) if lane.forfeited}
    for review in run.reviews:
        team, rival = review.team, review.rival
        moves = review.call == "places" and review.decision != "uphold"
        if not moves or team is None or rival is None or out & {team, rival}:
            continue
        own, at = (next(i for i, r in enumerate(order) if t in r.teams) for t in (team, rival))
        if own < at:
            continue
        rest = tuple(each for each in order[own].teams if each != team)
        order[own : own + 1] = [Rank(rest, order[own].dead_heat and len(rest) > 1)] if rest else []
        if review.decision == "reverse":
            order.insert(at, Rank((team,)))
        else:
            order[at] = Rank(tuple(sorted((*order[at].teams, team))), dead_heat=True)
    return order


def _is_clear(run: Run, lane: Lane) -> bool:
    return lane.finished and all(
        claim.splits[-1] - lane.splits[-1] > run.resolution_us for claim in run.claims
    )


def _ranks_in(run: Run) -> list[Rank]:
    together: list[list[Lane]] = []
    for lane in sorted((lane for lane in run.lanes if lane.finished), key=_behind):
        if together and lane.splits[-1] - together[-1][-1].splits[-1] <= run.resolution_us:
            together[-1].append(lane)
        else:
            together.append([lane])
    order = [Rank(tuple(sorted(lane.team for lane in each)), len(each) > 1) for each in together]
    rest = sorted((lane for lane in run.lanes if not lane.finished), key=_behind)
    return order + [Rank(tuple(lane.team for lane in level)) for _, level in groupby(rest, _behind)]


def _behind(lane: Lane) -> tuple[int, int]:
    if lane.forfeited:
        return 1, 0
    return -lane.found, lane.splits[lane.found - 1] if lane.found else 0

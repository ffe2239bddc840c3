"""Adds results up into rows, and ranks a group by the published tie-breaks."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from sockgame.tournament.fixture import Fixture
from sockgame.tournament.record import Record
from sockgame.tournament.state import TeamRow, TieBreak

Tier = list[TeamRow]  # Teams that nothing has parted.


def tally(teams: Iterable[int], fixtures: Iterable[Fixture], record: Record) -> list[TeamRow]:
    totals = {team: [0, 0, 0, 0] for team in teams}
    for fixture in fixtures:
        if fixture.winner is None or fixture.loser is None or not _counts(fixture):
            continue
        if fixture.score:
            high, low = max(fixture.score), min(fixture.score)
        else:
            # In a group a walkover must not cost its winner points that its rivals could earn.
            high, low = record.plan.targets.group if fixture.slot.part == "group" else 0, 0
        winner, loser = totals[fixture.winner], totals[fixture.loser]
        winner[0] += 1
        loser[1] += 1
        winner[2] += high
        winner[3] += low
        loser[2] += low
        loser[3] += high
    return [
        TeamRow(team, 1, won, lost, scored, conceded, withdrawn=team in record.withdrawn)
        for team, (won, lost, scored, conceded) in totals.items()
    ]


def rank(teams: Sequence[int], fixtures: Sequence[Fixture], record: Record) -> list[Tier]:
    """Best first, by every tie-break but sudden death. Dropouts come last, the latest first."""
    rows = {row.team: row for row in tally(teams, fixtures, record)}
    left = [rows.pop(t) for t, w in record.withdrawn.items() if t in rows and not w.keeps_place]
    wins: dict[int | None, int] = {team: row.won for team, row in rows.items()}
    among_tied = Counter(
        f.winner for f in fixtures if _counts(f) and wins.get(f.winner, -1) == wins.get(f.loser)
    )
    steps: list[tuple[TieBreak | None, Callable[[TeamRow], int]]] = [
        (None, lambda row: row.won),
        ("head-to-head", lambda row: among_tied[row.team]),
        ("difference", lambda row: row.difference),
        ("scored", lambda row: row.scored),
    ]
    tiers = [list(rows.values())] if rows else []
    for name, measure in steps:
        tiers = [part for tier in tiers for part in _split(tier, name, measure)]
    return tiers + [[row] for row in reversed(left)]


def placed(tiers: Iterable[Tier]) -> tuple[TeamRow, ...]:
    rows: list[TeamRow] = []
    for tier in tiers:
        place = len(rows) + 1
        rows += [replace(row, place=place) for row in tier]
    return tuple(rows)


def tiers_by(rows: Iterable[TeamRow], measure: Callable[[TeamRow], float]) -> list[Tier]:
    return [list(tier) for _, tier in groupby(sorted(rows, key=measure, reverse=True), measure)]


def _split(tier: Tier, name: TieBreak | None, measure: Callable[[TeamRow], int]) -> list[Tier]:
    parts = tiers_by(tier, measure)
    if len(parts) == 1:
        return parts
    return [[replace(row, tie_break=name) for row in part] for part in parts]


def _counts(fixture: Fixture) -> bool:
    return not fixture.annulled and not fixture.slot.sudden_death

"""Adds results up into rows, and ranks a group by the published tie-breaks."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from sockgame.tournament.fixture import Fixture
from sockgame.tournament.record import Record
from sockgame.tournament.state import TeamRow, TieBreak

Tier = list[TeamRow]  # Teams that nothing has parted.
_Step = tuple[TieBreak | None, Callable[[TeamRow], int]]


def tally(teams: Iterable[int], fixtures: Collection[Fixture], record: Record) -> list[TeamRow]:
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
    no_shows = {team for team, left in record.withdrawn.items() if left.last_if_unplayed}
    if no_shows:
        no_shows -= {team for f in fixtures if f.begun for team in f.pair}
    return [
        TeamRow(
            team, 1, won, lost, scored, conceded, team in record.withdrawn, no_show=team in no_shows
        )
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
    tiers = _ranked(list(rows.values()), ("head-to-head", lambda row: among_tied[row.team]))
    left.sort(key=lambda row: not row.no_show)
    return tiers + [[row] for row in reversed(left)]


def rank_swiss(teams: Sequence[int], fixtures: Sequence[Fixture], record: Record) -> list[Tier]:
    """As `rank`. A bye counts as a walkover does, but brings no opponent's wins with it."""
    byes = Counter(fixture.winner for fixture in fixtures if fixture.state == "bye")
    rows = [
        replace(
            row, byes=byes[row.team], won=row.won + byes[row.team],
            scored=row.scored + byes[row.team] * record.plan.targets.group,
        )
        for row in tally(teams, fixtures, record)
    ]  # fmt: skip
    wins = {row.team: row.won for row in rows}
    opponent_wins = Counter[int]()
    for fixture in fixtures:
        if fixture.winner is not None and fixture.loser is not None:
            opponent_wins[fixture.winner] += wins[fixture.loser]
            opponent_wins[fixture.loser] += wins[fixture.winner]
    rows = [replace(row, opponent_wins=opponent_wins[row.team]) for row in rows]
    step: _Step = ("opponent-wins", lambda row: row.opponent_wins)
    tiers = _ranked([row for row in rows if not row.withdrawn], step)
    tiers += _ranked([row for row in rows if row.withdrawn and not row.no_show], step)
    return tiers + tiers_by((row for row in rows if row.no_show), lambda _: 0)


def _ranked(rows: Tier, first_tie_break: _Step) -> list[Tier]:
    steps: list[_Step] = [
        (None, lambda row: row.won),
        first_tie_break,
        ("difference", lambda row: row.difference),
        ("scored", lambda row: row.scored),
    ]
    tiers = [rows] if rows else []
    for name, measure in steps:
        tiers = [part for tier in tiers for part in _split(tier, name, measure)]
    return tiers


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

"""Works a whole tournament out from its record.

Invariants:
- Nothing is remembered between calls: a match's teams follow from the results before it.
- A result or a game counts only while its match holds the very teams that it was stored with.
- A dropout loses every match that it has not played. Of two, the one that left later goes on.
"""

from collections.abc import Callable
from itertools import count
from math import inf

from msgspec.structs import replace

from sockgame.tournament.draw import (
    QUALIFIERS,
    DrawShape,
    Slot,
    Source,
    draw_for,
    group_name,
    swiss_draw,
)
from sockgame.tournament.fixture import Entrant, Fixture, real_source
from sockgame.tournament.record import Record
from sockgame.tournament.standings import Tier, placed, rank, rank_swiss, tally, tiers_by
from sockgame.tournament.state import GroupTable, TeamRow, Tournament

SUDDEN_DEATH_TARGET = 1
_SUDDEN_DEATH_WAVE = 999
_NOBODY = -1


def draw_of(record: Record) -> DrawShape:
    plan = record.plan
    if plan.format == "swiss":
        staying_count = len(record.teams) - len(record.withdrawn)
        return swiss_draw(len(record.teams), staying_count, record.round_count, record.paired)
    return draw_for(plan.format, len(plan.teams), plan.third_place, tuple(record.placings))


def compute(record: Record) -> Tournament:
    return _Computation(record).tournament()


class _Computation:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._draw = draw_of(record)
        self._fixtures: dict[str, Fixture] = {}
        self._groups: list[GroupTable] = []
        self._table_of = {call.now: call.table for call in record.calls}
        self._left = {team: order for order, team in enumerate(record.withdrawn)}
        self._annulled = {team for team, left in record.withdrawn.items() if left.annulled}
        self._swiss = record.plan.format == "swiss"
        self._forfeits = {(each.round - 1, t) for each in record.paired for t in each.forfeited}

    def tournament(self) -> Tournament:
        for number in range(len(self._draw.groups)):
            self._groups.append(self._group(number))
        last = None
        for slot in self._draw.knockout:
            # The final is only replayed if the unbeaten team, on its first side, loses it.
            if slot.kind != "final-replay" or (last and last.winning_side == 1):
                last = self._play(slot)
        if last:
            champion, standings = last.winner, self._knockout_standings(last)
        else:
            standings = self._groups[0].rows
            champion = standings[0].team if self._groups[0].decided else None
        in_order = sorted(self._fixtures.values(), key=lambda f: (f.slot.wave, len(f.id), f.id))
        matches = {fixture.id: fixture for fixture in in_order}
        return Tournament(self._record, matches, tuple(self._groups), standings, champion)

    def _team_from(self, source: Source) -> int | None:
        """A team, `_NOBODY`, or None while it is not known."""
        if source.kind == "team":
            return source.number
        if source.kind in ("nobody", "pairing"):
            return _NOBODY if source.kind == "nobody" else None
        if source.kind == "seed":
            seed = self._draw.seeds[source.number]
            return _NOBODY if seed is None else seed
        if source.kind == "place":
            group = self._groups[source.group]
            return group.rows[source.number].team if group.decided else None
        earlier = self._fixtures[source.match]
        if source.kind == "winner":
            return _NOBODY if earlier.sides == (None, None) else earlier.winner
        return _NOBODY if earlier.state == "bye" else earlier.loser

    def _entrant(self, team: int | None, source: Source) -> Entrant:
        if team is None:
            return real_source(self._fixtures, source)
        return None if team == _NOBODY else self._record.teams[team].name

    def _play(self, slot: Slot) -> Fixture:
        fixture = self._fixtures[slot.id] = self._fixture(slot)
        return fixture

    def _fixture(self, slot: Slot) -> Fixture:
        record = self._record
        first, second = self._team_from(slot.sources[0]), self._team_from(slot.sources[1])
        target = record.wave_targets.get(slot.wave) or record.targets.of(slot.stage)
        target = SUDDEN_DEATH_TARGET if slot.sudden_death else target
        win_by = 1 if slot.sudden_death else record.plan.win_by
        sides = self._entrant(first, slot.sources[0]), self._entrant(second, slot.sources[1])
        if _NOBODY in (first, second):
            known = (None if first == _NOBODY else first, None if second == _NOBODY else second)
            return Fixture(slot, sides, win_by, known, "bye", target, winner=known[not sides[0]])
        if first is None or second is None:
            return Fixture(slot, sides, win_by, (first, second), "waiting", target)

        teams = (first, second)
        annulled = slot.part == "group" and not self._annulled.isdisjoint(teams)
        game, result = record.games.get(slot.id), record.results.get(slot.id)
        tag = None
        if game and game.teams == teams:
            tag, target = game.tag, game.target
        if result and result.teams == teams:
            winner, loser = teams if result.score[0] > result.score[1] else teams[::-1]
            return Fixture(
                slot, sides, win_by, teams, "done", result.target, result.score, winner, loser,
                annulled=annulled, tag=tag,
            )  # fmt: skip
        left = {
            team: -1 if (slot.wave, team) in self._forfeits else self._left.get(team, inf)
            for team in teams
        }
        if min(left.values()) < inf:
            loser, winner = sorted(teams, key=left.__getitem__)
            return Fixture(
                slot, sides, win_by, teams, "walkover", target, winner=winner, loser=loser,
                annulled=annulled, tag=tag,
            )  # fmt: skip
        table = self._table_of.get(slot.id)
        return Fixture(
            slot, sides, win_by, teams, "playing" if tag and table is not None else "ready", target,
            table=table, put_off=slot.id in record.put_off, tag=tag,
        )  # fmt: skip

    def _group(self, number: int) -> GroupTable:
        fixtures = [self._play(slot) for slot in self._draw.group_slots[number]]
        tiers = (rank_swiss if self._swiss else rank)(
            self._draw.groups[number], fixtures, self._record
        )
        places = QUALIFIERS if self._draw.knockout else 1
        decided = played_out = all(fixture.settled for fixture in fixtures)
        for place in range(places):
            if decided and len(tiers[place]) > 1:
                parted = self._sudden_death(tiers[place], fixtures)
                tiers[place : place + 1] = parted
                decided = len(parted) > 1
        rows = tuple(
            replace(
                row,
                out=row.withdrawn or (decided and row.place > places),
                tie_break=row.tie_break if played_out else None,
            )
            for row in placed(tiers)
        )
        return GroupTable(group_name(number), rows, decided)

    def _sudden_death(self, tied: Tier, fixtures: list[Fixture]) -> list[Tier]:
        """The winner of a small knockout and then the rest, or the tie as it was until it ends."""
        slot_for = self._sudden_death_slots(fixtures)
        queue: list[int | None] = [*sorted((row.team for row in tied), reverse=True)]
        while len(queue) > 1:
            second, first = queue.pop(0), queue.pop(0)
            if first is None or second is None:
                queue.append(None)
                continue
            like = slot_for(min(first, second), max(first, second))
            slot = replace(like, id=f"{like.id}S", wave=_SUDDEN_DEATH_WAVE, sudden_death=True)
            queue.append(self._play(slot).winner)
        if queue[0] is None:
            return [tied]
        rows = [replace(row, tie_break="sudden-death") for row in tied]
        return [[r for r in rows if r.team == queue[0]], [r for r in rows if r.team != queue[0]]]

    def _sudden_death_slots(self, fixtures: list[Fixture]) -> Callable[[int, int], Slot]:
        """Each is numbered after its teams' match. Swiss teams may not have met, so count on."""
        if not self._swiss:
            between = {fixture.teams: fixture.slot for fixture in fixtures}
            return lambda first, second: between[first, second]
        last = fixtures[-1].slot
        ids = count(int(last.id) + 1)
        return lambda first, second: replace(
            last, id=str(next(ids)), sources=(Source("team", first), Source("team", second))
        )

    def _knockout_standings(self, final: Fixture) -> tuple[TeamRow, ...]:
        """Teams rank by how far they went. Those that went out together share a place."""
        reached: dict[int | None, float] = {
            row.team: -row.place for group in self._groups for row in group.rows if row.out
        }
        second_life = self._record.plan.format == "double-knockout"
        for fixture in self._fixtures.values():
            slot = fixture.slot
            if slot.part == "third-place":
                reached[fixture.winner] = slot.wave
            elif fixture is final or slot.part == ("losers" if second_life else "winners"):
                reached[fixture.loser] = slot.wave
        rows = tally(range(len(self._record.teams)), self._fixtures.values(), self._record)
        reached |= {row.team: -inf for row in rows if row.no_show}
        if final.winner is not None:
            reached.pop(final.winner, None)
        rows = [
            replace(row, out=row.team != final.winner)
            if row.team in reached or row.withdrawn
            else row
            for row in rows
        ]
        rows.sort(key=lambda row: (row.withdrawn, -row.won, -row.difference))
        return placed(tiers_by(rows, lambda row: reached.get(row.team, inf)))

"""The shape of each format: its matches, and where each one's teams come from.

A saved result names its match by id, so these shapes and their numbering never change.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Literal

from msgspec import Struct

from sockgame.tournament.events import Pair, Paired
from sockgame.tournament.plan import Format, Stage

Part = Literal["group", "winners", "losers", "third-place", "final"]
RoundKind = Literal[
    "group", "numbered", "quarter-final", "semi-final", "third-place", "final", "final-replay",
    "winners-round", "winners-final", "losers-round", "losers-final",
]  # fmt: skip
QUALIFIERS = 2
_SMALLEST_GROUP = 3
_ROUND_OF: dict[int, RoundKind] = {4: "semi-final", 8: "quarter-final"}  # By its number of teams.


class Source(Struct, frozen=True):
    """A team by its number, a seed, a place in a group, or an earlier match's winner or loser.

    In a Swiss tournament, it may also be nobody, or a `pairing` that waits for the round before.
    """

    kind: Literal["team", "seed", "place", "winner", "loser", "nobody", "pairing"]
    number: int = 0  # The team, the seed or the place, from 0.
    match: str = ""
    group: int = 0


class Slot(Struct, frozen=True):
    """A match's place in the draw, whoever comes to play it."""

    id: str
    part: Part
    round: int  # Within its part, from 1.
    wave: int  # Matches are played wave by wave.
    kind: RoundKind
    stage: Stage
    sources: tuple[Source, Source]
    group: int | None = None
    sudden_death: bool = False


class DrawShape(Struct, frozen=True):
    """Every slot of a tournament, and the teams of each group and seed."""

    groups: tuple[tuple[int, ...], ...]
    group_slots: tuple[tuple[Slot, ...], ...]
    knockout: tuple[Slot, ...]  # Each after those that feed it.
    seeds: tuple[int | None, ...]  # The team that holds each seed.


@lru_cache(maxsize=16)
def draw_for(
    format: Format, team_count: int, third_place: bool, placings: tuple[Pair, ...]
) -> DrawShape:
    """`placings` holds each late or moved team, and the seed or the group that it took."""
    ids = (str(number) for number in count(1))
    if format in ("knockout", "double-knockout"):
        size = 1 << (team_count - 1).bit_length()
        seeds: list[int | None] = [seed if seed < team_count else None for seed in range(size)]
        for team, seed in placings:
            seeds[seed] = team
        entrants = [Source("seed", seed) for seed in seed_order(size)]
        bracket = _Bracket(ids, first_wave=0)
        if format == "knockout":
            bracket.single(entrants, third_place)
        else:
            bracket.double(entrants)
        return DrawShape((), (), tuple(bracket.slots), tuple(seeds))

    groups = _snake(team_count, group_count(team_count) if format == "groups" else 1)
    slots: list[list[Slot]] = [[] for _ in groups]

    def add(group: int, round_number: int, first: int, second: int) -> None:
        kind: RoundKind = "group" if format == "groups" else "numbered"
        sources = (Source("team", first), Source("team", second))
        slots[group].append(
            Slot(next(ids), "group", round_number, round_number, kind, "group", sources, group)
        )

    pairings = [(r, g, pair) for g, teams in enumerate(groups) for r, pair in _circle(teams)]
    for round_number, group, pair in sorted(pairings, key=lambda pairing: pairing[:2]):
        add(group, round_number, *pair)
    bracket = _Bracket(ids, first_wave=1000)
    if format == "groups":
        bracket.single(_qualifiers(len(groups)), third_place)
    for team, group in placings:
        for old in (number for number, teams in enumerate(groups) if team in teams):
            groups[old].remove(team)
            slots[old] = [slot for slot in slots[old] if Source("team", team) not in slot.sources]
        for round_number, other in enumerate(groups[group], start=1):
            add(group, round_number, min(other, team), max(other, team))
        groups[group].append(team)
    return DrawShape(tuple(map(tuple, groups)), tuple(map(tuple, slots)), tuple(bracket.slots), ())


def swiss_draw(
    team_count: int, staying_count: int, round_count: int, paired: Sequence[Paired]
) -> DrawShape:
    """One group. A round that is not yet paired has a slot for each match that it is to have."""

    def slot(match: int, round_number: int, first: Source, second: Source) -> Slot:
        sources = first, second
        return Slot(
            str(match), "group", round_number, round_number, "numbered", "group", sources, 0
        )

    def source(team: int | None) -> Source:
        return Source("nobody") if team is None else Source("team", team)

    slots = [
        slot(pairing.match, each.round, source(pairing.first), source(pairing.second))
        for each in paired
        for pairing in each.pairings
    ]
    ids = count(next_match_number(paired))
    slots += [
        slot(next(ids), round_number, Source("pairing"), Source("pairing"))
        for round_number in range(len(paired) + 1, round_count + 1)
        for _ in range(staying_count // 2)
    ]
    return DrawShape((tuple(range(team_count)),), (tuple(slots),), (), ())


def next_match_number(paired: Sequence[Paired]) -> int:
    return 1 + max((pairing.match for each in paired for pairing in each.pairings), default=0)


def seed_order(size: int) -> list[int]:
    """Seeds from the top of the bracket down, so that the best two can only meet in the final."""
    order = [0]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def group_count(team_count: int) -> int:
    """A power of two, so that the knockout has no byes; groups then hold three to six teams."""
    return 1 << max(0, (team_count // _SMALLEST_GROUP).bit_length() - 1)


def group_name(group: int) -> str:
    lap, letter = divmod(group, 26)
    return chr(ord("A") + letter) * (lap + 1)


def _snake(team_count: int, groups: int) -> list[list[int]]:
    members: list[list[int]] = [[] for _ in range(groups)]
    for team in range(team_count):
        lap, step = divmod(team, groups)
        members[groups - 1 - step if lap % 2 else step].append(team)
    return members


def _circle(teams: Sequence[int]) -> Iterator[tuple[int, tuple[int, int]]]:
    """Everyone against everyone, in rounds. The top two seeds meet in the last."""
    ring: list[int | None] = [*teams, None] if len(teams) % 2 else [*teams]
    for round_number in range(1, len(ring)):
        for index in range(len(ring) // 2):
            first, second = ring[index], ring[-1 - index]
            if first is not None and second is not None:
                yield round_number, (min(first, second), max(first, second))
        ring.insert(1, ring.pop())


def _qualifiers(groups: int) -> list[Source]:
    """Each winner meets the next group's runner-up, whose own winner is in the other half."""
    return [
        source
        for group in seed_order(groups)
        for source in (
            Source("place", 0, group=group),
            Source("place", 1, group=group ^ 1 if groups > 1 else 0),
        )
    ]


class _Bracket:
    def __init__(self, ids: Iterator[str], first_wave: int) -> None:
        self.slots: list[Slot] = []
        self._ids = ids
        self._waves = count(first_wave)
        self._rounds: dict[Part, int] = {}

    def single(self, entrants: list[Source], third_place: bool) -> None:
        losers: list[Source] = []
        while len(entrants) > 2:
            kind = _ROUND_OF.get(len(entrants), "numbered")
            stage: Stage = "semi-final" if len(entrants) == 4 else "knockout"
            entrants, losers = self._round("winners", kind, stage, entrants)
        if third_place and losers:
            self._round("third-place", "third-place", "semi-final", losers)
        self._round("final", "final", "final", entrants)

    def double(self, entrants: list[Source]) -> None:
        unbeaten, beaten = self._side("winners", entrants, last=len(entrants) == 2)
        for drop in count():
            if len(unbeaten) == 1:
                break
            beaten, _ = self._side("losers", beaten, last=False)
            last = len(unbeaten) == 2
            unbeaten, dropped = self._side("winners", unbeaten, last=last)
            flip = _crossing(drop, len(dropped))
            pairs = [s for i, survivor in enumerate(beaten) for s in (dropped[i ^ flip], survivor)]
            beaten, _ = self._side("losers", pairs, last=last)
        winner, loser = self._round("final", "final", "final", unbeaten + beaten)
        self._round("final", "final-replay", "final", loser + winner)

    def _side(
        self, part: Literal["winners", "losers"], entrants: list[Source], *, last: bool
    ) -> tuple[list[Source], list[Source]]:
        kind: RoundKind = "winners-final" if last else "winners-round"
        if part == "losers":
            kind = "losers-final" if last else "losers-round"
        return self._round(part, kind, "semi-final" if last else "knockout", entrants)

    def _round(
        self, part: Part, kind: RoundKind, stage: Stage, entrants: list[Source]
    ) -> tuple[list[Source], list[Source]]:
        """Pair the entrants off in order. Gives the winners and the losers."""
        number = self._rounds[part] = self._rounds.get(part, 0) + 1
        wave = next(self._waves)
        slots = [
            Slot(next(self._ids), part, number, wave, kind, stage, pair)
            for pair in zip(entrants[::2], entrants[1::2], strict=True)
        ]
        self.slots += slots
        return (
            [Source("winner", match=slot.id) for slot in slots],
            [Source("loser", match=slot.id) for slot in slots],
        )


def _crossing(drop: int, match_count: int) -> int:
    """Which bits of its position a team flips as it drops to the losers' side.

    Each round of losers lands in another part of the draw, away from the teams that they beat.
    """
    half = match_count // 2
    return (match_count - 1, max(half - 1, 0), half, half // 4)[drop % 4]

"""The values that a race is made of. `transitions` changes them.

Times in a lane are on the race's own clock, which runs from GO and stands still while the race is
stopped. So a pause or a resume neither lengthens a split nor shortens a freeze.
"""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from sockgame.rules.chain import Chain, oldest_first
from sockgame.rules.inputs import FoulKind, Index, Input, Microseconds, Name
from sockgame.rules.options import ButtonOptions, Team
from sockgame.rules.race.inputs import RaceReview
from sockgame.rules.race_list import MAX_HEATS, MAX_SEED, MAX_TEAMS, MIN_TEAMS, ListEntry
from sockgame.rules.start import FalseStart, Retake, Start
from sockgame.rules.wheel import Wheel, items_left


class RaceOptions(ButtonOptions, frozen=True):
    """The rules that a race may vary. They are logged, so old games judge as they did."""

    slap_gap_us: Microseconds = 1_500_000
    freeze_us: Microseconds = 5_000_000
    all_finish: bool = False  # The last team out may finish too.


class RaceSetup(Struct, frozen=True):
    """One heat. With no `entries`, its list is spun on the wheel."""

    teams: Annotated[tuple[Team, ...], Meta(min_length=MIN_TEAMS, max_length=MAX_TEAMS)]
    wheel: Wheel
    options: RaceOptions = RaceOptions()
    entries: tuple[ListEntry, ...] = ()
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None
    heat: Annotated[int, Meta(ge=1, le=MAX_HEATS)] = 1
    # From earlier heats: the items that may not be spun again yet, and each team's wins.
    used: tuple[Name, ...] = ()
    wins: tuple[Index, ...] = ()
    earlier_heats: Annotated[tuple[Name, ...], Meta(max_length=MAX_HEATS)] = ()  # Games' ids.
    # The list's length, where players have come or gone since that was fixed.
    legs: Annotated[int, Meta(ge=1)] | None = None

    def __post_init__(self) -> None:
        item_count = len(items_left(self.wheel))
        if not self.length:
            raise ValueError('a team needs `players`; one with no name is ""')
        if self.length > item_count:
            raise ValueError(
                f"a team of {self.length} needs as many different items, "
                f"and the `wheel` has {item_count} switched on"
            )
        different = len({entry.item.name for entry in self.entries})
        if (self.entries or self.seed is not None) and not (
            different == len(self.entries) == self.length
        ):
            raise ValueError(
                f"`entries` must hold a different item for each player in the largest team, "
                f"which has {self.length}"
            )
        if self.wins and len(self.wins) != len(self.teams):
            raise ValueError("`wins` must hold a number for each team")

    @property
    def length(self) -> int:
        return self.legs or max((len(team.players) for team in self.teams), default=0)


class RacePhase(StrEnum):
    """How far a race has got, which decides the inputs that apply."""

    SPIN = "spin"
    CHOOSE = "choose"
    CALLED = "called"  # At the line: before the first start, or stopped part of the way.
    COUNTDOWN = "countdown"
    STOPPED = "stopped"  # Someone moved early. GO is off, and the verdict is a moment away.
    RACING = "racing"
    OVER = "over"


class Freeze(Struct, frozen=True):
    """What a foul costs a team."""

    foul: FoulKind
    number: int  # Among its lane's, from 1.
    from_us: int  # When the team was last free, so one that follows another shares its start.
    until_us: int
    struck_off: bool = False  # On review.


class Lane(Struct, frozen=True):
    """One team's progress. Nothing that another team does in the race can change it."""

    team: int
    length: int
    splits: tuple[int, ...] = ()  # When each item was found. The list's last is a claim.
    confirmed: bool = False
    forfeited: bool = False
    freezes: Chain[Freeze] | None = None
    frozen: bool = False
    last_slap_us: int | None = None  # The last that counted, even if it has been taken back.
    missed_slap: bool = False  # A faulty button may have lost one: the referee decides.
    line_us: int = 0  # When its wait for the other teams' head starts is over.

    @property
    def searching(self) -> bool:
        return len(self.splits) < self.length and not self.forfeited

    @property
    def claiming(self) -> bool:
        return len(self.splits) == self.length and not (self.confirmed or self.forfeited)

    @property
    def finished(self) -> bool:
        return self.confirmed and not self.forfeited

    @property
    def found(self) -> int:
        """How many items count. The last one waits for the referee."""
        return self.length if self.confirmed else min(len(self.splits), self.length - 1)

    @property
    def fouls(self) -> list[FoulKind]:
        return [freeze.foul for freeze in oldest_first(self.freezes) if not freeze.struck_off]

    @property
    def freeze_count(self) -> int:
        return self.freezes.last.number if self.freezes else 0

    @property
    def freeze(self) -> Freeze | None:
        """The last of those that the team is frozen for."""
        return self.freezes.last if self.freezes and self.frozen else None

    def is_frozen_at(self, clock_us: int) -> bool:
        freezes = self.freezes
        while freezes and clock_us < freezes.last.from_us:
            freezes = freezes.earlier
        return freezes is not None and clock_us < freezes.last.until_us


class Run(Struct, frozen=True):
    """The race itself, or a run-off between some of its teams."""

    lanes: tuple[Lane, ...]
    entries: tuple[ListEntry, ...] = ()
    first_turn: int = 0  # Which player of each team has the sock first.
    resolution_us: int = 0  # The coarsest that any slap was timed with.
    error_us: int = 0  # The most that any slap may be out by.
    # The start
    start: Start | None = None
    retake: Retake | FalseStart | None = None  # Why the teams are back at the line.
    warned: FalseStart | None = None
    jumped: int | None = None  # The team that has been frozen for leaving this start early.
    banked_us: int = 0  # The clock as it stood at the last stop.
    # The finish
    ended: bool = False  # By the referee.
    over: bool = False
    reviews: tuple[RaceReview, ...] = ()

    @classmethod
    def between(cls, teams: tuple[int, ...], length: int, first_turn: int = 0) -> Run:
        return cls(tuple(Lane(team, length) for team in teams), first_turn=first_turn)

    @property
    def length(self) -> int:
        return self.lanes[0].length

    @property
    def drawn(self) -> bool:
        return len(self.entries) == self.length

    @property
    def under_way(self) -> bool:
        return any(lane.splits for lane in self.lanes)

    @property
    def found_since_go(self) -> bool:
        return any((lane.last_slap_us or 0) > self.banked_us for lane in self.lanes)

    @property
    def claims(self) -> tuple[Lane, ...]:
        """In the order that the referee is asked about them."""
        claiming = (lane for lane in self.lanes if lane.claiming)
        return tuple(sorted(claiming, key=lambda lane: lane.splits[-1]))

    def lane(self, team: int) -> Lane | None:
        return next((lane for lane in self.lanes if lane.team == team), None)

    def clock_us(self, t_us: int) -> int:
        """The race's clock at a game time."""
        if self.start is None or self.start.go_us is None:
            return self.banked_us
        return self.banked_us + max(0, t_us - self.start.go_us)


class RacePlay(Struct, frozen=True):
    """The part of a race that Undo takes back."""

    run: Run
    earlier: tuple[Run, ...] = ()  # The race and any run-offs before this one.
    used: frozenset[str] = frozenset()  # Drawn since the set was last used up.
    space: int | None = None  # Where the wheel last stopped.
    wrong_handed: bool = False  # For the next entry.
    choosing: bool = False

    @property
    def runs(self) -> tuple[Run, ...]:
        return (*self.earlier, self.run)


class GivenStart(Struct, frozen=True):
    """A GO, as evidence. Undo leaves it."""

    number: int  # Of its run.
    run: Run  # As it stood at GO.


class Step(Struct, frozen=True):
    """A spin, a choice or a ruling, with what undo needs to take it back."""

    entry: Input
    before: RacePlay
    after: Run

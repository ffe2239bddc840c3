"""Everything that can happen to a tournament, as it is stored.

An event's tag and fields never change once released. Each states its own consequences, so adding
events up takes no judgement. Teams are numbered in the order that they entered.
"""

from msgspec import Struct

from sockgame.rules.options import Team
from sockgame.tournament.plan import Plan, Targets

Pair = tuple[int, int]


class _Event(Struct, frozen=True, tag_field="event"):
    pass


class Drawn(_Event, frozen=True, tag="drawn"):
    """The first event, from which every match follows."""

    plan: Plan


class Redrawn(_Event, frozen=True, tag="redrawn"):
    """A new draw, which numbers the teams afresh. `here` are those known to have arrived."""

    plan: Plan
    here: tuple[int, ...] = ()


class Pairing(Struct, frozen=True, array_like=True):
    """A Swiss match by its number, and its teams. With no second team it is a bye."""

    match: int
    first: int
    second: int | None


class Paired(_Event, frozen=True, tag="paired"):
    """The whole of a Swiss round, counted from 1, in place of any earlier pairing of it."""

    round: int
    pairings: tuple[Pairing, ...]
    # Their walkovers in the round before stand from now on, even if they come back.
    forfeited: tuple[int, ...] = ()


class Unpaired(_Event, frozen=True, tag="unpaired"):
    """This Swiss round and those after it are still to be paired."""

    round: int


class RoundsSet(_Event, frozen=True, tag="rounds"):
    """How many rounds a Swiss tournament has."""

    rounds: int


class Rearranged(_Event, frozen=True, tag="rearranged"):
    """The number of tables and the targets, from now on."""

    tables: int
    targets: Targets


class HeadStartsSet(_Event, frozen=True, tag="head-starts"):
    """Whether players get their head starts, in the matches that are opened from now on."""

    on: bool


class Clocked(_Event, frozen=True, tag="clocked"):
    """The events that follow happened at this Unix time."""

    at_s: int


class FinishBySet(_Event, frozen=True, tag="finish-by"):
    """The Unix time by which play should be over, or None for no deadline."""

    at_s: int | None


class Shortened(_Event, frozen=True, tag="shortened"):
    """The matches of these waves are played to this target, until the targets are next set."""

    waves: tuple[int, ...]
    target: int


class Joined(_Event, frozen=True, tag="joined"):
    """A late team. `place` is the free seed that it took, or its group, counted from 0."""

    team: Team
    place: int


class Moved(_Event, frozen=True, tag="moved"):
    """A team leaves its group and its matches there, and joins this one as a late team would."""

    team: int
    group: int


class CheckedIn(_Event, frozen=True, tag="checked-in"):
    """A team has arrived, or with `on` false, has not after all."""

    team: int
    on: bool


class Renamed(_Event, frozen=True, tag="renamed"):
    """A team's new name and players."""

    team: int
    to: Team


class Withdrew(_Event, frozen=True, tag="withdrew"):
    """A team drops out, and loses each match that it has left."""

    team: int
    annulled: bool = False  # It had played under half of its group matches.
    keeps_place: bool = False  # Its group was already decided.
    last_if_unplayed: bool = False  # The first release placed a no-show like any dropout.


class Returned(_Event, frozen=True, tag="returned"):
    """A dropout is back, as if it had never left."""

    team: int


class Scored(_Event, frozen=True, tag="scored"):
    """A result. It stands for as long as these teams are the ones in this match."""

    match: str
    teams: Pair
    score: Pair
    target: int
    typed: bool


class Reopened(_Event, frozen=True, tag="reopened"):
    """The result is taken back, and the match's game can be carried on."""

    match: str


class Wiped(_Event, frozen=True, tag="wiped"):
    """The match loses its result and its game."""

    match: str


class Began(_Event, frozen=True, tag="began"):
    """The match is played as the game that has this tag in the journal."""

    match: str
    teams: Pair
    target: int
    tag: str


class Reported(_Event, frozen=True, tag="reported"):
    """The final score of the match's game when its log was this long; None if it is unfinished."""

    match: str
    score: Pair | None
    line_count: int
    held: bool = False  # It waits for the referee's word.


class Postponed(_Event, frozen=True, tag="postponed"):
    """The match is kept off the tables, or with `on` false, no longer is."""

    match: str
    on: bool


class Called(_Event, frozen=True, tag="called"):
    """The ids of the match on a table, and of the one to follow it.

    A stored `next` was the first release's guess, and is not read. `LinedUp` makes the promises.
    """

    table: int
    now: str | None
    next: str | None


class LinedUp(_Event, frozen=True, tag="lined-up"):
    """The id of the match that is promised to each table, and of those that are up soon."""

    next: tuple[str | None, ...]
    soon: tuple[str, ...]


Event = (
    Drawn | Rearranged | Joined | Renamed | Withdrew | Returned | Scored | Reopened | Wiped
    | Began | Reported | Postponed | Called | HeadStartsSet | Clocked | FinishBySet | Shortened
    | Redrawn | Paired | Unpaired | RoundsSet | Moved | CheckedIn | LinedUp
)  # fmt: skip

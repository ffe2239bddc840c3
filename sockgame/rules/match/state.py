"""The values that a match is made of. `transitions` changes them."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from sockgame.rules.chain import Chain
from sockgame.rules.inputs import ButtonMode, FoulKind, Index, Review
from sockgame.rules.options import MatchOptions, Team, usual_target
from sockgame.rules.start import Retake, Start
from sockgame.rules.wheel import Item, Wheel, items_left

Outcome = Literal["found", "foul", "dead_heat", "void"]


class MatchSetup(Struct, frozen=True):
    """A match log's first line: all that is fixed before the first spin."""

    teams: tuple[Team, Team]
    wheel: Wheel
    options: MatchOptions = MatchOptions()
    series: tuple[Index, Index] = (0, 0)  # Matches won before this rematch.

    def __post_init__(self) -> None:
        if not items_left(self.wheel):
            raise ValueError("the `wheel` needs at least one item that is switched on")

    @property
    def target(self) -> int:
        return self.options.target or usual_target(self.teams)


class Phase(StrEnum):
    """How far a round has got, which decides the inputs that apply."""

    SPIN = "spin"  # No item yet: the first round, or spin again.
    CHOOSE = "choose"
    CALLED = "called"
    COUNTDOWN = "countdown"
    STOPPED = "stopped"  # Someone moved early. GO is off, and the verdict is a moment away.
    SEARCH = "search"
    VERDICT = "verdict"
    WON = "won"


class Claim(Struct, frozen=True):
    """A slap that says "found it", waiting for the referee."""

    t_us: int
    team: int
    error_us: int = 0


class Round(Struct, frozen=True):
    """A finished round, with the evidence that a dispute needs."""

    item: Item | None
    wrong_handed: bool
    players: tuple[str, str]
    outcome: Outcome
    ended_us: int
    start: Start | None
    resolution_us: int
    team: int | None = None  # Who scored.
    points: int = 0
    foul: FoulKind | None = None
    find_us: int | None = None
    # How early a detected twitch was, or how far a find was ahead of the other team's claim.
    margin_us: int | None = None
    reviews: tuple[Review, ...] = ()
    counted: bool = True  # False where a review ended the match before this round.
    error_us: int = 0  # The most that any time in the verdict may be out by.
    buttons: ButtonMode = "blocks"


class Standing(Struct, frozen=True):
    """What the finished rounds add up to."""

    rounds: Chain[Round] | None = None
    round_count: int = 0
    score: tuple[int, int] = (0, 0)
    winner: int | None = None
    turn: int = 0  # How often the socks have been passed on.
    spinning_team: int = 0
    used: frozenset[str] = frozenset()  # Only kept with `no_repeats`.


class MatchPlay(Struct, frozen=True):
    """All that undo restores. Time and buttons are not here, because they never rewind."""

    standing: Standing = Standing()
    phase: Phase = Phase.SPIN
    space: int | None = None
    wrong_handed: bool = False
    item: Item | None = None
    retake: Retake | None = None
    start: Start | None = None
    claims: tuple[Claim, ...] = ()
    last_claim_us: tuple[int | None, ...] = (None, None)
    faulty_teams: frozenset[int] = frozenset()  # Their slap may be missing: the referee decides.

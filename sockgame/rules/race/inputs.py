"""The rulings that only a race has. As with every input, their tags and fields never change."""

from typing import Literal

from sockgame.rules.inputs import Index, Input, Microseconds, Review

CallKind = Literal["start", "foul", "forfeit", "places"]


class TakeBack(Input, frozen=True, tag="take-back"):
    """This team's last slap was a mistake: it is still on that item."""

    team: Index


class Forfeit(Input, frozen=True, tag="forfeit"):
    """This team passed the sock on with a wrong item."""

    team: Index


class Tie(Input, frozen=True, tag="tie"):
    """By the referee's eye, the next claim was level with the first."""


class End(Input, frozen=True, tag="end"):
    """Stop here, and place the teams that are still searching by how far they have come."""


class RaceReview(Review, frozen=True, tag="review"):
    """A second look at a call. `round` is its run: 0 for the race, and then each run-off.

    A start, a foul or a forfeit is known by `at_us`. For places, `team` is the one that would gain.
    """

    call: CallKind = "places"
    at_us: Microseconds = 0
    rival: Index | None = None

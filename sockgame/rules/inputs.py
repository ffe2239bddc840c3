"""Everything that can happen to a game: small frozen values, each with its game time.

An input's tag and fields are its line in the log, so they never change once released.
"""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

MAX_PLAYERS = 200
Microseconds = Annotated[int, Meta(ge=0, le=2**53)]
Index = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(max_length=200)]
FoulKind = Literal["twosies", "twitching", "peeking"]
FOUL_KINDS: Final[tuple[FoulKind, ...]] = ("twosies", "twitching", "peeking")
ButtonMode = Literal["blocks", "slap", "referee"]
Decision = Literal["uphold", "reverse", "replay"]

MAX_ERROR_US = 400_000
# How far an edge may really have been from its time, either way. 0 is as good as its device.
ErrorUs = Annotated[int, Meta(ge=0, le=MAX_ERROR_US)]

# The time of an input that is handed to a table, which stamps it on arrival.
NOW: Final = 0


class Input(Struct, frozen=True, tag_field="do"):
    """One line of a game's log."""

    t_us: Microseconds


class Spin(Input, frozen=True, tag="spin"):
    """The wheel stopped on this space."""

    space: Index


class Choose(Input, frozen=True, tag="choose"):
    """The item picked for a blank."""

    item: Name


class Down(Input, frozen=True, tag="down", omit_defaults=True):
    """A raw edge, bounce and all."""

    team: Index
    error_us: ErrorUs = 0


class Up(Input, frozen=True, tag="up", omit_defaults=True):
    """A raw edge, bounce and all."""

    team: Index
    error_us: ErrorUs = 0


class Timing(Input, frozen=True, tag="timing"):
    """From now on, this team's edges come from a device with these thresholds."""

    team: Index
    press_us: Microseconds
    dead_heat_us: Microseconds


class UseButtons(Input, frozen=True, tag="buttons"):
    """How starts and finishes are judged from now on."""

    mode: ButtonMode


class Ready(Input, frozen=True, tag="ready", omit_defaults=True):
    """The countdown began, with GO planned for `go_us`."""

    go_us: Microseconds
    wait_us: tuple[Microseconds, ...] = ()  # How long after GO each team's own start line comes.
    inexact: bool = False  # A device is fitted whose edges have errors.


class Go(Input, frozen=True, tag="go"):
    """GO was really given."""


class Restart(Input, frozen=True, tag="restart", omit_defaults=True):
    """Back to the call. Never a foul."""

    unheard_us: Microseconds | None = None  # A slap from this time on may be missing.


class Tick(Input, frozen=True, tag="tick"):
    """Time passed and settled a verdict, which a resume at the last line must not lose."""


class Excuse(Input, frozen=True, tag="excuse"):
    """While on, this team need not hold its block and cannot be caught twitching by it."""

    team: Index
    on: bool


class LineUp(Input, frozen=True, tag="line-up"):
    """This team's players from now on. In a match, the first of them has the sock."""

    team: Index
    players: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]


class Confirm(Input, frozen=True, tag="confirm"):
    """The first claim had the right item."""


class Reject(Input, frozen=True, tag="reject"):
    """The first claim did not."""


class Void(Input, frozen=True, tag="void"):
    """No point, same players, new spin."""


class Undo(Input, frozen=True, tag="undo"):
    """Take back the last ruling, choice or spin."""


class Award(Input, frozen=True, tag="award"):
    """The round goes to this team."""

    team: Index


class Foul(Input, frozen=True, tag="foul"):
    """This team offended."""

    team: Index
    kind: FoulKind


class Review(Input, frozen=True, tag="review"):
    """A second look at a finished round. `team` takes a reversed round that nobody had won."""

    round: Index
    decision: Decision
    reason: Annotated[str, Meta(max_length=1000)]
    team: Index | None = None

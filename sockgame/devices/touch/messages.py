"""What a touch screen reports, and what it is told. Times are on the device's own clock."""

from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=2**53)]


class Touch(Struct, frozen=True, forbid_unknown_fields=True):
    """The first finger came down on a team's part of the screen, or the last one left it."""

    at_us: Count
    team: Count
    down: bool
    start: Count | None = None  # The countdown that the screen was showing.
    cancelled: bool = False  # The system took the touch away. The finger may still be there.


class TouchReport(Struct, frozen=True, forbid_unknown_fields=True):
    """Sent at every touch, and many times a second to say that there has been none."""

    now_us: Count
    heard: tuple[Count, Count] | None = None  # The last answer's serial, and when it came.
    touches: Annotated[tuple[Touch, ...], Meta(max_length=16)] = ()
    held: Annotated[tuple[Count, ...], Meta(max_length=4)] = ()  # The teams that are down now.
    start: Count | None = None  # The countdown that the screen is showing.
    slept: bool = False  # The page was hidden, or its clock stood still.


class ScreenStart(Struct, frozen=True):
    """A countdown, which the screen gives by its own clock."""

    id: int
    steady_us: int
    go_us: int
    lines_us: tuple[int, ...]  # Each team's own GO.


class TouchAnswer(Struct, frozen=True):
    """The answer to every report."""

    serial: int
    error_us: int | None  # None while its touches cannot be timed, and so do not count.
    start: ScreenStart | None

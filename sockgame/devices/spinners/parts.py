"""The parts that a spinner is made of, whether they are on the Pi's pins or the controller's."""

from typing import Protocol

from msgspec import Struct

from sockgame.table.devices import Arrow


class IndexPass(Struct, frozen=True):
    """The index mark went right through its sensor."""

    number: int  # 1 for the first pass, and so on.
    middle: float  # The count at the middle of the mark.
    upwards: bool  # The counts were rising.
    slips: int = 0  # `Reading.slips` as the mark came in.


class SpinnerReading(Struct, frozen=True):
    """An encoder's running totals, so that a game, a test and a calibration can all look."""

    counts: int = 0  # One for each edge of A or B, signed. It never wraps.
    on_index: bool = False
    last_pass: IndexPass | None = None
    slips: int = 0  # How often counts were seen to go missing.
    cycle: int = 1  # 4 if `counts % 4` always follows the levels of A and B, across restarts too.
    epoch: int = 0  # Changes when the counts begin afresh, as after a controller's reset.
    failure: str | None = None


class Encoder(Protocol):
    """Counts how far the arrow has turned."""

    @property
    def name(self) -> str:
        """Its calibration is saved under this."""

    def read(self, now_us: int) -> SpinnerReading: ...


class Motor(Protocol):
    """A DC motor that kicks the arrow, and can only be on or off."""

    def run_for(self, duration_us: int) -> None:
        """It stops by itself, even if nothing calls it again."""

    def stop(self) -> None: ...


class Stepper(Protocol):
    """For calibration. Turns are the motor's own: from its index, in its forward direction."""

    def go_to(self, turns: float) -> None:
        """Go there gently, the short way round, after finding the index if need be."""

    def position(self, now_us: int) -> Arrow:
        """`moving` from `go_to` until it is there, and any `failure`."""

    def lock(self) -> None:
        """Stop."""


class IndexWatcher:
    """Turns an index sensor's raw edges into passes.

    An edge of the mark is at a different place in each direction, so a pass is known by its
    middle. Bounce and an arrow that backs out again both end where they began, and are no pass.
    """

    def __init__(self) -> None:
        self.on = False
        self.last_pass: IndexPass | None = None
        self._entered: tuple[int, int] | None = None
        self._width = 0

    def edge(self, counts: int, *, on: bool, slips: int = 0) -> None:
        entered, self._entered = self._entered, (counts, slips) if on else None
        self.on = on
        if on or entered is None:
            return
        entered_counts, entered_slips = entered
        width = abs(counts - entered_counts)
        if width >= max(2, self._width // 2):
            number = self.last_pass.number + 1 if self.last_pass else 1
            middle = (entered_counts + counts) / 2
            self.last_pass = IndexPass(number, middle, counts > entered_counts, entered_slips)
        if width >= 2:
            # Only halfway, so that one odd pass cannot make the true ones look like bounce.
            self._width = (min(self._width, 2 * width) + width) // 2

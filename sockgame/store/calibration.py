"""Where the real spinners' spaces are, as found by calibrating them."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from sockgame.store.saved_file import SavedFile

MIN_COUNTS_PER_TURN = 16
MAX_COUNTS_PER_TURN = 100_000

Counts = Annotated[float, Meta(ge=-2 * MAX_COUNTS_PER_TURN, le=2 * MAX_COUNTS_PER_TURN)]


class EncoderCalibration(Struct, frozen=True):
    """The three places are counts from one origin, so only their differences matter."""

    counts_per_turn: Annotated[int, Meta(ge=MIN_COUNTS_PER_TURN, le=MAX_COUNTS_PER_TURN)]
    clockwise: bool  # The counts rise as the arrow turns clockwise.
    first_line: Counts  # The line at which the first space begins.
    # The middle of the index mark. A sensor lets go late, so it differs with the direction.
    index_upwards: Counts
    index_downwards: Counts


class StepperCalibration(Struct, frozen=True):
    """Turns the motor's position into the wheel's, and back."""

    clockwise: bool  # The motor's forward direction turns the arrow clockwise.
    first_line_turns: Annotated[float, Meta(ge=0, le=1)]  # Forward from the index.

    def to_motor_turns(self, wheel_turns: float) -> float:
        return self.first_line_turns + (wheel_turns if self.clockwise else -wheel_turns)

    def to_wheel_turns(self, motor_turns: float) -> float:
        return (motor_turns - self.first_line_turns) * (1 if self.clockwise else -1)


class Calibrations(Struct, frozen=True):
    """The members of calibration.json."""

    encoders: dict[str, EncoderCalibration] = {}  # By the encoder's name.
    stepper: StepperCalibration | None = None


def open_calibrations(folder: Path | None) -> SavedFile[Calibrations]:
    return SavedFile(folder / "calibration.json" if folder else None, Calibrations())

"""The spinner that a rig has fitted, with the parts that calibration and the wiring test need."""

from dataclasses import dataclass
from random import Random

from sockgame.devices.gpio.pins import Pins
from sockgame.devices.rig_file import SpinnerSection
from sockgame.devices.spinners.gpio_encoder import GpioEncoder
from sockgame.devices.spinners.gpio_motor import GpioMotor, StartTimer, start_thread_timer
from sockgame.devices.spinners.hand import HandSpinner
from sockgame.devices.spinners.knob import KnobSpinner
from sockgame.devices.spinners.motorised import MotorSpinner
from sockgame.devices.spinners.parts import Encoder, Stepper
from sockgame.store.calibration import Calibrations
from sockgame.store.saved_file import SavedFile
from sockgame.table.devices import Spinner

TEST_RUN_US = 300_000


@dataclass(frozen=True)
class FittedSpinner:
    """A `Spinner` together with its parts, which can then be tested and calibrated."""

    spinner: Spinner
    calibrations: SavedFile[Calibrations] | None  # None for a knob, which needs none.
    encoder: Encoder | None = None
    motor: GpioMotor | None = None
    stepper: Stepper | None = None

    @property
    def needs_calibrating(self) -> bool:
        if self.calibrations is None:
            return False
        if self.encoder is not None:
            return self.encoder.name not in self.calibrations.value.encoders
        return self.calibrations.value.stepper is None

    def test_motor(self, now_us: int) -> None:
        """A short run that ends by itself. Raises OSError if the pin cannot be switched."""
        if self.motor is not None:
            self.motor.run_for(TEST_RUN_US)
        elif self.stepper is not None:
            self.stepper.go_to(self.stepper.position(now_us).turns + 0.25)

    def close(self) -> None:
        self.spinner.lock()
        if self.motor is not None:
            self.motor.close()


def fit_hand_spinner(encoder: Encoder, calibrations: SavedFile[Calibrations]) -> FittedSpinner:
    return FittedSpinner(HandSpinner(encoder, calibrations), calibrations, encoder)


def fit_gpio_spinner(
    section: SpinnerSection,
    pins: Pins,
    calibrations: SavedFile[Calibrations],
    random: Random,
    start_timer: StartTimer = start_thread_timer,
) -> FittedSpinner:
    """For the kinds that are `on_gpio`. Raises `RigError` if a pin cannot be had."""
    if section.kind == "knob":
        knob = GpioEncoder(pins, section.encoder_a, section.encoder_b)
        return FittedSpinner(KnobSpinner(knob, random), None, knob)
    # The motor first: a run that a crash left on ends here, whatever else goes wrong.
    motor = GpioMotor(pins, section.motor, start_timer) if section.kind == "motor" else None
    encoder = GpioEncoder(pins, section.encoder_a, section.encoder_b, section.index)
    if motor is None:
        return fit_hand_spinner(encoder, calibrations)
    spinner = MotorSpinner(encoder, motor, calibrations, random, kick_ms=section.kick_ms)
    return FittedSpinner(spinner, calibrations, encoder, motor)

"""Tries a spinner's encoder and motor, for the wiring test and `doctor --watch`."""

from sockgame.devices import remedies
from sockgame.devices.spinners.fitted import FittedSpinner
from sockgame.devices.spinners.parts import SpinnerReading
from sockgame.store.home import reason
from sockgame.text import joined, tr, trc, trn

# A kick that turns the wheel at all has moved it this far by then.
MOTOR_WAIT_US = 1_000_000
LEAST_COUNTS = 4


class SpinnerTrial:
    """Counts what an encoder sees from now on, and judges a short run of the motor."""

    def __init__(self, fitted: FittedSpinner, now_us: int) -> None:
        self.has_motor = fitted.motor is not None or fitted.stepper is not None
        self.has_index = fitted.encoder is not None and fitted.calibrations is not None
        self.motor_ok: bool | None = None
        self.motor_report = ""
        self._fitted = fitted
        self._first = self.reading = (
            fitted.encoder.read(now_us) if fitted.encoder else SpinnerReading()
        )
        self._run: tuple[int, int] | None = None  # When the motor was started, and the count then.

    @property
    def counts(self) -> int:
        return self.reading.counts - self._first.counts

    @property
    def index_passes(self) -> int:
        return max(0, _passes(self.reading) - _passes(self._first))

    @property
    def slips(self) -> int:
        return max(0, self.reading.slips - self._first.slips)

    def run_motor(self, now_us: int) -> None:
        if self._run is not None:
            return
        try:
            self._fitted.test_motor(now_us)
        except OSError as error:
            self._end(
                False, tr("Its pin cannot be switched ({why}). Try another pin", why=reason(error))
            )
        else:
            self._run = now_us, self.reading.counts
            self.motor_ok, self.motor_report = None, trc("motor", "Running")

    def poll(self, now_us: int) -> None:
        if self._fitted.encoder:
            self.reading = self._fitted.encoder.read(now_us)
        if self._run is None:
            return
        began_us, counts = self._run
        if self._fitted.stepper:
            arrow = self._fitted.stepper.position(now_us)
            if arrow.failure:
                self._end(False, joined(". ", (arrow.failure, remedies.STILL_MOTOR)))
            elif not arrow.moving:
                self._end(True, tr("The arrow should have turned"))
        elif now_us - began_us >= MOTOR_WAIT_US:
            if (moved := abs(self.reading.counts - counts)) >= LEAST_COUNTS:
                self._end(
                    True,
                    trn(
                        "It turned the wheel by {count} count",
                        "It turned the wheel by {count} counts",
                        moved,
                    ),
                )
            else:
                self._end(
                    False, joined(". ", (tr("The encoder saw no movement"), remedies.STILL_MOTOR))
                )

    def stop(self) -> None:
        if self._run is not None:
            self._run = None
            if self._fitted.motor:
                self._fitted.motor.stop()
            if self._fitted.stepper:
                self._fitted.stepper.lock()

    def _end(self, ok: bool, report: str) -> None:
        self.stop()
        self.motor_ok, self.motor_report = ok, report


def _passes(reading: SpinnerReading) -> int:
    return reading.last_pass.number if reading.last_pass else 0

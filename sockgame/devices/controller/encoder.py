"""The encoder on the controller, for a wheel that is spun by hand."""

from typing import Protocol

from sockgame.devices.controller.messages import Report, unwrap
from sockgame.devices.controller.status import NOT_CONNECTED
from sockgame.devices.spinners.parts import IndexWatcher, SpinnerReading

# A skip loses two counts of 2,400, so it takes a few to matter as much as a coarse disc's one.
SKIPS_PER_SLIP = 3


class EncoderCounter:
    """Follows the counts in one session's reports."""

    def __init__(self, epoch: int) -> None:
        self.reading = SpinnerReading(epoch=epoch)
        self._index = IndexWatcher()
        self._marks: int | None = None
        self._skips = 0

    def take(self, report: Report) -> None:
        counts = unwrap(report.count, self.reading.counts)
        self._skips += (report.skips - self._skips) % 256
        slips = self._skips // SKIPS_PER_SLIP
        # A mark from before the session may be from before any number of lost counts.
        if self._marks not in (None, report.marks):
            entered = unwrap(report.mark_count, counts)
            self._index.edge(entered, on=True, slips=slips)
            self._index.edge(entered + report.mark_width, on=False)
        self._marks = report.marks
        self.reading = SpinnerReading(
            counts, report.on_mark, self._index.last_pass, slips, epoch=self.reading.epoch
        )


class _Board(Protocol):
    def encoder_reading(self) -> SpinnerReading | None: ...


class ControllerEncoder:
    """An `Encoder` on the controller. Wire A to D2, B to D3, and the index sensor to D8."""

    name = "controller"

    def __init__(self, controller: _Board) -> None:
        self._controller = controller

    def read(self, now_us: int) -> SpinnerReading:
        return self._controller.encoder_reading() or SpinnerReading(failure=NOT_CONNECTED)

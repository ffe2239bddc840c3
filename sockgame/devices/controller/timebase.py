"""Turns the board's ticks into times on the host's clock.

`ClockBounds` is what is known about the two clocks, and changes with every report.
`ControllerClock` is what has been promised: it never runs backwards within a round, and is one
straight line from each countdown onwards, so that a new estimate cannot move an edge against GO or
against another edge.
"""

from collections import deque
from statistics import median

from msgspec import Struct

from sockgame.devices.controller.messages import TICKS_PER_US

NOMINAL_US_PER_TICK = 1 / TICKS_PER_US
# How fast an old bound loosens. It covers a ceramic resonator whose rate is not yet known.
SLACK = 0.006
RATE_SAMPLE_US = 200_000
RATE_SAMPLES = 80
MAX_RATE_FACTOR = 20

# A round's line is given up if it falls this far behind, well before the table would stop waiting.
MAX_LAG_US = 25_000
GENTLE_STEER_US = 2_000_000
FIRM_STEER_US = 200_000
MAX_STEER = 0.75


class _Line(Struct, frozen=True):
    tick: int
    t_us: float

    def at(self, tick: int, us_per_tick: float) -> float:
        return self.t_us + (tick - self.tick) * us_per_tick

    def tick_at(self, t_us: float, us_per_tick: float) -> int:
        return self.tick + int((t_us - self.t_us) // us_per_tick)


class ClockBounds:
    """What is known of the board's clock against the host's.

    Each report was stamped after its orders were sent and before it was heard.
    That bounds the board's clock from both sides, with no guess at how USB splits the delay.
    """

    def __init__(self, tick: int, sent_us: int, heard_us: int) -> None:
        self.tick = tick
        self.earliest_us: float = sent_us  # When `tick` was, at the earliest and at the latest.
        self.latest_us: float = heard_us
        self.us_per_tick = NOMINAL_US_PER_TICK
        self._samples = deque([_Line(tick, sent_us)], maxlen=RATE_SAMPLES)

    def add(self, tick: int, sent_us: int, heard_us: int) -> None:
        elapsed_us = (tick - self.tick) * self.us_per_tick
        earliest_us = self.earliest_us + elapsed_us * (1 - SLACK)
        latest_us = self.latest_us + elapsed_us * (1 + SLACK)
        if earliest_us > heard_us or latest_us < sent_us:  # The board has changed its pace.
            earliest_us, latest_us = sent_us, heard_us
        self.tick = tick
        self.earliest_us, self.latest_us = max(earliest_us, sent_us), min(latest_us, heard_us)
        last = self._samples[-1]
        if self.earliest_us - last.t_us >= RATE_SAMPLE_US and tick > last.tick:
            # The lower bound, because adapters hold back what the board sends, not what it is sent.
            self._samples.append(_Line(tick, self.earliest_us))
            self._measure_rate()

    def last_tick_before(self, t_us: int) -> int:
        """The last tick that is sure to come no later than this time."""
        return _Line(self.tick, self.latest_us).tick_at(t_us, self.us_per_tick * (1 + SLACK))

    def _measure_rate(self) -> None:
        samples = list(self._samples)
        pairs = zip(samples, samples[len(samples) // 2 :], strict=False)
        rate = median((b.t_us - a.t_us) / (b.tick - a.tick) for a, b in pairs)
        fastest, slowest = (NOMINAL_US_PER_TICK * MAX_RATE_FACTOR**power for power in (-1, 1))
        self.us_per_tick = min(max(rate, fastest), slowest)


class ControllerClock:
    """Times ticks by the lower bound: an edge timed a little early fouls nobody at Ready."""

    def __init__(self, estimate: ClockBounds) -> None:
        self._estimate = estimate
        self._line = _Line(estimate.tick, estimate.earliest_us)
        self._us_per_tick = estimate.us_per_tick
        self._held = False

    def to_us(self, tick: int) -> int:
        return round(self._line.at(tick, self._us_per_tick))

    def to_tick(self, t_us: int) -> int:
        return self._line.tick_at(t_us, self._us_per_tick)

    @property
    def lag_us(self) -> float:
        return self._estimate.earliest_us - self.to_us(self._estimate.tick)

    def begin_round(self) -> None:
        self._line = _Line(self._estimate.tick, self._estimate.earliest_us)
        self._us_per_tick = self._estimate.us_per_tick
        self._held = True

    def steer(self, from_tick: int) -> None:
        """Bend towards the estimate, after this tick and with no jump."""
        estimate, lag_us = self._estimate, self.lag_us
        if self._held and estimate.earliest_us - estimate.latest_us <= lag_us <= MAX_LAG_US:
            return
        self._held = False
        small_us = min(max(lag_us, -MAX_LAG_US), MAX_LAG_US)
        steer = small_us / GENTLE_STEER_US + (lag_us - small_us) / FIRM_STEER_US
        self._line = _Line(from_tick, self._line.at(from_tick, self._us_per_tick))
        self._us_per_tick = estimate.us_per_tick * (1 + min(max(steer, -MAX_STEER), MAX_STEER))

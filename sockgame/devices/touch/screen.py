"""One phone or tablet as a button source. Its times are checked, then put on the station's clock.

- One offset serves a whole countdown and its search, so that touches keep their distances.
- A screen that has every team gives GO no later than the station does. Its touches are then as
  good against that GO, and against each other, as the screen itself: the network adds no error.
- Any other gives GO no sooner than the station, and its error includes that of the offset.
- Whatever cannot be timed is reported as `Unheard`, and never as an edge.
"""

import threading
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from sockgame.devices.touch.clock_offset import STEP_US, ClockOffset
from sockgame.devices.touch.messages import ScreenStart, Touch, TouchAnswer, TouchReport
from sockgame.errors import SockGameError
from sockgame.rules.inputs import MAX_ERROR_US
from sockgame.table.devices import (
    TOUCH_ERROR_US,
    TOUCH_TIMING,
    DeviceEvent,
    StartPlan,
    TeamEdge,
    Unheard,
)
from sockgame.text import tr

HANDOVER_US = 60_000  # How long a browser usually takes, at most, to hand a touch to its page.
OLDEST_TOUCH_US = 1_000_000
# Shorter than any countdown, so that GO is not given to a screen that was gone before Ready.
LOST_AFTER_US = 1_300_000
FOUND_WITHIN_US = 900_000
SHOWN_BEFORE_GO_US = 400_000
_ANSWERS_KEPT = 256
_MOST_EVENTS = 1_000

LOST = tr("A phone lost touch")
SLEPT = tr("A phone slept or left the page")
CANCELLED = tr("A phone cancelled a touch")
TOO_SLOW = tr("The network was too slow to time a phone")
IMPOSSIBLE = tr("A phone gave an impossible time")

_numbers = count(1)


class _Planned(NamedTuple):
    plan: StartPlan
    offset_us: int
    alone: bool  # It has every team.
    start: ScreenStart


class TouchScreen:
    """The phones' thread calls `hear`, and the table's thread everything else."""

    timing = TOUCH_TIMING

    def __init__(self, teams: tuple[int, ...], now_us: Callable[[], int]) -> None:
        self.name = f"touch screen {next(_numbers)}"
        self.teams = teams
        self._now_us = now_us
        self._lock = threading.Lock()
        self._offset = ClockOffset()
        self._serials = count()
        self._answered_us: dict[int, int] = {}
        self._heard_us = now_us()
        self._device_us = 0  # Its clock at its last report.
        self._until_us: int | None = None  # None while it is out of touch.
        self._error_us = 0
        self._plan: StartPlan | None = None
        self._planned: _Planned | None = None
        self._down_us: dict[int, int] = {}  # Since when, for each team that is down.
        self._events: list[DeviceEvent] = []

    @property
    def in_use(self) -> bool:
        """False once it has fallen silent, so that a page which comes back can take its place."""
        return self._now_us() - self._heard_us < LOST_AFTER_US

    def reported_until_us(self) -> int | None:
        with self._lock:
            if self._until_us is not None and self._now_us() - self._until_us > LOST_AFTER_US:
                self._lose(LOST)
            return self._until_us

    def drain(self) -> list[DeviceEvent]:
        with self._lock:
            events, self._events = self._events, []
            return events

    def attach(self) -> None:
        with self._lock:
            self._events, self._down_us, self._plan, self._planned = [], {}, None, None

    def detach(self) -> None:
        with self._lock:
            self._lose(LOST)

    def follow(self, plan: StartPlan | None) -> None:
        with self._lock:
            if plan != self._plan:
                self._plan, self._planned = plan, None

    def hear(self, report: TouchReport) -> TouchAnswer:
        with self._lock:
            now_us = self._heard_us = self._now_us()
            if report.slept:
                self._lose(SLEPT)
            elif not self._set_clock_by(report, now_us):
                self._lose(IMPOSSIBLE)
                raise SockGameError(tr("That time is impossible, so it was refused"))
            elif offsets_us := self._offset.range_us(now_us):
                self._take(report, now_us, offsets_us)
            self._device_us = report.now_us
            self._answered_us[serial := next(self._serials)] = now_us
            self._answered_us.pop(serial - _ANSWERS_KEPT, None)
            error_us = None if self._until_us is None else self._error_us
            return TouchAnswer(serial, error_us, self._planned.start if self._planned else None)

    def _set_clock_by(self, report: TouchReport, now_us: int) -> bool:
        """Says whether the report's times are possible."""
        oldest_us = report.now_us - OLDEST_TOUCH_US
        if report.now_us < self._device_us or not all(
            touch.team in self.teams and oldest_us <= touch.at_us <= report.now_us + STEP_US
            for touch in report.touches
        ):
            return False
        self._offset.left_device(sent_us=report.now_us, arrived_us=now_us)
        if report.heard and report.heard[1] > report.now_us:
            return False
        if report.heard and (sent_us := self._answered_us.get(report.heard[0])) is not None:
            self._offset.reached_device(sent_us=sent_us, arrived_us=report.heard[1])
        offsets_us = self._offset.range_us(now_us)
        return offsets_us is None or offsets_us[0] <= offsets_us[1]

    def _take(self, report: TouchReport, now_us: int, offsets_us: tuple[int, int]) -> None:
        if self._plan and not self._planned:
            self._planned = self._planned_for(self._plan, now_us)
        planned = self._planned
        offset_us = planned.offset_us if planned else sum(offsets_us) // 2
        unsure_us = max(abs(offset_us - end_us) for end_us in offsets_us)
        alone = planned.alone if planned else len(self.teams) > 1
        error_us = TOUCH_ERROR_US + (0 if alone else unsure_us)
        until_us = report.now_us + offset_us - HANDOVER_US
        if error_us > MAX_ERROR_US or len(self._events) > _MOST_EVENTS:
            return self._unheard(TOO_SLOW, in_touch=False)
        self._error_us = error_us
        if self._until_us is None:
            # The table has not been waiting for it, so what it has to tell is past.
            self._until_us = now_us if now_us - until_us < FOUND_WITHIN_US else None
            return None
        for touch in report.touches:
            self._touched(touch, touch.at_us + offset_us)
        if planned and self._shows_another(report.start, until_us, planned.plan):
            self._unheard(TOO_SLOW)
        self._until_us = max(self._until_us, until_us)
        return self._agree_with(report.held, self._until_us)

    def _planned_for(self, plan: StartPlan, now_us: int) -> _Planned:
        offsets_us = self._offset.range_us(max(now_us, *plan.lines_us))
        assert offsets_us
        least_us, most_us = offsets_us
        alone = set(self.teams) >= set(range(len(plan.lines_us)))
        go_offset_us = most_us if alone else least_us
        lines_us = tuple(line_us - go_offset_us for line_us in plan.lines_us)
        steady_us, go_us = plan.steady_us - go_offset_us, plan.go_us - go_offset_us
        start = ScreenStart(plan.ready_us, steady_us, go_us, lines_us)
        return _Planned(plan, most_us if alone else (least_us + most_us) // 2, alone, start)

    def _shows_another(self, shown: int | None, at_us: int, plan: StartPlan) -> bool:
        due_us = plan.go_us - SHOWN_BEFORE_GO_US if shown is None else plan.ready_us
        return shown != plan.ready_us and at_us >= due_us

    def _touched(self, touch: Touch, t_us: int) -> None:
        if touch.down == (touch.team in self._down_us):
            return
        plan = self._plan
        # It cannot go before what the table has been promised, so its error covers the difference.
        late_us = max(0, (self._until_us or 0) - t_us)
        t_us, error_us = t_us + late_us, self._error_us + late_us
        line_us = plan.lines_us[touch.team] if plan and touch.team < len(plan.lines_us) else None
        # A whole palm is often cancelled. If it was a slap, that has already counted.
        slapped = line_us is not None and self._down_us.get(touch.team, t_us) > line_us
        if touch.cancelled and not slapped:
            self._unheard(CANCELLED)
        elif plan and (error_us > MAX_ERROR_US or touch.start != plan.ready_us):
            # Nobody can twitch on a countdown that they have not been shown.
            self._unheard(TOO_SLOW)
        else:
            self._edge(touch.team, touch.down, t_us, min(error_us, MAX_ERROR_US))

    def _agree_with(self, held: tuple[int, ...], t_us: int) -> None:
        if not self._down_us.keys() <= set(held):
            self._unheard(CANCELLED)
        elif self._plan is None:  # In a search, a finger that is found to be down is no slap.
            for team in set(held).intersection(self.teams) - self._down_us.keys():
                self._edge(team, True, t_us, self._error_us)

    def _edge(self, team: int, down: bool, t_us: int, error_us: int) -> None:
        self._events.append(TeamEdge(t_us, team, down, error_us=error_us))
        self._until_us = t_us
        if down:
            self._down_us[team] = t_us
        else:
            del self._down_us[team]

    def _unheard(self, reason: str, *, in_touch: bool = True) -> None:
        if self._until_us is not None:
            self._events.append(Unheard(self._until_us, reason, self.teams, self._error_us))
        self._down_us = {}
        if not in_touch:
            self._until_us = None

    def _lose(self, reason: str) -> None:
        """Its clock may have stood still meanwhile, so that is measured afresh."""
        self._unheard(reason, in_touch=False)
        self._offset, self._answered_us, self._device_us = ClockOffset(), {}, 0
        self._planned = None

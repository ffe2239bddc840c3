"""One phone or tablet as a button source. Its times are checked, then put on the station's clock.

- One offset serves a whole countdown and its search, so that touches keep their distances.
- A screen that has every team gives GO no later than the station does. Its touches are then as
  good against that GO, and against each other, as the screen itself: the network adds no error,
  unless they are to be set against another device's.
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
    PHONE_LOST,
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
TREMBLE_US = 100_000  # A finger that is back within this time may not count as lifted.
_ANSWERS_KEPT = 256
_MOST_EVENTS = 1_000

SLEPT = tr("A phone slept or left the page")
CANCELLED = tr("A phone cancelled a touch")
TOO_SLOW = tr("The network was too slow to time a phone")
IMPOSSIBLE = tr("A phone gave an impossible time")

_numbers = count(1)


class _Offsets(NamedTuple):
    """The offsets by which its touches are timed, and by which it is told of GO."""

    touch_us: int
    go_us: int
    alone: bool  # It has every team.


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
        self._fixed: _Offsets | None = None  # For the plan's whole countdown and search.
        self._down_us: dict[int, int] = {}  # Since when, for each team that is down.
        self._lifted_us: dict[int, int] = {}
        self._events: list[DeviceEvent] = []

    @property
    def in_use(self) -> bool:
        """False once it has fallen silent, so that a page which comes back can take its place."""
        return self._now_us() - self._heard_us < LOST_AFTER_US

    def reported_until_us(self) -> int | None:
        with self._lock:
            if self._until_us is not None and self._now_us() - self._until_us > LOST_AFTER_US:
                self._lose(PHONE_LOST)
            return self._until_us

    def drain(self) -> list[DeviceEvent]:
        with self._lock:
            events, self._events = self._events, []
            return events

    def attach(self) -> None:
        with self._lock:
            self._events, self._down_us, self._plan, self._fixed = [], {}, None, None

    def detach(self) -> None:
        with self._lock:
            self._lose(PHONE_LOST)

    def follow(self, plan: StartPlan | None) -> None:
        with self._lock:
            if not (plan and self._plan and plan.ready_us == self._plan.ready_us):
                self._fixed = None
            self._plan = plan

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
            return TouchAnswer(serial, error_us, self._start_to_show())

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
        plan = self._plan
        if plan and not self._fixed:
            teams = range(len(plan.lines_us))
            alone = set(self.teams).issuperset(teams) and not plan.beside_other_buttons
            at_the_line_us = self._offset.range_us(max(now_us, *plan.lines_us))
            self._fixed = _offsets_in(at_the_line_us or offsets_us, alone=alone)
        chosen = self._fixed or _offsets_in(offsets_us, alone=len(self.teams) > 1)
        offset_us, error_us = chosen.touch_us, TOUCH_ERROR_US
        if not chosen.alone or (plan and plan.beside_other_buttons):
            error_us += max(abs(offset_us - end_us) for end_us in offsets_us)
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
        if self._plan and _shows_another(report.start, until_us, self._plan):
            self._unheard(TOO_SLOW)
        self._until_us = max(self._until_us, until_us)
        return self._agree_with(report.held, self._until_us)

    def _start_to_show(self) -> ScreenStart | None:
        if not (self._plan and self._fixed):
            return None
        plan, offset_us = self._plan, self._fixed.go_us
        lines_us = tuple(line_us - offset_us for line_us in plan.lines_us)
        return ScreenStart(
            plan.ready_us, plan.steady_us - offset_us, plan.go_us - offset_us, lines_us
        )

    def _touched(self, touch: Touch, t_us: int) -> None:
        team, plan = touch.team, self._plan
        if touch.down == (team in self._down_us):
            return
        # It cannot go before what the table has been promised, so its error covers the difference.
        late_us = max(0, (self._until_us or 0) - t_us)
        error_us = self._error_us + late_us
        line_us = plan.lines_us[team] if plan and team < len(plan.lines_us) else None
        # A whole palm is often cancelled. If it was a slap, that has already counted.
        slapped = line_us is not None and self._down_us.get(team, t_us) > line_us
        if touch.cancelled and not slapped:
            self._unheard(CANCELLED)
        elif plan and (error_us > MAX_ERROR_US or not _was_shown(touch.start, plan)):
            # Nobody can twitch on a countdown that they have not been shown.
            self._unheard(TOO_SLOW)
        elif touch.down and late_us and self._may_end_a_tremble(team, t_us, line_us):
            self._unheard(TOO_SLOW)
        else:
            self._edge(team, touch.down, t_us + late_us, min(error_us, MAX_ERROR_US))

    def _may_end_a_tremble(self, team: int, t_us: int, line_us: int | None) -> bool:
        """Timed any later, such a press would turn the tremble into a twitch."""
        lifted_us = self._lifted_us.get(team)
        if lifted_us is None or t_us - lifted_us > TREMBLE_US:
            return False
        return line_us is None or lifted_us < line_us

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
            self._lifted_us[team] = t_us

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
        self._fixed = None


def _offsets_in(range_us: tuple[int, int], *, alone: bool) -> _Offsets:
    least_us, most_us = range_us
    if alone:
        return _Offsets(most_us, most_us, alone)
    return _Offsets((least_us + most_us) // 2, least_us, alone)


def _was_shown(shown: int | None, plan: StartPlan) -> bool:
    return plan.resumed or shown == plan.ready_us


def _shows_another(shown: int | None, at_us: int, plan: StartPlan) -> bool:
    due_us = plan.go_us - SHOWN_BEFORE_GO_US if shown is None else plan.ready_us
    return at_us >= due_us and not _was_shown(shown, plan)

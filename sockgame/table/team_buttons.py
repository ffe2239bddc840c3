"""Makes one button for each team out of every device, and retakes a start that they leave in doubt.

A team's button is down while it is down on any device.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from sockgame.rules.game import Contest
from sockgame.rules.inputs import Down, Ready, Timing, Up
from sockgame.table.countdown import Countdown
from sockgame.table.devices import (
    PHONE_LOST,
    TOUCH_TIMING,
    ButtonSource,
    ButtonTiming,
    DeviceEvent,
    Disturbed,
    GoGiven,
    TeamEdge,
    Unheard,
)
from sockgame.table.input_queue import InputQueue
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.touch_screens import TouchScreens
from sockgame.text import tr

# A source that is this far behind is not waited for, and a start that depends on it is retaken.
SOURCE_TIMEOUT_US = 200_000
# An edge read later than this could turn a tremble into a lift, or part two twitches.
MAX_DOUBT_US = 30_000

_A_BUTTON_READ_TOO_LATE = tr("A button was read too late")
_READ_TOO_LATE = {
    "keyboard": tr("The keyboard was read too late"),
    "gamepad": tr("The gamepad was read too late"),
    "Pi header": tr("The Pi header was read too late"),
    "controller": tr("The controller was read too late"),
}


class TeamButtons:
    """Queues the teams' edges, and says how far the game may be judged."""

    def __init__(
        self, ledger: Ledger[Any], rig: Rig, queue: InputQueue, countdown: Countdown
    ) -> None:
        self.screens = TouchScreens(self.hear)
        self.disturbance: str | None = None  # Why a start was retaken, or a finish is in doubt.
        self.polled_us = self._woke_us = ledger.judged_us
        self._ledger = ledger
        self._rig = rig
        self._queue = queue
        self._countdown = countdown
        buttons = self._game.buttons
        self._teams = range(len(buttons))
        self._levels = [button.contact_down for button in buttons]
        self._timings = [ButtonTiming(b.press_us, b.resolution_us) for b in buttons]
        self._moved_us = [0] * len(buttons)  # Each team's latest edge, on any device.
        self._on_a_screen: dict[int, bool] = {}  # Whether that edge was a touch.
        # For each start, as undo may bring one back: when each screen was first unheard.
        self._unheard: dict[int, dict[tuple[int, ...], Unheard]] = {}

    @property
    def _game(self) -> Contest:
        game: Contest = self._ledger.live
        return game

    @property
    def starting(self) -> bool:
        """From Ready until the verdict."""
        return self._countdown.running or self._game.start is not None

    def horizon_us(self, now_us: int) -> int:
        """The time that every source has reported past."""
        horizon_us = self._rigs_horizon_us(now_us)
        # A screen is a round trip behind, which is worth waiting for only when timing matters.
        if self.starting and (heard_us := self.screens.reported_until_us) is not None:
            return min(horizon_us, self._ledger.to_game_us(heard_us))
        return horizon_us

    def hear(self, source: ButtonSource, event: DeviceEvent) -> None:
        t_us = self._ledger.to_game_us(event.t_us)
        if isinstance(event, GoGiven):
            self._countdown.starter_gave_go(t_us)
        elif isinstance(event, Disturbed):
            self._lose(source, replace(event, t_us=t_us))
            self.read_levels(t_us)
        elif isinstance(event, TeamEdge) and self._counts(source, event):
            self._weigh_doubt(event, t_us, _READ_TOO_LATE.get(source.name, _A_BUTTON_READ_TOO_LATE))
            self._on_a_screen[event.team] = source.timing == TOUCH_TIMING
            self._read_level(event.team, t_us, source, event.error_us)
            self._moved_us[event.team] = max(self._moved_us[event.team], t_us)

    def read_levels(self, t_us: int) -> None:
        for team in self._teams:
            self._read_level(team, t_us, self._holder(team))

    def disturb(self, t_us: int, reason: str) -> None:
        if self._countdown.in_doubt(t_us):
            # As early as can be, before anything that is still open can settle as a foul.
            readies_us = (ready.t_us for ready in self._queue.all_of(Ready))
            self._countdown.restart(max([self._ledger.judged_us, *readies_us]))
            self.disturbance = reason

    def retake_if_unheard(self, horizon_us: int, judge: Callable[[int], None]) -> None:
        """A claim that came first for certain stands. If it is rejected, this applies again."""
        if not (self._unheard and (plan := self._countdown.plan)):
            return
        for lost in self._unheard.get(plan.ready_us, {}).values():
            judge(min(lost.t_us, horizon_us))
            judged_us, from_us = self._ledger.judged_us, max(0, lost.t_us - lost.error_us)
            hangs = any(self._game.hangs_on(t, from_us) for t in lost.teams if t in self._teams)
            if hangs and lost.t_us <= judged_us and self._countdown.plan:
                self._countdown.restart(judged_us, unheard_us=from_us)
                self.disturbance = lost.reason

    def tell_the_screens(self) -> None:
        """Of the start that is under way. The referee is told of one that cannot be."""
        if not (self.screens.wanted or any(self._on_a_screen.values())):
            return
        plan = self._countdown.plan
        if plan and not all(self._on_a_screen.values()):
            plan = replace(plan, beside_other_buttons=True)
        self.screens.follow(plan)
        start = self._game.start
        if plan and start and start.go_us is not None and any(map(self._is_cut_off, self._teams)):
            self.disturbance = self.disturbance or PHONE_LOST

    def _is_cut_off(self, team: int) -> bool:
        """It was lost before this start, which is not retaken: the team may be on the keys now."""
        on_a_screen = self._on_a_screen.get(team, team in self.screens.teams)
        cut_off = on_a_screen and team not in self.screens.teams_in_touch
        return cut_off and self._game.hangs_on(team, 0)

    def _lose(self, source: ButtonSource, event: Disturbed) -> None:
        if isinstance(event, Unheard):
            if self._game.options.buttons == "referee" or min(event.teams) not in self._teams:
                return
            if plan := self._countdown.plan:
                self._unheard.setdefault(plan.ready_us, {}).setdefault(event.teams, event)
        self.disturb(event.t_us, event.reason)
        if self._game.start and source.timing in self._timings:
            self.disturbance = event.reason

    def _counts(self, source: ButtonSource, edge: TeamEdge) -> bool:
        return edge.team in self._teams and (source.name, edge.team) not in self._rig.muted

    def _weigh_doubt(self, edge: TeamEdge, t_us: int, reason: str) -> None:
        game, doubtful = self._game, edge.doubt_us > MAX_DOUBT_US
        if game.options.buttons == "referee":
            return
        unsettled = any(button.candidate_us is not None for button in game.buttons)
        at_stake = unsettled or bool(game.start and game.start.early)
        if t_us < self._ledger.judged_us or (doubtful and at_stake):
            self.disturb(t_us - edge.doubt_us, reason)
        presses = self._queue.all_of(Down)
        together = any(down.t_us == t_us and down.team != edge.team for down in presses)
        if doubtful and edge.down and together and game.start:
            self.disturbance = reason

    def _holder(self, team: int) -> ButtonSource | None:
        return self._rig.holder(team) or self.screens.holder(team)

    def _read_level(
        self, team: int, t_us: int, source: ButtonSource | None, error_us: int = 0
    ) -> None:
        down = self._holder(team) is not None
        if down == self._levels[team]:
            return
        self._levels[team] = down
        # A slow device tells of an edge after a quick one has told of a later edge.
        t_us = self._moved_us[team] = max(t_us, self._moved_us[team])
        if source is not None and source.timing != self._timings[team]:
            timing = self._timings[team] = source.timing
            self._queue.add(Timing(t_us, team, timing.press_us, timing.resolution_us))
        self._queue.add((Down if down else Up)(t_us, team, error_us))

    def _rigs_horizon_us(self, now_us: int) -> int:
        if now_us - self.polled_us > SOURCE_TIMEOUT_US // 2:
            # The whole program stalled. The sources' threads need time to catch up too.
            self._woke_us = now_us
        self.polled_us = now_us
        if self._rig.reported_until_us is None:
            return now_us
        reported_us = self._ledger.to_game_us(self._rig.reported_until_us)
        if now_us - max(reported_us, self._woke_us) <= SOURCE_TIMEOUT_US:
            return min(reported_us, now_us)
        if self._game.options.buttons != "referee":
            self.disturb(reported_us, tr("The buttons stopped answering"))
        return now_us - SOURCE_TIMEOUT_US

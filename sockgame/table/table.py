"""The table: the only writer of a match or a race.

It puts inputs from every device in time order, and judges only up to a time that every button
source has reported past, so that a live game and the replay of its log always agree.
"""

import heapq
import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from itertools import count
from random import Random
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.game import Contest
from sockgame.rules.inputs import (
    ButtonMode,
    Down,
    Excuse,
    Go,
    Input,
    Ready,
    Restart,
    Spin,
    Timing,
    Up,
    UseButtons,
)
from sockgame.rules.offers import BeginCountdown, CancelSpin, Command, Conditions, Offers
from sockgame.table.countdown import Countdown, WaitsFor
from sockgame.table.devices import (
    Arrow,
    ButtonSource,
    ButtonTiming,
    DeviceEvent,
    Disturbed,
    GoGiven,
    Lights,
    Signal,
    TeamEdge,
    Unheard,
    Waits,
)
from sockgame.table.excuses import PlayerExcuses
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.spins import Spins
from sockgame.table.touch_screens import TouchScreens
from sockgame.text import tr

# A source that is this far behind is not waited for, and a start that depends on it is retaken.
SOURCE_TIMEOUT_US = 200_000
# An edge read later than this could turn a tremble into a lift, or part two twitches.
MAX_DOUBT_US = 30_000
SOON_US = 3_000

_A_BUTTON_READ_TOO_LATE = tr("A button was read too late")
_READ_TOO_LATE = {
    "keyboard": tr("The keyboard was read too late"),
    "gamepad": tr("The gamepad was read too late"),
    "Pi header": tr("The Pi header was read too late"),
    "controller": tr("The controller was read too late"),
}

ContestT = TypeVar("ContestT", bound=Contest)


class View(Struct, Generic[ContestT], frozen=True):
    """All that an output needs. Any thread may read one."""

    game: ContestT
    offers: Offers = Offers()
    signal: Signal = Signal.OFF
    arrow: Arrow = Arrow()
    spun_by_hand: bool = False
    paused: bool = False
    waits: Waits = Waits()

    @property
    def revision(self) -> int:
        return self.offers.revision


class _Submitted(NamedTuple):
    ruling: Input
    revision: int | None
    counted: Future[bool]


class Table(Generic[ContestT]):
    """Any thread may `submit`, `pause` and read `view`. One thread polls the rig and then this."""

    def __init__(
        self,
        ledger: Ledger[ContestT],
        rig: Rig,
        random: Random,
        *,
        real_spinner: bool = True,
        waits_for: WaitsFor | None = None,
        excuses: PlayerExcuses | None = None,
        screens_set_mode: bool = False,  # Blocks while every team has a screen; else by eye.
    ) -> None:
        self.ledger = ledger
        self.view = View(ledger.shown)
        self.screens = TouchScreens(self._hear)
        self._screens_set_mode = screens_set_mode
        self._unheard: list[Unheard] = []  # In game time, until the start is over.
        self._rig = rig
        self._requests: deque[Callable[[], None]] = deque()
        self._serving = threading.Lock()  # Once it is closed, any thread may find a request.
        self._pending: list[tuple[int, int, Input | _Submitted]] = []
        self._arrivals = count()
        self.is_calling: Callable[[], bool] = lambda: False  # The blocks wait for the voice.
        self._countdown = Countdown(ledger, rig, random, self._enqueue, waits_for)
        self._excuses = excuses
        self._spins = Spins(rig.spinner if real_spinner else None, random)
        self._spins_follow: Hashable = None
        self._arrow = Arrow()
        self._landed_on_revision: int | None = None
        self._offers = Offers()
        self._offered_for: tuple[object, Conditions | None] = None, None
        self._polled_us = self._woke_us = ledger.judged_us
        self._paused = self._closed = False
        self._disturbance: str | None = None
        buttons = ledger.live.buttons
        self._levels = [button.contact_down for button in buttons]
        self._timings = [ButtonTiming(b.press_us, b.resolution_us) for b in buttons]
        if ledger.live.start is not None:
            self._enqueue(Restart(ledger.judged_us))
        self._read_levels(ledger.judged_us)
        self._judge(ledger.judged_us)
        rig.listeners.append(self._hear)
        self.poll()

    def submit(self, ruling: Input, revision: int | None) -> Future[bool]:
        """The one way in for a ruling, with the revision of the view that it answers.

        The future says whether it counted. None is for the station's own rulings, which answer no
        view, but must be on offer like any other.
        """
        if not isinstance(ruling, Command):
            self.ledger.check(ruling)
        submitted = _Submitted(ruling, revision, Future())
        submitted.counted.set_running_or_notify_cancel()  # There is no taking it back.
        self._requests.append(lambda: self._take(submitted))
        if self._closed:
            self._serve_requests()
        return submitted.counted

    def pause(self, paused: bool) -> None:
        self._requests.append(partial(self._set_paused, paused))

    @property
    def urgent(self) -> bool:
        """Timing matters just now: time each key as it comes, and poll by `due_us`."""
        return self._starting or self.ledger.holding or bool(self._pending)

    @property
    def due_us(self) -> int | None:
        """On the clock, when a poll cannot wait for the next frame: a GO, or a ruling to show."""
        now_us = self.ledger.now_us()
        times_us = [t_us for t_us in self._countdown.lines_us if t_us > self._polled_us]
        settling = any(button.candidate_us is not None for button in self.ledger.live.buttons)
        fresh = any(t_us > self._polled_us - SOON_US for t_us, _, _ in self._pending[:1])
        if self.ledger.holding or settling or fresh:
            times_us.append(now_us + SOON_US)
        return self.ledger.to_clock_us(min(times_us)) if times_us else None

    @property
    def _starting(self) -> bool:
        return self._countdown.running or self.ledger.live.start is not None

    def poll(self) -> None:
        self._serve_requests()
        if not self.ledger.may_write():
            self._withdraw_offers()
            return
        self.screens.poll()
        now_us = self.ledger.now_us()
        self._poll_spinner(now_us)
        horizon_us = self._horizon_us(now_us)
        # A screen is a round trip behind, which is worth waiting for only when timing matters.
        if self._starting and (heard_us := self.screens.reported_until_us) is not None:
            horizon_us = min(horizon_us, self.ledger.to_game_us(heard_us))
        self._retake_if_unheard(horizon_us)
        self._judge(horizon_us)
        self._set_mode()
        if self._excuses and not self._countdown.running:
            for excuse in self._excuses.due(self.ledger.live):
                self.ledger.enter(replace(excuse, t_us=self.ledger.judged_us))
        may_begin = not self._paused and not self.ledger.holding
        self._countdown.poll(now_us, may_begin=may_begin, is_calling=self.is_calling)
        if self.screens.wanted:
            self.screens.follow(self._countdown.plan)
        self._publish(now_us)

    def close(self) -> None:
        """Leave the game as a resume would find it, so that its log fouls nobody later."""
        self.poll()
        self._closed = self._paused = True
        self._serve_requests()
        self._rig.listeners.remove(self._hear)
        self._countdown.cancel()
        self.screens.follow(None)
        self._spins.want(None)
        self._rig.show(Lights())
        if not self.ledger.may_write():
            self._withdraw_offers()
            return
        while self._pending:
            self._judge(self._pending[0][0])
        if self.ledger.live.start is not None:
            self.ledger.enter(Restart(self.ledger.judged_us))

    def _withdraw_offers(self) -> None:
        """Refuse every ruling. Edges are kept, in case the right to write comes back."""
        for _, _, entry in self._pending:
            if isinstance(entry, _Submitted):
                entry.counted.set_result(False)
        self._pending = sorted(each for each in self._pending if type(each[2]) is not _Submitted)
        if self._offers.rulings:
            self._offers, self._offered_for = Offers().following(self._offers), (None, None)
            self.view = replace(self.view, offers=self._offers)

    def _serve_requests(self) -> None:
        with self._serving:
            while self._requests:
                self._requests.popleft()()

    def _enqueue(self, entry: Input) -> None:
        if entry.t_us < self.ledger.judged_us:
            entry = replace(entry, t_us=self.ledger.judged_us)
        heapq.heappush(self._pending, (entry.t_us, next(self._arrivals), entry))

    def _take(self, submitted: _Submitted) -> None:
        if self._closed:
            submitted.counted.set_result(False)
        else:
            # It waits its turn, since a slap that is still on its way may have come first.
            now_us = max(self.ledger.now_us(), self.ledger.judged_us)
            heapq.heappush(self._pending, (now_us, next(self._arrivals), submitted))

    def _rule(self, ruling: Input, revision: int | None, t_us: int) -> bool:
        self.ledger.advance(t_us)
        offers = self._update_offers()
        if not offers.accepts(ruling, offers.revision if revision is None else revision, t_us):
            return False
        if isinstance(ruling, Command):
            self._obey(ruling, self.ledger.now_us())
        else:
            self.ledger.enter(replace(ruling, t_us=t_us))
        # The station's own excuse is for a faulty button, and is no player's.
        if self._excuses and isinstance(ruling, Excuse) and revision is not None:
            self._excuses.remember(self.ledger.live, ruling)
        return True

    def _obey(self, command: Command, now_us: int) -> None:
        if isinstance(command, BeginCountdown):
            if not self._paused:
                self._countdown.begin(now_us)
            return
        if isinstance(command, CancelSpin):
            self._spins.cancel()
            self._spins_follow = self._landed_on_revision = None
            self._pending = sorted(each for each in self._pending if type(each[2]) is not Spin)
        else:
            self._follow_the_game_with_the_spinner()
            self._spins.throw(self.ledger.to_clock_us(now_us))
        self._poll_spinner(now_us)

    def _set_paused(self, paused: bool) -> None:
        self._paused = paused
        self._countdown.plan_again()
        if paused:
            self._disturbed(self.ledger.now_us(), tr("The game was paused"))

    def _disturbed(self, t_us: int, reason: str) -> None:
        if self._countdown.in_doubt(t_us):
            # As early as can be, before anything that is still open can settle as a foul.
            ready_us = max(
                (at for at, _, entry in self._pending if type(entry) is Ready), default=0
            )
            self._countdown.restart(max(self.ledger.judged_us, ready_us))
            self._disturbance = reason

    def _hear(self, source: ButtonSource, event: DeviceEvent) -> None:
        t_us = self.ledger.to_game_us(event.t_us)
        if isinstance(event, GoGiven):
            self._countdown.starter_gave_go(t_us)
        elif isinstance(event, Disturbed):
            self._disturbed(t_us, event.reason)
            if self.ledger.live.start and source.timing in self._timings:
                self._disturbance = event.reason
            if isinstance(event, Unheard) and self._countdown.running:
                self._unheard.append(replace(event, t_us=t_us))
            self._read_levels(t_us)
        elif isinstance(event, TeamEdge) and self._counts(source, event):
            self._weigh_doubt(event, t_us, _READ_TOO_LATE.get(source.name, _A_BUTTON_READ_TOO_LATE))
            self._read_level(event.team, t_us, source, event.error_us)

    def _counts(self, source: ButtonSource, edge: TeamEdge) -> bool:
        return edge.team < len(self._levels) and (source.name, edge.team) not in self._rig.muted

    def _weigh_doubt(self, edge: TeamEdge, t_us: int, reason: str) -> None:
        live, doubtful = self.ledger.live, edge.doubt_us > MAX_DOUBT_US
        if live.options.buttons == "referee":
            return
        unsettled = any(button.candidate_us is not None for button in live.buttons)
        at_stake = unsettled or bool(live.start and live.start.early)
        if t_us < self.ledger.judged_us or (doubtful and at_stake):
            self._disturbed(t_us - edge.doubt_us, reason)
        rivals = (entry for at_us, _, entry in self._pending if at_us == t_us)
        together = any(isinstance(entry, Down) and entry.team != edge.team for entry in rivals)
        if doubtful and edge.down and together and live.start:
            self._disturbance = reason

    def _read_levels(self, t_us: int) -> None:
        for team in range(len(self._levels)):
            self._read_level(team, t_us, self._holder(team))

    def _holder(self, team: int) -> ButtonSource | None:
        return self._rig.holder(team) or self.screens.holder(team)

    def _read_level(
        self, team: int, t_us: int, source: ButtonSource | None, error_us: int = 0
    ) -> None:
        down = self._holder(team) is not None
        if down == self._levels[team]:
            return
        self._levels[team] = down
        if source is not None and source.timing != self._timings[team]:
            timing = self._timings[team] = source.timing
            self._enqueue(Timing(t_us, team, timing.press_us, timing.resolution_us))
        self._enqueue((Down if down else Up)(t_us, team, error_us))

    def _retake_if_unheard(self, horizon_us: int) -> None:
        """A claim that came first for certain stands. If it is rejected, this applies again."""
        for lost in self._unheard:
            self._judge(min(lost.t_us, horizon_us))
            game, from_us = self.ledger.live, lost.t_us - lost.error_us
            hangs = any(game.hangs_on(t, from_us) for t in lost.teams if t < len(self._levels))
            if self._countdown.plan and lost.t_us <= self.ledger.judged_us and hangs:
                self._countdown.restart(self.ledger.judged_us)
                self._disturbance = lost.reason
        if not self._countdown.running:
            self._unheard.clear()

    def _set_mode(self) -> None:
        game = self.ledger.live
        if self._screens_set_mode and not self._starting:
            mode: ButtonMode = "blocks" if self.screens.cover(len(self._levels)) else "referee"
            if mode != game.options.buttons and not game.summary().finished:
                self.ledger.enter(UseButtons(self.ledger.judged_us, mode))

    def _horizon_us(self, now_us: int) -> int:
        if now_us - self._polled_us > SOURCE_TIMEOUT_US // 2:
            # The whole program stalled. The sources' threads need time to catch up too.
            self._woke_us = now_us
        self._polled_us = now_us
        if self._rig.reported_until_us is None:
            return now_us
        reported_us = self.ledger.to_game_us(self._rig.reported_until_us)
        if now_us - max(reported_us, self._woke_us) <= SOURCE_TIMEOUT_US:
            return min(reported_us, now_us)
        if self.ledger.live.options.buttons != "referee":
            self._disturbed(reported_us, tr("The buttons stopped answering"))
        return now_us - SOURCE_TIMEOUT_US

    def _judge(self, until_us: int) -> None:
        until_us = max(until_us, self.ledger.judged_us)
        while self._pending and self._pending[0][0] <= until_us:
            t_us, _, entry = heapq.heappop(self._pending)
            start = self.ledger.live.start
            if isinstance(entry, _Submitted):
                entry.counted.set_result(self._rule(entry.ruling, entry.revision, t_us))
            elif not (isinstance(entry, Go) and start and start.go_us is not None):
                self.ledger.enter(entry)
            self._update_offers()
        self.ledger.advance(until_us)

    def _follow_the_game_with_the_spinner(self) -> None:
        follow = (self.ledger.live.revision, self._paused)
        if follow != self._spins_follow:
            self._spins_follow = follow
            self._spins.want(None if self._paused else self.ledger.live.spin_wanted)

    def _poll_spinner(self, now_us: int) -> None:
        self._follow_the_game_with_the_spinner()
        self._arrow = self._spins.read(self.ledger.to_clock_us(now_us))
        if self._arrow.landed is not None:
            self._spins.want(None)
            self._enqueue(Spin(now_us, self._arrow.landed))
            self._landed_on_revision = self.ledger.live.revision

    def _update_offers(self) -> Offers:
        """Called after every change, so that an offer that came and went is not missed."""
        game, arrow = self.ledger.live, self._arrow
        # A ruling abandons the spin under way, and the arrow has not been read since.
        turning = arrow.moving and self._spins_follow == (game.revision, self._paused)
        conditions = Conditions(
            turning or game.revision == self._landed_on_revision,
            self._spins.on_screen,
            arrow.failure,
            self._disturbance,
            self.ledger.unsaved,
        )
        if game is not self._offered_for[0] or conditions != self._offered_for[1]:
            assert self.ledger.kind.offers
            self._offered_for = game, conditions
            self._offers = self.ledger.kind.offers(game, conditions).following(self._offers)
        return self._offers

    def _publish(self, now_us: int) -> None:
        game, arrow, old = self.ledger.announce(), self._arrow, self.view
        if game.revision == self._landed_on_revision:
            # It counts as moving until its result is announced, so no screen falls back meanwhile.
            arrow = replace(arrow, moving=True)
        lights = self._countdown.lights(now_us, game.lamps)
        if lights.signal is Signal.READY or not (game.awaits_start or game.start):
            self._disturbance = None
        self._rig.show(lights)
        offers = self._update_offers()
        if self.ledger.holding:
            offers = old.offers  # They go with the game that is on show.
        view = View(
            game, offers, lights.signal, arrow, self._spins.by_hand, self._paused, lights.waits
        )
        # By identity first: comparing two games would walk their whole past.
        if game is not old.game or view != old:
            self.view = view


def answered(counted: bool) -> Future[bool]:
    """The answer to a ruling that needed no table."""
    future: Future[bool] = Future()
    future.set_result(counted)
    return future

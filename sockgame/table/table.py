"""The table: the only writer of a match or a race.

It puts inputs from every device in time order, and judges only up to a time that every button
source has reported past, so that a live game and the replay of its log always agree.
"""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.game import Contest
from sockgame.rules.inputs import ButtonMode, Excuse, Go, Input, Restart, Spin, UseButtons
from sockgame.rules.offers import BeginCountdown, CancelSpin, Command, Conditions, Offers
from sockgame.table.countdown import Countdown, WaitsFor
from sockgame.table.devices import Arrow, Lights, Signal, Waits
from sockgame.table.excuses import PlayerExcuses
from sockgame.table.input_queue import InputQueue, Submitted
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.spins import Spins
from sockgame.table.team_buttons import TeamButtons
from sockgame.text import tr

SOON_US = 3_000  # Between polls, while a move is settling or a ruling is being saved.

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
        self._screens_set_mode = screens_set_mode
        self._rig = rig
        self._requests: deque[Callable[[], None]] = deque()
        self._serving = threading.Lock()  # Once it is closed, any thread may find a request.
        self._queue = InputQueue(ledger)
        self.is_calling: Callable[[], bool] = lambda: False  # The blocks wait for the voice.
        self._countdown = Countdown(ledger, rig, random, self._queue.add, waits_for)
        self._buttons = TeamButtons(ledger, rig, self._queue, self._countdown)
        self.screens = self._buttons.screens
        self._countdown.has_screens = lambda: bool(self.screens.teams)
        self._excuses = excuses
        self._spins = Spins(rig.spinner if real_spinner else None, random)
        self._spins_follow: Hashable = None
        self._arrow = Arrow()
        self._landed_on_revision: int | None = None
        self._offers = Offers()
        self._offered_for: tuple[object, Conditions | None] = None, None
        self._paused = self._closed = False
        if ledger.live.start is not None:
            self._queue.add(Restart(ledger.judged_us))
        self._buttons.read_levels(ledger.judged_us)
        self._judge(ledger.judged_us)
        rig.listeners.append(self._buttons.hear)
        self.poll()

    def submit(self, ruling: Input, revision: int | None) -> Future[bool]:
        """The one way in for a ruling, with the revision of the view that it answers.

        The future says whether it counted. None is for the station's own rulings, which answer no
        view, but must be on offer like any other.
        """
        if not isinstance(ruling, Command):
            self.ledger.check(ruling)
        submitted = Submitted(ruling, revision, Future())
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
        return self._buttons.starting or self.ledger.holding or self._queue.first_us is not None

    @property
    def due_us(self) -> int | None:
        """On the clock, when a poll cannot wait for the next frame: a GO, or a ruling to show."""
        if not self.ledger.may_write():
            return None  # No poll can give that GO, so it would be overdue for ever.
        now_us, polled_us = self.ledger.now_us(), self._buttons.polled_us
        times_us = [t_us for t_us in self._countdown.lines_us if t_us > polled_us]
        settling = any(button.candidate_us is not None for button in self.ledger.live.buttons)
        fresh = (first_us := self._queue.first_us) is not None and first_us > polled_us - SOON_US
        if self.ledger.holding or settling or fresh:
            times_us.append(now_us + SOON_US)
        return self.ledger.to_clock_us(min(times_us)) if times_us else None

    def poll(self) -> None:
        self._serve_requests()
        if not self.ledger.may_write():
            self._withdraw_offers()
            return
        self.screens.poll()
        now_us = self.ledger.now_us()
        self._poll_spinner(now_us)
        horizon_us = self._buttons.horizon_us(now_us)
        self._buttons.retake_if_unheard(horizon_us, self._judge)
        self._judge(horizon_us)
        self._set_mode()
        if self._excuses and not self._countdown.running:
            for excuse in self._excuses.due(self.ledger.live):
                self.ledger.enter(replace(excuse, t_us=self.ledger.judged_us))
        may_begin = not self._paused and not self.ledger.holding
        self._countdown.poll(now_us, may_begin=may_begin, is_calling=self.is_calling)
        self._buttons.tell_the_screens()
        self._publish(now_us)

    def close(self) -> None:
        """Leave the game as a resume would find it, so that its log fouls nobody later."""
        self.poll()
        self._closed = self._paused = True
        self._serve_requests()
        self._rig.listeners.remove(self._buttons.hear)
        if self.screens.teams:  # What they have yet to tell could clear a team of a twitch.
            self._set_paused(True)
        self._countdown.cancel()
        self.screens.follow(None)
        self._spins.want(None)
        self._rig.show(Lights())
        if not self.ledger.may_write():
            self._withdraw_offers()
            return
        while (first_us := self._queue.first_us) is not None:
            self._judge(first_us)
        if self.ledger.live.start is not None:
            self.ledger.enter(Restart(self.ledger.judged_us))

    def _withdraw_offers(self) -> None:
        """Refuse every ruling. Edges are kept, in case the right to write comes back."""
        for submitted in self._queue.all_of(Submitted):
            submitted.counted.set_result(False)
        self._queue.drop(Submitted)
        if self._offers.rulings:
            self._offers, self._offered_for = Offers().following(self._offers), (None, None)
            self.view = replace(self.view, offers=self._offers)

    def _serve_requests(self) -> None:
        with self._serving:
            while self._requests:
                self._requests.popleft()()

    def _take(self, submitted: Submitted) -> None:
        if self._closed:
            submitted.counted.set_result(False)
        else:
            self._queue.add_ruling(submitted)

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
            self._queue.drop(Spin)
        else:
            self._follow_the_game_with_the_spinner()
            self._spins.throw(self.ledger.to_clock_us(now_us))
        self._poll_spinner(now_us)

    def _set_paused(self, paused: bool) -> None:
        self._paused = paused
        self._countdown.plan_again()
        if paused:
            self._buttons.disturb(self.ledger.now_us(), tr("The game was paused"))

    def _set_mode(self) -> None:
        game = self.ledger.live
        if self._screens_set_mode and not self._buttons.starting:
            covered = self.screens.teams_in_touch.issuperset(range(len(game.names)))
            mode: ButtonMode = "blocks" if covered else "referee"
            if mode != game.options.buttons and not game.summary().finished:
                self.ledger.enter(UseButtons(self.ledger.judged_us, mode))

    def _judge(self, until_us: int) -> None:
        until_us = max(until_us, self.ledger.judged_us)
        for t_us, entry in self._queue.take_until(until_us):
            start = self.ledger.live.start
            if isinstance(entry, Submitted):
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
            self._queue.add(Spin(now_us, self._arrow.landed))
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
            self._buttons.disturbance,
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
            self._buttons.disturbance = None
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

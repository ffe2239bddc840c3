"""Ready, Steady, GO: when a countdown begins, when GO is given, and when it is called off."""

from collections.abc import Callable
from random import Random
from typing import Any

from sockgame.rules.game import Contest
from sockgame.rules.inputs import Go, Input, Ready, Restart
from sockgame.rules.start import Start, blocks_held_since_us
from sockgame.table.devices import Lights, Signal, StartPlan, Waits
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig

CALL_US = 1_000_000  # Time to hear the item, for players who are already on their blocks.
HOLD_US = 500_000
READY_US = 800_000
STEADY_US = (600_000, 1_800_000)
GO_SHOWN_US = 900_000
STOP_SHOWN_US = 600_000

WaitsFor = Callable[[Contest], tuple[int, ...]]


class Countdown:
    """Runs on the present time, while the rules may be a few milliseconds behind it."""

    def __init__(
        self,
        ledger: Ledger[Any],
        rig: Rig,
        random: Random,
        enqueue: Callable[[Input], None],
        waits_for: WaitsFor | None,
    ) -> None:
        self.has_screens: Callable[[], bool] = lambda: False
        self._ledger = ledger
        self._rig = rig
        self._random = random
        self._enqueue = enqueue
        self._waits_for = waits_for
        self._planned: tuple[int, tuple[int, ...]] | None = None  # A revision, and its waits.
        self._ready: Ready | None = None
        self._called_us: int | None = None
        self._go_us: int | None = None
        self._stopped_us: int | None = None
        self._starter_owes_go = False
        self._waiting = False  # The lights last told a team to wait.

    @property
    def running(self) -> bool:
        return self._ready is not None

    @property
    def plan(self) -> StartPlan | None:
        """The countdown or search that is under way. On the clock, not in game time."""
        game: Contest = self._ledger.live
        if game.options.buttons == "referee":
            return None
        ready, start = self._ready, self._given() if self._ready else game.start
        if ready is None:
            if start is None or start.go_us is None or start.stopped:
                return None
            ready = Ready(start.ready_us, start.planned_go_us, start.wait_us)
        wait_us = ready.wait_us or (0,) * len(game.names)
        if start and start.waits_ended_us is not None:
            wait_us = tuple(min(us, max(0, start.waits_ended_us - ready.go_us)) for us in wait_us)
        ready_us, go_us = map(self._ledger.to_clock_us, (ready.t_us, ready.go_us))
        lines_us = tuple(go_us + us for us in wait_us)
        return StartPlan(ready_us, ready_us + READY_US, go_us, lines_us, resumed=not self.running)

    @property
    def lines_us(self) -> list[int]:
        """When GO is due, and then each waiting team's own."""
        if self._ready is None:
            return []
        if self._go_us is None:
            return [self._ready.go_us]
        return [self._go_us + wait_us for wait_us in self._ready.wait_us]

    def lights(self, now_us: int, lamps: tuple[bool, ...]) -> Lights:
        """A waiting team's lamp stays lit until its own GO."""
        waits = self._waits(now_us)
        self._waiting = self.running and bool(waits.waiting)
        if self._waiting and self._go_us is not None:
            lamps = tuple(lit or team in waits.waiting for team, lit in enumerate(lamps))
        return Lights(self._signal(now_us, waits), lamps, waits)

    def plan_again(self) -> None:
        """The head starts may have been changed."""
        self._planned = None

    def in_doubt(self, t_us: int) -> bool:
        """Whether trouble at this time could bear on the start, or on a team's wait."""
        game: Contest = self._ledger.live
        if self._ready is None:
            return game.start is not None and bool(game.start.early)
        if self._go_us is None:
            return True
        line_us = self._go_us + max(self._ready.wait_us, default=0)
        if self._ready.wait_us and (start := self._given()):
            line_us = start.last_line_us
        unsettled = any(
            b.candidate_us is not None and b.candidate_us < line_us for b in game.buttons
        )
        unjudged = self._ledger.judged_us < line_us
        return t_us < line_us or ((unsettled or unjudged) and game.options.buttons != "referee")

    def begin(self, now_us: int) -> None:
        if self._ready is None and self._ledger.live.awaits_start:
            go_us = now_us + READY_US + self._random.randint(*STEADY_US)
            self._ready = Ready(now_us, go_us, self._planned_wait_us(), self.has_screens())
            self._go_us = self._stopped_us = None
            self._enqueue(self._ready)
            starter, go_us = self._rig.starter, self._ledger.to_clock_us(go_us)
            self._starter_owes_go = starter is not None and starter.schedule_go(go_us)

    def restart(self, at_us: int, unheard_us: int | None = None) -> None:
        self._enqueue(Restart(at_us, unheard_us))
        self.cancel()

    def cancel(self) -> None:
        if self._starter_owes_go and self._rig.starter:
            self._rig.starter.cancel_go()
        self._ready = self._called_us = None
        self._starter_owes_go = False

    def starter_gave_go(self, t_us: int) -> None:
        # Also after a cancel that came too late: the log holds what was really given.
        start = self._ledger.live.start
        if self._starter_owes_go or (start and start.early and start.go_us is None):
            self._starter_owes_go = False
            self._go_us = min(t_us, self._go_us or t_us)
            self._enqueue(Go(t_us))

    def poll(self, now_us: int, *, may_begin: bool, is_calling: Callable[[], bool]) -> None:
        game: Contest = self._ledger.live
        if not game.awaits_start:
            self.plan_again()
        if self._ready is None:
            if self._blocks_are_ready(game, now_us, may_begin) and not is_calling():
                self.begin(now_us)
        elif self._ledger.judged_us >= self._ready.t_us:
            self._watch(game, self._ready, now_us)

    def _signal(self, now_us: int, waits: Waits) -> Signal:
        if self._ready is None:
            stopping = self._stopped_us is not None and now_us - self._stopped_us < STOP_SHOWN_US
            return Signal.STOP if stopping else Signal.OFF
        if self._go_us is None:
            return Signal.READY if now_us - self._ready.t_us < READY_US else Signal.STEADY
        if waits.going:
            return Signal.OWN_GO
        # The first GO is over well before the next.
        shown_us = min([GO_SHOWN_US, *(wait_us // 2 for wait_us in waits.planned_us if wait_us)])
        if now_us - self._go_us < shown_us:
            return Signal.GO
        return Signal.WAIT if waits.waiting else Signal.OFF

    def _waits(self, now_us: int) -> Waits:
        if self._ready is None:
            return Waits(self._planned_wait_us())
        # Timed from GO as the log has it, so that a team's own GO never comes before its line.
        start = self._given() if self._ready.wait_us else None
        return _waits_at(now_us, start) if start else Waits(self._ready.wait_us)

    def _given(self) -> Start | None:
        """This countdown's start, once the rules have its GO."""
        start: Start | None = self._ledger.live.start
        ours = start and self._ready and start.ready_us >= self._ready.t_us
        return start if start and ours and start.go_us is not None else None

    def _planned_wait_us(self) -> tuple[int, ...]:
        """Worked out once for each call, so that the waits on show are the ones that are given."""
        game: Contest = self._ledger.live
        if not (self._waits_for and game.awaits_start):
            return ()
        if self._planned is None or self._planned[0] != game.revision:
            self._planned = game.revision, self._waits_for(game)
        return self._planned[1]

    def _blocks_are_ready(self, game: Contest, now_us: int, may_begin: bool) -> bool:
        if not (may_begin and game.awaits_start and game.options.buttons == "blocks"):
            self._called_us = None
            return False
        if self._called_us is None:
            self._called_us = now_us
        held_us = blocks_held_since_us(game.buttons)
        return held_us is not None and now_us >= max(held_us, self._called_us + CALL_US) + HOLD_US

    def _watch(self, game: Contest, ready: Ready, now_us: int) -> None:
        start = game.start
        if start is None or start.ready_us != ready.t_us or start.stopped:
            waiting = self._go_us is None or self._waiting
            if waiting or (start is not None and start.stopped):
                self._stopped_us = now_us
            self.cancel()
        elif self._go_us is None and _off_the_blocks(game):
            # A lift that began just before Ready is no twitch, but it is no fair start either.
            self.restart(self._ledger.judged_us)
        elif self._go_us is None and now_us >= ready.go_us:
            self._give_go(game)

    def _give_go(self, game: Contest) -> None:
        # Stamped before any signal, so that no lift that answers one can be called early.
        self._go_us = self._ledger.now_us()
        self._rig.show(self.lights(self._go_us, game.lamps))
        # A starter's report may still come, with an earlier time. The first signal is the line.
        self._enqueue(Go(self._go_us))


def _waits_at(now_us: int, start: Start) -> Waits:
    lines_us = [start.line_of(team) for team in range(len(start.wait_us))]
    left_s = tuple(
        max(0, -((now_us - line_us) // 1_000_000)) if wait_us else 0
        for line_us, wait_us in zip(lines_us, start.wait_us, strict=True)
    )
    latest_us = max((line_us for line_us in lines_us if line_us <= now_us), default=start.line_us)
    shown = latest_us > start.line_us and now_us - latest_us < GO_SHOWN_US
    going = tuple(team for team, line_us in enumerate(lines_us) if shown and line_us == latest_us)
    return Waits(start.wait_us, left_s, going)


def _off_the_blocks(game: Contest) -> bool:
    blocks = game.options.buttons == "blocks"
    return blocks and any(not (button.down or button.excused) for button in game.buttons)

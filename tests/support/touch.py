"""A real table on virtual time, with simulated phones behind a proxy that delays every message."""

import heapq
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

from sockgame.devices.touch.messages import Touch, TouchReport
from sockgame.devices.touch.screen import TouchScreen
from sockgame.errors import SockGameError
from sockgame.games import read_any_log
from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.match.kind import MATCH
from sockgame.store.journal import Journal
from sockgame.table.clock import VirtualClock
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from tests.support.game import small_setup

SAMPLE_US = 16_667  # A screen that is read 60 times a second.
HANDOVER_US = 30_000


class Wire:
    """One direction of a connection. Like TCP, it keeps messages in order through a stall."""

    def __init__(self, room, delay_ms, stall_chance=0.0):
        self.room, self.delay_ms, self.stall_chance = room, delay_ms, stall_chance
        self.free_us = 0

    def send(self, arrive):
        random, now_us = self.room.random, self.room.now_us
        if random.random() < self.stall_chance:
            self.stall(random.uniform(300, 2000))
        self.free_us = max(self.free_us, now_us + round(random.uniform(*self.delay_ms) * 1000))
        self.room.at(self.free_us, arrive)

    def stall(self, ms):
        self.free_us = max(self.free_us, self.room.now_us + round(ms * 1000))


class Handset:
    """Does what `touches.js` does, on a clock of its own."""

    def __init__(self, room, teams, up_ms=(5, 15), down_ms=(5, 15), drift=0.0, stall_chance=0.0):
        self.room, self.screen = room, TouchScreen(teams, room.clock.now_us)
        self.up, self.down = Wire(room, up_ms, stall_chance), Wire(room, down_ms, stall_chance)
        self.zero_us, self.rate = room.random.randrange(10**9), 1 + drift
        self.heard = self.start = self.error_us = None
        self.held, self.timer, self.start_shown_us = set(), 0, 0
        self.touched_us = 0
        room.table.screens.wanted += (self.screen,)
        self.report()

    def own_us(self, true_us):
        return (round(true_us * self.rate) + self.zero_us) // 100 * 100

    def true_us(self, own_us):
        return round((own_us - self.zero_us) / self.rate)

    def touch(self, team, down, **how):
        """The finger moves now. The screen sees it at its next sample, and the page later."""
        random, now_us = self.room.random, self.room.now_us
        seen_us = max(self.touched_us, now_us + random.randrange(SAMPLE_US))
        self.touched_us = seen_us + random.randrange(HANDOVER_US)
        self.room.at(self.touched_us, partial(self._hand_over, team, down, seen_us, how))

    def _hand_over(self, team, down, seen_us, how):
        if down == (team in self.held):
            return
        (self.held.add if down else self.held.discard)(team)
        start = self.start.id if self.start and seen_us >= self.start_shown_us else None
        touch = Touch(self.own_us(seen_us), team, down, start, **how)
        self.report(touches=(touch,))

    def report(self, **news):
        self.timer += 1
        now_us, start = self.room.now_us, self.start and self.start.id
        busy = self.start or self.held or self.error_us is None
        self.room.at(now_us + (50_000 if busy else 200_000), partial(self._tick, self.timer))
        fields = {"now_us": self.own_us(now_us), "heard": self.heard, "held": tuple(self.held)}
        self.up.send(partial(self._arrive, TouchReport(**fields | {"start": start} | news)))

    def _tick(self, timer):
        if timer == self.timer:
            self.report()

    def _arrive(self, report):
        with suppress(SockGameError):
            self.down.send(partial(self._hear, self.screen.hear(report)))

    def _hear(self, answer):
        if answer.start != self.start:
            self.start_shown_us = self.room.now_us
        self.heard = answer.serial, self.own_us(self.room.now_us)
        self.start, self.error_us = answer.start, answer.error_us


class TouchRoom:
    def __init__(self, seed=1, *, kind=MATCH, setup=None, poll_ms=10, **table_options):
        self.clock, self.random, self.poll_us = (
            VirtualClock(5_000_000),
            Random(seed),
            poll_ms * 1000,
        )
        self.ledger = Ledger.begin(kind, setup or small_setup(), Journal(None), self.clock)
        self.table = Table(self.ledger, Rig(), Random(seed), **table_options)
        self.handsets, self._due, self._order = {}, [], count()

    @property
    def now_us(self):
        return self.clock.now_us()

    @property
    def game(self):
        return self.table.view.game

    @property
    def go_us(self):
        """The first GO that anybody can see, on the TV or on a phone."""
        shown = [each.true_us(each.start.go_us) for each in self.handsets.values() if each.start]
        return min([self.ledger.to_clock_us(self.game.start.planned_go_us), *shown])

    def join(self, *teams, **network):
        handset = Handset(self, teams, **network)
        self.handsets |= dict.fromkeys(teams, handset)
        return handset

    def at(self, t_us, happen):
        heapq.heappush(self._due, (t_us, next(self._order), happen))

    def touch(self, team, down, at_us=0, **how):
        self.at(max(at_us, self.now_us), partial(self.handsets[team].touch, team, down, **how))
        return self

    def wait(self, ms):
        until_us = self.now_us + ms * 1000
        return self.until(lambda: self.now_us >= until_us, ms + 1000)

    def until(self, condition, ms=20_000):
        for _ in range(0, ms * 1000, self.poll_us):
            if condition():
                return self
            poll_us = self.now_us + self.poll_us
            while self._due and self._due[0][0] <= poll_us:
                t_us, _, happen = heapq.heappop(self._due)
                self.clock.sleep_until(t_us)
                happen()
            self.clock.sleep_until(poll_us)
            self.table.poll()
        raise AssertionError(f"still {self.game.phase} after {ms} ms")

    def rule(self, entry):
        return self.until(self.table.submit(entry, None).done)

    def take_blocks(self):
        """Stops once every phone shows the countdown."""
        if self.game.spin_wanted:
            self.rule(Spin(NOW, 0))
        for team in self.handsets:
            self.touch(team, True)
        return self.until(self._counting_down, 120_000)

    def _counting_down(self):
        start = self.game.start
        ready_us = start and self.ledger.to_clock_us(start.ready_us)
        return all(each.start and each.start.id == ready_us for each in self.handsets.values())

    def lift(self, team, *, before_go_ms):
        return self.touch(team, False, self.go_us - round(before_go_ms * 1000))

    def slap(self, team, *, after_go_ms):
        at_us = self.go_us + round(after_go_ms * 1000)
        return self.touch(team, True, at_us).touch(team, False, at_us + 100_000)

    def replayed(self):
        return read_any_log(self.ledger.recording.lines).judged()

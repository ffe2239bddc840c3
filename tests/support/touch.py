"""A real table on virtual time, with simulated phones behind a proxy that delays every message."""

import heapq
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

from sockgame.devices.controls import TEAM_BUTTONS
from sockgame.devices.touch.screen import TouchScreen
from sockgame.devices.usb_buttons import UsbButtons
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
from tests.support.touch_page import TouchPage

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
    """A phone with the page open: its glass, its own clock, and its connection."""

    def __init__(self, room, teams, up_ms=(5, 15), down_ms=(5, 15), drift=0.0, stall_chance=0.0):
        self.room, self.teams, self.screen = room, teams, None
        self.up, self.down = Wire(room, up_ms, stall_chance), Wire(room, down_ms, stall_chance)
        self.zero_us, self.rate = room.random.randrange(10**9), 1 + drift
        self.seen_us, self.handed_us, self.stopped_at_us = {}, 0, None
        self.page = TouchPage(self)
        self._take()
        self.page.turn(True)

    @property
    def start(self):
        return self.page.start

    def own_us(self, true_us):
        return (round(true_us * self.rate) + self.zero_us) // 100 * 100

    def true_us(self, own_us):
        return round((own_us - self.zero_us) / self.rate)

    def page_us(self):
        return self.stopped_at_us or self.own_us(self.room.now_us)

    def calendar_us(self):
        return round(self.room.now_us * self.rate)

    def later(self, us, happen):
        self.room.at(self.room.now_us + us, happen)

    def ask(self, report, hear):
        self.up.send(lambda: self.down.send(partial(hear, self._answer(report))))

    def refused(self):
        """Like `buttons.js`, it asks for its teams again, and so gets a new screen."""

        def taken():
            self._take()
            self.down.send(partial(self.page.turn, True))

        self.page.turn(False)
        self.up.send(taken)

    def reload(self):
        self.page.turn(False)
        self.page = TouchPage(self)
        self.refused()

    def stand_still(self, ms):
        """The page and its clock stop, and nothing tells it so."""

        def wake():
            self.zero_us -= self.own_us(self.room.now_us) - self.page_us()
            self.stopped_at_us = None
            self.page.report()

        self.page.timer += 1
        self.stopped_at_us = self.page_us()
        self.later(ms * 1000, wake)

    def touch(self, team, down, *, finger=0, cancelled=False, handover_ms=None):
        """The finger moves now. The screen sees it at its next sample, and the page later."""
        random = self.room.random
        seen_us = max(self.seen_us.get(team, 0), self.room.now_us + random.randrange(SAMPLE_US))
        self.seen_us[team] = seen_us
        handover_us = random.randrange(HANDOVER_US) if handover_ms is None else handover_ms * 1000

        def see():
            handle, how = (self.page.press, team) if down else (self.page.lift, cancelled)
            self.handed_us = max(self.handed_us, seen_us + handover_us)
            self.room.at(self.handed_us, partial(handle, (team, finger), self.page_us(), how))

        self.room.at(seen_us, see)

    def _take(self):
        screens, old = self.room.table.screens, self.screen
        self.screen = TouchScreen(self.teams, self.room.clock.now_us)
        screens.wanted = (*(each for each in screens.wanted if each is not old), self.screen)

    def _answer(self, report):
        with suppress(SockGameError):
            return self.screen.hear(report)
        return None


class Keys(UsbButtons):
    """A keyboard beside the phones."""

    def __init__(self, room):
        super().__init__("keyboard")
        self.room = room

    def reported_until_us(self):
        return self.room.now_us

    def move(self, team, down, at_us=0):
        def move():
            for _ in "ab":  # It has only just been read, so the time is not in doubt.
                self.begin_reading(self.room.now_us, self.room.now_us)
            self.press(team, TEAM_BUTTONS[team]) if down else self.release(team)

        self.room.at(max(at_us, self.room.now_us), move)
        return self


class TouchRoom:
    def __init__(self, seed=1, *, kind=MATCH, setup=None, poll_ms=10, **table_options):
        self.clock, self.random, self.poll_us = (
            VirtualClock(5_000_000),
            Random(seed),
            poll_ms * 1000,
        )
        self.ledger = Ledger.begin(kind, setup or small_setup(), Journal(None), self.clock)
        self.rig, self.keys = Rig(), Keys(self)
        self.rig.sources.append(self.keys)
        self.table = Table(self.ledger, self.rig, Random(seed), **table_options)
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
            self.rig.poll()
            self.table.poll()
        raise AssertionError(f"still {self.game.phase} after {ms} ms")

    def rule(self, entry):
        return self.until(self.table.submit(entry, None).done)

    def take_blocks(self):
        """Stops once every phone shows the countdown."""
        if self.game.spin_wanted:
            self.rule(Spin(NOW, 0))
        for _ in range(20):  # Anybody whose pad does not light up tries again.
            for team in self.handsets:
                self.touch(team, True)
            until_us = self.now_us + 6_000_000
            if self.until(
                lambda us=until_us: self._counting_down() or self.now_us >= us
            )._counting_down():
                return self
        raise AssertionError(f"still {self.game.phase}")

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

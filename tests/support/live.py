"""A real table on virtual time, with buttons whose edges can arrive late."""

from random import Random

from sockgame.games import read_any_log
from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.match.kind import MATCH
from sockgame.rules.offers import NotSaved
from sockgame.store.journal import Journal
from sockgame.table.clock import VirtualClock
from sockgame.table.devices import GPIO_TIMING, Signal, TeamEdge
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from tests.support.game import small_setup


class LateButtons:
    name = "test buttons"
    timing = GPIO_TIMING

    def __init__(self, clock, lag_ms=0):
        self.clock, self.lag_us, self.events = clock, lag_ms * 1000, []

    def reported_until_us(self):
        return self.clock.now_us() - self.lag_us

    def drain(self):
        self.events.sort(key=lambda event: event.t_us)
        due = [event for event in self.events if event.t_us <= self.reported_until_us()]
        del self.events[: len(due)]
        return due


class Lamps:
    def __init__(self, clock):
        self.clock, self.signals = clock, []

    def show(self, lights):
        self.signals.append((self.clock.now_us(), lights.signal))

    def first_us(self, signal):
        return next((t_us for t_us, shown in self.signals if shown is signal), None)


class Live:
    def __init__(self, journal=None, *, lag_ms=0, seed=1, resume=None, setup=None, **options):
        self.clock, self.rig = VirtualClock(5_000_000), Rig()
        self.journal = journal or Journal(None)
        self.buttons, self.lamps = LateButtons(self.clock, lag_ms), Lamps(self.clock)
        self.rig.sources.append(self.buttons)
        self.rig.outputs.append(self.lamps)
        if resume:
            self.ledger = Ledger.resume(MATCH, resume, self.journal, self.clock)
        else:
            setup = setup or small_setup(**options)
            self.ledger = Ledger.begin(MATCH, setup, self.journal, self.clock)
        self.table = Table(self.ledger, self.rig, Random(seed))

    @property
    def view(self):
        return self.table.view

    @property
    def game(self):
        return self.table.view.game

    @property
    def says_not_saved(self):
        return NotSaved() in self.view.offers.troubles

    def wait(self, ms, *, step_ms=1):
        for _ in range(0, ms, step_ms):
            self.clock.sleep_until(self.clock.now_us() + step_ms * 1000)
            self.rig.poll()
            self.table.poll()
        return self

    def until(self, condition, ms=10_000):
        for _ in range(ms):
            if condition():
                return self
            self.wait(1)
        raise AssertionError(f"still {self.game.phase} after {ms} ms")

    def edge(self, team, *, down, after_ms=0):
        t_us = self.clock.now_us() + 1 + round(after_ms * 1000)
        self.buttons.events.append(TeamEdge(t_us, team, down))
        return self

    def rule(self, entry):
        self.table.submit(entry, None)
        return self.wait(self.buttons.lag_us // 1000 + 2)

    def count_down(self):
        """Call the Cork, take the blocks, and stop at Ready."""
        self.rule(Spin(NOW, 0)).edge(0, down=True).edge(1, down=True)
        return self.until(lambda: self.game.start is not None)

    @property
    def to_go_ms(self):
        return (self.game.start.planned_go_us - self.ledger.now_us()) / 1000

    def claim(self, team):
        self.count_down().until(lambda: self.view.signal is Signal.GO)
        self.wait(200).edge(0, down=False).edge(1, down=False).wait(1000)
        return self.edge(team, down=True).edge(team, down=False, after_ms=80).wait(200)

    def replayed(self):
        return read_any_log(self.ledger.recording.lines).judged()

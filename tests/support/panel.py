"""Arcade buttons with bouncing contacts, on the default pins of a mock header."""

from contextlib import ExitStack
from random import Random

from sockgame.cli.hardware import open_hardware
from sockgame.devices.gpio.mock import MockHeader
from sockgame.devices.hardware import Hardware
from sockgame.devices.rig_file import RigFile
from sockgame.table.clock import VirtualClock
from sockgame.table.rig import Rig

WIRING = RigFile()
RED, BLUE = WIRING.buttons.teams[:2]
YES, NO = WIRING.buttons.yes, WIRING.buttons.no


class Panel:
    """With a `tv` it is wired to that TV. Without, it polls its own rig and any `tasks`."""

    def __init__(self, home=None, *, tv=None, rig_file=None, seed=1, controller_port=None):
        if rig_file is not None:
            home.mkdir(exist_ok=True)
            (home / "rig.toml").write_text(rig_file)
        self.clock = tv.clock if tv else VirtualClock(5_000_000)
        self.rig = tv.host.hardware.rig if tv else Rig()
        self.header = MockHeader(self.clock)
        self.random = Random(seed)
        self.actions, self.tasks = [], []
        self._tv = tv
        self._edges = []
        self._stack = ExitStack()
        empty = tv.host.hardware if tv else Hardware(self.rig, self.clock)
        self.hardware = self._stack.enter_context(
            open_hardware(empty, home, controller_port, pins=self.header.pins)
        )

    def close(self):
        self._stack.close()

    def plan(self, pin, down, at_us, *, bounces=None):
        """A movement whose first edge is at this time."""
        bounces = self.random.randint(0, 5) if bounces is None else bounces
        for edge in range(1 + 2 * bounces):
            self._edges.append((at_us, pin, down == (edge % 2 == 0)))
            at_us += self.random.randint(30, 600)
        self._edges.sort()
        return self

    def wait(self, seconds=0, *, ms=0):
        until_us = self.clock.now_us() + round(seconds * 1e6 + ms * 1000)
        while self.clock.now_us() < until_us:
            while self._edges and self._edges[0][0] <= self.clock.now_us():
                t_us, pin, down = self._edges.pop(0)
                self.header.drive(pin, down, t_us)
            self.clock.sleep_until(min(until_us, max(self._step(), self.clock.now_us() + 1)))
        return self

    def wait_for(self, condition, seconds=20):
        for _ in range(seconds * 50):
            if condition():
                return self
            self.wait(ms=20)
        raise AssertionError(f"it never happened; the TV says: {self._tv and self._tv.text}")

    def hold(self, *pins, **how):
        for pin in pins:
            self.plan(pin, True, self.clock.now_us(), **how)
        return self.wait(ms=1)

    def let_go(self, *pins, **how):
        for pin in pins:
            self.plan(pin, False, self.clock.now_us(), **how)
        return self.wait(ms=1)

    def tap(self, *pins, ms=90):
        for pin in pins:
            self.hold(pin).wait(ms=ms).let_go(pin).wait(ms=350)
        return self

    def long_press(self, pin=YES):
        return self.tap(pin, ms=900)

    def chatter(self, pin, ms):
        """A loose wire, which ends open."""
        now_us = self.clock.now_us()
        for edge in range(ms // 2 * 2):
            self.plan(pin, edge % 2 == 0, now_us + edge * 1000, bounces=0)
        return self.wait(ms=ms)

    def choose(self, label):
        """Step to a row of the TV's menu with NO, and select it with YES."""
        for _ in range(40):
            if self._tv.scene.menu.chosen.label.startswith(label):
                return self.tap(YES)
            self.tap(NO)
        raise AssertionError(f"no {label!r}; the TV says: {self._tv.text}")

    def is_lit(self, pin):
        return self.header.is_high(pin)

    def _step(self):
        if self._tv:
            due_us = self._tv.loop.step()
            self._tv.host.journal.flush()
            return due_us
        self.rig.poll()
        self.actions += self.hardware.poll()
        for task in self.tasks:
            task.poll()
        return self.clock.now_us() + 4_000

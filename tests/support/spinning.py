"""A simulated wheel in the words of the people round it."""

from random import Random

from sockgame.devices.rig_file import SpinnerSection
from sockgame.devices.simulated.wheel import Build
from sockgame.devices.simulated.workbench import Workbench
from sockgame.store.calibration import open_calibrations
from sockgame.table.clock import VirtualClock
from sockgame.table.devices import Arrow

FRAME_US = 16_667
WIRING = SpinnerSection()


class Spinning:
    def __init__(self, kind="hand", *, seed=1, folder=None, calibrate=True, build=None, **built):
        self.clock = VirtualClock(5_000_000)
        self.random = Random(seed)
        self.calibrations = open_calibrations(folder)
        self.bench = Workbench(
            SpinnerSection(kind=kind),
            build or Build(**built),
            self.clock,
            self.random,
            self.calibrations,
        )
        self.wheel, self.fitted = self.bench.wheel, self.bench.fitted
        self.spinner = self.fitted.spinner
        if calibrate:
            self.bench.calibrate()
        self.want_spin()

    def want_spin(self, space_count=36):
        self.spinner.lock()
        self.spinner.unlock(space_count, lambda: self.random.randrange(space_count))
        return self.frame()

    def frame(self, us=FRAME_US):
        self.clock.sleep_until(self.clock.now_us() + us)
        self.bench.run_until(self.clock.now_us())
        self.arrow = self.spinner.read(self.clock.now_us())
        return self.arrow

    def wait(self, seconds):
        for _ in range(round(seconds * 1e6 / FRAME_US)):
            self.frame()
        return self.arrow

    def settle(self):
        """Until the real arrow has stopped and the spinner has had its say."""
        give_up_us = self.clock.now_us() + 120_000_000
        while self.frame().moving or self.wheel.speed:
            assert self.clock.now_us() < give_up_us
        return self.arrow if self.arrow.landed is not None else self.wait(0.6)

    def flick(self, turns_per_s):
        self.wheel.speed = turns_per_s
        return self.settle()

    def push(self, turns, seconds=1):
        frames = round(seconds * 1e6 / FRAME_US)
        for _ in range(frames):
            self.wheel.turn_by(turns / frames)
            self.frame()
        return self.arrow

    def push_round_to(self, spaces):
        """Twice round and on to this place, counted in spaces from the first line."""
        self.push(2 + (spaces / 36 - self.wheel.turns) % 1)
        return self.settle()

    def throw(self):
        return self.spinner.throw(self.clock.now_us())


class InstantStepper:
    """It is wherever it was last sent. `moves` are as a person sees them, clockwise."""

    def __init__(self, index_turns=0.37, clockwise=True):
        self.wheel_turns = self._index_turns = index_turns
        self._way = 1 if clockwise else -1
        self.moves = []
        self.failure = None
        self.locked = False

    def go_to(self, turns):
        to_turns = self._index_turns + self._way * turns
        self.moves.append(to_turns - self.wheel_turns)
        self.wheel_turns, self.locked = to_turns, False

    def position(self, now_us):
        return Arrow((self.wheel_turns - self._index_turns) * self._way, failure=self.failure)

    def lock(self):
        self.locked = True

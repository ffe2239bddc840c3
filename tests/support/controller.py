"""Fixtures for the emulated controller, and a match played on it in the players' words."""

from contextlib import closing
from random import Random

import pytest

from firmware.emulator.board import Board
from firmware.emulator.kit import Kit
from firmware.emulator.probe import Probe
from sockgame.devices.controller.stepper import StepperSpinner
from sockgame.rules import inputs
from sockgame.rules.inputs import NOW
from sockgame.rules.log import read_log
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import MatchSetup, Phase
from sockgame.rules.offers import SpinWheel
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.wheel import lay_wheel
from sockgame.store.calibration import StepperCalibration, open_calibrations
from sockgame.store.journal import Journal
from sockgame.table.devices import USB_TIMING, TeamEdge
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from tests.support.programs import need

RED, BLUE = 0, 1
CALIBRATION = StepperCalibration(clockwise=True, first_line_turns=0.37)


def need_the_emulator():
    # simavr itself is a library. The AVR tools stand for the packages that bring it.
    need("gcc", "avr-gcc")


@pytest.fixture
def board():
    need_the_emulator()
    with closing(Board()) as board:
        yield board


@pytest.fixture
def probe(board):
    return Probe(board)


@pytest.fixture
def kit(tmp_path):
    need_the_emulator()
    with closing(Kit(tmp_path)) as kit:
        yield kit


def stepper_on(kit, calibration=CALIBRATION):
    calibrations = open_calibrations(None)
    calibrations.change(stepper=calibration)
    return StepperSpinner(kit.controller, calibrations)


def real_arrow(kit, calibration=CALIBRATION):
    """Where the emulated motor has put the arrow, in spaces from the first line."""
    turns = kit.board.world.motor_steps / 1600 - calibration.first_line_turns
    return (turns if calibration.clockwise else -turns) % 1 * 36


class Keys:
    name, timing = "keyboard", USB_TIMING

    def __init__(self, clock):
        self._clock, self._events = clock, []

    def set_button(self, team, down):
        self._events.append(TeamEdge(self._clock.now_us(), team, down))

    def reported_until_us(self):
        return self._clock.now_us()

    def drain(self):
        events, self._events = self._events, []
        return events


class Players:
    def __init__(self, kit, seed=1, wait_us=(), **options):
        self.kit, self.keys, self.rig = kit, Keys(kit.clock), Rig()
        self.rig.sources += [kit.controller, self.keys]
        self.rig.outputs.append(kit.controller)
        self.rig.starter, self.rig.spinner = kit.controller, stepper_on(kit)
        kit.connect()
        teams = Team("Red", ("Ann",)), Team("Blue", ("Bo",))
        setup = MatchSetup(teams, lay_wheel(), MatchOptions(**options))
        self.ledger = Ledger.begin(MATCH, setup, Journal(None), kit.clock)
        self.table = Table(self.ledger, self.rig, Random(seed), waits_for=lambda _: wait_us)
        kit.after_each_step = self.poll

    def poll(self):
        self.rig.poll()
        self.table.poll()

    @property
    def game(self):
        return self.table.view.game

    @property
    def go_us(self):
        return self.ledger.to_clock_us(self.game.start.line_us)

    def replayed(self):
        return read_log(self.ledger.recording.lines, lambda _: MATCH).judged()

    def wait(self, ms):
        self.kit.run_for(ms * 1000)

    def wait_for(self, *phases):
        self.kit.run_until(lambda: self.game.phase in phases, 20_000_000)

    def rule(self, entry):
        self.table.submit(entry, None)
        self.wait(40)

    def confirm(self):
        self.rule(inputs.Confirm(inputs.NOW))

    def spin(self):
        revision = self.game.revision
        self.table.submit(SpinWheel(NOW), None)
        self.kit.run_until(lambda: self.game.revision != revision)
        return self.game.play.space

    def call(self):
        self.rule(inputs.Spin(inputs.NOW, 1))

    def take_blocks(self):
        for team in (RED, BLUE):
            self.kit.set_button(team, True)
        self.wait_for(Phase.COUNTDOWN)

    def start_fairly(self):
        self.take_blocks()
        self.wait_for(Phase.SEARCH)
        self.wait(150)
        for team in (RED, BLUE):
            self.kit.set_button(team, False)
        self.wait(800)

    def plan_slaps(self, first, ahead_us=None):
        """Each contact bounces as it closes."""
        at_us = self.kit.clock.now_us() + 1_000
        slaps = [(first, at_us)] + ([] if ahead_us is None else [(1 - first, at_us + ahead_us)])
        contact = (
            (0, True),
            (310, False),
            (520, True),
            (900, False),
            (1_040, True),
            (30_000, False),
        )
        edges = [(us + after_us, team, down) for team, us in slaps for after_us, down in contact]
        for us, team, down in sorted(edges):
            self.kit.set_button(team, down, us)

    def slap(self, first, ahead_us=None):
        self.plan_slaps(first, ahead_us)
        self.wait(100)

"""The program that `bench_gpio` runs on its stand-in Pi: several tables under a heavy picture.

It asks for each press and lift on standard output, as JSON, and reports each start there.
"""

import json
import sys
import threading
import time
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

import pygame

from sockgame.devices.fit_gpio import fit_buttons, fit_lamps
from sockgame.devices.gpio.factory import open_pins
from sockgame.devices.gpio.pins import Pins
from sockgame.devices.hardware import Hardware
from sockgame.devices.rig_file import ButtonPins, LampPins
from sockgame.rules.inputs import NOW, Excuse, Spin, Void
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import MatchSetup, Phase
from sockgame.rules.options import MAX_TARGET, MatchOptions, Team
from sockgame.rules.wheel import Space
from sockgame.store.journal import Journal
from sockgame.table import countdown
from sockgame.table.clock import RealClock
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.table import Table

BOUNCE_TIME_S = 0.02
FRAME_US = 16_667
WHEEL_PX = 600
PYTHON_WORK_US = 3_000
SETTLE_US = 30_000
# Only the waits are cut, so that a thousand starts take seconds. No threshold of the rules is.
SHORT_COUNTDOWN: dict[str, Any] = {
    "CALL_US": 0, "HOLD_US": 10_000, "READY_US": 0, "STEADY_US": (50_000, 67_000),
}  # fmt: skip
SETUP = MatchSetup(
    (Team("Red"), Team("Blue")), (Space(item="Cork"),), MatchOptions(target=MAX_TARGET)
)


class Wires(NamedTuple):
    button: int
    same_button: int  # Gets the same edges, for gpiozero's `Button`.
    go_lamp: int


LANES = [Wires(first, first + 1, first + 2) for first in range(4, 28, 3)]


def say(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


class Lane:
    """One table, at which Red starts again and again. Blue is excused."""

    _started: bool
    _called_us: int
    _frame_us: int | None
    _callback_us: int | None

    def __init__(self, number: int, pins: Pins) -> None:
        from gpiozero import Button

        wires, self._number, self._clock = LANES[number], number, pins.clock
        self._rig = Rig()
        self._hardware = Hardware(self._rig, pins.clock)
        fit_buttons(ButtonPins((wires.button,), None, None), pins, self._hardware)
        fit_lamps(LampPins((), wires.go_lamp, None), pins, self._hardware)
        self._pin = pins.factory.pin(wires.button)
        self._button = Button(
            wires.same_button, bounce_time=BOUNCE_TIME_S, pin_factory=pins.factory
        )
        self._button.when_released = self._released
        self._ledger = Ledger.begin(MATCH, SETUP, Journal(None), pins.clock)
        self._table = Table(self._ledger, self._rig, Random(number))
        self._table.submit(Excuse(NOW, 1, on=True), None)
        self._call()

    def poll(self) -> None:
        self._rig.poll()
        self._hardware.poll()
        self._table.poll()
        game = self._ledger.live
        if not self._started and game.start and game.start.ready_us > self._called_us:
            self._started = True
            say(lane=self._number, lift_near_us=self._ledger.to_clock_us(game.start.planned_go_us))
        elif self._frame_us is not None and self._clock.now_us() > self._frame_us + SETTLE_US:
            lifted = not game.buttons[0].down and game.buttons[0].opened_us is None
            if lifted and game.phase in (Phase.VERDICT, Phase.SEARCH, Phase.CALLED):
                self._report(game.phase)

    def read_for_the_frame(self) -> None:
        if self._started and self._frame_us is None and self._pin.state:
            self._frame_us = self._clock.now_us()

    def _released(self) -> None:
        self._callback_us = self._callback_us or self._clock.now_us()

    def _call(self) -> None:
        self._started, self._called_us = False, self._ledger.now_us()
        self._frame_us = self._callback_us = None
        self._first_line = len(self._ledger.recording.lines)
        self._table.submit(Void(NOW), None)
        self._table.submit(Spin(NOW, 0), None)
        say(lane=self._number, press=True)

    def _report(self, phase: Phase) -> None:
        logged = [json.loads(line) for line in self._ledger.recording.lines[self._first_line :]]
        logged = logged[[line["do"] for line in logged].index("ready") :]
        first_us = {line["do"]: self._ledger.to_clock_us(line["t_us"]) for line in logged[::-1]}
        verdict = {Phase.VERDICT: "twitch", Phase.SEARCH: "legal"}.get(phase, "retaken")
        say(
            lane=self._number,
            verdict=verdict,
            go_us=first_us.get("go"),
            journal_us=first_us["up"],
            callback_us=self._callback_us,
            frame_us=self._frame_us,
        )
        self._call()


def draw(window: pygame.Surface, wheel: pygame.Surface) -> None:
    """Far heavier than the game's own frames, in C and in Python."""
    window.blit(pygame.transform.rotozoom(wheel, time.monotonic() * 90 % 360, 1), (0, 0))
    until_ns = time.monotonic_ns() + PYTHON_WORK_US * 1000
    while time.monotonic_ns() < until_ns:
        pass


def main() -> None:
    clock, window = RealClock(), pygame.Surface((1920, 1080))
    wheel = pygame.Surface((WHEEL_PX, WHEEL_PX), pygame.SRCALPHA)
    pygame.draw.circle(wheel, "orange", (WHEEL_PX / 2, WHEEL_PX / 2), WHEEL_PX / 2)
    waiting_for_the_end = threading.Thread(target=sys.stdin.read, daemon=True)
    waiting_for_the_end.start()
    with patch.multiple(countdown, **SHORT_COUNTDOWN), open_pins(None, clock) as pins:
        lanes = [Lane(number, pins) for number in range(len(LANES))]
        frame_due_us = 0
        while waiting_for_the_end.is_alive():
            began_us = clock.now_us()
            for lane in lanes:
                if began_us >= frame_due_us:
                    lane.read_for_the_frame()  # Before any GO of this pass, which favours it.
                lane.poll()
            if began_us >= frame_due_us:
                frame_due_us = began_us + FRAME_US
                draw(window, wheel)
            clock.sleep_until(began_us + 1_000)


if __name__ == "__main__":
    main()

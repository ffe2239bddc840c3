"""Stands in for the controller and its stepper where the firmware's emulator cannot run.

It moves as firmware/stepper.c does, but never slips, and there is no serial link.
"""

import math
from random import Random

from sockgame.devices.controller.messages import (
    STEPS_PER_TURN,
    TURNS_AFTER_HOMING,
    SpinProgress,
    SpinState,
)
from sockgame.store.calibration import StepperCalibration
from sockgame.table.clock import Clock

BEAT_US = 4_000
# In steps a second.
START_SPEED = 200
TOP_SPEED = 4000
GENTLE_HOMING_SPEED = 800
GENTLE_SPEED = 400
SPEED_GAIN_PER_BEAT = 32
EASING_STEPS = 2 * STEPS_PER_TURN


class SimulatedDrive:
    """A `Drive` whose motor is worked out from the clock, for the demo and the tests."""

    def __init__(self, clock: Clock, random: Random, *, clockwise: bool = True) -> None:
        self.true_calibration = StepperCalibration(clockwise, first_line_turns=random.random())
        self.holding = False
        self._clock = clock
        self._now_us = clock.now_us()
        self._began_at = random.randrange(STEPS_PER_TURN)  # In steps past the index.
        self._steps = self._speed = 0.0
        self._index_step = self._last_step = self._top_speed = 0
        self._state = SpinState.NONE

    @property
    def turns(self) -> float:
        """Where the arrow truly points."""
        return self.true_calibration.to_wheel_turns((self._began_at + self._steps) / STEPS_PER_TURN)

    def spin_to(self, target_step: int, *, gently: bool) -> None:
        self.spin_progress()
        at = self._began_at = (self._began_at + int(self._steps)) % STEPS_PER_TURN
        self._steps, self._speed = 0, START_SPEED
        homing = not (gently and self.holding)
        if homing:
            self._index_step = STEPS_PER_TURN - at
            whole_turns = 0 if gently else TURNS_AFTER_HOMING
            self._last_step = self._index_step + whole_turns * STEPS_PER_TURN + target_step
            self._top_speed = GENTLE_HOMING_SPEED if gently else TOP_SPEED
        else:
            half = STEPS_PER_TURN // 2
            self._index_step, self._top_speed = -at, GENTLE_SPEED
            self._last_step = (target_step - at + half) % STEPS_PER_TURN - half
        self._state = SpinState.SEEKING if homing else SpinState.RUNNING
        self.holding = gently

    def stop_spin(self) -> None:
        self.spin_progress()
        self._state, self.holding = SpinState.CALLED_OFF, False

    def spin_progress(self) -> SpinProgress:
        now_us = self._clock.now_us()
        while self._state in (SpinState.SEEKING, SpinState.RUNNING):
            if now_us - self._now_us < BEAT_US:
                break
            self._now_us += BEAT_US
            self._beat()
        else:
            self._now_us = now_us
        index_step = 0 if self._state is SpinState.SEEKING else self._index_step
        return SpinProgress(self._now_us, self._state, int(self._steps), index_step)

    def _beat(self) -> None:
        left = self._last_step - self._steps
        eased = TOP_SPEED * math.sqrt(abs(left) / EASING_STEPS)
        self._speed = min(self._speed + SPEED_GAIN_PER_BEAT, self._top_speed, eased)
        stride = self._speed * BEAT_US / 1e6
        if stride >= abs(left):
            self._steps, self._state = self._last_step, SpinState.LANDED
            return
        self._steps += math.copysign(stride, left)
        if self._steps >= self._index_step:
            self._state = SpinState.RUNNING

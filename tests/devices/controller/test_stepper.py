from itertools import pairwise
from random import Random

import pytest

from firmware.emulator.board import ENABLE, Sensor
from sockgame.devices.controller import stepper
from sockgame.devices.controller.status import NOT_CONNECTED
from sockgame.devices.spinners.calibrating import StepperCalibrator
from sockgame.devices.spinners.hand import NOT_CALIBRATED, TOO_COARSE
from sockgame.store.calibration import StepperCalibration, open_calibrations
from tests.support.controller import CALIBRATION, real_arrow, stepper_on


class Wheel:
    def __init__(self, kit, calibration=CALIBRATION):
        self.kit, self.world = kit, kit.board.world
        self.spinner = stepper_on(kit, calibration)
        kit.connect()
        kit.step_us = 10_000

    @property
    def arrow(self):
        return self.spinner.read(self.kit.clock.now_us())

    def throw(self, space, space_count=36):
        self.spinner.lock()
        self.spinner.unlock(space_count, lambda: space)
        return self.spinner.throw(self.kit.clock.now_us())

    def settle(self):
        self.kit.run_until(lambda: not self.arrow.moving)
        return self.arrow

    def spin(self, space):
        assert self.throw(space)
        return self.settle()


@pytest.fixture
def wheel(kit):
    return Wheel(kit)


def test_every_space_is_hit_with_no_drift_after_hundreds_of_spins(wheel, kit):
    kit.step_us = 100_000
    random = Random(1)
    # More than the 255 numbers that spins go by.
    for space in [*range(36), *random.choices(range(36), k=224)]:
        arrow = wheel.spin(space)
        assert arrow.landed == space
        assert real_arrow(kit) == pytest.approx(space + 0.5, abs=0.012)  # Half a step.
        assert arrow.turns % 1 * 36 == pytest.approx(real_arrow(kit))


@pytest.mark.parametrize("clockwise", [True, False])
def test_the_tv_follows_the_arrow_smoothly_and_they_land_together(kit, clockwise):
    calibration = StepperCalibration(clockwise, 0.81)
    wheel = Wheel(kit, calibration)
    kit.step_us = 2_000
    began_us, shown, stopped_us, steps = kit.clock.now_us(), [], 0, 0
    wheel.throw(20)
    while wheel.arrow.landed is None:
        kit.step()
        shown.append(calibration.to_motor_turns(wheel.arrow.turns))
        assert shown[-1] == pytest.approx(wheel.world.motor_steps / 1600, abs=0.025)
        if wheel.world.motor_steps != steps:
            steps, stopped_us = wheel.world.motor_steps, kit.clock.now_us()
    assert all(-1e-9 <= b - a < 0.02 for a, b in pairwise(shown))
    assert 3 < shown[-1] - shown[0] < 5.1
    assert kit.clock.now_us() - stopped_us < 25_000 and stopped_us - began_us < 3_000_000
    assert real_arrow(kit, calibration) == pytest.approx(20.5, abs=0.012)


def test_an_arrow_that_was_moved_by_hand_still_lands_truly(wheel, kit):
    for moved_steps in (5, 700, -333, 1590):
        wheel.world.motor_steps += moved_steps
        assert wheel.spin(7).turns % 1 * 36 == pytest.approx(7.5, abs=0.012)
        assert real_arrow(kit) == pytest.approx(7.5, abs=0.012)


def test_asking_again_in_mid_spin_draws_nothing_new(wheel, kit):
    spaces = iter((3, 4))
    wheel.spinner.unlock(36, lambda: next(spaces))
    for _ in range(2):
        assert wheel.spinner.throw(kit.clock.now_us())
        kit.run_for(500_000)
    assert wheel.settle().landed == 3


def test_locking_stops_the_motor_and_a_new_spin_can_follow_at_once(wheel, kit):
    wheel.throw(3)
    kit.run_for(700_000)
    assert wheel.spin(30).landed == 30 and int(real_arrow(kit)) == 30
    wheel.throw(3)
    kit.run_for(700_000)
    wheel.spinner.lock()
    kit.run_for(700_000)
    assert kit.board.is_high(ENABLE)
    assert not wheel.arrow.moving and wheel.arrow.landed is None


@pytest.mark.parametrize("steps_lost", [32, 500, 10**6])
def test_a_stall_is_noticed_and_the_motor_let_go(wheel, kit, steps_lost):
    wheel.throw(3)
    kit.run_for(800_000)
    wheel.world.steps_to_lose = steps_lost
    arrow = wheel.settle()
    assert (arrow.failure, arrow.landed) == (stepper.STALLED, None)
    assert kit.board.is_high(ENABLE)
    wheel.world.steps_to_lose = 0
    assert wheel.spin(9).landed == 9 and int(real_arrow(kit)) == 9


def test_one_missed_pass_of_the_index_is_noticed(wheel, kit):
    wheel.throw(3)
    kit.run_for(800_000)
    wheel.world.sensor = Sensor.NONE
    assert wheel.settle().failure == stepper.STALLED


@pytest.mark.parametrize(
    ("steps", "failure"), [(800, stepper.INDEX_EARLY), (3200, stepper.STALLED)]
)
def test_a_driver_on_the_wrong_step_size_never_lands(wheel, steps, failure):
    wheel.world.steps_per_turn = steps
    assert wheel.spin(3).failure == failure


def test_a_dead_motor_is_rested_and_later_tried_again(wheel, kit, monkeypatch):
    monkeypatch.setattr(stepper, "REST_US", 2_000_000)
    wheel.world.sensor = Sensor.NONE
    assert [wheel.spin(3).failure for _ in range(2)] == [stepper.NO_INDEX] * 2
    wheel.world.sensor = Sensor.ON_THE_MOTOR
    assert not wheel.throw(3) and wheel.arrow.failure == stepper.NO_INDEX
    kit.run_for(2_100_000)
    assert wheel.arrow.failure == stepper.NO_INDEX
    assert wheel.spin(3).landed == 3


def test_a_reset_between_two_looks_is_no_landing(wheel, kit):
    wheel.throw(3)
    kit.run_for(500_000)
    kit.board.reset()
    kit.run_for(500_000)
    assert (wheel.arrow.failure, wheel.arrow.landed) == (stepper.INTERRUPTED, None)


def test_it_says_why_it_cannot_spin(kit):
    assert stepper_on(kit).read(0).failure == NOT_CONNECTED
    uncalibrated, wheel = Wheel(kit, None), Wheel(kit)
    assert not uncalibrated.throw(0) and uncalibrated.arrow.failure == NOT_CALIBRATED
    assert not wheel.throw(0, space_count=101) and wheel.arrow.failure == TOO_COARSE


def test_for_calibration_it_homes_once_and_then_goes_the_short_way(kit):
    wheel = Wheel(kit, None)
    wheel.world.motor_steps = 1000

    def go_to(*places):
        for turns in places:
            wheel.spinner.go_to(turns)
            kit.run_for(20_000)
            assert wheel.spinner.position(kit.clock.now_us()).failure is None
        kit.run_until(lambda: not wheel.spinner.position(kit.clock.now_us()).moving)
        position = wheel.spinner.position(kit.clock.now_us())
        assert (position.turns - wheel.world.motor_steps / 1600 + 0.5) % 1 == pytest.approx(0.5)
        return wheel.world.motor_steps

    assert go_to(0.25) == 2000
    kit.run_for(2_000_000)
    assert not kit.board.is_high(ENABLE)
    assert [go_to(0.5), go_to(0.49), go_to(0.49), go_to(0.1), go_to(-0.1)] == [
        2400, 2384, 2384, 1760, 1440,
    ]  # fmt: skip
    assert go_to(-0.09, -0.08, 0) == 1600
    wheel.spinner.lock()
    kit.run_for(500_000)
    assert kit.board.is_high(ENABLE)
    assert go_to(0) % 1600 == 0


@pytest.mark.parametrize("clockwise", [True, False])
def test_once_calibrated_as_a_person_would_it_lands_on_the_space(kit, clockwise):
    truth, saved = StepperCalibration(clockwise, 0.12), open_calibrations(None)
    wheel = Wheel(kit)
    wheel.spinner = stepper.StepperSpinner(kit.controller, saved)
    steps = StepperCalibrator(wheel.spinner, saved)
    kit.after_each_step = lambda: steps.poll(kit.clock.now_us())
    steps.begin()
    kit.run_until(lambda: not steps.moving)
    steps.went(clockwise=clockwise)
    while abs(off := (real_arrow(kit, truth) + 18) % 36 - 18) > 0.1:
        steps.nudge(clockwise=off < 0)
        kit.run_until(lambda: not steps.moving)
    steps.point(0.3)
    steps.save()
    assert wheel.spin(17).landed == 17
    assert real_arrow(kit, truth) == pytest.approx(17.5, abs=0.12)

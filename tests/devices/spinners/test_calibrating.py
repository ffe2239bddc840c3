import shutil
from pathlib import Path

import pytest

from sockgame.devices.spinners import calibrating as words
from sockgame.devices.spinners.calibrating import (
    CalibrationStep,
    EncoderCalibrator,
    StepperCalibrator,
)
from sockgame.devices.spinners.hand import NOT_CALIBRATED, HandSpinner
from sockgame.devices.spinners.parts import IndexPass, SpinnerReading
from sockgame.store.calibration import EncoderCalibration, StepperCalibration, open_calibrations
from tests.support.spinning import WIRING, InstantStepper, Spinning

SAMPLE = Path(__file__).with_name("calibration-1.json")


class Parent:
    def __init__(self, **built):
        self.rig = Spinning(calibrate=False, **built)
        self.steps = EncoderCalibrator(self.rig.fitted.encoder, self.rig.calibrations)
        self.watch(0.1)

    def watch(self, seconds, turns=0):
        for _ in range(round(seconds * 10)):
            self.rig.push(turns / round(seconds * 10), 0.1)
            self.steps.poll(self.rig.clock.now_us())
        return self.steps

    def turn(self, turns):
        return self.watch(abs(turns) * 2, turns)


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("slots", [36, 72, 100])
def test_it_finds_the_direction_the_counts_and_the_first_space(tmp_path, slots, backwards):
    Spinning(folder=tmp_path, slots=slots, backwards=backwards)
    found = open_calibrations(tmp_path).value.encoders["gpio"]
    assert (found.counts_per_turn, found.clockwise) == (4 * slots, not backwards)
    index_turns = (found.index_upwards - found.first_line) / found.counts_per_turn
    assert (-index_turns if backwards else index_turns) % 1 == pytest.approx(0.61, abs=0.5 / slots)


def test_saving_keeps_a_calibration_that_another_program_saved_meanwhile(tmp_path):
    rig = Spinning(folder=tmp_path, calibrate=False)
    other = EncoderCalibration(2400, True, 1, 2, 3)
    open_calibrations(tmp_path).change(encoders={"controller": other})
    rig.bench.calibrate()
    saved = open_calibrations(tmp_path).value.encoders
    assert saved.keys() == {"controller", "gpio"} and saved["controller"] == other


def test_nothing_is_saved_before_the_check_is_confirmed():
    parent = Parent()
    parent.steps.save()
    assert parent.turn(4.1).step is CalibrationStep.TURN_BACK
    assert parent.turn(1).step is CalibrationStep.TURN_BACK
    assert parent.turn(-1.1).step is CalibrationStep.POINT
    parent.steps.point()
    assert parent.turn(0.25).turns % 1 == pytest.approx(0.25, abs=0.005)
    assert parent.rig.fitted.needs_calibrating
    parent.steps.save()
    assert not parent.rig.fitted.needs_calibrating


def test_turns_that_lose_counts_are_not_measured():
    parent = Parent(drops_from_edges_per_s=200)
    for _ in range(40):
        parent.rig.wheel.speed = 3
        parent.watch(0.1)
    parent.rig.wheel.speed = 0
    assert (parent.steps.step, parent.steps.problem) == (CalibrationStep.TURN, words.UNEVEN)
    assert parent.turn(5).counts_per_turn == 288


def test_pointing_is_refused_after_lost_counts_until_a_clean_turn():
    parent = Parent(drops_from_edges_per_s=200)
    parent.turn(4.1), parent.turn(-1.1)
    parent.rig.wheel.speed = 5
    parent.watch(0.3)
    parent.rig.wheel.speed = 0
    parent.steps.point()
    assert (parent.steps.step, parent.steps.problem) == (CalibrationStep.POINT, words.LOST_COUNT)
    assert parent.turn(2.1).problem is None
    parent.steps.point()
    assert parent.steps.step is CalibrationStep.CHECK


@pytest.mark.parametrize(
    ("loose", "problem"),
    [
        ({WIRING.encoder_a, WIRING.encoder_b}, words.NO_COUNTS),
        ({WIRING.index}, words.NO_INDEX),
        ({WIRING.encoder_b}, "The spinner’s sensor B is silent."),
    ],
)
def test_a_loose_wire_is_named(loose, problem):
    parent = Parent()
    parent.rig.wheel.unplugged |= loose
    assert (parent.turn(6).step, parent.steps.problem) == (CalibrationStep.TURN, problem)


class FineEncoder:
    """600 PPR, with a magnet that trips its sensor 40 counts further on when coming back."""

    name = "controller"

    def __init__(self):
        self.reading = SpinnerReading()

    def read(self, now_us):
        return self.reading

    def move(self, by):
        was, passed = self.reading.counts, self.reading.last_pass
        mark = 700 if by > 0 else 740
        if (was - mark) // 2400 != (was + by - mark) // 2400:
            middle = mark + (max(was, was + by) - mark) // 2400 * 2400
            passed = IndexPass(passed.number + 1 if passed else 1, middle, by > 0)
        self.reading = SpinnerReading(was + by, last_pass=passed)


def test_an_index_that_trips_elsewhere_in_each_direction_is_allowed_for():
    encoder, saved = FineEncoder(), open_calibrations(None)
    steps = EncoderCalibrator(encoder, saved)
    for by in [0] + [600] * 16 + [-600] * 4:
        encoder.move(by)
        steps.poll(0)
    steps.point(), steps.save()
    spinner, now_us = HandSpinner(encoder, saved), 0
    for by, landed in [(601, 0), (-601, None), (-601, 35), (601, None)]:
        spinner.lock(), spinner.unlock(36, None)
        for step in [0] + [by] * 8 + [0] * 8:
            encoder.move(step)
            arrow = spinner.read(now_us := now_us + 100_000)
        assert arrow.landed == landed


@pytest.mark.parametrize("clockwise", [True, False])
@pytest.mark.parametrize("index_turns", [0.003, 0.37, 0.81])
def test_a_stepper_is_nudged_onto_the_line(clockwise, index_turns):
    stepper, saved = InstantStepper(index_turns, clockwise), open_calibrations(None)
    steps = StepperCalibrator(stepper, saved)
    assert stepper.moves == []
    steps.begin(), steps.poll(0)
    steps.went(clockwise=stepper.moves[-1] > 0)
    while abs(off := (stepper.wheel_turns + 0.5) % 1 - 0.5) > 0.5 / 360:
        steps.nudge(clockwise=off < 0)
        assert len(stepper.moves) < 20
    steps.point(0.3), steps.poll(0), steps.save()
    assert steps.turns == pytest.approx(0.3)
    stepper.go_to(saved.value.stepper.to_motor_turns(0.6))
    assert stepper.wheel_turns % 1 == pytest.approx(0.6, abs=0.5 / 360)


def test_a_stepper_that_fails_goes_back_to_the_start():
    stepper = InstantStepper()
    steps = StepperCalibrator(stepper, open_calibrations(None))
    steps.begin()
    stepper.failure = "The stepper stalled"
    steps.poll(0)
    assert (steps.step, steps.problem) == (CalibrationStep.HANDS_OFF, "The stepper stalled.")


def test_a_version_1_file_is_read_and_its_other_spinners_are_kept(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "calibration.json")
    rig = Spinning(folder=tmp_path, calibrate=False)
    assert rig.push_round_to(11.5).landed == 11
    rig.bench.calibrate()
    assert open_calibrations(tmp_path).value.stepper == StepperCalibration(False, 0.25)


@pytest.mark.parametrize(("good", "bad"), [("288", "0"), ("252.0", "1e999"), ("0.25", "-3")])
def test_a_damaged_file_is_told_of_and_calibration_asked_for(tmp_path, good, bad):
    text = SAMPLE.read_text()
    (tmp_path / "calibration.json").write_text(text.replace(good, bad))
    rig, line = Spinning(folder=tmp_path, calibrate=False), text.split(good)[0].count("\n") + 1
    assert f"calibration.json, line {line}:" in rig.calibrations.problem
    assert rig.arrow.failure == NOT_CALIBRATED

"""Calibrating on the TV, with nothing but the referee's two buttons."""

from random import Random

import pytest

from sockgame.devices.controller.stepper import StepperSpinner
from sockgame.devices.controls import Action
from sockgame.devices.rig_file import SpinnerSection
from sockgame.devices.simulated.stepper import SimulatedDrive
from sockgame.devices.simulated.wheel import Build
from sockgame.devices.simulated.workbench import Workbench
from sockgame.devices.spinners.fitted import FittedSpinner
from sockgame.store.calibration import open_calibrations
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.rig.calibration import CalibrationScene
from sockgame.tv.sound import Cue


def answer(tv, label):
    assert tv.untidy() == []
    for _ in range(3):
        if tv.scene.menu.chosen.label != label:
            tv.act(Action.NO)
    assert tv.scene.menu.chosen.label == label
    tv.act(Action.OK)


def turn(tv, wheel, turns):
    for _ in range(20):
        wheel.turn_by(turns / 20)
        tv.wait(ms=40)
    assert tv.untidy() == []


def hand_wheel(tv, folder):
    bench = Workbench(
        SpinnerSection(kind="hand"),
        Build(backwards=True),
        tv.clock,
        Random(2),
        open_calibrations(folder),
    )
    tv.open(Dialog(tv.ui, "Beneath")).open(CalibrationScene(tv.ui, tv.library, bench.fitted))
    return bench.wheel


def reach_the_check(tv, wheel):
    assert tv.sees("Turn it clockwise")
    turn(tv, wheel, 4.1)
    assert tv.sees("288 counts a turn")
    turn(tv, wheel, -1.1)
    turn(tv, wheel, -wheel.turns % 1)
    answer(tv, "It is on the line")


def test_a_hand_spun_wheel_is_calibrated_checked_and_saved(tv, tmp_path):
    wheel = hand_wheel(tv, tmp_path)
    reach_the_check(tv, wheel)
    assert tv.audio.cues.count(Cue.CALL) == 3
    turn(tv, wheel, 1.5 / 36)
    assert tv.sees("Ping-pong ball")
    answer(tv, "Yes, save it")
    assert tv.sees("Saved")
    answer(tv, "Done")
    assert tv.sees("Beneath")
    found = open_calibrations(tmp_path).value.encoders["gpio"]
    assert (found.counts_per_turn, found.clockwise) == (288, False)


def test_starting_again_and_leaving_save_nothing(tv, tmp_path):
    wheel = hand_wheel(tv, tmp_path)
    reach_the_check(tv, wheel)
    answer(tv, "No, start again")
    reach_the_check(tv, wheel)
    tv.act(Action.BACK)
    assert tv.sees("Beneath")
    assert open_calibrations(tmp_path).value.encoders == {}


def test_a_silent_encoder_gets_a_remedy(tv):
    hand_wheel(tv, None)
    tv.ui.settings.change(reduced_motion=True)
    tv.wait(11)
    assert tv.sees("Nothing is coming from sensors A and B")
    assert tv.untidy() == []


def test_a_calibration_that_cannot_be_saved_says_so(tv, tmp_path):
    (tmp_path / "a-file").touch()
    reach_the_check(tv, hand_wheel(tv, tmp_path / "a-file"))
    answer(tv, "Yes, save it")
    assert tv.sees("Calibrated for now")
    assert tv.sees("calibration.json is not saved")


def stepper_wheel(tv, folder, clockwise=True):
    drive = SimulatedDrive(tv.clock, Random(3), clockwise=clockwise)
    calibrations = open_calibrations(folder)
    spinner = StepperSpinner(drive, calibrations)
    fitted = FittedSpinner(spinner, calibrations, stepper=spinner)
    tv.open(Dialog(tv.ui, "Beneath")).open(CalibrationScene(tv.ui, tv.library, fitted))
    return drive


@pytest.mark.parametrize("clockwise", [True, False])
def test_a_stepper_is_steered_onto_the_first_line(tv, tmp_path, clockwise):
    drive = stepper_wheel(tv, tmp_path, clockwise)
    answer(tv, "Start")
    tv.act(Action.OK, Action.OK)  # Too soon to be an answer.
    tv.wait_for("Which way did it go?")
    before = drive.turns
    answer(tv, "Show me again")
    tv.wait_for("Which way did it go?")
    answer(tv, "Clockwise" if (drive.turns - before) % 1 < 0.5 else "Anticlockwise")
    for _ in range(20):
        if abs(off := (drive.turns + 0.5) % 1 - 0.5) < 0.5 / 360:
            break
        answer(tv, "Move clockwise" if off < 0 else "Move anticlockwise")
        tv.wait(0.8)
    answer(tv, "It is on the line")
    tv.wait(1.5)
    assert tv.sees("space 7")
    assert drive.turns % 1 * 36 == pytest.approx(6.5, abs=0.07)
    answer(tv, "Yes, save it")
    found, truth = open_calibrations(tmp_path).value.stepper, drive.true_calibration
    assert found.clockwise == clockwise
    assert found.first_line_turns == pytest.approx(truth.first_line_turns, abs=0.6 / 360)
    assert not drive.holding


@pytest.mark.parametrize("covered", [True, False])
def test_the_stepper_lets_go_when_its_screen_is_left_or_covered(tv, covered):
    drive = stepper_wheel(tv, None)
    answer(tv, "Start")
    tv.wait(0.2)
    assert drive.holding
    tv.open(Dialog(tv.ui, "Over")) if covered else tv.act(Action.BACK)
    assert not drive.holding

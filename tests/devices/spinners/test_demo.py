import json
import re
from random import Random

import pytest

from sockgame.devices.controller.stepper import StepperSpinner
from sockgame.devices.simulated import stepper
from sockgame.devices.simulated.demo import simulated_spinner
from sockgame.store.calibration import open_calibrations
from sockgame.table.clock import VirtualClock
from sockgame.table.spins import Spins
from tests.support.programs import ROOT, run, run_json


def spin(spinner, clock, space=17):
    spinner.unlock(36, lambda: space)
    assert spinner.throw(clock.now_us())
    for _ in range(3000):
        clock.sleep_until(clock.now_us() + 20_000)
        arrow = spinner.read(clock.now_us())
        assert arrow.failure is None
        if arrow.landed is not None:
            spinner.lock()
            return arrow
    raise AssertionError("it never landed")


@pytest.mark.parametrize("kind", ["hand", "motor", "knob", "stepper"])
def test_one_request_always_ends_in_a_result_and_a_seed_repeats_it(kind, home):
    def results():
        clock = VirtualClock(1_000_000)
        spinner = simulated_spinner(kind, clock, Random(4))
        return [spin(spinner, clock) for _ in range(12)]

    arrows = results()
    assert all(arrow.landed == int(arrow.turns % 1 * 36) for arrow in arrows)
    assert arrows == results()
    assert not home.exists()


def test_the_simulated_stepper_truly_points_where_the_screen_does():
    clock, calibrations = VirtualClock(), open_calibrations(None)
    drive = stepper.SimulatedDrive(clock, Random(1), clockwise=False)
    calibrations.change(stepper=drive.true_calibration)
    spinner = StepperSpinner(drive, calibrations)
    for space in (0, 35, 9):
        assert spin(spinner, clock, space).landed == space
        assert drive.turns % 1 * 36 == pytest.approx(space + 0.5, abs=0.02)


def test_the_simulated_stepper_has_the_firmwares_speeds():
    source = (ROOT / "firmware" / "stepper.c").read_text()
    speeds = {name: int(n) for name, n in re.findall(r"#define (\w*SPEED\w*) (\d+)", source)}
    assert speeds == {name: value for name, value in vars(stepper).items() if "SPEED" in name}


@pytest.mark.parametrize("kind", ["hand", "motor", "knob", "stepper"])
def test_the_demo_plays_a_whole_match_on_each_kind(kind, tmp_path, monkeypatch):
    called, read = [], Spins.read

    def noting(spins, now_us):
        arrow = read(spins, now_us)
        assert arrow.failure is None
        called.extend([] if arrow.landed is None else [(arrow.landed, spins.by_hand)])
        return arrow

    monkeypatch.setattr(Spins, "read", noting)
    log = tmp_path / "log.jsonl"
    result = run(
        "demo", "--fast", "--seed", 3, "--size", "640x360", "--spinner", kind, "--log", log
    )
    assert result.exit_code == 0
    assert run_json("replay", log)["winner"] is not None
    lines = map(json.loads, log.read_text("utf-8").splitlines())
    by_hand = kind in ("hand", "knob")
    assert [(line["space"], by_hand) for line in lines if line.get("do") == "spin"] == called

import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from sockgame.cli.hardware import open_hardware
from sockgame.devices.fit_controller import RefereeOnly
from sockgame.devices.gpio.mock import MockHeader
from sockgame.devices.hardware import Hardware
from sockgame.table.clock import VirtualClock
from sockgame.table.devices import GPIO_TIMING, Lights, RefereeEdge, Signal, TeamEdge
from sockgame.table.rig import Rig
from tests.support.panel import RED, WIRING, Panel

_ON_A_LAPTOP = """
import sys
from pathlib import Path
from sockgame.cli.hardware import Hardware, open_hardware
from sockgame.table.rig import Rig
from sockgame.devices.gpio import factory
from sockgame.table.clock import RealClock
factory.MODEL_FILE = Path("no-model")
with open_hardware(Hardware(Rig(), RealClock()), Path("no-home")) as hardware:
    print(hardware.problems, [name for name in sys.modules if any(
        part in name for part in ("gpiozero", "lgpio", "serial", "tomllib", "spinners", "pygame"))])
"""


def test_a_laptop_with_no_rig_file_imports_no_driver_and_warns_of_nothing():
    environment = {name: value for name, value in os.environ.items() if "GPIOZERO" not in name}
    command = [sys.executable, "-c", _ON_A_LAPTOP]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[] []\n", "")


def test_a_crash_leaves_the_motor_and_lamps_off_and_the_signals_as_they_were(home):
    home.mkdir()
    (home / "rig.toml").write_text('[spinner]\nkind = "motor"')
    rig, clock, before = Rig(), VirtualClock(), signal.getsignal(signal.SIGTERM)
    header = MockHeader(clock)
    outputs = (WIRING.spinner.motor, WIRING.lamps.go, WIRING.lamps.buzzer, WIRING.lamps.teams[0])
    with (
        pytest.raises(ZeroDivisionError),
        open_hardware(Hardware(rig, clock), home, pins=header.pins) as real,
    ):
        rig.show(Lights(Signal.GO, (True,)))
        real.spinner.motor.run_for(2_000_000)
        assert all(map(header.is_high, outputs))
        raise ZeroDivisionError
    assert not any(map(header.is_high, outputs))
    assert signal.getsignal(signal.SIGTERM) is before


def test_the_headers_lamps_are_the_first_to_hear_of_go(tmp_path):
    with closing(Panel(controller_port=str(tmp_path / "no-port"))) as panel:
        assert panel.rig.outputs[0] is panel.hardware.gpio_lamps


@pytest.mark.parametrize(("on_it", "source"), [("true", "controller"), ("false", "Pi header")])
def test_team_buttons_and_go_are_all_on_one_clock(home, tmp_path, on_it, source):
    text = f"[controller]\nport = '{tmp_path / 'no-port'}'\nbuttons = {on_it}"
    with closing(Panel(home, rig_file=text)) as panel:
        buttons = panel.hardware.buttons
        assert {button.source for button in buttons if isinstance(button.role, int)} == {source}
        assert {b.source for b in buttons if b.role == "yes"} == {"controller", "Pi header"}
        assert (panel.rig.starter is not None) == (source == "controller")
        assert bool(panel.hold(RED).wait(ms=50).rig.holder(0)) == (source == "Pi header")


def test_a_controller_whose_team_buttons_are_not_in_use_still_has_its_referees():
    class Source:
        name, timing = "controller", GPIO_TIMING

        def drain(self):
            return [TeamEdge(1, 0, True), RefereeEdge(2, True, True)]

    assert RefereeOnly(Source()).drain() == [RefereeEdge(2, True, True)]


def test_one_pin_that_cannot_be_had_costs_only_its_own_part():
    clock = VirtualClock()
    header = MockHeader(clock)
    header.pins.factory.pin(RED)._set_pull = lambda _: 1 / 0
    with open_hardware(Hardware(Rig(), clock), None, pins=header.pins) as hardware:
        (problem,) = hardware.problems
        assert problem.cause.startswith("Team 1 button: GPIO17, header pin 11, cannot be used")
        assert (len(hardware.buttons), len(hardware.lamps)) == (5, 6)

"""The wiring test, the referee's buttons and `doctor`, on the controller's real firmware."""

from contextlib import closing

import pytest

from firmware.emulator.board import BUZZER, GO_LAMP, TEAM_LAMPS
from firmware.emulator.kit import Kit
from sockgame.cli.doctor_checks import rig_checks
from sockgame.cli.hardware import open_hardware
from sockgame.devices.controller import device
from sockgame.tv.home import HomeScene
from sockgame.tv.rig.watcher import watch_the_rig
from sockgame.tv.rig.wiring import WiringScene
from tests.support.controller import need_the_emulator
from tests.support.tv_driver import TvDriver

YES, NO = 4, 5


@pytest.fixture
def kit(tmp_path, home, monkeypatch):
    need_the_emulator()
    home.mkdir()
    rig_file = '[gpio]\nenabled = false\n[spinner]\nkind = "controller-hand"'
    (home / "rig.toml").write_text(rig_file)
    with closing(Kit(tmp_path)) as kit, closing(TvDriver(home, clock=kit.clock)) as tv:
        # The kit does the link's I/O itself, on virtual time.
        monkeypatch.setattr(device, "Controller", lambda clock, port: kit.controller)
        monkeypatch.setattr(kit.controller, "start", lambda: None)
        ui, kit.tv, kit.after_each_step = tv.ui, tv, tv.loop.step
        with open_hardware(tv.host.hardware, home, "auto"):
            ui.scenes.open(HomeScene(ui, tv.services))
            watch_the_rig(ui, tv.host, tv.library)
            yield kit


def connect(kit):
    kit.connect()
    kit.run_for(400_000)
    assert kit.tv.scene.title == "The spinner needs calibrating"
    kit.tv.scene.close()
    return kit.tv


def tap(kit, button, held_us=80_000):
    now_us = kit.clock.now_us()
    for after_us, down in ((1_000, True), (1_600, False), (2_500, True), (held_us, False)):
        kit.set_button(button, down, now_us + after_us)
    kit.run_for(held_us + 150_000)


def test_its_referees_buttons_work_the_menus(kit):
    tv = connect(kit)
    tap(kit, NO)
    tap(kit, YES)
    assert tv.scene.title == "Set up a match"
    tap(kit, NO, held_us=800_000)
    assert tv.scene.title == "Home"


def test_a_button_that_is_down_when_it_connects_does_nothing(kit):
    kit.set_button(YES, True)
    connect(kit)
    kit.run_for(800_000)
    assert kit.tv.scene.title == "Home"


def test_the_wiring_test_shows_its_bounce_and_encoder_and_works_its_lamps(kit):
    tv = connect(kit)
    tv.ui.scenes.open(wiring := WiringScene(tv.ui, tv.host.hardware, tv.library))
    tap(kit, 2)
    assert tv.sees("Team 3 controller pin A2 1 press 1.5 ms bounce")
    kit.board.turn_encoder(300, edges_per_s=3_001)
    kit.run_for(300_000)
    assert "300," in tv.text
    rows, lamps = {row.label: row for row in wiring.rows()}, (GO_LAMP, *TEAM_LAMPS)
    assert rows["Buzzer"].value == "D11" and "fit a passive buzzer" in rows["Buzzer"].note
    kit.board.record(BUZZER)
    for label, pins in (
        ("Buzzer", []), ("GO lamp", [GO_LAMP]), ("Team 1 lamp", [10]), ("Team 2 lamp", [12]),
    ):  # fmt: skip
        rows[label].on_select()
        kit.run_for(100_000)
        assert [pin for pin in lamps if kit.board.is_high(pin)] == pins
        assert label != "Buzzer" or len(kit.board.recorded()) > 10
        kit.run_for(900_000)  # The board keeps GO lit for a while by itself.


def test_unplugging_it_is_announced(kit):
    connect(kit)
    assert not kit.tv.sees("Controller:")
    kit.cable.unplug()
    kit.run_for(1_500_000)
    assert kit.tv.sees("Controller: There is no port")


def test_doctor_names_its_firmware_and_a_button_that_is_down(kit, home):
    tv = connect(kit)
    kit.set_button(1, True)
    kit.run_for(100_000)
    checks = {c.name: c for c in rig_checks(tv.host.hardware, home)}
    assert checks["controller"].ok and "protocol" in checks["controller"].detail
    assert checks["buttons"].detail == "Team 2 (controller, pin A1) is down"

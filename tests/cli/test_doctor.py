import json
import re
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from sockgame.cli.doctor_watch import Watch
from sockgame.cli.no_console import run_without_a_console
from sockgame.devices.gpio import factory
from sockgame.devices.rig_file import TEMPLATE
from sockgame.rules.options import Team
from sockgame.store.journal import FILE_NAME
from sockgame.store.settings import open_settings
from sockgame.web.codes import Codes, Role
from tests.support.panel import BLUE, WIRING, YES, Panel
from tests.support.programs import need, run, run_json
from tests.support.sound_cards import SoundCards


@pytest.fixture(autouse=True)
def not_a_pi(monkeypatch, tmp_path):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(factory, "MODEL_FILE", tmp_path / "model")


@pytest.fixture
def mock_pins(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")


def checks(*args):
    found = {check["name"]: check for check in run_json("doctor", *args)["checks"]}
    assert all(check["detail"] and (check["ok"] or check["remedy"]) for check in found.values())
    return found


def write_rig(home, text):
    home.mkdir(exist_ok=True)
    (home / "rig.toml").write_text(text)


def test_a_laptop_is_ready_without_pins_or_controller_and_nothing_is_written(home):
    assert {name: check["ok"] for name, check in checks().items()} == {
        "display": True, "audio": True, "storage": True, "rig": True, "gpio": False,
        "controller": False, "spinner": True,
    }  # fmt: skip
    assert run("doctor").stdout.endswith("Ready to play.\n")
    assert not home.exists()


def test_mock_pins_are_honoured_and_named(mock_pins):
    found = checks()
    assert found["gpio"]["ok"] and "MockFactory" in found["gpio"]["detail"]
    assert found["buttons"]["ok"] and found["lamps"]["ok"]
    assert "Team 4, YES, NO on the Pi header" in found["buttons"]["detail"]


def test_a_pin_factory_that_does_not_exist_is_named(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "string")
    gpio = checks()["gpio"]
    assert "'string'" in gpio["detail"] and "GPIOZERO_PIN_FACTORY" in gpio["remedy"]


@pytest.mark.parametrize("lgpio", [None, object()], ids=["missing", "the empty release"])
def test_a_pi_without_lgpio_is_told_where_to_get_it(monkeypatch, tmp_path, lgpio):
    (tmp_path / "model").write_bytes(b"Raspberry Pi 4 Model B\0")
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setitem(sys.modules, "RPi", None)
    assert "python3-lgpio" in checks()["gpio"]["remedy"]


def test_the_pins_can_be_switched_off(home, mock_pins):
    write_rig(home, "[gpio]\nenabled = false")
    found = checks()
    assert found["gpio"]["detail"] == "Switched off" and "buttons" not in found


def test_no_display_and_no_sound_each_have_a_remedy(monkeypatch):
    import pygame

    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    found = checks()
    assert not found["display"]["ok"] and "desktop" in found["display"]["remedy"]
    assert not found["audio"]["ok"]
    assert run("doctor").stdout.endswith("To put right: display, audio.\n")


def test_the_tone_is_heard_on_the_device_that_is_named(tmp_path, monkeypatch):
    need("aplay")
    cards = SoundCards(tmp_path)
    cards.plug_the_tv_into(1)
    monkeypatch.setattr("sockgame.tv.sound.alsa.ROOT", tmp_path)
    for name, value in {**cards.env, "HOME": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    assert "A tone was played on HDMI 1" in checks()["audio"]["detail"]
    assert cards.heard() == {"vc4hdmi0"}


def test_a_report_tells_of_the_machine_and_holds_no_name_or_code(home, tmp_path):
    teams = Team("Owls", ("Zoë",)), Team("Foxes", ("Bo",))
    open_settings(home).change(teams=teams, past_players=("Cy",), sound_device="Di’s pods de Zoë")
    token = Codes(home).path(Role.REFEREE).partition("#")[2]
    (home / "errors.log").write_text('  File "scene.py", line 7, in draw\nKeyError: "Eve"\n')
    assert run("doctor", "--report", tmp_path / "report.txt").exit_code == 0
    report = (tmp_path / "report.txt").read_text("utf-8")
    for wanted in ("Python 3.", "pygame-ce 2.", "does not open", "line 7, in draw", "KeyError"):
        assert wanted in report
    assert re.findall(r"\b(?:Owls|Foxes|Zoë|Bo|Cy|Di|Eve)\b", report) == []
    assert token not in report and str(home) not in report
    assert run("doctor", "--report", home / "settings.json").exit_code == 2


def test_with_no_console_a_failure_is_shown_and_kept(home, monkeypatch):
    shown = []
    monkeypatch.setattr("pygame.display.message_box", lambda *text, **_: shown.append(text[1]))
    monkeypatch.setattr(sys, "stderr", None)
    run_without_a_console(lambda: sys.exit(0), home)
    assert not shown and not home.exists()
    with pytest.raises(SystemExit):
        run_without_a_console(lambda: 1 / 0, home)
    assert "ZeroDivisionError" in shown[0] and "Traceback" in (home / "errors.log").read_text()


def test_a_bad_rig_file_fails_its_check_and_is_refused_by_watch(home, mock_pins):
    write_rig(home, "[lamps]\ngo = 17")
    rig = checks()["rig"]
    assert not rig["ok"] and "pin 17 is used twice" in rig["detail"] and str(home) in rig["remedy"]
    watched = run("doctor", "--watch")
    assert (watched.exit_code, watched.stdout) == (2, "")
    assert "rig.toml: pin 17 is used twice" in watched.stderr


def test_new_rig_writes_the_template_once(home):
    checks("--new-rig")
    assert (home / "rig.toml").read_bytes() == TEMPLATE.read_bytes()
    write_rig(home, "# Mine")
    checks("--new-rig")
    assert (home / "rig.toml").read_text() == "# Mine"


def test_a_controller_that_is_not_there_fails_and_so_does_its_spinner(home, tmp_path):
    write_rig(home, '[spinner]\nkind = "controller-hand"')
    found = checks("--controller", tmp_path / "no-port")
    assert "There is no port" in found["controller"]["detail"]
    assert "not connected" in found["spinner"]["detail"]


@pytest.mark.parametrize(("kind", "ok"), [("hand", False), ("motor", False), ("knob", True)])
def test_a_wheel_needs_calibrating_and_a_knob_does_not(home, mock_pins, kind, ok):
    write_rig(home, f'[spinner]\nkind = "{kind}"')
    spinner = checks()["spinner"]
    assert spinner["ok"] == ok and (ok or "Calibrate" in spinner["remedy"])


def test_storage_that_is_a_file_or_full_fails(home, monkeypatch):
    home.touch()
    assert "Nothing can be saved" in checks()["storage"]["detail"]
    assert run("doctor", "--new-rig").exit_code == 2
    usage = shutil.disk_usage(home)._replace(free=1_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "is full" in checks()["storage"]["detail"]


def test_damaged_or_later_saved_games_are_reported_and_left_alone(home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"not a database" * 100)
    assert "rescue" in checks()["storage"]["remedy"]
    assert (home / FILE_NAME).read_bytes() == b"not a database" * 100
    (home / FILE_NAME).unlink()
    with closing(sqlite3.connect(home / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 999")
    assert checks()["storage"]["remedy"] == "Update sockgame"


def test_with_nothing_to_watch_it_says_so():
    watched = run("doctor", "--watch")
    assert watched.exit_code == 2 and "--controller PORT" in watched.stderr


def test_watch_prints_raw_edges_and_bounce_and_works_the_lamps(capsys, request):
    panel = Panel().wait(1)
    request.addfinalizer(panel.close)
    watch = Watch(panel.hardware, as_json=True)
    panel._step = lambda: watch.poll() or panel.clock.now_us() + 2_000
    t_us = panel.clock.now_us()
    for after_us, down in ((0, True), (300, False), (700, True)):
        panel.plan(BLUE, down, t_us + after_us, bounces=0)
    panel.wait(ms=50).tap(YES)
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert lines[1:5] == [
        {"t_us": t_us, "do": "down", "team": 1},
        {"t_us": t_us + 300, "do": "up", "team": 1},
        {"t_us": t_us + 700, "do": "down", "team": 1},
        {"t_us": t_us, "do": "settled", "button": 1, "kind": "press", "edges": 3, "bounce_us": 700},
    ]
    assert (lines[5]["do"], lines[5]["button"]) == ("referee-down", "yes")
    assert panel.is_lit(WIRING.lamps.teams[1]) and panel.is_lit(WIRING.lamps.go)


def test_watch_runs_the_motor_on_a_long_press_and_says_what_came_of_it(home, capsys):
    with closing(Panel(home, rig_file='[spinner]\nkind = "motor"').wait(1)) as panel:
        watch = Watch(panel.hardware, as_json=False)
        panel._step = lambda: watch.poll() or panel.clock.now_us() + 2_000
        panel.long_press().hold(WIRING.spinner.encoder_a, bounces=0).wait(2)
    printed = capsys.readouterr().out
    assert "Encoder: count" in printed and "Motor: The encoder saw no movement" in printed

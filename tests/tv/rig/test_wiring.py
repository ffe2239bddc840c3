from contextlib import closing

import pytest

from sockgame.cli.hardware import open_hardware
from sockgame.devices.gpio.mock import MockHeader
from sockgame.tv.home import HomeScene
from sockgame.tv.rig.wiring import WiringScene
from tests.support.panel import BLUE, RED, WIRING, Panel

SPINNER = WIRING.spinner
OUTPUTS = (WIRING.lamps.go, WIRING.lamps.buzzer, *WIRING.lamps.teams)


@pytest.fixture
def wire(tv, home):
    panels = []

    def wire(rig_file=None, **more):
        panels.append(Panel(home, tv=tv, rig_file=rig_file, **more))
        tv.open(HomeScene(tv.ui, tv.services)).open(
            WiringScene(tv.ui, tv.host.hardware, tv.library)
        )
        return panels[-1].wait(1)

    yield wire
    for panel in panels:
        panel.close()


def turn(panel, counts):
    for count in range(1, counts + 1):
        panel.header.drive(SPINNER.encoder_a, count % 4 in (1, 2))
        panel.header.drive(SPINNER.encoder_b, count % 4 in (2, 3))
    return panel.wait(ms=50)


def note_of(tv, label):
    return next(row.note for row in tv.scene.rows() if row.label == label)


def test_each_button_shows_its_pin_its_presses_and_its_bounce(tv, wire):
    panel = wire()
    now_us = panel.clock.now_us()
    for after_us, down in ((0, True), (900, False), (2_400, True), (90_000, False)):
        panel.plan(BLUE, down, now_us + after_us, bounces=0)
    panel.wait(1)
    assert tv.sees("Team 2 GPIO27 header pin 13 1 press 2.4 ms bounce")
    assert tv.sees("Team 1 GPIO17 header pin 11 Press it")
    assert tv.untidy() == []


def test_a_chattering_or_worn_button_gets_its_remedy(tv, wire):
    panel = wire().chatter(BLUE, ms=40).hold(BLUE, bounces=0).wait(1).let_go(BLUE).wait(1)
    assert "Team 2 bounces for a long time" in note_of(tv, "Buttons")
    panel.chatter(RED, ms=1_500)
    assert "Team 1 is chattering. Push its wires on" in note_of(tv, "Buttons")


def test_each_lamp_and_the_buzzer_come_on_alone_and_go_off_again(tv, wire):
    panel = wire()
    for lamp, pin in zip(panel.hardware.lamps, OUTPUTS, strict=True):
        tv.choose(lamp.label)
        assert [each for each in OUTPUTS if panel.is_lit(each)] == [pin]
    assert not panel.wait(2).is_lit(pin)
    assert "fit an active buzzer" in note_of(tv, "Buzzer")
    tv.choose("GO lamp").choose("Done")
    assert not any(map(panel.is_lit, OUTPUTS))


def test_the_encoder_is_followed_until_it_has_counted_and_seen_its_index(tv, wire):
    panel = wire('[spinner]\nkind = "hand"')
    assert "If the count does not move" in note_of(tv, "Encoder")
    turn(panel, 8)
    assert "If the index is never seen" in note_of(tv, "Encoder")
    turn(panel.hold(SPINNER.index, bounces=0), 4).let_go(SPINNER.index, bounces=0).wait(ms=50)
    assert "12, index seen 1×" in tv.text
    assert note_of(tv, "Encoder") == "It counts, and its index is seen."
    assert type(tv.choose("Calibrate").scene).__name__ == "CalibrationScene"


@pytest.mark.parametrize(("counts", "report"), [(40, "by 40 counts"), (0, "motor’s own supply")])
def test_the_motor_is_judged_by_the_encoder_and_ends_off(tv, wire, counts, report):
    panel = wire('[spinner]\nkind = "motor"')
    switched = panel.header.pins.factory.pin(SPINNER.motor).states
    tv.choose("Motor")
    turn(panel, counts).wait(1.1)
    assert report in note_of(tv, "Motor")
    assert [change.state for change in switched][-2:] == [True, False]
    assert tv.untidy() == []


def test_leaving_stops_the_motor(tv, wire):
    panel = wire('[spinner]\nkind = "motor"')
    tv.choose("Motor").press("escape")
    assert not panel.is_lit(SPINNER.motor)


def test_the_controllers_parts_are_listed_with_why_it_is_not_connected(tv, wire, tmp_path):
    panel = wire('[spinner]\nkind = "controller-stepper"', controller_port=str(tmp_path / "none"))
    while panel.hardware.controller.status.searching:
        panel.wait(ms=20)
    assert "There is no port" in note_of(tv, "Controller")
    assert tv.sees("Team 1 controller pin A0") and tv.untidy() == []
    tv.choose("Motor").wait(ms=100)
    assert "not connected" in note_of(tv, "Motor")


def test_with_no_rig_it_tries_the_keys(tv):
    tv.open(HomeScene(tv.ui, tv.services)).open(
        WiringScene(tv.ui, tv.host.hardware, tv.library)
    ).press("l").wait(1)
    assert tv.sees("Team 2 keyboard L 1 press") and tv.untidy() == []


def test_a_part_that_did_not_open_comes_first(tv, home):
    with closing(Panel(home, tv=tv, rig_file='[spinner]\nkind = "controller-hand"')):
        assert tv.open(WiringScene(tv.ui, tv.host.hardware, tv.library)).sees("Not working")
        assert 'Write port = "auto"' in note_of(tv, "Not working")


def test_the_longest_remedy_is_shown_whole(tv, home):
    header = MockHeader(tv.clock)
    header.pins.factory.pin(RED)._set_pull = lambda _: 1 / 0
    ui = tv.ui
    with open_hardware(tv.host.hardware, home, pins=header.pins):
        assert tv.open(WiringScene(ui, tv.host.hardware, tv.library)).sees(
            tv.host.hardware.problems[0].advice
        )
        assert tv.untidy() == []

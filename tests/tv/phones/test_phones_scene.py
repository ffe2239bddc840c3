"""The TV's side, wired to the real server as `play` wires it."""

import socket
from contextlib import closing

import pygame
import pytest
import segno
from websockets.sync.client import connect

from sockgame.art import palette
from sockgame.cli.phones import connect_phones
from sockgame.rules.options import Team
from sockgame.table.phone_bridge import Status
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.match.scene import begin_match
from sockgame.tv.phones import scene
from sockgame.tv.phones.qr import qr_surface
from sockgame.tv.phones.scene import PhonesScene
from tests.support.phones import Phone, eventually


@pytest.fixture
def tv(tv, monkeypatch):
    monkeypatch.setenv("SOCKGAME_PHONES_HOST", "127.0.0.1")
    monkeypatch.setenv("SOCKGAME_PHONES_PORT", "0")
    with closing(tv.tournaments), closing(connect_phones(tv.ui, tv.services)):
        yield tv.open(PhonesScene(tv.ui, tv.host.phone_bridge))


@pytest.fixture
def codes_on_show(tv, monkeypatch):
    drawn = []
    monkeypatch.setattr(scene, "draw_qr", lambda canvas, text, box: drawn.append(text))

    def look():
        drawn.clear()
        tv.loop.draw()
        return [text.partition("#")[0].rpartition("/")[2] for text in drawn]

    return look


def turn_on(tv):
    tv.choose("Phones")
    eventually(lambda: tv.host.phone_bridge.status.state == "on")
    return tv.host.phone_bridge.status


def scan(status):
    origin = status.origins[0]
    return connect(origin.replace("http", "ws") + "/live", origin=origin, proxy=None)


def referee(status, connection):
    return Phone(connection, status.referee_path.partition("#")[2])


def test_phones_are_off_until_asked_for_and_can_be_turned_off_again(tv, codes_on_show):
    assert tv.sees("Phones are off") and codes_on_show() == [] and tv.untidy() == []
    assert tv.sees("Space Turn on")
    turn_on(tv)
    assert codes_on_show() == ["watch"] and tv.untidy() == [] and tv.sees("Space Turn off")
    assert tv.choose("Phones").sees("Phones are off") and codes_on_show() == []


def test_the_referees_code_is_shown_on_request_until_it_is_scanned(tv, codes_on_show):
    status = turn_on(tv)
    tv.choose("Show the referee")
    assert codes_on_show() == ["referee"] and tv.untidy() == []
    with scan(status) as connection:
        referee(status, connection)
        eventually(lambda: "referee" not in codes_on_show(), lambda: tv.wait(ms=1))
        assert tv.sees("1 referee, 0 spectators")
        assert tv.choose("Phones").sees("Turn the phones off?")
        assert tv.choose("Turn them off").sees("Phones are off")


def test_a_code_that_nobody_scans_hides_itself(tv, codes_on_show):
    turn_on(tv)
    tv.choose("Show the referee")
    tv.clock.sleep_until(tv.clock.now_us() + scene.CODE_SHOWN_US)
    tv.wait(ms=20)
    assert codes_on_show() == ["watch"]


def test_revoking_asks_first_and_then_makes_a_new_code(tv):
    before = turn_on(tv)
    assert tv.choose("Revoke").sees("Keep it")
    tv.choose("Revoke it")
    eventually(lambda: tv.host.phone_bridge.status.referee_path != before.referee_path)
    assert tv.host.phone_bridge.status.spectator_path == before.spectator_path


def test_the_overlays_whole_address_can_be_read(tv):
    status = turn_on(tv)
    assert tv.choose("Show the overlay").sees(status.origins[0] + status.overlay_path)
    assert tv.untidy() == []


def test_a_machine_on_two_networks_offers_the_other_address(tv):
    class TwoNetworks:
        status = Status("on", ("http://192.0.2.1:7625", "http://192.0.2.2:7625"))

        def prefer(self, origin):
            self.preferred = origin

    tv.host.phone_bridge.switch = switch = TwoNetworks()
    assert tv.choose("Address").untidy() == []
    assert switch.preferred == "http://192.0.2.2:7625"


def test_a_port_that_is_taken_is_explained(tv, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        monkeypatch.setenv("SOCKGAME_PHONES_PORT", str(other_program.getsockname()[1]))
        tv.choose("Phones")
        eventually(lambda: tv.sees("Cannot listen on"))
    assert tv.sees("Phones are off")


def test_a_phone_types_a_name_rules_and_pauses_on_the_real_tv(tv):
    status, ui, typed = turn_on(tv), tv.ui, []

    def frames_until(wanted):
        eventually(wanted, lambda: tv.wait(ms=5))

    with scan(status) as connection:
        phone = referee(status, connection)
        tv.open(TextEntry(ui, "Team name", typed.append))
        phone.until(lambda: phone.feed("screen")[1]["prompt"])
        phone.do("text", text="Owls", screen=phone.feeds["screen"][0])
        frames_until(lambda: typed == ["Owls"])

        tv.open(begin_match(ui, tv.host, tv.library.match_setup((Team("Owls"), Team("Blue")))))
        phone.send("tap", **phone.tap_for("foul:1:peeking"))
        frames_until(lambda: tv.sees("No Peeking!"))
        phone.do("press", action="back")
        frames_until(lambda: tv.host.phone_bridge.table.view.paused)
        phone.until(lambda: phone.board["paused"])


def test_a_code_is_drawn_module_for_module_with_its_quiet_border():
    link = "http://192.0.2.1:7625/watch#" + "x" * 22
    modules = list(segno.make(link, error="m").matrix_iter(border=4))
    picture = qr_surface(link, 10 * len(modules) + 7)
    assert picture.get_size() == (10 * len(modules),) * 2
    ink = pygame.Color(palette.INK)
    for y, row in enumerate(modules):
        drawn = [picture.get_at((10 * x + 5, 10 * y + 5)) == ink for x in range(len(row))]
        assert drawn == list(map(bool, row))

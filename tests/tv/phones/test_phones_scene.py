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
from sockgame.table.remote import Status
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.match.new_match import match_setup
from sockgame.tv.match.scene import begin_match
from sockgame.tv.phones import scene
from sockgame.tv.phones.qr import qr_surface
from sockgame.tv.phones.scene import PhonesScene
from tests.support.phones import Phone, eventually


@pytest.fixture
def sofa(sofa, monkeypatch):
    monkeypatch.setenv("SOCKGAME_PHONES_HOST", "127.0.0.1")
    monkeypatch.setenv("SOCKGAME_PHONES_PORT", "0")
    with closing(sofa.studio.desk), closing(connect_phones(sofa.studio)):
        yield sofa.open(PhonesScene(sofa.studio))


@pytest.fixture
def codes_on_show(sofa, monkeypatch):
    drawn = []
    monkeypatch.setattr(scene, "draw_qr", lambda canvas, text, box: drawn.append(text))

    def look():
        drawn.clear()
        sofa.loop.draw()
        return [text.partition("#")[0].rpartition("/")[2] for text in drawn]

    return look


def turn_on(sofa):
    sofa.choose("Phones")
    eventually(lambda: sofa.studio.remote.status.state == "on")
    return sofa.studio.remote.status


def scan(status):
    origin = status.origins[0]
    return connect(origin.replace("http", "ws") + "/live", origin=origin, proxy=None)


def referee(status, connection):
    return Phone(connection, status.referee_path.partition("#")[2])


def test_phones_are_off_until_asked_for_and_can_be_turned_off_again(sofa, codes_on_show):
    assert sofa.sees("Phones are off") and codes_on_show() == [] and sofa.untidy() == []
    assert sofa.sees("Space Turn on")
    turn_on(sofa)
    assert codes_on_show() == ["watch"] and sofa.untidy() == [] and sofa.sees("Space Turn off")
    assert sofa.choose("Phones").sees("Phones are off") and codes_on_show() == []


def test_the_referees_code_is_shown_on_request_until_it_is_scanned(sofa, codes_on_show):
    status = turn_on(sofa)
    sofa.choose("Show the referee")
    assert codes_on_show() == ["referee"] and sofa.untidy() == []
    with scan(status) as connection:
        referee(status, connection)
        eventually(lambda: "referee" not in codes_on_show(), lambda: sofa.wait(ms=1))
        assert sofa.sees("1 referee, 0 spectators")
        assert sofa.choose("Phones").sees("Turn the phones off?")
        assert sofa.choose("Turn them off").sees("Phones are off")


def test_a_code_that_nobody_scans_hides_itself(sofa, codes_on_show):
    turn_on(sofa)
    sofa.choose("Show the referee")
    sofa.clock.sleep_until(sofa.clock.now_us() + scene.CODE_SHOWN_US)
    sofa.wait(ms=20)
    assert codes_on_show() == ["watch"]


def test_revoking_asks_first_and_then_makes_a_new_code(sofa):
    before = turn_on(sofa)
    assert sofa.choose("Revoke").sees("Keep it")
    sofa.choose("Revoke it")
    eventually(lambda: sofa.studio.remote.status.referee_path != before.referee_path)
    assert sofa.studio.remote.status.spectator_path == before.spectator_path


def test_the_overlays_whole_address_can_be_read(sofa):
    status = turn_on(sofa)
    assert sofa.choose("Show the overlay").sees(status.origins[0] + status.overlay_path)
    assert sofa.untidy() == []


def test_a_machine_on_two_networks_offers_the_other_address(sofa):
    class TwoNetworks:
        status = Status("on", ("http://192.0.2.1:7625", "http://192.0.2.2:7625"))

        def prefer(self, origin):
            self.preferred = origin

    sofa.studio.remote.switch = switch = TwoNetworks()
    assert sofa.choose("Address").untidy() == []
    assert switch.preferred == "http://192.0.2.2:7625"


def test_a_port_that_is_taken_is_explained(sofa, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        monkeypatch.setenv("SOCKGAME_PHONES_PORT", str(other_program.getsockname()[1]))
        sofa.choose("Phones")
        eventually(lambda: sofa.sees("Cannot listen on"))
    assert sofa.sees("Phones are off")


def test_a_phone_types_a_name_rules_and_pauses_on_the_real_tv(sofa):
    status, studio, typed = turn_on(sofa), sofa.studio, []

    def frames_until(wanted):
        eventually(wanted, lambda: sofa.wait(ms=5))

    with scan(status) as connection:
        phone = referee(status, connection)
        sofa.open(TextEntry(studio, "Team name", typed.append))
        phone.until(lambda: phone.feed("screen")[1]["prompt"])
        phone.do("text", text="Owls", screen=phone.feeds["screen"][0])
        frames_until(lambda: typed == ["Owls"])

        sofa.open(begin_match(studio, match_setup(studio, (Team("Owls"), Team("Blue")))))
        phone.do("tap", **phone.tap_for("foul:1:peeking"))
        frames_until(lambda: sofa.sees("No Peeking!"))
        phone.do("press", action="back")
        frames_until(lambda: studio.remote.table.view.paused)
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

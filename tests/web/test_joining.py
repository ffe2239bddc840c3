"""Who gets in, what each role may do, and the limits."""

import http.client
import json
import socket
import struct
import subprocess
import sys
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sockgame.rules.inputs import NOW, Foul
from sockgame.rules.options import Team
from sockgame.table.room import Room
from sockgame.web import limits
from sockgame.web.codes import Codes, Role
from sockgame.web.connection import HangUp
from tests.support.phones import PATIENCE_S, Phone, Station, eventually


def hang_up_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            connection.recv(PATIENCE_S)
    return closed.value.rcvd and closed.value.rcvd.code


def greet(station, token):
    connection = station.socket()
    connection.send(json.dumps({"say": "hello", "token": token}))
    return connection


def fetch(station, path, method="GET", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", station.port, PATIENCE_S)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def token(station, role):
    return station.link(role).partition("#")[2]


def test_until_they_are_turned_on_no_web_library_is_even_loaded():
    script = (
        "import sys, sockgame.cli.phones, sockgame.tv.phones.scene;"
        "print({'uvicorn', 'starlette', 'websockets', 'segno', 'ifaddr'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_turning_off_drops_every_phone_and_closes_the_port(station):
    phone, port = station.join(), station.port
    station.phones.close()
    assert station.status.state == "off"
    hang_up_code(phone.socket)
    socket.create_server(("127.0.0.1", port)).close()
    station.turn_on()
    assert station.join().feeds["role"] == "referee"


def test_each_role_has_a_long_token_of_its_own(station):
    roles = ["referee", "spectator", "overlay"]
    assert len({token(station, role) for role in roles}) == 3
    assert all(len(token(station, role)) >= 22 for role in roles)
    assert [station.join(role).feeds["role"] for role in roles] == roles


def test_codes_outlast_a_restart_and_differ_between_stations(home, tmp_path):
    first = Codes(home).path(Role.REFEREE)
    assert Codes(home).path(Role.REFEREE) == first != Codes(tmp_path / "next").path(Role.REFEREE)
    assert sys.platform == "win32" or (home / "phone-codes.json").stat().st_mode & 0o077 == 0


def test_a_version_1_file_of_codes_opens(tmp_path):
    saved = {"version": 1, "referee": "r" * 22, "spectator": "s" * 22, "overlay": "o" * 22}
    (tmp_path / "phone-codes.json").write_text(json.dumps(saved))
    assert Codes(tmp_path).role_of("s" * 22) is Role.SPECTATOR


@pytest.mark.parametrize("saved", ['{"referee": ""}', '{"referee": "1234"}', "{", ""])
def test_a_damaged_or_guessable_code_is_not_used(tmp_path, saved):
    (tmp_path / "phone-codes.json").write_text(saved)
    codes = Codes(tmp_path)
    assert codes.role_of("") is codes.role_of("1234") is None
    assert codes.role_of(codes.path(Role.REFEREE).partition("#")[2]) is Role.REFEREE
    assert "line 1" in codes.problem and (tmp_path / "phone-codes.json").read_text() == saved


@pytest.mark.parametrize("wrong", ["", "x" * 22, "é"])
def test_a_wrong_token_hears_nothing(station, wrong):
    with pytest.raises(ConnectionClosed) as closed:
        greet(station, wrong).recv(PATIENCE_S)
    assert closed.value.rcvd.code == HangUp.BAD_CODE


def test_an_order_with_no_token_changes_nothing(station):
    connection = station.socket()
    connection.send(json.dumps({"say": "press", "action": "ok"}))
    assert hang_up_code(connection) == HangUp.BAD_CODE
    assert station.actions == []


@pytest.mark.parametrize("origin", ["http://127.0.0.1:1", "http://127.0.0.1", "null"])
def test_a_page_from_another_origin_cannot_connect(station, origin):
    with pytest.raises(InvalidStatus, match="403"):
        station.socket(origin)


@pytest.mark.parametrize("role", ["spectator", "overlay", "seat"])
def test_only_a_referee_can_change_anything(station, role):
    station.put_on(station.setup())
    station.phone_bridge.room = room = Room("cards", 1, int, print)
    referee = station.join()
    guest = station.join(token=room.tokens[0]) if role == "seat" else station.join(role)
    asked = {
        "tap": referee.tap_for("foul:0:peeking"),
        "press": {"action": "ok"},
        "open-table": {"teams": [{"name": "A"}, {"name": "B"}]},
        "draw": {"name": "Cup", "teams": "A\nB", "format": "knockout"},
        "rounds": {"game": "latest"},
    }
    for say, fields in asked.items():
        assert guest.ask(say, **fields)["error"] == "Only a referee's phone can do that"
    referee.tap("foul:1:peeking")
    assert (station.game.score, station.actions) == ((1, 0), [])
    heard = "".join(guest.heard)
    assert token(station, "referee") not in heard and "foul:" not in heard


def test_revoking_shuts_out_referees_for_good_and_leaves_spectators(station, home):
    referee, spectator, old = station.join(), station.join("spectator"), token(station, "referee")
    station.phones.revoke()
    assert hang_up_code(referee.socket) == HangUp.BAD_CODE
    assert hang_up_code(greet(station, old)) == HangUp.BAD_CODE
    assert Codes(home).role_of(old) is None
    spectator.do("ping")
    assert station.join().feeds["role"] == "referee"


def test_a_crowd_is_limited_and_never_keeps_the_referee_out(station, monkeypatch):
    monkeypatch.setitem(limits.MAX_CONNECTIONS, Role.SPECTATOR, 2)
    monkeypatch.setattr(limits, "MAX_SOCKETS", 6)
    monkeypatch.setattr(limits, "ASLEEP_S", 1000)
    crowd = [station.join("spectator") for _ in range(2)]
    assert hang_up_code(greet(station, token(station, "spectator"))) == HangUp.FULL
    idlers = [socket.create_connection(("127.0.0.1", station.port), PATIENCE_S) for _ in range(8)]
    station.join().do("ping")
    crowd[0].do("ping")
    assert idlers[0].recv(1) == b""
    for idler in idlers:
        idler.close()


def test_a_sleeping_phone_gives_up_its_place_to_one_that_is_awake(station, monkeypatch):
    monkeypatch.setitem(limits.MAX_CONNECTIONS, Role.REFEREE, 2)
    monkeypatch.setattr(limits, "ASLEEP_S", 0)
    awake, asleep = station.join(), station.join()
    awake.do("ping")
    station.join()
    assert hang_up_code(asleep.socket) == HangUp.SILENT
    awake.do("ping")


def test_a_connection_that_says_nothing_is_closed(station, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_WAIT_S", 0.05)
    assert hang_up_code(station.socket()) == HangUp.SILENT
    monkeypatch.setattr(limits, "PAGE_SOCKET_LIFE_S", 0.05)
    with socket.create_connection(("127.0.0.1", station.port), PATIENCE_S) as idler:
        assert idler.recv(1) == b""


def test_a_flood_of_messages_ends_the_connection(station, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_S", 0)
    phone = station.join()
    for _ in range(limits.MESSAGE_BURST + 1):
        phone.socket.send('{"say": "ping"}')
    assert hang_up_code(phone.socket) == HangUp.TOO_FAST


def test_a_message_that_is_too_big_ends_the_connection(station):
    referee, spectator = station.join(), station.join("spectator")
    spectator.socket.send('{"say": "ping"}' + " " * limits.MAX_GUEST_MESSAGE_BYTES)
    assert hang_up_code(spectator.socket) == HangUp.BAD_MESSAGE
    referee.socket.send('{"say": "ping"}' + " " * limits.MAX_MESSAGE_BYTES)
    assert hang_up_code(referee.socket) in (1009, None)  # Its close can be lost in the reset.


@pytest.mark.parametrize("junk", [b"\x00\xff", "{", '{"say": "down", "team": 0}'])
def test_junk_ends_only_its_own_connection(station, junk):
    phone, other = station.join(), station.join()
    phone.socket.send(junk)
    assert hang_up_code(phone.socket) == HangUp.BAD_MESSAGE
    other.do("ping")


def test_a_stalled_phone_holds_up_nobody_and_is_dropped(station, monkeypatch):
    monkeypatch.setattr(limits, "STALL_S", 2)
    station.phone_bridge.room = room = Room("cards", 1, int, print)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", station.port))
    Phone(station.socket(sock=narrow, max_queue=1), room.tokens[0])  # And it never reads again.
    eventually(lambda: room.connected)
    table = station.put_on(station.setup((Team("Red"), Team("Blue")), target=1000))
    spectator = station.join("spectator")
    for points in range(1, 17):
        room.views[0] = str(points).ljust(2**20)
        table.submit(Foul(NOW, 1, "peeking"), None)
        spectator.until(lambda points=points: spectator.score == [points, 0])
    eventually(lambda: not room.connected)


def test_a_seat_sees_only_its_own_view_and_its_choices_are_checked(station):
    chosen = []
    station.phone_bridge.room = room = Room("cards", 2, int, lambda *choice: chosen.append(choice))
    room.views[:] = ["ace", "king"]
    first, second = (station.join(token=each) for each in room.tokens)
    assert second.feed("seat") == {"page": "cards", "view": "king"}
    assert first.feed("seat")["view"] == "ace" and "king" not in "".join(first.heard)
    assert "not a move" in second.ask("choice", choice="seven")["error"]
    second.do("choice", choice=7)
    assert eventually(lambda: chosen) == [(1, 7)]

    room.revoke(0)
    assert hang_up_code(first.socket) == HangUp.SEAT_HANDED_OVER
    station.phone_bridge.room = Room("cards", 2, int, print)
    assert hang_up_code(second.socket) == HangUp.BAD_CODE


def test_pages_are_served_with_their_guards_and_nothing_else_is(station):
    page = fetch(station, "/referee")
    assert page.status == 200 and "default-src 'self'" in page.headers["content-security-policy"]
    assert fetch(station, "/referee", **{"If-None-Match": page.headers["etag"]}).status == 304
    assert fetch(station, "/referee", "POST").status == 405
    for path in ["/static/../codes.py", "/static/%2e%2e/codes.py", "/phone-codes.json"]:
        assert fetch(station, path).status == 404
    picture = fetch(station, "/art/item?name=%3Cscript%3E&own=../phone-codes.json")
    assert picture.body.startswith(b"<svg") and b"script" not in picture.body


def test_a_port_that_is_taken_is_reported_and_stops_nothing(station, tmp_path):
    second = Station(tmp_path / "second", port=station.port, on=False)
    second.phones.turn(True)
    assert "SOCKGAME_PHONES_PORT" in eventually(lambda: second.status.problem)
    assert second.status.state == "off"
    second.close()


def test_phones_that_give_up_while_connecting_leave_the_port_open(station, caplog):
    caplog.set_level("CRITICAL", "asyncio")  # On Windows it logs each one.
    abort_on_close = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", station.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abort_on_close)
    assert fetch(station, "/watch").status == 200


def test_the_typed_code_lets_a_spectator_in_and_no_other_number_does(station):
    code = station.status.typed_code
    assert station.join(token=code).feeds["role"] == "spectator"
    assert hang_up_code(greet(station, f"{(int(code) + 1) % 10**8:08}")) == HangUp.BAD_CODE

"""The real program, with a real kill in the middle."""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.phones import Phone, eventually


@contextmanager
def playing(home, port):
    loopback = {"SOCKGAME_PHONES_HOST": "127.0.0.1", "SOCKGAME_PHONES_PORT": str(port)}
    command = [sys.executable, "-m", "sockgame", "play", "--size", "640x360", "--phones"]
    teams = ["--team", "Red", "--team", "Blue"]
    with subprocess.Popen([*command, *teams], env={**os.environ, **loopback}) as program:
        try:
            codes = home / "phone-codes.json"
            eventually(lambda: codes.exists() and is_open(port))
            origin = f"http://127.0.0.1:{port}"
            with connect(f"ws://127.0.0.1:{port}/live", origin=origin, proxy=None) as connection:
                yield program, Phone(connection, json.loads(codes.read_text())["referee"])
        finally:
            program.kill()


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_second_tables_score_survives_a_kill(home):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with playing(home, port) as (_, phone):
        phone.tap("foul:0:peeking")
        assert (phone.board["name"], phone.score) == ("On the TV", [0, 1])
        game = phone.do("open-table", teams=[{"name": "Owls"}, {"name": "Foxes"}])
        phone.until(lambda: phone.board["on_phone"])
        phone.tap("foul:1:twosies")
        phone.until(lambda: not phone.board["notices"])
    with playing(home, port) as (program, phone):
        phone.do("resume-table", game=game)
        phone.until(lambda: phone.board["on_phone"])
        assert phone.score == [1, 0]
        program.terminate()
        assert program.wait(30) == 0 or sys.platform == "win32"

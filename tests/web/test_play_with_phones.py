"""The real program, with a real kill in the middle."""

import json
import os
import socket
import subprocess
import sys
from base64 import b64decode
from contextlib import contextmanager

from websockets.sync.client import connect

from sockgame.sheets.paper_sizes import usual_paper
from sockgame.store.printing import open_printing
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


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_second_tables_score_survives_a_kill(home):
    port = spare_port()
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


def test_a_phone_prints_on_the_paper_that_was_chosen_on_the_tv(home):
    chosen = "a4" if usual_paper() == "letter" else "letter"
    open_printing(home).change(paper=chosen)
    with playing(home, spare_port()) as (_, phone):
        phone.do("draw", name="Cup", teams="Owls\nFoxes", format="knockout")
        pdf = b64decode(phone.do("export", tournament="Cup", what="slips"))
    assert (b"/MediaBox [0 0 612 792]" in pdf) == (chosen == "letter")

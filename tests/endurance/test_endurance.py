import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from sockgame.rules.inputs import NOW, Foul
from sockgame.store.journal import Journal
from tests.endurance.fences import fenced
from tests.endurance.fuzz import fuzz_lists, fuzz_phones
from tests.endurance.killed_changes import JOBS, kill_and_check_changes
from tests.endurance.kills import KINDS, kill_and_check
from tests.endurance.monkey import Monkey, every_screen
from tests.support.live import Live
from tests.support.programs import ROOT, need


def test_random_keys_and_phones_find_no_crash_and_no_dead_end(tmp_path):
    monkey = Monkey(tmp_path, 0).play(500, turns=[15])
    assert len(monkey.screens) > 15 and monkey.network.answered.total() > 10
    assert monkey.screens.keys() <= every_screen()


def test_a_request_that_the_station_could_not_do_is_a_fault(tmp_path):
    broken = patch("sockgame.web.hub.Hub.obey", side_effect=KeyError("planted"))
    with broken, pytest.raises(AssertionError, match="planted"):
        fuzz_phones(tmp_path, 0, 1000)


def test_the_monkey_can_open_no_socket_and_run_no_program(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours, fenced(tmp_path, tmp_path) as faults:
        with socket.socket() as phone, pytest.raises(PermissionError):
            phone.connect(ours.getsockname())
        with pytest.raises(PermissionError):
            subprocess.run([tmp_path / "a-program"])
        with pytest.raises(AssertionError, match=r"(?s)tried to connect.*tried to run"):
            faults.check()


def test_every_kind_of_phone_may_send_nonsense(tmp_path):
    answered = fuzz_phones(tmp_path, 1, 1000)
    asked = {request for request, _ in answered}
    assert asked >= {"tap", "choice", "touches"} and any(each.startswith("/") for each in asked)


def test_a_spoiled_list_is_read_or_refused_in_words():
    outcomes = fuzz_lists(0, 250)
    assert outcomes["read"] > outcomes["refused"] > 0


def test_a_kill_loses_no_acknowledged_change_and_leaves_no_half_file():
    pytest.importorskip("posix")
    kills = kill_and_check_changes(every_nth_change=7, random_kills=0)
    assert all(kills[job] >= 2 for job in JOBS)


@pytest.mark.parametrize("kind", KINDS)
def test_a_kill_loses_no_announced_ruling(home, kind):
    assert all(kill_and_check(home, kind, seed) for seed in range(2))


def foul_once(home):
    with closing(Journal(home)) as journal:
        return Live(journal).rule(Foul(NOW, 0, "peeking")).ledger.recording.id


def test_the_wall_clock_jumping_back_changes_no_order(home):
    first = foul_once(home)
    with patch("sockgame.store.recording.datetime") as wall_clock:
        wall_clock.now.return_value = datetime(1970, 1, 1, tzinfo=UTC)
        second = foul_once(home)
    assert [game.id for game in Journal(home).games()] == [second, first]


_A_NIGHT_ON_A_BAD_DISK = """
import tests.conftest
from sockgame.store.home import home_folder
from sockgame.tv.home import HomeScene
from tests.support.tv_driver import TvDriver
tv = TvDriver(home_folder())
tv.open(HomeScene(tv.ui, tv.services)).press("space", "t", "1").wait(1)
tv.ui.settings.change(speech=False)
print(tv.scene.game.score, tv.host.journal.problem, tv.ui.settings.problem)
tv.close()
"""


@pytest.mark.parametrize("trouble", ["read-only", "full"])
def test_a_saved_match_is_resumed_and_played_on_a_disk_that_takes_nothing(home, trouble):
    foul_once(home)
    command = [sys.executable, "-B", "-c", _A_NIGHT_ON_A_BAD_DISK]
    if trouble == "full":
        need("prlimit")
        command = ["prlimit", "--fsize=0", *command]
    else:
        for path in (*home.iterdir(), home):
            path.chmod(0o500)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            need("setpriv")  # Root would write all the same.
            command = [shutil.which("setpriv"), "--bounding-set=-dac_override", *command]
    night = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=120)
    assert night.stdout.startswith("(0, 2) Scores are not being saved"), night.stderr
    assert "settings.json is not saved" in night.stdout
    home.chmod(0o700)
    assert Journal(home).game("latest").summary.score == (0, 1)

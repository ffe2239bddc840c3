import subprocess
import sys
import threading
from random import Random

import pytest

from sockgame.cli.station import open_station
from sockgame.table.clock import VirtualClock
from tests.support.disks import full_disk
from tests.support.programs import ROOT, run


@pytest.mark.parametrize("args", ["--help", "history", "items list --json"])
def test_output_to_a_full_disk_fails_in_one_line(tmp_path, args):
    with (tmp_path / "output").open("w") as output, full_disk():
        command = [sys.executable, "-m", "sockgame", *args.split()]
        result = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    assert (result.returncode, result.stderr) == (2, "sockgame: Cannot finish (file too large)\n")


@pytest.mark.parametrize(
    "args",
    ["history", "export latest", "items list", "tournament list", "tournament show Cup", "doctor"],
)
def test_a_command_that_only_reads_creates_nothing(home, args):
    assert "Usage" not in run(*args.split()).stderr
    assert not home.exists()


def test_an_error_that_ends_a_thread_is_shown_on_the_tv_and_logged(home, caplog):
    usual = threading.excepthook
    station = open_station(
        home, VirtualClock(), Random(1), size=(640, 360), windowed=True, unattended=True
    )
    with station as (loop, _):
        thread = threading.Thread(target=lambda: 1 / 0, name="speech")
        thread.start()
        thread.join()
        assert "speech: ZeroDivisionError" in loop.ui.banner.warning
    assert "ZeroDivisionError" in caplog.text and threading.excepthook is usual

"""One program at a time referees a tournament's match."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from sockgame.errors import SockGameError
from sockgame.store import file_lock
from sockgame.store.leases import LEASE_MS, RENEW_EVERY_MS
from sockgame.store.tournaments import FILE_NAME
from sockgame.words.lease import trouble_text
from tests.support.programs import ROOT
from tests.support.tournament_program import Program

REFEREE = """
import sys
from pathlib import Path
from tests.support.tournament_program import Program
program = Program(Path(sys.argv[1])).create().begin("1").points_to(1)
program.tournaments.start()
print("playing", flush=True)
input()
"""


@pytest.fixture
def wait(system_clock):
    return lambda ms: system_clock.sleep_until(system_clock.now_us() + ms * 1000)


@contextmanager
def unwritable(home, monkeypatch):
    monkeypatch.setattr(file_lock, "BUSY_TIMEOUT_S", 0.01)
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def refused():
    return pytest.raises(SockGameError, match="open in another program")


def test_a_second_program_waits_until_the_first_has_left(stations, home):
    first, second = stations().create(tables=2).begin("1").points_to(0), stations().open()
    with refused():
        second.begin("1", table=1)
    assert first.match("1").table == 0
    assert first.leave().lease.held is False
    assert second.begin("1").points_to(0).leave().match("1").score == (2, 0)
    assert len(second.journal.games()) == 1
    assert list(home.glob(".lease-*")) == []


def test_history_and_reviews_wait_for_the_lease_too(stations):
    first, second = stations().create().begin("1").points_to(0), stations().open()
    with refused():
        second.tournaments.resume(second.journal.game("latest"), second.clock).result()
    with refused():
        second.review("1", 0, "Reverse")
    first.leave()
    second.review("1", 0, "Reverse")
    assert first.begin("1").lease.ledger.live.score == (0, 1)


def test_a_game_resumed_from_history_holds_its_match(stations):
    first, second = stations().create().begin("1").points_to(0).leave(), stations()
    lease = second.tournaments.resume(second.journal.game("latest"), second.clock).result()
    assert (lease.held, lease.trouble, second.tournament) == (True, None, None)
    with refused():
        first.begin("1")


def test_a_lease_that_is_renewed_never_runs_out(stations, wait):
    first = stations().create().begin("1")
    for _ in range(10):
        wait(RENEW_EVERY_MS)
        first.tournaments.refresh()
    wait(LEASE_MS - 1)
    assert first.lease.held
    with refused():
        stations().open().begin("1")


@pytest.mark.parametrize("still_there", [True, False])
def test_a_suspended_program_loses_a_match_that_another_took(stations, wait, still_there):
    first, second = stations().create().begin("1"), stations().open()
    wait(LEASE_MS)
    second.begin("1").points_to(1)
    if not still_there:
        second.leave()
    assert not first.lease.held
    first.tournaments.refresh()
    assert not first.lease.held
    assert "Another program" in trouble_text(first.lease.trouble)
    assert first.leave().match("1").state == "playing"
    assert second.lease.held is still_there


def test_a_program_that_has_lost_its_match_writes_no_more_of_it(stations, wait):
    first, second = stations().create().begin("1").points_to(0), stations().open()
    wait(LEASE_MS)
    second.begin("1").points_to(0).leave()
    first.points_to(1, 1, 1)
    assert first.lease.table.view.offers.rulings == {}
    assert first.leave().match("1").score == (2, 0)
    assert [game.summary.score for game in first.journal.games()] == [(2, 0)]


def test_a_suspended_program_carries_on_if_nobody_took_its_match(stations, wait):
    first = stations().create().begin("1")
    wait(100 * LEASE_MS)
    first.lease.table.poll()
    first.tournaments.refresh()
    assert (first.lease.held, first.lease.trouble) == (True, None)
    with refused():
        stations().open().begin("1")
    assert first.points_to(0, 0).leave().match("1").score == (2, 0)


def test_an_expiry_from_before_a_reboot_is_void(stations, home):
    stations().create().begin("1")
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE leases SET expires_ms = expires_ms + 1")
    assert stations().open().begin("1").lease.held


def test_a_lease_that_cannot_be_written_is_held_and_stored_later(stations, home, wait, monkeypatch):
    first = stations().create(tables=2).begin("1")
    renewed = first.lease
    with unwritable(home, monkeypatch):
        first.begin("2")
        wait(3 * LEASE_MS)
        first.tournaments.refresh()
        assert renewed.held and first.lease.held
    wait(RENEW_EVERY_MS)
    first.tournaments.refresh()
    for match_id in "12":
        with refused():
            stations().open().begin(match_id)


def test_a_program_that_cannot_write_still_respects_a_lease(stations, home, monkeypatch):
    stations().create().begin("1")
    second = stations().open()
    with unwritable(home, monkeypatch), refused():
        second.begin("1")


def test_a_real_program_holds_its_match_until_it_is_killed(home):
    command, pipe = [sys.executable, "-c", REFEREE, str(home)], subprocess.PIPE
    second = Program(home)
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT) as first:
        assert first.stdout.readline() == "playing\n"
        with refused():
            second.open().begin("1")
        first.kill()
    assert second.begin("1").points_to(1).leave().match("1").score == (0, 2)
    assert list(home.glob(".lease-*")) == []
    second.journal.close()

"""The first release's tournaments are version 1, so opening them makes a real migration."""

import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sockgame.store.database import StorageError
from sockgame.store.tournaments import FILE_NAME, SCHEMA, TournamentStore
from sockgame.tournament.decide import make_draw
from tests.support.disks import RELEASED, full_disk, read_only_copy
from tests.support.programs import ROOT
from tests.support.tournaments import plan_for

COPY_NAME = "tournaments.version-1.sqlite3"
LATEST = len(SCHEMA.migrations)


def released(folder):
    folder.mkdir()
    shutil.copyfile(RELEASED / "home" / FILE_NAME, folder / FILE_NAME)
    return folder


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def records(folder):
    store = TournamentStore(folder)
    found = {each.name: store.load(each.name).record for each in store.listings()}
    assert found and store.database.damage is None
    return found


@pytest.fixture
def before(tmp_path):
    return dump(released(tmp_path / "before") / FILE_NAME)


@pytest.fixture
def expected(tmp_path):
    return records(released(tmp_path / "expected"))


def test_a_reader_migrates_and_keeps_a_copy_as_the_release_left_it(home, before):
    assert records(released(home))
    assert dump(home / FILE_NAME)[0] == LATEST
    assert dump(home / COPY_NAME) == before and before[0] == 1


def test_readers_may_all_come_at_once(home, before, expected):
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(records, [released(home)] * 6)) == [expected] * 6
    assert dump(home / COPY_NAME) == before


def test_a_migration_that_is_killed_is_made_whole_or_not_at_all(tmp_path, before, expected):
    pytest.importorskip("posix")
    folders = [released(tmp_path / str(seed)) for seed in range(40)]
    program = [sys.executable, "-m", "tests.support.killed_migrations", *folders]
    subprocess.run(program, cwd=ROOT, check=True)
    after = dump(folders[0] / FILE_NAME)
    for folder in folders:
        left = shutil.copytree(folder, tmp_path / f"{folder.name} as it was left")
        assert dump(left / FILE_NAME) in (before, after)
        assert records(folder) == expected
        assert (dump(folder / FILE_NAME), dump(folder / COPY_NAME)) == (after, before)


def test_an_old_version_is_read_on_a_read_only_disk(home, expected):
    with read_only_copy(released(home)) as folder:
        assert records(folder) == expected
        with pytest.raises(StorageError, match="cannot be saved"):
            TournamentStore(folder).create(make_draw(plan_for("knockout", 2, "New")))


@pytest.mark.parametrize("suffixes", [("", "-wal"), ("", "-wal", "-shm")], ids=" ".join)
def test_so_is_what_a_power_cut_left_in_its_wal_file(home, tmp_path, expected, suffixes):
    running = released(tmp_path / "running") / FILE_NAME
    name, late = next(iter(expected)), {"event": "postponed", "match": "late", "on": True}
    home.mkdir()
    with closing(sqlite3.connect(running, isolation_level=None)) as db:
        row = name.casefold(), expected[name].event_count, json.dumps(late)
        db.execute("INSERT INTO events VALUES (?, ?, ?)", row)
        for suffix in suffixes:
            shutil.copy(f"{running}{suffix}", home)
    with read_only_copy(home) as folder:
        assert "late" in records(folder)[name].put_off
    with full_disk():
        assert "late" in records(home)[name].put_off
    assert "late" in records(home)[name].put_off
    assert dump(home / COPY_NAME) == dump(running)


@pytest.mark.parametrize("room_bytes", [0, 10_000, 30_000])
def test_on_a_full_disk_it_is_read_now_and_migrated_later(home, before, expected, room_bytes):
    released(home)
    with full_disk(room_bytes):
        assert records(home) == expected
    assert dump(home / FILE_NAME) == before
    assert records(home) == expected
    assert (dump(home / FILE_NAME)[0], dump(home / COPY_NAME)) == (LATEST, before)

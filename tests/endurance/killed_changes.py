"""Kills a program in the middle of upgrading its stores, saving photos, or changing players.

Each job is a list of steps. What a kill leaves must be just what the steps that had been
acknowledged leave, with or without the one in hand. A job is killed after each call that changes a
file, since a gap of microseconds is seldom hit by chance, and also at random times, which may fall
inside such a call. It forks, so it runs as a program of its own.
"""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random

from sockgame.games import GAMES, kind_named
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import ItemSets, picture_name, picture_path
from sockgame.store.journal import Journal
from sockgame.store.players import PlayerList
from sockgame.store.printing import printed_seeds, printed_with, remember_printed
from sockgame.store.records import Records
from sockgame.store.settings import open_settings
from sockgame.store.tournaments import TournamentStore
from sockgame.web.photo_sets import PhotoSets, Put, Remove, Rename
from tests.support.disks import RELEASED
from tests.support.killed_migrations import run_and_kill
from tests.support.photos import camera_jpeg
from tests.support.programs import ROOT

_FIRST_PLAYERS = {"version": 1, "players": [{"name": "Ann", "groups": ["4a"]}, {"name": "Zoë"}]}
_MAY_CHANGE_A_FILE = {
    "open", "write", "flush", "close", "replace", "rename", "unlink", "execute", "executemany",
}  # fmt: skip


def kill_and_check_changes(every_nth_change, random_kills, seed=0):
    """Gives, for each job, how many kills came before its end."""
    command = [sys.executable, "-m", __name__, *map(str, (every_nth_change, random_kills, seed))]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def _records(home):
    with closing(Journal(home, kind_named)) as journal:
        records = Records(home, journal, PlayerList(home), GAMES.get)
        records.waits = True
        found = records.of_each(records.names()), [journal.lines(g.id) for g in journal.games()]
        assert (records.problem, journal.damage) == (None, None)
        return found


def _upgrades(home):
    return [
        lambda: TournamentStore(home).listings(),
        lambda: ItemSets(home).say_as("Foot", "Fut"),
        lambda: remember_printed(home, printed_with(home, printed_seeds(home)[-1])),
        lambda: open_settings(home).change(language="de"),
        lambda: PlayerList(home).change("Zoë", said_as="Zoey"),
        lambda: _records(home),
    ]


def _photos(home):
    sets = PhotoSets(ItemLibrary(home, open_settings(home)))

    def put(name, colour, **how):
        picture = sets.hold(camera_jpeg((32, 16), top=colour))["picture"]
        sets.change(Put("Shed", name, picture, **how))

    return [
        lambda: put("Nut", "red"),
        lambda: put("Bolt", "green"),
        lambda: put("Nut", "white", replacing=True),
        lambda: sets.change(Rename("Shed", "Bolt", "Screw")),
        lambda: put("Peg", "yellow"),
        lambda: sets.change(Remove("Shed", "Nut")),
    ]


def _players(home):
    players = PlayerList(home)
    return [
        lambda: players.add(["Bo", "Cy", "Di"], group="Family"),
        lambda: players.rename("Ann", "Annie"),
        lambda: players.change("Cy", head_start_us=2_000_000),
        lambda: players.merge("Bo", "Annie"),
        lambda: players.delete("Di"),
        lambda: players.add_register({f"Pupil {number}": "4b" for number in range(30)}),
    ]


JOBS = {"upgrades": _upgrades, "photos": _photos, "players": _players}


def _released(home):
    shutil.copytree(RELEASED / "home", home)
    (home / "players.json").write_text(json.dumps(_FIRST_PLAYERS))
    return home


def _contents(home):
    """Every file is whole, and this is what the next launch finds in them."""
    for path in home.glob("*.version-*.json"):
        name = path.name.replace(".version-1", "")
        first = json.dumps(_FIRST_PLAYERS).encode() if name == "players.json" else None
        assert path.read_bytes() == (first or (RELEASED / "home" / name).read_bytes())
    for path in home.glob("*.sqlite3"):
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], path
    for path in home.glob("pictures/[!.]*"):
        assert picture_name(path.read_bytes()) == path.name
    sets, players, settings = ItemSets(home), PlayerList(home), open_settings(home)
    items = sets.items_of("Shed")
    assert all(picture_path(home, item.picture) for item in items)
    store = TournamentStore(home)
    found = (
        items, sets.all(), sets.said_as(), players.all(), settings.value, _records(home),
        [printed_with(home, seed) for seed in printed_seeds(home)],
        [store.load(each.name).record for each in store.listings()],
    )  # fmt: skip
    assert not (sets.problem or players.problem or settings.problem or store.database.damage)
    return found


def _carry_on(home):
    """A draft that a kill left is hidden, and goes when its file is next saved."""
    for draft in home.glob("pictures/.*.draft"):
        os.utime(draft, (0, 0))  # These go only once they are old, as photos are not locked.
    ItemSets(home).keep_picture(b"a photo")
    for step in _upgrades(home)[:-1]:
        step()
    assert not (drafts := list(home.rglob("*.draft"))), drafts


def _die_after_change(home, number):
    def listing():
        found = set()
        for path in (*home.glob("*"), *home.glob("pictures/*")):
            with suppress(FileNotFoundError):
                found.add((path.name, path.stat().st_size))
        return found

    def watch(_frame, event, function):
        nonlocal before, number
        if event == "c_return" and function.__name__ in _MAY_CHANGE_A_FILE:
            now = listing()
            before, number = now, number - (now != before)
            if number < 0:
                os.kill(os.getpid(), signal.SIGKILL)

    before = listing()
    threading.setprofile(watch)
    sys.setprofile(watch)


def _kill_repeatedly(folder, job, every_nth_change, random_kills, random):
    home = _released(folder / "whole")
    expected = [_contents(home)]
    for step in job(home):
        step()
        expected.append(_contents(home))

    def kill(*, after_change=None, after_s=None):
        """Gives how long it ran, and whether it was cut short."""
        home = _released(folder / "killed")

        def work(acknowledge):
            if after_change is not None:
                _die_after_change(home, after_change)
            for step in job(home):
                step()
                acknowledge()

        ran_s, done = run_and_kill(work, after_s)
        assert _contents(home) in expected[done : done + 2], (job.__name__, done, after_change)
        _carry_on(home)
        shutil.rmtree(home)
        return ran_s, done < len(expected) - 1

    changes = count(random.randrange(every_nth_change), every_nth_change)
    kills = 0
    while kill(after_change=next(changes))[1]:
        kills += 1
    whole_s = min(kill()[0] for _ in range(3)) if random_kills else 0
    return kills + sum(kill(after_s=random.uniform(0, whole_s))[1] for _ in range(random_kills))


def _main(every_nth_change, random_kills, seed):
    for name, job in JOBS.items():
        with tempfile.TemporaryDirectory() as place:
            yield (
                name,
                _kill_repeatedly(Path(place), job, every_nth_change, random_kills, Random(seed)),
            )


if __name__ == "__main__":
    print(json.dumps(dict(_main(*map(int, sys.argv[1:])))))

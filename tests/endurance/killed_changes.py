"""Kills a program in the middle of upgrading its stores, saving photos, or changing players.

Each job is a list of steps. What a kill leaves must be just what the steps that had been
acknowledged leave, with or without the one in hand. It forks, so it runs as a program of its own.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from sockgame.games import GAMES, kind_named
from sockgame.sheets.pictures import kept_png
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


def kill_and_check_changes(job, kills, seed=0):
    """Gives how many kills came before the end, and how many acknowledged steps were checked."""
    command = [sys.executable, "-m", __name__, job, str(kills), str(seed)]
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


def _kill_repeatedly(folder, job, kills, random):
    def work_in(home):
        def work(done):
            for step in job(home):
                step()
                done()

        return work

    kept_png(camera_jpeg())  # So that no kill is spent on an import.
    home = _released(folder / "whole")
    expected = [_contents(home)]
    for step in job(home):
        step()
        expected.append(_contents(home))
    whole_s = min(run_and_kill(work_in(_released(folder / n)), None)[0] for n in "ab")
    cut_short = checked = 0
    while cut_short < kills:
        home = _released(folder / "killed")
        _, done = run_and_kill(work_in(home), random.uniform(0, whole_s))
        assert _contents(home) in expected[done : done + 2], f"after {done} steps"
        _carry_on(home)
        cut_short, checked = cut_short + (done < len(expected) - 1), checked + done
        shutil.rmtree(home)
    return cut_short, checked


if __name__ == "__main__":
    name, count, seed = sys.argv[1:]
    with tempfile.TemporaryDirectory() as place:
        print(json.dumps(_kill_repeatedly(Path(place), JOBS[name], int(count), Random(int(seed)))))

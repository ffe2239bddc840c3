"""A result in a 256-team double knockout, from the referee's entry until it can be shown.

The whole tournament is played on 16 tables, with winners drawn from a fixed seed. Each result is
timed through a tournament service on its own thread, as at a station: take the write lock, catch
up, check the score, recompute the bracket and the standings, call the tables, and commit with a
full sync. The baseline is the least that durable saving can cost here: one row committed to an open
SQLite file with the same settings, timed in turn with each result.

Opening is what a command or a restart pays first: every event of the finished tournament is read
and added up. Its baseline only reads and parses the same rows.
"""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure, percentile
from sockgame.rules.options import Team
from sockgame.store.journal import Journal
from sockgame.store.tournaments import FILE_NAME, TournamentStore
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.plan import MAX_TEAMS, Plan

TARGET_MS = 50


def measure() -> Iterable[Figure]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        ours_ms, bare_ms = _play(folder)
        opens_ms = [_timed_ms(lambda: TournamentStore(folder).load("Open")) for _ in range(9)]
        reads_ms = [_timed_ms(lambda: _read_rows(folder / FILE_NAME)) for _ in range(9)]
    yield Figure(
        f"A result in a 256-team double knockout, saved and recomputed ({len(ours_ms)} results)",
        _spread(ours_ms),
        f"{_spread(bare_ms)} (one bare SQLite commit)",
        f"{TARGET_MS} ms, every one",
        max(ours_ms) <= TARGET_MS,
    )
    yield Figure(
        "Opening that tournament when it is finished",
        f"{percentile(opens_ms, 50):.1f} ms",
        f"{percentile(reads_ms, 50):.1f} ms (reading its rows as JSON)",
    )


def _play(folder: Path) -> tuple[list[float], list[float]]:
    random, ours_ms, bare_ms = Random(1), [], []
    teams = tuple(Team(f"Team {seed + 1}") for seed in range(MAX_TEAMS))
    bare = sqlite3.connect(folder / "bare.sqlite3", isolation_level=None)
    bare.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "CREATE TABLE rows (row TEXT)"
    )
    journal = Journal(folder)
    with (
        closing(bare),
        closing(journal),
        closing(TournamentService(folder, journal, patient=False)) as tournaments,
    ):
        tournaments.start()
        tournaments.create(Plan("Open", teams, "double-knockout", tables=16)).result()

        def enter(action: EnterScore) -> None:
            tournaments.do(action).result()

        while (tournament := tournaments.view.tournament) and not tournament.finished:
            match_id = random.choice([call.now for call in tournament.tables if call.now])
            low = random.randrange(11)
            action = EnterScore(match_id, random.choice(((11, low), (low, 11))))
            ours_ms.append(_timed_ms(partial(enter, action)))
            insert = partial(bare.execute, "INSERT INTO rows VALUES (?)", (repr(action),))
            bare_ms.append(_timed_ms(insert))
    return ours_ms, bare_ms


def _read_rows(path: Path) -> list[object]:
    with closing(sqlite3.connect(path)) as db:
        return [json.loads(line) for (line,) in db.execute("SELECT event FROM events")]


def _timed_ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def _spread(times_ms: list[float]) -> str:
    median, p99 = percentile(times_ms, 50), percentile(times_ms, 99)
    return f"{median:.1f} ms median, {p99:.1f} p99, {max(times_ms):.1f} worst"

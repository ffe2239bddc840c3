"""A result in a 256-team double knockout, from the referee's entry until it can be shown.

The whole tournament is played on 16 tables, with winners drawn from a fixed seed. Each result is
timed through a tournament service on its own thread, as at a station: take the write lock, catch
up, check the score, recompute the bracket and the standings, call the tables, and commit with a
full sync. The baseline is the least that durable saving can cost here: one row committed to an open
SQLite file with the same settings, timed in turn with each result.

Opening is what a command or a restart pays first: every event of the finished tournament is read
and added up. Its baseline only reads and parses the same rows.

A Swiss round is timed from the last result of the round before until it is paired and called to the
tables, in ten-round events of 256 and 255 teams. The first includes loading the library. The
baseline hands the same library every pair of teams, weighted only by rematches and gaps in wins:
no seeding and no choice of bye. It finds the least sum of squared gaps, so it also checks ours.
"""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure, percentile
from sockgame.rules.options import Team
from sockgame.store.journal import Journal
from sockgame.store.tournaments import FILE_NAME, TournamentStore
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.compute import compute
from sockgame.tournament.decide import decide, make_draw
from sockgame.tournament.events import Scored
from sockgame.tournament.plan import MAX_TEAMS, Plan
from sockgame.tournament.state import Tournament

TARGET_MS = 50
PAIRING_TARGET_MS = 2000
_SWISS_ROUNDS = 10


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
    yield from _swiss()


def _swiss() -> Iterable[Figure]:
    random, ours_ms, rounds = Random(1), [], []
    for count in (MAX_TEAMS, MAX_TEAMS - 1):
        teams = tuple(Team(f"Team {seed + 1}") for seed in range(count))
        tournament = make_draw(Plan("Open", teams, "swiss", 16, rounds=_SWISS_ROUNDS)).tournament
        for _ in range(_SWISS_ROUNDS - 1):
            *others, last = (
                Scored(match.id, match.pair, random.choice(((11, 7), (7, 11))), 11, typed=True)
                for match in tournament.matches.values()
                if match.playable
            )
            tournament = compute(tournament.record.after(others))
            began = time.perf_counter()
            tournament = decide(tournament, EnterScore(last.match, last.score)).tournament
            ours_ms.append((time.perf_counter() - began) * 1000)
            rounds.append(tournament)
    plain_ms, as_close = zip(*map(_plain_matching, rounds), strict=True)
    yield Figure(
        f"A Swiss round of 255 or 256 teams, paired and called ({len(ours_ms)} rounds)",
        f"{percentile(ours_ms, 50):.0f} ms median, {max(ours_ms):.0f} worst; "
        f"{sum(as_close)} with no rematch and the closest teams possible",
        f"{percentile(list(plain_ms), 50):.0f} ms median, {max(plain_ms):.0f} worst "
        "(networkx on every pair of teams)",
        f"{PAIRING_TARGET_MS:,} ms, every one",
        max(ours_ms) <= PAIRING_TARGET_MS,
    )


def _plain_matching(tournament: Tournament) -> tuple[float, bool]:
    """Its time for the round just paired, and whether ours is as good. The bye is left as it is."""
    import networkx  # Here, so that ours pays for loading it.

    *earlier, latest = tournament.record.paired
    met = {frozenset((each.first, each.second)) for past in earlier for each in past.pairings}
    ours = [(each.first, each.second) for each in latest.pairings if each.second is not None]
    wins = {row.team: row.won for row in tournament.standings}

    def cost(pair: tuple[int, int]) -> int:
        return 10**6 * (frozenset(pair) in met) + (wins[pair[0]] - wins[pair[1]]) ** 2

    began, graph = time.perf_counter(), networkx.Graph()
    pairs = combinations(sorted(team for pair in ours for team in pair), 2)
    graph.add_weighted_edges_from((*pair, 10**7 - cost(pair)) for pair in pairs)
    best = networkx.max_weight_matching(graph, maxcardinality=True)
    taken_ms = (time.perf_counter() - began) * 1000
    return taken_ms, sum(map(cost, ours)) == sum(map(cost, best)) < 10**6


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

"""Whether the records cost more as saved games pile up.

Twelve players play matches to 3, which are written straight into a journal. A figure is the least
processor time of several runs, taken in turn on the small journal and the large one.
"""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.figure import Figure
from sockgame.devices.hardware import Hardware
from sockgame.games import GAMES
from sockgame.rules.game import Summary
from sockgame.rules.inputs import Confirm, Down, Go, Input, Ready, Spin, Up
from sockgame.rules.log import header_line, input_line
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.wheel import lay_wheel
from sockgame.store import journal_sql
from sockgame.store.journal import Journal, journal_database
from sockgame.store.recording import SavedGame, new_game_id
from sockgame.store.settings import open_settings
from sockgame.table.clock import VirtualClock
from sockgame.table.rig import Rig
from sockgame.tv.kit.scene import Scene, Ui
from sockgame.tv.kit.window import Window, open_display
from sockgame.tv.records.awards import AwardsScene
from sockgame.tv.records.player_page import PlayerPage
from sockgame.tv.services import GameHost
from sockgame.tv.sound import Audio

FEW, MANY, MOST_TIMES, RUNS = 500, 5_000, 1.5, 9
_NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou".split()  # noqa: SIM905
_WHEEL = lay_wheel()
_ITEM_SPACES = [at for at, space in enumerate(_WHEEL) if space.item and space.points == 1]
_EVENING_GAMES = 10


def measure() -> Iterator[Figure]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    open_display(needs_a_screen=False)
    ui = Ui(VirtualClock(), open_settings(None), Audio(None, enabled=False))
    canvas, random = Window((1920, 1080), full_screen=False, image_worker=False).canvas, Random(1)

    def show(scene: Scene) -> None:
        scene.on_show()
        canvas.clear()
        canvas.clear()  # Twice, so that no drawing is copied from the frame before.
        scene.draw(canvas)

    def one_more_game(host: GameHost) -> None:
        assert host.folder
        _save_games(host.folder, MANY, 1, random)
        host.records.refresh()

    with ExitStack() as stack:
        hosts, first_s = [], []
        for count in (FEW, MANY):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            _save_games(folder, 0, count, random)
            hosts.append(host := _start(folder))
            first_s.append(_cost_s(lambda host: host.records.refresh(), host))
            assert sum(host.records.of(name).games for name in _NAMES) == 4 * count
        yield Figure(
            f"Indexing {MANY:,} saved games for the first time, once and off the frame loop",
            f"{first_s[1]:.1f} s, {first_s[1] / first_s[0]:.1f} times",
            f"{first_s[0]:.1f} s with {FEW}",
        )
        tasks: dict[str, Callable[[GameHost], object]] = {
            "Reading the records after a restart": lambda host: _start(host.folder).records.names(),
            "Opening a player's page": lambda host: show(PlayerPage(ui, host, "Ann")),
            "Opening the awards": lambda host: show(AwardsScene(ui, host)),
            "Names, strengths and one player's last 100 searches": lambda host: (
                host.records.strengths(host.records.names()),
                host.records.recent_searches("Ann", 100),
            ),
            "Saving one more game and indexing it": one_more_game,
        }
        for what, task in tasks.items():
            runs = [[_cost_s(task, host) for host in hosts] for _ in range(RUNS)]
            few_s, many_s = map(min, zip(*runs, strict=True))
            yield Figure(
                f"{what}, with {MANY:,} saved games",
                f"{many_s * 1000:.1f} ms, {many_s / few_s:.2f} times",
                f"{few_s * 1000:.1f} ms with {FEW}",
                f"at most {MOST_TIMES} times",
                many_s <= MOST_TIMES * few_s,
            )


def _start(folder: Path | None) -> GameHost:
    clock = VirtualClock()
    host = GameHost(folder, Journal(folder), Hardware(Rig(), clock), clock, Random(1), GAMES.get)
    host.records.waits = True  # So that what the thread would do is counted too.
    return host


def _cost_s(task: Callable[[GameHost], object], host: GameHost) -> float:
    began_s = process_time()
    task(host)
    return process_time() - began_s


def _save_games(folder: Path, first: int, count: int, random: Random) -> None:
    def insert(db: sqlite3.Connection) -> None:
        for number in range(first, first + count):
            summary, lines = _match(random)
            started_at = f"{2000 + number // _EVENING_GAMES}-01-01T19:00:00+00:00"
            journal_sql.insert(db, SavedGame(new_game_id(), "match", started_at, summary), lines)

    journal_database(folder).write(insert)


def _match(random: Random) -> tuple[Summary, list[str]]:
    names, score = random.sample(_NAMES, 4), [0, 0]
    teams = Team("Red", tuple(names[:2])), Team("Blue", tuple(names[2:]))
    inputs: list[Input] = []
    while max(score) < 3:
        team, at_us = random.randrange(2), sum(score) * 30_000_000
        go_us = at_us + 3_000_000
        slap_us = go_us + random.randrange(1_000_000, 15_000_000)
        inputs += Spin(at_us, random.choice(_ITEM_SPACES)), Ready(at_us + 1, go_us), Go(go_us)
        inputs += Down(slap_us, team), Up(slap_us + 80_000, team), Confirm(slap_us + 900_000)
        score[team] += 1
    setup = MatchSetup(teams, _WHEEL, MatchOptions(buttons="slap", target=3))
    summary = Summary(("Red", "Blue"), tuple(score), score.index(3), True)
    return summary, [header_line(MATCH, setup), *map(input_line, inputs)]

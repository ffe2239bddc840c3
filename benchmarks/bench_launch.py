"""Launch, and how it and the saved games' screens grow with the journal.

Launch is from starting a new Python to its first update of a 1080p window, the median of nine,
taken in turn with the baseline. Each saved game is a copy of the demo's match without its last
ruling. Resume and history are from choosing their tile to the first frame: first while the records
are indexed for the first time on their thread, as after an upgrade, and then again.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.figure import Figure
from benchmarks.usual_scoreboard import SIZE_PX
from sockgame.cli.station import open_station
from sockgame.games import read_any_log
from sockgame.store.journal import Journal
from sockgame.table.clock import VirtualClock
from sockgame.tv.home import HomeScene
from sockgame.tv.saved_games import game_to_resume

RUNS = 9
_GROWING = (
    "Launch with 5,000 saved games",
    "Resume, while they are first indexed",
    "History, while they are first indexed",
    "Resume, once they are indexed",
    "History, once they are indexed",
)
_BARE = """
import os, pygame
pygame.init()
pygame.display.set_mode((1920, 1080)).fill("navy")
pygame.display.flip()
os._exit(0)
"""
_OURS = """
import os, sys, pygame
update = pygame.display.update
pygame.display.update = lambda rects: (update(rects), os._exit(0))
from sockgame.cli.main import main
sys.argv[1:] = ["play", "--size", "1920x1080"]
main()
"""
_IN_GERMAN = "import os; os.environ['SOCKGAME_LANGUAGE'] = 'de'" + _OURS


def _launch_ms(program: str, home: Path) -> float:
    began_s = time.perf_counter()
    env = {**os.environ, "SOCKGAME_HOME": str(home)}
    subprocess.run([sys.executable, "-c", program], env=env, check=True)
    return (time.perf_counter() - began_s) * 1000


def _fill(home: Path, lines: list[str], count: int) -> None:
    summary = read_any_log(lines).judged().summary()
    with closing(Journal(home)) as journal:
        for _ in range(count):
            recording = journal.begin("match", lines[0], summary)
            for line in lines[1:]:
                recording.append(line, summary)
            journal.flush()


def _screens_ms(home: Path) -> tuple[float, float]:
    resumes_ms: list[float] = []
    histories_ms: list[float] = []
    with open_station(
        home, VirtualClock(), Random(1), size=SIZE_PX, windowed=True, unattended=True
    ) as (loop, services):
        ui = loop.ui
        ui.scenes.open(home_scene := HomeScene(ui, services))

        def resume() -> None:
            game = game_to_resume(services.host.journal)
            assert game is not None
            home_scene.resume(game)

        history = partial(home_scene.open_tile, "History")
        for times_ms, choose in ((resumes_ms, resume), (histories_ms, history)) * RUNS:
            began_s = time.perf_counter()
            choose()
            loop.draw()
            times_ms.append((time.perf_counter() - began_s) * 1000)
            ui.scenes[-1].close()
            loop.draw()
        services.host.records.finish_refresh()
    return median(resumes_ms), median(histories_ms)


def measure() -> Iterable[Figure]:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as scratch:
        few, many, log = Path(scratch, "few"), Path(scratch, "many"), Path(scratch, "log")
        demo = ["demo", "--fast", "--seed", "1", "--size", "320x180", "--log", str(log)]
        subprocess.run([sys.executable, "-m", "sockgame", *demo], check=True, capture_output=True)
        lines = log.read_text().splitlines()
        lines = lines[: max(at for at, line in enumerate(lines) if '"confirm"' in line)]
        _fill(few, lines, 500)
        _fill(many, lines, 5000)
        turns = [(_BARE, few), (_OURS, few), (_OURS, many), (_IN_GERMAN, few)]
        runs = [[_launch_ms(*turn) for turn in turns] for _ in range(RUNS)]
        bare_ms, few_ms, many_ms, german_ms = map(median, zip(*runs, strict=True))
        small = few_ms, *_screens_ms(few), *_screens_ms(few)
        large = many_ms, *_screens_ms(many), *_screens_ms(many)
    yield Figure(
        "Launch to first frame",
        f"{few_ms:.0f} ms, {few_ms / bare_ms:.2f} times",
        f"{bare_ms:.0f} ms for a bare pygame window",
        "1.5 times",
        few_ms <= 1.5 * bare_ms,
    )
    german = f"{german_ms:.0f} ms", f"{few_ms:.0f} ms in English"
    yield Figure("Launch in German", *german, "1.1 times", german_ms <= 1.1 * few_ms)
    for what, small_ms, large_ms in zip(_GROWING, small, large, strict=True):
        yield Figure(
            what,
            f"{large_ms:.0f} ms",
            f"{small_ms:.0f} ms with 500",
            "1.5 times",
            large_ms <= 1.5 * small_ms,
        )

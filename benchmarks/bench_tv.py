"""The TV in real time at 1080p, beside the usual scoreboard in the same kind of window.

The demo's match is played through the real loop with a journal on disk and sound on SDL's dummy
driver, and then its tour opens every other screen. CPU is this process's, all threads.

A frame is timed from listing its marks to the end of the window's update. Only frames that change
the window count, and they include each change of screen, but not the frame that ends the launch.
Screens with under 100 such frames are pooled. No frame waits for the image worker, so the wait for
its pictures is given too. A ruling is not on screen until any wipe is done.

The baseline runs before and after, since a shared machine's speed drifts. Where it cannot keep up
60 frames a second, its CPU is scaled to what that rate would take.

A second thread posts presses of an unused team's key into SDL's queue at random times from Ready
to the verdict, to compare each with the time that it is given.
"""

import os
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

import pygame

from benchmarks.figure import Figure, percentile
from benchmarks.usual_scoreboard import SIZE_PX, UsualScoreboard
from sockgame.cli.station import open_station
from sockgame.store import journal_sql
from sockgame.table.clock import RealClock
from sockgame.table.devices import TeamEdge
from sockgame.tv.demo.show import Demo
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.loop import FRAME_US, Loop
from sockgame.tv.match.scene import MatchScene, MatchShowing
from sockgame.tv.services import Services

BASELINE_S = 8
IDLE_S = 10
_CLOCK = RealClock()


class _Cpu:
    def __init__(self) -> None:
        self._cpu_s, self._wall_s = time.process_time(), time.perf_counter()

    def percent(self) -> float:
        return 100 * (time.process_time() - self._cpu_s) / (time.perf_counter() - self._wall_s)


@contextmanager
def _typist(wanted: Callable[[], bool]) -> Iterator[list[int]]:
    """Yields the times at which edges were posted."""
    posted_us: list[int] = []
    done, random = threading.Event(), Random(1)

    def type_away() -> None:
        while not done.wait(random.uniform(0.02, 0.08)):
            if wanted():
                kind = (pygame.KEYDOWN, pygame.KEYUP)[len(posted_us) % 2]
                event = pygame.Event(kind, key=pygame.K_x, scancode=0, mod=0)
                posted_us.append(_CLOCK.now_us())
                pygame.event.post(event)

    thread = threading.Thread(target=type_away)
    thread.start()
    try:
        yield posted_us
    finally:
        done.set()
        thread.join()


def _late_ms(posted_us: list[int], stamped_us: list[int]) -> float:
    return percentile([(b - a) / 1000 for a, b in zip(posted_us, stamped_us, strict=False)], 99)


class _Baseline(NamedTuple):
    cpu: float
    frames_ms: list[float]
    late_ms: float  # In reading a key.


def _baseline() -> _Baseline:
    board, ticker, frames_ms, read_us = UsualScoreboard(), pygame.Clock(), [], []
    with _typist(lambda: True) as posted_us:
        cpu, until_s = _Cpu(), time.perf_counter() + BASELINE_S
        while (began_s := time.perf_counter()) < until_s:
            read_us += [_CLOCK.now_us() for event in pygame.event.get() if hasattr(event, "key")]
            board.draw()
            frames_ms.append((time.perf_counter() - began_s) * 1000)
            ticker.tick(60)
        percent = cpu.percent()
    pygame.display.quit()
    return _Baseline(percent, frames_ms, _late_ms(posted_us, read_us))


class _Stopwatch:
    """Times a loop's frames, its waits for pictures, and each ruling from disk to screen."""

    def __init__(self, loop: Loop) -> None:
        self.frames_ms: dict[str, list[float]] = defaultdict(list)
        self.waits_ms: list[float] = []
        self.spin_gaps_ms: list[float] = []
        self.rulings_ms: list[float] = []
        self.saves_us: list[int] = []
        self._loop, self._draw, self._present = loop, loop.draw, loop.window.present
        self._revision = self._spun_us = self._waiting_since_us = 0
        self._launched = self._changed = self._wiping = False

    def present(self, share: float) -> bool:
        self._changed, self._wiping = self._present(share), share < 1
        return self._changed

    def draw(self) -> None:
        scene, began_us = self._loop.ui.scenes[-1], _CLOCK.now_us()
        self._draw()
        ended_us, waiting = _CLOCK.now_us(), self._loop.window.canvas.awaits_pictures
        if self._changed and self._launched:
            name = f"{type(scene).__module__.split('.')[2]} {type(scene).__name__}"
            self.frames_ms[name].append((ended_us - began_us) / 1000)
        self._launched = True
        if self._waiting_since_us and not waiting:
            self.waits_ms.append((ended_us - self._waiting_since_us) / 1000)
        self._waiting_since_us = (self._waiting_since_us or ended_us) if waiting else 0
        if not isinstance(scene, MatchScene):
            return
        spinning = scene.showing is MatchShowing.SPINNING
        if spinning and self._spun_us:
            self.spin_gaps_ms.append((began_us - self._spun_us) / 1000)
        self._spun_us = began_us if spinning else 0
        if scene.game.revision != self._revision and not self._wiping:
            self._revision = scene.game.revision
            self.rulings_ms.append((ended_us - self.saves_us[self._revision - 1]) / 1000)


def _station(folder: str) -> AbstractContextManager[tuple[Loop, Services]]:
    return open_station(Path(folder), _CLOCK, Random(1), size=SIZE_PX, windowed=True)


def _idle_percent(folder: str) -> float:
    with _station(folder) as (loop, services):
        loop.ui.scenes.open(HomeScene(loop.ui, services))
        for seconds in (4, IDLE_S):  # The sounds are made during the first.
            cpu, until_us = _Cpu(), _CLOCK.now_us() + seconds * 1_000_000
            while _CLOCK.now_us() < until_us:
                _CLOCK.sleep_until(loop.step())
        return cpu.percent()


def _match(folder: str) -> tuple[float, float, _Stopwatch]:
    with _station(folder) as (loop, services):
        ui, watch, stamped_us = loop.ui, _Stopwatch(loop), []
        cpu, percents, real_save = _Cpu(), {}, journal_sql.save

        def note_edge(source: object, event: object) -> None:
            if source is loop.keyboard and isinstance(event, TeamEdge):
                stamped_us.append(event.t_us)

        def save(connection: object, recording: object) -> object:
            table = services.host.phone_bridge.table
            revision = table.ledger.live.revision if table else 0
            saved = real_save(connection, recording)  # type: ignore[arg-type]
            watch.saves_us += [_CLOCK.now_us()] * (revision - len(watch.saves_us))
            return saved

        def note_cpu(name: str) -> None:
            percents[name.partition("-")[2]] = cpu.percent()

        def in_a_round() -> bool:
            table = services.host.phone_bridge.table
            return "winner" not in percents and table is not None and bool(table.view.game.start)

        services.host.hardware.rig.listeners.append(note_edge)
        Demo(ui, services, Random(1), note_cpu, tour=True)
        with (
            patch.object(loop, "draw", watch.draw),
            patch.object(loop.window, "present", watch.present),
            patch.object(journal_sql, "save", save),
            _typist(in_a_round) as posted_us,
        ):
            loop.run()
        return percents["winner"], _late_ms(posted_us, stamped_us), watch


def _stolen_s() -> float:
    """How long a virtual machine's host has kept its cores waiting, which lengthens frames."""
    stat = Path("/proc/stat")
    return int(stat.read_text().split()[8]) / 100 if stat.exists() else 0.0


def _frame_figures(watch: _Stopwatch, usual_ms: float, usual: str) -> Iterator[Figure]:
    scenes = {name: ms for name, ms in watch.frames_ms.items() if len(ms) >= 100}
    others = [ms for name, ms in watch.frames_ms.items() if name not in scenes]
    scenes[f"{len(others)} other screens"] = [each for ms in others for each in ms]
    for name, ms in scenes.items():
        p99_ms = percentile(ms, 99)
        ours = f"{p99_ms:.1f} ms, of {len(ms):,} frames; the longest {max(ms):.1f} ms"
        yield Figure(f"p99 frame, {name}", ours, usual, "1/4", p99_ms <= usual_ms / 4)
    waits_ms = watch.waits_ms
    ours = f"{median(waits_ms):.0f} ms median, {max(waits_ms):.0f} ms longest"
    yield Figure(f"Pictures that came after their frame ({len(waits_ms)} times)", ours, "")


def measure() -> Iterable[Figure]:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        idle = _idle_percent(folder)  # First, so that the baseline gets the same kind of window.
        before = _baseline()
        began_s, stolen_s = time.perf_counter(), _stolen_s()
        cpu, late_ms, watch = _match(folder)
        stolen = (_stolen_s() - stolen_s) / (time.perf_counter() - began_s)
        after = _baseline()

    usual_frames_ms = before.frames_ms + after.frames_ms
    usual_ms, usual_rate = median(usual_frames_ms), len(usual_frames_ms) / (2 * BASELINE_S)
    usual_cpu, usual_late_ms = (before.cpu + after.cpu) / 2, min(before.late_ms, after.late_ms)
    usual = f"{usual_cpu:.0f}% for the usual scoreboard"
    if usual_rate < 59:
        usual_cpu *= 60 / usual_rate
        usual += f" at {usual_rate:.0f} frames/s, so {usual_cpu:.0f}% at 60"
    rate = 1000 * len(watch.spin_gaps_ms) / sum(watch.spin_gaps_ms)
    yield Figure(
        "CPU for a match",
        f"{cpu:.1f}% of a core; spins at {rate:.0f} frames/s",
        usual,
        "1/8, at 60 frames/s",
        cpu <= usual_cpu / 8 and rate >= 59,
    )
    yield Figure("CPU for an idle menu", f"{idle:.1f}%", usual, "1/30", idle <= usual_cpu / 30)
    usual = f"{usual_ms:.1f} ms, the usual scoreboard's median"
    yield from _frame_figures(watch, usual_ms, usual)
    yield Figure(
        "A key's timestamp in a round, p99",
        f"{late_ms:.1f} ms late",
        f"{usual_late_ms:.1f} ms, read once a frame",
        "2 ms",
        late_ms <= 2,
    )
    slowest_ms = max(watch.rulings_ms)
    yield Figure(
        f"A saved ruling on screen, worst of {len(watch.rulings_ms)}",
        f"{slowest_ms:.1f} ms",
        usual,
        "2 frames",
        slowest_ms <= 2 * FRAME_US / 1000,
    )
    yield Figure("Time taken by the machine's host meanwhile", f"{stolen:.1%} of a core", "")

"""The TV in real time at 1080p, beside the usual scoreboard in the same kind of window.

The demo's match is played through the real loop with a journal on disk and sound on SDL's dummy
driver, and then its tour opens every other screen. CPU is this process's, all threads.

A frame is timed from listing its marks to the end of the window's update. Only frames that change
the window count, and they include each change of screen, but not the frame that ends the launch.
Screens with under 100 such frames are pooled. No frame waits for the image worker, so the wait for
its pictures is given too. A ruling is not on screen until any wipe is done.

The baseline runs before and after, since a shared machine's speed drifts. Where it cannot keep up
60 frames a second, the ratio is given as measured, and again scaled to what that rate would take.

A second thread posts presses of an unused team's key into SDL's queue at random times from Ready
to the verdict, to compare each with the time that it is given.
"""

import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple
from unittest.mock import patch

import pygame

from benchmarks.figure import Figure, percentile
from benchmarks.typist import keyboard_stamps_us, late_p99_ms, typist
from benchmarks.usual_scoreboard import SIZE_PX, UsualScoreboard
from sockgame.cli.station import open_station
from sockgame.store import journal_sql
from sockgame.table.clock import RealClock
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


class _Baseline(NamedTuple):
    cpu: float
    frames_ms: list[float]
    late_ms: float  # In reading a key.


def _baseline() -> _Baseline:
    board, ticker, frames_ms, read_us = UsualScoreboard(), pygame.Clock(), [], []
    with typist(lambda: True) as posted_us:
        cpu, until_s = _Cpu(), time.perf_counter() + BASELINE_S
        while (began_s := time.perf_counter()) < until_s:
            read_us += [_CLOCK.now_us() for event in pygame.event.get() if hasattr(event, "key")]
            board.draw()
            frames_ms.append((time.perf_counter() - began_s) * 1000)
            ticker.tick(60)
        percent = cpu.percent()
    pygame.display.quit()
    return _Baseline(percent, frames_ms, late_p99_ms(posted_us, read_us))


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
        self._board: MatchScene | None = None
        self._launched = self._changed = self._wiping = False

    def present(self, share: float) -> bool:
        self._changed, self._wiping = self._present(share), share < 1
        return self._changed

    def draw(self, same_hints: bool = False) -> None:
        scene, began_us = self._loop.ui.scenes[-1], _CLOCK.now_us()
        self._draw(same_hints)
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
        self._board = self._board or scene
        if scene is not self._board:  # The tour has matches of its own.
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
                loop.wait_until(loop.step())
        return cpu.percent()


def _match(folder: str, *, tour: bool = True) -> tuple[float, float, _Stopwatch]:
    with _station(folder) as (loop, services):
        ui, watch, stamped_us = (
            loop.ui,
            _Stopwatch(loop),
            keyboard_stamps_us(services.host.hardware.rig),
        )
        cpu, percents, real_save = _Cpu(), {}, journal_sql.save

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

        Demo(ui, services, Random(1), note_cpu, tour=tour)
        with (
            patch.object(loop, "draw", watch.draw),
            patch.object(loop.window, "present", watch.present),
            patch.object(journal_sql, "save", save),
            typist(in_a_round) as posted_us,
        ):
            loop.run()
        return percents["winner"], late_p99_ms(posted_us, stamped_us), watch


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
        yield Figure(f"p99 frame, {name}", ours, usual)
    name = max(scenes, key=lambda name: percentile(scenes[name], 99))
    share = percentile(scenes[name], 99) / usual_ms
    ours = f"{share:.2f} of the baseline's median, in {name}"
    yield Figure("The costliest of those", ours, usual, "0.2", share <= 0.2)
    waits_ms = watch.waits_ms
    ours = f"{median(waits_ms):.0f} ms median, {max(waits_ms):.0f} ms longest"
    yield Figure(f"Pictures that came after their frame ({len(waits_ms)} times)", ours, "")


def _rate(baselines: list[_Baseline]) -> float:
    return sum(len(each.frames_ms) for each in baselines) / (len(baselines) * BASELINE_S)


def _cpu_figure(
    what: str, cpu: float, watch: _Stopwatch, baselines: list[_Baseline], *, scaled: bool, most: int
) -> Figure:
    """The target is `1/most` of the baseline, `scaled` or as measured. Both are shown."""
    measured, usual_rate = fmean(each.cpu for each in baselines), _rate(baselines)
    at_60 = measured * 60 / usual_rate
    rate = 1000 * len(watch.spin_gaps_ms) / sum(watch.spin_gaps_ms)
    return Figure(
        what,
        f"{cpu:.1f}% of a core, spinning at {rate:.0f} frames/s: "
        f"1/{measured / cpu:.1f} as measured, 1/{at_60 / cpu:.1f} as scaled",
        f"{measured:.0f}% for the usual scoreboard at {usual_rate:.0f} frames/s, "
        f"so {at_60:.0f}% at 60",
        f"1/{most} as {'scaled' if scaled else 'measured'}",
        cpu <= (at_60 if scaled else measured) / most and rate >= 59,
    )


def measure_with_no_screen() -> Figure:
    os.environ.update(SDL_AUDIODRIVER="dummy", SDL_VIDEODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        before = _baseline()
        cpu, _, watch = _match(folder, tour=False)
        baselines = [before, _baseline()]
    what = "CPU for a match, on SDL's dummy driver"
    return _cpu_figure(what, cpu, watch, baselines, scaled=True, most=20)


def measure() -> Iterable[Figure]:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        idle = _idle_percent(folder)  # First, so that the baseline gets the same kind of window.
        before = _baseline()
        began_s, stolen_s = time.perf_counter(), _stolen_s()
        cpu, late_ms, watch = _match(folder)
        stolen = (_stolen_s() - stolen_s) / (time.perf_counter() - began_s)
        after = _baseline()

    usual_ms = median(before.frames_ms + after.frames_ms)
    usual_cpu, usual_late_ms = (before.cpu + after.cpu) / 2, min(before.late_ms, after.late_ms)
    yield _cpu_figure("CPU for a match", cpu, watch, [before, after], scaled=False, most=10)
    usual = f"{usual_cpu:.0f}% for the usual scoreboard, as measured"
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

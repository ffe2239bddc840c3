"""Resident memory at 1080p over 10,000 rounds, on Linux.

Match follows match through the real loop, journal and sound, on virtual time. In each round the
wheel is spun, a key is tapped and the referee awards it; the wheel, the item and the verdict are
each drawn. Flat means within 5% of what it was after 1,000 rounds, when the caches have filled.
"""

import os
import tempfile
from collections.abc import Iterable
from multiprocessing import get_context
from pathlib import Path
from random import Random

import pygame

from benchmarks.figure import Figure
from benchmarks.usual_scoreboard import SIZE_PX, UsualScoreboard
from sockgame.cli.station import open_station
from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.options import Team
from sockgame.table.clock import VirtualClock
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.loop import Loop
from sockgame.tv.match.scene import MatchScene, MatchShowing, begin_match
from sockgame.tv.services import Services

ROUNDS = 10_000
_TEAMS = (Team("Red", ("Ann", "Cy")), Team("Blue", ("Bo", "Di")))


def _megabytes(field: str) -> float:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6


def _usual_megabytes() -> float:
    """In a process of its own, since it may load OpenGL, which is never unloaded."""
    UsualScoreboard().draw()
    return _megabytes("VmHWM")


def _play_a_round(loop: Loop, services: Services, random: Random) -> None:
    ui = loop.ui

    def after(action: Action | None) -> MatchShowing:
        if action:
            ui.act(action)
        for _ in range(2):
            loop.step()
            services.host.journal.flush()
            ui.clock.sleep_until(ui.clock.now_us() + 2_500_000)
        loop.step()
        board = ui.scenes[-1]
        assert isinstance(board, MatchScene)
        return board.showing

    while after(Action.OK) is not MatchShowing.CALL:
        pass
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_a, scancode=0, mod=0))
    after(random.choice(TEAM_ACTIONS[:2]))


def measure() -> Iterable[Figure]:
    if not Path("/proc/self/status").exists():
        return
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with get_context("spawn").Pool(1) as elsewhere:
        usual = f"{elsewhere.apply(_usual_megabytes):.0f} MB for the usual scoreboard"
        elsewhere.close()
        elsewhere.join()
    random, early_mb = Random(1), 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        open_station(Path(folder), VirtualClock(), random, size=SIZE_PX, windowed=True) as (
            loop,
            services,
        ),
    ):
        ui = loop.ui
        ui.scenes.open(HomeScene(ui, services))
        ui.scenes.open(begin_match(ui, services.host, services.library.match_setup(_TEAMS)))
        for played in range(1, ROUNDS + 1):
            _play_a_round(loop, services, random)
            if played == 1000:
                early_mb = _megabytes("VmRSS")
        late_mb, peak_mb = _megabytes("VmRSS"), _megabytes("VmHWM")
        ui.scenes.close_all()
    yield Figure("Memory at its peak", f"{peak_mb:.0f} MB", usual, "170 MB", peak_mb < 170)
    yield Figure(
        f"Memory after {ROUNDS:,} rounds",
        f"{late_mb:.0f} MB",
        f"{early_mb:.0f} MB after 1,000",
        "flat",
        late_mb <= early_mb * 1.05,
    )

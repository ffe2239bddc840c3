"""A room full of spectators: how soon they hear, and what it costs the TV.

The real TV loop draws a match at 1920 x 1080 on SDL's dummy driver, in real time, with the real
server on loopback. The wheel spins, the item is called and a point is given, over and over. A
second process holds the spectators' WebSockets, and stamps each message as it is read.

A delay runs from the pass of the loop that published a view to a spectator having read that view
or a later one, on the clock that the two processes share. It leaves out Wi-Fi and a phone's own
drawing. A frame's time is one whole pass of the loop that drew. The baselines are the same match
with one spectator, and with the phones off.

Keys are timed only from Ready on, so for them a second match has countdowns and short searches.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING
from unittest.mock import patch

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.figure import Figure, percentile
from sockgame.rules.inputs import NOW, Award, Choose, Spin
from sockgame.rules.offers import BeginCountdown, SpinWheel
from sockgame.rules.options import Team
from sockgame.table.clock import RealClock

if TYPE_CHECKING:
    from sockgame.tv.kit.loop import Loop
    from sockgame.tv.services import Services

SPECTATORS = 100
PLAY_US = 14_000_000
WARM_UP_US = 2_000_000
ACT_EVERY_US = 200_000
DELAY_TARGET_MS = 100
TIMED_ROUNDS = 15
PATIENCE_S = 30

Heard = list[tuple[int, int]]  # A board's revision, and when it was read.
_LOOPBACK = {"SOCKGAME_PHONES_HOST": "127.0.0.1", "SOCKGAME_PHONES_PORT": "0"}


@dataclass
class _Match:
    frames_ms: list[float] = field(default_factory=list)
    published_us: dict[int, int] = field(default_factory=dict)
    heard: list[Heard] = field(default_factory=list)
    key_late_ms: float = 0

    def delays_ms(self) -> list[float]:
        """An update that never arrived took for ever."""
        return [
            next(((t_us - sent_us) / 1000 for seen, t_us in one if seen >= revision), float("inf"))
            for one in self.heard
            for revision, sent_us in self.published_us.items()
        ]


def measure() -> Iterable[Figure]:
    off, alone, crowd = (_watched_match(count, _play) for count in (0, 1, SPECTATORS))
    delays_ms = crowd.delays_ms()
    delay_ms = percentile(delays_ms, 99)
    yield Figure(
        f"An update reaches {SPECTATORS} spectators on loopback, p99 of {len(delays_ms)}",
        f"{delay_ms:.1f} ms",
        f"{percentile(alone.delays_ms(), 99):.1f} ms with one spectator",
        f"{DELAY_TARGET_MS} ms",
        delay_ms <= DELAY_TARGET_MS,
    )
    frame_ms, off_ms = percentile(crowd.frames_ms, 99), percentile(off.frames_ms, 99)
    yield Figure(
        f"A 1080p frame with {SPECTATORS} spectators, p99 of {len(crowd.frames_ms)}",
        f"{frame_ms:.1f} ms, {frame_ms / off_ms:.1f} times",
        f"{off_ms:.1f} ms with the phones off",
        "1.5 times",
        frame_ms <= 1.5 * off_ms,
    )
    off, crowd = (_watched_match(count, _play_timed_rounds) for count in (0, SPECTATORS))
    yield Figure(
        f"A key's timestamp in a round with {SPECTATORS} spectators, p99",
        f"{crowd.key_late_ms:.1f} ms late",
        f"{off.key_late_ms:.1f} ms with the phones off",
        "2 ms",
        crowd.key_late_ms <= 2,
    )


def _watched_match(
    spectator_count: int, play: Callable[["Loop", "Services", _Match], None]
) -> _Match:
    from sockgame.cli.phones import connect_phones
    from sockgame.cli.station import open_station

    match, clock = _Match(), RealClock()
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, SDL_VIDEODRIVER="dummy", **_LOOPBACK))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shape = {"windowed": True, "unattended": True}
        loop, services = stack.enter_context(
            open_station(folder, clock, Random(1), size=(1920, 1080), **shape)
        )
        stack.callback(services.tournaments.close)
        phones = stack.enter_context(closing(connect_phones(loop.ui, services)))
        stack.callback(loop.ui.scenes.close_all)
        if spectator_count:
            phones.turn(True)
            while phones.status.state == "starting":
                clock.sleep_until(clock.now_us() + 10_000)
            link = phones.status.origins[0] + phones.status.spectator_path
            stack.enter_context(_crowd(link, spectator_count, match.heard))
        play(loop, services, match)
    return match


def _play(loop: "Loop", services: "Services", match: _Match) -> None:
    from sockgame.tv.match.scene import begin_match

    ui, clock = loop.ui, loop.ui.clock
    scene = begin_match(
        ui, services.host, services.library.match_setup((Team("Red"), Team("Blue")), target=99)
    )
    ui.scenes.open(scene)
    table, act_us, revision = scene.table, 0, 0
    counted_from_us = clock.now_us() + WARM_UP_US
    with patch.object(loop, "draw", wraps=loop.draw) as draw:
        while (began_us := clock.now_us()) < counted_from_us + PLAY_US:
            if began_us >= act_us:
                act_us, game = began_us + ACT_EVERY_US, table.view.game
                if game.spin_wanted:
                    table.submit(SpinWheel(NOW), None)
                elif game.play.item:
                    table.submit(Award(NOW, len(game.rounds) % 2), None)
                else:
                    table.submit(Choose(NOW, game.choices[0].name), None)
            draw.reset_mock()
            due_us = loop.step()
            if began_us >= counted_from_us:
                if draw.called:
                    match.frames_ms.append((clock.now_us() - began_us) / 1000)
                if table.view.revision != revision:
                    match.published_us[table.view.revision] = began_us
            revision = table.view.revision
            loop.wait_until(due_us)
    clock.sleep_until(clock.now_us() + 10 * DELAY_TARGET_MS * 1000)  # For the last update.


def _play_timed_rounds(loop: "Loop", services: "Services", match: _Match) -> None:
    from benchmarks.typist import keyboard_stamps_us, late_p99_ms, typist
    from sockgame.tv.match.scene import begin_match

    loop.ui.settings.change(buttons="slap")
    setup = services.library.match_setup((Team("Red"), Team("Blue")), target=99)
    loop.ui.scenes.open(scene := begin_match(loop.ui, services.host, setup))
    table, stamped_us = scene.table, keyboard_stamps_us(services.host.hardware.rig)
    with typist(lambda: bool(table.view.game.start)) as posted_us:
        for _ in range(TIMED_ROUNDS):
            for ruling, then_s in (
                (Spin(NOW, 0), 0.5),
                (BeginCountdown(NOW), 4),
                (Award(NOW, 0), 0.5),
            ):
                table.submit(ruling, None)
                until_us = loop.ui.clock.now_us() + then_s * 1e6
                while loop.ui.clock.now_us() < until_us:
                    loop.wait_until(loop.step())
    match.key_late_ms = late_p99_ms(posted_us, stamped_us)


@contextmanager
def _crowd(link: str, count: int, heard: list[Heard]) -> Iterator[None]:
    command = [sys.executable, "-m", __name__, link, str(count)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as crowd:
        try:
            assert crowd.stdout and crowd.stdout.readline(), "the spectators could not join"
            yield
            heard += json.loads(crowd.communicate(timeout=PATIENCE_S)[0])
        finally:
            crowd.kill()


async def _spectate(link: str, count: int) -> list[Heard]:
    origin, token = link.partition("/watch#")[::2]
    address, clock = f"{origin.replace('http', 'ws')}/live", RealClock()
    heard: list[Heard] = [[] for _ in range(count)]

    async def watch(socket: ClientConnection, notes: Heard) -> None:
        async for text in socket:
            for board in json.loads(text).get("boards", ()):
                notes.append((board["revision"], clock.now_us()))

    async def ping(socket: ClientConnection, after_s: float) -> None:
        await asyncio.sleep(after_s)
        while True:
            await socket.send('{"say": "ping"}')
            await asyncio.sleep(3)  # As the page does.

    async with AsyncExitStack() as stack:
        tasks: list[asyncio.Task[None]] = []
        for number, notes in enumerate(heard):
            joining = connect(address, additional_headers={"Origin": origin}, proxy=None)
            socket = await stack.enter_async_context(joining)
            await socket.send(json.dumps({"say": "hello", "token": token}))
            await socket.recv()
            tasks += map(
                asyncio.create_task, (watch(socket, notes), ping(socket, 3 * number / count))
            )
        print("joined", flush=True)
        await asyncio.to_thread(sys.stdin.read)
        for task in tasks:
            task.cancel()
    return heard


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_spectate(sys.argv[1], int(sys.argv[2])))))

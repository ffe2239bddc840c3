"""Wires up a TV: the services, the window and the loop."""

import logging
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from sockgame.store.piper_voices import usable_voices
from sockgame.table.clock import Clock
from sockgame.text import tr

if TYPE_CHECKING:
    from sockgame.tv.kit.loop import Loop
    from sockgame.tv.services import Services

NEWS_US = 60_000_000
SIZE_LIMITS_PX = ((320, 180), (7680, 4320))

log = logging.getLogger(__name__)


def _read_size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    (least_width, least_height), (most_width, most_height) = SIZE_LIMITS_PX
    if found := re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text):
        width, height = int(found[1]), int(found[2])
        if least_width <= width <= most_width and least_height <= height <= most_height:
            return width, height
    raise click.BadParameter(
        f"write it like 1920x1080, from {least_width}x{least_height} to {most_width}x{most_height}"
    )


size_option = click.option(
    "--size", callback=_read_size, metavar="WxH", help="A window of this size, such as 1920x1080."
)


def switch_interval_s(platform: str) -> float:
    """Windows waits in whole milliseconds. It takes less as none, and the waiting thread spins."""
    return 0.001 if platform == "win32" else 0.0005


def _for_a_while(clock: Clock, warning: Callable[[], str | None]) -> Callable[[], str | None]:
    """For news that need not sit over every screen all night."""
    first_seen_us: dict[str, int] = {}

    def while_it_is_news() -> str | None:
        text, now_us = warning(), clock.now_us()
        return text if text and now_us - first_seen_us.setdefault(text, now_us) < NEWS_US else None

    return while_it_is_news


@contextmanager
def _thread_errors() -> Iterator[Callable[[], str | None]]:
    """Logs an error that ends any thread, and gives a warning of the latest."""
    warning = None

    def note(failure: threading.ExceptHookArgs) -> None:
        nonlocal warning
        name = failure.thread.name if failure.thread else "?"
        log.error("The thread %s has stopped", name, exc_info=failure.exc_value)
        cause = f"{name}: {failure.exc_type.__name__}"
        warning = tr("Part of the game has stopped ({cause}). Restart it when you can", cause=cause)

    usual, threading.excepthook = threading.excepthook, note
    try:
        yield lambda: warning
    finally:
        threading.excepthook = usual


@contextmanager
def open_station(
    folder: Path | None,
    clock: Clock,
    random: Random,
    *,
    size: tuple[int, int] | None,
    windowed: bool,
    unattended: bool = False,
) -> Iterator[tuple["Loop", "Services"]]:
    """An `unattended` station makes no sound and needs no real screen."""
    # Imported here, so that `--help` and a mistyped flag do not wait for pygame.
    from sockgame.devices.hardware import Hardware
    from sockgame.games import GAMES, kind_named
    from sockgame.store.item_library import ItemLibrary
    from sockgame.store.journal import Journal
    from sockgame.store.settings import open_settings
    from sockgame.table.rig import Rig
    from sockgame.tv.kit.loop import Loop
    from sockgame.tv.kit.scene import Ui
    from sockgame.tv.kit.window import Window, open_display
    from sockgame.tv.services import GameHost, Services
    from sockgame.tv.sound import Audio
    from sockgame.words.languages import room

    open_display(needs_a_screen=not unattended)
    # A busy background thread must hand the interpreter back before a key's time is off.
    sys.setswitchinterval(switch_interval_s(sys.platform))
    with ExitStack() as stack:
        thread_error = stack.enter_context(_thread_errors())
        settings, journal = open_settings(folder), Journal(folder, kind_named)
        stack.callback(journal.close)
        room.choose(settings.value.language, settings.value.second_language)
        full_screen = settings.value.full_screen and not windowed and size is None
        window = Window(
            size,
            full_screen=full_screen,
            display=settings.value.display,
            image_worker=not unattended,
            pictures_folder=folder,
        )
        stack.callback(window.close)
        audio = Audio(
            folder / "speech" if folder else None,
            enabled=not unattended,
            device=settings.value.sound_device,
        )
        stack.callback(audio.close)
        audio.use_piper(usable_voices(folder, wanted=settings.value.natural_voice))
        ui = Ui(clock, settings, audio)
        host = GameHost(folder, journal, Hardware(Rig(), clock), clock, random, GAMES.get)
        services = Services(host, ItemLibrary(folder, settings))
        audio.said_as = host.phone_bridge.said_as = services.said_as
        ui.banner.warnings += [
            lambda: journal.problem,
            _for_a_while(clock, thread_error),
            _for_a_while(clock, lambda: journal.damage),
            _for_a_while(clock, lambda: settings.problem),
            _for_a_while(clock, lambda: services.library.sets.problem),
        ]
        yield Loop(ui, window, host.hardware, host.phone_bridge), services

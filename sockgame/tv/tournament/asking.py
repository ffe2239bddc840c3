"""Asks the service for something, and carries on drawing until it answers."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from sockgame.errors import SockGameError
from sockgame.text import sentences, tr
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.sound import Cue

_PATIENCE_US = 500_000
T = TypeVar("T")


def when_answered(
    ui: Ui,
    future: Future[T],
    then: Callable[[T], object],
    refused: Callable[[SockGameError], object] | None = None,
) -> None:
    say_so_us = ui.clock.now_us() + _PATIENCE_US
    wait = _Wait(ui, future, then, refused or partial(show_refusal, ui), say_so_us)
    ui.tasks.append(wait)
    wait.poll()


def show_refusal(ui: Ui, error: SockGameError) -> None:
    ui.audio.play(Cue.WARNING)
    ui.scenes.open(Dialog(ui, tr("That cannot be done"), sentences(str(error))))


@dataclass(eq=False)
class _Wait(Generic[T]):
    ui: Ui
    future: Future[T]
    then: Callable[[T], object]
    refused: Callable[[SockGameError], object]
    say_so_us: int | None

    def poll(self) -> None:
        ui = self.ui
        if not self.future.done():
            if self.say_so_us is not None and ui.clock.now_us() >= self.say_so_us:
                self.say_so_us = None
                ui.banner.notify(tr("One moment: the saved tournaments are busy"))
            return
        ui.tasks.remove(self)
        ui.frame_wanted = True
        try:
            answer = self.future.result()
        except SockGameError as error:
            self.refused(error)
        else:
            self.then(answer)

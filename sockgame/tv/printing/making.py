"""Slow jobs, done off the frame loop, and the telling of where a file went."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from threading import Thread
from typing import Generic, TypeVar

import pygame

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.errors import SockGameError
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Scene
from sockgame.tv.kit.studio import Studio
from sockgame.tv.kit.widgets import draw_card
from sockgame.tv.printing.handout import Handout, hand_out

T = TypeVar("T")

_DOT_US = 300_000
_YIELD_SECONDS = 0.02


def sentence(text: object) -> str:
    return f"{str(text).rstrip('.')}."


class BusyScene(Scene, Generic[T]):
    """Runs `job` on a thread, closes, and gives its result to `then`, or shows its refusal."""

    overlay = True

    def __init__(
        self,
        studio: Studio,
        title: str,
        job: Callable[[], T],
        then: Callable[[T], object],
        *,
        failure: str,
    ) -> None:
        super().__init__(studio)
        self.title = title
        self._then = then
        self._failure = failure
        self._result: Future[T] = Future()
        Thread(target=self._run, args=(job,), name="working", daemon=True).start()

    def update(self) -> None:
        # Waiting a moment gives the job the processor, and spares a quick one the card.
        if not wait([self._result], _YIELD_SECONDS).done:
            return
        self.close()
        try:
            result = self._result.result()
        except SockGameError as error:
            self.studio.open(Dialog(self.studio, self._failure, sentence(error)))
        else:
            self._then(result)

    def draw(self, canvas: Canvas) -> None:
        card = Box.around(BOARD.centre_x, BOARD.centre_y, 1000, 260)
        draw_card(canvas, card)
        canvas.text(self.title, card.centre_x, card.y + 96, Size.TITLE, palette.INK, width=880)
        still = self.studio.settings.value.reduced_motion
        lit = 1 if still else self.studio.clock.now_us() // _DOT_US % 3
        for dot in range(3):
            colour = palette.AMBER if dot == lit else palette.OAT
            canvas.disc(card.centre_x + (dot - 1) * 56, card.y + 186, 18, colour)

    def hints(self) -> Sequence[Hint]:
        return ()

    def on_action(self, action: Action) -> None:
        pass

    def on_file(self, path: Path) -> bool:
        self.studio.notify("One file at a time, please")
        return True

    def _run(self, job: Callable[[], T]) -> None:
        try:
            self._result.set_result(job())
        except BaseException as error:
            self._result.set_exception(error)


def make_and_open(
    studio: Studio,
    title: str,
    suffix: str,
    make: Callable[[], bytes | tuple[bytes, Sequence[str]]],
    on_saved: Callable[[], object] = lambda: None,
) -> None:
    """`make` runs on a thread, and may give notices along with the file's bytes."""

    def job() -> tuple[Handout, Sequence[str]]:
        if studio.folder is None:
            raise SockGameError("Nothing is saved in the demo")
        made = make()
        data, notices = (made, ()) if isinstance(made, bytes) else made
        return hand_out(title, suffix, data), notices

    def tell(result: tuple[Handout, Sequence[str]]) -> None:
        handout, notices = result
        where = f"“{handout.path.name}” is in {handout.place}"
        then = "It is opening now" if handout.opened else "Open it from there to print it"
        studio.open(Dialog(studio, "Saved", " ".join(map(sentence, (where, then, *notices)))))
        on_saved()
        if handout.opened and pygame.display.is_fullscreen():
            pygame.display.iconify()  # Or the viewer would open unseen, behind the game.

    studio.open(BusyScene(studio, "Getting it ready", job, tell, failure="It was not saved"))

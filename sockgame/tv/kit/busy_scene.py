"""A slow job, done off the frame loop."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from threading import Thread
from typing import Generic, TypeVar

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu_scene import dialog_if_refused
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_card

T = TypeVar("T")
_DOT_US = 300_000
_YIELD_SECONDS = 0.02


def in_background(job: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, this thread does not keep the program from ending."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(job())
        except BaseException as error:
            result.set_exception(error)

    Thread(target=run, name="working", daemon=True).start()
    return result


class BusyScene(Scene, Generic[T]):
    """Runs `job` on a thread, closes, and gives its result to `then`, or shows its refusal."""

    overlay = True

    def __init__(
        self,
        ui: Ui,
        title: str,
        job: Callable[[], T],
        then: Callable[[T], object],
        *,
        failure: str,
    ) -> None:
        super().__init__(ui)
        self.title = title
        self._then = then
        self._failure = failure
        self._result = in_background(job)

    def update(self) -> None:
        # Waiting a moment gives the job the processor, and spares a quick one the card.
        if not wait([self._result], _YIELD_SECONDS).done:
            return
        self.close()
        with dialog_if_refused(self.ui, self._failure):
            self._then(self._result.result())

    def draw(self, canvas: Canvas) -> None:
        card = Box.around(BOARD.centre_x, BOARD.centre_y, 1000, 260)
        draw_card(canvas, card)
        canvas.text(self.title, card.centre_x, card.y + 96, Size.TITLE, palette.INK, width=880)
        still = self.ui.settings.value.reduced_motion
        lit = 1 if still else self.ui.clock.now_us() // _DOT_US % 3
        for dot in range(3):
            colour = palette.AMBER if dot == lit else palette.OAT
            canvas.disc(card.centre_x + (dot - 1) * 56, card.y + 186, 18, colour)

    def hints(self) -> Sequence[Hint]:
        return ()

    def on_action(self, action: Action) -> None:
        pass

    def on_file(self, path: Path) -> bool:
        self.ui.banner.notify(tr("One file at a time, please"))
        return True

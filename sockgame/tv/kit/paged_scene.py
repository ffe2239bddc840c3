"""A screen that is read a page at a time."""

from collections.abc import Sequence

from sockgame.devices.controls import Action
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_title
from sockgame.tv.sound import Cue

_FORWARD, _BACKWARD = (Action.OK, Action.RIGHT, Action.DOWN), (Action.NO, Action.LEFT, Action.UP)


class PagedScene(Scene):
    """Turns its pages, one for each heading, and closes after the last."""

    def __init__(self, ui: Ui, headings: Sequence[str]) -> None:
        super().__init__(ui)
        self._headings = headings
        self._page = 0

    def draw_page(self, canvas: Canvas, page: int) -> None:
        raise NotImplementedError

    def wipe_key(self) -> int:
        return self._page

    def draw(self, canvas: Canvas) -> None:
        place = tr("{number} of {total}", number=self._page + 1, total=len(self._headings))
        draw_title(canvas, self._headings[self._page], place)
        self.draw_page(canvas, self._page)

    def hints(self) -> list[Hint]:
        last = self._page == len(self._headings) - 1
        return [Hint(Action.OK, tr("Done") if last else tr("Next")), Hint(Action.BACK, tr("Back"))]

    def on_action(self, action: Action) -> None:
        page = self._page + (action in _FORWARD) - (action in _BACKWARD)
        if action is Action.BACK or page == len(self._headings):
            self.close()
        elif page >= 0 and page != self._page:
            self._page = page
            self.ui.audio.play(Cue.MOVE)

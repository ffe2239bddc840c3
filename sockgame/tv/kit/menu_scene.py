"""The usual screen, a title over a menu, and the usual question."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.devices.controls import Action
from sockgame.errors import SockGameError
from sockgame.text import sentences, tr
from sockgame.tv.kit.canvas import LINE_SPACING, Canvas
from sockgame.tv.kit.layout import BOARD, CONTENT, Box, Size
from sockgame.tv.kit.menu import SELECT, Menu, Row
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_card, draw_icon, draw_label, draw_title
from sockgame.tv.sound import Cue

MENU_BOX = Box(CONTENT.x, CONTENT.y, 1060, CONTENT.height)
ASIDE_BOX = Box(1196, CONTENT.y, CONTENT.right - 1196, CONTENT.height - 10)
_OK = (Row(tr("OK")),)


class SceneWithMenu(Scene):
    """Gives each action to its `menu` first, and BACK to `on_back`."""

    menu: Menu
    select_label: str = SELECT
    back_label: str = tr("Back")

    def hints(self) -> Sequence[Hint]:
        return [*self.menu.hints(self.select_label), Hint(Action.BACK, self.back_label)]

    def on_action(self, action: Action) -> None:
        if not self.menu.on_action(action) and action is Action.BACK:
            self.on_back()

    def on_back(self) -> None:
        self.close()


class MenuScene(SceneWithMenu):
    """Rows on the left; on the right, a card that explains the chosen one."""

    icon: Icon = "settings"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.menu = Menu(ui, self.rows)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)
        self.menu.draw(canvas, MENU_BOX)
        draw_card(canvas, ASIDE_BOX)
        self.draw_aside(canvas, ASIDE_BOX.inset(48))

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        row = self.menu.chosen
        lines = len(canvas.lines(row.note, box.width, Size.BODY)) if row.note else 0
        spare = max(0.0, box.height - 370 - lines * Size.BODY * LINE_SPACING)
        box = Box(box.x, box.y + spare * 0.4, box.width, box.height - spare * 0.4)
        # The picture gives way to a note that would be cut.
        least = len(canvas.lines(row.note, box.width, Size.SMALL)) * Size.SMALL * LINE_SPACING
        side = max(100, min(260, box.height - 98 - least))
        picture = Box.around(box.centre_x, box.y + side / 2, side)
        if row.picture:
            row.picture(canvas, picture)
        else:
            draw_icon(canvas, row.icon or self.icon, picture)
        label = Box(box.x, picture.bottom + 16, box.width, 72)
        draw_label(canvas, row.label, label, Size.LABEL, palette.INK)
        note = Box(box.x, picture.bottom + 98, box.width, box.height - side - 98)
        canvas.paragraph(row.note, note, Size.BODY, palette.INK, align="centre")

    def on_back(self) -> None:
        self.ui.audio.play(Cue.BACK)
        self.close()


class Dialog(SceneWithMenu):
    """A message or a question over another scene. It closes before the answer is acted on."""

    overlay = True
    grid_width = 1400

    def __init__(
        self,
        ui: Ui,
        title: str,
        text: str = "",
        choices: Sequence[Row] = _OK,
        *,
        columns: int = 1,
    ) -> None:
        super().__init__(ui)
        self.title = title
        self.text = text
        rows = [replace(row, on_select=partial(self.answer, row.on_select)) for row in choices]
        self.menu = Menu(ui, lambda: rows, columns=columns, on_card=True)

    def answer(self, then: Callable[[], object] | None) -> None:
        self.close()
        if then:
            then()

    def detail(self) -> str:
        return self.text

    def draw(self, canvas: Canvas) -> None:
        width = 1100 if self.menu.columns == 1 else self.grid_width
        lines = len(canvas.lines(self.text, width - 120, Size.BODY)) if self.text else 0
        text_height = min(420, lines * Size.BODY * LINE_SPACING + 28) if lines else 0
        menu_height = min(self.menu.height(), BOARD.height - 190 - text_height)
        card = Box.around(BOARD.centre_x, BOARD.centre_y, width, 190 + text_height + menu_height)
        draw_card(canvas, card)
        inner = card.inset(60, 0)
        canvas.text(
            self.title, card.centre_x, card.y + 82, Size.TITLE, palette.INK, width=inner.width
        )
        text = Box(inner.x, card.y + 136, inner.width, text_height - 20)
        canvas.paragraph(self.text, text, Size.BODY, palette.INK, align="centre")
        self.menu.draw(canvas, Box(inner.x, card.y + 140 + text_height, inner.width, menu_height))


@contextmanager
def dialog_if_refused(ui: Ui, title: str) -> Iterator[None]:
    """A `SockGameError` ends the block, and its message is shown under this title."""
    try:
        yield
    except SockGameError as error:
        ui.scenes.open(Dialog(ui, title, sentences(str(error))))

"""Shutting a Pi down from the menu, so that nobody has to pull the plug on a busy card."""

import threading
from collections.abc import Callable, Sequence

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.devices.power import shut_down
from sockgame.errors import SockGameError
from sockgame.store.journal import Journal
from sockgame.text import sentences, tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_card, draw_icon

# If the game is still running after this long, the shutdown is not coming.
GIVE_UP_US = 60_000_000


def shut_down_dialog(ui: Ui, journal: Journal, switch_off: Callable[[], None] = shut_down) -> Scene:
    """The goodbye, or first a warning if scores would be lost."""
    if journal.problem is None:
        return GoodbyeScene(ui, journal, switch_off)

    def go_ahead() -> None:
        ui.scenes.open(GoodbyeScene(ui, journal, switch_off))

    text = sentences(journal.problem, tr("Any that are not on the card will be lost"))
    rows = (Row(tr("Keep playing"), icon="play"), Row(tr("Shut down"), go_ahead, icon="power"))
    return Dialog(ui, tr("Shut down anyway?"), text, rows)


class GoodbyeScene(Scene):
    """Saves the games, shuts the computer down, and says when it is safe to unplug."""

    title = tr("Shutting down")

    def __init__(self, ui: Ui, journal: Journal, switch_off: Callable[[], None]) -> None:
        self._journal = journal
        super().__init__(ui)
        self._switch_off = switch_off
        self._began_us = ui.clock.now_us()
        self._refusal: str | None = None
        self.worker = threading.Thread(target=self._work, name="shut down", daemon=True)
        self.worker.start()

    def update(self) -> None:
        overdue = self.ui.clock.now_us() - self._began_us > GIVE_UP_US
        if self._refusal or overdue:
            text = self._refusal or tr("Try again, or run: sudo poweroff")
            self.ui.scenes.replace(self, Dialog(self.ui, tr("It would not shut down"), text))

    def draw(self, canvas: Canvas) -> None:
        card = Box.around(BOARD.centre_x, BOARD.centre_y, 1300, 680)
        draw_card(canvas, card)
        draw_icon(canvas, "power", Box.around(card.centre_x, card.y + 190, 230))
        canvas.text(
            tr("Thanks for playing!"),
            card.centre_x,
            card.y + 400,
            Size.HEADLINE,
            palette.INK,
            width=1180,
        )
        canvas.paragraph(
            tr(
                "Wait until the picture has gone and the Pi’s green light has stopped "
                "flickering. Then it is safe to unplug."
            ),
            Box(card.x + 130, card.y + 490, card.width - 260, 140),
            colour=palette.INK,
            align="centre",
        )

    def hints(self) -> Sequence[Hint]:
        return ()

    def on_action(self, action: Action) -> None:
        """No new game may begin now."""

    def _work(self) -> None:
        self._journal.flush()
        try:
            self._switch_off()
        except SockGameError as error:
            self._refusal = str(error)

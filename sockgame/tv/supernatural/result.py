"""Who won."""

from collections.abc import Sequence

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.supernatural.deal import Player, leaders
from sockgame.tv.contest.confetti import CONFETTI_US, draw_confetti
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.easing import ease_out
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_icon
from sockgame.tv.supernatural.cards import draw_avatar
from sockgame.words.supernatural.cards import number_text
from sockgame.words.supernatural.events import result_text

_RISE_US = 900_000
_LULL_US = 1_000_000
_TALLEST = 220


class Result(Dialog):
    """The final scores, and what to do next."""

    def __init__(
        self, ui: Ui, players: Sequence[Player], scores: Sequence[int], rows: Sequence[Row]
    ) -> None:
        title = result_text([player.name for player in players], scores)
        super().__init__(ui, title, choices=rows, columns=len(rows))
        self._players = players
        self._scores = scores
        self._since_us = ui.clock.now_us()
        self._settled_us = self._since_us + _LULL_US
        ui.audio.say(title)

    def on_action(self, action: Action) -> None:
        # Whoever was hurrying the last scores along must not start the next game by it.
        now_us = self.ui.clock.now_us()
        if action is Action.OK and now_us < self._settled_us:
            self._settled_us = now_us + _LULL_US
        else:
            self._settled_us = 0
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        card = BOARD.inset(180, 10)
        draw_card(canvas, card)
        inside = card.inset(60, 44)
        x, y = card.centre_x, card.y + 104
        canvas.text(self.title, x, y, Size.HEADLINE, palette.INK, width=inside.width)
        risen = ease_out(self.ui.progress(self._since_us, _RISE_US))
        floor, count = inside.bottom - 170, len(self._players)
        stands = Box.around(x, floor, min(inside.width, 320 * count), 0).columns(count)
        for seat, (player, score, stand) in enumerate(
            zip(self._players, self._scores, stands, strict=True)
        ):
            top = floor - 100 - _TALLEST * risen * max(0, score) / max(1, *self._scores)
            block = Box(stand.x, top, stand.width, floor - top)
            canvas.panel(block, palette.TEAM_LOOKS[seat].dark, 24)
            canvas.text(number_text(score), block.centre_x, top + 52, Size.TITLE)
            won = seat in leaders(self._scores)
            draw_avatar(canvas, player, seat, Box.around(block.centre_x - 62 * won, top - 66, 124))
            if won:
                draw_icon(canvas, "trophy", Box.around(block.centre_x + 62, top - 62, 124))
            name_y = floor + 40
            canvas.text(
                player.name, block.centre_x, name_y, Size.LABEL, palette.INK, width=block.width
            )
        self.menu.draw(canvas, Box(inside.x, inside.bottom - 76, inside.width, 76))
        draw_confetti(canvas, self.ui.progress(self._since_us, CONFETTI_US))

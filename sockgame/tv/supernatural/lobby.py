"""A code for each player to scan. The first phone to do so has the seat, until a hand-over."""

from collections.abc import Sequence
from functools import partial

from sockgame.art import palette
from sockgame.supernatural.deal import Player
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.table.room import Room
from sockgame.text import tr, trc
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_icon, draw_title
from sockgame.tv.phones.qr import draw_qr

_CODE_SIDE = 350


class Lobby(MenuScene):
    """Shows each seat's QR code while its phone is not there."""

    title = tr("Scan your own code")

    def __init__(
        self, ui: Ui, phone_bridge: PhoneBridge, players: Sequence[Player], room: Room
    ) -> None:
        self._phone_bridge = phone_bridge
        super().__init__(ui)
        self._people = {seat: each.name for seat, each in enumerate(players) if not each.bot}
        self._room = room

    def on_show(self) -> None:
        if switch := self._phone_bridge.switch:
            switch.turn(True)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, tr("Phones join the same Wi-Fi as this screen"))
        count = len(self._people)
        width = min(CONTENT.width, 500 * count)
        cards = Box(CONTENT.centre_x - width / 2, CONTENT.y, width, 530).columns(count)
        for (seat, name), card in zip(self._people.items(), cards, strict=True):
            self._draw_seat(canvas, seat, name, card)
        problem = self._phone_bridge.status.problem
        note = problem or self._note()
        colour = palette.MUSTARD if problem else palette.LILAC
        canvas.text(
            note, CONTENT.centre_x, 748, Size.BODY, colour, width=CONTENT.width, face="body"
        )
        self.menu.columns = min(3, len(self.rows()))
        width = CONTENT.width * self.menu.columns / 3
        self.menu.draw(canvas, Box(CONTENT.centre_x - width / 2, 786, width, 164))

    def _draw_seat(self, canvas: Canvas, seat: int, name: str, card: Box) -> None:
        draw_card(canvas, card, palette.TEAM_LOOKS[seat].dark, palette.TEAM_LOOKS[seat].colour)
        x, width = card.centre_x, card.width - 60
        canvas.text(name, x, card.y + 60, Size.LABEL, width=width)
        code, link = (
            Box.around(x, card.y + 278, _CODE_SIDE),
            self._phone_bridge.seat_link(seat),
        )
        held = seat in self._room.held
        if held and seat in self._room.connected:
            draw_icon(canvas, "tick", code.inset(50))
            status = trc("seat", "Ready")
        elif link:
            # A held seat's code lets in only its own phone, which may have closed the page.
            draw_qr(canvas, link, code)
            status = tr("Wake your phone") if held else tr("Scan me")
        else:
            draw_icon(canvas, "phone", code.inset(50))
            status = (
                tr("Starting…") if self._phone_bridge.status.state == "starting" else tr("No code")
            )
        canvas.text(status, x, card.bottom - 44, Size.BODY, width=width)

    def rows(self) -> list[Row]:
        held = self._room.held
        return [
            Row(tr("Play"), self.close, icon="play"),
            *(
                Row(tr("Hand over {name}’s seat", name=name), partial(self._ask_to_hand_over, seat))
                for seat, name in self._people.items()
                if seat in held
            ),
        ]

    def _note(self) -> str:
        if self._room.held - self._room.connected:
            return tr(
                "Wake the same phone, or scan again with it. For another, hand the seat over."
            )
        return tr("Anyone without a phone plays at the screen, while the rest look away.")

    def _ask_to_hand_over(self, seat: int) -> None:
        rows = [
            Row(tr("Show a new code"), partial(self._hand_over, seat)),
            Row(tr("Leave it as it is")),
        ]
        text = tr(
            "The phone that has it is shut out. The next to scan the new code sees this hand."
        )
        self.open(
            Dialog(self.ui, tr("Hand over {name}’s seat?", name=self._people[seat]), text, rows)
        )

    def _hand_over(self, seat: int) -> None:
        self._room.revoke(seat)
        self.menu.index = 0

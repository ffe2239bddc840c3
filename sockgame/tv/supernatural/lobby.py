"""A code for each player to scan. It goes once the seat is taken, so nobody else can use it."""

from collections.abc import Sequence
from functools import partial

from sockgame.art import palette
from sockgame.supernatural.deal import Player
from sockgame.table.phone_bridge import PhoneBridge, Room
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_icon, draw_title
from sockgame.tv.phones.qr import draw_qr

_CODE_SIDE = 350


class Lobby(MenuScene):
    """Shows each seat's QR code until its phone has joined."""

    title = "Scan your own code"

    def __init__(
        self,
        ui: Ui,
        phone_bridge: PhoneBridge,
        players: Sequence[Player],
        room: Room,
        taken: set[int],
    ) -> None:
        """`taken` is kept up to date with the seats that are played from a phone."""
        self._phone_bridge = phone_bridge
        super().__init__(ui)
        self._people = {seat: each.name for seat, each in enumerate(players) if not each.bot}
        self._room = room
        self._taken = taken
        self._leaving: set[int] = set()  # Shut out, but the server has yet to hang up.

    def on_show(self) -> None:
        if switch := self._phone_bridge.switch:
            switch.turn(True)

    def update(self) -> None:
        self._leaving &= self._room.connected
        self._taken |= self._room.connected - self._leaving

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, "Phones join the same Wi-Fi as this screen")
        count = len(self._people)
        width = min(CONTENT.width, 500 * count)
        cards = Box(CONTENT.centre_x - width / 2, CONTENT.y, width, 530).columns(count)
        for (seat, name), card in zip(self._people.items(), cards, strict=True):
            self._draw_seat(canvas, seat, name, card)
        problem = self._phone_bridge.status.problem
        note = problem or "Anyone without a phone plays at the screen, while the rest look away."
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
        if seat in self._taken:
            awake = seat in self._room.connected
            draw_icon(canvas, "tick" if awake else "phone", code.inset(50))
            status = "Ready" if awake else "Phone asleep"
        elif link:
            draw_qr(canvas, link, code)
            status = "Scan me"
        else:
            draw_icon(canvas, "phone", code.inset(50))
            status = "Starting…" if self._phone_bridge.status.state == "starting" else "No code"
        canvas.text(status, x, card.bottom - 44, Size.BODY, width=width)

    def rows(self) -> list[Row]:
        return [
            Row("Play", self.close, icon="play"),
            *(
                Row(f"New code for {name}", partial(self._new_code, seat))
                for seat, name in self._people.items()
                if seat in self._taken
            ),
        ]

    def _new_code(self, seat: int) -> None:
        self._room.revoke(seat)
        self._taken.discard(seat)
        self._leaving.add(seat)
        self.menu.index = 0

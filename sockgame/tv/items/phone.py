"""The TV's side of photographing items with a phone."""

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.store.item_library import ItemLibrary
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.text import tr
from sockgame.tv.items.common import use_set
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.scene import Scene, Ui
from sockgame.tv.kit.widgets import draw_card, draw_icon
from sockgame.tv.phones.qr import draw_qr

CODE_SHOWN_US = 120_000_000

_CARD = Box.around(BOARD.centre_x, BOARD.centre_y, 1560, 760)
_CODE = Box.around(_CARD.x + 380, _CARD.centre_y, 660)
_WORDS = Box(_CARD.x + 750, _CARD.y + 50, 750, 660)
_STEPS: tuple[tuple[Icon, str], ...] = (
    ("phone", tr("Scan this, on the same Wi-Fi")),
    ("camera", tr("Take a photo of one thing")),
    ("tick", tr("Name it, and on to the next")),
)


class PhotoCode(Scene):
    """Turns the phones on, and shows the way to `/photos` until a phone has taken it."""

    title = tr("Photos from a phone")
    overlay = True

    def __init__(self, ui: Ui, library: ItemLibrary, phone_bridge: PhoneBridge) -> None:
        super().__init__(ui)
        self._library = library
        self._phone_bridge = phone_bridge
        self._visits = library.phone_visits
        self._hide_us = 0

    def on_show(self) -> None:
        self._hide_us = self.ui.clock.now_us() + CODE_SHOWN_US
        if self._phone_bridge.switch:
            self._phone_bridge.switch.turn(True)

    def update(self) -> None:
        if self._library.phone_visits > self._visits:
            self.ui.banner.notify(tr("A phone has joined. Its photos will appear here"))
            self.close()
        elif self.ui.clock.now_us() >= self._hide_us:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        status, x, width = self._phone_bridge.status, _WORDS.x, _WORDS.width
        draw_card(canvas, _CARD)
        note = tr("This is the referee’s code, so mind who is looking.")
        if status.origins:
            token = status.referee_path.partition("#")[2]
            draw_qr(canvas, f"{status.origins[0]}/photos#{token}", _CODE)
        else:
            draw_icon(canvas, "camera", _CODE.inset(130))
            note = (
                tr("Turning the phones on…")
                if status.state == "starting"
                else tr("Phones are off.")
            )
        canvas.text(
            self.title, x, _WORDS.y + 60, Size.TITLE, palette.INK, align="left", width=width
        )
        for place, (icon, step) in enumerate(_STEPS):
            y = _WORDS.y + 190 + 120 * place
            draw_icon(canvas, icon, Box.around(x + 48, y, 96))
            canvas.text(step, x + 120, y, Size.LABEL, palette.INK, align="left", width=width - 120)
        colour = palette.BERRY if status.problem else palette.TAUPE
        below = Box(x, _WORDS.y + 520, width, 150)
        canvas.paragraph(status.problem or note, below, Size.BODY, colour)


class PhoneChoice:
    """The task that puts in use the set that a phone chose. A game on the TV is finished first."""

    def __init__(self, ui: Ui, library: ItemLibrary, phone_bridge: PhoneBridge) -> None:
        self._ui = ui
        self._library = library
        self._phone_bridge = phone_bridge

    def poll(self) -> None:
        library = self._library
        if (name := library.chosen_on_phone) and self._phone_bridge.table is None:
            if chosen := library.sets.find(name):
                use_set(self._ui, library, chosen)
            library.chosen_on_phone = None

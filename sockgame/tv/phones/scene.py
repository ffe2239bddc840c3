"""Turning the phones on and off, and the codes that they join by."""

from collections.abc import Sequence

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.table.phone_bridge import PhoneBridge, Status, Switch
from sockgame.text import joined, tr, trc, trn
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, CONTENT, Box, Size
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_card, draw_icon, draw_title
from sockgame.tv.phones.qr import draw_qr

CODE_SHOWN_US = 60_000_000

_MENU = Box(CONTENT.x, CONTENT.y, 940, 530)
_NOTE = Box(CONTENT.x + 10, 716, 920, 220)
_CARD = Box(1076, CONTENT.y, CONTENT.right - 1076, CONTENT.height - 10)
_SWITCH_NOTE = tr(
    "A phone can be a button or a remote, run a second table, or just watch. It "
    "needs no app and no internet, only the same Wi-Fi as this machine."
)


class PhonesScene(MenuScene):
    """The switch, the spectators' code, and the way to the private codes."""

    title = tr("Phones")

    def __init__(self, ui: Ui, phone_bridge: PhoneBridge) -> None:
        self._phone_bridge = phone_bridge
        # Or the big button on a referee's phone, which has just joined, would cut it off.
        self._past_the_switch = phone_bridge.status.state != "off"
        super().__init__(ui)

    def update(self) -> None:
        super().update()
        if self._past_the_switch and self._phone_bridge.status.state == "on":
            self._past_the_switch, self.menu.index = False, 1

    def rows(self) -> Sequence[Row]:
        switch, status = self._phone_bridge.switch, self._phone_bridge.status
        if switch is None:
            return [Row(tr("Phones"), value=tr("Not in the demo"), icon="phone")]
        value = {"off": tr("Off"), "starting": tr("Starting…"), "on": tr("On")}[status.state]
        rows = [
            Row(tr("Phones"), lambda: self._flip(switch), value, icon="phone", note=_SWITCH_NOTE)
        ]
        return rows + (self._rows_while_on(switch, status) if status.state == "on" else [])

    def hints(self) -> Sequence[Hint]:
        select, *others = super().hints()
        if self._phone_bridge.switch and self.menu.index == 0:
            off = self._phone_bridge.status.state == "off"
            select = Hint(Action.OK, tr("Turn on") if off else tr("Turn off"))
        return [select, *others]

    def draw(self, canvas: Canvas) -> None:
        status = self._phone_bridge.status
        referees = trn("{count} referee", "{count} referees", status.referee_count)
        spectators = trn("{count} spectator", "{count} spectators", status.spectator_count)
        draw_title(
            canvas, self.title, joined(", ", (referees, spectators)) if status.state == "on" else ""
        )
        self.menu.draw(canvas, _MENU)
        colour = palette.MUSTARD if status.problem else palette.LILAC
        canvas.paragraph(status.problem or self.menu.chosen.note, _NOTE, Size.BODY, colour)
        draw_card(canvas, _CARD)
        if status.origins:
            # Not behind another code, where a camera could take the wrong one.
            if self.ui.scenes[-1] is self:
                code = Box.around(_CARD.centre_x, _CARD.y + 290, 520)
                draw_qr(canvas, status.origins[0] + status.spectator_path, code)
            caption, digits = tr("Scan to watch live"), status.typed_code
            code_to_type = f"{digits[:4]} {digits[4:]}"
            typed = (
                tr("or open {address}", address=status.typed_address),
                tr("and type {code}", code=code_to_type),
            )
            for y, line in zip((_CARD.bottom - 112, _CARD.bottom - 64), typed, strict=True):
                canvas.text(
                    line,
                    _CARD.centre_x,
                    y,
                    Size.BODY,
                    palette.TAUPE,
                    width=_CARD.width - 70,
                    face="body",
                )
        else:
            draw_icon(canvas, "phone", _code_box(_CARD).inset(120))
            caption = tr("Starting…") if status.state == "starting" else tr("Phones are off")
        y = _CARD.bottom - (170 if status.origins else 80)
        canvas.text(caption, _CARD.centre_x, y, Size.LABEL, palette.INK, width=_CARD.width - 70)

    def _rows_while_on(self, switch: Switch, status: Status) -> list[Row]:
        ui = self.ui
        rows = [
            Row(
                tr("Show the referee’s code"),
                lambda: ui.scenes.open(RefereeCode(ui, self._phone_bridge)),
                icon="hand",
                note=tr(
                    "Whoever scans it can change scores, so mind who is looking. It "
                    "hides itself once a phone has joined."
                ),
            ),
            Row(
                tr("Show the buttons’ code"),
                lambda: ui.scenes.open(ButtonsCode(ui, self._phone_bridge)),
                icon="twitching",
                note=tr(
                    "Makes a tablet, or a phone for each team, into starting blocks "
                    "that catch a false start."
                ),
            ),
            Row(
                tr("Revoke the referee’s code"),
                lambda: self._ask_to_revoke(switch),
                icon="cross",
                note=tr("Shuts out referees and buttons at once, and makes new codes."),
            ),
            Row(
                tr("Show the overlay’s address"),
                lambda: ui.scenes.open(OverlayAddress(ui, self._phone_bridge)),
                icon="play",
                note=tr("The score on a clear background, for streaming with OBS."),
            ),
        ]
        if len(status.origins) > 1:
            rows.append(
                Row(
                    tr("Address"),
                    value=status.origins[0].removeprefix("http://"),
                    on_adjust=lambda step: switch.prefer(
                        cycled(sorted(status.origins), status.origins[0], step)
                    ),
                    icon="plug",
                    note=tr(
                        "If a code does not open, try another address. The one that ends in"
                        " .local stays the same on any network."
                    ),
                )
            )
        return rows

    def _flip(self, switch: Switch) -> None:
        status = switch.status
        if status.referee_count + status.spectator_count + status.buttons_count == 0:
            switch.turn(status.state == "off")
            return
        text = tr(
            "Every phone is cut off. A match on a phone is saved, and can be carried on later."
        )
        choices = [Row(tr("Keep them on")), Row(tr("Turn them off"), lambda: switch.turn(False))]
        self.open(Dialog(self.ui, tr("Turn the phones off?"), text, choices))

    def _ask_to_revoke(self, switch: Switch) -> None:
        def revoke() -> None:
            switch.revoke()
            self.ui.banner.notify(tr("The old referee’s code no longer works"))

        text = tr("Referees and buttons will have to scan new codes. Spectators carry on.")
        choices = [Row(trc("code", "Keep it")), Row(tr("Revoke it"), revoke)]
        self.open(Dialog(self.ui, tr("Revoke the referee’s code?"), text, choices))


class RefereeCode(Scene):
    """It is on show for as short a time as will do."""

    title = tr("The referee’s code")
    overlay = True

    def __init__(self, ui: Ui, phone_bridge: PhoneBridge) -> None:
        self._phone_bridge = phone_bridge
        super().__init__(ui)
        self._hide_us = ui.clock.now_us() + CODE_SHOWN_US
        self._joins = phone_bridge.status.referee_joins

    def update(self) -> None:
        status = self._phone_bridge.status
        if status.referee_joins > self._joins:
            self.ui.banner.notify(tr("A referee’s phone has joined"))
        elif status.origins and self.ui.clock.now_us() < self._hide_us:
            return
        self.close()

    def draw(self, canvas: Canvas) -> None:
        status = self._phone_bridge.status
        _draw_code(canvas, status, status.referee_path, tr("For referees only"), palette.BERRY)


class ButtonsCode(Scene):
    """It stays up, as each team may be scanning it."""

    title = tr("The buttons’ code")
    overlay = True

    def __init__(self, ui: Ui, phone_bridge: PhoneBridge) -> None:
        self._phone_bridge = phone_bridge
        super().__init__(ui)

    def draw(self, canvas: Canvas) -> None:
        status = self._phone_bridge.status
        devices = trn(
            "Buttons: {count} device joined",
            "Buttons: {count} devices joined",
            status.buttons_count,
        )
        caption = devices if status.buttons_count else tr("Scan to be the buttons")
        _draw_code(canvas, status, status.buttons_path, caption, palette.INK)


class OverlayAddress(Scene):
    """What to type into OBS, in full and as a code."""

    title = tr("The overlay’s address")
    overlay = True

    def __init__(self, ui: Ui, phone_bridge: PhoneBridge) -> None:
        self._phone_bridge = phone_bridge
        super().__init__(ui)

    def draw(self, canvas: Canvas) -> None:
        status, card = (
            self._phone_bridge.status,
            Box.around(BOARD.centre_x, BOARD.centre_y, 1640, 780),
        )
        draw_card(canvas, card)
        if not status.origins:
            return
        address, x = status.origins[0] + status.overlay_path, card.centre_x
        draw_qr(canvas, address, Box.around(x, card.y + 260, 460))
        canvas.text(
            address, x, card.y + 550, Size.LABEL, palette.INK, width=card.width - 100, face="body"
        )
        how = tr(
            "In OBS, add a Browser source of 1920 × 1080 with this address. A "
            "referee’s phone can copy it from its Share page."
        )
        note = Box(card.x + 200, card.y + 610, card.width - 400, 120)
        canvas.paragraph(how, note, Size.BODY, palette.TAUPE, align="centre")


def _draw_code(canvas: Canvas, status: Status, path: str, caption: str, colour: str) -> None:
    card = Box.around(BOARD.centre_x, BOARD.centre_y, 820)
    draw_card(canvas, card)
    if status.origins:
        draw_qr(canvas, status.origins[0] + path, _code_box(card))
    canvas.text(caption, card.centre_x, card.bottom - 80, Size.LABEL, colour, width=740)


def _code_box(card: Box) -> Box:
    side = card.height - 150
    return Box.around(card.centre_x, card.y + 34 + side / 2, side)

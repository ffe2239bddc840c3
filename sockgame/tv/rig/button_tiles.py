"""The wiring test's row of buttons: each lights while it is down, and shows how it bounces."""

from dataclasses import dataclass

from sockgame.art import palette
from sockgame.devices import remedies
from sockgame.devices.contacts import ButtonId, Movement
from sockgame.devices.controls import TEAM_BUTTONS
from sockgame.devices.hardware import Hardware
from sockgame.devices.keyboard import keys_in_use
from sockgame.text import sentences, tr, trn
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.chrome import key_cap
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_icon, draw_sock
from sockgame.words.numbers import milliseconds_text

MOST_TILES = 8
WIDEST = 280
GAP = 16
WORN_BOUNCE_US = 25_000  # A sound microswitch settles in a few milliseconds.
_SOURCES = {
    "keyboard": tr("keyboard"), "gamepad": tr("gamepad"), "controller": tr("controller"),
    "Pi header": tr("Pi header"),
}  # fmt: skip


@dataclass
class Tile:
    """What the wiring test has seen of one button."""

    wired_to: tuple[str, ...]
    presses: int = 0
    bounce_us: int = 0  # The last press's, or the lift's after it if that was worse.


class ButtonTiles:
    """Counts each button's presses and bounce, and draws a tile for it."""

    def __init__(self, ui: Ui, hardware: Hardware) -> None:
        self._hardware = hardware
        self.tiles = {button: Tile(where.lines) for button, where in hardware.buttons.items()}
        if not hardware.team_buttons:
            keys = keys_in_use(ui.settings.value.keys)
            self.tiles = {
                ButtonId("keyboard", team): Tile((_SOURCES["keyboard"], key_cap(keys[control])))
                for team, control in enumerate(TEAM_BUTTONS)
            } | self.tiles

    def note(self, movement: Movement) -> None:
        if movement.button not in self.tiles and len(self.tiles) < MOST_TILES:
            source = movement.button.source
            self.tiles[movement.button] = Tile((_SOURCES.get(source, tr("touch screen")),))
        tile = self.tiles.get(movement.button)
        if tile and movement.kind == "press":
            tile.presses, tile.bounce_us = tile.presses + 1, movement.bounce_us
        elif tile and movement.kind == "lift":
            tile.bounce_us = max(tile.bounce_us, movement.bounce_us)

    def advice(self) -> str | None:
        """What is wrong with a button, if anything, and its remedy."""
        for trouble in self._hardware.button_watch.troubles.values():
            return trouble.advice
        for button, tile in self.tiles.items():
            if tile.bounce_us > WORN_BOUNCE_US:
                return sentences(
                    tr("{button} bounces for a long time", button=button.label),
                    remedies.WORN_BUTTON,
                )
        return None

    def draw(self, canvas: Canvas, box: Box) -> None:
        count = len(self.tiles)
        width = min(box.width, count * (WIDEST + GAP) - GAP)
        cells = Box(box.centre_x - width / 2, box.y, width, box.height).columns(count, GAP)
        for (button, tile), cell in zip(self.tiles.items(), cells, strict=True):
            self._draw_tile(canvas, button, tile, cell)

    def _draw_tile(self, canvas: Canvas, button: ButtonId, tile: Tile, cell: Box) -> None:
        contact = self._hardware.contacts.all.get(button)
        down = contact is not None and contact.closed
        ink, quiet = (palette.INK, palette.INK) if down else (palette.CREAM, palette.LILAC)
        canvas.panel(cell, palette.MUSTARD if down else palette.HEATHER)
        x, width = cell.centre_x, cell.width - 16
        picture = Box.around(x, cell.y + 50, 76)
        if isinstance(button.role, int):
            draw_sock(canvas, button.role, picture)
        else:
            draw_icon(canvas, "tick" if button.role == "yes" else "cross", picture)
        canvas.text(button.label, x, cell.y + 114, Size.BODY, ink, width=width)
        for row, words in enumerate(tile.wired_to):
            y = cell.y + 154 + 34 * row
            canvas.text(words, x, y, Size.SMALL, quiet, width=width, face="body")
        verdict, colour = self._verdict(canvas, button, tile, width - 8)
        strip = Box(cell.x + 8, cell.bottom - 92, width, 84)
        canvas.panel(strip, colour, 18)
        for row, words in enumerate(verdict):
            y = strip.centre_y + 36 * (row - (len(verdict) - 1) / 2)
            canvas.text(words, x, y, Size.SMALL, width=width - 8, face="body" if row else "display")

    def _verdict(
        self, canvas: Canvas, button: ButtonId, tile: Tile, room: float
    ) -> tuple[tuple[str, ...], str]:
        watch = self._hardware.button_watch
        left_out = (tr("left out"),) if watch.is_left_out(button) else ()
        if trouble := watch.troubles.get(button):
            return (
                tr("Stuck") if trouble.fault == "stuck" else tr("Chattering"),
                *left_out,
            ), palette.BERRY
        if left_out:
            return (tr("Left out"),), palette.BERRY
        if not tile.presses:
            return (tr("Press it"),), palette.PLUM
        presses = trn("{count} press", "{count} presses", tile.presses)
        time = milliseconds_text(tile.bounce_us, ".1f")
        bounce: str = tr("{time} bounce", time=time) if tile.bounce_us else tr("no bounce")
        if tile.bounce_us and canvas.text_width(bounce, Size.SMALL, "body") > room:
            bounce = time
        worn = tile.bounce_us > WORN_BOUNCE_US
        return (presses, bounce), palette.BERRY if worn else palette.TEAM_LOOKS[2].dark

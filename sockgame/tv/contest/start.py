"""The start: each team's block, and Ready, Steady, GO."""

from functools import cache

from sockgame.art import palette
from sockgame.art.palette import TEAM_LOOKS
from sockgame.devices.controls import TEAM_BUTTONS
from sockgame.devices.hardware import Hardware
from sockgame.devices.keyboard import keys_in_use
from sockgame.table.devices import Signal
from sockgame.text import tr, trc
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.chrome import key_cap
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.sprites import svg_of
from sockgame.tv.kit.widgets import draw_card

# The word, the card, its stitching, its ink, and how many of the three lamps are lit.
_SIGNALS = {
    Signal.READY: (trc("signal", "Ready"), palette.CREAM, palette.OAT, palette.INK, 1),
    Signal.STEADY: (trc("signal", "Steady"), palette.MUSTARD, palette.AMBER, palette.INK, 2),
    Signal.GO: (tr("GO!"), palette.LEAF, TEAM_LOOKS[2].light, palette.CREAM, 3),
    Signal.STOP: (tr("Stop!"), palette.BERRY, palette.ROSE, palette.CREAM, 0),
}


def team_key(ui: Ui, hardware: Hardware, team: int) -> str:
    """The key that is this team's button, or "" where the rig has real ones."""
    if hardware.team_buttons > team or team >= len(TEAM_BUTTONS):
        return ""
    return key_cap(keys_in_use(ui.settings.value.keys)[TEAM_BUTTONS[team]])


@cached_drawing
def draw_block(canvas: Canvas, team: int, key: str, box: Box, *, down: bool) -> None:
    """An arcade button: raised and dull, or sunk and shining. `key` is from `team_key`."""
    canvas.svg(_block_svg(team, down), box)
    y = box.centre_y + box.height * (0 if down else -0.06)
    size = Size.TITLE if box.width >= 150 else Size.BODY
    ink = palette.INK if down else palette.CREAM
    canvas.text(key, box.centre_x, y, size, ink, width=box.width * 0.56)


def draw_signal(canvas: Canvas, signal: Signal, card: Box) -> str:
    """Fill the card with the signal, leaving its top quarter free. Returns the ink to use there."""
    word, colour, stitch, ink, lit = _SIGNALS[signal]
    draw_card(canvas, card, colour, stitch)
    size = Size.HUGE * 3 // 2 if signal is Signal.GO else Size.HUGE
    canvas.text(word, card.centre_x, card.centre_y + 10, size, ink, width=card.width - 100)
    for lamp in range(3 if lit else 0):
        x, y = card.centre_x + (lamp - 1) * 130, card.bottom - card.height * 0.17
        canvas.disc(x, y, 46, ink)
        canvas.disc(x, y, 38, ink if lamp < lit else colour)
    return ink


@cache
def _block_svg(team: int, down: bool) -> str:
    look = TEAM_LOOKS[team]
    outline = f'stroke="{palette.INK}" stroke-width="5"'
    if down:
        parts = (
            f'<circle cx="100" cy="100" r="99" fill="{palette.MUSTARD}" opacity=".35"/>'
            f'<circle cx="100" cy="100" r="86" fill="{palette.MUSTARD}" {outline}/>'
            f'<circle cx="100" cy="100" r="66" fill="{palette.CREAM}" {outline}/>'
        )
    else:
        parts = (
            f'<circle cx="100" cy="100" r="86" fill="{palette.NIGHT}" {outline}/>'
            f'<circle cx="100" cy="104" r="66" fill="{look.dark}" {outline}/>'
            f'<circle cx="100" cy="88" r="66" fill="{look.colour}" {outline}/>'
            f'<path d="M52 72A52 52 0 0 1 84 39" fill="none" stroke="{look.light}" '
            'stroke-width="7" stroke-linecap="round"/>'
        )
    return svg_of(200, 200, parts)

"""What is on every screen: the footer that says what to press, and the banner."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.devices.keyboard import keys_in_use
from sockgame.text import tr, trc
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import FOOTER_Y, SAFE, STAGE, Box, Size
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.widgets import draw_badge

_ARROWS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
_ON_TWO_BUTTONS = {
    Action.OK: tr("Yes"), Action.NO: tr("No"), Action.UP: tr("No"), Action.BACK: trc("key", "Hold"),
}  # fmt: skip
# By pygame's names. Any other key goes by what is printed on it.
_KEY_CAPS = {
    "escape": trc("key", "Esc"), "space": trc("key", "Space"), "return": trc("key", "Return"),
    "enter": trc("key", "Enter"), ",": trc("key", "Comma"), ".": trc("key", "Dot"),
    "backspace": trc("key", "Backspace"), "delete": trc("key", "Delete"),
    "insert": trc("key", "Insert"), "home": trc("key", "Home"), "end": trc("key", "End"),
    "page up": trc("key", "Page Up"), "page down": trc("key", "Page Down"),
    "left shift": trc("key", "Left Shift"), "right shift": trc("key", "Right Shift"),
    "left ctrl": trc("key", "Left Ctrl"), "right ctrl": trc("key", "Right Ctrl"),
    "left alt": trc("key", "Left Alt"), "right alt": trc("key", "Right Alt"),
    "caps lock": trc("key", "Caps Lock"),
}  # fmt: skip
_HINT_GAP, _LEAST_HINT_GAP = 40, 24
_UPPER_LINE_Y, _LOWER_LINE_Y = 980, 1018
_TALL_BANNER = Box(SAFE.x, 14, SAFE.width, 80)

Footer = tuple[tuple[Hint, str | None], ...]  # Each with its key, if the referee has one for it.


class _Cell(NamedTuple):
    hint: Hint
    key: str
    key_width: float
    width: float


def key_label(ui: Ui, control: str) -> str | None:
    """What to press for an action or a team's button, on whatever is in the referee's hands."""
    settings = ui.settings.value
    if ui.hands == "buttons":
        return next((label for action, label in _ON_TWO_BUTTONS.items() if action == control), None)
    if control in _ARROWS:
        return trc("key", "D-pad") if ui.hands == "gamepad" else trc("key", "Arrows")
    if ui.hands == "gamepad" and control in settings.pad_buttons:
        return trc(
            "gamepad", "Button {number}", number=settings.pad_buttons[control].rpartition(" ")[2]
        )
    return key_cap(keys_in_use(settings.keys)[control])


def key_cap(key: str) -> str:
    return _KEY_CAPS.get(key, key.title())


def footer_of(ui: Ui, hints: Sequence[Hint], *, typing: bool) -> Footer:
    def key_for(action: Action) -> str | None:
        enter = typing and ui.hands == "keyboard" and action is Action.OK
        return key_cap("enter") if enter else key_label(ui, action)

    return tuple((hint, key_for(hint.action)) for hint in hints)


@cached_drawing
def draw_footer(canvas: Canvas, footer: Footer, act: Callable[[Action], None]) -> None:
    cells = []
    room = 560 if len(footer) <= 6 else 380  # One long name must not crowd out the other keys.
    for hint, key in footer:
        if key:
            key_width = max(48, canvas.text_width(key, Size.SMALL) + 28)
            label_width = min(room, canvas.text_width(hint.label, Size.SMALL))
            cells.append(_Cell(hint, key, key_width, key_width + 12 + label_width))
    fitting = _how_many_fit(cells)
    if fitting == len(cells):
        _draw_line(canvas, cells, FOOTER_Y, 46, act)
        return
    upper = min(fitting, (len(cells) + 1) // 2)
    _draw_line(canvas, cells[:upper], _UPPER_LINE_Y, 34, act)
    # The hints that matter least come last, and give way when there is no room.
    _draw_line(canvas, cells[upper:][: _how_many_fit(cells[upper:])], _LOWER_LINE_Y, 34, act)


def _how_many_fit(cells: Sequence[_Cell]) -> int:
    ends = accumulate(cell.width + _LEAST_HINT_GAP for cell in cells)
    return sum(end - _LEAST_HINT_GAP <= SAFE.width for end in ends)


def _draw_line(
    canvas: Canvas, cells: Sequence[_Cell], y: float, height: float, act: Callable[[Action], None]
) -> None:
    filled, gaps = sum(cell.width for cell in cells), max(1, len(cells) - 1)
    gap = min(_HINT_GAP, (SAFE.width - filled) / gaps)
    x = STAGE.centre_x - (filled + gap * (len(cells) - 1)) / 2
    for (action, label), key, key_width, width in cells:
        cap = Box(x, y - height / 2, key_width, height)
        canvas.panel(cap, palette.MUSTARD if action is Action.OK else palette.LILAC, 12)
        canvas.text(key, cap.centre_x, y, Size.SMALL, palette.INK)
        canvas.text(
            label, cap.right + 12, y, Size.SMALL, align="left", width=width - key_width - 10
        )
        canvas.hotspot(Box(x, cap.y, width, height), partial(act, action))
        x += width + gap


def draw_banner(canvas: Canvas, ui: Ui) -> None:
    if text := ui.banner.notice:
        colour, ink = palette.MUSTARD, palette.INK
    elif text := ui.banner.warning:
        colour, ink = palette.BERRY, palette.CREAM
    else:
        return
    if canvas.text_width(text, Size.SMALL) < SAFE.width - 2 * Size.SMALL:
        draw_badge(canvas, text, STAGE.centre_x, 44, colour, ink, size=Size.SMALL, width=SAFE.width)
        return
    # A long message ends with its remedy, which must not be cut off.
    canvas.panel(_TALL_BANNER, colour, 28)
    words = _TALL_BANNER.inset(28, 4)
    canvas.paragraph(text, words, Size.SMALL, ink, align="centre", middle=True, face="display")

"""What is on every screen: the footer that says what to press, and the banner."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.devices.keyboard import keys_in_use
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import FOOTER_Y, SAFE, STAGE, Box, Size
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.widgets import draw_badge

_ARROWS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
_ON_TWO_BUTTONS = {Action.OK: "Yes", Action.NO: "No", Action.UP: "No", Action.BACK: "Hold"}
_HINT_GAP = 40
_TALL_BANNER = Box(SAFE.x, 14, SAFE.width, 80)


def key_label(ui: Ui, control: str) -> str | None:
    """What to press for an action or a team's button, on whatever is in the referee's hands."""
    settings = ui.settings.value
    if ui.hands == "buttons":
        return next((label for action, label in _ON_TWO_BUTTONS.items() if action == control), None)
    if control in _ARROWS:
        return "D-pad" if ui.hands == "gamepad" else "Arrows"
    if ui.hands == "gamepad" and control in settings.pad_buttons:
        return f"Button {settings.pad_buttons[control].rpartition(' ')[2]}"
    return key_cap(keys_in_use(settings.keys)[control])


def key_cap(key: str) -> str:
    return {"escape": "Esc", ",": "Comma", ".": "Dot"}.get(key, key.title())


def draw_footer(canvas: Canvas, ui: Ui, hints: Sequence[Hint], *, typing: bool) -> None:
    enter = typing and ui.hands == "keyboard"
    keys = tuple(
        "Enter" if enter and action is Action.OK else key_label(ui, action) for action, _ in hints
    )
    _draw_hints(canvas, hints, keys, ui.act)


@cached_drawing
def _draw_hints(
    canvas: Canvas, hints: Sequence[Hint], keys: Sequence[str | None], act: Callable[[Action], None]
) -> None:
    cells = []
    room = 420 if len(hints) <= 6 else 220  # One long name must not crowd out the other keys.
    for (action, label), key in zip(hints, keys, strict=True):
        if key:
            key_width = max(48, canvas.text_width(key, Size.SMALL) + 28)
            label_width = min(room, canvas.text_width(label, Size.SMALL))
            cells.append((action, key, label, key_width, key_width + 12 + label_width))
    # The hints that matter least come last, and give way when there is no room.
    while (total := sum(cell[-1] + _HINT_GAP for cell in cells) - _HINT_GAP) > SAFE.width:
        cells.pop()
    x = STAGE.centre_x - total / 2
    for action, key, label, key_width, width in cells:
        cap = Box(x, FOOTER_Y - 23, key_width, 46)
        canvas.panel(cap, palette.MUSTARD if action is Action.OK else palette.LILAC, 12)
        canvas.text(key, cap.centre_x, FOOTER_Y, Size.SMALL, palette.INK)
        canvas.text(label, cap.right + 12, FOOTER_Y, Size.SMALL, align="left", width=room + 2)
        canvas.hotspot(Box(x, cap.y, width, cap.height), partial(act, action))
        x += width + _HINT_GAP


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

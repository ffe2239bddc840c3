"""Trying out and remapping keys and gamepad buttons."""

import re
from functools import partial

import pygame

from sockgame.art import palette
from sockgame.devices.controls import FIXED_KEYS, TEAM_BUTTONS, Action
from sockgame.devices.gamepads import Gamepads
from sockgame.devices.hardware import Hardware
from sockgame.devices.keyboard import key_name, keys_in_use, with_key
from sockgame.text import joined, tr, trn
from sockgame.tv.contest.start import draw_block, team_key
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.chrome import key_cap
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.widgets import draw_label

_LABELS: dict[str, str] = {
    **{
        button: tr("Team {number}’s button", number=n)
        for n, button in enumerate(TEAM_BUTTONS[:2], start=1)
    },
    Action.OK: tr("Go on, or confirm"),
    Action.NO: tr("Reject"),
    Action.BACK: tr("Pause, or back"),
    Action.UNDO: tr("Undo"),
    Action.TEAM_1: tr("Award to team 1"),
    Action.TEAM_2: tr("Award to team 2"),
    Action.TWOSIES: tr("Foul: Twosies"),
    Action.TWITCHING: tr("Foul: Twitching"),
    Action.PEEKING: tr("Foul: Peeking"),
    Action.VOID: tr("Void the round"),
    **{
        button: tr("Team {number}’s button", number=n)
        for n, button in enumerate(TEAM_BUTTONS[2:], start=3)
    },
    Action.TEAM_3: tr("Choose team 3"),
    Action.TEAM_4: tr("Choose team 4"),
    Action.SAY_AGAIN: tr("Say the item again"),
}


def _pad_button(name: str) -> str:
    """From the name that it is saved by."""
    if found := re.fullmatch(r"pad (\d+) button (\d+)", name):
        return tr("pad {pad} button {button}", pad=found[1], button=found[2])
    return name


def _gamepads(hardware: Hardware) -> Gamepads:
    return next(source for source in hardware.rig.sources if isinstance(source, Gamepads))


class ControlsScene(MenuScene):
    """Shows what each key and gamepad button does, and lets it be changed."""

    title = tr("Keys and buttons")

    def __init__(self, ui: Ui, hardware: Hardware) -> None:
        self._hardware = hardware
        super().__init__(ui)
        self._heard: str = tr("Press anything to try it")
        self._down: list[bool] = []

    def rows(self) -> list[Row]:
        ui, settings = self.ui, self.ui.settings.value
        rows = []
        for control, label in _LABELS.items():
            key, pad = keys_in_use(settings.keys)[control], settings.pad_buttons.get(control)
            value = joined(", ", (key_cap(key), _pad_button(pad))) if pad else key_cap(key)
            rows.append(Row(label, partial(self._listen_for, control), value))
        reset = partial(ui.settings.change, keys={}, pad_buttons={})
        return [*rows, Row(tr("Back to the usual keys"), reset)]

    def on_action(self, action: Action) -> None:
        if action in _LABELS:
            self._heard = tr("That is: {action}", action=_LABELS[action])
        super().on_action(action)

    def update(self) -> None:
        down = [self._hardware.rig.holder(team) is not None for team in range(len(TEAM_BUTTONS))]
        if down != self._down:
            self._down, self.ui.frame_wanted = down, True

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        draw_label(
            canvas, self._heard, Box(box.x, box.y - 12, box.width, 64), Size.BODY, palette.INK
        )
        for team, down in enumerate(self._down):
            x, y = box.centre_x + (team % 2 - 0.5) * 240, box.y + 150 + team // 2 * 225
            key = team_key(self.ui, self._hardware, team)
            draw_block(canvas, team, key, Box.around(x, y, 170), down=down)
            canvas.text(tr("Team {number}", number=team + 1), x, y + 106, Size.SMALL, palette.TAUPE)
        pads = _gamepads(self._hardware).plugged_in
        advice = tr("Hold both teams’ keys and press a third: some keyboards lose one.")
        text = (
            trn("{count} gamepad plugged in.", "{count} gamepads plugged in.", pads)
            if pads
            else advice
        )
        note = Box(box.x, box.bottom - 130, box.width, 130)
        canvas.paragraph(text, note, Size.SMALL, palette.INK, align="centre", middle=True)

    def _listen_for(self, control: str) -> None:
        self.open(_Listening(self.ui, self._hardware, control))


class _Listening(Dialog):
    def __init__(self, ui: Ui, hardware: Hardware, control: str) -> None:
        self._hardware = hardware
        text = tr("Press the key or gamepad button that you want for this.")
        super().__init__(ui, _LABELS[control], text, [Row(tr("Cancel"))])
        self._control = control

    def hints(self) -> list[Hint]:
        return [Hint(Action.BACK, tr("Cancel"))]

    def on_event(self, event: pygame.Event) -> bool:
        settings, control = self.ui.settings, self._control
        if event.type == pygame.JOYBUTTONDOWN:
            if name := _gamepads(self._hardware).button_name(event):
                others = {c: b for c, b in settings.value.pad_buttons.items() if b != name}
                settings.change(pad_buttons={**others, str(control): name})
                self.close()
            return True
        if event.type != pygame.KEYDOWN or event.key == pygame.K_ESCAPE:
            return False
        key = key_name(event)
        before = keys_in_use(settings.value.keys)
        if key == before[Action.OK]:
            return False  # It selects Cancel. To give it away, first move Go on to another key.
        keys = with_key(settings.value.keys, control, key)
        if key in FIXED_KEYS or event.key == pygame.K_F11:
            self.text = tr("{key} always works the menus. Press another key.", key=key_cap(key))
        elif "shift" in key:
            self.text = tr("Tapping Shift switches on Sticky Keys. Press another key.")
        elif "escape" in keys.values():
            self.text = tr("{key} already has a job. Press another key.", key=key_cap(key))
        else:
            settings.change(keys=keys)
            for other in (each for each in before if before[each] == key and each != control):
                self.ui.banner.notify(
                    tr("{action} is now {key}", action=_LABELS[other], key=key_cap(before[control]))
                )
            self.close()
        return True

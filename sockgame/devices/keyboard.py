"""The keyboard, as team buttons and as the referee's keys."""

from collections.abc import Callable, Mapping

import pygame

from sockgame.devices.controls import FIXED_KEYS, Action, keys_in_use
from sockgame.devices.usb_buttons import UsbButtons

_LETTER_SCANCODES = dict(enumerate("abcdefghijklmnopqrstuvwxyz", start=pygame.KSCAN_A))
_DIGIT_SCANCODES = {
    **dict(enumerate("1234567890", start=pygame.KSCAN_1)),
    **dict(enumerate("1234567890", start=pygame.KSCAN_KP_1)),
}


def key_name(event: pygame.Event) -> str:
    """A key's name, such that the usual keys work on an AZERTY or a Cyrillic layout too."""
    scancode = getattr(event, "scancode", 0)
    if scancode in _DIGIT_SCANCODES:
        return _DIGIT_SCANCODES[scancode]
    if event.key > 127 and scancode in _LETTER_SCANCODES:
        return _LETTER_SCANCODES[scancode]
    return pygame.key.name(event.key) or pygame.key.name(event.key, False) or f"key {scancode}"


class Keyboard(UsbButtons):
    """Turns SDL's key events into team buttons' edges and the referee's actions."""

    def __init__(self, remapped: Callable[[], Mapping[str, str]]) -> None:
        super().__init__("keyboard")
        self._remapped = remapped

    def handle(self, event: pygame.Event) -> Action | None:
        if event.type == pygame.KEYDOWN:
            name = key_name(event)
            controls = {key: control for control, key in keys_in_use(self._remapped()).items()}
            return self.press(name, FIXED_KEYS.get(name) or controls.get(name))
        if event.type == pygame.KEYUP:
            self.release(key_name(event))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.lose(self.held, "The window lost the keyboard")
        return None

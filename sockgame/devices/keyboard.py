"""The keyboard, as team buttons and as the referee's keys."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

import pygame

from sockgame.devices.controls import DEFAULT_KEYS, FIXED_KEYS, Action
from sockgame.devices.usb_buttons import UsbButtons
from sockgame.text import tr

_LETTER_SCANCODES = dict(enumerate("abcdefghijklmnopqrstuvwxyz", start=pygame.KSCAN_A))
_DIGIT_SCANCODES = {
    **dict(enumerate("1234567890", start=pygame.KSCAN_1)),
    **dict(enumerate("1234567890", start=pygame.KSCAN_KP_1)),
}
_SCANCODE_COUNT = 512

_Pairs = tuple[tuple[str, str], ...]


def key_name(event: pygame.Event) -> str:
    """What is printed on a key. Keyboards for other scripts have the US letters printed too."""
    scancode = getattr(event, "scancode", 0)
    if scancode in _DIGIT_SCANCODES:
        return _DIGIT_SCANCODES[scancode]
    if event.key > 127 and scancode in _LETTER_SCANCODES:
        return _LETTER_SCANCODES[scancode]
    return pygame.key.name(event.key) or pygame.key.name(event.key, False) or f"key {scancode}"


@cache
def usual_keys() -> dict[str, str]:
    """The name, in the system's present layout, of the key at each control's usual place."""
    # pygame's only way to read the layout: this kind of tuple is indexed by key, through it.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    printed = {_LETTER_SCANCODES.get(scancode_of[key]): chr(key) for key in range(33, 127)}
    return {control: printed.get(place, place) for control, place in DEFAULT_KEYS.items()}


def keys_in_use(remapped: Mapping[str, str]) -> Mapping[str, str]:
    """Each control's key. A remapping made on another layout may have taken a usual one."""
    return _keys_in_use(tuple(remapped.items()), tuple(usual_keys().items()))


@lru_cache(1)  # Every hint of every frame asks.
def _keys_in_use(chosen: _Pairs, usual: _Pairs) -> dict[str, str]:
    remapped = dict(chosen)
    taken = set(remapped.values())
    keys = {
        control: remapped.get(control, DEFAULT_KEYS[control] if key in taken else key)
        for control, key in usual
    }
    # Keys may have been remapped before there was this one, and they keep their jobs.
    if keys.get(Action.SAY_AGAIN) in taken and Action.SAY_AGAIN not in remapped:
        keys[Action.SAY_AGAIN] = next(k for k in "hbyjcdinopqswzk0987" if k not in keys.values())
    return keys


def with_key(remapped: Mapping[str, str], control: str, key: str) -> dict[str, str]:
    """Give a key to a control. Whichever control had it takes the old key in exchange."""
    keys = dict(keys_in_use(remapped))
    for other in [other for other, its_key in keys.items() if its_key == key]:
        keys[other] = keys[control]
    keys[control] = key
    return {str(each): key for each, key in keys.items() if key != usual_keys()[each]}


class Keyboard(UsbButtons):
    """Turns SDL's key events into team buttons' edges and the referee's actions."""

    def __init__(self, remapped: Callable[[], Mapping[str, str]]) -> None:
        super().__init__("keyboard")
        self._remapped = remapped

    def handle(self, event: pygame.Event) -> Action | None:
        if event.type == pygame.KEYDOWN:
            name = key_name(event)
            controls = {key: control for control, key in keys_in_use(self._remapped()).items()}
            return self.press(_switch(event), FIXED_KEYS.get(name) or controls.get(name))
        if event.type == pygame.KEYUP:
            self.release(_switch(event))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.lose(self.held, tr("The window lost the keyboard"))
        elif event.type == pygame.KEYMAPCHANGED:
            usual_keys.cache_clear()
        return None


def _switch(event: pygame.Event) -> int | str:
    """By its place, since the layout may change while it is held."""
    return getattr(event, "scancode", 0) or key_name(event)

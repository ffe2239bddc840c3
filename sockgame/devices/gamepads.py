"""Gamepads and USB arcade encoders, which may come and go.

With one pad, its first four buttons are the teams'. With more, each pad is one team's, and any of
its buttons will do. Each handset of a Buzz! set is one team's. Remapped buttons come before all.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from struct import unpack

import pygame
from pygame.joystick import JoystickType

from sockgame.devices.controls import TEAM_BUTTONS, Action
from sockgame.devices.usb_buttons import UsbButtons
from sockgame.text import tr

_DIRECTIONS = {(0, 1): Action.UP, (0, -1): Action.DOWN, (-1, 0): Action.LEFT, (1, 0): Action.RIGHT}
# SDL's own driver, for PlayStation and Switch pads, has no hat and numbers the D-pad so.
_SDL_DRIVER = b"h"
_D_PAD_BUTTONS = {11: Action.UP, 12: Action.DOWN, 13: Action.LEFT, 14: Action.RIGHT}
_BUZZ_USB_IDS = {(0x054C, 0x0002), (0x054C, 0x1000)}
_BUTTONS_PER_HANDSET = 5


class _Pad:
    """One device. SDL stops reporting a joystick whose object is let go."""

    def __init__(self, joystick: JoystickType, slot: int) -> None:
        self.joystick, self.slot = joystick, slot
        vendor, product, driver = unpack("<4xH2xH4xcx", bytes.fromhex(joystick.get_guid()))
        self.is_buzz = (vendor, product) in _BUZZ_USB_IDS
        self.d_pad = _D_PAD_BUTTONS if driver == _SDL_DRIVER and not joystick.get_numhats() else {}


class Gamepads(UsbButtons):
    """Turns every pad's SDL events into team buttons' edges and the referee's actions."""

    def __init__(
        self,
        remapped: Callable[[], Mapping[str, str]],
        notify: Callable[[str], None],
        open_pad: Callable[[int], JoystickType] = pygame.joystick.Joystick,
    ) -> None:
        super().__init__("gamepad")
        self._remapped = remapped
        self._notify = notify
        self._open_pad = open_pad
        self._pads: dict[int, _Pad] = {}  # By instance id.
        # Slots that have played, so that unplugging one team's pad cannot hand it to the other.
        self._played: set[int] = set()

    @property
    def plugged_in(self) -> int:
        return len(self._pads)

    def button_name(self, event: pygame.Event) -> str | None:
        pad = self._pads.get(event.instance_id)
        return f"pad {pad.slot + 1} button {event.button + 1}" if pad else None

    def handle(self, event: pygame.Event) -> Action | None:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                self._add(self._open_pad(event.device_index))
        elif event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._pads:
            self._remove(event.instance_id)
        elif event.type == pygame.JOYBUTTONDOWN and event.instance_id in self._pads:
            return self.press((event.instance_id, event.button), self._control(event))
        elif event.type == pygame.JOYBUTTONUP:
            self.release((event.instance_id, event.button))
        elif event.type == pygame.JOYHATMOTION:
            return _DIRECTIONS.get(tuple(event.value))
        return None

    def _add(self, joystick: JoystickType) -> None:
        instance_id = joystick.get_instance_id()
        if instance_id in self._pads:
            return
        slot = next(slot for slot in count() if slot not in self._slots)
        pad = self._pads[instance_id] = _Pad(joystick, slot)
        if pad.is_buzz:
            self._notify(tr("The Buzz! set is ready. Each handset is one team’s"))
        elif self._pad_a_team:
            self._notify(
                tr("Gamepad {number} is ready. Each pad is now one team’s", number=slot + 1)
            )
        else:
            self._notify(
                tr("Gamepad {number} is ready. Its buttons are the teams’", number=slot + 1)
            )

    @property
    def _slots(self) -> set[int]:
        return {pad.slot for pad in self._pads.values()}

    @property
    def _pad_a_team(self) -> bool:
        return len(self._played | self._slots) > 1

    def _remove(self, instance_id: int) -> None:
        reason = tr("Gamepad {number} was unplugged", number=self._pads.pop(instance_id).slot + 1)
        self.lose([s for s in self.held if isinstance(s, tuple) and s[0] == instance_id], reason)
        self._notify(reason)

    def _control(self, event: pygame.Event) -> str | None:
        remapped, name = self._remapped(), self.button_name(event)
        for control, button in remapped.items():
            if button == name:
                return control
        pad = self._pads[event.instance_id]
        if event.button in pad.d_pad:
            return pad.d_pad[event.button]
        self._played.add(pad.slot)
        team: int = pad.slot if self._pad_a_team else event.button
        if pad.is_buzz:
            team = event.button // _BUTTONS_PER_HANDSET
        if team < len(TEAM_BUTTONS) and TEAM_BUTTONS[team] not in remapped:
            return TEAM_BUTTONS[team]
        return None

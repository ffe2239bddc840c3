"""Gamepads and USB arcade encoders, which may come and go.

With one pad, its first four buttons are the teams'. With more, each pad is one team's, and any of
its buttons will do. Remapped buttons come before either rule.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count

import pygame
from pygame.joystick import JoystickType

from sockgame.devices.controls import TEAM_BUTTONS, Action
from sockgame.devices.usb_buttons import UsbButtons

_DIRECTIONS = {(0, 1): Action.UP, (0, -1): Action.DOWN, (-1, 0): Action.LEFT, (1, 0): Action.RIGHT}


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
        # By instance id. SDL stops reporting a pad whose object is let go.
        self._pads: dict[int, JoystickType] = {}
        self._slots: dict[int, int] = {}
        # Slots that have played, so that unplugging one team's pad cannot hand it to the other.
        self._played: set[int] = set()

    @property
    def plugged_in(self) -> int:
        return len(self._pads)

    def button_name(self, event: pygame.Event) -> str | None:
        slot = self._slots.get(event.instance_id)
        return None if slot is None else f"pad {slot + 1} button {event.button + 1}"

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

    def _add(self, pad: JoystickType) -> None:
        instance_id = pad.get_instance_id()
        if instance_id not in self._pads:
            slot = next(slot for slot in count() if slot not in self._slots.values())
            self._pads[instance_id], self._slots[instance_id] = pad, slot
            rule = (
                "Each pad is now one team’s" if self._pad_a_team else "Its buttons are the teams’"
            )
            self._notify(f"Gamepad {slot + 1} is ready. {rule}")

    @property
    def _pad_a_team(self) -> bool:
        return len(self._played.union(self._slots.values())) > 1

    def _remove(self, instance_id: int) -> None:
        del self._pads[instance_id]
        reason = f"Gamepad {self._slots.pop(instance_id) + 1} was unplugged"
        self.lose([s for s in self.held if isinstance(s, tuple) and s[0] == instance_id], reason)
        self._notify(reason)

    def _control(self, event: pygame.Event) -> str | None:
        remapped, name = self._remapped(), self.button_name(event)
        for control, button in remapped.items():
            if button == name:
                return control
        self._played.add(slot := self._slots[event.instance_id])
        team: int = slot if self._pad_a_team else event.button
        if team < len(TEAM_BUTTONS) and TEAM_BUTTONS[team] not in remapped:
            return TEAM_BUTTONS[team]
        return None

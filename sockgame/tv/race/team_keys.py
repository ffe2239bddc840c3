"""The referee's key for each team: the top row of the keyboard, from 1."""

import pygame

from sockgame.devices.controls import TEAM_ACTIONS
from sockgame.devices.keyboard import key_name, keys_in_use
from sockgame.tv.kit.chrome import key_cap
from sockgame.tv.kit.scene import Ui

# For the teams after those that have an action, whose keys can be changed in Settings.
_LATER_KEYS = ("5", "6", "7", "8", "9", "0", "-", "=")


def marking_key(ui: Ui, team: int) -> str:
    """As its cap shows it. "" if that key has been given another job."""
    keys = keys_in_use(ui.settings.value.keys)
    if team < len(TEAM_ACTIONS):
        return key_cap(keys[TEAM_ACTIONS[team]])
    key = _LATER_KEYS[team - len(TEAM_ACTIONS)]
    return "" if key in keys.values() else key


def later_team_pressed(ui: Ui, event: pygame.Event) -> int | None:
    if event.type != pygame.KEYDOWN or (key := key_name(event)) not in _LATER_KEYS:
        return None
    team = len(TEAM_ACTIONS) + _LATER_KEYS.index(key)
    return team if marking_key(ui, team) else None

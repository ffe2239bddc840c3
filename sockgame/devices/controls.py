"""What people can ask for, and which key or gamepad button asks for it."""

from collections.abc import Mapping
from enum import StrEnum


class Action(StrEnum):
    """Two buttons must be enough for every screen: OK, NO, and a long press for BACK."""

    OK = "ok"  # Go on, confirm, select.
    NO = "no"  # Reject a claim; in a menu, step to the next row.
    BACK = "back"  # Leave a screen; in a game, pause and open the referee's menu.
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    TEAM_1 = "team-1"  # Award the round, or say who fouled.
    TEAM_2 = "team-2"
    TEAM_3 = "team-3"
    TEAM_4 = "team-4"
    TWOSIES = "twosies"
    TWITCHING = "twitching"
    PEEKING = "peeking"
    VOID = "void"
    UNDO = "undo"
    SAY_AGAIN = "say-again"


TEAM_ACTIONS = (Action.TEAM_1, Action.TEAM_2, Action.TEAM_3, Action.TEAM_4)

# A control is an action's name, or one of these: a team's own button.
TEAM_BUTTONS = ("button-1", "button-2", "button-3", "button-4")

# Places on the keyboard, named as on a US one. No referee's key touches a team's, on any layout,
# so a wild slap cannot make a ruling.
DEFAULT_KEYS: Mapping[str, str] = {
    "button-1": "a",
    "button-2": "l",
    "button-3": "x",
    "button-4": "m",
    Action.OK: "space",
    Action.NO: "r",
    Action.BACK: "escape",
    Action.TEAM_1: "1",
    Action.TEAM_2: "2",
    Action.TEAM_3: "3",
    Action.TEAM_4: "4",
    Action.TWOSIES: "t",
    Action.TWITCHING: "f",
    Action.PEEKING: "e",
    Action.VOID: "v",
    Action.UNDO: "u",
    Action.SAY_AGAIN: "g",
}

# These cannot be given away, so that no remapping can lock anyone out of the menus.
FIXED_KEYS: Mapping[str, Action] = {
    "return": Action.OK,
    "enter": Action.OK,
    "escape": Action.BACK,
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
}


def as_action(control: str | None) -> Action | None:
    return next((action for action in Action if action == control), None)

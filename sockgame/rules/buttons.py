"""Reads raw edges as presses and lifts. Every device is judged by this one rule.

- The first edge away from the settled level opens a candidate, timed at that first edge.
- It counts once the contact has stayed at the new level for `press_us` or `lift_us`.
  A lift whose time has an error must last longer by the device's resolution.
- It is dropped once the contact has stayed back at the old level for `drop_us`.
- Still open after `faulty_us`, it is a fault, and the button says nothing until it is quiet.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.inputs import Down, Excuse, Input, Restart, Timing, Up
from sockgame.rules.options import ButtonOptions


class Move(Struct, frozen=True):
    """A candidate that came to something, timed at its first edge."""

    t_us: int
    team: int
    kind: Literal["press", "lift", "fault"]
    error_us: int = 0

    @property
    def earliest_us(self) -> int:
        return self.t_us - self.error_us

    @property
    def latest_us(self) -> int:
        return self.t_us + self.error_us


class Button(Struct, frozen=True):
    """One team's contact, and how far debouncing has believed it."""

    press_us: int
    resolution_us: int
    excused: bool = False
    down: bool = False
    contact_down: bool = False
    last_edge_us: int = 0
    opened_us: int | None = None
    faulty: bool = False
    settled_us: int = 0
    error_us: int = 0  # Of the edge that opened its last candidate.

    @property
    def candidate_us(self) -> int | None:
        """When the candidate opened, if there is one that may still count."""
        return None if self.faulty else self.opened_us

    @property
    def held(self) -> bool:
        return self.down and self.opened_us is None


Buttons = tuple[Button, ...]


def buttons_for(team_count: int, options: ButtonOptions) -> Buttons:
    return (Button(options.press_us, options.dead_heat_us),) * team_count


def apply_to_buttons(buttons: Buttons, entry: Input) -> Buttons:
    """The buttons after an input. They must already be settled up to its time."""
    if isinstance(entry, Restart):
        return tuple(_closed(button) for button in buttons)
    if not isinstance(entry, Down | Up | Timing | Excuse):
        return buttons
    button = buttons[entry.team]
    if isinstance(entry, Timing):
        button = replace(button, press_us=entry.press_us, resolution_us=entry.dead_heat_us)
    elif isinstance(entry, Excuse):
        button = replace(button, excused=entry.on)
    elif button.contact_down != isinstance(entry, Down):
        button = replace(
            button,
            contact_down=not button.contact_down,
            last_edge_us=entry.t_us,
        )
        if button.opened_us is None:
            button = replace(button, opened_us=entry.t_us, error_us=entry.error_us)
    return (*buttons[: entry.team], button, *buttons[entry.team + 1 :])


def buttons_due_us(buttons: Buttons, options: ButtonOptions) -> int | None:
    """The next time at which a candidate ends, unless another edge comes first."""
    times_us = [_due_us(b, b.opened_us, options) for b in buttons if b.opened_us is not None]
    return min(times_us, default=None)


def settle_buttons(
    buttons: Buttons, now_us: int, options: ButtonOptions
) -> tuple[Buttons, list[Move]]:
    """End the candidates that are due. Call it at each `buttons_due_us` in turn."""
    settled, moves = list(buttons), []
    for team, button in enumerate(buttons):
        if button.opened_us is None or _due_us(button, button.opened_us, options) > now_us:
            continue
        if _quiet_us(button, options) > now_us:
            settled[team] = replace(button, faulty=True)
            moves.append(Move(button.opened_us, team, "fault", button.error_us))
            continue
        settled[team] = _closed(button)
        if button.contact_down != button.down and not button.faulty:
            kind: Literal["press", "lift"] = "press" if button.contact_down else "lift"
            moves.append(Move(button.opened_us, team, kind, button.error_us))
    return tuple(settled), moves


def _quiet_us(button: Button, options: ButtonOptions) -> int:
    if button.faulty:
        return button.last_edge_us + options.lift_us
    if button.contact_down == button.down:
        return button.last_edge_us + options.drop_us
    lift_us = options.lift_us + (button.resolution_us if button.error_us else 0)
    return button.last_edge_us + (button.press_us if button.contact_down else lift_us)


def _due_us(button: Button, opened_us: int, options: ButtonOptions) -> int:
    quiet_us = _quiet_us(button, options)
    return quiet_us if button.faulty else min(quiet_us, opened_us + options.faulty_us)


def _closed(button: Button) -> Button:
    if button.opened_us is None:
        return button
    changed = button.faulty or button.contact_down != button.down
    return replace(
        button,
        down=button.contact_down,
        opened_us=None,
        faulty=False,
        settled_us=button.last_edge_us if changed else button.settled_us,
    )

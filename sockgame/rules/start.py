"""No Twitching: judges a start, for any number of teams, from the moves of their buttons.

- The line is GO as it was really given. A move at or after it is legal.
- The first twitch offends, unless another team's follows too soon to have been provoked.
- A verdict waits for every candidate that could change it. A fault is never a foul.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.buttons import Buttons, Move
from sockgame.rules.options import ButtonOptions

_TWITCH = {"blocks": "lift", "slap": "press"}


class Start(Struct, frozen=True):
    """One countdown and its GO, with who moved too soon."""

    ready_us: int
    planned_go_us: int
    go_us: int | None = None
    early: tuple[Move, ...] = ()  # Twitches and faults, in time order. Any one cancels GO.

    def covers(self, t_us: int) -> bool:
        return self.ready_us <= t_us and (self.go_us is None or t_us < self.go_us)

    @property
    def line_us(self) -> int:
        """GO, or when it would have come."""
        return self.planned_go_us if self.go_us is None else self.go_us


class Retake(Struct, frozen=True):
    """The start is taken again, and nobody is at fault."""

    why: Literal["both-twitched", "faulty-button", "restarted"]
    teams: tuple[int, ...] = ()


class FalseStart(Struct, frozen=True):
    """A team moved before GO."""

    team: int
    early_us: int | None = None  # None if the referee called it.


def note_move(start: Start, move: Move, buttons: Buttons, options: ButtonOptions) -> Start:
    if options.buttons == "referee" or buttons[move.team].excused:
        return start
    if not start.covers(move.t_us) or move.kind not in (_TWITCH[options.buttons], "fault"):
        return start
    return replace(start, early=tuple(sorted((*start.early, move), key=lambda m: m.t_us)))


def start_due_us(start: Start, options: ButtonOptions) -> int | None:
    """The first moment at which a move is too late to be a second twitch."""
    if not start.early:
        return None
    first_us = start.early[0].t_us
    closes_us = min(first_us + options.second_twitch_us + 1, start.planned_go_us, start.line_us)
    # Moves at the very same instant have no first, however late GO is.
    return max(closes_us, first_us + 1)


def judge_start(
    start: Start, buttons: Buttons, now_us: int, options: ButtonOptions
) -> FalseStart | Retake | None:
    """The verdict on a start that was stopped, or None while there is none yet."""
    closes_us = start_due_us(start, options)
    if closes_us is None or now_us < closes_us:
        return None
    first = start.early[0]
    for team, button in enumerate(buttons):
        opened_us = None if button.excused or team == first.team else button.candidate_us
        if opened_us is not None and start.ready_us <= opened_us < closes_us:
            return None
    close = [m for m in start.early if m is first or (m.team != first.team and m.t_us < closes_us)]
    if faulty := {move.team for move in close if move.kind == "fault"}:
        return Retake("faulty-button", tuple(sorted(faulty)))
    if len(close) > 1:
        return Retake("both-twitched", tuple(sorted({move.team for move in close})))
    return FalseStart(first.team, max(0, start.line_us - first.t_us))


def blocks_held_since_us(buttons: Buttons) -> int | None:
    """Since when every block that must be held has been; None if one is not, or none must be."""
    needed = [button for button in buttons if not button.excused]
    if not needed or not all(button.held for button in needed):
        return None
    return max(button.settled_us for button in needed)

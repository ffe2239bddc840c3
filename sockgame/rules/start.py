"""No Twitching: judges a start, for any number of teams, from the moves of their buttons.

- A team's line is GO as it was really given, plus its wait. A move at or after it is legal.
- A claim ends every wait, and so brings those teams' lines forward to itself.
- The first twitch offends, unless another team's follows too soon to have been provoked.
- A verdict waits for every candidate that could change it. A fault is never a foul.
- A move whose time has an error is early only if it is so for certain. One that may have been is
  never a foul, but it may have been the second twitch.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.buttons import Buttons, Move
from sockgame.rules.inputs import MAX_ERROR_US, Ready
from sockgame.rules.options import ButtonOptions

_TWITCH = {"blocks": "lift", "slap": "press"}


class Start(Struct, frozen=True):
    """One countdown and its GO, with who moved too soon."""

    ready_us: int
    planned_go_us: int
    go_us: int | None = None
    early: tuple[Move, ...] = ()  # Twitches and faults, in time order. Any one cancels GO.
    wait_us: tuple[int, ...] = ()  # For each team, as planned. Empty if nobody waits.
    waits_ended_us: int | None = None  # By a claim.
    caught: frozenset[int] = frozenset()  # Teams that have already paid for not waiting.
    inexact: bool = False  # Its edges have errors.
    unsure: tuple[Move, ...] = ()  # Moves that may have been early.

    @classmethod
    def at(cls, ready: Ready, buttons: Buttons) -> "Start":
        wait_us = ready.wait_us if any(ready.wait_us) else ()
        inexact = ready.inexact or any(button.error_us for button in buttons)
        return cls(ready.t_us, ready.go_us, wait_us=wait_us, inexact=inexact)

    def covers(self, team: int, t_us: int) -> bool:
        return self.ready_us <= t_us and (self.go_us is None or t_us < self.line_of(team))

    def is_early(self, move: Move) -> bool:
        if not move.error_us:
            return self.covers(move.team, move.t_us)
        return self.ready_us <= move.earliest_us and move.latest_us < self.shown_line_of(move.team)

    def shown_line_of(self, team: int) -> int:
        """A touch screen gives GO by itself at the planned time, however late the station is."""
        late_us = max(0, self.line_us - self.planned_go_us)
        return min(self.line_of(team), self.planned_line_of(team) - late_us)

    def rivals_heard_us(self, claim_us: int, error_us: int) -> int:
        """Until when a slap can be timed, and yet have been as quick as this claim. 0 if exact."""
        return claim_us + error_us + MAX_ERROR_US if self.inexact or error_us else 0

    @property
    def slack_us(self) -> int:
        """How long after a moment an edge can be timed, and yet have come before it."""
        return MAX_ERROR_US if self.inexact else 0

    def planned_line_of(self, team: int) -> int:
        return self.line_us + (self.wait_us[team] if self.wait_us else 0)

    def line_of(self, team: int) -> int:
        """The team's own start line, from which its search is timed."""
        line_us = self.planned_line_of(team)
        return line_us if self.waits_ended_us is None else min(line_us, self.waits_ended_us)

    def is_after_go(self, t_us: int) -> bool:
        return self.go_us is not None and t_us >= self.go_us

    @property
    def stopped(self) -> bool:
        """Someone moved before GO. A move during a wait stops nothing until it is judged."""
        return bool(self.early) and not self.is_after_go(self.early[0].t_us)

    @property
    def last_line_us(self) -> int:
        return max(map(self.line_of, range(len(self.wait_us))), default=self.line_us)

    @property
    def line_us(self) -> int:
        """GO, or when it would have come."""
        return self.planned_go_us if self.go_us is None else self.go_us


class Retake(Struct, frozen=True):
    """The start is taken again, and nobody is at fault."""

    why: Literal["both-twitched", "faulty-button", "too-close", "restarted"]
    teams: tuple[int, ...] = ()


class FalseStart(Struct, frozen=True):
    """A team moved before GO."""

    team: int
    early_us: int | None = None  # None if the referee called it.
    error_us: int = 0


def waits_between(head_starts_us: Sequence[int | None]) -> tuple[int, ...]:
    """Each team waits for the difference from the largest. None is a team that does not start."""
    most_us = max((own_us for own_us in head_starts_us if own_us is not None), default=0)
    wait_us = tuple(0 if own_us is None else most_us - own_us for own_us in head_starts_us)
    return wait_us if any(wait_us) else ()


def end_waits(start: Start, claim_us: int) -> Start:
    """A slap that bounces for long can be older than a lift that has already been noted."""
    if claim_us >= start.last_line_us:
        return start
    early = tuple(move for move in start.early if move.latest_us < claim_us)
    return replace(start, waits_ended_us=claim_us, early=early)


def is_past_the_start(start: Start, move: Move, options: ButtonOptions) -> bool:
    """Whether a press at this time could be a find."""
    since_us = move.latest_us - start.line_of(move.team)
    return start.go_us is not None and since_us >= options.early_slap_us


def note_move(start: Start, move: Move, buttons: Buttons, options: ButtonOptions) -> Start:
    if options.buttons == "referee" or buttons[move.team].excused or move.team in start.caught:
        return start
    if move.kind not in (_TWITCH[options.buttons], "fault"):
        return start
    if start.is_early(move):
        early = tuple(sorted((*start.early, move), key=lambda m: m.t_us))
        return replace(start, early=early, inexact=start.inexact or move.error_us > 0)
    may_be_early = start.ready_us <= move.latest_us and move.earliest_us < start.line_us
    if move.error_us and may_be_early:
        return replace(start, unsure=(*start.unsure, move))
    return start


def start_due_us(start: Start, options: ButtonOptions) -> int | None:
    """The first moment at which no move to come can change the verdict."""
    if not start.early:
        return None
    return _closes_us(start, options) + start.slack_us


def _closes_us(start: Start, options: ButtonOptions) -> int:
    """The first moment at which a move is too late to be a second twitch."""
    first_us = start.early[0].latest_us
    closes_us = min(first_us + options.second_twitch_us + 1, start.planned_go_us, start.line_us)
    # Moves at the very same instant have no first, however late GO is.
    return max(closes_us, first_us + 1)


def judge_start(
    start: Start, buttons: Buttons, now_us: int, options: ButtonOptions
) -> FalseStart | Retake | None:
    """The verdict on a start that was stopped, or None while there is none yet."""
    due_us = start_due_us(start, options)
    if due_us is None or now_us < due_us:
        return None
    first, closes_us = start.early[0], _closes_us(start, options)
    for team, button in enumerate(buttons):
        opened_us = None if team == first.team else button.candidate_us
        if opened_us is None or not start.ready_us <= opened_us < closes_us + button.error_us:
            continue
        # An excused team cannot twitch, but its claim may have ended the wait.
        if not button.excused or start.is_after_go(opened_us):
            return None

    def seconds(moves: Sequence[Move]) -> list[Move]:
        return [move for move in moves if move.team != first.team and move.earliest_us < closes_us]

    close = [first, *seconds(start.early)]
    if faulty := {move.team for move in close if move.kind == "fault"}:
        return Retake("faulty-button", tuple(sorted(faulty)))
    if len(close) > 1:
        return Retake("both-twitched", tuple(sorted({move.team for move in close})))
    if seconds(start.unsure):
        return Retake("too-close")
    line_us = (start.shown_line_of if first.error_us else start.planned_line_of)(first.team)
    return FalseStart(first.team, max(0, line_us - first.t_us), first.error_us)


def blocks_held_since_us(buttons: Buttons) -> int | None:
    """Since when every block that must be held has been; None if one is not, or none must be."""
    needed = [button for button in buttons if not button.excused]
    if not needed or not all(button.held for button in needed):
        return None
    return max(button.settled_us for button in needed)

"""No Twitching: judges a start, for any number of teams, from the moves of their buttons.

- A team's line is GO as it was really given, plus its wait. A move at or after it is legal.
- A claim ends every wait, and so brings those teams' lines forward to itself.
- The first twitch offends, unless another team's follows too soon to have been provoked.
- A verdict waits for every candidate that could change it. A fault is never a foul.
"""

from collections.abc import Sequence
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
    wait_us: tuple[int, ...] = ()  # For each team, as planned. Empty if nobody waits.
    waits_ended_us: int | None = None  # By a claim.
    caught: frozenset[int] = frozenset()  # Teams that have already paid for not waiting.

    def covers(self, team: int, t_us: int) -> bool:
        return self.ready_us <= t_us and (self.go_us is None or t_us < self.line_of(team))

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

    why: Literal["both-twitched", "faulty-button", "restarted"]
    teams: tuple[int, ...] = ()


class FalseStart(Struct, frozen=True):
    """A team moved before GO."""

    team: int
    early_us: int | None = None  # None if the referee called it.


def waits_between(head_starts_us: Sequence[int | None]) -> tuple[int, ...]:
    """Each team waits for the difference from the largest. None is a team that does not start."""
    most_us = max((own_us for own_us in head_starts_us if own_us is not None), default=0)
    wait_us = tuple(0 if own_us is None else most_us - own_us for own_us in head_starts_us)
    return wait_us if any(wait_us) else ()


def end_waits(start: Start, claim_us: int) -> Start:
    """A slap that bounces for long can be older than a lift that has already been noted."""
    if claim_us >= start.last_line_us:
        return start
    early = tuple(move for move in start.early if move.t_us < claim_us)
    return replace(start, waits_ended_us=claim_us, early=early)


def is_past_the_start(start: Start, move: Move, options: ButtonOptions) -> bool:
    """Whether a press at this time could be a find."""
    since_us = move.t_us - start.line_of(move.team)
    return start.go_us is not None and since_us >= options.early_slap_us


def note_move(start: Start, move: Move, buttons: Buttons, options: ButtonOptions) -> Start:
    if options.buttons == "referee" or buttons[move.team].excused or move.team in start.caught:
        return start
    if not start.covers(move.team, move.t_us) or move.kind not in (
        _TWITCH[options.buttons],
        "fault",
    ):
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
        opened_us = None if team == first.team else button.candidate_us
        if opened_us is None or not start.ready_us <= opened_us < closes_us:
            continue
        # An excused team cannot twitch, but its claim may have ended the wait.
        if not button.excused or start.is_after_go(opened_us):
            return None
    close = [m for m in start.early if m is first or (m.team != first.team and m.t_us < closes_us)]
    if faulty := {move.team for move in close if move.kind == "fault"}:
        return Retake("faulty-button", tuple(sorted(faulty)))
    if len(close) > 1:
        return Retake("both-twitched", tuple(sorted({move.team for move in close})))
    return FalseStart(first.team, max(0, start.planned_line_of(first.team) - first.t_us))


def blocks_held_since_us(buttons: Buttons) -> int | None:
    """Since when every block that must be held has been; None if one is not, or none must be."""
    needed = [button for button in buttons if not button.excused]
    if not needed or not all(button.held for button in needed):
        return None
    return max(button.settled_us for button in needed)

"""The evidence for one round of any match: both teams' raw edges against Ready and GO.

It is read from the log, so a review that has changed the round leaves the evidence as it was.
Times are in microseconds from GO, or from the ruling where no countdown ran.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from sockgame.rules.chain import oldest_first
from sockgame.rules.inputs import Down, Input, Up
from sockgame.rules.match.state import Claim, Round
from sockgame.rules.match.transitions import Match

_GETAWAY_US = 1_000_000  # A hand that leaves its block later than this says nothing of the start.


class ButtonTrace(Struct, frozen=True):
    """One button: its level as the strip opens, and every time that the contact then changed."""

    down_at_first: bool
    edges_us: tuple[int, ...]


class Moment(Struct, frozen=True):
    """An edge that the rules acted on."""

    t_us: int
    team: int
    kind: Literal["twitch", "fault", "slap", "rejected"]


class RoundEvidence:
    """What the buttons did in a round, and which of it the rules acted on."""

    def __init__(self, match: Match, played: Round, inputs: Sequence[Input]) -> None:
        start = played.start
        zero_us = start.line_us if start else played.ended_us
        self.ready_us = start.ready_us - zero_us if start else None
        self.go_given = start is not None and start.go_us is not None
        # Each team's own start line: as it was planned, and as a claim may have left it.
        self.wait_us = start.wait_us if start and start.wait_us else (0, 0)
        self.lines_us = [start.line_of(team) - zero_us if start else 0 for team in (0, 1)]
        self.ended_us = played.ended_us - zero_us
        self._edges: tuple[list[tuple[int, bool]], ...] = ([], [])
        for entry in inputs:
            if isinstance(entry, Down | Up):
                edges, down = self._edges[entry.team], isinstance(entry, Down)
                if down != (edges[-1][1] if edges else False):
                    edges.append((entry.t_us - zero_us, down))
        made, standing = _claims(match, played, inputs)
        self.slaps = [Moment(c.t_us - zero_us, c.team, "slap") for c in standing]
        self.rejected = [
            Moment(c.t_us - zero_us, c.team, "rejected") for c in made if c not in standing
        ]
        self.early = [
            Moment(move.t_us - zero_us, move.team, "fault" if move.kind == "fault" else "twitch")
            for move in (start.early if start else ())
        ]

    def lifts_us(self) -> dict[int, int]:
        """By team, when its hand left its button, if that was promptly after its own line."""
        return {
            team: t_us
            for team, (edges, line_us) in enumerate(zip(self._edges, self.lines_us, strict=True))
            for t_us, down in reversed(edges)
            if not down and 0 <= t_us - line_us <= _GETAWAY_US
        }

    def trace(self, team: int, from_us: int, to_us: int) -> ButtonTrace:
        edges = self._edges[team]
        return ButtonTrace(
            next((down for t_us, down in reversed(edges) if t_us < from_us), False),
            tuple(t_us for t_us, _ in edges if from_us <= t_us <= to_us),
        )


def _claims(
    match: Match, played: Round, inputs: Sequence[Input]
) -> tuple[list[Claim], tuple[Claim, ...]]:
    """Every claim of the round, and those that stood when it was ruled on."""
    if played.start is None:
        return [], ()
    game = Match.begin(match.setup)
    for entry in takewhile(lambda entry: entry.t_us <= played.ended_us, inputs):
        game = game.apply(entry)
    # Undo keeps the play as it was before each ruling: every reject, and then the last word.
    rulings = [
        play.claims
        for play in oldest_first(game.advance(played.ended_us).undo_stack)
        if play.start and play.start.ready_us == played.start.ready_us
    ]
    made = dict.fromkeys(claim for claims in rulings for claim in claims)
    return list(made), rulings[-1] if rulings else ()

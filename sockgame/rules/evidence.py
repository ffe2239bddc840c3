"""The evidence for one round of a match or one start of a race: raw edges against Ready and GO.

It is read from the log, so a review that has changed the result leaves the evidence as it was.
Times are in microseconds from GO, or from the ruling where no countdown ran.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.chain import oldest_first
from sockgame.rules.inputs import Down, Input, Reject, Up
from sockgame.rules.match.state import Claim, Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.race.inputs import TakeBack
from sockgame.rules.race.reviews import starts_of
from sockgame.rules.race.state import Run
from sockgame.rules.race.transitions import Race
from sockgame.rules.start import Start

_GETAWAY_US = 1_000_000  # A hand that leaves its block later than this says nothing of the start.


class ButtonTrace(Struct, frozen=True):
    """One button: its level as the strip opens, and every time that the contact then changed."""

    down_at_first: bool
    edges_us: tuple[int, ...]


class Moment(Struct, frozen=True):
    """An edge that the rules acted on, or a find that the referee marked."""

    t_us: int
    team: int
    kind: Literal["twitch", "fault", "slap", "rejected", "marked"]
    error_us: int = 0


class Edge(Struct, frozen=True):
    """A change of contact, which really came within `error_us` of its time."""

    t_us: int
    team: int
    down: bool
    error_us: int


class Evidence:
    """What the buttons did after a start, and which of it the rules acted on."""

    def __init__(
        self, team_count: int, start: Start | None, ended_us: int, inputs: Sequence[Input]
    ) -> None:
        self.zero_us = zero_us = start.line_us if start else ended_us
        self.ready_us = start.ready_us - zero_us if start else None
        self.go_given = start is not None and start.go_us is not None
        # Each team's own start line: as it was planned, as a claim may have left it, and as a
        # touch screen showed it.
        teams = range(team_count)
        self.wait_us = start.wait_us if start and start.wait_us else (0,) * team_count
        self.lines_us = [start.line_of(team) - zero_us if start else 0 for team in teams]
        self.shown_lines_us = [start.shown_line_of(t) - zero_us if start else 0 for t in teams]
        self.ended_us = ended_us - zero_us
        self.edges: list[list[Edge]] = [[] for _ in teams]
        for entry in inputs:
            if isinstance(entry, Down | Up):
                edges, down = self.edges[entry.team], isinstance(entry, Down)
                if down != (edges[-1].down if edges else False):
                    edges.append(Edge(entry.t_us - zero_us, entry.team, down, entry.error_us))
        self.slaps: list[Moment] = []
        self.rejected: list[Moment] = []
        self.early = [
            Moment(m.t_us - zero_us, m.team, "fault" if m.kind == "fault" else "twitch", m.error_us)
            for m in (start.early if start else ())
        ]

    def line_for(self, edge: Edge | Moment) -> int:
        return (self.shown_lines_us if edge.error_us else self.lines_us)[edge.team]

    def getaways(self, *, down: bool) -> list[Edge]:
        """Each team's first such edge that may have been after its own line, if it was prompt."""
        prompt = (
            [
                edge
                for edge in edges
                if edge.down == down
                and -edge.error_us <= edge.t_us - self.line_for(edge) <= _GETAWAY_US
            ]
            for edges in self.edges
        )
        return [edges[0] for edges in prompt if edges]

    def trace(self, team: int, from_us: int, to_us: int) -> ButtonTrace:
        edges = self.edges[team]
        return ButtonTrace(
            next((edge.down for edge in reversed(edges) if edge.t_us < from_us), False),
            tuple(edge.t_us for edge in edges if from_us <= edge.t_us <= to_us),
        )


def round_evidence(match: Match, played: Round, inputs: Sequence[Input]) -> Evidence:
    seen = Evidence(2, played.start, played.ended_us, inputs)
    made, standing = _claims(match, played, inputs)
    seen.slaps = [Moment(c.t_us - seen.zero_us, c.team, "slap", c.error_us) for c in standing]
    seen.rejected = [
        Moment(c.t_us - seen.zero_us, c.team, "rejected", c.error_us)
        for c in made
        if c not in standing
    ]
    return seen


def race_evidence(race: Race, number: int, at_go: Run, inputs: Sequence[Input]) -> Evidence:
    """From one GO of the run with this number, until its clock was next stopped."""
    assert at_go.start is not None
    given = starts_of(race.play, number, race.starts)
    later = given[given.index(at_go) + 1 :]
    from_us, run = at_go.banked_us, race.play.runs[number]
    until_us = later[0].banked_us if later else run.clock_us(inputs[-1].t_us)
    seen = Evidence(len(race.teams), at_go.start, at_go.start.line_us + until_us - from_us, inputs)

    def moment(team: int, split_us: int) -> Moment:
        t_us = split_us - from_us
        edge = next((edge for edge in seen.edges[team] if edge.down and edge.t_us == t_us), None)
        return Moment(t_us, team, "slap", edge.error_us) if edge else Moment(t_us, team, "marked")

    found = sorted((split_us, lane.team) for lane in run.lanes for split_us in lane.splits)
    lost = [
        (old.splits[-1], old.team)
        for step in oldest_first(race.undo_stack)
        if step.after.entries == run.entries and len(step.before.earlier) == number
        for old, new in zip(step.before.run.lanes, step.after.lanes, strict=False)
        if isinstance(step.entry, Reject | TakeBack) and len(new.splits) < len(old.splits)
    ]
    seen.slaps = [moment(team, us) for us, team in found if from_us < us <= until_us]
    seen.rejected = [
        replace(moment(team, us), kind="rejected") for us, team in lost if from_us < us <= until_us
    ]
    return seen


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

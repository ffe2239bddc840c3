"""The evidence for one round of any match: both teams' raw edges against Ready and GO.

It is read from the log, so a review that has changed the round leaves the evidence as it was.
Times are in microseconds from GO, or from the ruling where no countdown ran.
"""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Literal

from msgspec import Struct

from sockgame.rules.chain import oldest_first
from sockgame.rules.inputs import NOW, Decision, Down, Input, Review, Up
from sockgame.rules.match.state import Claim, Round
from sockgame.rules.match.transitions import Match
from sockgame.words.match import FOUL_NAMES, verdict_on
from sockgame.words.numbers import margin_text, score_line, seconds_text

_GETAWAY_US = 1_000_000  # A hand that leaves its block later than this says nothing of the start.
_LEAST_PAD_US = 4_000
_MOST_PAD_US = 150_000  # With more, a close-up can be wider than its round, and show the next.
_NO_START_US = 5_000_000
_REVIEWED = {"uphold": "Upheld", "reverse": "Reversed", "replay": "Replayed"}


class ButtonTrace(Struct, frozen=True):
    """One button: its level as the strip opens, and every time that the contact then changed."""

    down_at_first: bool
    edges_us: tuple[int, ...]


class Label(Struct, frozen=True):
    t_us: int
    text: str


class Moment(Struct, frozen=True):
    """An edge that the rules acted on."""

    t_us: int
    team: int
    kind: Literal["twitch", "fault", "slap", "rejected"]


class Strip(Struct, frozen=True):
    title: str
    from_us: int
    to_us: int
    lanes: tuple[ButtonTrace, ButtonTrace]
    lines: tuple[Label, ...]  # Ready and GO.
    moments: tuple[Moment, ...]
    ticks: tuple[Label, ...]
    margin_us: tuple[int, int] | None  # The two times that the call turned on.
    finding: str


class Remedy(Struct, frozen=True):
    """A decision that the referee can take, and what it would do to the match."""

    decision: Decision
    team: int | None
    label: str
    effect: str


class Timeline(Struct, frozen=True):
    round: int
    title: str
    verdict: str
    teams: tuple[str, str]
    whole: Strip
    close_ups: tuple[Strip, ...]
    resolution_us: int
    resolution: str
    reviews: tuple[str, ...]
    remedies: tuple[Remedy, ...]


def timeline(match: Match, round_index: int, inputs: Sequence[Input]) -> Timeline:
    played = match.rounds[round_index]
    evidence = _Evidence(match, played, inputs)
    by_eye = match.options.buttons == "referee"
    return Timeline(
        round_index,
        round_title(round_index, played),
        round_verdict(match, played),
        evidence.names,
        evidence.whole(),
        () if by_eye else tuple(filter(None, (evidence.start(), evidence.finish()))),
        evidence.resolution_us,
        "Judged by eye: the team buttons were not in use"
        if by_eye
        else f"The buttons time to within {evidence.resolution_us / 1000:g} ms",
        tuple(f"{_REVIEWED[review.decision]}: {review.reason}" for review in played.reviews),
        _remedies(match, round_index),
    )


def round_title(index: int, played: Round) -> str:
    item = played.item.name if played.item else "before the call"
    return f"Round {index + 1}: {item}" + ", wrong handed" * played.wrong_handed


def round_verdict(match: Match, played: Round) -> str:
    verdict = verdict_on(played, match.setup)
    award = verdict.award if played.counted else "After the win, so not counted"
    if any(review.decision != "uphold" for review in played.reviews):
        return f"On review: {award[0].lower()}{award[1:]}"
    if played.foul and played.team is not None:
        # The call is "No Twitching!", which written down would say that there was none.
        return f"{FOUL_NAMES[played.foul]} by {match.setup.teams[1 - played.team].name}. {award}"
    return f"{verdict.headline.removesuffix('!')}. {award}"


def _remedies(match: Match, index: int) -> tuple[Remedy, ...]:
    names, scorer = [team.name for team in match.setup.teams], match.rounds[index].team
    choices: list[tuple[Decision, int | None, str]] = [("uphold", None, "Uphold")]
    if scorer is None:
        choices += [("reverse", team, f"Give it to {name}") for team, name in enumerate(names)]
    else:
        choices += [("reverse", None, "Reverse"), ("replay", None, "Replay")]
    return tuple(
        Remedy(decision, team, label, _effect(match, Review(NOW, index, decision, "", team)))
        for decision, team, label in choices
    )


def _effect(before: Match, review: Review) -> str:
    after = before.apply(review)
    first, second = (team.name for team in before.setup.teams)
    stays = "stays" if after.score == before.score else "becomes"
    text = f"The score {stays} {score_line((first, second), after.score)}"
    if after.winner == before.winner:
        return text
    if after.winner is None:
        return f"{text}, and the match is to be played on"
    return f"{text}: the match goes to {(first, second)[after.winner]}"


class _Evidence:
    def __init__(self, match: Match, played: Round, inputs: Sequence[Input]) -> None:
        first, second = match.setup.teams
        self.names = first.name, second.name
        self.resolution_us = played.resolution_us
        self._options = match.options
        self._start = start = played.start
        self._zero_us = zero_us = start.line_us if start else played.ended_us
        self._ended_us = played.ended_us - zero_us
        self._edges: tuple[list[tuple[int, bool]], ...] = ([], [])
        for entry in inputs:
            if isinstance(entry, Down | Up):
                edges, down = self._edges[entry.team], isinstance(entry, Down)
                if down != (edges[-1][1] if edges else False):
                    edges.append((entry.t_us - zero_us, down))
        made, standing = _claims(match, played, inputs)
        self._standing = [Moment(c.t_us - zero_us, c.team, "slap") for c in standing]
        self._rejected = [
            Moment(c.t_us - zero_us, c.team, "rejected") for c in made if c not in standing
        ]
        self._early = [
            Moment(move.t_us - zero_us, move.team, "fault" if move.kind == "fault" else "twitch")
            for move in (start.early if start else ())
        ]

    def whole(self) -> Strip:
        if self._start is None:
            finding = "No countdown had begun when this round was ruled on"
            return self._strip("Before the ruling", -_NO_START_US, 0, finding, pad_us=0)
        slaps_us = [moment.t_us for moment in self._standing + self._rejected]
        from_us = self._start.ready_us - self._zero_us
        to_us = max(0, *slaps_us) if slaps_us else max(0, self._ended_us)
        finding = "; ".join(
            f"Rejected: {self.names[m.team]} at {seconds_text(m.t_us, self.resolution_us)}"
            for m in self._rejected
        )
        return self._strip("The whole round", from_us, to_us, finding, (to_us - from_us) // 12)

    def start(self) -> Strip | None:
        if self._start is None:
            return None
        if self._early:
            first = self._early[0]
            moved = "left the block" if self._options.buttons == "blocks" else "hit the button"
            line = "GO" if self._start.go_us is not None else "GO was due"
            finding = f"{self.names[first.team]} {moved} {self._gap(-first.t_us)} before {line}"
            margin = (first.t_us, max(0, first.t_us))
            return self._strip("The start", *margin, finding, margin_us=margin)
        if self._start.go_us is None:
            return self._strip("The start", -200_000, 0, "The round was ruled on before GO")
        lifts_us = [
            next((t for t, down in edges if not down and 0 <= t <= _GETAWAY_US), None)
            for edges in self._edges
        ]
        known_us = [t_us for t_us in lifts_us if t_us is not None]
        if self._options.buttons != "blocks" or not known_us:
            return self._strip("The start", -200_000, 200_000, "A clean start")
        finding = f"A clean start: the first hand left {self._gap(min(known_us))} after GO"
        return self._strip("The start", 0, max(known_us), finding, margin_us=(0, min(known_us)))

    def finish(self) -> Strip | None:
        if not self._standing:
            return None
        first = self._standing[0]
        name, at = self.names[first.team], seconds_text(first.t_us, self.resolution_us)
        rival = next((slap for slap in self._standing if slap.team != first.team), None)
        if rival is None:
            finding = f"{name} slapped at {at}, with no other claim standing"
            return self._strip(
                "The finish", first.t_us, first.t_us + 100_000, finding, origin_us=first.t_us
            )
        gap_us = rival.t_us - first.t_us
        finding = f"{name} slapped first, by {self._gap(gap_us)}"
        if gap_us <= self.resolution_us:
            finding = f"Too close to part: within {self.resolution_us / 1000:g} ms of each other"
        margin = (first.t_us, rival.t_us)
        return self._strip("The finish", *margin, finding, margin_us=margin, origin_us=first.t_us)

    def _gap(self, gap_us: int) -> str:
        return margin_text(max(0, gap_us), self.resolution_us)

    def _strip(
        self,
        title: str,
        from_us: int,
        to_us: int,
        finding: str,
        pad_us: int | None = None,
        *,
        margin_us: tuple[int, int] | None = None,
        origin_us: int = 0,
    ) -> Strip:
        if pad_us is None:
            pad_us = min((to_us - from_us) // 2, _MOST_PAD_US)
            pad_us = max(pad_us, 3 * self.resolution_us, _LEAST_PAD_US)
        from_us, to_us = from_us - pad_us, max(to_us + pad_us, from_us + _LEAST_PAD_US)
        first, second = (
            ButtonTrace(
                next((down for t_us, down in reversed(edges) if t_us < from_us), False),
                tuple(t_us for t_us, _ in edges if from_us <= t_us <= to_us),
            )
            for edges in self._edges
        )
        lines = [Label(0, "Ruling")]
        if self._start:
            go = Label(0, "GO" if self._start.go_us is not None else "GO due")
            lines = [Label(self._start.ready_us - self._zero_us, "Ready"), go]
        moments = sorted(self._early + self._standing + self._rejected, key=lambda m: m.t_us)
        return Strip(
            title,
            from_us,
            to_us,
            (first, second),
            tuple(line for line in lines if from_us <= line.t_us <= to_us),
            tuple(moment for moment in moments if from_us <= moment.t_us <= to_us),
            _ticks(from_us, to_us, origin_us),
            margin_us,
            finding,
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


def _ticks(from_us: int, to_us: int, origin_us: int) -> tuple[Label, ...]:
    """Four at most, at round distances from the origin."""
    steps_us = (digit * 10**power for power in count(3) for digit in (1, 2, 5))
    step_us = next(step_us for step_us in steps_us if (to_us - from_us) // step_us < 4)
    unit, per = ("s", 1e6) if step_us >= 500_000 else ("ms", 1e3)
    first = -((origin_us - from_us) // step_us) * step_us
    return tuple(
        Label(origin_us + at_us, f"{at_us / per:+g} {unit}".replace("-", "−") if at_us else "0")
        for at_us in range(first, to_us - origin_us + 1, step_us)
    )

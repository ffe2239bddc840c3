"""A disputed round as the TV and the phones show it: strips of its evidence, and the remedies."""

from collections.abc import Sequence
from itertools import count

from msgspec import Struct

from sockgame.rules.inputs import NOW, Decision, Input, Review
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.tournament.evidence import ButtonTrace, Moment, RoundEvidence
from sockgame.words.contest import FOUL_NAMES
from sockgame.words.match import verdict_on
from sockgame.words.numbers import (
    counted,
    margin_text,
    score_line,
    seconds_text,
    short_seconds_text,
)

_LEAST_PAD_US = 4_000
_MOST_PAD_US = 150_000  # With more, a close-up can be wider than its round, and show the next.
_NO_START_US = 5_000_000
_REVIEWED = {"uphold": "Upheld", "reverse": "Reversed", "replay": "Replayed"}
_EARLY = {  # By whether the hands start on the buttons, and whether GO was given.
    (True, True): "{team} left the block {gap} before GO",
    (True, False): "{team} left the block {gap} before GO was due",
    (False, True): "{team} hit the button {gap} before GO",
    (False, False): "{team} hit the button {gap} before GO was due",
}
_EARLY_IN_A_WAIT = {  # By whether the hands start on the buttons.
    True: "{team} left the block {gap} before their own GO",
    False: "{team} hit the button {gap} before their own GO",
}


class Label(Struct, frozen=True, omit_defaults=True):
    """Words at a time on a strip."""

    t_us: int
    text: str
    is_go: bool = False


class Strip(Struct, frozen=True):
    """A stretch of a round, timed from GO, and what it shows."""

    title: str
    from_us: int
    to_us: int
    lanes: tuple[ButtonTrace, ButtonTrace]
    lines: tuple[Label, ...]  # Ready, GO, and a waiting team's own GO.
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
    """All that a referee is shown to decide a dispute."""

    round: int
    title: str
    verdict: str
    teams: tuple[str, str]
    whole: Strip
    close_ups: tuple[Strip, ...]
    resolution: str
    reviews: tuple[str, ...]
    remedies: tuple[Remedy, ...]


def timeline(match: Match, round_index: int, inputs: Sequence[Input]) -> Timeline:
    played = match.rounds[round_index]
    strips = _Strips(match, played, inputs)
    by_eye = played.buttons == "referee"
    return Timeline(
        round_index,
        round_title(round_index, played),
        round_verdict(match, played),
        (match.setup.teams[0].name, match.setup.teams[1].name),
        strips.whole(),
        () if by_eye else tuple(filter(None, (strips.start(), strips.finish()))),
        "Judged by eye: the team buttons were not in use"
        if by_eye
        else f"The buttons time to within {played.resolution_us / 1000:g} ms",
        tuple(f"{_REVIEWED[review.decision]}: {review.reason}" for review in played.reviews),
        _remedies(match, round_index),
    )


def round_title(index: int, played: Round) -> str:
    title = f"Round {index + 1}: {played.item.name if played.item else 'before the call'}"
    return f"{title}, wrong handed" if played.wrong_handed else title


def round_verdict(match: Match, played: Round) -> str:
    team, names = played.team, [team.name for team in match.setup.teams]
    if any(review.decision != "uphold" for review in played.reviews):
        if not played.counted:
            return "On review: after the win, so not counted"
        if team is None:
            return "On review: no point"
        return f"On review: {counted(played.points, 'point')} to {names[team]}"
    if team is None:
        call = "Round void" if played.outcome == "void" else "Dead heat"
    elif played.foul:  # The call is "No Twitching!", which in a list would say that there was none.
        call = f"{FOUL_NAMES[played.foul]} by {names[1 - team]}"
    else:
        call = f"{played.players[team]} found it"
    award = verdict_on(played, match).award
    return f"{call}. {award if played.counted else 'After the win, so not counted'}"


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
    score = score_line((first, second), after.score)
    if after.winner == before.winner:
        stays = after.score == before.score
        return f"The score stays {score}" if stays else f"The score becomes {score}"
    if after.winner is None:
        return f"The score becomes {score}, and the match is to be played on"
    return f"The score becomes {score}: the match goes to {(first, second)[after.winner]}"


class _Strips:
    def __init__(self, match: Match, played: Round, inputs: Sequence[Input]) -> None:
        self._names = [team.name for team in match.setup.teams]
        self._resolution_us = played.resolution_us
        self._on_blocks = played.buttons == "blocks"
        self._seen = RoundEvidence(match, played, inputs)

    def whole(self) -> Strip:
        seen = self._seen
        if (from_us := seen.ready_us) is None:
            finding = "No countdown had begun when this round was ruled on"
            return self._strip("Before the ruling", -_NO_START_US, 0, finding, pad_us=0)
        to_us = max(0, max((m.t_us for m in seen.slaps + seen.rejected), default=seen.ended_us))
        to_us = max(to_us, *seen.lines_us) if seen.go_given else to_us
        rejections = (
            f"Rejected: {self._names[m.team]} at {seconds_text(m.t_us, self._resolution_us)}"
            for m in seen.rejected
        )
        finding = "; ".join((*self._waits(), *rejections))
        return self._strip("The whole round", from_us, to_us, finding, (to_us - from_us) // 12)

    def start(self) -> Strip | None:
        seen = self._seen
        if seen.ready_us is None:
            return None
        if seen.early:
            first = seen.early[0]
            line_us, words = seen.wait_us[first.team], _EARLY[self._on_blocks, seen.go_given]
            finding = (_EARLY_IN_A_WAIT[self._on_blocks] if line_us else words).format(
                team=self._names[first.team], gap=self._gap(line_us - first.t_us)
            )
            margin = (first.t_us, max(line_us, first.t_us))
            return self._strip("The start", *margin, finding, margin_us=margin, origin_us=line_us)
        if not seen.go_given:
            return self._strip("The start", -200_000, 0, "The round was ruled on before GO")
        if not self._on_blocks or not (lifts_us := seen.lifts_us()):
            return self._strip("The start", -200_000, 200_000, "A clean start")
        for team, lift_us in lifts_us.items():
            if line_us := seen.lines_us[team]:
                gap = self._gap(lift_us - line_us)
                finding = f"A clean start: {self._names[team]} left {gap} after their own GO"
                span = line_us, lift_us
                return self._strip("The start", *span, finding, margin_us=span, origin_us=line_us)
        first_us, last_us = min(lifts_us.values()), max(lifts_us.values())
        finding = f"A clean start: the first hand left {self._gap(first_us)} after GO"
        return self._strip("The start", 0, last_us, finding, margin_us=(0, first_us))

    def finish(self) -> Strip | None:
        if not self._seen.slaps:
            return None
        first = self._seen.slaps[0]
        name, at = self._names[first.team], seconds_text(first.t_us, self._resolution_us)
        if line_us := self._seen.lines_us[first.team]:
            at = f"{seconds_text(first.t_us - line_us, self._resolution_us)} from their own GO"
        rival = next((slap for slap in self._seen.slaps if slap.team != first.team), None)
        if rival is None:
            finding = f"{name} slapped at {at}, with no other claim standing"
            return self._strip(
                "The finish", first.t_us, first.t_us + 100_000, finding, origin_us=first.t_us
            )
        gap_us = rival.t_us - first.t_us
        finding = f"{name} slapped first, by {self._gap(gap_us)}"
        if gap_us <= self._resolution_us:
            finding = f"Too close to part: within {self._resolution_us / 1000:g} ms of each other"
        margin = (first.t_us, rival.t_us)
        return self._strip("The finish", *margin, finding, margin_us=margin, origin_us=first.t_us)

    def _waits(self) -> list[str]:
        seen = self._seen
        return [
            f"{name} had to wait {short_seconds_text(wait_us)}"
            + ", until a claim ended the wait" * (line_us < wait_us)
            for name, wait_us, line_us in zip(self._names, seen.wait_us, seen.lines_us, strict=True)
            if wait_us
        ]

    def _gap(self, gap_us: int) -> str:
        return margin_text(max(0, gap_us), self._resolution_us)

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
            pad_us = max(pad_us, 3 * self._resolution_us, _LEAST_PAD_US)
        from_us, to_us = from_us - pad_us, max(to_us + pad_us, from_us + _LEAST_PAD_US)
        seen, lines = self._seen, [Label(0, "Ruling")]
        if seen.ready_us is not None:
            go = Label(0, "GO" if seen.go_given else "GO due", is_go=True)
            lines = [Label(seen.ready_us, "Ready"), go]
            lines += [
                Label(line_us, "Own GO" if line_us == wait_us else "Wait over", is_go=True)
                for line_us, wait_us in zip(seen.lines_us, seen.wait_us, strict=True)
                if wait_us
            ]
        moments = sorted(seen.early + seen.slaps + seen.rejected, key=lambda m: m.t_us)
        return Strip(
            title,
            from_us,
            to_us,
            (seen.trace(0, from_us, to_us), seen.trace(1, from_us, to_us)),
            tuple(line for line in lines if from_us <= line.t_us <= to_us),
            tuple(moment for moment in moments if from_us <= moment.t_us <= to_us),
            _ticks(from_us, to_us, origin_us),
            margin_us,
            finding,
        )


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

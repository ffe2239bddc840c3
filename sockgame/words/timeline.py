"""A disputed round as the TV and the phones show it: strips of its evidence, and the remedies."""

from collections.abc import Sequence

from msgspec import Struct

from sockgame.rules.evidence import round_evidence
from sockgame.rules.inputs import NOW, Decision, Input, Review
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.text import joined, tr, trc
from sockgame.words.match import foul_text, points_text, verdict_on
from sockgame.words.numbers import (
    score_line,
)
from sockgame.words.reasons import reason_text
from sockgame.words.strips import Strip, Strips

_REVIEWED = {
    "uphold": tr("Upheld: {reason}"),
    "reverse": tr("Reversed: {reason}"),
    "replay": tr("Replayed: {reason}"),
}


class Remedy(Struct, frozen=True):
    """A decision that the referee can take, and what it would do to the game."""

    review: Review  # Still without its time and its reason.
    label: str
    effect: str


class Timeline(Struct, frozen=True):
    """All that a referee is shown to decide a dispute."""

    round: int
    title: str
    verdict: str
    teams: tuple[str, ...]
    whole: Strip
    close_ups: tuple[Strip, ...]
    resolution: str
    reviews: tuple[str, ...]
    remedies: tuple[Remedy, ...]


def timeline(match: Match, round_index: int, inputs: Sequence[Input]) -> Timeline:
    played = match.rounds[round_index]
    seen = round_evidence(match, played, inputs)
    strips = Strips(match.names, seen, played.buttons, played.resolution_us)
    whole = strips.whole(tr("The whole round"))
    return Timeline(
        round_index,
        round_title(round_index, played),
        round_verdict(match, played),
        match.names,
        whole,
        () if strips.by_eye else tuple(filter(None, (strips.start(), strips.finish(seen.slaps)))),
        strips.precision(whole),
        review_texts(played.reviews),
        _remedies(match, round_index),
    )


def review_texts(reviews: Sequence[Review]) -> tuple[str, ...]:
    return tuple(
        _REVIEWED[review.decision].format(reason=reason_text(review.reason)) for review in reviews
    )


def round_title(index: int, played: Round) -> str:
    title = tr("Round {number}: before the call", number=index + 1)
    if played.item:
        title = tr("Round {number}: {item}", number=index + 1, item=played.item.name)
    return tr("{item}, wrong handed", item=title) if played.wrong_handed else title


def round_verdict(match: Match, played: Round) -> str:
    team, names = played.team, [team.name for team in match.setup.teams]
    if any(review.decision != "uphold" for review in played.reviews):
        if not played.counted:
            return tr("On review: after the win, so not counted")
        if team is None:
            return tr("On review: no point")
        return tr("On review: {award}", award=points_text(played.points, names[team]))
    call: str
    if team is None:
        call = tr("Round void") if played.outcome == "void" else tr("Dead heat")
    elif played.foul:
        call = foul_text(played.foul, names[1 - team])
    else:
        call = tr("{player} found it", player=played.players[team])
    award = verdict_on(played, match).award
    return joined(". ", (call, award if played.counted else tr("After the win, so not counted")))


def _remedies(match: Match, index: int) -> tuple[Remedy, ...]:
    names, scorer = [team.name for team in match.setup.teams], match.rounds[index].team
    choices: list[tuple[Decision, int | None, str]] = [("uphold", None, trc("review", "Uphold"))]
    if scorer is None:
        choices += [
            ("reverse", team, tr("Give it to {team}", team=name)) for team, name in enumerate(names)
        ]
    else:
        choices += [
            ("reverse", None, trc("review", "Reverse")),
            ("replay", None, trc("review", "Replay")),
        ]
    reviews = ((Review(NOW, index, decision, "", team), label) for decision, team, label in choices)
    return tuple(Remedy(review, label, _effect(match, review)) for review, label in reviews)


def _effect(before: Match, review: Review) -> str:
    after = before.apply(review)
    first, second = (team.name for team in before.setup.teams)
    score = score_line((first, second), after.score)
    if after.winner == before.winner:
        stays = after.score == before.score
        return (
            tr("The score stays {score}", score=score)
            if stays
            else tr("The score becomes {score}", score=score)
        )
    if after.winner is None:
        return tr("The score becomes {score}, and the match is to be played on", score=score)
    team = (first, second)[after.winner]
    return tr("The score becomes {score}: the match goes to {team}", score=score, team=team)

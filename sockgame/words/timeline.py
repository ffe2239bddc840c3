"""A disputed round as the TV and the phones show it: strips of its evidence, and the remedies."""

from collections.abc import Sequence

from msgspec import Struct

from sockgame.rules.inputs import NOW, Decision, Input, Review
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.tournament.evidence import round_evidence
from sockgame.words.contest import FOUL_NAMES
from sockgame.words.match import verdict_on
from sockgame.words.numbers import (
    counted,
    score_line,
)
from sockgame.words.strips import Strip, Strips

_REVIEWED = {"uphold": "Upheld", "reverse": "Reversed", "replay": "Replayed"}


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
    whole = strips.whole("The whole round")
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
    return tuple(f"{_REVIEWED[review.decision]}: {review.reason}" for review in reviews)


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
    reviews = ((Review(NOW, index, decision, "", team), label) for decision, team, label in choices)
    return tuple(Remedy(review, label, _effect(match, review)) for review, label in reviews)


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

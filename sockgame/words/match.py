"""A match in words, the same on the TV, on a phone and in a terminal."""

from collections.abc import Iterator

from msgspec import Struct

from sockgame.rules.inputs import Award, Confirm, FoulKind, Input, Reject
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.start import FalseStart
from sockgame.text import tr, trn
from sockgame.words import contest
from sockgame.words.contest import FOUL_CALLS, FOUL_NAMES
from sockgame.words.numbers import error_text, margin_text, seconds_text
from sockgame.words.reasons import reason_text


class Verdict(Struct, frozen=True):
    """How a round ended."""

    headline: str
    detail: str
    award: str
    plain: str  # The headline for a list, where "No Twitching" would read as there being none.


def label(match: Match, ruling: Input, *, prominent: bool = False) -> str:
    both = len(match.claims_up) == 2
    match ruling:
        case Confirm() if both:
            return tr("Both have it")
        case Reject() if both:
            return tr("Neither")
        case Award(team=team) if not prominent:
            return tr("Award to {team}", team=match.names[team])
    return contest.label(match, ruling)


def points_text(points: int, team: str) -> str:
    return trn("{count} point to {team}", "{count} points to {team}", points, team=team)


def was_reversed(played: Round) -> bool:
    return any(review.decision == "reverse" for review in played.reviews)


def verdict_on(played: Round, match: Match) -> Verdict:
    detail: str
    if played.team is None:
        if played.outcome == "void":
            return Verdict(
                tr("Round void"), tr("Same players, new spin"), tr("No point"), tr("Round void")
            )
        window = margin_text(played.resolution_us, min(played.resolution_us, 1000))
        window = error_text(played.resolution_us) if played.error_us else window
        detail = tr("The slaps were within {time} of each other", time=window)
        return Verdict(tr("Dead heat!"), detail, tr("No point"), tr("Dead heat"))

    other = 1 - played.team
    award = points_text(played.points, match.names[played.team])
    if was_reversed(played):
        headline = tr("Reversed on review")
        return Verdict(headline, reason_text(played.reviews[-1].reason), award, headline)
    if played.foul:
        offence = {
            "twosies": tr("{team} had two hands in the sock", team=match.names[other]),
            "peeking": tr("{team} looked in the sock", team=match.names[other]),
            "twitching": contest.false_start_text(
                match,
                FalseStart(other, played.margin_us, played.error_us),
                played.resolution_us,
                played.buttons,
            ),
        }[played.foul]
        return Verdict(FOUL_CALLS[played.foul], offence, award, f"Foul, {played.foul}")

    detail = tr("Awarded by the referee")
    finder = played.players[played.team]
    if played.find_us is not None:
        time = seconds_text(played.find_us, played.resolution_us)
        detail = tr("In {time}", time=time)
        if played.margin_us is not None:
            margin = margin_text(played.margin_us, played.resolution_us)
            detail = tr("In {time}, {margin} ahead", time=time, margin=margin)
        detail = contest.with_error(detail, played.error_us)
    return Verdict(
        tr("{player} found it!", player=finder),
        detail,
        award,
        tr("{player} found it", player=finder),
    )


def foul_text(foul: FoulKind, team: str) -> str:
    """For a list, where the call, "No Twitching!", would say that there was none."""
    return tr("{foul} by {team}", foul=FOUL_NAMES[foul], team=team)


def listed_foul(played: Round, match: Match) -> str:
    """Nothing, unless a foul decided the round and still stands."""
    if played.team is None or not played.foul or was_reversed(played):
        return ""
    return foul_text(played.foul, match.names[1 - played.team])


def scores_after(match: Match) -> Iterator[tuple[Round, tuple[int, int]]]:
    """Each round, with the score that it left."""
    score = [0, 0]
    for played in match.rounds:
        if played.team is not None and played.counted:
            score[played.team] += played.points
        yield played, (score[0], score[1])


def describe(match: Match) -> list[str]:
    names = match.names
    lines = [f"{names[0]} v {names[1]}, first to {match.setup.target}", ""]
    for number, (played, score) in enumerate(scores_after(match), start=1):
        item = played.item.name if played.item else "Before the call"
        hand = ", wrong handed" if played.wrong_handed else ""
        verdict = verdict_on(played, match)
        award = verdict.award if played.counted else "After the win, so not counted"
        lines.append(
            f"{number:3}  {score[0]:2}-{score[1]:<2}  {item}{hand}: "
            f"{verdict.plain}. {verdict.detail}. {award}."
        )
        lines += [f"{'':12}Review ({r.decision}): {r.reason}" for r in played.reviews]
    score = match.score
    if match.winner is None:
        ending = f"Unfinished at {score[0]}-{score[1]}. Next up: {' and '.join(match.up)}."
    else:
        ending = f"{names[match.winner]} won {max(score)}-{min(score)}."
    return [*lines, "", ending] if match.rounds else [*lines, ending]

"""A match in words, the same on the TV, on a phone and in a terminal."""

from msgspec import Struct

from sockgame.rules.inputs import Award, Confirm, Input, Reject
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.start import FalseStart
from sockgame.words import contest
from sockgame.words.contest import FOUL_NAMES
from sockgame.words.numbers import counted, error_text, margin_text, seconds_text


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
            return "Both have it"
        case Reject() if both:
            return "Neither"
        case Award(team=team) if not prominent:
            return f"Award to {match.names[team]}"
    return contest.label(match, ruling)


def verdict_on(played: Round, match: Match) -> Verdict:
    if played.team is None:
        if played.outcome == "void":
            return Verdict("Round void", "Same players, new spin", "No point", "Round void")
        window = margin_text(played.resolution_us, min(played.resolution_us, 1000))
        window = error_text(played.resolution_us) if played.error_us else window
        detail = f"The slaps were within {window} of each other"
        return Verdict("Dead heat!", detail, "No point", "Dead heat")

    other = 1 - played.team
    award = f"{counted(played.points, 'point')} to {match.names[played.team]}"
    if any(review.decision == "reverse" for review in played.reviews):
        headline = "Reversed on review"
        return Verdict(headline, played.reviews[-1].reason, award, headline)
    if played.foul:
        offence = {
            "twosies": f"{match.names[other]} had two hands in the sock",
            "peeking": f"{match.names[other]} looked in the sock",
            "twitching": contest.false_start_text(
                match,
                FalseStart(other, played.margin_us, played.error_us),
                played.resolution_us,
                played.buttons,
            ),
        }[played.foul]
        return Verdict(f"No {FOUL_NAMES[played.foul]}!", offence, award, f"Foul, {played.foul}")

    detail, finder = "Awarded by the referee", played.players[played.team]
    if played.find_us is not None:
        detail = f"In {seconds_text(played.find_us, played.resolution_us)}"
        if played.margin_us is not None:
            detail += f", {margin_text(played.margin_us, played.resolution_us)} ahead"
        detail = contest.with_error(detail, played.error_us)
    return Verdict(f"{finder} found it!", detail, award, f"{finder} found it")


def describe(match: Match) -> list[str]:
    names = match.names
    lines = [f"{names[0]} v {names[1]}, first to {match.setup.target}", ""]
    score = [0, 0]
    for number, played in enumerate(match.rounds, start=1):
        if played.team is not None and played.counted:
            score[played.team] += played.points
        item = played.item.name if played.item else "Before the call"
        hand = ", wrong handed" if played.wrong_handed else ""
        verdict = verdict_on(played, match)
        award = verdict.award if played.counted else "After the win, so not counted"
        lines.append(
            f"{number:3}  {score[0]:2}-{score[1]:<2}  {item}{hand}: "
            f"{verdict.plain}. {verdict.detail}. {award}."
        )
        lines += [f"{'':12}Review ({r.decision}): {r.reason}" for r in played.reviews]
    if match.winner is None:
        ending = f"Unfinished at {score[0]}-{score[1]}. Next up: {' and '.join(match.up)}."
    else:
        ending = f"{names[match.winner]} won {max(score)}-{min(score)}."
    return [*lines, "", ending] if match.rounds else [*lines, ending]

"""A match in words, the same on the TV, on a phone and in a terminal."""

from msgspec import Struct

from sockgame.rules.match.state import MatchSetup, Round
from sockgame.rules.match.transitions import Match
from sockgame.words.numbers import counted, margin_text, seconds_text

FOUL_NAMES = {"twosies": "Twosies", "twitching": "Twitching", "peeking": "Peeking"}
_OFFENCES = {
    "twosies": "had two hands in the sock",
    "twitching": "made a false start",
    "peeking": "looked in the sock",
}


class Verdict(Struct, frozen=True):
    headline: str
    detail: str
    award: str


def verdict_on(played: Round, setup: MatchSetup) -> Verdict:
    if played.team is None:
        if played.outcome == "void":
            return Verdict("Round void", "Same players, new spin", "No point")
        window = margin_text(played.resolution_us, min(played.resolution_us, 1000))
        return Verdict("Dead heat!", f"The slaps were within {window} of each other", "No point")

    scorer, other = setup.teams[played.team].name, setup.teams[1 - played.team].name
    award = f"{counted(played.points, 'point')} to {scorer}"
    if any(review.decision == "reverse" for review in played.reviews):
        return Verdict("Reversed on review", played.reviews[-1].reason, award)
    if played.foul:
        offence = _OFFENCES[played.foul]
        if played.margin_us is not None:
            moved = "left the block" if setup.options.buttons == "blocks" else "hit the button"
            offence = f"{moved} {margin_text(played.margin_us, played.resolution_us)} early"
        return Verdict(f"No {FOUL_NAMES[played.foul]}!", f"{other} {offence}", award)

    detail = "Awarded by the referee"
    if played.find_us is not None:
        detail = f"In {seconds_text(played.find_us, played.resolution_us)}"
        if played.margin_us is not None:
            detail += f", {margin_text(played.margin_us, played.resolution_us)} ahead"
    return Verdict(f"{played.players[played.team]} found it!", detail, award)


def describe(match: Match) -> list[str]:
    names = [team.name for team in match.setup.teams]
    lines = [f"{names[0]} v {names[1]}, first to {match.setup.target}", ""]
    score = [0, 0]
    for number, played in enumerate(match.rounds, start=1):
        if played.team is not None and played.counted:
            score[played.team] += played.points
        item = played.item.name if played.item else "Before the call"
        hand = ", wrong handed" if played.wrong_handed else ""
        verdict = verdict_on(played, match.setup)
        headline = verdict.headline.removesuffix("!")
        if played.foul and headline.startswith("No "):
            headline = f"Foul, {played.foul}"  # "No Twitching." would read as there being none.
        award = verdict.award if played.counted else "After the win, so not counted"
        lines.append(
            f"{number:3}  {score[0]:2}-{score[1]:<2}  {item}{hand}: "
            f"{headline}. {verdict.detail}. {award}."
        )
        lines += [f"{'':12}Review ({r.decision}): {r.reason}" for r in played.reviews]
    if match.winner is None:
        ending = f"Unfinished at {score[0]}-{score[1]}. Next up: {' and '.join(match.up)}."
    else:
        ending = f"{names[match.winner]} won {max(score)}-{min(score)}."
    return [*lines, "", ending] if match.rounds else [*lines, ending]

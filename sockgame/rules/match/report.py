"""A match's facts, as `replay --json` gives them."""

from typing import Any

from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match


def fastest_finds(match: Match, count: int) -> list[Round]:
    finds = [played for played in match.rounds if played.counted and played.find_us is not None]
    return sorted(finds, key=lambda played: played.find_us or 0)[:count]


def report(match: Match) -> dict[str, Any]:
    return {
        "score": list(match.score),
        "target": match.setup.target,
        "winner": match.winner,
        "up": list(match.up),
        "rounds": [_report_round(played) for played in match.rounds],
    }


def _report_round(played: Round) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "item": played.item.name if played.item else None,
        "wrong_handed": played.wrong_handed,
        "outcome": played.outcome,
        "team": played.team,
        "points": played.points if played.counted else 0,
        "foul": played.foul,
        "find_us": played.find_us,
    }
    if played.error_us:
        fields["error_us"] = played.error_us
    if played.reviews:
        fields["reviews"] = [{"decision": r.decision, "reason": r.reason} for r in played.reviews]
    return fields

"""The expected end of a tournament and its remedies, the same on the TV, a phone and a terminal."""

from msgspec.structs import asdict

from sockgame.tournament.draw import RoundKind
from sockgame.tournament.forecast import Forecast, Remedy, RemedyKind
from sockgame.words.time_of_day import clock_text

_LABELS: dict[RemedyKind, str] = {
    "shorten": "Play first to {target}",
    "shorten-but-final": "Play first to {target}, but for the final",
    "fewer-rounds": "Stop after round {rounds}",
    "add-table": "Add table {tables}",
    "lengthen": "Go back up to first to {target}",
    "full-length": "Go back to full-length matches",
}
_COSTS: dict[RemedyKind, str] = {
    "fewer-rounds": "More places may come down to tie-breaks.",
    "add-table": "It needs socks and a referee.",
}
_FROM: dict[RoundKind, str] = {
    "group": "It begins with round {round} of the groups.",
    "numbered": "It begins with round {round}.",
    "quarter-final": "It begins with the quarter-finals.",
    "semi-final": "It begins with the semi-finals.",
    "third-place": "It begins with the match for third place.",
    "final": "It is for the final.",
    "final-replay": "It is for the final’s replay.",
    "winners-round": "It begins with winners’ round {round}.",
    "winners-final": "It begins with the winners’ final.",
    "losers-round": "It begins with losers’ round {round}.",
    "losers-final": "It begins with the losers’ final.",
}


def end_text(likely: Forecast) -> str:
    """For the room: "Ends about 22:40"."""
    return f"Ends about {clock_text(likely.end_s, likely.now_s)}"


def forecast_text(likely: Forecast) -> str:
    """For the referee: "Ends about 22:40, 10 min after the 22:30 deadline"."""
    if likely.finish_by_s is None:
        return end_text(likely)
    end, deadline = (clock_text(s, likely.now_s) for s in (likely.end_s, likely.finish_by_s))
    if not likely.late_minutes:
        return f"Ends about {end}, in time for {deadline}"
    return f"Ends about {end}, {_length_text(likely.late_minutes)} after the {deadline} deadline"


def pace_text(likely: Forecast) -> str:
    """How far the forecast can be trusted."""
    if not likely.timed_matches:
        return "That is a guess until some matches have been played."
    if likely.timed_matches == 1:
        return "That goes by the pace of 1 match."
    return f"That goes by the pace of {likely.timed_matches} matches."


def remedy_label(remedy: Remedy) -> str:
    """For its button: "Play first to 7"."""
    return _LABELS[remedy.kind].format_map(asdict(remedy.action))


def remedy_effect(remedy: Remedy) -> str:
    """As "It begins with the semi-finals. Ends about 22:25, in time for 22:30."."""
    slot = remedy.first_round
    what = _FROM[slot.kind].format(round=slot.round) if slot else _COSTS[remedy.kind]
    return f"{what} {forecast_text(remedy.after)}."


def _length_text(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    if not hours:
        return f"{minutes} min"
    return f"{hours} h {minutes} min" if minutes else f"{hours} h"

"""The expected end of a tournament and its remedies, the same on the TV, a phone and a terminal."""

from msgspec.structs import asdict

from sockgame.text import Text, joined, sentences, tr, trn
from sockgame.tournament.draw import RoundKind
from sockgame.tournament.estimate import LengthEstimate
from sockgame.tournament.forecast import Forecast, Remedy, RemedyKind
from sockgame.words.time_of_day import clock_text, hour_text, length_text

_LABELS: dict[RemedyKind, Text] = {
    "shorten": tr("Play first to {target}"),
    "shorten-but-final": tr("Play first to {target}, but for the final"),
    "fewer-rounds": tr("Stop after round {rounds}"),
    "add-table": tr("Add table {tables}"),
    "lengthen": tr("Go back up to first to {target}"),
    "full-length": tr("Go back to full-length matches"),
}
_COSTS: dict[RemedyKind, str] = {
    "fewer-rounds": tr("More places may come down to tie-breaks."),
    "add-table": tr("It needs socks and a referee."),
}
_FROM: dict[RoundKind, Text] = {
    "group": tr("It begins with round {round} of the groups."),
    "numbered": tr("It begins with round {round}."),
    "quarter-final": tr("It begins with the quarter-finals."),
    "semi-final": tr("It begins with the semi-finals."),
    "third-place": tr("It begins with the match for third place."),
    "final": tr("It is for the final."),
    "final-replay": tr("It is for the final’s replay."),
    "winners-round": tr("It begins with winners’ round {round}."),
    "winners-final": tr("It begins with the winners’ final."),
    "losers-round": tr("It begins with losers’ round {round}."),
    "losers-final": tr("It begins with the losers’ final."),
}


def estimate_texts(likely: LengthEstimate, now_s: int) -> tuple[str, str, str]:
    """How many matches, how long, and until when: "7 matches", "1 h 30 min", "until 21:30"."""
    until = tr("until {time}", time=hour_text(likely.end_s(now_s)))
    ending = tr("over several days") if likely.takes_days else until
    return matches_text(likely), length_text(likely.minutes), ending


def matches_text(likely: LengthEstimate) -> str:
    count = likely.matches
    if likely.may_replay:
        return trn(
            "{fewest} or {count} match", "{fewest} or {count} matches", count + 1, fewest=count
        )
    return trn("{count} match", "{count} matches", count)


def end_text(likely: Forecast) -> str:
    """For the room: "Ends about 22:40"."""
    return tr("Ends about {end}", end=clock_text(likely.end_s, likely.now_s))


def forecast_text(likely: Forecast) -> str:
    """For the referee: "Ends about 22:40, 10 min after the 22:30 deadline"."""
    if likely.finish_by_s is None:
        return end_text(likely)
    end, deadline = (clock_text(s, likely.now_s) for s in (likely.end_s, likely.finish_by_s))
    if not likely.late_minutes:
        return tr("Ends about {end}, in time for {deadline}", end=end, deadline=deadline)
    return tr(
        "Ends about {end}, {length} after the {deadline} deadline",
        end=end,
        length=length_text(likely.late_minutes),
        deadline=deadline,
    )


def pace_text(likely: Forecast) -> str:
    """How far the forecast can be trusted."""
    if not likely.timed_matches:
        return tr("That is a guess until some matches have been played.")
    return trn(
        "That goes by the pace of {count} match.",
        "That goes by the pace of {count} matches.",
        likely.timed_matches,
    )


def remedy_label(remedy: Remedy) -> str:
    """For its button: "Play first to 7"."""
    return _LABELS[remedy.kind].format(**asdict(remedy.action))


def remedy_effect(remedy: Remedy) -> str:
    """As "It begins with the semi-finals. Ends about 22:25, in time for 22:30."."""
    slot = remedy.first_round
    what = _FROM[slot.kind].format(round=slot.round) if slot else _COSTS[remedy.kind]
    return joined(" ", (what, sentences(forecast_text(remedy.after))))

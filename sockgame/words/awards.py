"""What an award says, on the TV and on a certificate."""

from collections.abc import Mapping, Sequence

from sockgame.rules.awards import AwardKind, Prize
from sockgame.rules.match.transitions import Match
from sockgame.rules.race.heats import standings
from sockgame.rules.race.transitions import Race
from sockgame.words.numbers import counted, seconds_text
from sockgame.words.race import PLACE_NAMES

# "The best time", and not "the fastest": a find that was judged by eye may have been quicker.
_AWARDS: Mapping[AwardKind, tuple[str, str]] = {
    "fastest": ("Lightning Fingers", "The best time of all: {item}, in {time}"),
    "most-wins": ("Sock Champion", "The most wins: {count}"),
    "most-finds": ("Treasure Hunter", "The most finds: {count}"),
    "streak": ("On a Roll", "The longest run of finds: {count} in a row"),
    "wrong-handed": ("Two Good Hands", "The most finds with the other hand: {count}"),
    "card-score": ("Ghost Tamer", "The top score at Supernatural Socks: {count}"),
    "personal-best": ("Better Than Ever", "A new personal best: {item}, in {time}"),
    "item-fastest": ("{item} Expert", "The best time for the {item}: {time}"),
    "longest-find": ("Never Gives Up", "Searched for {time}, and found the {item}"),
    "winner": ("Winning Ways", "Won {count} games"),
    "other-hand": ("Wrong-Handed Wonder", "Found the {item} with the other hand"),
    "unbeaten": ("Sure Hands", "Was never beaten to a find, in {count} rounds"),
    "quickest-own": ("Nimble Fingers", "Found the {item} in {time}"),
    "many-finds": ("Super Searcher", "Found {count} things by touch alone, such as the {item}"),
    "finder": ("Sock Detective", "Tracked down the {item} by touch alone"),
    "clean": ("Steady Hands", "Searched in {count} rounds without a foul"),
    "card-player": ("Laundry Hero", "Scored {count} points at Supernatural Socks"),
    "trier": ("Brave Rummager", "Dived into the sock in {count} rounds"),
    "team-mate": ("Good Sport", "Joined in {count} games"),
}
_SHARED: Mapping[AwardKind, str] = {
    "fastest": "The joint best time of all: {item}, in {time}",
    "most-wins": "The joint most wins: {count}",
    "most-finds": "The joint most finds: {count}",
    "streak": "The joint longest run of finds: {count} in a row",
    "wrong-handed": "The joint most finds with the other hand: {count}",
    "card-score": "The joint top score at Supernatural Socks: {count}",
    "item-fastest": "The joint best time for the {item}: {time}",
}
_JUST_ONE: Mapping[AwardKind, str] = {
    "winner": "Won a game",
    "card-player": "Scored a point at Supernatural Socks",
    "trier": "Dived into the sock, and had a go",
    "team-mate": "Joined in the game",
}


def award_text(prize: Prize) -> tuple[str, str]:
    """Its title, and what it is for."""
    title, reason = _AWARDS[prize.kind]
    if prize.shared:
        reason = _SHARED.get(prize.kind, reason)
    if prize.count == 1:
        reason = _JUST_ONE.get(prize.kind, reason)
    facts = {"count": prize.count, "item": prize.item, "time": seconds_text(prize.time_us)}
    return title.format_map(facts), reason.format_map(facts)


def race_team_line(heats: Sequence[Race], team: int) -> str:
    """A place is told only if it is one to be proud of."""
    name, table = heats[0].names[team], standings(heats)
    row = next((row for row in table if row.team == team), None)
    if row is None or not any(row.heat_places):
        return f"Racing for {name}"
    over = f" over {len(row.heat_places)} heats" if len(row.heat_places) > 1 else ""
    if row.place <= min(3, len(table) - 1):
        joint = "joint " if sum(other.place == row.place for other in table) > 1 else ""
        return f"Racing for {name}, {joint}{PLACE_NAMES[row.place]} of {len(table)} teams{over}"
    if wins := row.heat_places.count(1):
        return f"Racing for {name}, who won {counted(wins, 'heat')}"
    return f"Racing for {name}{over}"


def match_team_line(match: Match, team: int) -> str:
    name, rival = match.names[team], match.names[1 - team]
    if match.winner == team:
        return f"Playing for {name}, who beat {rival} {match.score[team]}–{match.score[1 - team]}"
    return f"Playing for {name} against {rival}"

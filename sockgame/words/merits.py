"""What a certificate says."""

from collections.abc import Sequence

from sockgame.rules.match.transitions import Match
from sockgame.rules.merits import Entrant, Merit
from sockgame.rules.race.heats import standings
from sockgame.rules.race.transitions import Race
from sockgame.words.numbers import counted, seconds_text
from sockgame.words.race import PLACE_NAMES


def award(player: Entrant, merit: Merit) -> tuple[str, str]:
    """A title, and what it is for."""
    find, finds = merit.find, counted(len(player.finds), "item")
    item = find.item if find else ""
    time = seconds_text(find.time_us) if find and find.time_us is not None else ""
    match merit.kind:
        case "quickest":
            return "Lightning Fingers", f"for the quickest find of all: the {item}, in {time}"
        case "most-finds":
            return "Champion Finder", f"for finding {finds}, more than anyone else"
        case "wrong-handed":
            return "Wrong-Handed Wonder", f"for finding the {item} with the other hand"
        case "quickest-to-item":
            return "Quick on the Draw", f"for finding the {item} in {time}: nobody was quicker"
        case "never-beaten":
            return "Sure Hands", f"for finding {finds}, and never being beaten to one"
        case "many-finds" if time:
            return "Super Searcher", f"for finding {finds} by touch, the {item} in {time}"
        case "many-finds":
            return "Super Searcher", f"for finding {finds} by touch alone"
        case "one-find":
            return "Sock Detective", f"for tracking down the {item} by touch alone"
        case "searched":
            return (
                "Brave Rummager",
                f"for diving into the sock in {counted(len(player.searches), 'round')}",
            )
        case "took-part":
            return "Team Player", "for being one of the team"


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

"""A saved match, or a race with all its heats, as its results and certificates need it."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.log import read_log
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.transitions import Match
from sockgame.rules.merits import Entrant, entrants
from sockgame.rules.performances import Performance, of_match, of_race
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.transitions import Race
from sockgame.store.journal import Journal
from sockgame.store.players import PlayerList
from sockgame.store.race_heats import all_heats


@dataclass(frozen=True)
class Played:
    """What was played, when, and by whom, under the names that they have now."""

    game: Match | list[Race]
    date: str
    players: list[Entrant]
    listed_as: Callable[[str], str | None]

    @property
    def title(self) -> str:
        return "The Sock Game" if isinstance(self.game, Match) else "The Sock Race"


def read_played(journal: Journal, players: PlayerList, game_id: str) -> Played:
    saved = journal.game(game_id)
    game: Match | list[Race]
    if saved.game == MATCH.name:
        game = match = read_log(journal.lines(saved.id), lambda _: MATCH).at_last_line()
        performances = [of_match(match)]
    elif saved.game == RACE.name:
        game = all_heats(journal, saved.id)
        performances = [_certain(heat) for heat in game]
    else:
        raise SockGameError(
            f"Game {saved.id} is a game of {saved.game}, and only a match or a race has results "
            "to print; `sockgame history` lists them"
        )
    day = saved.started_locally
    date = f"{day.day} {day:%B %Y}" if day else ""
    return Played(game, date, entrants(performances, players.listed_as), players.listed_as)


def _certain(race: Race) -> list[Performance]:
    """One of a forfeiting team's finds was the wrong item, and nobody knows which."""
    lanes = race.play.runs[0].lanes
    return [replace(p, searches=()) if lanes[p.team].forfeited else p for p in of_race(race)]

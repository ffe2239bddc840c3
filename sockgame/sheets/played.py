"""A saved match, or a race with all its heats, as its results and certificates need it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.awards import Turnout
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.transitions import Match
from sockgame.rules.performances import Performance, of_match, of_race
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.transitions import Race
from sockgame.store.journal import Journal
from sockgame.store.players import PlayerList
from sockgame.store.race_heats import all_heats
from sockgame.text import tr, trc
from sockgame.words.dates import dated


@dataclass(frozen=True)
class PlayedGame:
    """What was played, when, and by whom, under the names that they have now."""

    game: Match | list[Race]
    date: str
    players: list[Turnout]
    listed_as: Callable[[str], str | None]

    @property
    def title(self) -> str:
        return "The Sock Game" if isinstance(self.game, Match) else tr("The Sock Race")


def read_played(journal: Journal, players: PlayerList, game_id: str) -> PlayedGame:
    saved = journal.game(game_id)
    game: Match | list[Race]
    if saved.game == MATCH.name:
        match: Match = saved.log_of(journal.lines(saved.id), MATCH).at_last_line()
        game = match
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
    date = dated(day, trc("date", "d MMMM y")) if day else ""
    return PlayedGame(game, date, entrants(performances, players.listed_as), players.listed_as)


def entrants(
    games: Sequence[Sequence[Performance]], listed_as: Callable[[str], str | None]
) -> list[Turnout]:
    """By team. A name that is on two teams at once is two people; a deleted player is left out."""
    listed = [[(name, p) for p in game if (name := listed_as(p.name))] for game in games]
    teams_of = (Counter(name for name, _ in {(n, p.team) for n, p in game}) for game in listed)
    shared = {name for counts in teams_of for name, count in counts.items() if count > 1}
    own: dict[tuple[str, int | None], list[Performance]] = {}
    for name, played in (each for game in listed for each in game):
        key = name, played.team if name in shared else None
        # Winning is the team's doing, and has a line of its own on a certificate.
        own.setdefault(key, []).append(replace(played, won=False))
    players = (Turnout(name, tuple(played)) for (name, _), played in own.items())
    return sorted(players, key=lambda player: player.team)


def _certain(race: Race) -> list[Performance]:
    """One of a forfeiting team's finds was the wrong item, and nobody knows which."""
    lanes = race.play.runs[0].lanes
    return [replace(p, searches=()) if lanes[p.team].forfeited else p for p in of_race(race)]

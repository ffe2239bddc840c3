"""Changes to a team in mid-race. A `LineUp` lists the players in the order of the legs."""

from collections.abc import Sequence

from sockgame.rules.inputs import NOW, LineUp
from sockgame.rules.options import Team
from sockgame.rules.race.transitions import Race


def queue(race: Race, team: int) -> tuple[str, ...]:
    """The team's players, from whoever has the sock."""
    return race.teams[team].from_turn(race.turns_taken(team)).players or ("",)


def skipping(race: Race, team: int) -> LineUp:
    """Whoever has the sock goes to the back."""
    first, *rest = queue(race, team)
    return _line_up(race, team, (*rest, first))


def adding(race: Race, team: int, name: str) -> LineUp:
    """A latecomer goes after those who are still waiting, and before anyone runs again."""
    players = queue(race, team)
    waiting = max(1, len(players) - race.turns_taken(team))
    return _line_up(race, team, (*players[:waiting], name, *players[waiting:]))


def dropping(race: Race, team: int, place_in_queue: int) -> LineUp:
    players = queue(race, team)
    return _line_up(race, team, (*players[:place_in_queue], *players[place_in_queue + 1 :]))


def _line_up(race: Race, team: int, players: Sequence[str]) -> LineUp:
    return LineUp(NOW, team, Team("", tuple(players)).from_turn(-race.turns_taken(team)).players)

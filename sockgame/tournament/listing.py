"""A tournament in brief."""

from msgspec import Struct

from sockgame.tournament.plan import Format
from sockgame.tournament.state import Tournament


class Listing(Struct, frozen=True):
    """What a list of tournaments shows of each. It is stored, so that listing replays nothing."""

    name: str
    format: Format
    team_count: int
    played_count: int
    match_count: int  # Without byes and walkovers.
    champion: str | None
    finished: bool

    @classmethod
    def of(cls, tournament: Tournament) -> "Listing":
        states = [fixture.state for fixture in tournament.matches.values()]
        return cls(
            tournament.name,
            tournament.format,
            len(tournament.teams),
            states.count("done"),
            len(states) - states.count("bye") - states.count("walkover"),
            tournament.name_of(tournament.champion),
            tournament.finished,
        )

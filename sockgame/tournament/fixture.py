"""One match of a tournament, as it stands."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from sockgame.tournament.draw import Slot, Source
from sockgame.tournament.events import Pair

State = Literal["waiting", "ready", "playing", "done", "bye", "walkover"]
Entrant = str | Source | None  # A team's name, where it will come from, or nobody: a bye.


class Fixture(Struct, frozen=True):
    """One match of the draw. Teams are indexes into `Tournament.teams`."""

    slot: Slot
    sides: tuple[Entrant, Entrant]
    win_by: int
    teams: tuple[int | None, int | None]
    state: State
    target: int
    score: Pair | None = None
    winner: int | None = None
    loser: int | None = None
    table: int | None = None
    put_off: bool = False
    annulled: bool = False
    tag: str | None = None  # Of its game in the journal, if it was begun on a screen.

    @property
    def winning_side(self) -> int | None:
        return None if self.winner is None else self.teams.index(self.winner)

    @property
    def id(self) -> str:
        return self.slot.id

    @property
    def playable(self) -> bool:
        return self.state in ("ready", "playing")

    @property
    def settled(self) -> bool:
        return self.state in ("done", "bye", "walkover")

    @property
    def begun(self) -> bool:
        """It has a result or a game. One that is only called may still be under way on paper."""
        return bool(self.score or self.tag)

    @property
    def unpaired(self) -> bool:
        """It stands for a match of a Swiss round to come. Even its id may still change."""
        return self.slot.sources[0].kind == "pairing"

    @property
    def pair(self) -> Pair:
        first, second = self.teams
        assert first is not None and second is not None, "both teams are known"
        return first, second

    @property
    def stamp(self) -> str:
        """Changes when the teams or the result do, so that a stale entry can be told."""
        return f"{self.teams}{self.score}"


def real_source(matches: Mapping[str, Fixture], source: Source) -> Source:
    """Looks back through byes, which nobody plays."""
    while source.kind == "winner" and (earlier := matches[source.match]).state == "bye":
        source = earlier.slot.sources[earlier.sides[0] is None]
    return source

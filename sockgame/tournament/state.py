"""A tournament as it stands: all that a screen, a page or a command needs. Any thread may read."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Literal

from msgspec import Struct

from sockgame.errors import SockGameError
from sockgame.rules.names import name_key, quoted
from sockgame.rules.options import Team
from sockgame.tournament.draw import Slot
from sockgame.tournament.events import Called, Pair
from sockgame.tournament.plan import Format
from sockgame.tournament.record import Record

State = Literal["waiting", "ready", "playing", "done", "bye", "walkover"]


class Fixture(Struct, frozen=True):
    """One match of the draw. Teams are indexes into `Tournament.teams`."""

    slot: Slot
    teams: tuple[int | None, int | None]
    state: State
    target: int
    empty: tuple[bool, bool] = (False, False)  # Nobody will come to this side.
    score: Pair | None = None
    winner: int | None = None
    loser: int | None = None
    table: int | None = None
    put_off: bool = False
    annulled: bool = False
    tag: str | None = None  # Of its game in the journal, if it was begun on a screen.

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
    def pair(self) -> Pair:
        first, second = self.teams
        assert first is not None and second is not None, "both teams are known"
        return first, second

    @property
    def stamp(self) -> str:
        """Changes when the teams or the result do, so that a stale entry can be told."""
        return f"{self.teams}{self.score}"


class Row(Struct, frozen=True):
    """A team's line in the standings. Tied teams share a place."""

    team: int
    place: int = 1
    won: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    withdrawn: bool = False
    out: bool = False  # It can no longer be champion.
    tie_break: str | None = None  # What parted it from teams with as many wins, at the end.

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


class Group(Struct, frozen=True):
    name: str
    rows: tuple[Row, ...]
    decided: bool


class Query(Struct, frozen=True):
    """A game that disagrees with the bracket, which waits for the referee's word."""

    match: str
    score: Pair | None  # None where the game is no longer finished.


class Tournament(Struct, frozen=True):
    record: Record
    matches: Mapping[str, Fixture]  # By id, in the order of play.
    groups: tuple[Group, ...]  # A round robin is one group.
    standings: tuple[Row, ...]
    champion: int | None

    @property
    def name(self) -> str:
        return self.record.plan.name

    @property
    def format(self) -> Format:
        return self.record.plan.format

    @property
    def revision(self) -> int:
        return self.record.event_count

    @property
    def teams(self) -> tuple[Team, ...]:
        return tuple(self.record.teams)

    @property
    def tables(self) -> tuple[Called, ...]:
        """The ids of each table's match `now` and `next`."""
        return tuple(self.record.calls)

    @property
    def finished(self) -> bool:
        """There is a champion, and no match for third place is still to come."""
        return self.champion is not None and all(m.settled for m in self.matches.values())

    @property
    def podium(self) -> tuple[Row, ...]:
        """No third place while it is being played for, and no dropout that never won."""
        if self.champion is None:
            return ()
        champion, *others = self.standings
        lowest = 3 if self.finished else 2
        return champion, *(r for r in others if r.place <= lowest and (r.won or not r.withdrawn))

    @property
    def queries(self) -> tuple[Query, ...]:
        return tuple(Query(r.match, r.score) for r in self.record.reports.values() if r.held)

    def team_name(self, team: int) -> str:
        return self.record.teams[team].name

    def match(self, match_id: str) -> Fixture:
        fixture = self.matches.get(match_id.strip().removeprefix("#").upper())
        if fixture is None:
            raise SockGameError(
                f"{self.name} has no match {quoted(match_id)}; use a number from its list"
            )
        return fixture

    def find_team(self, name: str) -> int | None:
        key = name_key(name)
        return next((i for i, t in enumerate(self.record.teams) if name_key(t.name) == key), None)

    def team(self, name: str) -> int:
        if (team := self.find_team(name)) is not None:
            return team
        like = get_close_matches(name[:100], [team.name for team in self.record.teams], n=1)
        remedy = f"did you mean {like[0]}?" if like else "use a name from its standings"
        raise SockGameError(f"{self.name} has no team called {quoted(name)}; {remedy}")

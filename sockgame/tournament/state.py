"""A tournament as it stands: all that a screen, a page or a command needs. Any thread may read."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Literal

from msgspec import Struct

from sockgame.rules.names import name_key
from sockgame.rules.options import Team
from sockgame.tournament.events import Called, Pair
from sockgame.tournament.facts import Fact, RefusalError
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.plan import Format
from sockgame.tournament.record import Record

TieBreak = Literal["head-to-head", "opponent-wins", "difference", "scored", "sudden-death"]


class TeamRow(Struct, frozen=True):
    """A team's line in the standings. Tied teams share a place."""

    team: int
    place: int = 1
    won: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    withdrawn: bool = False
    out: bool = False  # It can no longer be champion.
    tie_break: TieBreak | None = None  # What parted it from teams with as many wins, at the end.
    no_show: bool = False  # It withdrew without playing, and is placed below all that played.
    byes: int = 0  # In a Swiss tournament, where they are among its wins.
    opponent_wins: int = 0  # In a Swiss tournament: the wins of the teams that it has met.

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


class GroupTable(Struct, frozen=True):
    """The standings of a group, a round robin or a Swiss tournament."""

    name: str
    rows: tuple[TeamRow, ...]
    decided: bool  # Its qualifiers, or its champion, are known.


class Query(Struct, frozen=True):
    """A game that disagrees with the bracket, which waits for the referee's word."""

    match: str
    score: Pair | None  # None where the game is no longer finished.


class Tournament(Struct, frozen=True):
    """The matches, standings and tables that follow from a record."""

    record: Record
    matches: Mapping[str, Fixture]  # By id, in the order of play.
    groups: tuple[GroupTable, ...]  # A round robin or a Swiss tournament is one group.
    standings: tuple[TeamRow, ...]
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
    def on_tables(self) -> dict[int, Fixture]:
        """The match on each table that has one."""
        return {call.table: self.matches[call.now] for call in self.record.calls if call.now}

    @property
    def finished(self) -> bool:
        """There is a champion, and no match for third place is still to come."""
        return self.champion is not None and all(m.settled for m in self.matches.values())

    @property
    def begun(self) -> bool:
        """A match has a result or a game, so it is too late to draw again."""
        return bool(self.record.results or self.record.games)

    @property
    def absent(self) -> tuple[int, ...]:
        """The teams that are still expected: not checked in, late, withdrawn or seen to play."""
        record = self.record
        seen = {team for fixture in self.matches.values() if fixture.begun for team in fixture.pair}
        seen.update(record.checked_in, record.came_late, record.withdrawn)
        return tuple(team for team in range(len(record.teams)) if team not in seen)

    @property
    def podium(self) -> tuple[TeamRow, ...]:
        """No third place while it is being played for, and no dropout that never won."""
        if self.champion is None:
            return ()
        champion, *others = self.standings
        lowest = 3 if self.finished else 2
        others = [row for row in others if not row.no_show and (row.won or not row.withdrawn)]
        return champion, *(row for row in others if row.place <= lowest)

    @property
    def queries(self) -> tuple[Query, ...]:
        return tuple(Query(r.match, r.score) for r in self.record.reports.values() if r.held)

    def team_name(self, team: int) -> str:
        return self.record.teams[team].name

    def name_of(self, team: int | None) -> str | None:
        return None if team is None else self.team_name(team)

    def match(self, match_id: str) -> Fixture:
        fixture = self.matches.get(match_id.strip().removeprefix("#").upper())
        if fixture is None:
            raise RefusalError(Fact("unknown-match", tournament=self.name, typed=match_id))
        return fixture

    def counted_matches(self) -> list[Fixture]:
        """For a list of results: no byes but Swiss ones, which are wins."""
        swiss = self.format == "swiss"
        return [fixture for fixture in self.matches.values() if swiss or fixture.state != "bye"]

    def drawn_matches(self) -> list[Fixture]:
        """For a list of the draw: with its byes, but for those that no team has."""
        return [m for m in self.matches.values() if m.state != "bye" or m.winner is not None]

    def group_of(self, team: int) -> int | None:
        holders = (n for n, g in enumerate(self.groups) if any(r.team == team for r in g.rows))
        return next(holders, None)

    def find_team(self, name: str) -> int | None:
        key = name_key(name)
        return next((i for i, t in enumerate(self.record.teams) if name_key(t.name) == key), None)

    def team(self, name: str) -> int:
        if (team := self.find_team(name)) is not None:
            return team
        like = get_close_matches(name[:100], [team.name for team in self.record.teams], n=1)
        if like:
            raise RefusalError(Fact("misspelt-team", like[0], tournament=self.name, typed=name))
        raise RefusalError(Fact("unknown-team", tournament=self.name, typed=name))

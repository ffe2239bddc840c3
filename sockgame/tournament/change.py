"""What an action comes to: its events, the tournament after them, and what they would wipe."""

from collections.abc import Sequence

from msgspec import Struct

from sockgame.tournament.compute import compute
from sockgame.tournament.events import Event
from sockgame.tournament.facts import Fact
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament

Decided = tuple[list[Event], Fact | None]


class Change(Struct, frozen=True):
    """The events to store, the tournament after them, and what to tell the referee, if anything."""

    events: tuple[Event, ...]
    tournament: Tournament
    outcome: Fact | None


def applied(before: Tournament, events: Sequence[Event]) -> Tournament:
    return compute(before.record.after(events))


def wiped_between(before: Tournament, after: Tournament) -> list[Fixture]:
    """The matches whose result or game would no longer count."""
    facts = after.record.games | after.record.results
    return [
        fixture
        for fixture in before.matches.values()
        if (fact := facts.get(fixture.id))
        and (fixture.id not in after.matches or after.matches[fixture.id].teams != fact.teams)
    ]


def would_wipe(before: Tournament, events: Sequence[Event]) -> list[Fixture]:
    return wiped_between(before, applied(before, events))

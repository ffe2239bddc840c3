"""Spins made ahead of time, for a table that has no screen and no spinner."""

from random import Random

from msgspec import Struct

from sockgame.rules.wheel import Item, Wheel, is_live
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament

MAX_CALLS = 60
_SPARE_CALLS = 3  # For dead heats and void rounds.


class ItemCall(Struct, frozen=True):
    """What the referee reads out for one round."""

    item: Item | None  # None for a blank, where the spinning team picks.
    wrong_handed: bool
    spinning_team: int


def calls_for(tournament: Tournament, fixture: Fixture, wheel: Wheel) -> list[ItemCall]:
    """Enough for the longest match. A slip that is printed again has the same calls."""
    random = Random(f"{tournament.name}/{fixture.id}")
    live = [space for space in wheel if is_live(space)]
    longest = 2 * fixture.target - 1 + 4 * (tournament.record.plan.win_by - 1)
    calls: list[ItemCall] = []
    wrong_handed = False
    while len(calls) < min(MAX_CALLS, longest + _SPARE_CALLS):
        space = random.choice(live)
        if space.special == "wrong-handed":
            wrong_handed = True
        else:
            item = None if space.special == "blank" else space.as_item
            calls.append(ItemCall(item, wrong_handed, len(calls) % 2))
            wrong_handed = False
    return calls

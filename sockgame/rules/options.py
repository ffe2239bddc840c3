"""Who plays, and every threshold that can change a result.

A log may leave any option out, so these defaults are part of its format and never change.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from sockgame.rules.default_names import default_team_name
from sockgame.rules.inputs import MAX_PLAYERS as MAX_PLAYERS
from sockgame.rules.inputs import ButtonMode as ButtonMode
from sockgame.rules.inputs import Microseconds, Name

MAX_HEAD_START_US = 10_000_000
MAX_TARGET = 1_000_000
Points = Annotated[int, Meta(ge=1, le=MAX_TARGET)]


class Team(Struct, frozen=True):
    """A side, with its players in the order of their turns."""

    name: Name
    players: Annotated[tuple[Name, ...], Meta(max_length=MAX_PLAYERS)] = ()

    def player(self, turn: int) -> str:
        """Who has the sock on this turn. A player with no name goes by the team's."""
        return (self.players and self.players[turn % len(self.players)]) or self.name

    def from_turn(self, turn: int) -> "Team":
        """The same team, with whoever has the sock on this turn first."""
        at = turn % len(self.players) if self.players else 0
        return Team(self.name, self.players[at:] + self.players[:at])


class ButtonOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """How buttons and starts are read, in any game that has them."""

    buttons: ButtonMode = "blocks"
    dead_heat_us: Microseconds = 1_000
    press_us: Microseconds = 3_000
    lift_us: Microseconds = 40_000
    drop_us: Microseconds = 10_000
    faulty_us: Microseconds = 100_000
    second_twitch_us: Microseconds = 100_000
    early_slap_us: Microseconds = 700_000


class MatchOptions(ButtonOptions, frozen=True):
    """The rules that a match may vary. They are logged, so old games judge as they did."""

    target: Points | None = None
    win_by: Points = 1
    no_repeats: bool = False
    claim_gap_us: Microseconds = 1_000_000
    handicap: bool = False  # The table works out the waits from the players' searches.


def with_default_team_names(teams: Iterable[Team]) -> tuple[Team, ...]:
    """For teams that are read back. Never for a tournament's, which people have named."""
    return tuple(Team(default_team_name(t.name, at), t.players) for at, t in enumerate(teams))


def usual_target(teams: tuple[Team, ...]) -> int:
    return 5 if all(len(team.players) == 1 for team in teams) else 11

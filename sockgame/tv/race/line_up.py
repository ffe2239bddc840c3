"""Who raced last time."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.names import name_key
from sockgame.rules.options import MAX_PLAYERS, Team, with_default_team_names
from sockgame.rules.race_list import MAX_TEAMS, MIN_TEAMS
from sockgame.store.saved_file import SavedFile

USUAL_TEAMS = tuple(map(Team, TEAM_NAMES))


class LineUp(Struct, frozen=True):
    """The teams that the next race starts with, saved from the last."""

    # Those past `team_count` are kept, so that an evening with two teams forgets nobody's name.
    teams: Annotated[tuple[Team, ...], Meta(max_length=MAX_TEAMS)] = ()
    team_count: Annotated[int, Meta(ge=MIN_TEAMS, le=MAX_TEAMS)] = MIN_TEAMS
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = 4  # In each team that gives no names.

    def __post_init__(self) -> None:
        force_setattr(self, "teams", with_default_team_names(self.teams))

    @property
    def taking_part(self) -> tuple[Team, ...]:
        taken = {name_key(team.name) for team in self.teams}
        usual = (*USUAL_TEAMS[len(self.teams) :], *USUAL_TEAMS[: len(self.teams)])
        spare = (team for team in usual if name_key(team.name) not in taken)
        return (*self.teams, *spare)[: self.team_count]

    @property
    def racing(self) -> tuple[Team, ...]:
        nameless = ("",) * self.players
        return tuple(replace(team, players=team.players or nameless) for team in self.taking_part)


def open_line_up(folder: Path | None) -> SavedFile[LineUp]:
    # Version 2 may hold more than four teams.
    return SavedFile(folder / "race.json" if folder else None, LineUp(), upgrades=(dict,))

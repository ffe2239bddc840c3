"""Who raced last time."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sockgame.rules.options import MAX_PLAYERS, Team
from sockgame.rules.race_list import MAX_TEAMS, MIN_TEAMS
from sockgame.store.saved_file import SavedFile

USUAL_TEAMS = (Team("Red"), Team("Blue"), Team("Green"), Team("Gold"))


class LineUp(Struct, frozen=True):
    """The teams that the next race starts with, saved from the last."""

    # All four are kept, so that an evening with two teams forgets nobody's name.
    teams: tuple[Team, Team, Team, Team] = USUAL_TEAMS
    team_count: Annotated[int, Meta(ge=MIN_TEAMS, le=MAX_TEAMS)] = MIN_TEAMS
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = 4  # In each team that gives no names.

    @property
    def taking_part(self) -> tuple[Team, ...]:
        return self.teams[: self.team_count]

    @property
    def racing(self) -> tuple[Team, ...]:
        nameless = ("",) * self.players
        return tuple(replace(team, players=team.players or nameless) for team in self.taking_part)


def open_line_up(folder: Path | None) -> SavedFile[LineUp]:
    return SavedFile(folder / "race.json" if folder else None, LineUp())

"""What the family chose last time."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.inputs import Name
from sockgame.rules.options import ButtonMode, Points, Team, with_default_team_names
from sockgame.store.saved_file import SavedFile

SpinnerChoice = Literal["automatic", "screen", "cardboard"]

DEFAULT_TEAMS = (Team(TEAM_NAMES[0]), Team(TEAM_NAMES[1]))


class Settings(Struct, frozen=True):
    """The members of settings.json, with their defaults."""

    # The show
    full_screen: bool = True
    display: Annotated[int, Meta(ge=0)] | None = (
        None  # Counted from 0. None leaves it to the system.
    )
    sound_device: str | None = None  # As Settings names it. None is automatic.
    volume_percent: Annotated[int, Meta(ge=0, le=100)] = 80
    speech: bool = True
    natural_voice: bool = True  # Piper's, once it is installed and has a voice for the language.
    language: Name | None = None  # Such as "de". None follows the system.
    second_language: Name | None = None
    reduced_motion: bool = False
    # Controls that were remapped: a control's name, and the key or gamepad button that works it.
    keys: dict[str, str] = {}
    pad_buttons: dict[str, str] = {}
    # The match
    teams: tuple[Team, Team] = DEFAULT_TEAMS
    past_players: tuple[Name, ...] = ()  # Only read, into the list of players.
    buttons: ButtonMode = "blocks"
    spinner: SpinnerChoice = "automatic"
    target: Points | None = None
    win_by: Points = 1
    no_repeats: bool = False
    handicap: bool = False
    # The socks
    item_set: Name | None = None
    items_off: frozenset[Name] = frozenset()
    personal_items: tuple[Name, Name, Name, Name] = ("", "", "", "")
    free_blanks: bool = False

    def __post_init__(self) -> None:
        force_setattr(self, "teams", with_default_team_names(self.teams))


def open_settings(folder: Path | None) -> SavedFile[Settings]:
    return SavedFile(folder / "settings.json" if folder else None, Settings())

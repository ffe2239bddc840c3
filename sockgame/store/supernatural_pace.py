"""How fast the card table tells its events, kept from one night to the next."""

from pathlib import Path
from typing import Literal

import msgspec

from sockgame.store.saved_file import SavedFile

PaceName = Literal["steady", "brisk", "by-hand"]


class SavedPace(msgspec.Struct, frozen=True):
    """The members of supernatural-pace.json."""

    pace: PaceName = "steady"


def open_pace(folder: Path | None) -> SavedFile[SavedPace]:
    return SavedFile(folder / "supernatural-pace.json" if folder else None, SavedPace())

"""What was last asked for on the TV's printing screens, and the race lists that were printed."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from sockgame.rules.race_list import MAX_HEATS, MAX_TEAMS, MIN_TEAMS, RaceLists
from sockgame.store.item_sets import MAX_ITEMS
from sockgame.store.saved_file import SavedFile

LISTS_REMEMBERED = 20


class Printing(Struct, frozen=True):
    """The choices that the printing screens open with."""

    paper: Literal["a4", "letter"] | None = None  # None is whichever is usual in this country.
    teams: Annotated[int, Meta(ge=MIN_TEAMS, le=MAX_TEAMS)] = 2
    players: Annotated[int, Meta(ge=1, le=MAX_ITEMS)] = 4
    heats: Annotated[int, Meta(ge=1, le=MAX_HEATS)] = 1


class _Printed(Struct, frozen=True):
    lists: tuple[RaceLists, ...] = ()  # The latest first.


def open_printing(folder: Path | None) -> SavedFile[Printing]:
    return SavedFile(folder / "printing.json" if folder else None, Printing())


def remember_printed(folder: Path | None, lists: RaceLists) -> str | None:
    """A seed alone does not fix a list: its items and players do too. Returns any problem."""
    file = _open_printed(folder)

    def remember(printed: _Printed) -> _Printed:
        earlier = [each for each in printed.lists if each.seed != lists.seed]
        return _Printed((lists, *earlier)[:LISTS_REMEMBERED])

    file.update(remember)
    return file.problem


def printed_with(folder: Path | None, seed: int) -> RaceLists | None:
    return next((each for each in _open_printed(folder).value.lists if each.seed == seed), None)


def printed_seeds(folder: Path | None) -> list[int]:
    """The latest first."""
    return [each.seed for each in _open_printed(folder).value.lists]


def _open_printed(folder: Path | None) -> SavedFile[_Printed]:
    # Version 2 may hold names, and more than four teams.
    return SavedFile(
        folder / "printed-lists.json" if folder else None, _Printed(), upgrades=(dict,)
    )

"""Which phone has which seat in each unfinished card game.

The tokens are kept here and not in the journal, whose logs are exported and passed around.
"""

import secrets
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from sockgame.store.saved_file import SavedFile

FILE_NAME = "supernatural-seats.json"
GAMES_KEPT = 20

_Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


def new_seat_token() -> str:
    return secrets.token_hex(16)


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    """The first phone to show `token` has the seat for as long as that token lasts."""

    token: _Token
    phone: Annotated[str, Meta(min_length=1)] | None = None  # What its browser calls itself.
    former_token: _Token | None = None  # So that the last phone can be told where its seat went.


class _Games(Struct, frozen=True):
    games: dict[str, tuple[Seat, ...]] = {}  # By the game's id, the latest last.


class SavedSeats:
    """One thread changes it, and any may read it."""

    def __init__(self, folder: Path | None) -> None:
        self._file = SavedFile(folder / FILE_NAME if folder else None, _Games(), private=True)

    @property
    def problem(self) -> str | None:
        return self._file.problem

    @property
    def games(self) -> dict[str, tuple[Seat, ...]]:
        return self._file.value.games

    def keep(self, game_id: str | None, seats: tuple[Seat, ...]) -> None:
        """These seats are now this game's and no other's. With no game, they are forgotten."""
        if not any(seat.phone or seat.former_token for seat in seats):
            return
        tokens = {token for seat in seats for token in (seat.token, seat.former_token)}

        def changed(saved: _Games) -> _Games:
            others = [
                (other_id, theirs)
                for other_id, theirs in saved.games.items()
                if other_id != game_id and not any(seat.token in tokens for seat in theirs)
            ]
            return _Games(dict([*others, *([(game_id, seats)] if game_id else [])][-GAMES_KEPT:]))

        if changed(self._file.value) != self._file.value:
            self._file.update(changed)

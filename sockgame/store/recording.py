"""One game's log, as its table writes it and the journal saves it."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.default_names import default_seat_name, default_team_name
from sockgame.rules.game import GameKind, Summary
from sockgame.rules.log import Log, read_log

TOURNAMENT_TAG_PREFIX = "tournament:"


class SavedGame(Struct, frozen=True):
    """A game as History lists it, without its log."""

    id: str
    game: str
    started_at: str  # For people only. A Pi's wall clock jumps, so nothing is ordered by it.
    summary: Summary
    tag: str | None = None  # What the game belongs to, such as a tournament's match.

    @property
    def resumable(self) -> bool:
        return self.summary.started and not self.summary.finished

    @property
    def in_tournament(self) -> bool:
        return (self.tag or "").startswith(TOURNAMENT_TAG_PREFIX)

    @property
    def team_names(self) -> tuple[str, ...]:
        """To show. The default ones are translated, but people have named a tournament's teams."""
        if self.game.startswith("supernatural"):
            return tuple(default_seat_name(name, at) for at, name in enumerate(self.summary.teams))
        if self.in_tournament or self.game not in ("match", "race"):
            return self.summary.teams
        return tuple(default_team_name(name, at) for at, name in enumerate(self.summary.teams))

    def log_of(self, lines: Iterable[str], kind: GameKind[Any]) -> Log[Any]:
        """Its teams are named as in `team_names`."""
        log = read_log(lines, lambda _: kind)
        return log if self.in_tournament else log.with_default_team_names()

    def forked(self) -> "SavedGame":
        """A second version of this game. Only the first counts in a tournament."""
        return replace(self, id=new_game_id(), tag=None if self.in_tournament else self.tag)

    @property
    def started_locally(self) -> datetime | None:
        try:
            return datetime.fromisoformat(self.started_at).astimezone()
        except (ValueError, OverflowError, OSError, TypeError):
            return None


class ClockReading(Struct, frozen=True):
    """A time by both clocks. One may jump, and the other stops while the computer sleeps."""

    wall_s: float
    monotonic_s: float


class LoggedGame(Struct, frozen=True):
    """A game with its log, and its places in the journal."""

    saved: SavedGame
    number: int  # Counts up as games are begun.
    played: int | None  # Counts up as games are saved. None until this one is.
    lines: list[str]


def new_game_id() -> str:
    # Drawn, not counted, so that a game has its id without waiting for the disk.
    return secrets.token_hex(5)


@dataclass(eq=False)
class Recording:
    """The table's thread appends; the journal's thread raises `saved_count`, and may fork it.

    Every line stays here while the game is open, so that it can be written afresh if the file is
    damaged, or if another copy of the program has carried on the same game.
    """

    game: str
    lines: list[str]
    summary: Summary
    on_append: Callable[["Recording"], None]
    tag: str | None = None
    id: str = field(default_factory=new_game_id)
    started_at: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    saved_count: int = 0
    is_kept: bool = False  # Until it is, there is nothing to save, and its lines count as saved.

    def __post_init__(self) -> None:
        # One attribute, so that the other thread never sees a summary without its lines.
        self.latest = (len(self.lines), self.summary)

    def append(self, line: str, summary: Summary) -> None:
        self.lines.append(line)
        self.summary = summary
        self.latest = (len(self.lines), summary)
        self.on_append(self)

    def as_saved_game(self) -> SavedGame:
        return SavedGame(self.id, self.game, self.started_at, self.summary, self.tag)

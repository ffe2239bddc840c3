"""What an action did, or why it was refused. `words/tournament_facts.py` has the sentences."""

from typing import Literal

from msgspec import Struct

from sockgame.errors import SockGameError
from sockgame.tournament.events import Pair
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.plan import Format

OutcomeKind = Literal[
    "drawn", "rearranged", "scored", "corrected", "no-result", "reopened", "restarted", "put-off",
    "brought-back", "called", "already-settled", "kept-bracket", "followed-game", "took-bye",
    "joined", "joined-group", "returned", "renamed", "withdrew", "withdrew-annulled",
    "withdrew-results-stand", "already-withdrawn", "head-starts-on", "head-starts-off",
    "deadline-set", "no-deadline", "shortened", "nothing-to-shorten",
    "redrawn", "moved-team", "evened-up", "checked-in", "checked-out", "withdrew-absent",
    "nobody-absent", "rounds-set", "round-paired", "round-paired-again", "round-unpaired",
    "newly-paired", "joined-swiss", "returned-swiss", "withdrew-swiss", "deleted",
    "shortened-but-final", "full-length",
]  # fmt: skip
RefusalKind = Literal[
    "too-few-teams", "too-many-teams", "too-many-for-format", "too-many-players", "same-name",
    "unnamed-tournament", "unnamed-team", "unnamed-player", "long-tournament-name",
    "long-team-name", "long-player-name", "no-third-place", "invalid-plan",
    "unknown-match", "unknown-team", "misspelt-team", "unknown-table", "table-in-play",
    "table-taken", "waiting", "bye", "walkover", "done", "stale", "would-wipe",
    "negative-score", "huge-score", "level-score", "under-target", "narrow-win", "both-at-target",
    "over-target", "join-after-win", "format-full", "groups-full", "no-byes", "groups-closed",
    "byes-closed", "already-in", "name-taken", "return-too-late", "withdraw-too-late",
    "too-few-for-swiss", "rounds-not-swiss", "too-many-rounds", "round-begun", "no-round-left",
    "redraw-too-late", "no-groups", "unknown-group", "group-full", "group-too-small",
    "move-withdrawn", "check-in-withdrawn", "too-few-here", "delete-in-play",
]  # fmt: skip


class Fact(Struct, frozen=True):
    """An outcome or a refusal, with those of the details that its kind has."""

    kind: OutcomeKind | RefusalKind
    team: str = ""
    match: Fixture | None = None
    tournament: str = ""
    typed: str = ""  # A name or a match id, as it was given.
    group: str = ""
    format: Format | None = None
    score: Pair | None = None
    table: int = 0
    count: int = 0
    limit: int = 0
    wiped: tuple[Fixture, ...] = ()
    then: "tuple[Fact, ...]" = ()  # What followed from it.


class RefusalError(SockGameError):
    """An action cannot be done. `words.tournament_facts.worded` gives the error its message."""

    def __init__(self, fact: Fact) -> None:
        super().__init__(fact)
        self.fact = fact


class WouldWipeError(RefusalError):
    """Ask the referee, then try again with `match_ids` as `may_wipe`."""

    @property
    def match_ids(self) -> tuple[str, ...]:
        return tuple(fixture.id for fixture in self.fact.wiped)

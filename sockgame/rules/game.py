"""What every game offers, so that one journal, one table and one replay serve them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from sockgame.rules.buttons import Buttons
from sockgame.rules.inputs import Input
from sockgame.rules.offers import Conditions, Offers
from sockgame.rules.options import ButtonOptions
from sockgame.rules.start import Start
from sockgame.rules.wheel import SpinWanted


class Summary(Struct, frozen=True):
    """A game's announced standing, as history and brackets read it."""

    teams: tuple[str, ...]
    score: tuple[int, ...]
    winner: int | None
    finished: bool
    started: bool = True  # False until something has happened that is worth resuming.


class Game(Protocol):
    """The pure state of any game that can be journalled and replayed."""

    @property
    def revision(self) -> int:
        """Goes up with every change that must be on disk before it is announced."""

    def apply(self, entry: Input) -> Self:
        """Let time run to the input, then apply it. One that does not apply has no effect."""

    def advance(self, to_us: int) -> Self:
        """Let time run. In one step or in many, the result is the same."""

    def summary(self) -> Summary: ...


class Contest(Game, Protocol):
    """A game with a wheel, team buttons and a start."""

    @property
    def names(self) -> tuple[str, ...]:
        """The teams'."""

    @property
    def options(self) -> ButtonOptions: ...

    @property
    def buttons(self) -> Buttons: ...

    @property
    def contacts(self) -> Buttons:
        """The buttons as the referee has excused them, whether or not their teams are starting."""

    @property
    def spin_wanted(self) -> SpinWanted | None: ...

    @property
    def awaits_start(self) -> bool:
        """A countdown may begin."""

    @property
    def start(self) -> Start | None:
        """The start of the countdown or search that is under way."""

    @property
    def starters(self) -> tuple[tuple[str, ...], ...]:
        """For each team, the named players whose head starts count at the next start."""

    @property
    def searchers(self) -> tuple[str, ...]:
        """For each team, who has the sock now or next. "" is a player with no name."""

    def waits_for(self, head_starts_us: Sequence[int]) -> tuple[int, ...]:
        """The waits at the next start, given each team's head start. Empty if nobody waits."""

    def hangs_on(self, team: int, from_us: int) -> bool:
        """Whether a slap of this team's, from this time on, could change the result."""

    @property
    def lamps(self) -> tuple[bool, ...]:
        """Which teams' lamps are lit."""


GameT = TypeVar("GameT", bound=Game)


def run_until(
    game: GameT,
    to_us: int,
    next_due_us: Callable[[GameT], int | None],
    settle: Callable[[GameT, int], GameT],
) -> GameT:
    """Each timer is settled at its own moment, so that one step and many give the same game."""
    while (due_us := next_due_us(game)) is not None and due_us <= to_us:
        game = settle(game, due_us)
    return game


@dataclass(frozen=True)
class GameKind(Generic[GameT]):
    """How one kind of game is read from a log and reported."""

    name: str  # The log's `game`.
    setup_type: type[Struct]  # The rest of the log's first line.
    input_type: Any  # The union of its inputs.
    begin: Callable[[Any], GameT]
    check: Callable[[Any, Input], None]  # Raises ValueError for an input that misfits the set-up.
    report: Callable[[GameT], dict[str, Any]]
    offers: Callable[[GameT, Conditions], Offers] | None = None  # For a game with a referee.

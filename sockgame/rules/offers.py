"""What a referee may rule just now, and what they must be warned of.

Each game has one function that gives its `Offers`, and every screen only draws them.

- A ruling counts only if it has been on offer, about the same thing, ever since the revision that
  it answers. So two referees who rule on one event score it once.
- Whatever a ruling does must therefore change its offer's `about`, or withdraw the offer.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.inputs import NOW, Input, LineUp, Review
from sockgame.rules.start import FalseStart, Retake

InputT = TypeVar("InputT", bound=Input)

# Stands for every review, since a review carries the referee's own words.
ANY_REVIEW = Review(NOW, 0, "uphold", "")


class Command(Input, frozen=True):
    """A ruling that works the wheel or the countdown. Only what comes of it is logged."""


class SpinWheel(Command, frozen=True):
    """Throw the wheel."""


class HurrySpin(Command, frozen=True):
    """Bring the spin under way to its end."""


class CancelSpin(Command, frozen=True):
    """Abandon the spin under way. It is what undo means until the wheel stops."""


class BeginCountdown(Command, frozen=True):
    """Ready, Steady, GO, where the blocks do not begin it."""


class Offer(Struct, frozen=True):
    """One ruling that the referee may make."""

    ruling: Input
    about: Hashable = None
    prominent: bool = False  # Likely just now, so it is under the thumb and not in a menu.
    repeats: bool = False  # The same foul has just been called, so ask before calling another.
    from_us: int = 0  # Any sooner, it is the last one marked twice.


class StartDisturbed(Struct, frozen=True):
    """The start is taken again, because its timing could not be trusted."""

    cause: str


class MissedSlap(Struct, frozen=True):
    """A faulty button may have lost these teams a slap."""

    teams: tuple[int, ...]


class FinishInDoubt(Struct, frozen=True):
    """The buttons were disturbed after GO."""

    cause: str


class SpinnerFailed(Struct, frozen=True):
    """The real spinner has failed, and the screen's wheel stands in."""

    cause: str


class NotSaved(Struct, frozen=True):
    """A ruling has been shown that the disk does not have yet."""


Notice = Retake | FalseStart | StartDisturbed | MissedSlap
Trouble = FinishInDoubt | SpinnerFailed | NotSaved


class Conditions(Struct, frozen=True):
    """What the table knows that the log does not."""

    spinning: bool = False
    can_hurry: bool = True  # A real wheel takes its own time.
    spinner_failure: str | None = None
    disturbance: str | None = None
    unsaved: bool = False


class Offers(Struct, frozen=True):
    """The rulings on offer and the warnings. `following` fills in the revisions."""

    rulings: Mapping[Input, Offer] = {}
    notice: Notice | None = None  # About the play, so for everyone.
    troubles: tuple[Trouble, ...] = ()  # About the station.
    revision: int = 0
    since: Mapping[Input, int] = {}  # The revision from which each ruling has stood.
    asked_at: int = 0  # The revision at which the prominent rulings last changed.

    def __contains__(self, ruling: Input) -> bool:
        return ruling in self.rulings

    def of(self, kind: type[InputT]) -> list[InputT]:
        return [ruling for ruling in self.rulings if isinstance(ruling, kind)]

    def is_prominent(self, ruling: Input) -> bool:
        return ruling in self.rulings and self.rulings[ruling].prominent

    def stands(self, ruling: Input, revision: int) -> bool:
        """Whether a ruling that answers `revision` still means what it meant then."""
        return self.since.get(_key(ruling), revision + 1) <= revision <= self.revision

    def accepts(self, ruling: Input, revision: int, t_us: int) -> bool:
        return self.stands(ruling, revision) and t_us >= self.rulings[_key(ruling)].from_us

    def following(self, earlier: Offers) -> Offers:
        revision = earlier.revision + (self.rulings != earlier.rulings)
        since = {
            ruling: earlier.since[ruling]
            if ruling in earlier and earlier.rulings[ruling].about == offer.about
            else revision
            for ruling, offer in self.rulings.items()
        }
        asked_at = earlier.asked_at if self._prominent() == earlier._prominent() else revision
        return replace(self, revision=revision, since=since, asked_at=asked_at)

    def _prominent(self) -> list[Offer]:
        return [offer for offer in self.rulings.values() if offer.prominent]


def any_line_up(team: int) -> LineUp:
    """Stands for every change to this team's players."""
    return LineUp(NOW, team, ("",))


def _key(ruling: Input) -> Input:
    if isinstance(ruling, LineUp):
        return any_line_up(ruling.team)
    return ANY_REVIEW if isinstance(ruling, Review) else ruling

"""What a referee can ask of a tournament. Each can be decoded from JSON by its `do`."""

from typing import Annotated

from msgspec import Meta, Struct

from sockgame.rules.inputs import Index, Name
from sockgame.rules.options import Team
from sockgame.tournament.events import Pair
from sockgame.tournament.plan import Format, RoundCount, TableCount, Target, Targets

MatchId = Annotated[str, Meta(max_length=20)]


class _Action(Struct, frozen=True, tag_field="do"):
    pass


class EnterScore(_Action, frozen=True, tag="score"):
    """Enter or correct a result. With `seen`, the match's `stamp`, a stale entry is refused."""

    match: MatchId
    score: Pair
    seen: Name | None = None


class ClearScore(_Action, frozen=True, tag="clear"):
    """Take a result back, or give up a game that is under way so that it starts afresh."""

    match: MatchId


class AddTeam(_Action, frozen=True, tag="add"):
    """A late arrival, or a dropout that has come back."""

    team: Team


class Withdraw(_Action, frozen=True, tag="withdraw"):
    """A dropout: each match that it has left is a walkover."""

    team: Name


class RenameTeam(_Action, frozen=True, tag="rename"):
    """Change a team's name or players, and keep its results."""

    team: Name
    to: Team


class PutOff(_Action, frozen=True, tag="put-off"):
    """Keep a match off the tables for now, or with `on` false, bring it back."""

    match: MatchId
    on: bool = True


class MoveMatch(_Action, frozen=True, tag="move"):
    """Call this match to this table now."""

    match: MatchId
    table: Index


class Rearrange(_Action, frozen=True, tag="rearrange"):
    """More or fewer tables, or other targets for the matches that have not begun."""

    tables: TableCount
    targets: Targets


class SetHeadStarts(_Action, frozen=True, tag="head-starts"):
    """Turn the players' head starts on or off for the event."""

    on: bool


class SetFinishBy(_Action, frozen=True, tag="finish-by"):
    """Set the Unix time by which play should be over, or with None, take the deadline away."""

    at_s: Annotated[int, Meta(ge=0, le=2**36)] | None


class Shorten(_Action, frozen=True, tag="shorten"):
    """Play each round that has not begun to this target, or to its stage's if that is lower."""

    target: Target
    keep_final: bool = False


class SetRounds(_Action, frozen=True, tag="rounds"):
    """More or fewer rounds in a Swiss tournament. One that has begun is always played."""

    rounds: RoundCount


class Redraw(_Action, frozen=True, tag="redraw"):
    """Draw again before play begins, with the late teams and those in `add`, but no dropout."""

    shuffle: bool = True  # Otherwise the seeding stays.
    format: Format | None = None  # None keeps it.
    rounds: RoundCount | None = None
    add: tuple[Team, ...] = ()


class MoveTeam(_Action, frozen=True, tag="move-team"):
    """Put a team in the group with this letter."""

    team: Name
    group: Name


class CheckIn(_Action, frozen=True, tag="check-in"):
    """A team has arrived, or with `on` false, was ticked by mistake."""

    team: Name
    on: bool = True


class WithdrawAbsent(_Action, frozen=True, tag="withdraw-absent"):
    """End the check-in: every team in `Tournament.absent` is a no-show."""


class AnswerQuery(_Action, frozen=True, tag="answer"):
    """Have the bracket follow a game that disagrees with it, or keep the bracket as it is."""

    match: MatchId
    follow_game: bool


class BeginGame(_Action, frozen=True):
    """The service's own: the match is to be played on a screen, under this tag if it has none."""

    match: str
    table: int | None
    tag: str


class ReportGame(_Action, frozen=True):
    """The service's own: what the journal says of a game."""

    tag: str
    score: Pair | None
    line_count: int


RefereeAction = (
    EnterScore | ClearScore | AddTeam | Withdraw | RenameTeam | PutOff | MoveMatch | Rearrange
    | AnswerQuery | SetHeadStarts | SetFinishBy | Shorten | SetRounds | Redraw | MoveTeam
    | CheckIn | WithdrawAbsent
)  # fmt: skip
Action = RefereeAction | BeginGame | ReportGame

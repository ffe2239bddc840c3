"""Everything that a page may say. The pages ship with the station, so this is not a public API."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from sockgame.devices.touch.messages import TouchReport
from sockgame.rules.inputs import Name
from sockgame.rules.options import Points, Team
from sockgame.sheets.tournament_files import FileKind
from sockgame.table.disputes import MAX_REASON
from sockgame.tournament.actions import MatchId, RefereeAction
from sockgame.tournament.plan import Format, RoundCount, TableCount, Targets

Count = Annotated[int, Meta(ge=0, le=2**53)]
Key = Annotated[str, Meta(max_length=64)]
Typed = Annotated[str, Meta(max_length=30_000)]


class TypedTeam(Team, frozen=True):
    """A team as it was typed, so that one past the limits is refused in words."""

    name: Typed
    players: tuple[Typed, ...] = ()


class Message(Struct, frozen=True, kw_only=True, tag_field="say", forbid_unknown_fields=True):
    """One request from a page. Its `say` tells which."""

    id: Count = 0  # Its reply names this.


class Hello(Message, frozen=True, tag="hello"):
    """The first on every connection. Its token decides the role."""

    token: Key
    again: bool = False  # This page has been connected before.
    language: Key = ""  # The page's.
    phone: Key = ""  # What the browser calls itself, from one visit to the next.


class Ping(Message, frozen=True, tag="ping"):
    """Shows that the page is awake, which keeps its connection and its table open."""

    table: Key | None = None  # The phone table that this page has on show.


class TakeButtons(Message, frozen=True, tag="take-buttons"):
    """This device is to be these teams' buttons; with none, nobody's."""

    teams: Annotated[tuple[Count, ...], Meta(max_length=4)]


class Touches(Message, frozen=True, tag="touches"):
    """What has happened on a button device since its last report."""

    report: TouchReport


class SeatChoice(Message, frozen=True, tag="choice"):
    """A seat's move, which its room's own type checks."""

    choice: msgspec.Raw


class OfferSeat(Message, frozen=True, tag="offer-seat"):
    """Asks for a code with which another phone can take this seat, or withdraws it."""

    standing: bool


class Press(Message, frozen=True, tag="press"):
    """One of the TV's keys. An arrow names no screen, since it may be pressed again and again."""

    action: Key
    screen: Count | None = None
    revision: Count | None = None


class Text(Message, frozen=True, tag="text"):
    """Answers the TV's prompt from the phone's keyboard."""

    text: Typed
    screen: Count


class Tap(Message, frozen=True, tag="tap"):
    """A phone's ruling: one control of the board that it was sent."""

    table: Key
    revision: Count
    control: Annotated[str, Meta(max_length=256)]


class Rounds(Message, frozen=True, tag="rounds"):
    """Asks which rounds of a match can be reviewed."""

    game: Key


class Evidence(Message, frozen=True, tag="evidence"):
    """Asks for one round's timeline, and the remedies on offer."""

    game: Key
    round: Count


class ReviewRuling(Message, frozen=True, tag="dispute"):
    """Applies one of the remedies that came with the evidence."""

    game: Key
    round: Count
    step: Count  # As it came with the evidence.
    remedy: Count
    reason: Annotated[str, Meta(max_length=MAX_REASON)]


class CountdownReport(Message, frozen=True, tag="countdown"):
    """What became of a countdown on the phone that began it."""

    table: Key
    start: Count
    outcome: Literal["shown", "slept"]


class OpenTable(Message, frozen=True, tag="open-table"):
    """Starts a friendly that this phone referees."""

    teams: tuple[TypedTeam, TypedTeam]
    target: Points | None = None
    page: Key | None = None  # Names the page, which may ask again on a new connection.


class ResumeTable(Message, frozen=True, tag="resume-table"):
    """Carries on a saved friendly, or joins its table."""

    game: Key
    again: bool = False  # The page is coming back by itself.
    opened_as: OpenTable | None = None  # To open it afresh, if nothing had been done in it.


class CloseTable(Message, frozen=True, tag="close-table"):
    """Saves a phone's match and frees it for another screen."""

    table: Key


class RefereeMatch(Message, frozen=True, tag="play"):
    """Referee a tournament's match from this phone."""

    tournament: Name
    match: MatchId
    table: Count | None = None
    game: Key | None = None  # From a phone that is coming back: only if it is still this game.


class OpenList(Message, frozen=True, tag="open-list"):
    """Asks how a typed list of teams, or else a file, would be read."""

    text: Typed = ""
    file: bytes | None = None
    name: Annotated[str, Meta(max_length=255)] = "The file"


class ChangeList(Message, frozen=True, tag="change-list"):
    """Chooses a reading, switches a line in or out, or gives a column a meaning."""

    list: Key
    what: Literal["choice", "line", "column"]
    at: Count
    meaning: Count = 0


class CheckName(Message, frozen=True, tag="check-name"):
    """Asks whether a new tournament could have this name."""

    name: Name


class Preview(Message, frozen=True, tag="preview"):
    """What each format would come to."""

    teams: Typed | tuple[Team, ...]
    tables: TableCount = 1
    targets: Targets = Targets()
    rounds: RoundCount | None = None  # For Swiss.
    finish_by: Key = ""  # A time of day.
    win_by: Literal[1, 2] = 1
    third_place: bool = False  # In the formats that can have it.


class Draw(Message, frozen=True, tag="draw"):
    """Makes a tournament, and opens it."""

    name: Name
    teams: Typed | tuple[Team, ...]
    format: Format
    tables: TableCount = 1
    targets: Targets = Targets()
    win_by: Literal[1, 2] = 1
    third_place: bool = False
    shuffle: bool = False
    rounds: RoundCount | None = None
    finish_by: Key = ""


class OpenTournament(Message, frozen=True, tag="open-tournament"):
    """Puts a saved tournament on the TV and on every phone."""

    tournament: Name
    again: bool = False  # The page was showing it before a restart: only if no other is open.


class Act(Message, frozen=True, tag="act"):
    """A referee's change to the open tournament."""

    tournament: Name
    action: RefereeAction
    may_wipe: frozenset[MatchId] = frozenset()


class SaveTeam(Message, frozen=True, tag="save-team"):
    """A late team, or a team's new name and players."""

    tournament: Name
    team: TypedTeam
    instead_of: Name | None = None
    redraw: bool = False  # A late team is to be in a new draw.
    may_wipe: frozenset[MatchId] = frozenset()


class SetDeadline(Message, frozen=True, tag="deadline"):
    """A time of day on the station's clock, by which play should be over."""

    tournament: Name
    at: Key


class DeleteTournament(Message, frozen=True, tag="delete-tournament"):
    """Removes a tournament for good."""

    tournament: Name


class FindGame(Message, frozen=True, tag="find-game"):
    """Asks for the id of a tournament match's game, to review it."""

    tournament: Name
    match: MatchId


class Export(Message, frozen=True, tag="export"):
    """Asks for the open tournament's results or slips as a file."""

    tournament: Name
    what: FileKind


TournamentMessage = (
    OpenList | ChangeList | CheckName | Preview | Draw | OpenTournament | Act | SaveTeam | Export
    | SetDeadline | DeleteTournament
)  # fmt: skip
ButtonsMessage = TakeButtons | Touches
SeatMessage = SeatChoice | OfferSeat
ReviewMessage = Rounds | Evidence | ReviewRuling
AnyMessage = (
    Hello | Ping | SeatMessage | Press | Text | Tap | CountdownReport | OpenTable | ResumeTable
    | CloseTable | RefereeMatch | FindGame | ButtonsMessage | TournamentMessage
    | ReviewMessage
)  # fmt: skip

_DECODER = msgspec.json.Decoder(AnyMessage)


def parse(text: str) -> Message | None:
    """None for anything that no page of ours would send."""
    try:
        message: Message = _DECODER.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return message


def parse_choice(message: SeatChoice, choice_type: type) -> object | None:
    try:
        return msgspec.json.decode(message.choice, type=choice_type)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None

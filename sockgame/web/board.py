"""A game as phones draw it. The station words everything; a page only lays it out."""

from typing import Any, Literal, Protocol

from msgspec import Struct

from sockgame.rules.inputs import Input
from sockgame.table.table import View
from sockgame.words.spoken import Phrase

Look = Literal["yes", "no", "go", "team", "plain"]
# "main" and a race's "lanes" are under the thumb. Each of the others is one tap away.
Group = Literal["main", "lanes", "undo", "items", "foul", "more", "landed"]


class Side(Struct, frozen=True, omit_defaults=True):
    """One team's score."""

    name: str
    score: int
    player: str = ""
    note: str = ""
    lit: bool = False


class Stage(Struct, frozen=True, omit_defaults=True):
    """The one big thing."""

    moment: Literal["spin", "spinning", "choose", "call", "search", "claim", "verdict", "won"]
    headline: str
    detail: str = ""
    award: str = ""
    team: int | None = None  # Whose colour it takes.
    foul: bool = False
    picture: str | None = None
    badges: tuple[str, ...] = ()
    also: str = ""  # Under a called item: what the room calls it.


class RoundLine(Struct, frozen=True, omit_defaults=True):
    """A finished round, or an entry in a race's list."""

    index: int
    item: str
    words: str
    team: int | None = None


class Control(Struct, frozen=True, omit_defaults=True):
    """A phone names one of these to make its ruling, so it can make no other."""

    id: str
    label: str
    group: Group = "main"
    look: Look = "plain"
    team: int | None = None
    picture: str | None = None
    off: bool = False
    since: int = 0  # A tap that answers an earlier revision is too late.
    ask: str = ""  # A question to put before it is sent.


class BoardContent(Struct, frozen=True):
    """The part of a board that depends on the kind of game."""

    title: str
    sides: tuple[Side, ...]
    stage: Stage
    rounds: tuple[RoundLine, ...] = ()  # Or a race's list.
    reviewable: bool = False
    is_race: bool = False  # Then `rounds` is its list.


class PhoneBoard(Struct, frozen=True):
    """One table, as it is sent to phones."""

    key: str  # New each time the game is put on a table. A tap names it and the revision.
    game: str  # Its id in the journal.
    name: str
    number: int
    on_phone: bool
    match: str | None  # Its place in the tournament, if a phone has it.
    revision: int
    asked_at: int  # The revision at which the buttons under the thumb last changed.
    start: int | None  # Tells one countdown from the next.
    signal: str
    paused: bool
    notices: tuple[str, ...]
    showing: BoardContent
    controls: tuple[Control, ...] = ()
    signal_words: str = ""  # For a wait or a team's own GO, which name who they are for.
    # For a phone table's voice: its words, and its item in each of the room's two languages.
    speech: str = ""
    also_called: tuple[Phrase, ...] = ()
    repeatable: bool = False


Controls = list[tuple[Control, Input]]


class GameBoard(Protocol):
    """What one kind of game's board module gives."""

    def content(self, view: View[Any]) -> BoardContent: ...

    def controls(self, view: View[Any]) -> Controls: ...

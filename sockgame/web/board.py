"""A game as phones draw it. The station words everything; a page only lays it out."""

from typing import Literal

from msgspec import Struct

from sockgame.rules.inputs import Input

Look = Literal["yes", "no", "go", "team", "plain"]
# "main" and a race's "lanes" are under the thumb. Each of the others is one tap away.
Group = Literal["main", "lanes", "undo", "items", "foul", "more", "landed"]
Order = Input | Literal["spin", "start"]


class Side(Struct, frozen=True, omit_defaults=True):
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


class Played(Struct, frozen=True, omit_defaults=True):
    index: int
    item: str
    words: str
    team: int | None = None


class Control(Struct, frozen=True, omit_defaults=True):
    """A phone names one of these to give its order, so it can give no other."""

    id: str
    label: str
    group: Group = "main"
    look: Look = "plain"
    team: int | None = None
    picture: str | None = None
    off: bool = False


class BoardContent(Struct, frozen=True):
    """The part of a board that depends on the kind of game."""

    title: str
    sides: tuple[Side, ...]
    stage: Stage
    step: int  # Changes with each spin, choice and ruling.
    notice: str = ""
    rounds: tuple[Played, ...] = ()  # Or a race's list.
    reviewable: bool = False


class Board(Struct, frozen=True):
    key: str  # This sitting of this game. A tap names it and the revision.
    game: str  # Its id in the journal, which outlasts a sitting.
    name: str
    number: int
    on_phone: bool
    match: str | None  # Its place in the tournament, if a phone has it.
    revision: int
    start: int | None  # Tells one countdown from the next.
    signal: str
    paused: bool
    unsaved: bool
    showing: BoardContent
    controls: tuple[Control, ...] = ()


Orders = list[tuple[Control, Order]]

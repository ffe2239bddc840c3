"""The score and the markers of a game that is played with the real cards."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sockgame.rules.chain import Chain
from sockgame.rules.game import Summary
from sockgame.rules.inputs import Index, Input, Undo
from sockgame.supernatural.board import Phase
from sockgame.supernatural.deal import Seating, turn_order
from sockgame.supernatural.deck import GHOST_TOTAL, SOCK_TOTAL, TONYS, Sock
from sockgame.supernatural.game import summary_of
from sockgame.supernatural.scoring import points

_AFTER: dict[Phase, Phase] = {
    "lay": "reveal",
    "reveal": "socks",
    "socks": "ghosts",
    "ghosts": "score",
}


class Next(Input, frozen=True, tag="next"):
    """This phase is done."""


class Tony(Input, frozen=True, tag="tony"):
    """Terrible Tony broke this seat's dryer."""

    seat: Index


class Dave(Input, frozen=True, tag="dave"):
    """This seat played Defensive Dave."""

    seat: Index


class Dry(Input, frozen=True, tag="dry"):
    """What was in this seat's dryer."""

    seat: Index
    socks: Annotated[tuple[Sock, ...], Meta(max_length=SOCK_TOTAL)]


class Load(Struct, frozen=True):
    """Socks that one player has dried, and what they scored."""

    round: int
    seat: int
    socks: tuple[Sock, ...]
    points: int


class ScoreSheet(Struct, frozen=True):
    """The scores and the turn of a game with real cards: the part that Undo takes back."""

    first: int
    round: int = 1
    phase: Phase = "lay"
    tonys: int = 0
    broken: frozenset[int] = frozenset()
    guarded: frozenset[int] = frozenset()
    guarded_next: frozenset[int] = frozenset()
    loads: tuple[Load, ...] = ()

    @property
    def last_round(self) -> bool:
        # No game outlasts its ghosts, even if nobody marks a Tony.
        return self.tonys == TONYS or self.round == GHOST_TOTAL


class Companion(Struct, frozen=True):
    """The scorekeeper for a game that is played with real cards."""

    seating: Seating
    sheet: ScoreSheet
    undo_stack: Chain[ScoreSheet] | None = None
    revision: int = 0

    @classmethod
    def begin(cls, seating: Seating) -> Companion:
        return cls(seating, ScoreSheet(seating.first))

    def apply(self, entry: Input) -> Companion:
        if isinstance(entry, Undo) and self.undo_stack:
            sheet, undo_stack = self.undo_stack.last, self.undo_stack.earlier
        elif (sheet := self._after(entry)) != self.sheet:
            undo_stack = Chain(self.sheet, self.undo_stack)
        else:
            return self
        return Companion(self.seating, sheet, undo_stack, self.revision + 1)

    def advance(self, to_us: int) -> Companion:
        return self

    def summary(self) -> Summary:
        finished = self.sheet.phase == "over"
        return summary_of(self.seating, self.scores, finished=finished, started=self.revision > 0)

    @property
    def scores(self) -> tuple[int, ...]:
        seats = range(len(self.seating.players))
        return tuple(
            sum(load.points for load in self.sheet.loads if load.seat == at) for at in seats
        )

    @property
    def to_score(self) -> list[int]:
        """The seats whose dryers have yet to be counted, in turn order."""
        return self._to_score(self.sheet) if self.sheet.phase == "score" else []

    @property
    def may_mark_tony(self) -> bool:
        # He is drawn in the reveal, but a table that forgot may still mark him before scoring.
        return self.sheet.phase in ("reveal", "socks", "ghosts") and not self.sheet.last_round

    @property
    def may_mark_dave(self) -> bool:
        return self.sheet.phase == "ghosts" and not self.sheet.last_round

    def _to_score(self, sheet: ScoreSheet) -> list[int]:
        done = sheet.broken | {load.seat for load in sheet.loads if load.round == sheet.round}
        return [at for at in turn_order(sheet.first, len(self.seating.players)) if at not in done]

    def _after(self, entry: Input) -> ScoreSheet:
        sheet = self.sheet
        match entry:
            case Next() if sheet.phase in _AFTER:
                sheet = replace(sheet, phase=_AFTER[sheet.phase])
            case Next() if sheet.phase == "refill":
                sheet = replace(sheet, round=sheet.round + 1, phase="lay")
            case Tony(seat=seat) if self.may_mark_tony:
                sheet = replace(sheet, tonys=sheet.tonys + 1, broken=sheet.broken | {seat})
            case Dave(seat=seat) if self.may_mark_dave:
                sheet = replace(sheet, guarded_next=sheet.guarded_next | {seat})
            case Dry(seat=seat, socks=socks) if seat in self.to_score:
                load = Load(sheet.round, seat, socks, points(self.seating.deck, socks))
                sheet = replace(sheet, loads=(*sheet.loads, load))
        if sheet.phase != "score" or self._to_score(sheet):
            return sheet
        if sheet.last_round:
            return replace(sheet, phase="over")
        return replace(
            sheet,
            phase="refill",
            first=(sheet.first + 1) % len(self.seating.players),
            broken=frozenset(),
            guarded=sheet.guarded_next,
            guarded_next=frozenset(),
        )

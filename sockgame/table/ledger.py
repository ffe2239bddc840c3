"""Applies a game's inputs, journals them, and holds each ruling back until it is saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic

from msgspec import Struct, json

from sockgame.rules.game import GameKind, GameT
from sockgame.rules.inputs import Input, Tick
from sockgame.rules.log import header_line, input_line
from sockgame.store.journal import Journal
from sockgame.store.recording import Recording
from sockgame.table.clock import Clock

# A slow disk delays a ruling for this long at most. It is then shown, marked as not saved yet.
SAVE_WAIT_US = 250_000


class Ledger(Generic[GameT]):
    """`live` has every input in it. `shown` is what may be announced."""

    def __init__(
        self,
        kind: GameKind[GameT],
        setup: Any,
        game: GameT,
        recording: Recording,
        clock: Clock,
        judged_us: int = 0,
    ) -> None:
        self.kind = kind
        self.setup = setup
        self.recording = recording
        self.live = self.shown = game
        self.judged_us = judged_us
        self.may_write: Callable[[], bool] = lambda: True  # A leased game asks its lease.
        self.as_announced: Callable[[GameT], GameT] = lambda game: game
        self._clock = clock
        self._origin_us = clock.now_us() - judged_us
        self._lines_to_save = self._lines_shown = 0
        self._held_since_us: int | None = None

    @classmethod
    def begin(
        cls,
        kind: GameKind[GameT],
        setup: Struct,
        journal: Journal,
        clock: Clock,
        tag: str | None = None,
    ) -> Ledger[GameT]:
        game = kind.begin(setup)
        recording = journal.begin(kind.name, header_line(kind, setup), game.summary(), tag)
        return cls(kind, setup, game, recording, clock)

    @classmethod
    def resume(
        cls, kind: GameKind[GameT], game_id: str, journal: Journal, clock: Clock
    ) -> Ledger[GameT]:
        """Game time carries on from the last line."""
        recording = journal.reopen(game_id)
        log = recording.as_saved_game().log_of(recording.lines, kind)
        ledger = cls(kind, log.setup, log.at_last_line(), recording, clock, log.last_us)
        ledger._lines_shown = len(recording.lines)  # They may still be waiting for the disk.
        return ledger

    def now_us(self) -> int:
        return self.to_game_us(self._clock.now_us())

    def to_game_us(self, clock_us: int) -> int:
        return clock_us - self._origin_us

    def to_clock_us(self, game_us: int) -> int:
        return game_us + self._origin_us

    @property
    def holding(self) -> bool:
        return self._held_since_us is not None

    @property
    def unsaved(self) -> bool:
        """A ruling has been shown that the disk does not have yet."""
        return self.recording.saved_count < self._lines_shown

    def check(self, entry: Input) -> None:
        """Raises ValueError for an input whose line could not be read back, losing the game."""
        self.kind.check(self.setup, json.decode(input_line(entry), type=self.kind.input_type))

    def enter(self, entry: Input) -> None:
        assert entry.t_us >= self.judged_us, "the log is in time order"
        self._record(entry, self.live.apply(entry))

    def advance(self, to_us: int) -> None:
        if to_us <= self.judged_us:
            return
        game = self.live.advance(to_us)
        if game.revision != self.live.revision:
            self._record(Tick(to_us), game)
        self.live, self.judged_us = game, to_us

    def announce(self) -> GameT:
        """Bring `shown` up to date, if the disk allows it or has had its time."""
        if self._held_since_us is not None:
            saved = self.recording.saved_count >= self._lines_to_save
            if not saved and self.now_us() - self._held_since_us < SAVE_WAIT_US:
                return self.shown
            self._held_since_us, self._lines_shown = None, self._lines_to_save
        self.shown = self.as_announced(self.live)
        return self.shown

    def _record(self, entry: Input, game: GameT) -> None:
        ruled = game.revision != self.live.revision
        self.recording.append(
            input_line(entry), game.summary() if ruled else self.recording.summary
        )
        self.live, self.judged_us = game, entry.t_us
        if ruled:
            self._lines_to_save = len(self.recording.lines)
            if self._held_since_us is None:
                self._held_since_us = self.now_us()

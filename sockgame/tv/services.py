"""What scenes are handed besides the `Ui`. Each takes only the parts that it uses."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct

from sockgame.art.icons import Icon
from sockgame.devices.hardware import Hardware
from sockgame.rules.game import GameKind, GameT
from sockgame.store.item_library import ItemLibrary
from sockgame.store.journal import Journal
from sockgame.store.players import PlayerList
from sockgame.table.clock import Clock
from sockgame.table.ledger import Ledger
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.tv.kit.scene import Scene, Ui

if TYPE_CHECKING:
    from sockgame.rules.performances import Performance
    from sockgame.store.records import Records
    from sockgame.table.head_starts import HeadStarts
    from sockgame.table.tournaments import TournamentService


class TvGame(Protocol):
    """What the TV needs to list, describe and carry on a saved game of one kind."""

    icon: Icon

    def kind(self) -> GameKind[Any]: ...

    def describe(self, game: Any) -> list[str]: ...

    def performances(self, game: Any) -> list["Performance"]: ...

    def scene(self, ui: Ui, host: "GameHost", ledger: Ledger[Any]) -> Scene: ...


@dataclass(frozen=True, eq=False)
class GameHost:
    """What it takes to play a game on this TV."""

    folder: Path | None  # Where things are saved. None in the demo, which saves nothing.
    journal: Journal
    hardware: Hardware
    clock: Clock
    random: Random
    game_named: Callable[[str], TvGame | None]
    phone_bridge: PhoneBridge = field(default_factory=PhoneBridge)

    @cached_property
    def players(self) -> PlayerList:
        return PlayerList(self.folder)

    @cached_property
    def records(self) -> "Records":
        from sockgame.store.records import Records

        return Records(self.folder, self.journal, self.players, self.game_named)

    @cached_property
    def head_starts(self) -> "HeadStarts":
        from sockgame.table.head_starts import HeadStarts

        return HeadStarts(self.players, self.records.recent_searches)

    def begin(self, kind: GameKind[GameT], setup: Struct) -> Ledger[GameT]:
        return Ledger.begin(kind, setup, self.journal, self.clock)

    def resume(self, kind: GameKind[GameT], game_id: str) -> Ledger[GameT]:
        return Ledger.resume(kind, game_id, self.journal, self.clock)


@dataclass(eq=False)
class Services:
    """All of them, for the home screen to hand out."""

    host: GameHost
    library: ItemLibrary

    def said_as(self) -> dict[str, str]:
        return self.library.sets.said_as() | self.host.players.said_as()

    @cached_property
    def tournaments(self) -> "TournamentService":
        # Late, so that the first frame does not wait for it.
        from sockgame.table.tournaments import TournamentService

        return TournamentService(self.host.folder, self.host.journal, self.library.current_wheel)

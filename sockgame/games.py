"""Every kind of game. This is the one place where a new one is named.

Each part is imported when it is asked for, so that a launch pays only for the game that is played,
and `replay` needs neither pygame nor the web stack.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from sockgame.rules.game import GameKind
from sockgame.rules.log import Log, read_log

if TYPE_CHECKING:
    from sockgame.art.icons import Icon
    from sockgame.rules.performances import Performance
    from sockgame.table.ledger import Ledger
    from sockgame.tv.kit.scene import Scene, Ui
    from sockgame.tv.services import GameHost
    from sockgame.web.board import GameBoard


class GameParts:
    """One kind of game: its rules, its words, its screen, and its board on the phones."""

    icon: Icon

    def kind(self) -> GameKind[Any]:
        raise NotImplementedError

    def describe(self, game: Any) -> list[str]:
        raise NotImplementedError

    def scene(self, ui: Ui, host: GameHost, ledger: Ledger[Any]) -> Scene:
        raise NotImplementedError

    def performances(self, game: Any) -> list[Performance]:
        raise NotImplementedError

    def board(self) -> GameBoard:
        """Only for a game that is played at a `Table`."""
        raise NotImplementedError


class _Match(GameParts):
    icon = "wheel"

    def kind(self) -> GameKind[Any]:
        from sockgame.rules.match.kind import MATCH

        return MATCH

    def describe(self, game: Any) -> list[str]:
        from sockgame.words.match import describe

        return describe(game)

    def scene(self, ui: Ui, host: GameHost, ledger: Ledger[Any]) -> Scene:
        from sockgame.tv.match.scene import MatchScene

        return MatchScene(ui, host, ledger)

    def performances(self, game: Any) -> list[Performance]:
        from sockgame.rules.performances import of_match

        return of_match(game)

    def board(self) -> GameBoard:
        from sockgame.web import match_board

        return match_board


class _Race(GameParts):
    icon: Icon = "race"

    def kind(self) -> GameKind[Any]:
        from sockgame.rules.race.kind import RACE

        return RACE

    def describe(self, game: Any) -> list[str]:
        from sockgame.words.race import describe

        return describe(game)

    def scene(self, ui: Ui, host: GameHost, ledger: Ledger[Any]) -> Scene:
        from sockgame.tv.race.scene import RaceScene

        return RaceScene(ui, host, ledger)

    def performances(self, game: Any) -> list[Performance]:
        from sockgame.rules.performances import of_race

        return of_race(game)

    def board(self) -> GameBoard:
        from sockgame.web import race_board

        return race_board


class _Trial(_Race):
    icon = "stopwatch"

    def kind(self) -> GameKind[Any]:
        from sockgame.rules.trial import TRIAL

        return TRIAL

    def describe(self, game: Any) -> list[str]:
        from sockgame.words.records import describe_trial

        return describe_trial(game)

    def scene(self, ui: Ui, host: GameHost, ledger: Ledger[Any]) -> Scene:
        from sockgame.tv.trial.scene import TrialScene

        return TrialScene(ui, host, ledger)

    def performances(self, game: Any) -> list[Performance]:
        from sockgame.rules.trial import of_trial

        return of_trial(game)


class _Supernatural(GameParts):
    icon = "ghost"

    def kind(self) -> GameKind[Any]:
        from sockgame.supernatural.kind import SUPERNATURAL

        return SUPERNATURAL

    def describe(self, game: Any) -> list[str]:
        from sockgame.words.supernatural.events import describe

        return describe(game)

    def scene(self, ui: Ui, host: GameHost, ledger: Ledger[Any]) -> Scene:
        from sockgame.tv.supernatural.game_scene import resumed_table

        return resumed_table(ui, host, ledger)

    def performances(self, game: Any) -> list[Performance]:
        from sockgame.supernatural.performances import of_card_game

        return of_card_game(game.board.deal, game.summary())


class _SupernaturalCards(GameParts):
    icon = "ghost"

    def kind(self) -> GameKind[Any]:
        from sockgame.supernatural.kind import SUPERNATURAL_CARDS

        return SUPERNATURAL_CARDS

    def describe(self, game: Any) -> list[str]:
        from sockgame.words.supernatural.events import describe_cards

        return describe_cards(game)

    def scene(self, ui: Ui, host: GameHost, ledger: Ledger[Any]) -> Scene:
        from sockgame.tv.supernatural.companion_scene import CompanionScene

        return CompanionScene(ui, ledger)

    def performances(self, game: Any) -> list[Performance]:
        from sockgame.supernatural.performances import of_card_game

        return of_card_game(game.seating, game.summary())


# By the name that a game's log carries.
GAMES: dict[str, GameParts] = {
    "match": _Match(),
    "race": _Race(),
    "trial": _Trial(),
    "supernatural": _Supernatural(),
    "supernatural-cards": _SupernaturalCards(),
}


def kind_named(name: str) -> GameKind[Any]:
    if name not in GAMES:
        raise ValueError(f"`game` is {name[:40]!r}; it must be one of: {', '.join(GAMES)}")
    return GAMES[name].kind()


def read_any_log(lines: Iterable[str]) -> Log[Any]:
    return read_log(lines, kind_named)

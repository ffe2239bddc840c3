"""How the board's menus and dialogs read and change the open tournament."""

from collections.abc import Callable
from functools import partial

from sockgame.errors import SockGameError
from sockgame.table.tournaments import TournamentService
from sockgame.text import joined, tr, trn
from sockgame.tournament.actions import RefereeAction
from sockgame.tournament.decide import MayWipe
from sockgame.tournament.facts import Fact, WouldWipeError
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Scene
from sockgame.tv.sound import Cue
from sockgame.tv.tournament.asking import show_refusal, when_answered
from sockgame.words.tournament import match_text
from sockgame.words.tournament_facts import fact_text

_NAMED_IN_FULL = 6


class TournamentClient:
    """Sends the referee's actions to the service, shows its answers, and returns to the board."""

    def __init__(self, board: Scene, service: TournamentService) -> None:
        self.board = board
        self.ui = board.ui
        self.service = service
        self._last_seen = service.view.tournament

    @property
    def tournament(self) -> Tournament:
        """Once it is deleted, it stays as it last was until the board has closed."""
        self._last_seen = self.service.view.tournament or self._last_seen
        assert self._last_seen is not None, "a board is only reached through an open tournament"
        return self._last_seen

    def close_if_deleted(self) -> bool:
        if deleted := self.service.view.tournament is None:
            self.ui.banner.notify(fact_text(Fact("deleted", tournament=self.tournament.name)))
            self.board.close()
        return deleted

    def act(
        self,
        action: RefereeAction,
        *,
        stay: bool = False,
        may_wipe: MayWipe = (),
        refused: Callable[[SockGameError], None] | None = None,
    ) -> None:
        """Asks first if it would wipe later matches. With `stay`, no screen is closed."""

        def done(message: str) -> None:
            self.ui.banner.notify(message)
            if not stay:
                self.back_to_the_board()

        def failed(error: SockGameError) -> None:
            if not isinstance(error, WouldWipeError):
                (refused or partial(show_refusal, self.ui))(error)
                return
            wiped = [match_text(fixture) for fixture in error.fact.wiped]
            more = len(wiped) - _NAMED_IN_FULL
            lines = [tr("That changes who plays in"), *wiped[:_NAMED_IN_FULL]]
            lines += [tr("and {count} more", count=more)] * (more > 0)
            title = trn("Wipe {count} match?", "Wipe {count} matches?", len(wiped))
            wipe = partial(self.act, action, stay=stay, may_wipe=error.match_ids)
            choices = [Row(tr("No, change nothing")), Row(tr("Yes, wipe"), wipe)]
            self.ui.audio.play(Cue.WARNING)
            self.ask(title, joined("\n", lines), choices)

        when_answered(self.ui, self.service.do(action, may_wipe=may_wipe), done, failed)

    def row(self, label: str, action: RefereeAction, *, stay: bool = False) -> Row:
        return Row(label, partial(self.act, action, stay=stay))

    def ask(self, title: str, text: str, choices: list[Row], columns: int = 1) -> None:
        self.ui.scenes.open(Dialog(self.ui, title, text, choices, columns=columns))

    def back_to_the_board(self) -> None:
        scenes = self.ui.scenes
        if self.board in scenes[:-1]:
            scenes[scenes.index(self.board) + 1].close()

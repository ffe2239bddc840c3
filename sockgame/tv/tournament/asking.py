"""Asks the service for something, and carries on drawing until it answers."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from sockgame.errors import SockGameError
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.actions import RefereeAction
from sockgame.tournament.decide import MayWipe
from sockgame.tournament.facts import WouldWipeError
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.sound import Cue
from sockgame.words.tournament import match_text, matches_text

_PATIENCE_US = 500_000
_NAMED_IN_FULL = 6
T = TypeVar("T")


def open_tournament(ui: Ui, tournaments: TournamentService) -> Tournament:
    tournament = tournaments.view.tournament
    assert tournament is not None, "these screens are only reached through an open tournament"
    return tournament


def when_answered(
    ui: Ui,
    future: Future[T],
    then: Callable[[T], object],
    refused: Callable[[SockGameError], object] | None = None,
) -> None:
    wait = _Wait(ui, future, then, refused or partial(show_refusal, ui))
    ui.tasks.append(wait)
    wait.poll()


def show_refusal(ui: Ui, error: SockGameError) -> None:
    ui.audio.play(Cue.WARNING)
    ui.scenes.open(Dialog(ui, "That cannot be done", f"{error}."))


def act(
    ui: Ui,
    tournaments: TournamentService,
    action: RefereeAction,
    then: Callable[[], object] = lambda: None,
    *,
    may_wipe: MayWipe = (),
) -> None:
    """Do it and say so, asking first if it would wipe later matches."""

    def done(message: str) -> None:
        ui.banner.notify(message)
        then()

    def refused(error: SockGameError) -> None:
        if not isinstance(error, WouldWipeError):
            show_refusal(ui, error)
            return
        wiped = [match_text(fixture) for fixture in error.fact.wiped]
        more = len(wiped) - _NAMED_IN_FULL
        lines = ["That changes who plays in", *wiped[:_NAMED_IN_FULL]]
        text = "\n".join(lines) + f"\nand {more} more" * (more > 0)
        choices = [
            Row("No, change nothing"),
            Row("Yes, wipe", lambda: act(ui, tournaments, action, then, may_wipe=error.match_ids)),
        ]
        title = f"Wipe {matches_text(len(wiped))}?"
        ui.audio.play(Cue.WARNING)
        ui.scenes.open(Dialog(ui, title, text, choices))

    when_answered(ui, tournaments.do(action, may_wipe=may_wipe), done, refused)


class _Wait(Generic[T]):
    def __init__(
        self,
        ui: Ui,
        future: Future[T],
        then: Callable[[T], object],
        refused: Callable[[SockGameError], object],
    ) -> None:
        self._ui = ui
        self._future = future
        self._then = then
        self._refused = refused
        self._say_so_us: int | None = ui.clock.now_us() + _PATIENCE_US

    def poll(self) -> None:
        ui = self._ui
        if not self._future.done():
            if self._say_so_us is not None and ui.clock.now_us() >= self._say_so_us:
                self._say_so_us = None
                ui.banner.notify("One moment: the saved tournaments are busy")
            return
        ui.tasks.remove(self)
        ui.frame_wanted = True
        try:
            answer = self._future.result()
        except SockGameError as error:
            self._refused(error)
        else:
            self._then(answer)

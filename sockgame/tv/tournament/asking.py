"""Asks the service for something, and carries on drawing until it answers."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from sockgame.errors import SockGameError
from sockgame.tournament.actions import RefereeAction
from sockgame.tournament.change import WouldWipeError
from sockgame.tournament.decide import MayWipe
from sockgame.tournament.state import Tournament
from sockgame.tournament.wording import matches_text
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.studio import Studio
from sockgame.tv.sound import Cue

_PATIENCE_US = 500_000
_NAMED_IN_FULL = 6
T = TypeVar("T")


def open_tournament(studio: Studio) -> Tournament:
    tournament = studio.tournaments.view.tournament
    assert tournament is not None, "these screens are only reached through an open tournament"
    return tournament


def when_answered(
    studio: Studio,
    future: Future[T],
    then: Callable[[T], object],
    refused: Callable[[SockGameError], object] | None = None,
) -> None:
    wait = _Wait(studio, future, then, refused or partial(show_refusal, studio))
    studio.tasks.append(wait)
    wait.poll()


def show_refusal(studio: Studio, error: SockGameError) -> None:
    studio.audio.play(Cue.WARNING)
    studio.open(Dialog(studio, "That cannot be done", f"{error}."))


def act(
    studio: Studio,
    action: RefereeAction,
    then: Callable[[], object] = lambda: None,
    *,
    may_wipe: MayWipe = (),
) -> None:
    """Do it and say so, asking first if it would wipe later matches."""

    def done(message: str) -> None:
        studio.notify(message)
        then()

    def refused(error: SockGameError) -> None:
        if not isinstance(error, WouldWipeError):
            show_refusal(studio, error)
            return
        more = len(error.lines) - _NAMED_IN_FULL
        lines = ["That changes who plays in", *error.lines[:_NAMED_IN_FULL]]
        text = "\n".join(lines) + f"\nand {more} more" * (more > 0)
        choices = [
            Row("No, change nothing"),
            Row("Yes, wipe", lambda: act(studio, action, then, may_wipe=error.match_ids)),
        ]
        title = f"Wipe {matches_text(len(error.lines))}?"
        studio.audio.play(Cue.WARNING)
        studio.open(Dialog(studio, title, text, choices))

    when_answered(studio, studio.tournaments.do(action, may_wipe=may_wipe), done, refused)


class _Wait(Generic[T]):
    def __init__(
        self,
        studio: Studio,
        future: Future[T],
        then: Callable[[T], object],
        refused: Callable[[SockGameError], object],
    ) -> None:
        self._studio = studio
        self._future = future
        self._then = then
        self._refused = refused
        self._say_so_us: int | None = studio.clock.now_us() + _PATIENCE_US

    def poll(self) -> None:
        studio = self._studio
        if not self._future.done():
            if self._say_so_us is not None and studio.clock.now_us() >= self._say_so_us:
                self._say_so_us = None
                studio.notify("One moment: the saved tournaments are busy")
            return
        studio.tasks.remove(self)
        studio.frame_wanted = True
        try:
            answer = self._future.result()
        except SockGameError as error:
            self._refused(error)
        else:
            self._then(answer)

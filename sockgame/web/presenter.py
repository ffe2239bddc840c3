"""One table as the phones know it: its board, and the way from a tap to a command."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from msgspec.structs import replace

from sockgame.table.devices import Signal
from sockgame.table.table import Table, View, answered
from sockgame.text import tr
from sockgame.web import messages
from sockgame.web.board import GameBoard, PhoneBoard
from sockgame.web.codes import TV
from sockgame.web.contest_board import with_cardboard_spinner
from sockgame.web.table_voice import with_speech
from sockgame.words.contest import (
    notice_text,
    own_go_text,
    still_waiting_text,
    trouble_text,
    waits_texts,
)
from sockgame.words.spoken import SaidAs


class TablePresenter:
    """Keeps a table's `board` up to date, and turns a tap on it into a ruling."""

    def __init__(
        self,
        table: Table[Any],
        kind: GameBoard,
        number: int = 1,
        *,
        on_phone: bool = False,
        match_id: str | None = None,
        cardboard: bool = False,
    ) -> None:
        self.table = table
        self.key = secrets.token_hex(4)
        self.number = number
        self._on_phone = on_phone
        self._match_id = match_id
        self._cardboard = cardboard
        self._kind = kind
        self._view = table.view
        self.said_as: Callable[[], SaidAs] = dict
        self.redraw()

    @property
    def game_id(self) -> str:
        return self.table.ledger.recording.id

    @property
    def place(self) -> int:
        """Which buttons' code is this table's."""
        return self.number if self._on_phone else TV

    @property
    def takes_buttons(self) -> bool:
        return self._on_phone or self._view.game.options.buttons != "referee"

    def refresh(self) -> None:
        """`board` is a new object if anything on it may have changed."""
        view, before = self.table.view, self._view
        if view is not before:
            self._view = view
            if view.game is not before.game or _but_the_angle(view) != _but_the_angle(before):
                self.redraw()

    def submit(self, tap: messages.Tap) -> Future[bool]:
        """The future says whether the tap counted."""
        ruling = self._rulings.get(tap.control)
        return self.table.submit(ruling, tap.revision) if ruling else answered(False)

    def notice(self, usual: str) -> str:
        return usual

    def redraw(self) -> None:
        view, offers = self._view, self._view.offers
        offered = self._kind.controls(view)
        if self._cardboard:
            offered = with_cardboard_spinner(offered)
        self._rulings = {control.id: ruling for control, ruling in offered}
        notice = notice_text(view.game, offers.notice) if offers.notice else view.arrow.notice
        notices = self.notice(notice or ""), *map(trouble_text, offers.troubles)
        showing = self._kind.content(view)
        if view.waits.waiting and view.signal not in (Signal.WAIT, Signal.OWN_GO):
            badges = *showing.stage.badges, *waits_texts(view.game, view.waits.planned_us)
            showing = replace(showing, stage=replace(showing.stage, badges=badges))
        self.board = PhoneBoard(
            self.key,
            self.game_id,
            tr("Table {number}", number=self.number) if self._on_phone else tr("On the TV"),
            self.number,
            self._on_phone,
            self._match_id,
            view.revision,
            offers.asked_at,
            view.game.start.ready_us if view.game.start else None,
            view.signal,
            view.paused,
            tuple(filter(None, notices)),
            showing,
            tuple(control for control, _ in offered),
            _signal_words(view),
        )
        self.public_board = replace(self.board, controls=())
        if self._on_phone:
            self.board = with_speech(self.board, view, self.said_as())


def _signal_words(view: View[Any]) -> str:
    if view.signal is Signal.OWN_GO:
        return own_go_text(view.game, view.waits.going)
    return still_waiting_text(view.game, view.waits.left_s) if view.signal is Signal.WAIT else ""


def _but_the_angle(view: View[Any]) -> View[Any]:
    """Phones turn their own wheel, so a moving arrow is no news to them."""
    return replace(view, game=None, arrow=replace(view.arrow, turns=0.0))

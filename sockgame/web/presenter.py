"""One table as the phones know it: its board, and the way from a tap to a command."""

import secrets
from pkgutil import resolve_name
from typing import Any

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.table.table import Table, View
from sockgame.web import messages
from sockgame.web.board import Board, Order
from sockgame.web.contest_board import with_cardboard_spinner

# Each offers `showing(view)` and `orders(view)`.
_BOARDS = {"match": "sockgame.web.match_board", "race": "sockgame.web.race_board"}


class TooLateError(SockGameError):
    def __init__(self) -> None:
        super().__init__("The game had moved on, so that tap changed nothing")


class TablePresenter:
    def __init__(
        self,
        table: Table[Any],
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
        self._kind = resolve_name(_BOARDS[table.ledger.kind.name])
        self._view = table.view
        self._answered: int | None = None
        self.redraw()

    @property
    def game_id(self) -> str:
        return self.table.ledger.recording.id

    def refresh(self) -> None:
        """`board` is a new object if anything on it may have changed."""
        view, before = self.table.view, self._view
        if view is not before:
            self._view = view
            if view.game is not before.game or _but_the_angle(view) != _but_the_angle(before):
                self.redraw()

    def tap(self, tap: messages.Tap) -> None:
        order = self._orders.get(tap.control)
        # The table would drop a stale tap anyway. This is so that the second referee is told.
        fresh = tap.revision == self.board.revision == self.table.view.revision != self._answered
        if order is None or not fresh:
            raise TooLateError
        if isinstance(order, str):
            (self.table.spin if order == "spin" else self.table.start)(tap.revision)
        else:
            self.table.submit(order, tap.revision)
            self._answered = tap.revision

    def notice(self, usual: str) -> str:
        return usual

    def redraw(self) -> None:
        view = self._view
        offered = self._kind.orders(view)
        if self._cardboard and not view.arrow.moving:
            offered = with_cardboard_spinner(offered)
        self._orders: dict[str, Order] = {
            control.id: order for control, order in offered if not control.off
        }
        showing = self._kind.content(view)
        showing = replace(showing, notice=self.notice(showing.notice))
        self.board = Board(
            self.key,
            self.game_id,
            f"Table {self.number}" if self._on_phone else "On the TV",
            self.number,
            self._on_phone,
            self._match_id,
            view.revision,
            view.game.start.ready_us if view.game.start else None,
            view.signal,
            view.paused,
            view.unsaved,
            showing,
            tuple(control for control, _ in offered),
        )
        self.public_board = replace(self.board, controls=())


def _but_the_angle(view: View[Any]) -> View[Any]:
    """Phones turn their own wheel, so a moving arrow is no news to them."""
    return replace(view, game=None, arrow=replace(view.arrow, turns=0.0))

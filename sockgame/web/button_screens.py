"""Gives each table the phones and tablets that have scanned its buttons' code."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from sockgame.devices.touch.screen import TouchScreen
from sockgame.errors import SockGameError
from sockgame.text import tr
from sockgame.web import messages
from sockgame.web.board import PhoneBoard
from sockgame.web.codes import Codes, Role
from sockgame.web.connection import Feeds, HangUp, PhoneConnection
from sockgame.web.presenter import TablePresenter

MOST_TEAMS = 4


class ButtonsView(Struct, frozen=True):
    """What a button device is shown of its table."""

    table: int
    board: PhoneBoard | None  # None between games.
    taken: tuple[int, ...]  # The teams that have a device.
    playable: bool  # False for a game that is judged by eye, whatever is plugged in.


class ButtonScreens:
    """A device stays at its table from one game to the next."""

    def __init__(self, codes: Codes, feeds: Feeds, now_us: Callable[[], int]) -> None:
        self._codes = codes
        self._feeds = feeds
        self._now_us = now_us
        self._screens: dict[PhoneConnection, TouchScreen] = {}
        self._sent: dict[str, ButtonsView] = {}  # By token.
        self._places: dict[TablePresenter, int] = {}

    def connection_for(self, token: str) -> PhoneConnection | None:
        table = self._codes.buttons_table(token)
        return None if table is None else PhoneConnection(Role.BUTTONS, token, table)

    def obey(self, connection: PhoneConnection, message: messages.ButtonsMessage) -> object:
        if isinstance(message, messages.TakeButtons):
            self._take(connection, tuple(sorted(set(message.teams))))
            return None
        if screen := self._screens.get(connection):
            return screen.hear(message.report)
        raise SockGameError(tr("This device is nobody’s button"))

    def poll(self, presenters: Sequence[TablePresenter]) -> None:
        self._dismiss_at_renumbered(presenters)
        connections = self._feeds.open_to(Role.BUTTONS)
        self._screens = {each: self._screens[each] for each in connections if each in self._screens}
        for presenter in presenters:
            presenter.table.screens.wanted = self._at(presenter.place)
        for token, table in {each.token: each.seat or 0 for each in connections}.items():
            at = next((each for each in presenters if each.place == table), None)
            taken = tuple(sorted(team for screen in self._at(table) for team in screen.teams))
            board = at.public_board if at else None
            view = ButtonsView(table, board, taken, at is not None and at.takes_buttons)
            if view != self._sent.get(token):
                self._sent[token] = view
                self._feeds.publish("buttons", view, [token])

    def _dismiss_at_renumbered(self, presenters: Sequence[TablePresenter]) -> None:
        """A code names a number, so its devices would press in the game that has taken that."""
        before, self._places = self._places, {each: each.place for each in presenters}
        for presenter, place in self._places.items():
            if before.get(presenter, place) != place:
                for connection in self._feeds.open_to(Role.BUTTONS):
                    if connection.seat == before[presenter]:
                        connection.end(HangUp.BAD_CODE)

    def _at(self, table: int | None) -> tuple[TouchScreen, ...]:
        return tuple(screen for each, screen in self._screens.items() if each.seat == table)

    def _take(self, connection: PhoneConnection, teams: tuple[int, ...]) -> None:
        if teams and (teams[-1] >= MOST_TEAMS or teams not in (teams[:1], (*range(len(teams)),))):
            raise SockGameError(tr("A device is the button of one team, or of them all"))
        rivals = {
            each: screen
            for each, screen in self._screens.items()
            if each is not connection and each.seat == connection.seat
            if set(screen.teams) & set(teams)
        }
        if any(screen.in_use for screen in rivals.values()):
            raise SockGameError(tr("Another device is that team’s button"))
        for each in (connection, *rivals):
            self._screens.pop(each, None)
        if teams:
            self._screens[connection] = TouchScreen(teams, self._now_us)

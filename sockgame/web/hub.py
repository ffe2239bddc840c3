"""Watches the station, keeps every feed up to date, and carries out what phones ask."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from operator import is_
from random import Random

from sockgame.errors import SockGameError
from sockgame.rules.names import tidy_name
from sockgame.sheets.paper_sizes import PaperSize, usual_paper
from sockgame.store.journal import Journal
from sockgame.table.clock import Clock
from sockgame.table.countdown import WaitsFor
from sockgame.table.phone_bridge import PhoneBridge, Screen
from sockgame.table.tournaments import TournamentService
from sockgame.text import tr, trn
from sockgame.web import limits, messages
from sockgame.web.audience import AudienceBoards
from sockgame.web.board import GameBoard, PhoneBoard
from sockgame.web.button_screens import ButtonScreens
from sockgame.web.codes import TV, Codes, Role
from sockgame.web.connection import Feeds, FeedValue, HangUp, PhoneConnection
from sockgame.web.giving_way import GivingWay
from sockgame.web.phone_tables import NewSetup, PhoneTable, PhoneTables
from sockgame.web.pictures import qr_picture
from sockgame.web.presenter import TablePresenter
from sockgame.web.reviews import Reviews
from sockgame.web.seats import Seats
from sockgame.web.tournament_handler import TournamentHandler
from sockgame.words.contest import TOO_LATE
from sockgame.words.languages import first_known, room

LIST_S = 0.2
UNFINISHED_LISTED = 5

_REFEREES = (Role.REFEREE,)
_AUDIENCE = (Role.SPECTATOR, Role.OVERLAY)


class Hub:
    """Routes each request to its part, on the event loop. What waits for the disk uses a worker."""

    def __init__(
        self,
        *,
        codes: Codes,
        phone_bridge: PhoneBridge,
        journal: Journal,
        tournaments: TournamentService,
        new_setup: NewSetup,
        clock: Clock,
        random: Random,
        spins_cardboard: Callable[[], bool],  # The TV's games use the box's spinner.
        board_for: Callable[[str], GameBoard],  # By the name of the kind of game.
        waits_for: WaitsFor | None = None,  # For the tables that phones referee.
        paper: Callable[[], PaperSize] = usual_paper,
    ) -> None:
        self.codes = codes
        self.feeds = Feeds()
        self.giving_way = GivingWay(phone_bridge)
        self.referee_joins = 0
        self._phone_bridge = phone_bridge
        self._spins_cardboard = spins_cardboard
        self._board_for = board_for
        self._seats = Seats(phone_bridge, self.feeds)
        self._buttons = ButtonScreens(codes, self.feeds, clock.now_us)
        self._tables = PhoneTables(
            phone_bridge, journal, tournaments, new_setup, clock, random, waits_for
        )
        self._tournament_handler = TournamentHandler(
            tournaments, phone_bridge, random, self.feeds, paper
        )
        self._reviews = Reviews(journal, clock, tournaments, self.presenters)
        self._tv: TablePresenter | None = None
        self._boards: list[PhoneBoard] | None = None
        self._audience = AudienceBoards(tournaments, clock)
        self._public_boards: list[PhoneBoard] | None = None
        self._screen: Screen | None = None
        self._screen_serial = 0
        self._linked: object = None  # What the referees' links were last made for.
        tournaments.start()

    @property
    def busy(self) -> bool:
        return bool(self.feeds.connections or self._tables.tables)

    def presenters(self) -> list[TablePresenter]:
        return [*filter(None, [self._tv]), *sorted(self._tables.tables, key=lambda t: t.number)]

    def admit(self, hello: messages.Hello) -> PhoneConnection:
        token = hello.token
        role = self.codes.role_of(token)
        connection = PhoneConnection(role, token) if role else self._seats.connection_for(hello)
        connection = connection or self._buttons.connection_for(token)
        if connection is None:
            raise HangUp(HangUp.BAD_CODE)
        if self.feeds.count(connection.role) >= limits.MAX_CONNECTIONS[connection.role]:
            self.feeds.make_room(connection.role)
        connection.language = first_known([hello.language]) or room.language
        connection.offer(FeedValue("role", connection.role))
        self.feeds.join(connection)
        self.referee_joins += connection.role is Role.REFEREE and not hello.again
        return connection

    def revoke_referees(self) -> None:
        self.codes.revoke_referee()
        for connection in self.feeds.open_to(Role.REFEREE) + self.feeds.open_to(Role.BUTTONS):
            connection.end(HangUp.BAD_CODE)
        self._linked = None

    def poll(self) -> None:
        self._poll_tables()
        self._seats.poll()
        if (screen := self._phone_bridge.screen) != self._screen:
            self._screen, self._screen_serial = screen, self._screen_serial + 1
            self.feeds.publish("screen", (self._screen_serial, screen), _REFEREES)
        linked = self._phone_bridge.status.origins, [table.number for table in self._tables.tables]
        if linked != self._linked:
            self._linked = linked
            self._publish_links(*linked)

    def background_tasks(self) -> list[Coroutine[None, None, None]]:
        return [self._tournament_handler.keep_phones_told(), self._list_unfinished_matches()]

    def close(self) -> None:
        for table in self._tables.tables:
            self._tables.close(table)
        self._seats.close()
        if self._tv:
            self._tv.table.screens.wanted = ()

    async def obey(self, connection: PhoneConnection, message: messages.Message) -> object:
        if connection.ended is not None:
            raise HangUp(connection.ended)
        connection.heard_s = time.monotonic()
        if isinstance(message, messages.Ping):
            for table in self._tables.tables:
                if table.key == message.table and connection.role is Role.REFEREE:
                    table.attend()
            return None
        if isinstance(message, messages.SeatMessage) and connection.role is Role.SEAT:
            self._seats.obey(connection, message)
            return None
        if isinstance(message, messages.ButtonsMessage) and connection.role is Role.BUTTONS:
            return self._buttons.obey(connection, message)
        if connection.role is not Role.REFEREE:
            raise SockGameError(tr("Only a referee's phone can do that"))
        if isinstance(message, messages.TournamentMessage):
            return await self._tournament_handler.obey(message)
        if isinstance(message, messages.ReviewMessage):
            return await self._reviews.obey(message)
        match message:
            case messages.Press(screen=None):
                self._phone_bridge.press(message.action)
            case messages.Press(screen=int(serial)):
                self._phone_bridge.press(
                    message.action, self._screen_named(serial), message.revision
                )
            case messages.Text():
                self._type(message.text, self._screen_named(message.screen))
            case messages.Tap():
                if not await asyncio.wrap_future(self._presenter(message.table).submit(message)):
                    raise SockGameError(TOO_LATE)
            case messages.FindGame():
                tournament = await self._tournament_handler.opened(message.tournament)
                return await self._reviews.game_of(tournament.match(message.match))
            case messages.CountdownReport():
                self._phone_table(message.table).hear(message)
            case messages.OpenTable():
                return self._announced(await self._tables.begin(message, connection))
            case messages.ResumeTable():
                return self._announced(await self._tables.resume(message))
            case messages.RefereeMatch():
                # A phone goes back to its match even if another tournament has been opened.
                coming_back = message.game is not None
                await self._tournament_handler.opened(message.tournament, or_another=coming_back)
                return self._announced(await self._tables.play(message))
            case messages.CloseTable():
                self._tables.dismiss(self._phone_table(message.table))
            case _:
                raise HangUp(HangUp.BAD_MESSAGE)
        return None

    def _poll_tables(self) -> None:
        on_tv = self._phone_bridge.table
        if on_tv is not (self._tv.table if self._tv else None):
            if self._tv:
                self._tv.table.screens.wanted = ()
            self._tv = None
            if on_tv:
                kind = self._board_for(on_tv.ledger.kind.name)
                self._tv = TablePresenter(on_tv, kind, cardboard=self._spins_cardboard())
        self._tables.poll()
        presenters = self.presenters()
        for presenter in presenters:
            presenter.refresh()
        self._buttons.poll(presenters)
        boards, before = [presenter.board for presenter in presenters], self._boards
        if before is None or len(boards) != len(before) or not all(map(is_, boards, before)):
            self._boards = boards
            self.feeds.publish("boards", boards, _REFEREES)
        if (public := self._audience.of(presenters)) != self._public_boards:
            self._public_boards = public
            self.feeds.publish("boards", public, _AUDIENCE)

    def _announced(self, table: PhoneTable) -> str:
        table.attend()
        self._poll_tables()
        return table.game_id

    async def _list_unfinished_matches(self) -> None:
        """So that another phone can take over from one that has died."""
        listed = None
        while True:
            if (tables := self._tables.tables) is not listed:
                listed, games = tables, await self._tables.unfinished(UNFINISHED_LISTED)
                self.feeds.publish("unfinished", [(g.id, g.summary) for g in games], _REFEREES)
            await asyncio.sleep(LIST_S)

    def _publish_links(self, origins: tuple[str, ...], table_numbers: list[int]) -> None:
        if not origins:
            return
        watch = origins[0] + self.codes.path(Role.SPECTATOR)
        buttons = {n: origins[0] + self.codes.buttons_path(n) for n in (TV, *table_numbers)}
        links = {
            "watch": watch,
            "qr": qr_picture(watch),
            "overlay": self.codes.path(Role.OVERLAY),
            "buttons": {n: {"link": link, "qr": qr_picture(link)} for n, link in buttons.items()},
        }
        self.feeds.publish("links", links, _REFEREES)

    def _presenter(self, key: str) -> TablePresenter:
        for presenter in self.presenters():
            if presenter.key == key:
                return presenter
        raise SockGameError(TOO_LATE)

    def _phone_table(self, key: str) -> PhoneTable:
        if isinstance(table := self._presenter(key), PhoneTable):
            return table
        raise SockGameError(tr("That game is on the TV"))

    def _screen_named(self, serial: int) -> Screen:
        if self._screen is None or serial != self._screen_serial:
            raise SockGameError(tr("The TV had moved on, so that tap changed nothing"))
        return self._screen

    def _type(self, text: str, screen: Screen) -> None:
        if (prompt := screen.prompt) is None:
            raise SockGameError(tr("The TV is not asking for any text"))
        lines = filter(None, map(tidy_name, text.splitlines()))
        text = ("\n" if prompt.many_lines else " ").join(lines)
        if len(text) > prompt.max_length:
            raise SockGameError(
                trn(
                    "That is too long. Keep it to {count} character",
                    "That is too long. Keep it to {count} characters",
                    prompt.max_length,
                )
            )
        self._phone_bridge.type_text(text, prompt)

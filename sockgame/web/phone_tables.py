"""Tables with no screen or buttons of their own, refereed by eye from a phone.

The station still runs each one, so its match is journalled like any other and outlives the phone.
A table whose phone has gone is closed, which frees its match; a phone that wakes resumes it.
"""

import asyncio
from collections.abc import Hashable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from random import Random

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.inputs import NOW, Restart
from sockgame.rules.match.kind import MATCH, with_target_stated
from sockgame.rules.match.transitions import Match
from sockgame.rules.names import name_key
from sockgame.store.settings import DEFAULT_TEAMS
from sockgame.table.ledger import Ledger
from sockgame.table.phone_bridge import PHONE_TAG
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.table.tournaments import MatchLease
from sockgame.tournament.checks import checked_team
from sockgame.tournament.lease_trouble import LeaseTrouble
from sockgame.tournament.state import Tournament
from sockgame.web import messages
from sockgame.web.presenter import TablePresenter
from sockgame.web.service import Venue
from sockgame.words.lease import trouble_text

MAX_TABLES = 16
UNATTENDED_US = 60_000_000
# How long a phone has to say that it gave GO. It gives none that comes over 1.9 s late.
GO_SHOWN_WITHIN_US = 2_500_000
_UNNUMBERED = 0
SLEPT = "The phone slept or lost touch. The start is taken again"


class PhoneTable(TablePresenter):
    """A match that a phone referees, with its lease if it is a tournament's."""

    def __init__(
        self, ledger: Ledger[Match], random: Random, lease: MatchLease | None = None
    ) -> None:
        self.lease = lease
        self._shown_start: int | None = None
        self._slept_start: int | None = None
        self.opened_by: Hashable = None  # Which phone asked for this new friendly, and for what.
        self._trouble: LeaseTrouble | None = None
        match_id = lease.match_id if lease else None
        super().__init__(
            Table(ledger, Rig(), random), _UNNUMBERED, on_phone=True, match_id=match_id
        )
        if lease:
            lease.table = self.table
        self.attend()

    @property
    def unattended(self) -> bool:
        return self.table.ledger.now_us() - self._attended_us > UNATTENDED_US

    def attend(self) -> None:
        self._attended_us = self.table.ledger.now_us()

    def poll(self) -> None:
        self.table.poll()
        ledger = self.table.ledger
        start = ledger.live.start
        if start and start.go_us is not None and start.ready_us != self._shown_start:
            if ledger.now_us() - start.go_us > GO_SHOWN_WITHIN_US:
                self._start_again(start.ready_us)
        elif not (start or ledger.live.awaits_start):
            self._slept_start = None
        if self.lease and (trouble := self.lease.trouble) != self._trouble:
            self._trouble = trouble
            self.redraw()

    def hear(self, report: messages.Countdown) -> None:
        start = self.table.ledger.live.start
        if start is None or start.ready_us != report.start or report.start == self._shown_start:
            return
        if report.outcome == "slept":
            self._start_again(report.start)
        elif start.go_us is not None:
            self._shown_start, self._slept_start = report.start, None

    def table_in(self, tournament: Tournament | None) -> int | None:
        """The number of the table that this tournament has this game on."""
        lease = self.lease
        fixture = tournament.matches.get(lease.match_id) if tournament and lease else None
        if lease and fixture and fixture.tag == lease.stored.tag and fixture.table is not None:
            return fixture.table + 1
        return None

    def notice(self, usual: str) -> str:
        if self._trouble:
            return trouble_text(self._trouble)
        return SLEPT if usual and self._slept_start is not None else usual

    def close(self) -> None:
        self.table.close()
        if self.lease:
            self.lease.leave()

    def _start_again(self, ready_us: int) -> None:
        if self._slept_start != ready_us:
            self._slept_start = ready_us
            self.table.submit(Restart(NOW))


class PhoneTables:
    """Opening a match that is open already gives its table, so two referees share one game."""

    def __init__(self, venue: Venue) -> None:
        self.tables: list[PhoneTable] = []
        self._venue = venue
        self._opening = asyncio.Lock()
        self._dismissed: set[str] = set()  # Games that no phone goes back to by itself.

    def poll(self) -> None:
        for table in self.tables:
            if self._is_on_the_tv(table.game_id):
                # The TV has resumed it, and a game has one writer: not even a last line from here.
                self._forget(table)
            elif table.unattended:
                self.close(table)
            else:
                table.poll()
        self._number_tables()

    def close(self, table: PhoneTable) -> None:
        self._forget(table)
        table.close()

    def dismiss(self, table: PhoneTable) -> None:
        self._dismissed.add(table.game_id)
        self.close(table)

    async def begin(self, asked: messages.OpenTable, phone: Hashable) -> PhoneTable:
        """A new friendly. The same phone asking again before it starts gets the same table."""
        teams, target = (checked_team(asked.teams[0]), checked_team(asked.teams[1])), asked.target
        if name_key(teams[0].name) == name_key(teams[1].name):
            raise SockGameError("Give the two teams different names")
        async with self._opening:
            for table in self.tables:
                if table.opened_by == (phone, teams, target) and table.board.showing.step == 0:
                    return table
            self._check_room()
            venue = self._venue
            setup = await asyncio.to_thread(venue.new_setup, teams)
            options = replace(setup.options, buttons="referee", target=target or setup.target)
            setup = with_target_stated(replace(setup, options=options))
            table = self._open(Ledger.begin(MATCH, setup, venue.journal, venue.clock, PHONE_TAG))
            table.opened_by = phone, teams, target
            return table

    async def resume(self, asked: messages.ResumeTable) -> PhoneTable:
        if asked.again:
            self._check_way_back(asked.game)
        journal, clock = self._venue.journal, self._venue.clock
        async with self._opening:
            saved = await asyncio.to_thread(journal.game, asked.game)
            if table := next((each for each in self.tables if each.game_id == saved.id), None):
                return table
            if saved.tag != PHONE_TAG:
                raise SockGameError("That match was not begun on a phone")
            self._check_room()
            ledger = await asyncio.to_thread(Ledger.resume, MATCH, saved.id, journal, clock)
            if self._is_on_the_tv(saved.id):
                raise SockGameError("That match is on the TV now")
            return self._open(ledger)

    async def play(self, asked: messages.RefereeMatch) -> PhoneTable:
        """Begin or resume a tournament's match. The tournament need not be the open one."""
        venue = self._venue
        async with self._opening:
            saved = None
            if asked.game is not None:
                with suppress(SockGameError):  # A game in which nothing was done is not kept.
                    saved = await asyncio.to_thread(venue.journal.game, asked.game)
            found = venue.tournaments.find(asked.tournament, saved.tag if saved else None)
            tournament = await asyncio.wrap_future(found)
            fixture = tournament.match(asked.match)
            held = venue.tournaments.lease_on(fixture.tag)
            if table := next((each for each in self.tables if held and each.lease is held), None):
                return table
            self._check_room()
            if fixture.state == "done":
                raise SockGameError(f"Match {fixture.id} is over")
            if asked.game is not None:
                self._check_way_back(asked.game)
                replaced = saved.tag != fixture.tag if saved else fixture.table is None
                if replaced or fixture.put_off:
                    raise SockGameError(f"Match {fixture.id} is no longer on this table")
            usual = await asyncio.to_thread(venue.new_setup, DEFAULT_TEAMS)
            options = replace(usual.options, buttons="referee")
            begun = venue.tournaments.begin(
                fixture.id, venue.clock, options, table=asked.table, tournament_name=tournament.name
            )
            try:
                lease = await asyncio.shield(asyncio.wrap_future(begun))
            except asyncio.CancelledError:
                # The phones are being turned off, and the TV must not find the match taken.
                begun.add_done_callback(_leave_at_once)
                raise
            return self._open(lease.ledger, lease)

    def _check_way_back(self, game_id: str) -> None:
        if game_id in self._dismissed:
            raise SockGameError("Another referee has closed that table")

    def _check_room(self) -> None:
        if len(self.tables) >= MAX_TABLES:
            raise SockGameError(f"{MAX_TABLES} tables are open already. Close one first")

    def _open(self, ledger: Ledger[Match], lease: MatchLease | None = None) -> PhoneTable:
        table = PhoneTable(ledger, self._venue.random, lease)
        if lease and (number := table.table_in(self._venue.tournaments.view.tournament)):
            for other in self.tables:
                ours = other.lease and other.lease.tournament_name == lease.tournament_name
                if ours and other.number == number:
                    self.dismiss(other)  # The last match there, or one that has been put off.
        self.tables = [*self.tables, table]
        self._dismissed.discard(table.game_id)
        self._number_tables()
        return table

    def _number_tables(self) -> None:
        """The open tournament's tables have their own numbers. Any other in the way moves."""
        tournament = self._venue.tournaments.view.tournament
        numbers = {table: n for table in self.tables if (n := table.table_in(tournament))}
        taken = {_UNNUMBERED, *numbers.values()}
        for table in self.tables:
            if table not in numbers and table.number not in taken:
                numbers[table] = table.number
                taken.add(table.number)
        # The TV's table is the first, and the tournament's come next.
        first = 1 + (len(tournament.tables) if tournament and not tournament.finished else 1)
        free = (number for number in count(first) if number not in taken)
        for table in self.tables:
            if (number := numbers.get(table) or next(free)) != table.number:
                table.number = number
                table.redraw()

    def _forget(self, table: PhoneTable) -> None:
        self.tables = [each for each in self.tables if each is not table]

    def _is_on_the_tv(self, game_id: str) -> bool:
        table = self._venue.phone_bridge.table
        return table is not None and table.ledger.recording.id == game_id


def _leave_at_once(begun: Future[MatchLease]) -> None:
    if begun.exception() is None:
        begun.result().leave()

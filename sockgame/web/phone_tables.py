"""Tables with no screen or buttons of their own, refereed by eye from a phone.

The station still runs each one, so its match is journalled like any other and outlives the phone.
A table whose phone has gone is closed, which frees its match; a phone that wakes resumes it.
"""

import asyncio
from concurrent.futures import Future
from itertools import count
from random import Random

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.inputs import NOW, Restart
from sockgame.rules.match.kind import MATCH, with_target_stated
from sockgame.rules.match.transitions import Match
from sockgame.rules.names import name_key
from sockgame.rules.options import Team
from sockgame.store.settings import DEFAULT_TEAMS
from sockgame.table.ledger import Ledger
from sockgame.table.phone_bridge import PHONE_TAG
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.table.tournaments import MatchLease
from sockgame.tournament.plan import checked_team
from sockgame.tournament.state import Tournament
from sockgame.web import messages
from sockgame.web.presenter import TablePresenter
from sockgame.web.service import Venue

MAX_TABLES = 16
UNATTENDED_US = 60_000_000
# How long a phone has to say that it gave GO. It gives none that comes over 1.9 s late.
GO_SHOWN_WITHIN_US = 2_500_000
SLEPT = "The phone slept or lost touch. The start is taken again"


class PhoneTable(TablePresenter):
    def __init__(
        self, ledger: Ledger[Match], number: int, random: Random, seat: MatchLease | None = None
    ) -> None:
        self.seat = seat
        self._shown_start: int | None = None
        self._slept_start: int | None = None
        self._remark = ""
        match_id = seat.match_id if seat else None
        super().__init__(Table(ledger, Rig(), random), number, on_phone=True, match_id=match_id)
        if seat:
            seat.table = self.table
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

    def hear(self, report: messages.Countdown) -> None:
        start = self.table.ledger.live.start
        if start is None or start.ready_us != report.start or report.start == self._shown_start:
            return
        if report.outcome == "slept":
            self._start_again(report.start)
        elif start.go_us is not None:
            self._shown_start, self._slept_start = report.start, None

    def follow(self, tournament: Tournament) -> None:
        """Keep up with what the bracket says of this table's match."""
        if self.seat is None:
            return
        fixture, remark = tournament.matches.get(self.seat.match_id), ""
        tag = self.table.ledger.recording.tag
        if fixture is None or fixture.tag != tag or fixture.state == "walkover":
            remark = "This game no longer counts in the tournament"
        elif fixture.state == "done" and tournament.record.results[fixture.id].typed:
            remark = "A result has been typed in for this match"
        elif fixture.put_off:
            remark = "This match is put off"
        elif fixture.table is not None:
            self.number = fixture.table + 1
        if (remark, self.number) != (self._remark, self.board.number):
            self._remark = remark
            self.redraw()

    def notice(self, usual: str) -> str:
        return self._remark or (SLEPT if usual and self._slept_start is not None else usual)

    def close(self) -> None:
        self.table.close()
        if self.seat:
            self.seat.leave()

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
        tournament = self._venue.tournaments.view.tournament
        for table in self.tables:
            if self._is_on_the_tv(table.game_id):
                # The TV has resumed it, and a game has one writer: not even a last line from here.
                self._forget(table)
            elif table.unattended:
                self.close(table)
            else:
                table.poll()
                if tournament:
                    table.follow(tournament)

    def close(self, table: PhoneTable) -> None:
        self._forget(table)
        table.close()

    def dismiss(self, table: PhoneTable) -> None:
        self._dismissed.add(table.game_id)
        self.close(table)

    async def begin(self, typed: tuple[Team, Team], target: int | None) -> PhoneTable:
        teams = checked_team(typed[0]), checked_team(typed[1])
        if name_key(teams[0].name) == name_key(teams[1].name):
            raise SockGameError("Give the two teams different names")
        async with self._opening:
            for table in self.tables:
                fresh = table.board.showing.step == 0 and not table.seat
                if fresh and table.table.ledger.setup.teams == teams:
                    return table
            self._check_room()
            venue = self._venue
            setup = await asyncio.to_thread(venue.new_setup, teams)
            options = replace(setup.options, buttons="referee", target=target or setup.target)
            setup = with_target_stated(replace(setup, options=options))
            return self._open(Ledger.begin(MATCH, setup, venue.journal, venue.clock, PHONE_TAG))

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

    async def play(self, tournament: Tournament, asked: messages.RefereeMatch) -> PhoneTable:
        """Begin or resume a match of the open tournament."""
        venue = self._venue
        async with self._opening:
            fixture = (venue.tournaments.view.tournament or tournament).match(asked.match)
            held = venue.tournaments.seat_of(fixture.tag)
            if table := next((each for each in self.tables if held and each.seat is held), None):
                return table
            self._check_room()
            if fixture.state == "done":
                raise SockGameError(f"Match {fixture.id} is over")
            if asked.game is not None:
                self._check_way_back(asked.game)
                saved = await asyncio.to_thread(venue.journal.game, asked.game)
                if saved.tag != fixture.tag or fixture.put_off:
                    raise SockGameError(f"Match {fixture.id} is no longer on this table")
            usual = await asyncio.to_thread(venue.new_setup, DEFAULT_TEAMS)
            options = replace(usual.options, buttons="referee")
            begun = venue.tournaments.begin(fixture.id, venue.clock, options, table=asked.table)
            try:
                seat = await asyncio.shield(asyncio.wrap_future(begun))
            except asyncio.CancelledError:
                # The phones are being turned off, and the TV must not find the match taken.
                begun.add_done_callback(_leave_at_once)
                raise
            table = self._open(seat.ledger, seat)
            table.follow(venue.tournaments.view.tournament or tournament)
            for other in self.tables:
                if other is not table and other.number == table.number:
                    self.dismiss(other)  # The last match there, or one that has been put off.
            return table

    def _check_way_back(self, game_id: str) -> None:
        if game_id in self._dismissed:
            raise SockGameError("Another referee has closed that table")

    def _check_room(self) -> None:
        if len(self.tables) >= MAX_TABLES:
            raise SockGameError(f"{MAX_TABLES} tables are open already. Close one first")

    def _open(self, ledger: Ledger[Match], seat: MatchLease | None = None) -> PhoneTable:
        tournament = self._venue.tournaments.view.tournament
        # The TV's table is the first, and a tournament's come next.
        first = 1 + (len(tournament.tables) if tournament and not tournament.finished else 1)
        taken = {table.number for table in self.tables}
        number = next(each for each in count(first) if each not in taken)
        table = PhoneTable(ledger, number, self._venue.random, seat)
        self.tables = [*self.tables, table]
        self._dismissed.discard(table.game_id)
        return table

    def _forget(self, table: PhoneTable) -> None:
        self.tables = [each for each in self.tables if each is not table]

    def _is_on_the_tv(self, game_id: str) -> bool:
        table = self._venue.phone_bridge.table
        return table is not None and table.ledger.recording.id == game_id


def _leave_at_once(begun: Future[MatchLease]) -> None:
    if begun.exception() is None:
        begun.result().leave()

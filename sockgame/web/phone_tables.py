"""Tables that are refereed from a phone: by eye, or with other phones as their buttons.

The station still runs each one, so its match is journalled like any other and outlives the phone.
A table whose phone has gone is closed, which frees its match; a phone that wakes resumes it.
"""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from itertools import count
from random import Random

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.inputs import NOW, Restart
from sockgame.rules.match.kind import MATCH, with_target_stated
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.match.transitions import Match
from sockgame.rules.names import name_key
from sockgame.rules.options import Team, with_default_team_names
from sockgame.store.journal import Journal
from sockgame.store.recording import SavedGame
from sockgame.store.settings import DEFAULT_TEAMS
from sockgame.table.clock import Clock
from sockgame.table.countdown import WaitsFor
from sockgame.table.ledger import Ledger
from sockgame.table.phone_bridge import PHONE_TAG, PhoneBridge
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.table.tournaments import MatchLease, TournamentService
from sockgame.text import tr
from sockgame.tournament.checks import checked_team
from sockgame.tournament.lease_trouble import LeaseTrouble
from sockgame.tournament.state import Tournament
from sockgame.web import match_board, messages
from sockgame.web.presenter import TablePresenter
from sockgame.words.lease import trouble_text

MAX_TABLES = 16
UNATTENDED_US = 60_000_000
# How long a phone has to say that it gave GO. It gives none that comes over 1.9 s late.
GO_SHOWN_WITHIN_US = 2_500_000
_UNNUMBERED = 0
SLEPT = tr("The phone slept or lost touch. The start is taken again")

# A match with the station's present items and options. It is called on a worker thread.
NewSetup = Callable[[tuple[Team, Team]], MatchSetup]


class PhoneTable(TablePresenter):
    """A match that a phone referees, with its lease if it is a tournament's."""

    def __init__(
        self,
        ledger: Ledger[Match],
        random: Random,
        lease: MatchLease | None = None,
        waits_for: WaitsFor | None = None,
    ) -> None:
        self.lease = lease
        self._shown_start: int | None = None
        self._slept_start: int | None = None
        self.opened_by: Hashable = None  # Which phone asked for this new friendly, and for what.
        self._trouble: LeaseTrouble | None = None
        match_id = lease.match_id if lease else None
        allowed = lease is None or lease.head_starts
        waits_for = waits_for if allowed else None
        table = Table(ledger, Rig(), random, waits_for=waits_for, screens_set_mode=True)
        super().__init__(table, match_board, _UNNUMBERED, on_phone=True, match_id=match_id)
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
            by_eye = ledger.live.options.buttons == "referee"  # Else the buttons give GO.
            if by_eye and ledger.now_us() - start.go_us > GO_SHOWN_WITHIN_US:
                self._start_again(start.ready_us)
        elif not (start or ledger.live.awaits_start):
            self._slept_start = None
        if self.lease and (trouble := self.lease.trouble) != self._trouble:
            self._trouble = trouble
            self.redraw()

    def hear(self, report: messages.CountdownReport) -> None:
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
            self.table.submit(Restart(NOW), None)


class PhoneTables:
    """Opening a match that is open already gives its table, so two referees share one game."""

    def __init__(
        self,
        phone_bridge: PhoneBridge,
        journal: Journal,
        tournaments: TournamentService,
        new_setup: NewSetup,
        clock: Clock,
        random: Random,
        waits_for: WaitsFor | None,
    ) -> None:
        self._waits_for = waits_for
        self.tables: list[PhoneTable] = []
        self._phone_bridge = phone_bridge
        self._journal = journal
        self._tournaments = tournaments
        self._new_setup = new_setup
        self._clock = clock
        self._random = random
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

    async def begin(self, asked: messages.OpenTable, connection: Hashable = None) -> PhoneTable:
        """A new friendly. The same phone asking again before it starts gets the same table."""
        teams, target = (checked_team(asked.teams[0]), checked_team(asked.teams[1])), asked.target
        if name_key(teams[0].name) == name_key(teams[1].name):
            raise SockGameError(tr("Give the two teams different names"))
        request = asked.page or connection, teams, target
        async with self._opening:
            for table in self.tables:
                if table.opened_by == request and table.table.view.game.revision == 0:
                    return table
            self._check_room()
            first, second = with_default_team_names(teams)
            setup = await asyncio.to_thread(self._new_setup, (first, second))
            options = replace(setup.options, buttons="referee", target=target or setup.target)
            setup = with_target_stated(replace(setup, options=options))
            table = self._open(Ledger.begin(MATCH, setup, self._journal, self._clock, PHONE_TAG))
            table.opened_by = request
            return table

    async def resume(self, asked: messages.ResumeTable) -> PhoneTable:
        if asked.again:
            self._check_way_back(asked.game)
        saved = await self._kept(asked.game)
        if saved is None and asked.opened_as:
            return await self.begin(asked.opened_as)
        if saved is None:
            raise SockGameError(tr("Nothing was played in that match, so it was not kept"))
        async with self._opening:
            if table := next((each for each in self.tables if each.game_id == saved.id), None):
                return table
            if saved.tag != PHONE_TAG:
                raise SockGameError(tr("That match was not begun on a phone"))
            self._check_room()
            ledger = await asyncio.to_thread(
                Ledger.resume, MATCH, saved.id, self._journal, self._clock
            )
            if self._is_on_the_tv(saved.id):
                raise SockGameError(tr("That match is on the TV now"))
            return self._open(ledger)

    async def play(self, asked: messages.RefereeMatch) -> PhoneTable:
        """Begin or resume a tournament's match. The tournament need not be the open one."""
        async with self._opening:
            saved = None if asked.game is None else await self._kept(asked.game)
            found = self._tournaments.find(asked.tournament, saved.tag if saved else None)
            tournament = await asyncio.wrap_future(found)
            fixture = tournament.match(asked.match)
            held = self._tournaments.lease_on(fixture.tag)
            if table := next((each for each in self.tables if held and each.lease is held), None):
                return table
            self._check_room()
            if fixture.state == "done":
                raise SockGameError(tr("Match {id} is over", id=fixture.id))
            if asked.game is not None:
                self._check_way_back(asked.game)
                replaced = saved.tag != fixture.tag if saved else fixture.table is None
                if replaced or fixture.put_off:
                    raise SockGameError(tr("Match {id} is no longer on this table", id=fixture.id))
            usual = await asyncio.to_thread(self._new_setup, DEFAULT_TEAMS)
            options = replace(usual.options, buttons="referee")
            begun = self._tournaments.begin(
                fixture.id, self._clock, options, table=asked.table, tournament_name=tournament.name
            )
            try:
                lease = await asyncio.wrap_future(begun)
            except asyncio.CancelledError:
                # The phones are being turned off, and the TV must not find the match taken.
                begun.add_done_callback(_leave_at_once)
                raise
            return self._open(lease.ledger, lease)

    async def unfinished(self, limit: int) -> list[SavedGame]:
        """Friendlies that no table has open."""
        open_ids = {table.game_id for table in self.tables}
        games = await asyncio.to_thread(
            self._journal.games, limit=limit + len(open_ids), resumable=True, tag=PHONE_TAG
        )
        return [game for game in games if game.id not in open_ids][:limit]

    async def _kept(self, game_id: str) -> SavedGame | None:
        """None for a game in which nothing was done, as the journal does not keep those."""
        try:
            return await asyncio.to_thread(self._journal.game, game_id)
        except SockGameError:
            if self._journal.read_problem:
                raise
            return None

    def _check_way_back(self, game_id: str) -> None:
        if game_id in self._dismissed:
            raise SockGameError(tr("Another referee has closed that table"))

    def _check_room(self) -> None:
        if len(self.tables) >= MAX_TABLES:
            raise SockGameError(
                tr("{most} tables are open already. Close one first", most=MAX_TABLES)
            )

    def _open(self, ledger: Ledger[Match], lease: MatchLease | None = None) -> PhoneTable:
        table = PhoneTable(ledger, self._random, lease, self._waits_for)
        table.said_as = self._phone_bridge.said_as
        if lease and (number := table.table_in(self._tournaments.view.tournament)):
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
        tournament = self._tournaments.view.tournament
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
        table = self._phone_bridge.table
        return table is not None and table.ledger.recording.id == game_id


def _leave_at_once(begun: Future[MatchLease]) -> None:
    if not begun.cancelled() and begun.exception() is None:
        begun.result().leave()

"""The service through which the TV, the phones and the command line all run tournaments.

Any thread may ask for something and read `view`. Once `start` is called, one thread of the
service's own does the work, so that no caller waits for the disk or for another writer; until then
the work is done in the call. Either way the answer is a future, whose error is a `SockGameError`.

The service watches the journal, not the tables. So a game feeds its bracket wherever it is played
or reviewed, and what was announced just before a kill is picked up at the next start.
"""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.match.transitions import Match
from sockgame.rules.names import name_key
from sockgame.rules.options import MatchOptions
from sockgame.rules.wheel import Wheel, items_left, lay_wheel
from sockgame.store.journal import CLOSE_WAIT_S, Journal
from sockgame.store.leases import Lease, LeaseStore
from sockgame.store.recording import TOURNAMENT_TAG_PREFIX, SavedGame
from sockgame.table.buffered_tournaments import BufferedTournamentStore
from sockgame.table.clock import Clock, RealClock
from sockgame.table.followed_games import FollowedGames
from sockgame.table.ledger import Ledger
from sockgame.table.match_lease import MatchLease as MatchLease
from sockgame.text import tr
from sockgame.tournament.actions import Action, BeginGame, ClearScore, RefereeAction
from sockgame.tournament.change import Change
from sockgame.tournament.decide import FOOT_POINTS, MayWipe, decide, make_draw
from sockgame.tournament.events import Pair
from sockgame.tournament.facts import Fact, RefusalError
from sockgame.tournament.lease_trouble import LeaseTrouble, trouble_in
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import MAX_TABLES, Plan
from sockgame.tournament.state import Tournament
from sockgame.words.tournament_facts import fact_text, worded

LOOK_EVERY_S = 0.25
T = TypeVar("T")

log = logging.getLogger(__name__)


class TournamentsView(Struct, frozen=True):
    """A new object whenever anything changes, so `is` tells whether to draw again."""

    tournament: Tournament | None = None  # The one that is open.
    listings: tuple[Listing, ...] = ()  # Every saved one, the most recently changed first.
    live_scores: Mapping[str, Pair] = {}  # Of unfinished games, by match id.
    problem: str | None = None

    def has(self, name: str) -> bool:
        return any(name_key(each.name) == name_key(name) for each in self.listings)


class TournamentService:
    """Runs the open tournament, and follows any other that has a match in play here.

    `wheel` gives the items in play just now. With no folder, nothing is saved. With `patient`, a
    change that the disk will not take counts at once and is saved later. Leases are timed by
    `lease_clock`, which every program must share.
    """

    def __init__(
        self,
        folder: Path | None,
        journal: Journal,
        wheel: Callable[[], Wheel] = lay_wheel,
        *,
        patient: bool = True,
        lease_clock: Clock | None = None,
        unix_s: Callable[[], float] = time.time,
    ) -> None:
        self.view = TournamentsView()
        self.wheel = wheel
        self._unix_s = unix_s
        self._journal = journal
        self._store = BufferedTournamentStore(folder, patient=patient)
        now_us = (lease_clock or RealClock()).now_us
        self._lease_store = LeaseStore(self._store.database, lambda: now_us() // 1000)
        self._open_name: str | None = None
        reporting = partial(self._failure_shown, "report")
        self._games = FollowedGames(journal, self._store, self.now_s, reporting)
        self._leases: dict[str | None, MatchLease] = {}  # By tag.
        # Of work that nobody waits for, until it next succeeds.
        self._failures: dict[str, str] = {}
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._worker: threading.Thread | None = None
        self._working = threading.RLock()

    def start(self) -> None:
        """Work on a thread from now on, and keep `view` fresh."""
        if self._worker is None:
            self._worker = threading.Thread(target=self._work, name="tournaments", daemon=True)
            self._worker.start()
            self.refresh()

    def close(self) -> None:
        """Finish what was asked, take one last look at the games, and give up every lease."""
        if self._worker:
            self.refresh()
        self._ask(lambda: self._release(*self._leases.values()))
        if worker := self._worker:
            self._jobs.put(None)
            worker.join(CLOSE_WAIT_S)
            self._worker = None

    def refresh(self) -> Future[None]:
        """Take in what games and other programs have done. A started service does so by itself."""
        return self._ask(self._look)

    def create(self, plan: Plan, finish_by_s: int | None = None) -> Future[str]:
        """Make the draw, and open the tournament. Gives a message for the referee."""

        def create() -> str:
            self._store.create(drawn := make_draw(plan, self.now_s(), finish_by_s))
            self._open_name = drawn.tournament.name
            return fact_text(drawn.outcome)

        return self._ask(create)

    def delete(self, name: str) -> Future[str]:
        """Gives a message. Its games stay in the history. If it was open, none is afterwards."""

        def delete() -> str:
            tournament = self._store.load(name)
            with ExitStack() as leases:
                for fixture in tournament.matches.values():
                    if fixture.tag and (fixture.playable or fixture.tag in self._leases):
                        if (stored := self._take_if_free(fixture.tag)) is None:
                            raise RefusalError(Fact("delete-in-play", match=fixture))
                        leases.callback(self._lease_store.release, stored)
                self._store.delete(name)
            return fact_text(Fact("deleted", tournament=tournament.name))

        return self._ask(delete)

    def open(self, name: str) -> Future[None]:
        return self._ask(partial(self._open, name))

    def open_for_game(self, tag: str) -> Future[None]:
        """Open the tournament that the game with this tag belongs to."""

        def open_it() -> None:
            if (name := self._store.name_for_game(tag)) is None:
                raise SockGameError(
                    tr("That game’s tournament is not saved here; find the game in History")
                )
            self._open(name)

        return self._ask(open_it)

    def find(self, name: str, tag: str | None = None) -> Future[Tournament]:
        """The tournament of the game with this tag, or else the one named. It is not opened."""
        return self._ask(lambda: self._load((tag and self._store.name_for_game(tag)) or name))

    def do(self, action: RefereeAction, *, may_wipe: MayWipe = ()) -> Future[str]:
        """Gives a message for the referee. Its error may be a `WouldWipeError`: ask, and repeat."""
        return self._ask(
            lambda: fact_text(self._do(self._name_or_open(None), action, may_wipe).outcome)
        )

    def begin(
        self,
        match_id: str,
        clock: Clock,
        options: MatchOptions,
        *,
        table: int | None = None,
        tournament_name: str | None = None,
    ) -> Future[MatchLease]:
        """Begin or resume a match, on `table` or else where it is called.

        It is the open tournament's unless another is named. The tournament sets the target and
        `win_by`; the rest of `options` is the table's own.
        """
        return self._ask(partial(self._begin, tournament_name, match_id, clock, options, table))

    def resume(self, game: SavedGame, clock: Clock) -> Future[MatchLease]:
        """Take up a saved game that is `in_tournament`, without calling it to a table."""
        return self._ask(partial(self._resume, game, clock))

    def now_s(self) -> int:
        """The Unix time, by which the pace of play and a deadline are told."""
        return int(self._unix_s())

    def top_points(self) -> int:
        """The most that a round can give. The Foot always counts: a table may still have one."""
        return max([FOOT_POINTS, *(item.points for item in items_left(self.wheel()))])

    def lease_on(self, tag: str | None) -> MatchLease | None:
        """Who is playing the game with this tag in this program, if anyone is."""
        return self._leases.get(tag)

    def _ask(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def job() -> None:
            if not future.set_running_or_notify_cancel():
                return
            try:
                with self._working:
                    try:
                        self._lease_store.renew_if_due()
                        answer = work()
                    finally:
                        self._publish()
            except Exception as error:
                future.set_exception(worded(error))
            else:
                future.set_result(answer)

        if self._worker:
            self._jobs.put(job)
        else:
            job()
        return future

    def _work(self) -> None:
        with self._store.kept_open():
            while True:
                try:
                    job = self._jobs.get(timeout=LOOK_EVERY_S)
                except Empty:
                    self.refresh()
                    continue
                if job is None:
                    return
                job()

    @contextmanager
    def _failure_shown(self, work: str) -> Iterator[None]:
        """Put an error in `view.problem` too, as nobody may read its future."""
        try:
            yield
        except SockGameError as error:
            self._failures[work] = str(error)
            raise
        except Exception as error:
            if work not in self._failures:
                log.exception("Following the tournaments failed")
            self._failures[work] = tr("The bracket may be out of date ({error})", error=error)
            raise
        self._failures.pop(work, None)

    def _name_or_open(self, name: str | None) -> str:
        if name := name or self._open_name:
            return name
        raise SockGameError(tr("No tournament is open; open one or make a new one"))

    def _names_in_use(self) -> set[str]:
        leased = (lease.tournament_name for lease in self._leases.values())
        return {name for name in (self._open_name, *leased) if name}

    def _open(self, name: str) -> None:
        self._open_name = self._load(name).name

    def _load(self, name: str) -> Tournament:
        name = self._store.load(name).name
        self._games.follow({name}, limit=MAX_TABLES if name in self._names_in_use() else None)
        return self._store[name]

    def _look(self) -> None:
        with self._failure_shown("look"):
            self._store.refresh(self._names_in_use())
            self._forget_deleted()
            self._games.follow(self._names_in_use(), limit=MAX_TABLES)

    def _forget_deleted(self) -> None:
        if self._open_name and self._open_name not in self._store:
            self._open_name = None
        for lease in self._leases.values():
            if lease.tournament_name and lease.tournament_name not in self._store:
                lease.tournament_name = None
                lease.bracket_trouble = LeaseTrouble("wiped", lease.match_id)

    def _do(self, name: str, action: Action, may_wipe: MayWipe = ()) -> Change:
        # A game that has just ended comes before whatever the referee does about its teams.
        self._games.follow({name}, limit=MAX_TABLES)
        decision = partial(decide, action=action, may_wipe=may_wipe, now_s=self.now_s())
        return self._store.change(name, partial(decision, top_points=self.top_points()))

    def _begin(
        self,
        name: str | None,
        match_id: str,
        clock: Clock,
        options: MatchOptions,
        table: int | None,
    ) -> MatchLease:
        tournament = self._store.load(self._name_or_open(name))
        new_tag = TOURNAMENT_TAG_PREFIX + secrets.token_hex(6)
        # The lease first, so that a refusal moves no match to another table.
        with self._taking(tournament.match(match_id).tag or new_tag) as stored:
            tournament = self._do(tournament.name, BeginGame(match_id, table, new_tag)).tournament
            fixture = tournament.match(match_id)
            if fixture.tag != stored.tag:
                raise SockGameError(
                    tr("Another program has just changed match {id}", id=fixture.id)
                )
            if saved := self._journal.games(tag=fixture.tag, limit=1):
                ledger = Ledger.resume(MATCH, saved[0].id, self._journal, clock)
            else:
                win_by = 1 if fixture.slot.sudden_death else tournament.record.plan.win_by
                first, second = (tournament.teams[team] for team in fixture.pair)
                handicap = options.handicap and tournament.record.head_starts
                options = replace(options, target=fixture.target, win_by=win_by, handicap=handicap)
                setup = MatchSetup((first, second), self.wheel(), options)
                ledger = Ledger.begin(MATCH, setup, self._journal, clock, fixture.tag)
            return self._grant(stored, ledger, tournament)

    def _resume(self, game: SavedGame, clock: Clock) -> MatchLease:
        assert game.tag is not None
        with self._taking(game.tag) as stored:
            name = self._store.name_for_game(game.tag)
            ledger = Ledger.resume(MATCH, game.id, self._journal, clock)
            return self._grant(stored, ledger, self._load(name) if name else None)

    def _take_if_free(self, tag: str) -> Lease | None:
        return None if tag in self._leases else self._lease_store.take(tag)

    @contextmanager
    def _taking(self, tag: str) -> Iterator[Lease]:
        if tag in self._leases:
            raise SockGameError(tr("That match is open on another screen; leave it there first"))
        if (stored := self._lease_store.take(tag)) is None:
            raise SockGameError(tr("That match is open in another program; leave it there first"))
        try:
            yield stored
        except BaseException:
            self._lease_store.release(stored)
            raise

    def _grant(
        self, stored: Lease, ledger: Ledger[Match], tournament: Tournament | None
    ) -> MatchLease:
        games = tournament.record.games.values() if tournament else ()
        match_id = next((game.match for game in games if game.tag == stored.tag), "")
        name = tournament.name if tournament and match_id else None
        lease = self._leases[stored.tag] = MatchLease(stored, ledger, name, match_id, self._left)
        lease.head_starts = tournament is not None and tournament.record.head_starts
        return lease

    def _left(self, lease: MatchLease) -> None:
        def leave() -> None:
            with self._failure_shown("leave"):
                if self._leases.get(lease.stored.tag) is lease:
                    try:
                        self._look()
                        self._clear_if_never_begun(lease)
                    finally:
                        self._release(lease)

        self._ask(leave)

    def _clear_if_never_begun(self, lease: MatchLease) -> None:
        name = lease.tournament_name
        if name and lease.held and not lease.ledger.live.summary().started:
            fixture = self._store[name].matches.get(lease.match_id)
            if fixture and fixture.playable and fixture.tag == lease.stored.tag:
                self._do(name, ClearScore(fixture.id))

    def _release(self, *leases: MatchLease) -> None:
        for lease in leases:
            self._journal.flush()  # The next holder must find the whole game.
            del self._leases[lease.stored.tag]
            self._lease_store.release(lease.stored)

    def _publish(self) -> None:
        self._forget_deleted()
        for lease in self._leases.values():
            if name := lease.tournament_name:
                tag = lease.stored.tag
                lease.bracket_trouble = trouble_in(self._store[name], lease.match_id, tag)
                lease.names.follow(self._store[name], lease.match_id, tag)
        tournament, old = self._store[self._open_name] if self._open_name else None, self.view
        live_scores = self._games.live_scores(tournament) if tournament else {}
        problem = self._store.problem or next(iter(self._failures.values()), None)
        view = TournamentsView(tournament, self._store.listings, live_scores, problem)
        if tournament is not old.tournament or view != old:
            self.view = view

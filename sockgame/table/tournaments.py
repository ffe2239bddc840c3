"""The TV, the phones and the command line all run a tournament through it.

Any thread may ask for something and read `view`. Once `start` is called, one thread of the
service's own does the work, so that no caller waits for the disk or for another writer; until then
the work is done in the call. Either way the answer is a future, whose error is a `SockGameError`.

The service watches the journal, not the tables. So a game feeds its bracket wherever it is played
or reviewed, and what was announced just before a kill is picked up at the next start.
"""

import secrets
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from datetime import datetime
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
from sockgame.rules.options import MatchOptions
from sockgame.rules.wheel import Wheel, items_left, lay_wheel
from sockgame.store.journal import CLOSE_WAIT_S, Journal
from sockgame.store.recording import SavedGame
from sockgame.table.buffered_tournaments import BufferedTournamentStore
from sockgame.table.clock import Clock
from sockgame.table.ledger import Ledger
from sockgame.table.table import Table
from sockgame.tournament.actions import Action, BeginGame, ClearScore, RefereeAction, ReportGame
from sockgame.tournament.change import Change
from sockgame.tournament.decide import FOOT_POINTS, MayWipe, decide, make_draw
from sockgame.tournament.events import Pair
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import MAX_TABLES, Plan
from sockgame.tournament.state import Tournament
from sockgame.tournament.wording import score_text

LOOK_EVERY_S = 0.25
TAG_PREFIX = "tournament:"
T = TypeVar("T")


class TournamentsView(Struct, frozen=True):
    """A new object whenever anything changes, so `is` tells whether to draw again."""

    tournament: Tournament | None = None  # The one that is open.
    listings: tuple[Listing, ...] = ()  # Every saved one, the most recently changed first.
    live_scores: Mapping[str, Pair] = {}  # Of unfinished games, by match id.
    problem: str | None = None


class MatchLease:
    """The sole right to play one match's game. Leave it once its table is closed."""

    def __init__(
        self,
        tournament_name: str,
        match_id: str,
        ledger: Ledger[Match],
        on_leave: Callable[["MatchLease"], None],
    ) -> None:
        self._tournament_name = tournament_name
        self.match_id = match_id
        self.ledger = ledger
        self.table: Table[Match] | None = None  # Set by its holder, so that a review can reach it.
        self._on_leave = on_leave

    def warning(self, view: TournamentsView) -> str | None:
        """What its referee must know, if someone else has settled or changed this match."""
        tournament = view.tournament
        if tournament is None or tournament.name != self._tournament_name:
            return None
        fixture = tournament.matches.get(self.match_id)
        if fixture is None or fixture.tag != self.ledger.recording.tag:
            return f"Match {self.match_id} has been wiped, so this game no longer counts"
        if fixture.state == "walkover":
            return f"A team has withdrawn, so match {fixture.id} is a walkover"
        if any(query.match == fixture.id for query in tournament.queries):
            return "The bracket has not followed this game. Leave the match to settle it"
        if fixture.put_off:
            return f"Match {fixture.id} has been put off. Its score so far is kept"
        if fixture.score and tournament.record.results[fixture.id].typed:
            return f"A score of {score_text(fixture.score)} has been entered for this match"
        return None

    def leave(self) -> None:
        self._on_leave(self)


class TournamentService:
    """`wheel` gives the items in play just now. With no folder, nothing is saved.

    With `patient`, a change that the disk will not take counts at once and is saved later.
    """

    def __init__(
        self,
        folder: Path | None,
        journal: Journal,
        wheel: Callable[[], Wheel] = lay_wheel,
        *,
        patient: bool = True,
    ) -> None:
        self.view = TournamentsView()
        self.wheel = wheel
        self._journal = journal
        self._store = BufferedTournamentStore(folder, patient=patient)
        self._scores: dict[str, Pair] = {}  # By tag.
        self._weighed: dict[str, object] = {}  # By tag, so that old news is not read again.
        self._seats: dict[str | None, MatchLease] = {}  # By tag.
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
        """Finish what was asked, and take one last look at the games."""
        if worker := self._worker:
            self.refresh()
            self._jobs.put(None)
            worker.join(CLOSE_WAIT_S)
            self._worker = None

    def refresh(self) -> Future[None]:
        """Take in what games and other programs have done. A started service does so by itself."""
        return self._ask(self._look)

    def create(self, plan: Plan) -> Future[str]:
        """Make the draw, and open the tournament. Gives a message for the referee."""

        def create() -> str:
            self._store.create(drawn := make_draw(plan))
            return drawn.message

        return self._ask(create)

    def open(self, name: str) -> Future[None]:
        return self._ask(partial(self._open, name))

    def open_for_game(self, tag: str) -> Future[None]:
        """Open the tournament that the game with this tag belongs to."""
        return self._ask(lambda: self._open(self._store.holder_of(tag)))

    def do(self, action: RefereeAction, *, may_wipe: MayWipe = ()) -> Future[str]:
        """Gives a message for the referee. Its error may be a `WouldWipeError`: ask, and repeat."""
        return self._ask(lambda: self._do(action, may_wipe).message)

    def begin(
        self, match_id: str, clock: Clock, options: MatchOptions, *, table: int | None = None
    ) -> Future[MatchLease]:
        """Begin or resume a match, on `table` or else where it is called.

        The tournament sets the target and `win_by`; the rest of `options` is the table's own.
        """
        return self._ask(partial(self._begin, match_id, clock, options, table))

    def top_points(self) -> int:
        """The most that a round can give. The Foot always counts: a table may still have one."""
        return max([FOOT_POINTS, *(item.points for item in items_left(self.wheel()))])

    def seat_of(self, tag: str | None) -> MatchLease | None:
        """Who is playing the game with this tag in this program, if anyone is."""
        return self._seats.get(tag)

    def _ask(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def job() -> None:
            if not future.set_running_or_notify_cancel():
                return
            try:
                with self._working:
                    try:
                        answer = work()
                    finally:
                        self._publish()
            except Exception as error:
                future.set_exception(error)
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

    def _open(self, name: str) -> None:
        self._store.open(name)
        self._follow_games(limit=None)

    def _look(self) -> None:
        self._store.refresh()
        self._follow_games(limit=MAX_TABLES)

    def _do(self, action: Action, may_wipe: MayWipe = ()) -> Change:
        # A game that has just ended comes before whatever the referee does about its teams.
        self._follow_games(limit=MAX_TABLES)
        return self._store.change(
            partial(decide, action=action, may_wipe=may_wipe, top_points=self.top_points())
        )

    def _begin(
        self, match_id: str, clock: Clock, options: MatchOptions, table: int | None
    ) -> MatchLease:
        if self._store.tournament and self._store.tournament.match(match_id).tag in self._seats:
            raise SockGameError(f"Match {match_id} is open on another screen; leave it there first")
        action = BeginGame(match_id, table, TAG_PREFIX + secrets.token_hex(6))
        tournament = self._do(action).tournament
        fixture = tournament.match(match_id)
        if saved := self._journal.games(tag=fixture.tag, limit=1):
            ledger = Ledger.resume(MATCH, saved[0].id, self._journal, clock)
        else:
            win_by = 1 if fixture.slot.sudden_death else tournament.record.plan.win_by
            first, second = (tournament.teams[team] for team in fixture.pair)
            options = replace(options, target=fixture.target, win_by=win_by)
            setup = MatchSetup((first, second), self.wheel(), options)
            ledger = Ledger.begin(MATCH, setup, self._journal, clock, fixture.tag)
        seat = self._seats[fixture.tag] = MatchLease(
            tournament.name, fixture.id, ledger, self._left
        )
        return seat

    def _left(self, seat: MatchLease) -> None:
        def leave() -> None:
            tag = seat.ledger.recording.tag
            if self._seats.get(tag) is seat:
                del self._seats[tag]
            self._look()
            tournament = self._store.tournament
            fixture = tournament.matches.get(seat.match_id) if tournament else None
            never_began = not seat.ledger.live.summary().started
            if never_began and fixture and fixture.playable and fixture.tag == tag:
                self._do(ClearScore(fixture.id))

        self._ask(leave)

    def _follow_games(self, *, limit: int | None) -> None:
        tournament = self._store.tournament
        if tournament is None or not tournament.record.games:
            return
        match_of = {game.tag: game.match for game in tournament.record.games.values()}
        # Oldest first, and only the latest copy of a game that two programs carried on.
        games = {game.tag: game for game in reversed(self._journal.games(limit=limit))}
        for tag, game in games.items():
            if tag not in match_of:
                continue
            self._scores[tag] = _score(game)
            last = tournament.record.reports.get(match_of[tag])
            news = (game.summary, tournament.revision)
            if _final_score(game) != (last and last.score) and self._weighed.get(tag) != news:
                self._weighed[tag] = news
                self._report(tag, game.id)

    def _report(self, tag: str, game_id: str) -> None:
        try:
            # The length first: a score is then never older than the length that it is filed under.
            line_count = len(self._journal.lines(game_id))
            report = ReportGame(tag, _final_score(self._journal.game(game_id)), line_count)
            if self._store.tournament and decide(self._store.tournament, report).events:
                self._store.change(partial(decide, action=report))
        except SockGameError:
            del self._weighed[tag]  # The journal still has it, for the next look.

    def _publish(self) -> None:
        tournament, old = self._store.tournament, self.view
        live_scores = {
            game.match: self._scores[game.tag]
            for game in (tournament.record.games.values() if tournament else ())
            if tournament and game.tag in self._scores and tournament.matches[game.match].playable
        }
        view = TournamentsView(tournament, self._store.listings, live_scores, self._store.problem)
        if tournament is not old.tournament or view != old:
            self.view = view


def minute_of_the_day() -> int:
    now = datetime.now()
    return now.hour * 60 + now.minute


def _score(game: SavedGame) -> Pair:
    return game.summary.score[0], game.summary.score[1]


def _final_score(game: SavedGame) -> Pair | None:
    return _score(game) if game.summary.finished else None

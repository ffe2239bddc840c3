"""Takes the scores of tournaments' games from the journal to their brackets."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from sockgame.errors import SockGameError
from sockgame.store.journal import Journal
from sockgame.store.recording import SavedGame
from sockgame.table.buffered_tournaments import BufferedTournamentStore
from sockgame.tournament.actions import ReportGame
from sockgame.tournament.decide import decide
from sockgame.tournament.events import Pair
from sockgame.tournament.state import Tournament


class FollowedGames:
    """Reports each game's end, or its undoing, once. `reporting` is entered around each report."""

    def __init__(
        self,
        journal: Journal,
        store: BufferedTournamentStore,
        now_s: Callable[[], int],
        reporting: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._journal = journal
        self._store = store
        self._now_s = now_s
        self._reporting = reporting
        self._scores: dict[str, Pair] = {}  # By tag.
        self._weighed: dict[str, object] = {}  # By tag, so that old news is not read again.

    def live_scores(self, tournament: Tournament) -> dict[str, Pair]:
        return {
            game.match: self._scores[game.tag]
            for game in tournament.record.games.values()
            if game.tag in self._scores and tournament.matches[game.match].playable
        }

    def follow(self, names: set[str], *, limit: int | None) -> None:
        begun = {
            game.tag: (name, game.match)
            for name in names
            for game in self._store[name].record.games.values()
        }
        if not begun:
            return
        # Oldest first. The first release kept both copies of a game that two programs carried on.
        games = {game.tag: game for game in reversed(self._journal.games(limit=limit))}
        for tag, game in games.items():
            if tag not in begun:
                continue
            self._scores[tag] = _score(game)
            name, match_id = begun[tag]
            last = self._store[name].record.reports.get(match_id)
            news = (game.summary, self._store[name].revision)
            if _final_score(game) != (last and last.score) and self._weighed.get(tag) != news:
                # If it fails, the journal still has it for the next look.
                with suppress(SockGameError), self._reporting():
                    self._report(name, tag, game.id)
                    self._weighed[tag] = news

    def _report(self, name: str, tag: str, game_id: str) -> None:
        # The length first: a score is then never older than the length that it is filed under.
        line_count = len(self._journal.lines(game_id))
        report = ReportGame(tag, _final_score(self._journal.game(game_id)), line_count)
        if decide(self._store[name], report).events:
            self._store.change(name, partial(decide, action=report, now_s=self._now_s()))


def _score(game: SavedGame) -> Pair:
    return game.summary.score[0], game.summary.score[1]


def _final_score(game: SavedGame) -> Pair | None:
    return _score(game) if game.summary.finished else None

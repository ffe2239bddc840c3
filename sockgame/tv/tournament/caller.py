"""Calls teams to their table aloud, in the quiet moments of whatever the TV is playing."""

from typing import Any

from sockgame.rules.match.transitions import Match
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.table.table import View
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.scene import Ui
from sockgame.words.languages import said
from sockgame.words.tournament import spoken_table_call

QUIET_US = 1_500_000  # The game's own sounds and words come first.
FRESH_S = 300  # Teams that were called longer ago have found their table.
_VOICE_PATIENCE_US = 10_000_000
_CHIME_US, _LETTER_US = 700_000, 75_000


class TableCaller:
    """A task that says each call once, unless its match has begun or left the table by then."""

    def __init__(self, ui: Ui, tournaments: TournamentService, phone_bridge: PhoneBridge) -> None:
        self._ui = ui
        self._tournaments = tournaments
        self._phone_bridge = phone_bridge
        self._tournament: Tournament | None = None
        self._waiting: dict[str, int] = {}  # The words, and since when.
        self._said: set[str] = set()
        self._saying = ""
        self._quiet_from_us = self._said_by_us = 0
        self._revision: int | None = None

    def poll(self) -> None:
        now_us, table = self._ui.clock.now_us(), self._phone_bridge.table
        if (tournament := self._tournaments.view.tournament) is not self._tournament:
            self._follow(tournament, now_us)
        view = table.view if table else None
        if (revision := view.game.revision if view else None) != self._revision:
            self._revision, self._quiet_from_us = revision, now_us + QUIET_US
            if self._saying in self._said and now_us < self._said_by_us:
                # The game has cut it short, so it is said again.
                self._said.remove(self._saying)
                self._follow(tournament, now_us)
            self._said_by_us = 0
        due = now_us >= max(self._quiet_from_us, self._said_by_us)
        if self._waiting and due and (view is None or _between_rounds(view)):
            self._say_the_first(now_us)

    def _say_the_first(self, now_us: int) -> None:
        audio, (words, since_us) = self._ui.audio, next(iter(self._waiting.items()))
        recorded = audio.has_ready(words) or now_us - since_us > _VOICE_PATIENCE_US
        if recorded and not audio.speaking:
            del self._waiting[words]
            self._said.add(words)
            self._saying = words
            self._said_by_us = now_us + _CHIME_US + len(said(words)) * _LETTER_US
            audio.announce(words)

    def _follow(self, tournament: Tournament | None, now_us: int) -> None:
        self._tournament = tournament
        calls = _calls_in(tournament, self._tournaments.now_s()) if tournament else {}
        self._said &= calls.keys()
        wanted = [words for words, fresh in calls.items() if fresh and words not in self._said]
        self._ui.audio.prepare(words for words in wanted if words not in self._waiting)
        self._waiting = {words: self._waiting.get(words, now_us) for words in wanted}
        self._quiet_from_us = max(self._quiet_from_us, now_us + QUIET_US)


def _calls_in(tournament: Tournament, now_s: int) -> dict[str, bool]:
    """Each table's call, and whether it is still worth making."""
    return {
        spoken_table_call(fixture, table): fixture.state == "ready"
        and now_s - tournament.record.called_s.get(fixture.id, 0) <= FRESH_S
        for table, fixture in tournament.on_tables.items()
    }


def _between_rounds(view: View[Any]) -> bool:
    """No item has been called, and the arrow is not about to call one."""
    match = view.game
    if not isinstance(match, Match):
        return False
    return match.winner is not None or (match.spin_wanted is not None and not view.arrow.moving)

"""Announces a find that is quicker than any that its player has made before."""

from collections import Counter
from typing import Any

from sockgame.rules.game import Contest
from sockgame.rules.records import timed_finds
from sockgame.table.ledger import Ledger
from sockgame.text import joined
from sockgame.tv.kit.scene import Ui
from sockgame.tv.services import GameHost
from sockgame.words.records import personal_best_text, spoken_personal_best


class PersonalBests:
    """Follows one match or race, and keeps the records up with it between searches."""

    def __init__(self, ui: Ui, host: GameHost, ledger: Ledger[Any]) -> None:
        self._ui = ui
        self._host = host
        self._ledger = ledger
        self._revision, self._recorded = ledger.shown.revision, ledger.shown.summary()
        self._seen = self._finds(ledger.shown)  # Never forgotten, so an undo repeats nothing.
        host.records.refresh()

    def announce(self, game: Contest, words: str) -> str:
        """Call it at each change. Gives `words`, the remark on that change, with any news added."""
        if game.revision == self._revision:
            return words
        self._revision, finds = game.revision, self._finds(game)
        bests = [find for find in finds - self._seen if self._is_best(find, finds)]
        self._seen |= finds
        if game.start is None and game.summary() != self._recorded:
            self._recorded = game.summary()
            self._host.records.refresh()
        shown = (personal_best_text(name, item, time_us) for name, time_us, item in bests)
        self._ui.banner.notify(joined("  ·  ", shown))
        return joined(
            " ", filter(None, [words, *(spoken_personal_best(best[0]) for best in bests)])
        )

    def _finds(self, game: Contest) -> Counter[tuple[str, int, str]]:
        parts = self._host.game_named(self._ledger.kind.name)
        return Counter(
            (name, *find)
            for each in (parts.performances(game) if parts else ())
            if (name := self._host.players.listed_as(each.name))
            for find in timed_finds(each.searches)
        )

    def _is_best(self, find: tuple[str, int, str], finds: Counter[tuple[str, int, str]]) -> bool:
        """A first find has nothing to beat, and nothing is claimed until the records are read."""
        (name, time_us, _), records = find, self._host.records
        others_us = [other[1] for other in finds - Counter([find]) if other[0] == name]
        if earlier := records.of(name).best_find(but_for=self._ledger.recording.id):
            others_us.append(earlier.time_us)
        return records.revision > 0 and time_us < min(others_us, default=0)

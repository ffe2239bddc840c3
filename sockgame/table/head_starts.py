"""Who waits at the next start: by the players' head starts, or by the automatic handicap."""

from collections.abc import Callable, Sequence

from sockgame.rules import handicap
from sockgame.rules.game import Contest
from sockgame.rules.match.transitions import Match
from sockgame.rules.performances import Search, searches_in
from sockgame.store.players import PlayerList

# A player's latest saved searches, oldest first: from their name, and how many at most.
SavedSearches = Callable[[str, int], Sequence[Search]]


class HeadStarts:
    """Gives a table its waits."""

    def __init__(self, players: PlayerList, saved: SavedSearches) -> None:
        self._players = players
        self._saved = saved

    def __call__(self, game: Contest) -> tuple[int, ...]:
        people = (filter(None, map(self._players.find, names)) for names in game.starters)
        head_starts_us = [sum(person.head_start_us for person in team) for team in people]
        if isinstance(game, Match) and game.options.handicap:
            first, second = (self._searches(game, team) for team in (0, 1))
            set_us = head_starts_us[0] - head_starts_us[1]
            head_starts_us = [handicap.lead_us(first, second, set_us), 0]
        return game.waits_for(head_starts_us)

    def _searches(self, match: Match, team: int) -> list[Search]:
        name, rounds = match.searchers[team], match.rounds
        own = searches_in((r for r in rounds if r.players[team] == match.up[team]), team)
        saved = self._saved(name, handicap.RECENT_SEARCHES) if name else ()
        # The saved ones may have some of this match's. A race's leg includes passing the sock.
        counted = set(own)
        return [*(search for search in saved if not (search.in_race or search in counted)), *own]

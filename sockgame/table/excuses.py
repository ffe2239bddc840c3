"""Being excused from the block follows a player from round to round, and from game to game."""

from collections.abc import Iterator

from sockgame.rules.game import Contest
from sockgame.rules.inputs import NOW, Excuse
from sockgame.store.players import PlayerList
from sockgame.table.rig import Rig


class PlayerExcuses:
    """The log excuses teams, so this turns a team's excuse on and off as its sock is passed."""

    def __init__(self, players: PlayerList, rig: Rig) -> None:
        self._players = players
        self._rig = rig
        self._for_a_player: set[int] = set()  # Teams whose excuse must not pass to the nameless.

    def remember(self, game: Contest, excuse: Excuse) -> None:
        """Keep the referee's ruling for the player who has that team's sock."""
        name = game.searchers[excuse.team]
        if name and not self._is_left_out(excuse.team):
            self._players.learn([name])
            if person := self._players.find(name):
                self._players.change(person.name, excused=excuse.on)

    def due(self, game: Contest) -> Iterator[Excuse]:
        """What must be logged before the next start, now that these players are up."""
        if game.options.buttons == "referee" or not (game.awaits_start or game.spin_wanted):
            return
        for team, (name, contact) in enumerate(zip(game.searchers, game.contacts, strict=True)):
            named = bool(name and self._players.listed_as(name))
            if self._is_left_out(team) or not (named or team in self._for_a_player):
                continue
            person = self._players.find(name) if named else None
            excused = person is not None and person.excused
            (self._for_a_player.add if excused else self._for_a_player.discard)(team)
            if excused != contact.excused:
                yield Excuse(NOW, team, excused)

    def _is_left_out(self, team: int) -> bool:
        return any(muted == team for _, muted in self._rig.muted)

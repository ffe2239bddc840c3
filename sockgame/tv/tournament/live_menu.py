"""A menu whose rows follow the open tournament."""

from collections.abc import Hashable, Sequence

from sockgame.art.icons import Icon
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.tournament.client import TournamentClient


class TournamentMenu(MenuScene):
    """Rows are made once a change and a minute, since a round robin can have 2,016 of them."""

    icon: Icon = "bracket"

    def __init__(self, client: TournamentClient) -> None:
        super().__init__(client.ui)
        self.client = client
        self._made_for: Tournament | None = None
        self._minute = 0
        self._keys: list[Hashable] = []
        self._rows: Sequence[Row] = ()

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        """Each under a key that stays the same from one change to the next."""
        raise NotImplementedError

    @property
    def chosen_key(self) -> Hashable:
        return self._keys[self.menu.index] if self.menu.index < len(self._keys) else None

    def rows(self) -> Sequence[Row]:
        tournament, minute = self.client.tournament, self.client.service.now_s() // 60
        if tournament is not self._made_for or minute != self._minute:
            self._minute = minute  # A forecast moves with the clock.
            chosen, rows = self.chosen_key, self.rows_for(tournament)
            self._made_for, self._keys, self._rows = tournament, list(rows), list(rows.values())
            # A result from elsewhere must not slide another row under the referee's finger.
            if chosen in rows:
                self.menu.index = self._keys.index(chosen)
        return self._rows

    def remake(self) -> None:
        self._made_for, self._keys = None, []

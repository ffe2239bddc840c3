"""A menu whose rows follow the open tournament."""

from collections.abc import Sequence

from sockgame.art.icons import Icon
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.tournament.asking import open_tournament


class TournamentMenu(MenuScene):
    """Rows are made once for each change, since a round robin can have 2,016 of them."""

    icon: Icon = "bracket"

    def __init__(self, ui: Ui, tournaments: TournamentService) -> None:
        self._tournaments = tournaments
        super().__init__(ui)
        self._made_for: Tournament | None = None
        self._rows: Sequence[Row] = ()

    def rows_for(self, tournament: Tournament) -> Sequence[Row]:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        if (tournament := open_tournament(self.ui, self._tournaments)) is not self._made_for:
            old, index = self._rows, self.menu.index
            self._made_for, self._rows = tournament, self.rows_for(tournament)
            # A result from elsewhere must not slide another row under the referee's finger.
            label = old[index].label if index < len(old) else None
            same = (at for at, row in enumerate(self._rows) if row.label == label)
            self.menu.index = next(same, index)
        return self._rows

    def remake(self) -> None:
        self._made_for, self._rows, self.menu.index = None, (), 0

"""The list of players."""

from functools import partial

from sockgame.text import tr
from sockgame.tv.kit.menu import Row
from sockgame.tv.players.adding import AddsPlayers
from sockgame.tv.players.here import HereScene
from sockgame.tv.players.person import PersonScene


class PlayersScene(AddsPlayers):
    """Everyone, each leading to their own screen."""

    title = tr("Players")

    def list_rows(self) -> list[Row]:
        ui, host = self.ui, self.host
        everyone = host.players.in_order()
        here = tr("{here} of {listed} here", here=len(host.players.here()), listed=len(everyone))
        self.headcount = here if everyone else ""
        return [
            *self.adding_rows(),
            Row(tr("Who is here"), lambda: self.open(HereScene(ui, host)), icon="checklist"),
            *(self.person_row(p, partial(self._open, p.name)) for p in everyone),
        ]

    def _open(self, name: str) -> None:
        self.open(PersonScene(self.ui, self.host, name))

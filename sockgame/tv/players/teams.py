"""Deals those who are here into teams, for any game."""

from collections.abc import Sequence
from functools import partial

from sockgame.art import palette
from sockgame.rules.dealing import redeal, with_team_count
from sockgame.rules.options import Team
from sockgame.text import tr, trn
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import MenuScene, dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_sock
from sockgame.tv.players.here import HereScene
from sockgame.tv.players.team import OnTeams, team_rows
from sockgame.tv.services import GameHost

_MOST_SHOWN = 12


class TeamsScene(MenuScene):
    """Gives the teams to `on_change` after each change."""

    title = tr("Pick the teams")
    icon = "teams"

    def __init__(
        self,
        ui: Ui,
        host: GameHost,
        teams: Sequence[Team],
        on_change: OnTeams,
        team_counts: Sequence[int] = (2,),
    ) -> None:
        super().__init__(ui)
        self._host, self._on_change, self._team_counts = host, on_change, team_counts
        self._teams = host.players.teams_as_listed(teams)
        self._rows: list[Row] = []
        self._were_here: set[str] = set()
        host.records.refresh()

    def on_show(self) -> None:
        self._drop_the_unticked()
        ui, host, teams = self.ui, self._host, self._teams
        count = Row(
            tr("Teams"),
            value=str(len(teams)),
            on_adjust=self._change_count,
            icon="teams",
            note=tr("Players who are in a team already are dealt again."),
        )
        self._rows = [
            Row(
                tr("Who is here"),
                lambda: self.open(HereScene(ui, host)),
                trn("{count} player", "{count} players", len(host.players.here())),
                icon="checklist",
                note=tr("Tick today’s players, type new ones, or read a class list."),
            ),
            *([count] if self._team_counts[1:] else []),
            Row(tr("Deal at random"), self._deal, icon="wheel", note=tr("Everyone who is here.")),
            Row(
                tr("Deal evenly"),
                partial(self._deal, evenly=True),
                icon="dead-heat",
                note=tr("By their records. A newcomer counts as average."),
            ),
            Row(tr("Done"), self.close, icon="tick"),
            *team_rows(ui, host.players, teams, self._keep),
        ]

    def rows(self) -> list[Row]:
        return self._rows

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        if not any(team.players for team in self._teams):
            super().draw_aside(canvas, box)
            return
        first = max(0, len(self._teams) - len(self._rows) + self.menu.index + 1 - _MOST_SHOWN)
        shown = self._teams[first : first + _MOST_SHOWN]
        size, most_side = (Size.LABEL, 150) if len(shown) < 4 else (Size.SMALL, 90)
        for at, cell in enumerate(box.rows(len(shown), 4)):
            side = min(cell.height, most_side)
            draw_sock(canvas, first + at, Box.around(cell.x + side / 2 - 14, cell.centre_y, side))
            left, names = cell.x + side, ", ".join(shown[at].players) or tr("Nobody")
            place = Box(left, cell.y, cell.right - left + 14, cell.height)
            canvas.paragraph(names, place, size, palette.INK, middle=True)

    def _drop_the_unticked(self) -> None:
        """So that one child's absence does not mean dealing the whole class again."""
        here = {person.name for person in self._host.players.here()}
        gone, self._were_here = self._were_here - here, here
        teams = tuple(
            Team(team.name, tuple(name for name in team.players if name not in gone))
            for team in self._teams
        )
        if teams != self._teams:
            self._teams = teams
            self._on_change(teams)

    def _keep(self, teams: tuple[Team, ...]) -> None:
        self._teams = teams
        self._on_change(teams)
        self.on_show()

    def _change_count(self, step: int) -> None:
        teams = with_team_count(self._teams, cycled(self._team_counts, len(self._teams), step))
        playing = [name for team in self._teams for name in team.players]
        with dialog_if_refused(self.ui, tr("They do not fit")):
            self._keep(redeal(teams, playing, self._host.random))

    def _deal(self, *, evenly: bool = False) -> None:
        host = self._host
        here = [person.name for person in host.players.here()]
        if len(here) < len(self._teams):
            self.ui.banner.notify(
                trn(
                    "Tick at least {count} player, one for each team",
                    "Tick at least {count} players, one for each team",
                    len(self._teams),
                )
            )
            self.open(HereScene(self.ui, host))
            return
        strengths = host.records.strengths(here) if evenly else None
        with dialog_if_refused(self.ui, tr("They do not fit")):
            self._keep(redeal(self._teams, here, host.random, strengths))

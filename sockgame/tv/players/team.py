"""One team's name, and its players in the order of their turns."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from sockgame.rules.dealing import usual_team_name, with_players
from sockgame.rules.names import name_key
from sockgame.rules.options import Team
from sockgame.store.players import PlayerList
from sockgame.text import tr
from sockgame.tv.contest.rulings import sock_of
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene, dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.players.choosing import choose_player, likely_names, type_names
from sockgame.words.languages import said

OnTeams = Callable[[tuple[Team, ...]], object]


def team_rows(
    ui: Ui, players: PlayerList, teams: tuple[Team, ...], on_change: OnTeams
) -> list[Row]:
    def edit(index: int) -> None:
        ui.scenes.open(TeamScene(ui, players, teams, index, on_change))

    return [
        Row(
            team.name,
            partial(edit, index),
            ", ".join(team.players) or tr("Add names"),
            picture=sock_of(index),
            note=tr(
                "Name the team, and add, move or reorder its players. They take turns in order."
            ),
        )
        for index, team in enumerate(teams)
    ]


class TeamScene(MenuScene):
    """Edits one of the teams, and gives them all to `on_change` after each change."""

    icon = "teams"

    def __init__(
        self, ui: Ui, players: PlayerList, teams: tuple[Team, ...], index: int, on_change: OnTeams
    ) -> None:
        super().__init__(ui)
        self._players, self._teams, self._index, self._on_change = players, teams, index, on_change
        self.title = self.team.name

    @property
    def team(self) -> Team:
        return self._teams[self._index]

    def rows(self) -> list[Row]:
        team = self.team
        rows = [
            Row(
                tr("Team name"),
                self._rename,
                team.name,
                picture=sock_of(self._index),
                note=tr("The team keeps this sock, whatever it is called."),
            ),
            Row(
                tr("Add players"),
                self._add_players,
                icon="teams",
                note=tr("Names are optional. With them, the TV says who is up, and keeps records."),
            ),
            *(
                Row(
                    name,
                    partial(self._offer_moves, place),
                    tr("Player {number}", number=place + 1),
                    note=tr(
                        "Change the order, or move this player to another team or off this one."
                    ),
                )
                for place, name in enumerate(team.players)
            ),
        ]
        if team.players:
            rows.append(Row(tr("Clear the players"), partial(self._set_players, ()), icon="cross"))
        return [*rows, Row(tr("Done"), self.close, icon="tick")]

    def _keep(self, teams: tuple[Team, ...]) -> None:
        self._teams = teams
        self.title = self.team.name
        self._on_change(teams)

    def _set_players(self, players: Sequence[str]) -> None:
        self._keep(with_players(self._teams, self._index, players))

    def _join(self, index: int, names: Sequence[str]) -> None:
        with dialog_if_refused(self.ui, tr("Not added")):
            before = self._teams[index].players
            new = [name for name in names if name not in before]
            self._keep(with_players(self._teams, index, (*before, *new)))

    def _rename(self) -> None:
        others = [team.name for team in self._teams if team is not self.team]
        rivals = {name_key(name) for name in (*others, *map(said, others))}
        usual = usual_team_name(self._index)

        def check(name: str) -> str | None:
            return tr("Another team has that name") if name_key(name or usual) in rivals else None

        def keep(name: str) -> None:
            teams = list(self._teams)
            teams[self._index] = replace(self.team, name=name or usual)
            self._keep(tuple(teams))

        self.open(TextEntry(self.ui, tr("Team name"), keep, self.team.name, check=check))

    def _add_players(self) -> None:
        ui, title = self.ui, tr("Who is on {team}?", team=self.team.name)
        playing = {name for team in self._teams for name in team.players}
        if ui.hands == "keyboard" and playing.issuperset(likely_names(ui, self._players)):
            type_names(ui, self._players, title, partial(self._join, self._index))
        else:
            self._offer_names(title)

    def _offer_names(self, title: str, cursor: int = 0) -> None:
        def pick(name: str) -> None:
            self._join(self._index, [name])
            self._offer_names(title, asked.menu.index)

        players = self.team.players
        so_far = ", ".join(players) or tr("Nobody yet")
        asked = choose_player(self.ui, self._players, title, pick, players, so_far)
        asked.menu.index = cursor

    def _offer_moves(self, place: int) -> None:
        name = self.team.players[place]
        others = self.team.players[:place] + self.team.players[place + 1 :]

        def put(at: int) -> None:
            self._set_players((*others[:at], name, *others[at:]))
            self.menu.index += at - place

        places = {tr("Go first"): 0, tr("One earlier"): place - 1, tr("One later"): place + 1}
        rows = [
            Row(label, partial(put, at))
            for label, at in places.items()
            if at != place and 0 <= at <= len(others)
        ]
        rows += [
            Row(
                tr("Move to {team}", team=team.name),
                partial(self._join, index, [name]),
                picture=sock_of(index),
            )
            for index, team in enumerate(self._teams)
            if index != self._index
        ]
        rows.append(Row(tr("Take off the team"), partial(self._set_players, others), icon="cross"))
        self.open(Dialog(self.ui, name, choices=rows, columns=1 + len(rows) // 7))

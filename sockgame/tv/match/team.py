"""One team's name and players."""

from functools import partial

from msgspec.structs import replace

from sockgame.rules.names import MAX_TYPED_NAME, names_in
from sockgame.rules.options import MAX_PLAYERS, Team
from sockgame.store.settings import DEFAULT_TEAMS
from sockgame.tv.contest.rulings import sock_of
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry

MOST_OFFERED = 15
_FAMILY = ("Mum", "Dad", "Granny", "Grandad", "Grandma", "Grandpa")


class TeamScene(MenuScene):
    """Edits one team's name and players."""

    icon = "teams"
    usual_teams: tuple[Team, ...] = DEFAULT_TEAMS

    def __init__(self, ui: Ui, index: int) -> None:
        super().__init__(ui)
        self._index = index

    @property
    def teams(self) -> tuple[Team, ...]:
        return self.ui.settings.value.teams

    def keep_teams(self, teams: tuple[Team, ...]) -> None:
        self.ui.settings.change(teams=teams)

    @property
    def team(self) -> Team:
        return self.teams[self._index]

    def on_show(self) -> None:
        self.title = self.team.name

    def rows(self) -> list[Row]:
        team = self.team
        rows = [
            Row(
                "Team name",
                self._rename,
                team.name,
                picture=sock_of(self._index),
                note="The team keeps this sock, whatever it is called.",
            ),
            Row(
                "Add players",
                self._add_players,
                icon="teams",
                note="Names are optional. With them, the TV says who is up and who is next.",
            ),
            *(
                Row(
                    name,
                    partial(self._edit_player, place),
                    f"Player {place + 1}",
                    note="Select to change this name, or erase it to take the player off the team.",
                )
                for place, name in enumerate(team.players)
            ),
        ]
        if team.players:
            rows.append(Row("Clear the players", partial(self._set_players, ()), icon="cross"))
        return [*rows, Row("Done", self.close, icon="tick")]

    def _change(self, **fields: object) -> None:
        teams = list(self.teams)
        teams[self._index] = replace(self.team, **fields)
        self.keep_teams(tuple(teams))
        self.title = self.team.name

    def _set_players(self, players: tuple[str, ...]) -> None:
        if len(players) < len(self.team.players):
            left = [name for name in self.team.players if name not in players]
            past = dict.fromkeys((*left, *self.ui.settings.value.past_players))
            self.ui.settings.change(past_players=tuple(past)[:MOST_OFFERED])
        self._change(players=players)

    def _rename(self) -> None:
        rivals = [team.name.casefold() for at, team in enumerate(self.teams) if at != self._index]
        usual = self.usual_teams[self._index].name

        def check(name: str) -> str | None:
            return "Another team has that name" if (name or usual).casefold() in rivals else None

        def keep(name: str) -> None:
            self._change(name=name or usual)

        self.open(TextEntry(self.ui, "Team name", keep, self.team.name, check=check))

    def _add_players(self) -> None:
        if self.ui.hands == "keyboard" or len(self.team.players) >= MAX_PLAYERS:
            self._edit_player(len(self.team.players))
        else:
            self._offer_names()

    def _offer_names(self, cursor: int = 0) -> None:
        """Spelling takes some seven presses a letter on two buttons, so likely names are listed."""
        elsewhere = {name: at for at, team in enumerate(self.teams) for name in team.players}
        past = [name for name in self.ui.settings.value.past_players if name not in elsewhere]
        names = dict.fromkeys((*past, *(n for n in _FAMILY if n not in elsewhere), *elsewhere))
        offered = [name for name in names if name and name not in self.team.players]

        def pick(name: str) -> None:
            teams = [
                replace(t, players=tuple(p for p in t.players if p != name)) for t in self.teams
            ]
            self.keep_teams(tuple(teams))
            self._change(players=(*self.team.players, name))
            if len(self.team.players) < MAX_PLAYERS:
                self._offer_names(dialog.menu.index)

        rows = [
            Row("Spell a name", partial(self._edit_player, len(self.team.players)), icon="book")
        ]
        for name in offered[: MOST_OFFERED + 1]:
            sock = sock_of(elsewhere[name]) if name in elsewhere else None
            rows.append(Row(name, partial(pick, name), picture=sock))
        so_far = ", ".join(self.team.players) or "Nobody yet"
        title = f"Who is on {self.team.name}?"
        dialog = Dialog(self.ui, title, so_far, [*rows, Row("Done", icon="tick")], columns=3)
        dialog.menu.index = cursor
        self.open(dialog)

    def _edit_player(self, place: int) -> None:
        before, after = self.team.players[:place], self.team.players[place + 1 :]
        adding, typing = place == len(self.team.players), self.ui.hands == "keyboard"

        def check(text: str) -> str | None:
            if any(len(name) > MAX_TYPED_NAME for name in names_in(text)):
                return f"A name can have up to {MAX_TYPED_NAME} letters"
            too_many = len(before) + len(names_in(text)) + len(after) > MAX_PLAYERS
            return f"A team can have up to {MAX_PLAYERS} players" if too_many else None

        def keep(text: str) -> None:
            self._set_players((*before, *names_in(text), *after))
            # Whoever types one name goes straight on to the next, which must not work the menu.
            if adding and typing and len(names_in(text)) == 1:
                self._edit_player(place + 1)

        if not adding:
            note = "Erase the name to take this player off the team"
        elif not typing:
            note = "A referee’s phone can type it for you"
        elif before:
            note = f"Who is after {before[-1]}? Leave it empty if that is everyone"
        else:
            note = "One name at a time, or all of them with commas between"
        name = "".join(self.team.players[place : place + 1])
        title = f"Player {place + 1}"
        self.open(TextEntry(self.ui, title, keep, name, note=note, max_length=400, check=check))

"""The list of teams before the draw: typed, pasted, or read from a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from sockgame.errors import SockGameError
from sockgame.rules.names import name_key
from sockgame.rules.options import Team
from sockgame.sheets.lists.reader import TEAMS, ListFile, UnclearListError, open_list, pasted_list
from sockgame.sheets.teams import read_teams, team_line, typed_team
from sockgame.table.phone_bridge import Prompt
from sockgame.tournament.plan import MAX_NAME, MAX_TEAMS
from sockgame.tv.items.file_picker import LISTS, FilePicker
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry, clipboard_text, is_paste
from sockgame.words.numbers import counted

TEAM_NOTE = "Just the name, or with its players, as in “Owls: Ann, Bo”"
_PASTE = Prompt("Teams, one on each line", max_length=16_000, many_lines=True)


class EntryListScene(MenuScene):
    """Edits the teams and their seeding, and gives them to `on_done` as it closes."""

    icon = "teams"

    def __init__(
        self, ui: Ui, teams: Sequence[Team], on_done: Callable[[tuple[Team, ...]], object]
    ) -> None:
        super().__init__(ui)
        self._on_done = on_done
        self._done = Row(
            "Done", self.close, icon="tick", note="The order of the list is the seeding."
        )
        self._set(list(teams))

    def rows(self) -> Sequence[Row]:
        return self._rows

    def on_close(self) -> None:
        self._on_done(tuple(self._teams))

    def on_event(self, event: pygame.Event) -> bool:
        if pasted := is_paste(event):
            self._paste()
        return pasted

    def on_file(self, path: Path) -> bool:
        self._read(lambda: open_list(path, TEAMS, source=path.name))
        return True

    def prompt(self) -> Prompt:
        return _PASTE

    def on_text(self, text: str) -> None:
        self._read(lambda: pasted_list(text, TEAMS))

    def _set(self, teams: list[Team]) -> None:
        self._teams = teams
        self.title = counted(len(teams), "team") if teams else "Teams"
        self._rows = [
            Row("Type a team", self._type_one, icon="teams", note=f"{TEAM_NOTE}."),
            Row("Paste a list", self._paste, icon="checklist", note="One team on each line."),
            Row(
                "Read a file", self._pick_file, icon="book",
                note="Text, CSV or a workbook. You can also drop it on this window.",
            ),
            self._done,
            *(
                Row(
                    f"{seed + 1}. {team.name}", partial(self._offer_changes, seed),
                    value=", ".join(team.players), note="Rename it, move it or take it out.",
                )
                for seed, team in enumerate(teams)
            ),
        ]  # fmt: skip

    def _point_to_done(self) -> None:
        self.menu.index = self._rows.index(self._done)

    def _type_one(self) -> None:
        def add(line: str) -> None:
            if line:
                self._set([*self._teams, typed_team(line)])
                self._type_one()
            else:
                self._point_to_done()

        title = f"Team {len(self._teams) + 1}"
        note = f"{TEAM_NOTE}.\nLeave it empty when all are in"
        check = partial(self._why_not, None)
        self.open(TextEntry(self.ui, title, add, note=note, max_length=MAX_NAME, check=check))

    def _why_not(self, seed: int | None, line: str) -> str | None:
        if not line:
            return None if seed is None else "Type a name"
        others = [team for at, team in enumerate(self._teams) if at != seed]
        if len(others) >= MAX_TEAMS:
            return f"A tournament takes {MAX_TEAMS} teams at most"
        key = name_key(typed_team(line).name)
        return "Another team has that name" if key in (name_key(t.name) for t in others) else None

    def _offer_changes(self, seed: int) -> None:
        team, others = self._teams[seed], self._teams[:seed] + self._teams[seed + 1 :]

        def put(at: int, team: Team) -> None:
            self._set([*others[:at], team, *others[at:]])

        rename = TextEntry(
            self.ui, "Rename", lambda line: put(seed, typed_team(line)), team_line(team),
            note=TEAM_NOTE, max_length=MAX_NAME, check=partial(self._why_not, seed),
        )  # fmt: skip
        choices = [Row("Rename", partial(self.ui.scenes.open, rename))]
        if seed > 0:
            choices.append(Row("Move up one", partial(put, seed - 1, team)))
            choices.append(Row("Make it the top seed", partial(put, 0, team)))
        choices.append(Row("Take it out", partial(self._set, others)))
        self.open(Dialog(self.ui, team.name, choices=choices))

    def _paste(self) -> None:
        self.on_text(clipboard_text())

    def _pick_file(self) -> None:
        self.open(FilePicker(self.ui, "A list of teams", LISTS, self.on_file))

    def _read(self, open_it: Callable[[], ListFile], column: str | None = None) -> None:
        ui = self.ui
        try:
            found = read_teams(open_it(), column)
        except UnclearListError as error:
            choices = [
                Row(choice.label, partial(self._read, open_it, choice.key), value=choice.sample)
                for choice in error.choices
            ]
            ui.scenes.open(Dialog(ui, "Which are the teams?", f"{error.problem}.", choices))
            return
        except SockGameError as error:
            ui.scenes.open(Dialog(ui, "That list cannot be used", f"{error}."))
            return
        known = {name_key(team.name) for team in self._teams}
        new = [team for team in found.teams if name_key(team.name) not in known]
        notices = list(found.notices)
        if len(self._teams) + len(new) > MAX_TEAMS:
            notices.append(f"That would make over {MAX_TEAMS} teams, so none were added")
            new = []
        elif len(new) < len(found.teams):
            notices.append(f"Already in the list: {counted(len(found.teams) - len(new), 'team')}")
        self._set(self._teams + new)
        self._point_to_done()
        if notices:
            title = f"Added {counted(len(new), 'team')}"
            ui.scenes.open(Dialog(ui, title, ". ".join(notices) + "."))

"""The list of teams before the draw: typed, pasted, or read from a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from sockgame.rules.dealing import with_team_count
from sockgame.rules.names import name_key
from sockgame.rules.options import Team
from sockgame.sheets.list_preview import ListPreview
from sockgame.sheets.lists.entries import ReadList
from sockgame.sheets.lists.model import TEAMS
from sockgame.sheets.lists.reader import ListFile, open_list, pasted_list
from sockgame.sheets.teams import team_line, teams_of, typed_team
from sockgame.table.phone_bridge import Prompt
from sockgame.text import joined, sentences, tr, trc, trn
from sockgame.tournament.plan import MAX_TEAMS
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import MAX_LIST_LENGTH, TextEntry, clipboard_text, is_paste
from sockgame.tv.lists.file_picker import LISTS, FilePicker
from sockgame.tv.lists.preview import PreviewScene, open_preview, take_typed
from sockgame.tv.players.here import HereScene
from sockgame.tv.players.teams import TeamsScene
from sockgame.tv.services import GameHost
from sockgame.words.languages import said
from sockgame.words.tournament import teams_text

TEAM_NOTE = tr("Just the name, or with its players, as in “Owls: Ann, Bo”")
_PASTE = Prompt(tr("Teams, one on each line"), max_length=MAX_LIST_LENGTH, many_lines=True)


class EntryListScene(MenuScene):
    """Edits the teams and their seeding, and gives them to `on_done` as it closes."""

    icon = "teams"

    def __init__(
        self,
        ui: Ui,
        host: GameHost,
        teams: Sequence[Team],
        on_done: Callable[[tuple[Team, ...]], object],
    ) -> None:
        super().__init__(ui)
        self._host, self._on_done = host, on_done
        self._done = Row(
            tr("Done"), self.close, icon="tick", note=tr("The order of the list is the seeding.")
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
        self._preview(lambda: open_list(path, TEAMS, source=path.name))
        return True

    def prompt(self) -> Prompt:
        return _PASTE

    def on_text(self, text: str) -> None:
        self._preview(lambda: pasted_list(text, TEAMS))

    def _set(self, teams: list[Team]) -> None:
        self._teams = teams
        self.title = teams_text(len(teams)) if teams else tr("Teams")
        self._rows = [
            Row(tr("Type a team"), self._type_one, icon="pencil", note=sentences(TEAM_NOTE)),
            Row(
                tr("Paste a list"), self._paste, icon="paste",
                note=tr("One team on each line."),
            ),
            Row(
                tr("Read a file"), self._pick_file, icon="folder",
                note=tr("Text, CSV or a workbook. You can also drop it on this window."),
            ),
            Row(
                tr("From the players"), self._offer_deals, icon="wheel",
                note=tr("Those who are here, each alone or dealt into teams."),
            ),
            self._done,
            *(
                Row(
                    f"{seed + 1}. {team.name}", partial(self._offer_changes, seed),
                    value=", ".join(team.players), note=tr("Rename it, move it or take it out."),
                )
                for seed, team in enumerate(teams)
            ),
        ]  # fmt: skip

    def _point_to_done(self) -> None:
        self.menu.index = self._rows.index(self._done)

    def _type_one(self) -> None:
        def add(read: ReadList) -> None:
            self._add(read)
            if len(read.entries) == 1:
                self._type_one()

        def take(text: str) -> None:
            if text:
                take_typed(self.ui, lambda: pasted_list(text, TEAMS), add)
            else:
                self._point_to_done()

        title = tr("Team {number}", number=len(self._teams) + 1)
        note = joined("\n", (sentences(TEAM_NOTE), tr("Leave it empty when all are in")))
        check = partial(self._why_not, None)
        self.open(TextEntry(self.ui, title, take, note=note, check=check, takes_a_list=True))

    def _why_not(self, seed: int | None, line: str) -> str | None:
        if not line:
            return None if seed is None else tr("Type a name")
        others = [team for at, team in enumerate(self._teams) if at != seed]
        if len(others) >= MAX_TEAMS:
            return tr("A tournament takes {count} teams at most", count=MAX_TEAMS)
        key = name_key(typed_team(line).name)
        return (
            tr("Another team has that name") if key in (name_key(t.name) for t in others) else None
        )

    def _offer_changes(self, seed: int) -> None:
        team, others = self._teams[seed], self._teams[:seed] + self._teams[seed + 1 :]

        def put(at: int, team: Team) -> None:
            self._set([*others[:at], team, *others[at:]])

        rename = TextEntry(
            self.ui, tr("Rename"), lambda line: put(seed, typed_team(line)), team_line(team),
            note=TEAM_NOTE, max_length=MAX_LIST_LENGTH, check=partial(self._why_not, seed),
        )  # fmt: skip
        choices = [Row(tr("Rename"), partial(self.ui.scenes.open, rename))]
        if seed > 0:
            choices.append(Row(tr("Move up one"), partial(put, seed - 1, team)))
            choices.append(Row(tr("Make it the top seed"), partial(put, 0, team)))
        choices.append(Row(trc("team", "Take it out"), partial(self._set, others)))
        self.open(Dialog(self.ui, team.name, choices=choices))

    def _offer_deals(self) -> None:
        host = self._host
        here = [person.name for person in host.players.here()]

        def take(teams: Sequence[Team]) -> None:
            # A tournament's names are never translated, so a dealt team keeps the one it was shown.
            self._set([replace(team, name=said(team.name)) for team in teams])
            self._point_to_done()

        start = [team for team in self._teams if team.players] or with_team_count((), 2)
        counts = range(2, min(MAX_TEAMS, max(2, len(host.players.all()))) + 1)
        dealing = TeamsScene(self.ui, host, start, take, counts)
        rows = [Row(tr("Deal them into teams"), partial(self.open, dealing))]
        if 2 <= len(here) <= MAX_TEAMS:
            alone = [Team(name, (name,)) for name in here]
            rows.append(
                Row(tr("Each of the {count} plays alone", count=len(here)), partial(take, alone))
            )
        rows.append(Row(tr("Who is here"), lambda: self.open(HereScene(self.ui, host))))
        text = tr("This takes the place of the teams that are listed.") if self._teams else ""
        self.open(Dialog(self.ui, tr("From the players"), text, rows))

    def _paste(self) -> None:
        self.on_text(clipboard_text())

    def _pick_file(self) -> None:
        self.open(FilePicker(self.ui, tr("A list of teams"), LISTS, self.on_file))

    def _preview(self, read: Callable[[], ListFile]) -> None:
        def scene(preview: ListPreview) -> PreviewScene:
            return PreviewScene(self.ui, preview, lambda: self._add(preview.read))

        open_preview(self.ui, read, scene)

    def _add(self, read: ReadList) -> None:
        known = {name_key(team.name) for team in self._teams}
        new = [team for team in teams_of(read) if name_key(team.name) not in known]
        if len(self._teams) + len(new) > MAX_TEAMS:
            text = tr(
                "That would make over {count} teams, the most for a tournament.", count=MAX_TEAMS
            )
            self.open(Dialog(self.ui, tr("None were added"), text))
            return
        if repeated := len(read.entries) - len(new):
            self.ui.banner.notify(
                trn(
                    "Already in the list: {count} team",
                    "Already in the list: {count} teams",
                    repeated,
                )
            )
        self._set(self._teams + new)
        self._point_to_done()

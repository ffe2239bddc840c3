"""The ways onto the list of players: typed, pasted, from a file, or by having played."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from sockgame.rules.names import MAX_TYPED_NAME, shortened
from sockgame.store.players import Person
from sockgame.table.phone_bridge import Prompt
from sockgame.text import tr, trc
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import SceneWithMenu, dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import MAX_LIST_LENGTH, TextEntry, clipboard_text, is_paste
from sockgame.tv.kit.widgets import draw_icon, draw_title
from sockgame.tv.lists.file_picker import LISTS, FilePicker
from sockgame.tv.lists.preview import PreviewScene, open_preview
from sockgame.tv.players.choosing import (
    choose_player,
    list_those_who_have_played,
    own_sock,
    type_names,
)
from sockgame.tv.services import GameHost

if TYPE_CHECKING:
    from sockgame.sheets.list_preview import ListPreview
    from sockgame.sheets.lists.reader import ListFile

_MOST_TILES = 16  # A family fills the screen with pictures, and a class with names.
_PASTE = Prompt(tr("Players, one on each line"), max_length=MAX_LIST_LENGTH, many_lines=True)


class AddsPlayers(SceneWithMenu):
    """A screen of players, which takes more of them in every way."""

    def __init__(self, ui: Ui, host: GameHost) -> None:
        super().__init__(ui)
        self.host = host
        self.headcount = ""
        self._records_revision = -1
        self.menu = Menu(ui, list)
        host.records.refresh()
        ui.banner.notify(host.players.problem)

    def list_rows(self) -> list[Row]:
        raise NotImplementedError

    def adding_rows(self) -> list[Row]:
        return [
            Row(tr("Add names"), self._add_names, icon="pencil"),
            Row(tr("Paste a list"), lambda: self.on_text(clipboard_text()), icon="paste"),
            Row(tr("Read a file"), self._pick_file, icon="folder"),
        ]

    def person_row(self, person: Person, on_select: Callable[[], object]) -> Row:
        return Row(person.name, on_select, picture=own_sock(person.name))

    def on_show(self) -> None:
        self._records_revision = self.host.records.revision
        list_those_who_have_played(self.ui, self.host)
        rows, index = self.list_rows(), self.menu.index
        tiles = len(rows) <= _MOST_TILES
        height = 186 if tiles else 66
        self.menu = Menu(self.ui, lambda: rows, columns=4, row_height=height, tiles=tiles)
        self.menu.index = index

    def update(self) -> None:
        if self.host.records.revision != self._records_revision:
            self.on_show()

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, self.headcount)
        self.menu.draw(canvas, CONTENT)
        if not self.host.players.all():
            x = CONTENT.centre_x
            draw_icon(canvas, "teams", Box.around(x, 590, 300))
            canvas.text(tr("Type each name once, and every game knows it"), x, 820, Size.LABEL)

    def on_event(self, event: pygame.Event) -> bool:
        if pasted := is_paste(event):
            self.on_text(clipboard_text())
        return pasted

    def prompt(self) -> Prompt:
        return _PASTE

    def on_text(self, text: str) -> None:
        def read() -> ListFile:
            from sockgame.sheets.lists.model import PLAYERS
            from sockgame.sheets.lists.reader import pasted_list

            return pasted_list(text, PLAYERS)

        self._preview(read, "")

    def on_file(self, path: Path) -> bool:
        def read() -> ListFile:
            from sockgame.sheets.lists.model import PLAYERS
            from sockgame.sheets.lists.reader import open_list

            return open_list(path, PLAYERS, source=path.name)

        self._preview(read, shortened(path.stem, MAX_TYPED_NAME))
        return True

    def _pick_file(self) -> None:
        self.open(FilePicker(self.ui, tr("A list of players"), LISTS, self.on_file))

    def _add_names(self) -> None:
        ui, players = self.ui, self.host.players
        listed = [person.name for person in players.all()]
        title = tr("Who else is playing?") if listed else tr("Who is playing?")
        if ui.hands == "keyboard":
            type_names(ui, players, title, lambda _: self.on_show())
        else:
            choose_player(ui, players, title, lambda _: self.on_show(), listed)

    def _preview(self, read: Callable[[], ListFile], group: str) -> None:
        def scene(preview: ListPreview) -> PreviewScene:
            return ClassListScene(self.ui, self.host, preview, group, self.on_show)

        open_preview(self.ui, read, scene)


class ClassListScene(PreviewScene):
    """Previews a list of people, and adds them as a group."""

    def __init__(
        self, ui: Ui, host: GameHost, preview: ListPreview, group: str, on_added: Callable[[], None]
    ) -> None:
        super().__init__(ui, preview, self._add)
        self._players, self._group, self._on_added = host.players, group, on_added

    def accepting_rows(self) -> list[Row]:
        def ask() -> None:
            note = tr("A class or a family, to be ticked all at once. It may be left empty")
            self.open(TextEntry(self.ui, tr("Their group"), take, self._group, note=note))

        def take(group: str) -> None:
            self._group, self.menu.index = group, 0

        ungrouped = any(not entry.group for entry in self.preview.read.entries)
        group = Row(
            trc("of people", "Group"), ask, self._group or trc("group", "None"), icon="teams"
        )
        return [*super().accepting_rows(), *([group] if ungrouped else [])]

    def _add(self) -> None:
        entries = self.preview.read.entries
        with dialog_if_refused(self.ui, tr("None were added")):
            self._players.add_register({e.name: e.group or self._group for e in entries})
        self._on_added()

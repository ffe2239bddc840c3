"""A list as it was read, to be checked and put right before anything is saved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from sockgame.art import palette
from sockgame.errors import SockGameError
from sockgame.rules.wheel import Item
from sockgame.store.item_sets import usual_points
from sockgame.text import sentences, tr, trc, trn
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, SceneWithMenu
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_label, draw_title

if TYPE_CHECKING:
    from sockgame.sheets.list_preview import Column, ListPreview
    from sockgame.sheets.lists.entries import Entry, ReadList
    from sockgame.sheets.lists.reader import ListFile

_MENU = Box(CONTENT.x, CONTENT.y, 700, CONTENT.height)
_CARD = Box(836, CONTENT.y, CONTENT.right - 836, CONTENT.height - 10)
_LINES = 10
_NOTICE_HEIGHT = 110
_NOTICES_A_CARD = 3
_WHICH = {
    "item": tr("Which are the items?"),
    "team": tr("Which are the teams?"),
    "player": tr("Which are the players?"),
}


def open_preview(
    ui: Ui, read: Callable[[], ListFile], make_scene: Callable[[ListPreview], PreviewScene]
) -> None:
    """`read` runs on a thread, and so does the reader's import."""

    def job() -> ListPreview:
        from sockgame.sheets.list_preview import ListPreview

        return ListPreview(read())

    def show(preview: ListPreview) -> None:
        if old := next((scene for scene in ui.scenes if isinstance(scene, PreviewScene)), None):
            old.close()  # A corrected file, dropped on the preview of the old one.
        ui.scenes.open(scene := make_scene(preview))
        if preview.question:
            scene.ask_how_to_read()

    ui.scenes.open(
        BusyScene(ui, tr("Reading the list"), job, show, failure=tr("It cannot be read"))
    )


def take_typed(ui: Ui, read: Callable[[], ListFile], on_read: Callable[[ReadList], object]) -> None:
    """One plain entry is taken as it is typed. Anything more is shown first."""
    with suppress(SockGameError):  # The preview says why.
        found = (file := read()).read(file.reading())
        if len(found.entries) == 1 and not found.notices:
            on_read(found)
            return
    open_preview(ui, read, lambda preview: PreviewScene(ui, preview, lambda: on_read(preview.read)))


class PreviewScene(SceneWithMenu):
    """The entries, beside rows that change a column's meaning or leave a line out."""

    title = tr("Check the list")
    back_label = tr("Cancel")

    def __init__(self, ui: Ui, preview: ListPreview, on_use: Callable[[], object]) -> None:
        super().__init__(ui)
        self.preview = preview
        self._on_use = on_use
        self._noun = preview.file.kind.subject
        self._columns = 1 if self._noun == "team" else 2
        self._page = 0
        self.menu = Menu(ui, self._rows, row_height=68)

    def accepting_rows(self) -> list[Row]:
        count = len(self.preview.read.entries)
        labels = {
            "item": trn("Add {count} item", "Add {count} items", count),
            "team": trn("Add {count} team", "Add {count} teams", count),
            "player": trn("Add {count} player", "Add {count} players", count),
        }
        return [Row(labels[self._noun], self._use, icon="tick")]

    def ask_how_to_read(self) -> None:
        rows = [
            Row(sample, partial(self._change, self.preview.choose, at))
            for at, (_, sample) in enumerate(self.preview.file.choices)
        ]
        self.open(dialog := Dialog(self.ui, _WHICH[self._noun], self.preview.question, rows))
        dialog.menu.index = self.preview.choice

    def draw(self, canvas: Canvas) -> None:
        preview = self.preview
        draw_title(canvas, self.title, preview.file.source)
        self.menu.draw(canvas, _MENU)
        draw_card(canvas, _CARD)
        inner = _CARD.inset(48, 36)
        if text := preview.problem:
            canvas.paragraph(text, inner, Size.LABEL, palette.INK, align="centre", middle=True)
            return
        if notices := preview.read.notices:
            inner, foot = inner.cut_top(inner.height - _NOTICE_HEIGHT)
            more = trn("And {count} more note", "And {count} more notes", len(notices) - 1)
            text = sentences(notices[0], more) if notices[1:] else sentences(notices[0])
            canvas.paragraph(text, foot, Size.SMALL, palette.BERRY, middle=True)
        cells = [cell for column in inner.columns(self._columns) for cell in column.rows(_LINES, 4)]
        for entry, cell in zip(
            preview.read.entries[self._page * len(cells) :], cells, strict=False
        ):
            (_draw_item if self._noun == "item" else _draw_team)(canvas, entry, cell)

    def _rows(self) -> Sequence[Row]:
        preview, rows = self.preview, list[Row]()
        count, page = len(preview.read.entries), self._columns * _LINES
        if count and not preview.question:
            rows += self.accepting_rows()
        if preview.question or preview.file.choices[1:]:
            rows.append(Row(tr("Read it another way"), self.ask_how_to_read, icon="checklist"))
        rows += [
            Row(
                column.label,
                partial(self._ask_meaning, column),
                preview.name_of(column.meaning),
                icon="settings",
            )
            for column in (preview.columns if preview.columns[1:] or preview.problem else ())
        ]
        rows.append(Row(tr("Leave lines out"), self._open_lines, icon="cross"))
        if count > page:
            shown = tr(
                "{first} to {last}",
                first=self._page * page + 1,
                last=min((self._page + 1) * page, count),
            )
            rows.append(
                Row(
                    tr("Showing"),
                    value=shown,
                    on_adjust=partial(self._turn, -(-count // page)),
                    icon="screen",
                )
            )
        if preview.read.notices:
            rows.append(
                Row(
                    trc("about a list", "Notes"),
                    self._show_notices,
                    str(len(preview.read.notices)),
                    icon="warning",
                )
            )
        return rows

    def _use(self) -> None:
        self.close()
        self._on_use()

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self._page = self.menu.index = 0

    def _ask_meaning(self, column: Column) -> None:
        rows = [
            Row(
                self.preview.name_of(meaning),
                partial(self._change, self.preview.give, column.at, meaning),
            )
            for meaning in self.preview.meanings
        ]
        self.open(
            dialog := Dialog(
                self.ui, tr("What is in “{column}”?", column=column.label), column.sample, rows
            )
        )
        dialog.menu.index = self.preview.meanings.index(column.meaning)

    def _open_lines(self) -> None:
        self._page = self.menu.index = 0
        self.open(LinesScene(self.ui, self.preview))

    def _turn(self, pages: int, step: int) -> None:
        self._page = (self._page + step) % pages

    def _show_notices(self, first: int = 0) -> None:
        notices, last = self.preview.read.notices, first + _NOTICES_A_CARD
        more = [Row(tr("More"), partial(self._show_notices, last))] if notices[last:] else []
        text = sentences(*notices[first:last])
        self.open(Dialog(self.ui, tr("How it was read"), text, [*more, Row(tr("OK"))]))


class LinesScene(SceneWithMenu):
    """Every line of the list, ticked if it is read."""

    title = tr("Untick what does not belong")
    select_label, back_label = tr("Tick or untick"), tr("Done")

    def __init__(self, ui: Ui, preview: ListPreview) -> None:
        super().__init__(ui)
        self._preview = preview
        self._list()
        self.menu = Menu(ui, lambda: self._rows)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)
        self.menu.draw(canvas, CONTENT)

    def _list(self) -> None:
        self._rows = [
            Row(f"{line.number}.  {line.text}", partial(self._switch, at), ticked=line.is_read)
            for at, line in enumerate(self._preview.lines())
        ]

    def _switch(self, at: int) -> None:
        self._preview.switch_row(at)
        self._list()


def _draw_item(canvas: Canvas, entry: Entry, cell: Box) -> None:
    y, left, right = cell.centre_y, cell.x + cell.height + 10, cell.right
    draw_item(canvas, Item(entry.name), Box(cell.x, cell.y, cell.height, cell.height))
    if (points := entry.points or usual_points(entry.name)) > 1:
        worth = tr("{points} pts", points=points)
        right = canvas.text(worth, right, y, Size.SMALL, palette.BERRY, align="right").x - 12
    canvas.text(entry.name, left, y, Size.BODY, palette.INK, align="left", width=right - left)


def _draw_team(canvas: Canvas, entry: Entry, cell: Box) -> None:
    detail = ", ".join(entry.players[:20]) or entry.group
    room = cell.width * 0.58
    if not entry.players:
        room = min(cell.width * 0.25, canvas.text_width(detail, Size.SMALL, "body") + 30)
    name = cell._replace(width=cell.width - room - 16)
    draw_label(canvas, entry.name, name, Size.BODY, palette.INK, align="left")
    canvas.text(
        detail, cell.right - room, cell.centre_y, Size.SMALL, palette.TAUPE, align="left",
        width=room, face="body",
    )  # fmt: skip

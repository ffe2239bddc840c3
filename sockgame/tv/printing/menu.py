"""What can be printed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from sockgame.errors import SockGameError
from sockgame.rules.race_list import MAX_TEAMS, MIN_TEAMS
from sockgame.sheets.paper_sizes import MAX_FACE_MM, MIN_FACE_MM, USUAL_FACE_MM
from sockgame.store.item_library import ItemLibrary
from sockgame.text import sentences, tr, trn
from sockgame.tv.items.importing import open_dropped
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.number_entry import number_entry
from sockgame.tv.kit.scene import Ui
from sockgame.tv.printing.choices import PrintChoices
from sockgame.tv.printing.making import make_and_open
from sockgame.tv.printing.race_lists import RaceListsScene

if TYPE_CHECKING:
    from sockgame.sheets.paper import Printout

_FACE_SIZES_MM = (*range(MIN_FACE_MM, 400, 10), *range(400, MAX_FACE_MM + 1, 50))


class PrintScene(MenuScene):
    """Makes the checklist, the rules card or a wheel's face, and leads to the race lists."""

    title = tr("Print")
    icon = "printer"

    def __init__(self, ui: Ui, random: Random, library: ItemLibrary) -> None:
        self._random = random
        self._library = library
        super().__init__(ui)
        self._choices = PrintChoices(ui, library)
        self._diameter_mm = USUAL_FACE_MM
        self._face_warning: str | None = None

    def on_show(self) -> None:
        self._choices.refresh()
        self._face_warning = self._library.sets.face_warning(self._choices.current)

    def on_file(self, path: Path) -> bool:
        return open_dropped(self.ui, self._library, path)

    def rows(self) -> Sequence[Row]:
        face_note = tr("For a real spinner. It comes in pieces to cut out and glue together.")
        return [
            Row(
                tr("Sock Race lists"),
                lambda: self.open(RaceListsScene(self.ui, self._random, self._library)),
                icon="race",
                note=tr("A page for each team, and a sheet for the referee."),
            ),
            Row(
                tr("Packing checklist"),
                self._ask_socks,
                icon="checklist",
                note=tr("Everything that goes in the socks, with boxes to tick."),
            ),
            Row(
                tr("Rules card"),
                self._print_rules,
                icon="book",
                note=tr("How to play, on one page."),
            ),
            Row(
                tr("Wheel face"),
                self._print_face,
                tr("Out of date") if self._face_warning else "",
                icon="warning" if self._face_warning else "wheel",
                note=sentences(self._face_warning) if self._face_warning else face_note,
            ),
            Row(
                tr("Size of the face"),
                self._type_diameter,
                tr("{mm} mm", mm=self._diameter_mm),
                self._change_diameter,
                icon="settings",
                note=tr("From edge to edge, through the centre."),
            ),
            self._choices.items_row(),
            self._choices.paper_row(),
        ]

    def _ask_socks(self) -> None:
        counts = range(MIN_TEAMS, MAX_TEAMS + 1)
        rows = [
            Row(trn("{count} sock", "{count} socks", socks), partial(self._print_checklist, socks))
            for socks in counts
        ]
        self.open(Dialog(self.ui, tr("How many socks?"), choices=rows, columns=3))

    def _change_diameter(self, step: int) -> None:
        sizes = sorted({*_FACE_SIZES_MM, self._diameter_mm})
        self._diameter_mm = cycled(sizes, self._diameter_mm, step)

    def _type_diameter(self) -> None:
        def take(diameter_mm: int) -> None:
            self._diameter_mm = diameter_mm

        title = tr("How many millimetres across?")
        number_entry(self.ui, title, self._diameter_mm, MIN_FACE_MM, MAX_FACE_MM, take)

    def _print_checklist(self, socks: int) -> None:
        packed = self._choices.packed

        def make() -> Printout:
            from sockgame.sheets.item_paper import checklist_pdf

            return checklist_pdf(packed, socks, self._choices.paper, self._library.folder)

        make_and_open(
            self.ui, self._library, tr("Packing checklist, {name}", name=packed.name), ".pdf", make
        )

    def _print_rules(self) -> None:
        def make() -> Printout:
            from sockgame.sheets.rules_pdf import rules_pdf

            return rules_pdf(self._choices.paper)

        make_and_open(self.ui, self._library, tr("How to play The Sock Game"), ".pdf", make)

    def _print_face(self) -> None:
        item_set = self._choices.current

        def make() -> Printout:
            from sockgame.sheets.face_pdf import face_pdf

            return face_pdf(item_set, self._diameter_mm, self._choices.paper, self._library.folder)

        def remember() -> None:
            try:
                self._library.sets.note_face_printed(item_set)
            except SockGameError as error:
                self.ui.banner.notify(str(error))

        make_and_open(
            self.ui,
            self._library,
            tr("Wheel face, {name}", name=item_set.name),
            ".pdf",
            make,
            remember,
        )

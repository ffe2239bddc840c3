"""Sock Race lists to print, with the first heat shown as it will be."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from sockgame.art import palette
from sockgame.rules.options import Team, with_default_team_names
from sockgame.rules.race_list import (
    MAX_HEATS,
    MAX_TEAMS,
    MIN_TEAMS,
    Heat,
    RaceLists,
    TooFewItemsError,
    fresh_seed,
)
from sockgame.sheets.race_lists import race_csv
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import DEFAULT_SET, MAX_ITEMS, ItemSet
from sockgame.store.printing import printed_with, remember_printed
from sockgame.text import joined, sentences, tr, trn
from sockgame.tv.contest.race_list import draw_preview
from sockgame.tv.items.importing import open_dropped
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.number_entry import count_row, seed_entry
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_icon
from sockgame.tv.printing.choices import PrintChoices
from sockgame.tv.printing.making import make_and_open
from sockgame.words.race_list import repeats, too_few_items

if TYPE_CHECKING:
    from sockgame.sheets.paper import Printout


class RaceToPrint(NamedTuple):
    """A race that has been set up, and that will use whichever seed is printed for it."""

    teams: tuple[Team, ...]
    seed: int | None
    on_printed: Callable[[int], object]


class RaceListsScene(MenuScene):
    """Sets the teams, heats and seed of a race's lists, and saves them as a PDF or CSV."""

    title = tr("Sock Race lists")

    def __init__(
        self, ui: Ui, random: Random, library: ItemLibrary, race: RaceToPrint | None = None
    ) -> None:
        self._race = race
        self._random = random
        self._library = library
        super().__init__(ui)
        self._choices = PrintChoices(ui, library)
        self._seed = fresh_seed(random)
        self._first_heat: Heat = ()
        self._problem = ""
        self._reprint: ItemSet | None = None  # A sheet's own items, until others are chosen.
        self._named = race.teams if race else ()
        if race and race.seed is not None:
            self._choices.refresh()
            self._use_seed(race.seed)

    @property
    def lists(self) -> RaceLists:
        asked, packed = self._choices.saved.value, self._reprint or self._choices.packed
        teams = len(self._named) or asked.teams
        players = max((len(team.players) for team in self._named), default=0) or asked.players
        return RaceLists(
            packed.name, packed.items, players, teams, asked.heats, self._seed, self._named
        )

    def on_show(self) -> None:
        in_use = self._choices.packed
        self._choices.refresh()
        if self._choices.packed != in_use:
            self._reprint = None
        self._preview()

    def on_file(self, path: Path) -> bool:
        return open_dropped(self.ui, self._library, path)

    def rows(self) -> Sequence[Row]:
        ui, lists = self.ui, self.lists
        return [
            Row(
                tr("Make the pages"),
                partial(self._hand_out, ".pdf", self._pdf),
                icon="printer",
                note=tr("A page for each team, and one for the referee."),
            ),
            *self._team_rows(lists),
            count_row(
                ui,
                tr("Heats"),
                lists.heat_count,
                MAX_HEATS,
                lambda heats: self._change(heats=heats),
                icon="race",
                note=sentences(why) if (why := repeats(lists)) else tr("Each heat has new items."),
            ),
            self._choices.items_row(self._reprint),
            Row(
                tr("Seed"),
                partial(
                    seed_entry, ui, self._seed, tr("Leave it empty for a new list"), self._use_seed
                ),
                str(self._seed),
                lambda _: self._use_seed(None),
                icon="wheel",
                note=tr("This list’s number. Left or right draws another; type one to reprint it."),
            ),
            self._choices.paper_row(),
            Row(
                tr("Save for a spreadsheet"),
                partial(self._hand_out, ".csv", race_csv),
                icon="folder",
                note=tr("The same lists, as a CSV file."),
            ),
        ]

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        if self._problem:
            draw_icon(canvas, "warning", Box.around(box.centre_x, box.y + 80, 150))
            words = Box(box.x, box.y + 180, box.width, box.height - 180)
            canvas.paragraph(self._problem, words, Size.BODY, palette.INK, align="centre")
            return
        title = tr("Heat {number}", number=1) if self.lists.heat_count > 1 else tr("The list")
        draw_preview(canvas, title, self._first_heat, self.menu.chosen.note, box)

    def _team_rows(self, lists: RaceLists) -> list[Row]:
        ui = self.ui
        if self._named:
            note = joined(", ", (team.name for team in self._named))
            value = trn(
                "{count} team of {players}",
                "{count} teams of {players}",
                lists.teams,
                players=lists.players,
            )
            return [Row(tr("Teams"), value=value, icon="teams", note=note)]
        return [
            Row(
                tr("Teams"),
                value=str(lists.teams),
                on_adjust=lambda step: self._change(
                    teams=cycled(range(MIN_TEAMS, MAX_TEAMS + 1), lists.teams, step)
                ),
                icon="teams",
                note=tr("All get the same list. For sheets with names, print from Sock Race."),
            ),
            count_row(
                ui,
                tr("Players in a team"),
                lists.players,
                MAX_ITEMS,
                lambda players: self._change(players=players),
                icon="teams",
                note=tr("Count the largest team."),
            ),
        ]

    def _change(self, **fields: int) -> None:
        self._choices.saved.change(**fields)
        self._preview()

    def _use_seed(self, seed: int | None) -> None:
        self._seed = fresh_seed(self._random) if seed is None else seed
        self._reprint, self._named = None, self._race.teams if self._race else ()
        if seed is not None and (sheet := printed_with(self._library.folder, seed)):
            is_default = sheet.set_name == DEFAULT_SET.name
            self._reprint = ItemSet(DEFAULT_SET.name if is_default else sheet.set_name, sheet.items)
            self._named = self._named or with_default_team_names(sheet.named)
            players = min(sheet.players, MAX_ITEMS)
            self._choices.saved.change(teams=sheet.teams, players=players, heats=sheet.heat_count)
            self.ui.banner.notify(None if self._race else tr("Set up as that sheet was printed"))
        self._preview()

    def _preview(self) -> None:
        try:
            self._first_heat, self._problem = replace(self.lists, heat_count=1).draw()[0], ""
        except TooFewItemsError as error:
            self._first_heat, self._problem = (), sentences(too_few_items(error))

    def _pdf(self, lists: RaceLists) -> Printout:
        from sockgame.sheets.race_pdf import race_pdf

        return race_pdf(lists, self._choices.paper, self._library.folder)

    def _hand_out(self, suffix: str, make: Callable[[RaceLists], bytes | Printout]) -> None:
        ui, lists = self.ui, self.lists
        if self._problem:
            ui.scenes.open(Dialog(ui, tr("Not enough items"), self._problem))
            return

        def remember() -> None:
            ui.banner.notify(remember_printed(self._library.folder, lists))
            if self._race:
                self._race.on_printed(lists.seed)

        make_and_open(
            ui,
            self._library,
            tr("Sock Race {seed}", seed=lists.seed),
            suffix,
            partial(make, lists),
            remember,
        )

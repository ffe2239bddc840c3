"""Getting into a race: the teams, and whether the list is spun or comes from a printed sheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from sockgame.rules.options import MAX_PLAYERS, ButtonMode, Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.state import RaceOptions, RaceSetup
from sockgame.rules.race_list import (
    MAX_HEATS,
    MAX_TEAMS,
    MAX_TEAMS_ON_BUTTONS,
    MIN_TEAMS,
    RaceLists,
    TooFewItemsError,
)
from sockgame.rules.wheel import items_left
from sockgame.store.item_library import ItemLibrary
from sockgame.store.printing import printed_seeds, printed_with
from sockgame.store.race_heats import carried_on
from sockgame.text import joined, tr, trc, trn
from sockgame.tv.contest.race_list import draw_preview
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.number_entry import count_row, seed_entry
from sockgame.tv.kit.scene import Ui
from sockgame.tv.match.packing import packing_row
from sockgame.tv.match.setup import buttons_row, spinner_row
from sockgame.tv.players.teams import TeamsScene
from sockgame.tv.printing.race_lists import RaceListsScene, RaceToPrint
from sockgame.tv.race.line_up import LineUp, open_line_up
from sockgame.tv.race.scene import begin_race
from sockgame.tv.services import GameHost
from sockgame.words.contest import versus
from sockgame.words.race_list import too_few_items

_BUTTON_NOTES: dict[ButtonMode, str] = {
    "blocks": tr(
        "First players hold the buttons until GO. Each finder slaps and passes the sock on."
    ),
    "slap": tr("The referee gives the start. Each finder slaps the button and passes the sock on."),
    "referee": tr("The referee gives the start, and marks each find as it is made."),
}
_TEAM_COUNTS = range(MIN_TEAMS, MAX_TEAMS + 1)


class RaceSetUpScene(MenuScene):
    """Chooses the teams and the list, and starts the race."""

    title = tr("The Sock Race")
    icon = "race"

    def __init__(self, ui: Ui, host: GameHost, library: ItemLibrary) -> None:
        self._host = host
        self._library = library
        super().__init__(ui)
        self._line_up = open_line_up(library.folder)
        self._teams = self._line_up.value  # Or a sheet's, which are not saved unless they race.
        self._seed: int | None = None
        self._sheet: RaceLists | None = None  # What the seed was printed for, if it was here.
        self._heat = 1
        self._setup: RaceSetup | None = None
        self._problem = ""
        ui.banner.notify(self._line_up.problem)

    def on_show(self) -> None:
        sheet = self._sheet
        if not (sheet and sheet.named):
            listed = self._host.players.teams_as_listed(self._teams.teams)
            self._teams = structs.replace(self._teams, teams=listed)
        self._wheel = self._library.current_wheel()
        self._set = self._library.current_set()
        if sheet and not sheet.is_for(items_left(self._wheel)):
            self._set = self._library.set_printed_on(sheet)
            self._wheel = self._set.wheel()
        self._item_count = len(items_left(self._wheel))
        self._printed_seeds = printed_seeds(self._library.folder)
        self._set_name = self._library.sets.current(self.ui.settings.value).name
        self._plan()

    def rows(self) -> list[Row]:
        ui, teams = self.ui, self._teams.taking_part
        length = self._setup.length if self._setup else 0
        who = versus(team.name for team in teams)
        if len(teams) > MAX_TEAMS_ON_BUTTONS:
            who = trn("{count} team", "{count} teams", len(teams))
        return [
            Row(
                tr("Start the race"),
                self._start,
                icon="warning" if self._problem else "play",
                note=self._problem
                or trn(
                    "{teams}, with {count} item to find in order.",
                    "{teams}, with {count} items to find in order.",
                    length,
                    teams=who,
                ),
            ),
            *self._team_rows(),
            *self._list_rows(),
            Row(
                tr("Print lists"),
                self._print,
                icon="printer",
                note=tr(
                    "A page for each of these teams, with its names. The TV then races that list."
                ),
            ),
            *([] if self._sheet else [packing_row(ui, self._library, self._item_count)]),
            self._buttons_row(len(teams)),
            spinner_row(ui),
        ]

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        setup = self._setup
        if not (setup and setup.entries and 2 <= self.menu.index <= self._list_row + 1):
            super().draw_aside(canvas, box)
            return
        if self._sheet:
            note = self._unlike_the_sheet or trn(
                "As printed. Pack the socks with the {count} item on the referee’s sheet.",
                "As printed. Pack the socks with the {count} items on the referee’s sheet.",
                self._item_count,
            )
        else:
            items = (
                tr("the items given")
                if self._library.given
                else tr("“{name}”", name=self._set_name)
            )
            note = trn(
                "This matches a sheet only if it is for teams of {players}, "
                "and {set} with {count} item. See its foot.",
                "This matches a sheet only if it is for teams of {players}, "
                "and {set} with {count} items. See its foot.",
                self._item_count,
                players=setup.length,
                set=items,
            )
        draw_preview(canvas, tr("Heat {number}", number=setup.heat), setup.entries, note, box)

    @property
    def _list_row(self) -> int:
        return 1 + len(self._team_rows())

    @property
    def _unlike_the_sheet(self) -> str:
        sheet, setup = self._sheet, self._setup
        if sheet is None or setup is None or setup.length == sheet.players:
            return ""
        return tr(
            "The sheet is for teams of {printed}, but the largest here has {largest}, "
            "so the lists differ.",
            printed=sheet.players,
            largest=setup.length,
        )

    def _buttons_row(self, team_count: int) -> Row:
        if team_count > MAX_TEAMS_ON_BUTTONS:
            limit = tr("Buttons serve up to {most} teams.", most=MAX_TEAMS_ON_BUTTONS)
            why = joined(" ", (limit, _BUTTON_NOTES["referee"]))
            return Row(tr("Buttons"), value=trc("buttons", "None"), icon="hand", note=why)
        mode = self.ui.settings.value.buttons
        note = _BUTTON_NOTES[mode]
        if mode == "blocks" and team_count > MIN_TEAMS:
            note = joined(" ", (note, tr("If the keyboard misses a held key, choose Slap only.")))
        return replace(buttons_row(self.ui), note=note)

    def _team_rows(self) -> list[Row]:
        teams = self._teams.taking_part
        named = sum(len(team.players) for team in teams)
        who = Row(
            tr("Who is racing"),
            lambda: self.open(
                TeamsScene(self.ui, self._host, teams, self._use_teams, _TEAM_COUNTS)
            ),
            trn(
                "{players} in {count} team", "{players} in {count} teams", len(teams), players=named
            )
            if named
            else tr("Add names"),
            icon="teams",
            note=tr("Deal those who are here into teams. In a smaller team, the first run again."),
        )
        count = Row(
            tr("Teams"),
            value=str(len(teams)),
            on_adjust=lambda step: self._change(team_count=cycled(_TEAM_COUNTS, len(teams), step)),
            icon="teams",
            note=tr("Each team needs a sock, packed with the same items as the others."),
        )
        all_named = all(team.players for team in teams)
        return [who] if all_named else [who, count, self._players_row()]

    def _players_row(self) -> Row:
        return count_row(
            self.ui,
            tr("Players in a team"),
            self._teams.players,
            MAX_PLAYERS,
            lambda players: self._change(players=players),
            icon="teams",
            note=tr(
                "For teams with no names. The list has an item for each player of the largest."
            ),
        )

    def _list_rows(self) -> list[Row]:
        ui = self.ui
        seeds = [None, *self._printed_seeds]
        printed = (
            tr("For a printed list, go right to the latest, or select this and type its seed.")
            if self._printed_seeds
            else tr("For a printed list, select this and type its seed.")
        )
        source = Row(
            tr("The list"),
            partial(
                seed_entry, ui, self._seed, tr("Leave it empty to spin the wheel"), self._use_seed
            ),
            tr("Spin for it") if self._seed is None else tr("Seed {seed}", seed=self._seed),
            (lambda step: self._use_seed(cycled(seeds, self._seed, step))) if seeds[1:] else None,
            icon="wheel",
            note=joined(" ", (tr("Spin once for each player."), printed)),
        )
        heat = count_row(ui, tr("Heat"), self._heat, MAX_HEATS, self._use_heat, icon="race")
        return [source] if self._seed is None else [source, heat]

    def _use_teams(self, teams: Sequence[Team]) -> None:
        self._change(teams=tuple(teams), team_count=len(teams))

    def _change(self, **fields: object) -> None:
        self._teams = structs.replace(self._teams, **fields)
        self._keep_teams()
        self._plan()

    def _keep_teams(self) -> None:
        if self._teams != self._line_up.value:
            self._line_up.update(lambda _: self._teams)

    def _print(self) -> None:
        race = RaceToPrint(self._teams.racing, self._seed, self._use_seed)
        self.open(RaceListsScene(self.ui, self._host.random, self._library, race))

    def _use_seed(self, seed: int | None) -> None:
        self._seed, self._heat, self._teams = seed, 1, self._line_up.value
        self._sheet = None if seed is None else printed_with(self._library.folder, seed)
        if sheet := self._sheet:
            named = tuple(Team(t.name, tuple(filter(None, t.players))) for t in sheet.named)
            players = min(sheet.players, MAX_PLAYERS)
            self._teams = LineUp(named or self._teams.teams, sheet.teams, players)
        self.on_show()
        self.menu.index = self._list_row

    def _use_heat(self, heat: int) -> None:
        self._heat = heat
        self._plan()

    def _new_setup(self, legs: int | None = None) -> RaceSetup:
        options = RaceOptions(buttons=self.ui.settings.value.buttons, all_finish=True)
        teams, wheel = self._teams.racing, self._wheel
        return new_setup(teams, wheel, options, seed=self._seed, heat=self._heat, legs=legs)

    def _plan(self) -> None:
        try:
            self._setup = self._new_setup()
            self._problem = ""
        except TooFewItemsError as error:
            self._setup, self._problem = None, joined("", (too_few_items(error), "."))

    def _start(self) -> None:
        ui = self.ui
        self._plan()
        if self._setup is None:
            ui.scenes.open(Dialog(ui, tr("Not enough items"), self._problem))
        elif self._sheet and (why := self._unlike_the_sheet):
            rows = [
                Row(
                    tr("Keep to the sheet"),
                    partial(self._race, self._new_setup(self._sheet.players)),
                ),
                Row(tr("Race anyway, on another list"), partial(self._race, self._setup)),
                Row(tr("Change the teams")),
            ]
            ui.scenes.open(Dialog(ui, tr("Not the printed list"), why, rows))
        else:
            self._race(self._setup)

    def _race(self, setup: RaceSetup) -> None:
        ui = self.ui
        self._keep_teams()
        ui.scenes.replace(self, begin_race(ui, self._host, carried_on(self._host.journal, setup)))
        if self._host.hardware.rig.spinner and ui.settings.value.spinner == "automatic":
            ui.banner.notify(self._library.sets.face_warning(self._set))

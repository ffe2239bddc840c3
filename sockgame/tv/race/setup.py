"""Getting into a race: the teams, and whether the list is spun or comes from a printed sheet."""

from dataclasses import replace
from functools import partial

from sockgame.rules.options import MAX_PLAYERS, ButtonMode, Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.state import RaceOptions, RaceSetup
from sockgame.rules.race_list import MAX_HEATS, MAX_TEAMS, MIN_TEAMS, RaceLists, TooFewItemsError
from sockgame.rules.wheel import items_left
from sockgame.store.item_library import ItemLibrary
from sockgame.store.printing import printed_seeds, printed_with
from sockgame.store.saved_file import SavedFile
from sockgame.tv.contest.race_list import draw_preview
from sockgame.tv.contest.rulings import sock_of
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.number_entry import count_row, seed_entry
from sockgame.tv.kit.scene import Ui
from sockgame.tv.match.packing import PackingScene
from sockgame.tv.match.setup import buttons_row, spinner_row
from sockgame.tv.match.team import TeamScene
from sockgame.tv.printing.race_lists import RaceListsScene
from sockgame.tv.race.line_up import USUAL_TEAMS, LineUp, open_line_up
from sockgame.tv.race.scene import begin_race
from sockgame.tv.services import GameHost
from sockgame.words.numbers import counted
from sockgame.words.race_list import too_few_items

_BUTTON_NOTES: dict[ButtonMode, str] = {
    "blocks": "First players hold the buttons until GO. Each finder slaps and passes the sock on.",
    "slap": "The referee gives the start. Each finder slaps the button and passes the sock on.",
    "referee": "The referee gives the start, and marks each find as it is made.",
}
_PLAYERS_ROW = 2  # Where it is, if there is one. The rows for the list and the heat follow it.


class RaceTeamScene(TeamScene):
    """Edits one team of the race's line-up, leaving the match's teams alone."""

    usual_teams = USUAL_TEAMS

    def __init__(self, ui: Ui, index: int, line_up: SavedFile[LineUp]) -> None:
        self._line_up = line_up
        super().__init__(ui, index)

    @property
    def teams(self) -> tuple[Team, ...]:
        return self._line_up.value.taking_part

    def keep_teams(self, teams: tuple[Team, ...]) -> None:
        self._line_up.change(teams=(*teams, *self._line_up.value.teams[len(teams) :]))


class RaceSetUpScene(MenuScene):
    """Chooses the teams and the list, and starts the race."""

    title = "The Sock Race"
    icon = "race"

    def __init__(self, ui: Ui, host: GameHost, library: ItemLibrary) -> None:
        self._host = host
        self._library = library
        super().__init__(ui)
        self._line_up = open_line_up(library.folder)
        self._seed: int | None = None
        self._sheet: RaceLists | None = None  # What the seed was printed for, if it was here.
        self._heat = 1
        self._setup: RaceSetup | None = None
        self._problem = ""
        ui.banner.notify(self._line_up.problem)

    def on_show(self) -> None:
        sheet = self._sheet
        self._wheel = self._library.current_wheel()
        self._set = self._library.current_set()
        if sheet and not sheet.is_for(items_left(self._wheel)):
            self._set = self._library.set_printed_on(sheet)
            self._wheel = self._set.wheel()
        self._item_count = counted(len(items_left(self._wheel)), "item")
        self._printed_seeds = printed_seeds(self._library.folder)
        self._set_name = self._library.sets.current(self.ui.settings.value).name
        self._plan()

    def rows(self) -> list[Row]:
        ui, teams = self.ui, self._line_up.value.taking_part
        counts = range(MIN_TEAMS, MAX_TEAMS + 1)
        length = counted(self._setup.length if self._setup else 0, "item")
        about = f"{' v '.join(team.name for team in teams)}, with {length} to find in order."
        return [
            Row(
                "Start the race",
                self._start,
                icon="warning" if self._problem else "play",
                note=self._problem or about,
            ),
            Row(
                "Teams",
                value=str(len(teams)),
                on_adjust=lambda step: self._change(team_count=cycled(counts, len(teams), step)),
                icon="teams",
                note="Each team needs a sock, packed with the same items as the others.",
            ),
            *([] if self._list_row == _PLAYERS_ROW else [self._players_row()]),
            *self._list_rows(),
            Row(
                "Print lists",
                lambda: ui.scenes.open(RaceListsScene(ui, self._host.random, self._library)),
                icon="printer",
                note="A page for each team, for racing away from the TV.",
            ),
            *(
                Row(
                    team.name,
                    partial(self._edit_team, index),
                    ", ".join(team.players) or "Add names",
                    picture=sock_of(index),
                    note="Names are optional. In a smaller team, the first players run again.",
                )
                for index, team in enumerate(teams)
            ),
            *([] if self._sheet else [self._packing_row()]),
            replace(buttons_row(ui), note=self._buttons_note(len(teams))),
            spinner_row(ui),
        ]

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        setup = self._setup
        if not (setup and setup.entries and _PLAYERS_ROW <= self.menu.index <= self._list_row + 1):
            super().draw_aside(canvas, box)
            return
        if self._sheet:
            note = self._unlike_the_sheet or (
                f"As printed. Pack the socks with the {self._item_count} on the referee’s sheet."
            )
        else:
            items = "the items given" if self._library.given else f"“{self._set_name}”"
            note = (
                f"This matches a sheet only if it is for teams of {setup.length}, "
                f"and {items} with {self._item_count}. See its foot."
            )
        draw_preview(canvas, f"Heat {setup.heat}", setup.entries, note, box)

    @property
    def _list_row(self) -> int:
        return _PLAYERS_ROW + any(not team.players for team in self._line_up.value.taking_part)

    @property
    def _unlike_the_sheet(self) -> str:
        sheet, setup = self._sheet, self._setup
        if sheet is None or setup is None or setup.length == sheet.players:
            return ""
        return (
            f"The sheet is for teams of {sheet.players}, but the largest here has {setup.length}, "
            "so the lists differ."
        )

    def _buttons_note(self, team_count: int) -> str:
        mode = self.ui.settings.value.buttons
        if mode == "blocks" and team_count > MIN_TEAMS:
            return f"{_BUTTON_NOTES[mode]} If the keyboard misses a held key, choose Slap only."
        return _BUTTON_NOTES[mode]

    def _players_row(self) -> Row:
        return count_row(
            self.ui,
            "Players in a team",
            self._line_up.value.players,
            MAX_PLAYERS,
            lambda players: self._change(players=players),
            icon="teams",
            note="For teams with no names. The list has an item for each player of the largest.",
        )

    def _list_rows(self) -> list[Row]:
        ui = self.ui
        seeds = [None, *self._printed_seeds]
        printed = (
            "For a printed list, go right to the latest, or select this and type its seed."
            if self._printed_seeds
            else "For a printed list, select this and type its seed."
        )
        source = Row(
            "The list",
            partial(seed_entry, ui, self._seed, "Leave it empty to spin the wheel", self._use_seed),
            "Spin for it" if self._seed is None else f"Seed {self._seed}",
            (lambda step: self._use_seed(cycled(seeds, self._seed, step))) if seeds[1:] else None,
            icon="wheel",
            note=f"Spin once for each player. {printed}",
        )
        heat = count_row(ui, "Heat", self._heat, MAX_HEATS, self._use_heat, icon="race")
        return [source] if self._seed is None else [source, heat]

    def _packing_row(self) -> Row:
        return Row(
            "Pack the socks",
            lambda: self.open(PackingScene(self.ui, self._library)),
            self._item_count,
            icon="checklist",
            note="Switch off what you do not have, and write your own items into the blanks.",
        )

    def _edit_team(self, index: int) -> None:
        self.open(RaceTeamScene(self.ui, index, self._line_up))

    def _change(self, **fields: object) -> None:
        self._line_up.change(**fields)
        self._plan()

    def _use_seed(self, seed: int | None) -> None:
        self._seed, self._heat = seed, 1
        self._sheet = None if seed is None else printed_with(self._library.folder, seed)
        if self._sheet:
            players = min(self._sheet.players, MAX_PLAYERS)
            self._line_up.change(team_count=self._sheet.teams, players=players)
        self.on_show()
        self.menu.index = self._list_row

    def _use_heat(self, heat: int) -> None:
        self._heat = heat
        self._plan()

    def _plan(self) -> None:
        teams = self._line_up.value.racing
        options = RaceOptions(buttons=self.ui.settings.value.buttons)
        try:
            self._setup = new_setup(teams, self._wheel, options, seed=self._seed, heat=self._heat)
            self._problem = ""
        except TooFewItemsError as error:
            self._setup, self._problem = None, f"{too_few_items(error)}."

    def _start(self) -> None:
        ui = self.ui
        self._plan()
        if self._setup is None:
            ui.scenes.open(Dialog(ui, "Not enough items", self._problem))
        elif why := self._unlike_the_sheet:
            rows = [Row("Change the teams"), Row("Race anyway", partial(self._race, self._setup))]
            ui.scenes.open(Dialog(ui, "Not the printed list", why, rows))
        else:
            self._race(self._setup)

    def _race(self, setup: RaceSetup) -> None:
        ui = self.ui
        ui.scenes.replace(self, begin_race(ui, self._host, setup))
        if self._host.hardware.rig.spinner and ui.settings.value.spinner == "automatic":
            ui.banner.notify(self._library.sets.face_warning(self._set))

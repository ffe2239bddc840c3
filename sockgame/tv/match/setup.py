"""Getting into a match: quick play's one question, or the full set-up."""

from functools import partial
from typing import get_args

from sockgame.devices.controls import Action
from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.options import ButtonMode, Team, usual_target
from sockgame.rules.wheel import items_left
from sockgame.store.item_library import ItemLibrary
from sockgame.store.settings import SpinnerChoice
from sockgame.text import tr, trc
from sockgame.tv.contest.wheel import preload_wheel
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu import Menu, Row, cycled
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_sock
from sockgame.tv.match.packing import packing_row
from sockgame.tv.match.scene import begin_match
from sockgame.tv.match.sides import WHEEL
from sockgame.tv.players.choosing import list_those_who_have_played
from sockgame.tv.players.team import team_rows
from sockgame.tv.players.teams import TeamsScene
from sockgame.tv.services import GameHost
from sockgame.words.contest import versus

MOST_TYPED_TARGET = 999
BUTTON_MODES: dict[ButtonMode, tuple[str, str]] = {
    "blocks": (
        tr("Starting blocks"),
        tr("Hold your button with your searching hand until GO. Slap it when you have the item."),
    ),
    "slap": (
        tr("Slap only"),
        tr(
            "The referee starts each round. "
            "Slap your button when you have the item, never before GO."
        ),
    ),
    "referee": (
        trc("buttons", "None"),
        tr("The referee starts each round, watches, and awards it."),
    ),
}
_SPINNERS: dict[SpinnerChoice, tuple[str, str]] = {
    "automatic": (
        trc("spinner", "Automatic"),
        tr("The rig’s own spinner if there is one, or else the screen."),
    ),
    "screen": (tr("On screen"), tr("Always the wheel on the TV.")),
    "cardboard": (tr("Cardboard"), tr("Spin the one from the box, then pick what it landed on.")),
}
_TARGETS = (None, 3, 5, 7, 11, 15, 21)


def start_match(
    scene: Scene,
    host: GameHost,
    library: ItemLibrary,
    teams: tuple[Team, Team],
    target: int | None = None,
) -> None:
    """Put a new match in this scene's place."""
    ui = scene.ui
    ui.scenes.replace(scene, begin_match(ui, host, library.match_setup(teams, target)))
    if host.hardware.rig.spinner and ui.settings.value.spinner == "automatic":
        ui.banner.notify(library.sets.face_warning(library.current_set()))


def buttons_row(ui: Ui) -> Row:
    mode = ui.settings.value.buttons
    value, note = BUTTON_MODES[mode]

    def adjust(step: int) -> None:
        ui.settings.change(buttons=cycled(get_args(ButtonMode), mode, step))

    return Row(tr("Buttons"), value=value, on_adjust=adjust, icon="hand", note=note)


def spinner_row(ui: Ui) -> Row:
    spinner = ui.settings.value.spinner
    value, note = _SPINNERS[spinner]

    def adjust(step: int) -> None:
        ui.settings.change(spinner=cycled(tuple(_SPINNERS), spinner, step))

    return Row(tr("Spinner"), value=value, on_adjust=adjust, icon="wheel", note=note)


class QuickPlayScene(Scene):
    """The shortest way into a match: two players or two teams."""

    title = tr("Who is playing?")

    def __init__(self, ui: Ui, host: GameHost, library: ItemLibrary) -> None:
        super().__init__(ui)
        start = partial(start_match, self, host, library)
        red, blue = TEAM_NAMES[:2]
        solo, squads = (Team(red, ("",)), Team(blue, ("",))), (Team(red), Team(blue))
        rows = [
            Row(tr("Two players"), partial(start, solo), picture=partial(_socks, 1)),
            Row(tr("Two teams"), partial(start, squads), picture=partial(_socks, 3)),
        ]
        self.menu = Menu(ui, lambda: rows, columns=2, row_height=560, tiles=True, size=88)
        self.preloads = preload_wheel(library.current_wheel(), WHEEL)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.title, BOARD.centre_x, 160, Size.HEADLINE)
        tiles = Box(260, 270, 1400, 560)
        self.menu.draw(canvas, tiles)
        for tile, target in zip(tiles.columns(2), (5, 11), strict=True):
            canvas.text(
                tr("First to {target}", target=target),
                tile.centre_x,
                890,
                Size.TITLE,
                width=tile.width,
            )

    def hints(self) -> list[Hint]:
        return [*self.menu.hints(tr("Play")), Hint(Action.BACK, tr("Back"))]

    def on_action(self, action: Action) -> None:
        if not self.menu.on_action(action):
            super().on_action(action)


def _socks(each: int, canvas: Canvas, box: Box) -> None:
    for team, side in enumerate((-1, 1)):
        for place in reversed(range(each)):
            across, down = (145, 20) if each == 1 else (100 + place * 70, 75 - place * 62)
            at = Box.around(box.centre_x + side * across, box.centre_y + down, 310 - each * 30)
            draw_sock(canvas, team, at, flip=bool(team))


class SetUpScene(MenuScene):
    """Every choice for a match: teams, items and rules."""

    title = tr("Set up a match")

    def __init__(self, ui: Ui, host: GameHost, library: ItemLibrary) -> None:
        self._host = host
        self._library = library
        super().__init__(ui)

    def on_show(self) -> None:
        wheel = self._library.current_wheel()
        self._item_count = len(items_left(wheel))
        list_those_who_have_played(self.ui, self._host)
        first, second = self._host.players.teams_as_listed(self.ui.settings.value.teams)
        self._teams = first, second
        self.preloads = preload_wheel(wheel, WHEEL)
        if self.ui.hands == "buttons":
            self.menu.index = 0  # NO only steps down, so the start is the whole list away.

    def rows(self) -> list[Row]:
        ui, settings = self.ui, self.ui.settings.value
        change, host, teams = ui.settings.change, self._host, self._teams
        target = settings.target or usual_target(teams)
        rows = [
            Row(
                tr("Start the match"),
                partial(start_match, self, host, self._library, teams, settings.target),
                icon="play",
                note=tr(
                    "{teams}, first to {target}.",
                    teams=versus(team.name for team in teams),
                    target=target,
                ),
            ),
            Row(
                tr("Pick the teams"),
                lambda: self.open(TeamsScene(ui, host, teams, self._keep_teams)),
                icon="teams",
                note=tr("Tick who is here, and deal them at random or evenly."),
            ),
            *team_rows(ui, host.players, teams, self._keep_teams),
            packing_row(ui, self._library, self._item_count),
            buttons_row(ui),
            spinner_row(ui),
            Row(
                tr("First to"),
                self._type_target,
                str(target) if settings.target else tr("{target} (usual)", target=target),
                lambda step: change(target=cycled(_TARGETS, settings.target, step)),
                icon="trophy",
                note=tr(
                    "Usually 11, or 5 when each team is one player. Select to type any number."
                ),
            ),
            Row(
                tr("Win by two"),
                lambda: change(win_by=1 if settings.win_by > 1 else 2),
                ticked=settings.win_by > 1,
                icon="race",
                note=tr("Play on past the target until one team is two points clear."),
            ),
            Row(
                tr("Automatic handicap"),
                lambda: change(handicap=not settings.handicap),
                ticked=settings.handicap,
                icon="stopwatch",
                note=tr("Learns who is quicker, and has them wait so that each round is even."),
            ),
            Row(
                tr("No repeats"),
                lambda: change(no_repeats=not settings.no_repeats),
                ticked=settings.no_repeats,
                icon="history",
                note=tr("No item comes up twice until every item has had its turn."),
            ),
        ]
        if any(settings.personal_items):
            rows.append(
                Row(
                    tr("Blanks stay free"),
                    lambda: change(free_blanks=not settings.free_blanks),
                    ticked=settings.free_blanks,
                    icon="book",
                    note=tr(
                        "A blank with your own item in it still lets the spinner pick any item."
                    ),
                )
            )
        return rows

    def _keep_teams(self, teams: tuple[Team, ...]) -> None:
        self.ui.settings.change(teams=teams)

    def _type_target(self) -> None:
        def check(text: str) -> str | None:
            fits = not text or (text.isdecimal() and 1 <= int(text) <= MOST_TYPED_TARGET)
            return None if fits else tr("Type a number from 1 to {most}", most=MOST_TYPED_TARGET)

        def keep(text: str) -> None:
            self.ui.settings.change(target=int(text) if text else None)

        note = tr("Leave it empty for the usual target")
        self.open(
            TextEntry(
                self.ui, tr("First to"), keep, note=note, max_length=3, check=check, numeric=True
            )
        )

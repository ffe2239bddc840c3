"""The home screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.devices.controls import Action
from sockgame.rules.wheel import Item
from sockgame.store.recording import SavedGame
from sockgame.text import sentences, tr, trc
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, SceneWithMenu
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_sock
from sockgame.tv.saved_games import game_to_resume, resume, score_of
from sockgame.tv.services import Services


def _quick_play(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.match.setup import QuickPlayScene

    return QuickPlayScene(ui, services.host, services.library)


def _set_up(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.match.setup import SetUpScene

    return SetUpScene(ui, services.host, services.library)


def _players(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.players.everyone import PlayersScene

    return PlayersScene(ui, services.host)


def _how_to_play(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.menus.how_to_play import HowToPlayScene

    return HowToPlayScene(ui, services.host.hardware)


def _race(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.race.setup import RaceSetUpScene

    return RaceSetUpScene(ui, services.host, services.library)


def _tournaments(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.tournament.lobby import TournamentsScene

    return TournamentsScene(ui, services.host, services.library, services.tournaments)


def _supernatural(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.supernatural.home import SupernaturalHome

    return SupernaturalHome(ui, services.host)


def _print(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.printing.menu import PrintScene

    return PrintScene(ui, services.host.random, services.library)


def _items(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.items.sets import ItemSetsScene

    return ItemSetsScene(ui, services.library, services.host.phone_bridge)


def _phones(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.phones.scene import PhonesScene

    return PhonesScene(ui, services.host.phone_bridge)


def _history(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.menus.history import HistoryScene

    return HistoryScene(ui, services.host, services.tournaments)


def _trial(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.trial.setup import TrialSetUpScene

    return TrialSetUpScene(ui, services.host, services.library)


def _awards(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.records.awards import AwardsScene

    return AwardsScene(ui, services.host)


def _settings(ui: Ui, services: Services) -> Scene:
    from sockgame.tv.menus.settings import SettingsScene

    return SettingsScene(ui, services.host.hardware, services.library)


# Each scene is imported when it is opened, so that the first frame waits for none of them.
TILES: dict[str, tuple[Icon, Callable[[Ui, Services], Scene], str]] = {
    tr("Quick play"): ("play", _quick_play, tr("Straight into a match. No names needed")),
    tr("Set up a match"): ("wheel", _set_up, tr("Teams, players, items and options")),
    tr("How to play"): ("book", _how_to_play, tr("The whole game in a minute")),
    tr("Players"): ("teams", _players, tr("Who is here, their records and their head starts")),
    tr("Sock Race"): ("race", _race, tr("A relay for up to twelve teams")),
    tr("Time trial"): ("stopwatch", _trial, tr("One player, against their own best time")),
    tr("Tournament"): ("bracket", _tournaments, tr("Brackets, leagues and tables")),
    "Supernatural Socks": ("ghost", _supernatural, tr("The haunted card game")),
    trc("tile", "Print"): ("printer", _print, tr("Race lists, the wheel’s face and the rules")),
    tr("Items"): ("checklist", _items, tr("Your own sets. Drop a list on this window")),
    tr("Phones"): ("phone", _phones, tr("A referee’s remote, and a page to watch")),
    tr("Awards"): ("trophy", _awards, tr("End the evening with one for everyone")),
    tr("History"): ("history", _history, tr("Every game, round by round")),
    tr("Settings"): ("settings", _settings, tr("Screen, sound, keys and buttons")),
}
_RESUME_PLACE = 2
_NOTHING = tr("There is no unfinished game")
_TILES_BOX = Box(BOARD.x, 296, BOARD.width, 600)
_TRINKETS = (
    (trc("item", "Key"), 150, 130),
    (trc("item", "Marble"), 235, 220),
    (trc("item", "Dice"), 1685, 220),
    (trc("item", "Thimble"), 1770, 130),
)


class HomeScene(SceneWithMenu):
    """The tiles. It hands each scene the services that it needs."""

    title = trc("screen", "Home")

    def __init__(self, ui: Ui, services: Services) -> None:
        super().__init__(ui)
        self._services = services
        self._rows: list[Row] = []
        self._interrupted: str | None = None
        self.menu = Menu(ui, lambda: self._rows, columns=5, row_height=192, tiles=True, size=34)

    def on_show(self) -> None:
        ui = self.ui
        self._rows = [
            Row(label, partial(self.open_tile, label), icon=icon, note=note)
            for label, (icon, _, note) in TILES.items()
        ]
        row = Row(tr("Resume"), partial(ui.banner.notify, _NOTHING), icon="resume", note=_NOTHING)
        interrupted = None
        if game := game_to_resume(self._services.host.journal):
            note = tr("Carry on from {score}", score=score_of(game))
            row = Row(tr("Resume"), partial(self.resume, game), icon="resume", note=note)
            if [latest.id for latest in self._services.host.journal.games(limit=1)] == [game.id]:
                interrupted = game.id
        self._rows.insert(_RESUME_PLACE, row)
        self.preloads = [self._preload_the_wheel, lambda _: self._services.host.records.refresh()]
        if interrupted != self._interrupted:
            self._interrupted = interrupted
            self.menu.index = _RESUME_PLACE if interrupted else 0

    def draw(self, canvas: Canvas) -> None:
        x = BOARD.centre_x
        canvas.text("The Sock Game", x, 144, 124, palette.MUSTARD)
        canvas.text(tr("An unofficial referee and TV show"), x, 238, Size.BODY, palette.LILAC)
        for team, side in enumerate((-1, 1)):
            draw_sock(canvas, team, Box.around(x + side * 570, 170, 200), flip=side < 0)
        for name, at_x, at_y in _TRINKETS:
            draw_item(canvas, Item(name), Box.around(at_x, at_y, 104))
        self.menu.draw(canvas, _TILES_BOX)
        canvas.text(self.menu.chosen.note, x, 936, Size.BODY, width=BOARD.width, face="body")

    def hints(self) -> list[Hint]:
        leave = tr("Shut down") if self._services.host.hardware.is_pi else tr("Quit")
        return [*self.menu.hints(), Hint(Action.BACK, leave)]

    def on_file(self, path: Path) -> bool:
        from sockgame.tv.items.importing import open_dropped

        if self._services.host.phone_bridge.table or self.ui.scenes[-1].overlay:
            self.ui.banner.notify(tr("Drop that file on the home screen to import it"))
        else:
            open_dropped(self.ui, self._services.library, path)
        return True

    def _preload_the_wheel(self, _: Canvas) -> None:
        # Imported late, so that the first frame does not wait for it.
        from sockgame.tv.contest.wheel import preload_wheel
        from sockgame.tv.match.sides import WHEEL

        self.preloads += preload_wheel(self._services.library.current_wheel(), WHEEL)

    def open_tile(self, label: str) -> None:
        _, make_scene, _ = TILES[label]
        self.open(make_scene(self.ui, self._services))

    def resume(self, game: SavedGame) -> None:
        services = self._services
        if game.tag:
            from sockgame.tv.tournament.lobby import resume_tournament

            resume_tournament(
                self.ui, services.host, services.library, services.tournaments, game.tag
            )
        else:
            resume(self.ui, services.host, game)

    def _ask_to_shut_down(self) -> None:
        from sockgame.tv.rig.power import shut_down_dialog

        self.open(shut_down_dialog(self.ui, self._services.host.journal))

    def on_back(self) -> None:
        rows = [
            Row(tr("Keep playing"), icon="play"),
            Row(tr("Quit"), self.ui.scenes.close_all, icon="power"),
        ]
        if self._services.host.hardware.is_pi:
            rows.insert(1, Row(tr("Shut down the Pi"), self._ask_to_shut_down, icon="plug"))
        problem = self._services.host.journal.problem
        text = (
            sentences(problem, tr("Quitting loses what is unsaved"))
            if problem
            else tr("Every game is saved.")
        )
        self.open(Dialog(self.ui, tr("Finished for now?"), text, rows))

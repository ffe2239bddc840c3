"""The home screen."""

from functools import partial
from pathlib import Path

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.devices.controls import Action
from sockgame.rules.wheel import Item
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Hint, Scene
from sockgame.tv.kit.studio import Studio
from sockgame.tv.kit.widgets import draw_sock
from sockgame.tv.menus.saved_games import carry_on, game_to_resume, score_of

# Scenes are named, not imported, so that the first frame waits for none of them.
_TILES: tuple[tuple[str, Icon, str, str], ...] = (
    ("Quick play", "play", "match.setup:QuickPlayScene", "Straight into a match. No names needed"),
    ("Set up a match", "teams", "match.setup:SetUpScene", "Teams, players, items and options"),
    ("How to play", "book", "menus.how_to_play:HowToPlayScene", "The whole game in a minute"),
    ("Sock Race", "race", "race.setup:RaceSetUpScene", "A relay for two to four teams"),
    ("Tournament", "bracket", "tournament.lobby:TournamentsScene", "Brackets, leagues and tables"),
    ("Supernatural Socks", "ghost", "supernatural.home:SupernaturalHome", "The haunted card game"),
    ("Print", "printer", "printing.menu:PrintScene", "Race lists, the wheel’s face and the rules"),
    ("Items", "checklist", "items.sets:ItemSetsScene", "Your own sets. Drop a list on this window"),
    ("Phones", "phone", "phones.scene:PhonesScene", "A referee’s remote, and a page to watch"),
    ("History", "history", "menus.history:HistoryScene", "Every game, round by round"),
    ("Settings", "settings", "menus.settings:SettingsScene", "Screen, sound, keys and buttons"),
)
_RESUME_PLACE = 2
_NOTHING = "There is no unfinished game"
_TILES_BOX = Box(BOARD.x, 296, BOARD.width, 600)
_TRINKETS = (("Key", 150, 130), ("Marble", 235, 220), ("Dice", 1685, 220), ("Thimble", 1770, 130))


class HomeScene(Scene):
    title = "Home"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._rows: list[Row] = []
        self._interrupted: str | None = None
        self.menu = Menu(studio, lambda: self._rows, columns=4, row_height=192, tiles=True, size=38)

    def on_show(self) -> None:
        studio = self.studio
        self._rows = [Row(t, studio.opener(name), icon=i, note=note) for t, i, name, note in _TILES]
        row = Row("Resume", partial(studio.notify, _NOTHING), icon="resume", note=_NOTHING)
        interrupted = None
        if game := game_to_resume(studio):
            note = f"Carry on from {score_of(game)}"
            row = Row("Resume", partial(carry_on, studio, game), icon="resume", note=note)
            if [latest.id for latest in studio.journal.games(limit=1)] == [game.id]:
                interrupted = game.id
        self._rows.insert(_RESUME_PLACE, row)
        self.preloads = [self._preload_the_wheel]
        if interrupted != self._interrupted:
            self._interrupted = interrupted
            self.menu.index = _RESUME_PLACE if interrupted else 0

    def draw(self, canvas: Canvas) -> None:
        x = BOARD.centre_x
        canvas.text("The Sock Game", x, 144, 124, palette.MUSTARD)
        canvas.text("An unofficial referee and TV show", x, 238, Size.BODY, palette.LILAC)
        for team, side in enumerate((-1, 1)):
            draw_sock(canvas, team, Box.around(x + side * 570, 170, 200), flip=side < 0)
        for name, at_x, at_y in _TRINKETS:
            draw_item(canvas, Item(name), Box.around(at_x, at_y, 104), None)
        self.menu.draw(canvas, _TILES_BOX)
        canvas.text(self.menu.chosen.note, x, 936, Size.BODY, width=BOARD.width, face="body")

    def hints(self) -> list[Hint]:
        leave = "Shut down" if self.studio.hardware.is_pi else "Quit"
        return [*self.menu.hints(), Hint(Action.BACK, leave)]

    def on_action(self, action: Action) -> None:
        if not self.menu.on_action(action) and action is Action.BACK:
            self._ask_to_quit()

    def on_file(self, path: Path) -> bool:
        from sockgame.tv.items.importing import open_dropped

        if self.studio.phone_bridge.table or self.studio.scenes[-1].overlay:
            self.studio.notify("Drop that file on the home screen to import it")
        else:
            open_dropped(self.studio, path)
        return True

    def _preload_the_wheel(self, _: Canvas) -> None:
        # Imported late, so that the first frame does not wait for it.
        from sockgame.tv.contest.wheel import preload_wheel
        from sockgame.tv.match.sides import WHEEL

        self.preloads += preload_wheel(self.studio, self.studio.current_wheel(), WHEEL)

    def _ask_to_quit(self) -> None:
        rows = [Row("Keep playing", icon="play"), Row("Quit", self.studio.quit, icon="power")]
        if self.studio.hardware.is_pi:
            shut_down = self.studio.opener("rig.power:shut_down_dialog")
            rows.insert(1, Row("Shut down the Pi", shut_down, icon="plug"))
        problem = self.studio.journal.problem
        text = f"{problem}. Quitting loses what is unsaved." if problem else "Every game is saved."
        self.studio.open(Dialog(self.studio, "Finished for now?", text, rows))

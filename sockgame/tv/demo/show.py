"""Runs the demo: the home screen, one match, and for screenshots a tour of the rest."""

from collections.abc import Callable
from random import Random

from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.options import Team
from sockgame.tv.demo.players import LoadedWheel, Players, Script, SimulatedButtons
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.match.scene import begin_match
from sockgame.tv.services import Services

TARGET = 5
_TEAMS = (Team(TEAM_NAMES[0], ("Ann", "Grandad", "Zoë")), Team(TEAM_NAMES[1], ("Bo", "Mum")))


class Demo:
    """A task that plays its script, and ends the program when that is over."""

    def __init__(
        self,
        ui: Ui,
        services: Services,
        random: Random,
        save_picture: Callable[[str], None],
        *,
        tour: bool,
    ) -> None:
        self.log: list[str] = []
        self._ui = ui
        self._services = services
        self._random = random
        self._save_picture = save_picture
        self._pictured: set[str] = set()
        self._script = self._run(tour)
        self._wake_us = 0
        ui.settings.change(teams=_TEAMS)
        ui.scenes.open(HomeScene(ui, services))
        ui.tasks.append(self)

    def poll(self) -> None:
        now_us = self._ui.clock.now_us()
        if now_us >= self._wake_us:
            wait_s = next(self._script, None)
            if wait_s is None:
                self._ui.scenes.close_all()
            else:
                self._wake_us = now_us + round(wait_s * 1e6)

    def _snap(self, name: str) -> None:
        if name not in self._pictured:
            self._pictured.add(name)
            self._save_picture(f"{len(self._pictured):02}-{name}")

    def _run(self, tour: bool) -> Script:
        ui = self._ui
        yield 1.5
        self._snap("home")
        setup = self._services.library.match_setup(_TEAMS, TARGET)
        if self._services.host.hardware.rig.spinner is None:
            specials = [space.special for space in setup.wheel]
            spaces = (None, None, specials.index("wrong-handed"), None, specials.index("blank"))
            self._services.host.hardware.rig.spinner = LoadedWheel(self._random, spaces)
        board = begin_match(ui, self._services.host, setup)
        self.log = board.table.ledger.recording.lines
        ui.scenes.open(board)
        buttons = SimulatedButtons(ui.clock.now_us, self._random)
        self._services.host.hardware.rig.sources.append(buttons)
        yield from Players(ui, buttons, self._random, self._snap).play(board)
        board.close()
        if tour:
            from sockgame.tv.demo.tour import Tour

            yield from Tour(ui, self._services, buttons, self._snap).run()

"""Runs the demo: the home screen, one match, and for screenshots a tour of the rest."""

from collections.abc import Callable
from random import Random

from sockgame.rules.options import Team
from sockgame.tv.demo.players import LoadedWheel, Players, Script, SimulatedButtons
from sockgame.tv.kit.studio import Studio
from sockgame.tv.match.new_match import match_setup
from sockgame.tv.match.scene import begin_match
from sockgame.tv.menus.home import HomeScene

TARGET = 5
_TEAMS = (Team("Red", ("Ann", "Grandad", "Zoë")), Team("Blue", ("Bo", "Mum")))


class Demo:
    """A task that plays its script, and ends the program when that is over."""

    def __init__(
        self, studio: Studio, random: Random, save_picture: Callable[[str], None], *, tour: bool
    ) -> None:
        self.log: list[str] = []
        self._studio = studio
        self._random = random
        self._save_picture = save_picture
        self._pictured: set[str] = set()
        self._script = self._run(tour)
        self._wake_us = 0
        studio.settings.change(teams=_TEAMS)
        studio.open(HomeScene(studio))
        studio.tasks.append(self)

    def poll(self) -> None:
        now_us = self._studio.clock.now_us()
        if now_us >= self._wake_us:
            wait_s = next(self._script, None)
            if wait_s is None:
                self._studio.quit()
            else:
                self._wake_us = now_us + round(wait_s * 1e6)

    def _snap(self, name: str) -> None:
        if name not in self._pictured:
            self._pictured.add(name)
            self._save_picture(f"{len(self._pictured):02}-{name}")

    def _run(self, tour: bool) -> Script:
        studio = self._studio
        yield 1.5
        self._snap("home")
        setup = match_setup(studio, _TEAMS, TARGET)
        if studio.rig.spinner is None:
            specials = [space.special for space in setup.wheel]
            spaces = (None, None, specials.index("wrong-handed"), None, specials.index("blank"))
            studio.rig.spinner = LoadedWheel(self._random, spaces)
        board = begin_match(studio, setup)
        self.log = board.table.ledger.recording.lines
        studio.open(board)
        buttons = SimulatedButtons(studio.clock.now_us, self._random)
        studio.rig.sources.append(buttons)
        yield from Players(studio, buttons, self._random, self._snap).play(board)
        board.close()
        if tour:
            from sockgame.tv.demo.tour import Tour

            yield from Tour(studio, buttons, self._snap).run()

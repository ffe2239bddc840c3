"""A tournament's referee on the TV, and the same in a process of its own that can be killed."""

import json
import subprocess
import sys

from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.match.state import Phase
from sockgame.rules.wheel import lay_wheel
from sockgame.store.home import home_folder
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.match.scene import MatchScene
from sockgame.tv.tournament.board import BoardScene
from tests.support.programs import ROOT
from tests.support.tv_driver import TvDriver

_CORK = [space.item for space in lay_wheel()].index("Cork")


class Referee:
    """Presses keys and reads the screen. The wheel always stops on the Cork, for 1 point."""

    def __init__(self, tv):
        self.tv = tv

    def settle(self):
        """The service takes no virtual time."""
        self.tv.tournaments.refresh().result(60)
        self.tv.wait(0.35)

    def choose(self, *labels):
        for label in labels:
            self.tv.choose(label)
            self.settle()

    def press(self, *keys):
        for key in keys:
            self.tv.press(key)
            self.settle()

    def type(self, text):
        self.tv.type(text)
        self.settle()

    def drop(self, path):
        self.tv.drop(path)
        while isinstance(self.tv.scene, BusyScene):
            self.tv.wait(ms=10)
        self.tv.choose("Add")

    def screen(self):
        self.settle()
        return self.tv.text

    def menu(self, *labels):
        assert isinstance(self.tv.scene, BoardScene), self.tv.text
        self.press("escape")
        self.choose(*labels)

    def enter(self, match_id, score):
        self.menu("Matches to play", f"{match_id}.", "Enter the score")
        self.type(score)

    def win_rounds(self, *sides):
        """Both hands take their blocks and leave at GO. The loser slaps a moment later."""
        tv, scene = self.tv, self.tv.scene
        assert isinstance(scene, MatchScene), tv.text
        for side in sides:
            scene.table.submit(Spin(NOW, _CORK), None)
            tv.wait(0.4)
            tv.hold("a", "l").wait_for(lambda: scene.game.phase is Phase.SEARCH).wait(0.2)
            tv.let_go("a", "l").wait(0.7).press("al"[side], "la"[side]).wait(0.35)
            tv.press("space").wait(ms=50)

    def play(self, side):
        """The match that is called to the station, won by one side without reply."""
        self.press("space")
        while self.tv.scene.game.winner is None:
            self.win_rounds(side)
        self.tv.wait(2)
        self.press("space")


class Station:
    """Calls a `Referee`'s methods in another process, whose tournaments run on a thread."""

    def __init__(self):
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT,
        )  # fmt: skip

    def __getattr__(self, method):
        def call(*args):
            print(json.dumps([method, *args]), file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
            assert answer, f"the station stopped at {method}{args}"
            return json.loads(answer)

        return call

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdin.close()
        self._process.stdout.close()


if __name__ == "__main__":
    tv = TvDriver(home_folder(), size=(480, 270))
    tv.tournaments.start()
    referee = Referee(tv.open(HomeScene(tv.ui, tv.services)))
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(referee, name)(*arguments)), flush=True)

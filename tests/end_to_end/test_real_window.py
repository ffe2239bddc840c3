"""A match in the real window. The players watch the journal, as they cannot see the screen."""

import subprocess
import sys
import time

from sockgame.games import read_any_log
from sockgame.rules.match.state import Phase
from sockgame.store.journal import Journal
from tests.support.programs import need, run, run_json
from tests.support.x_display import eventually, x_display

HOME_ROW_ENDS = 38, 46  # X's codes for the keys that are A and L on a US keyboard.


class Family:
    def __init__(self, display, home, blocks="al"):
        self.keys, self.journal = display.xdotool, Journal(home)
        self.first, self.second = blocks

    @property
    def match(self):
        return read_any_log(self.journal.lines("latest")).at_last_line()

    def until(self, *phases):
        eventually(lambda: self.match.phase in phases, phases)

    def press_space_until(self, condition):
        def pressed():
            if not (done := condition()):
                time.sleep(0.4)  # Quicker than this is mashing, which confirms nothing.
                self.keys("key", "space")
                time.sleep(0.1)
            return done

        eventually(pressed, "Space to move the game on")

    def take_blocks(self):
        self.press_space_until(lambda: self.match.phase is Phase.CALLED)
        self.keys("keydown", self.first, "keydown", self.second)
        self.until(Phase.COUNTDOWN)

    def find(self, key):
        self.take_blocks()
        self.until(Phase.SEARCH)
        self.keys("keyup", self.first, "keyup", self.second, "sleep", 0.8, "key", key)
        rounds = len(self.match.rounds)
        self.press_space_until(lambda: len(self.match.rounds) > rounds)


def test_a_match_with_a_false_start_a_kill_and_a_resume(home):
    need("Xvfb", "xdotool")
    with x_display() as display:
        family, program = Family(display, home), display.launch()
        family.press_space_until(family.journal.games)
        family.find("a")
        points = family.match.score[0]

        family.take_blocks()
        family.keys("keyup", "a")
        family.until(Phase.VERDICT)
        family.keys("keyup", "l")
        assert family.match.last_round.foul == "twitching"
        assert family.match.score == (points, 1)

        family.take_blocks()
        program.kill()
        program.wait()
        family.keys("keyup", "a", "keyup", "l")
        program = display.launch("--windowed")
        family.press_space_until(lambda: family.match.phase is Phase.CALLED)
        assert family.match.score == (points, 1)

        while family.match.winner is None:
            family.find("l")
        program.terminate()
        assert program.wait(30) == 0

    (saved,) = run_json("history")["games"]
    replayed = run_json("replay", "-", stdin=run("export", "latest").stdout)
    assert (saved["winner"], saved["score"]) == (replayed["winner"], replayed["score"])
    assert replayed["winner"] == 1 and replayed["score"][0] == points


def test_the_team_keys_keep_their_places_on_a_french_keyboard(home):
    need("Xvfb", "xdotool", "setxkbmap")
    with x_display() as display:
        subprocess.run(["setxkbmap", "fr"], env=display.env, check=True)
        shown = (
            "from sockgame.devices.keyboard import *; pygame.display.init(); print(usual_keys())"
        )
        keys = subprocess.check_output([sys.executable, "-c", shown], env=display.env, text=True)
        assert "'button-1': 'q', 'button-2': 'l', 'button-3': 'x', 'button-4': ','" in keys

        family = Family(display, home, HOME_ROW_ENDS)
        display.launch()
        family.press_space_until(family.journal.games)
        family.find(HOME_ROW_ENDS[0])
        assert family.match.score[0] > family.match.score[1]

"""Fingers on a page of starting blocks, as real multi-touch in Chromium."""

from tests.support.phones import eventually


class Fingers:
    def __init__(self, page):
        self.page, self.down = page, {}
        self._devtools = page.context.new_cdp_session(page)

    def press(self, team):
        box = self.page.locator(f".block.team{team}").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.down[team] = {"x": x, "y": y, "id": team}
        self._send("touchStart", self.down.values())

    def lift(self, team):
        if team in self.down:
            self._send("touchEnd", [self.down.pop(team)])

    def cancel(self):
        self.down = {}
        self._send("touchCancel", [])

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})


class Players:
    """A busy machine can have a start taken again, so each move is tried until it counts."""

    def __init__(self, fingers, score):
        self.fingers, self.score = fingers, score  # `fingers` has one for each team.

    def take_blocks(self):
        self.let_go()
        for team, hand in enumerate(self.fingers):
            hand.press(team)
        self._until(":is(.ready, .steady)")

    def let_go(self):
        for team, hand in enumerate(self.fingers):
            hand.lift(team)

    def twitch(self, team):
        before = self.score()
        while self.score() == before:
            self.take_blocks()
            self._until(".steady")
            self.fingers[team].lift(team)
            self._until(":not(.ready, .steady, .stop, .go)")
            self.fingers[team].page.wait_for_timeout(700)
        self.let_go()

    def start(self):
        self.take_blocks()
        self._until(":not(.ready, .steady)")
        self.let_go()
        self.fingers[0].page.wait_for_timeout(900)

    def slap(self, team):
        hand = self.fingers[team]
        stage = hand.page.locator(f".block.team{team} h1")
        while "slapped" not in stage.inner_text():
            self.start()
            hand.press(team)
            hand.lift(team)
            eventually(lambda: "Find it" not in hand.page.inner_text(".blocks"))

    def _until(self, look):
        for hand in self.fingers:
            hand.page.locator(f".block{look}").first.wait_for(state="attached")

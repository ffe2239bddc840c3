"""Supernatural Socks on the TV."""

from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.table.ledger import Ledger
from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.tv.supernatural.home import SupernaturalHome


def sit_down(tv, deal, *, phones=False):
    ui = tv.ui
    tv.open(SupernaturalHome(ui, tv.host))
    ledger = Ledger.begin(SUPERNATURAL, deal, tv.host.journal, ui.clock)
    tv.open(scene := CardTableScene(ui, tv.host, ledger, phones=phones))
    return scene


def later(tv, seconds=1):
    """Time jumps, so that no frame in between is drawn."""
    tv.clock.sleep_until(tv.clock.now_us() + round(seconds * 1e6))
    for _ in range(3):
        tv.loop.step()
        tv.host.journal.flush()
    return tv


def until_asked(tv, scene):
    """Until the player at the screen has a question, and the screen will take an answer."""
    for _ in range(200):
        if scene.picker:
            return later(tv)
        later(tv, 6)
    raise AssertionError(f"nobody was asked; the screen says: {tv.text}")

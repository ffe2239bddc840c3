"""A station with its phones on, on loopback, and phones to join it: bare sockets, or Chromium."""

import json
import shutil
import threading
import time
from contextlib import ExitStack, contextmanager
from random import Random

from websockets.sync.client import connect

from sockgame.games import GAMES
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.wheel import Space
from sockgame.store.item_library import ItemLibrary
from sockgame.store.journal import Journal
from sockgame.store.settings import open_settings
from sockgame.table.clock import RealClock
from sockgame.table.ledger import Ledger
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.table.tournaments import TournamentService
from sockgame.tv.demo.players import SimulatedButtons
from sockgame.web.codes import Codes
from sockgame.web.hub import Hub
from sockgame.web.server import serve
from sockgame.web.service import PhoneService
from tests.support.programs import need

PATIENCE_S = 30
CORKS = (Space("Cork"),) * 3
TEAMS = (Team("Red", ("Ann",)), Team("Blue", ("Bo",)))
PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
CHROMIUM_FLAGS = [
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-quic", "--no-first-run", "--no-proxy-server",
]  # fmt: skip
# A page ignores a tap that comes hard on news from the station, and under load news comes late.
NOTE_NEWS = """
  window.newsMs = 0;
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", ({ data }) => {
        if (!data.startsWith('{"reply"')) newsMs = performance.now();
      });
    }
  };
"""
UNTIL_QUIET = """async () => {
  const fromMs = performance.now();
  while (performance.now() < Math.max(fromMs, newsMs) + 500) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}"""


def eventually(wanted, meanwhile=lambda: time.sleep(0.01)):
    """Threads and sockets take real time, so wait for the result and never for a set time."""
    deadline = time.monotonic() + PATIENCE_S
    while not (result := wanted()):
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
    return result


class Stopwatch(RealClock):
    """The game's time, which stands still until a test moves it."""

    def __init__(self):
        self._now_us = 1_000_000

    def now_us(self):
        return self._now_us

    def skip(self, seconds):
        self._now_us += round(seconds * 1e6)


class Station:
    """The real server, tournaments and journal. A thread stands in for the TV's frame loop."""

    def __init__(self, folder, *, clock=None, wheel=CORKS, port=0, on=True):
        self.folder, self.clock, self.wheel = folder, clock or Stopwatch(), wheel
        self.phone_bridge, self.rig, self.journal = PhoneBridge(), Rig(), Journal(folder)
        self.tournaments = TournamentService(folder, self.journal, lambda: self.wheel)
        self.wait_us = ()  # At the tables that phones referee.
        self.actions, self.texts, self.cardboard = [], [], False
        self.phone_bridge.on_action, self.phone_bridge.on_text = (
            self.actions.append,
            self.texts.append,
        )
        self.library = ItemLibrary(folder, open_settings(folder))
        loopback = {"SOCKGAME_PHONES_HOST": "127.0.0.1", "SOCKGAME_PHONES_PORT": str(port)}
        self.phone_bridge.switch = self.phones = PhoneService(
            lambda run: serve(run, self.make_hub(), self.library, loopback)
        )
        self._sockets = ExitStack()
        self._closing = threading.Event()
        self._frames = threading.Thread(target=self._run_frames, daemon=True)
        self._frames.start()
        self.buttons = SimulatedButtons(self.clock.now_us, Random(1))
        self.rig.sources.append(self.buttons)
        if on:
            self.turn_on()

    def make_hub(self):
        return Hub(
            board_for=lambda name: GAMES[name].board(),
            codes=Codes(self.folder),
            phone_bridge=self.phone_bridge,
            journal=self.journal,
            tournaments=self.tournaments,
            new_setup=self.setup,
            clock=self.clock,
            random=Random(1),
            spins_cardboard=lambda: self.cardboard,
            waits_for=lambda _: self.wait_us,
        )

    def turn_on(self):
        self.phones.turn(True)
        eventually(lambda: self.status.state != "starting")
        assert self.status.state == "on", self.status.problem

    def close(self):
        self.phones.close()
        self._sockets.close()
        self._closing.set()
        self._frames.join()
        self.tournaments.close()
        self.journal.close()

    @property
    def status(self):
        return self.phone_bridge.status

    @property
    def origin(self):
        return self.status.origins[0]

    @property
    def port(self):
        return int(self.origin.rpartition(":")[2])

    @property
    def game(self):
        return self.phone_bridge.table.view.game

    def link(self, role):
        return self.origin + getattr(self.status, f"{role}_path")

    def setup(self, teams=TEAMS, **options):
        return MatchSetup(teams, self.wheel, MatchOptions(**options))

    def put_on(self, setup, kind=MATCH):
        ledger = Ledger.begin(kind, setup, self.journal, self.clock)
        self.phone_bridge.table = Table(ledger, self.rig, Random(1))
        return self.phone_bridge.table

    def socket(self, origin=None, **options):
        address = self.origin.replace("http", "ws") + "/live"
        options = {"proxy": None, "max_size": None, "close_timeout": 0.1, **options}
        return self._sockets.enter_context(
            connect(address, origin=origin or self.origin, **options)
        )

    def join(self, role="referee", token=None):
        return Phone(self.socket(), token or self.link(role).partition("#")[2])

    def _run_frames(self):
        while not self._closing.wait(0.005):
            self.rig.poll()
            self.phone_bridge.poll()
            if table := self.phone_bridge.table:
                table.poll()


class Phone:
    """Says what a page would say."""

    def __init__(self, socket, token):
        self.socket, self.feeds, self.heard = socket, {}, []
        socket.send(json.dumps({"say": "hello", "token": token}))
        self.until(lambda: "role" in self.feeds)

    def until(self, wanted):
        return eventually(wanted, self._hear)

    def send(self, say, **fields):
        self.feeds.pop("reply", None)
        time.sleep(0.02)  # A test is quicker than a thumb, and there is a limit.
        self.socket.send(json.dumps({"say": say, **fields}))

    def ask(self, say, **fields):
        self.send(say, **fields)
        return self.until(lambda: self.feeds.get("reply"))

    def do(self, say, **fields):
        reply = self.ask(say, **fields)
        assert "error" not in reply, reply["error"]
        return reply["value"]

    def feed(self, name):
        return self.until(lambda: self.feeds.get(name))

    @property
    def board(self):
        return self.feed("boards")[-1]

    @property
    def stage(self):
        return self.board["showing"]["stage"]

    @property
    def score(self):
        return [side["score"] for side in self.board["showing"]["sides"]]

    def tap_for(self, control):
        self.until(lambda: control in [each["id"] for each in self.board["controls"]])
        return {"table": self.board["key"], "revision": self.board["revision"], "control": control}

    def tap(self, control):
        tap = self.tap_for(control)
        self.do("tap", **tap)
        if control != "hurry":
            self.until(lambda: self.board["revision"] > tap["revision"])

    def _hear(self):
        try:
            self.heard.append(self.socket.recv(0.02))
        except TimeoutError:
            return
        self.feeds.update(json.loads(self.heard[-1]))


@contextmanager
def chromium():
    need("chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@contextmanager
def handsets(browser):
    """Gives `open(url)`, for a page on a phone of its own. Any script error fails the test."""
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(url, *, script="", **shape):
        contexts.append(context := browser.new_context(**{**PHONE, **shape}))
        page = context.new_page()
        page.set_default_timeout(PATIENCE_S * 1000)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note)
        page.add_init_script(NOTE_NEWS + script)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == [], errors


def tap(page, label):
    """As a person would: not straight after the last tap, nor while the page is changing."""
    button = page.get_by_role("button", name=label, exact=isinstance(label, str)).last
    button.wait_for()
    page.evaluate(UNTIL_QUIET)
    button.tap()


def awkward(page):
    """Whatever is too small for a thumb, or sticks out of the side of the screen."""
    return page.evaluate("""() => [...document.querySelectorAll("#page *")].filter((element) => {
        const box = element.getBoundingClientRect();
        const tapped = element.matches("button, .choice, .field > :not(span)");
        const moving = element.closest(".wheel, .strip") || element.getAnimations().length;
        const outside = !moving && (box.left < -1 || box.right > innerWidth + 1);
        return box.width && (outside || (tapped && Math.min(box.width, box.height) < 44));
    }).map((element) => element.outerHTML.slice(0, 120))""")


def broken_words(page):
    """Words that run over two lines, or out of their button, for want of room."""
    return page.evaluate("""() => {
        const found = [], range = new Range();
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        for (let node; (node = texts.nextNode()); ) {
          const box = node.parentElement.closest("button")?.getBoundingClientRect();
          for (const { 0: word, index } of node.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const [first, second] = range.getClientRects();
            const out = box && first && (first.left < box.left || first.right > box.right);
            if (out || (second && second.top > first.top)) found.push(word);
          }
        }
        return found;
    }""")

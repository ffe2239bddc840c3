"""Drives the TV: the real loop and scenes, on virtual time, worked by real pygame events."""

from itertools import combinations
from pathlib import Path
from random import Random

import pygame

from sockgame.devices.controls import Action
from sockgame.devices.hardware import Hardware
from sockgame.games import GAMES
from sockgame.store.item_library import ItemLibrary
from sockgame.store.journal import Journal
from sockgame.store.settings import open_settings
from sockgame.table.clock import VirtualClock
from sockgame.table.rig import Rig
from sockgame.table.tournaments import TournamentService
from sockgame.tv.kit.layout import STAGE
from sockgame.tv.kit.loop import Loop
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.window import Window, open_display
from sockgame.tv.services import GameHost, Services
from sockgame.tv.sound import Audio


class RecordedAudio(Audio):
    """Notes what would be heard."""

    def __init__(self):
        super().__init__(None, enabled=False)
        self.cues, self.spoken = [], []

    def play(self, cue):
        self.cues.append(cue)

    def say(self, text):
        self.spoken.append(text)


class TvDriver:
    def __init__(self, folder, size=(960, 540), seed=1, clock=None, image_worker=False):
        open_display()
        pygame.event.clear()
        self.clock = clock or VirtualClock(1_000_000)
        self.audio = RecordedAudio()
        settings, hardware = open_settings(folder), Hardware(Rig(), self.clock)
        self.ui = Ui(self.clock, settings, self.audio)
        self.host = GameHost(folder, Journal(folder), hardware, self.clock, Random(seed), GAMES.get)
        self.host.records.waits = True  # The disk takes no virtual time.
        self.library = ItemLibrary(folder, settings)
        self.services = Services(self.host, self.library)
        self.audio.said_as = self.services.said_as
        # It is not started, so nothing renews its leases, and their time stands still.
        self.lease_clock = VirtualClock()
        self.services.tournaments = TournamentService(
            folder, self.host.journal, self.library.current_wheel, lease_clock=self.lease_clock
        )
        self.window = Window(
            size, full_screen=False, image_worker=image_worker, pictures_folder=folder
        )
        self.loop = Loop(self.ui, self.window, hardware, self.host.phone_bridge)

    def close(self):
        self.ui.scenes.close_all()
        self.tournaments.close()
        self.host.journal.close()

    @property
    def tournaments(self):
        return self.services.tournaments

    @property
    def scene(self):
        return self.ui.scenes[-1]

    def open(self, scene):
        self.ui.scenes.open(scene)
        return self.wait(ms=1)

    def wait(self, seconds=0, *, ms=0):
        until_us = self.clock.now_us() + round(seconds * 1e6 + ms * 1000)
        while self.clock.now_us() < until_us:
            due_us = self.loop.step()
            self.host.journal.flush()  # The disk takes no virtual time.
            self.clock.sleep_until(min(until_us, max(due_us, self.clock.now_us() + 1)))
        return self

    def wait_for(self, wanted, seconds=20):
        """Until some text is on screen, or a function returns true."""
        for _ in range(seconds * 20):
            if wanted() if callable(wanted) else self.sees(wanted):
                return self
            self.wait(ms=50)
        raise AssertionError(f"never saw {wanted!r}; the screen says: {self.text}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        return self

    def hold(self, *keys):
        for key in keys:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0, scancode=0, unicode="")
        return self.wait(ms=1)

    def let_go(self, *keys):
        for key in keys:
            self.post(pygame.KEYUP, key=pygame.key.key_code(key), mod=0, scancode=0)
        return self.wait(ms=1)

    def press(self, *keys):
        for key in keys:
            self.hold(key).wait(ms=20).let_go(key).wait(ms=20)
        return self

    def act(self, *actions, hands="buttons"):
        for action in actions:
            self.ui.act(action, hands)
            self.wait(ms=20)
        return self

    def type(self, text):
        """Type into a text entry, and press Enter."""
        return self.post(pygame.TEXTINPUT, text=text).wait(ms=1).press("return")

    def choose(self, label):
        """Step to the row of the top scene's `menu` whose label starts so, and select it."""
        seen = []
        while not self.scene.menu.chosen.label.startswith(label):
            assert self.scene.menu.index not in [i for i, _ in seen], f"no {label!r} in {seen}"
            seen.append((self.scene.menu.index, self.scene.menu.chosen.label))
            self.scene.on_action(Action.NO)
        return self.act(Action.OK, hands=None)

    def drop(self, path):
        return self.post(pygame.DROPFILE, file=str(path)).wait(ms=20)

    @property
    def text(self):
        self.loop.draw()
        return " ".join(writing.text for writing in self.window.canvas.writings)

    def sees(self, text):
        return text in self.text

    def untidy(self):
        """Text that overlaps other text or leaves the stage."""
        self.loop.draw()
        writings = self.window.canvas.writings
        rects = [(w.text, pygame.FRect(w.box).inflate(-4, -2)) for w in writings]
        stage = pygame.FRect(STAGE.inset(90, 20))
        return [text for text, rect in rects if not stage.contains(rect)] + [
            (one, other) for (one, a), (other, b) in combinations(rects, 2) if a.colliderect(b)
        ]

    def screenshot(self, path):
        self.loop.draw()
        Path(path).write_bytes(self.window.as_png())
        return self

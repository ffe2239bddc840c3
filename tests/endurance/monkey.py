"""The monkey test: seeded random inputs into the real loop, across every screen.

Now and then a grown-up takes over, and must be able to get home with only the two referee buttons.
"""

import re
import shutil
from collections import Counter
from random import Random
from unittest.mock import patch

import pygame

from sockgame.devices.controls import DEFAULT_KEYS, FIXED_KEYS, Action
from sockgame.devices.rig_file import SpinnerSection
from sockgame.devices.simulated.wheel import Build
from sockgame.devices.simulated.workbench import KNOB, Workbench
from sockgame.games import read_any_log
from sockgame.store.calibration import open_calibrations
from sockgame.tv.demo.players import SimulatedButtons
from sockgame.tv.home import HomeScene
from sockgame.tv.rig.watcher import watch_the_rig
from tests.support.programs import CASES
from tests.support.tv_driver import TvDriver

_KEYS = (
    *["space"] * 22, *["down"] * 12, *["right"] * 5, *["return"] * 3, *["a", "l"] * 3,
    *DEFAULT_KEYS.values(), *FIXED_KEYS, "backspace", "tab", "left shift", "q",
)  # fmt: skip
_TEXTS = (
    "a",
    "7",
    "42",
    " ",
    "Ann, Bo",
    "=1+1",
    "山田",
    "محمد",
    "😀",
    "\u200b",
    "W" * 70,
    "../x",
    "²",
)
_SIZES = ((480, 270), (400, 300), (330, 500), (640, 200), (64, 48))
_TURN = 1500  # Inputs between the grown-up's visits.
_PATIENCE = 500


class _Pad:
    def __init__(self, number):
        self.get_instance_id = lambda: number
        self.get_name = lambda: "Pad"
        self.get_guid = lambda: "00" * 16


class Monkey:
    def __init__(self, folder, seed, size=_SIZES[0]):
        self.random = random = Random(seed)
        self.screens = Counter()
        self.on_screen = lambda tv: None
        self.tv = tv = TvDriver(folder / "home", size, seed, image_worker=True)
        self._resizes = size == _SIZES[0]
        self._files = shutil.copytree(CASES / "lists", folder / "lists")
        self._held = set()
        ui = tv.ui
        ui.scenes.close_all = lambda: None  # The one thing that the monkey may not do.
        tv.loop.gamepads._open_pad = _Pad
        self._buttons = SimulatedButtons(tv.clock.now_us, random)
        tv.host.hardware.rig.sources.append(self._buttons)
        self._bench = None
        if kind := random.choice([None, None, "knob", "hand"]):
            build, saved = KNOB if kind == "knob" else Build(), open_calibrations(None)
            self._bench = Workbench(SpinnerSection(kind=kind), build, tv.clock, random, saved)
            self._bench.calibrate()
            tv.host.hardware.spinner, tv.host.hardware.spinner_kind = (
                self._bench.fitted,
                kind,
            )
            tv.host.hardware.rig.spinner = self._bench.fitted.spinner
        tv.open(HomeScene(ui, tv.services))
        watch_the_rig(ui, tv.host, tv.library)

    def play(self, inputs):
        with patch("sockgame.tv.lists.file_picker.usual_places", lambda: [self._files]):
            try:
                for done in range(0, inputs, _TURN):
                    self.tv.scene.menu.index = self.random.randrange(12)
                    self.tv.ui.act(Action.OK)
                    for _ in range(min(_TURN, inputs - done)):
                        self._do_something()
                        if self.random.random() < 0.5:
                            self._pass_time(self.random.choice([1, 30, 30, 350, 350, 1200]))
                    self._get_home()
                self._check_the_journal()
            finally:
                del self.tv.ui.scenes.close_all
                self.tv.close()
                self.tv.window.close()
        return self

    def _pass_time(self, ms):
        tv = self.tv
        if self._bench:
            self._bench.run_until(tv.clock.now_us())
        tv.loop.step()
        tv.host.journal.flush()
        tv.clock.sleep_until(tv.clock.now_us() + ms * 1000)
        assert isinstance(tv.ui.scenes[0], HomeScene)
        kind = type(tv.scene)
        self.screens[f"{kind.__module__.split('.')[2]}.{kind.__name__}"] += 1
        self.on_screen(tv)

    def _do_something(self):
        random, tv = self.random, self.tv
        roll = random.random()
        if roll < 0.66:
            self._key(random.choice(_KEYS))
        elif roll < 0.76:
            self._buttons.move(random.choice([0, 0, 1, 1, 2, 3]), down=random.random() < 0.65)
        elif roll < 0.84:
            tv.ui.act(random.choice([Action.OK, Action.NO]), "buttons")
        elif roll < 0.89:
            tv.post(pygame.TEXTINPUT, text=random.choice(_TEXTS))
        elif roll < 0.93:
            kind = random.choice([pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP])
            tv.post(kind, instance_id=random.randrange(3), button=random.randrange(5))
        elif roll < 0.96:
            at = tuple(random.randrange(side) for side in tv.window.surface.get_size())
            tv.post(pygame.MOUSEBUTTONDOWN, button=1, pos=at)
        elif roll < 0.98:
            if self._bench:
                self._bench.wheel.speed = random.uniform(-5, 5)
        elif roll < 0.996:
            pad = random.randrange(3)
            kinds = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.WINDOWFOCUSLOST)
            tv.post(random.choice(kinds), device_index=pad, instance_id=pad)
        elif roll < 0.998:
            tv.post(pygame.DROPFILE, file=str(random.choice(sorted(self._files.iterdir()))))
        elif self._resizes:
            pygame.display.set_mode(random.choice(_SIZES))
            tv.post(pygame.WINDOWSIZECHANGED)

    def _key(self, name):
        fields = {"key": pygame.key.key_code(name), "mod": 0, "scancode": 0, "unicode": ""}
        self.tv.post(pygame.KEYDOWN, **fields)
        if self.random.random() > (0.6 if name in ("a", "l") else 0.02):
            self.tv.post(pygame.KEYUP, **fields)

    def _get_home(self):
        tv = self.tv
        for _ in range(_PATIENCE):
            self._pass_time(400)
            if len(tv.ui.scenes) == 1:
                # So that the next turn can reach everything again.
                tv.ui.settings.change(keys={}, pad_buttons={})
                return
            depth = len(tv.ui.scenes)
            tv.ui.act(Action.BACK, "buttons")
            self._pass_time(400)
            # Going back may instead open a menu, or go up a level within the same screen.
            if len(tv.ui.scenes) >= depth + self.random.randrange(2):
                self._look_for_the_way_out()
        raise AssertionError(f"a dead end at {tv.ui.scenes}: {tv.text}")

    def _look_for_the_way_out(self):
        """Step to a row that sounds right, or else try any."""
        tv = self.tv
        for _ in range(self.random.randrange(30)):
            menu = getattr(tv.scene, "menu", None)
            if menu and re.search("Pause|[Ll]eave", menu.chosen.label):
                break
            tv.ui.act(Action.NO, "buttons")
            self._pass_time(1)
        tv.ui.act(Action.OK, "buttons")

    def _check_the_journal(self):
        journal = self.tv.host.journal
        for saved in journal.games():
            assert read_any_log(journal.lines(saved.id)).at_last_line().summary() == saved.summary

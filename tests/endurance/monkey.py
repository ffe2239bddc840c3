"""The monkey test: seeded random inputs into the real loop, across every screen, with phones on.

It is led to each screen in turn. After a while a grown-up takes over, and must be able to get home
with only the two referee buttons.
"""

import re
import time
from collections import Counter
from contextlib import contextmanager
from importlib import import_module
from itertools import chain
from math import inf
from pkgutil import walk_packages
from random import Random
from unittest.mock import patch

import pygame

import sockgame.tv
from sockgame.devices.controls import DEFAULT_KEYS, FIXED_KEYS, Action
from sockgame.devices.rig_file import SpinnerSection
from sockgame.devices.simulated.wheel import Build
from sockgame.devices.simulated.workbench import KNOB, Workbench
from sockgame.games import read_any_log
from sockgame.store.calibration import open_calibrations
from sockgame.tv.demo.players import SimulatedButtons
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.kit.scene import Scene
from sockgame.tv.rig.offers import LeaveOutOffer, PutBackOffer
from sockgame.tv.rig.watcher import watch_the_rig
from sockgame.web import limits
from tests.endurance import visitors
from tests.endurance.explorer import Explorer
from tests.endurance.fences import fenced
from tests.endurance.lived_in import files_to_pick, live_in, speak_by_seed
from tests.endurance.network import Network
from tests.support.phones import PATIENCE_S
from tests.support.tv_driver import TvDriver

_KEYS = (
    *["space"] * 22, *["down"] * 12, *["right"] * 5, *["return"] * 3, *["a", "l"] * 3,
    *DEFAULT_KEYS.values(), *FIXED_KEYS, "backspace", "tab", "left shift", "q",
)  # fmt: skip
_TEXTS = (
    "a", "7", "42", " ", "Ann, Bo", "=1+1", "山田", "محمد", "😀", "\u200b", "W" * 70, "../x", "²",
)  # fmt: skip
_SIZES = ((480, 270), (400, 300), (330, 500), (640, 200), (64, 48))
_TURNS = (*[10] * 8, *[25] * 8, 60, 60, 60, 300)  # Inputs between the grown-up's visits.
_PATIENCE = 500
_BUSY_S = 120
_CROWD = (
    *[visitors.Referee] * 3, *[visitors.CardPlayer] * 2, visitors.Visitor, visitors.Visitor,
    visitors.ButtonDevice, visitors.ButtonDevice, visitors.Photographer,
)  # fmt: skip


def _name(kind):
    return f"{kind.__module__.split('.')[2]}.{kind.__name__}"


def every_screen():
    for module in walk_packages(sockgame.tv.__path__, "sockgame.tv."):
        if module.name.split(".")[2] != "sound":  # It has none, and has Piper's own program.
            import_module(module.name)
    kinds = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {_name(kind) for kind in kinds if kind.__module__.startswith("sockgame.tv.")}


class _Pad:
    def __init__(self, number):
        self.get_instance_id = lambda: number
        self.get_name = lambda: "Pad"
        self.get_guid = lambda: "00" * 16


class Monkey:
    """`screens` counts the frames drawn of each class of scene, and of those that it extends."""

    def __init__(self, folder, seed, nonsense=0.05):
        self.random = random = Random(seed)
        self.screens, self.inputs = Counter(), 0
        self.tv = tv = TvDriver(folder / "home", _SIZES[0], seed, image_worker=True)
        self._files = files_to_pick(folder / "lists")
        ui, hardware = tv.ui, tv.host.hardware
        ui.scenes.close_all = lambda: None  # The one thing that the monkey may not do.
        self._draw, tv.loop.draw, self._is_watching = tv.loop.draw, self._draw_and_count, True
        tv.loop.gamepads._open_pad = _Pad
        self._buttons = SimulatedButtons(tv.clock.now_us, random)
        hardware.rig.sources.append(self._buttons)
        self._bench = None
        if kind := (None, "knob", "hand")[seed % 3]:
            build, saved = KNOB if kind == "knob" else Build(), open_calibrations(None)
            self._bench = Workbench(SpinnerSection(kind=kind), build, tv.clock, random, saved)
            if seed % 6 < 3:
                self._bench.calibrate()
            hardware.spinner, hardware.spinner_kind = self._bench.fitted, kind
            hardware.rig.spinner = self._bench.fitted.spinner
        hardware.is_pi = seed % 2 == 0
        speak_by_seed(tv, seed)
        live_in(tv, random)
        self.network = Network(tv, random)
        self.network.turn(True)
        self.crowd = [kind(self.network, tv, random, nonsense) for kind in _CROWD]
        self._devices = [each for each in self.crowd if isinstance(each, visitors.ButtonDevice)]
        tv.open(HomeScene(ui, tv.services))
        watch_the_rig(ui, tv.host, tv.library)

    def play(self, most_inputs=inf, turns=_TURNS):
        """Until it has had a turn at everything that the explorer finds."""
        with self.running():
            self.pass_time(1)
            if not self.tv.scene.overlay:  # Or else the launch has a question to ask.
                self._watch_the_card_game_end()
            for _ in chain([None], Explorer(self.tv, self.random, self._settle).finds()):
                self._take_a_turn(self.random.choice(turns))
                self.get_home()
                if self.inputs >= most_inputs:
                    break
        return self

    @contextmanager
    def running(self):
        # Allowances go by real time, in which these phones are far too quick.
        unlimited = patch.multiple(limits, MESSAGE_BURST=10**9, REPORT_BURST=10**9)
        with fenced(self.tv.host.folder, self._files) as self._faults, unlimited:
            try:
                yield
                self._wait_for_the_last_answers()
                self.network.stop()
                self._check_the_journal()
            finally:
                del self.tv.ui.scenes.close_all
                self.network.close()
                self.tv.close()
                self.tv.window.close()
            self._faults.check()

    def pass_time(self, ms):
        tv = self.tv
        if self._bench:
            self._bench.run_until(tv.clock.now_us())
        tv.loop.step()
        if self._is_watching or not self.network.hub:
            self.network.poll()
        tv.host.journal.flush()
        tv.clock.sleep_until(tv.clock.now_us() + ms * 1000)
        assert isinstance(tv.ui.scenes[0], HomeScene)
        self._faults.check()

    def use_a_phone(self):
        if not self.network.hub:
            return
        visitor = self.random.choice(self.crowd)
        if (
            visitor in self._devices
            and self.tv.host.phone_bridge.table
            and self.random.random() < 0.03
        ):
            self._play_on_the_devices()
        self.inputs += 1
        visitor.act()
        self.network.poll()

    def _watch_the_card_game_end(self):
        tv = self.tv
        tv.scene.resume(tv.host.journal.games(limit=2)[1])
        with self._unwatched():
            for _ in range(_PATIENCE):
                if tv.scene.overlay:
                    return
                self.pass_time(500)

    def _take_a_turn(self, inputs):
        random, settings = self.random, self.tv.ui.settings
        # So that its keys work, and its frames stay cheap.
        if settings.value.keys or settings.value.pad_buttons or settings.value.full_screen:
            settings.change(keys={}, pad_buttons={}, full_screen=False)
        self.network.turn(True)
        self.pass_time(1)
        phones = random.choice([0, 0.2, 0.2, 0.6])
        for _ in range(inputs * (4 if self.tv.host.phone_bridge.table else 1)):
            if random.random() < phones:
                self.use_a_phone()
            else:
                self._do_something()
            if random.random() < 0.5:
                self.pass_time(random.choice([1, 30, 30, 350, 350, 1200]))

    def _settle(self):
        """After each of the explorer's many steps, which would take far longer if it were drawn."""
        tv = self.tv
        self.network.turn(True)
        with self._unwatched():
            tv.loop.draw()  # If it is new, as it may be gone after one pass.
            if any(".tournament." in type(scene).__module__ for scene in tv.ui.scenes):
                tv.tournaments.refresh().result()  # Its thread takes no virtual time.
            self.pass_time(800)
            self._wait_while_busy()
            while isinstance(tv.scene, LeaveOutOffer | PutBackOffer):  # It would block the way.
                tv.scene.close()

    def _wait_while_busy(self):
        deadline = time.monotonic() + _BUSY_S
        while isinstance(self.tv.scene, BusyScene):
            assert time.monotonic() < deadline, f"still busy: {self.tv.scene.title}"
            self.pass_time(20)

    @contextmanager
    def _unwatched(self):
        before, self._is_watching = self._is_watching, False
        yield
        self._is_watching = before

    def _draw_and_count(self, *args):
        if self._is_watching or _name(type(self.tv.scene)) not in self.screens:
            self._draw(*args)
            kinds = type(self.tv.scene).__mro__
            self.screens.update(_name(kind) for kind in kinds if issubclass(kind, Scene))

    def _play_on_the_devices(self):
        """Only a device that reports many times a second can be timed."""
        for _ in range(100):
            for device in self._devices if self.network.hub else ():
                self.inputs += 1
                device.act()
            self.network.poll()
            self.pass_time(60)

    def _wait_for_the_last_answers(self):
        deadline = time.monotonic() + PATIENCE_S
        while asked := [each.waiting_for for each in self.crowd if each.waiting_for]:
            assert time.monotonic() < deadline, f"never answered: {asked}"
            self.pass_time(20)
            time.sleep(0.005)

    def _do_something(self):
        random, tv = self.random, self.tv
        self.inputs += 1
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
        else:
            pygame.display.set_mode(random.choice(_SIZES))
            tv.post(pygame.WINDOWSIZECHANGED)

    def _key(self, name):
        fields = {"key": pygame.key.key_code(name), "mod": 0, "scancode": 0, "unicode": ""}
        self.tv.post(pygame.KEYDOWN, **fields)
        if self.random.random() > (0.6 if name in ("a", "l") else 0.02):
            self.tv.post(pygame.KEYUP, **fields)

    def get_home(self):
        tv = self.tv
        for _ in range(_PATIENCE):
            self._wait_while_busy()
            self.pass_time(400)
            if len(tv.ui.scenes) == 1:
                return
            depth = len(tv.ui.scenes)
            tv.ui.act(Action.BACK, "buttons")
            self.pass_time(400)
            # Going back may instead open a menu, or go up a level within the same screen.
            if len(tv.ui.scenes) >= depth + self.random.randrange(2):
                with self._unwatched():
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
            self.pass_time(1)
        tv.ui.act(Action.OK, "buttons")

    def _check_the_journal(self):
        journal = self.tv.host.journal
        for saved in journal.games():
            assert read_any_log(journal.lines(saved.id)).at_last_line().summary() == saved.summary

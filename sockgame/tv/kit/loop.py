"""The frame loop. It wakes at once for a key that is being timed, and draws only what changed."""

import gc
from pathlib import Path

import pygame

from sockgame.devices.controls import Action, as_action
from sockgame.devices.gamepads import Gamepads
from sockgame.devices.hardware import Hardware
from sockgame.devices.keyboard import Keyboard
from sockgame.table.clock import RealClock
from sockgame.table.devices import USB_TIMING
from sockgame.table.phone_bridge import KeyHint, PhoneBridge, Screen
from sockgame.tv.kit.chrome import Footer, draw_banner, draw_footer, footer_of
from sockgame.tv.kit.event_wait import wait_for_an_event
from sockgame.tv.kit.scene import Scene, Ui
from sockgame.tv.kit.window import Window
from sockgame.tv.kit.wipe import Wipe
from sockgame.words.languages import room

FRAME_US = 16_667
# A still picture is looked at again this often, and for a while after any change at full rate.
STILL_FRAME_US = 100_000
LIVELY_FOR_US = 50_000
STILL_PASS_US = 2 * FRAME_US  # While nothing moves and nothing is being timed.
# A picture that has been still for this long is left to doze between passes.
DOZE_AFTER_US, DOZING_PASS_US, DOZING_FRAME_US = 2_000_000, 40_000, 250_000
POINTER_SHOWN_US = 2_000_000
SOUND_CHECK_US = 3_000_000

_FOR_SCENES = (
    pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.JOYBUTTONDOWN,
)  # fmt: skip
_FOR_WATCHERS = (pygame.QUIT, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Loop:
    """Carries input to the top scene, and the scenes to the window."""

    def __init__(
        self, ui: Ui, window: Window, hardware: Hardware, phone_bridge: PhoneBridge
    ) -> None:
        self._hardware = hardware
        self._phone_bridge = phone_bridge
        self.ui = ui
        self.window = window
        self.keyboard = Keyboard(lambda: ui.settings.value.keys)
        self.gamepads = Gamepads(lambda: ui.settings.value.pad_buttons, ui.banner.notify)
        self._hardware.rig.sources += [self.keyboard, self.gamepads]
        self._phone_bridge.on_action = self._act_for_a_phone
        self._phone_bridge.on_text = self._type_for_a_phone
        self._drawn_us = self._hinted_us = self._changed_us = self._pointer_us = -(2**62)
        self._footer: Footer = ()
        self.frame_us = FRAME_US
        self.watch_only = False  # For the demo: no key works but Esc, which quits.
        self._wipe = Wipe(ui)
        self._stopping = False
        self._next_frame_us = 0
        self._timing_keys = False
        self._screen_settings = ui.settings.value.full_screen, ui.settings.value.display
        self._languages = ui.settings.value.language, ui.settings.value.second_language
        self._sound_checked_us = ui.clock.now_us()
        self._taking_text: bool | None = None

    def run(self) -> None:
        try:
            self.draw()
            # After the first frame: looking for gamepads can take a while.
            pygame.joystick.init()
            # What is loaded by now stays. Searching it for garbage would stall a frame.
            gc.freeze()
            while self.ui.scenes and not self._stopping:
                self.wait_until(self.step())
        finally:
            self.ui.scenes.close_all()

    def stop(self) -> None:
        """End `run` after this pass. Safe in a signal handler."""
        self._stopping = True

    def wait_until(self, due_us: int) -> None:
        """Or, while keys are being timed, until there is one. SDL cannot wait on virtual time."""
        clock = self.ui.clock
        if self._timing_keys and isinstance(clock, RealClock):
            wait_for_an_event(due_us - clock.now_us())
        else:
            clock.sleep_until(due_us)

    def step(self) -> int:
        """Make one pass, and say when the next is due."""
        self._phone_bridge.tv_is_busy = True
        try:
            return self._make_a_pass()
        finally:
            self._phone_bridge.tv_is_busy = False

    def _make_a_pass(self) -> int:
        ui = self.ui
        asked_us = ui.clock.now_us()
        events = pygame.event.get()
        began_us = ui.clock.now_us()
        self.keyboard.begin_reading(asked_us, began_us)
        self.gamepads.begin_reading(asked_us, began_us)
        for event in events:
            if ui.scenes:
                self._handle(event)
        self._hardware.rig.poll()
        for action in self._hardware.poll():
            ui.act(action, "buttons")
        self._phone_bridge.poll()
        self._deliver_actions()
        for task in tuple(ui.tasks):
            task.poll()
        if not ui.scenes:
            return began_us
        ui.scenes[-1].update()
        self._follow_the_scene_and_settings(began_us)
        timed = [task for task in ui.tasks if getattr(task, "urgent", False)]
        self._timing_keys = bool(timed)
        # Drawing a claim would delay reading the other team's slap, and so hide a dead heat.
        slapped_us = max(self.keyboard.slapped_us, self.gamepads.slapped_us)
        if timed and began_us <= (heard_us := slapped_us + USB_TIMING.resolution_us + 1000):
            next_us = heard_us + 1
        else:
            self._draw_if_due(began_us)
            to_next_frame_us = self._next_frame_us - began_us
            next_us = began_us + (to_next_frame_us if 0 < to_next_frame_us < FRAME_US else FRAME_US)
        if timed:
            return min(next_us, *(getattr(task, "due_us", None) or next_us for task in timed))
        if began_us - self._changed_us < LIVELY_FOR_US or not ui.scenes or ui.scenes[-1].preloads:
            return next_us
        self._check_the_sound_device(began_us)
        return began_us + (DOZING_PASS_US if self._is_dozing(began_us) else STILL_PASS_US)

    def _draw_if_due(self, now_us: int) -> None:
        scenes = self.ui.scenes
        if scenes and self._frame_is_due(now_us):
            # An animation's frames do not change what the keys do.
            self.draw(not self.ui.frame_wanted and now_us - self._hinted_us < STILL_FRAME_US)
        elif scenes and scenes[-1].preloads and not self._timing_keys:
            self.window.canvas.preload(scenes[-1].preloads.pop(0))

    def draw(self, same_hints: bool = False) -> None:
        ui, now_us = self.ui, self.ui.clock.now_us()
        ui.frame_wanted = False
        self.window.follow_resize()
        canvas = self.window.canvas
        canvas.clear()
        top = ui.scenes[-1]
        base = next((scene for scene in ui.scenes[::-1] if not scene.overlay), ui.scenes[0])
        base.draw(canvas)
        if top is not base:
            canvas.veil()
            top.draw(canvas)
        if not same_hints:
            self._ask_for_hints(top, now_us)
        draw_footer(canvas, self._footer, ui.act)
        draw_banner(canvas, ui)
        if self._wipe.begins(base, covered=top is not base):
            self.window.invalidate()
        share = self._wipe.share()
        if self.window.present(share) or share < 1 or canvas.awaits_pictures:
            self._changed_us = now_us
        self._drawn_us = now_us
        # Frames keep to a grid, so that a pass which comes a little late does not slow the rate.
        on_time = 0 <= now_us - self._next_frame_us < self.frame_us
        self._next_frame_us = (self._next_frame_us if on_time else now_us) + self.frame_us

    def _ask_for_hints(self, top: Scene, now_us: int) -> None:
        hints, self._hinted_us = top.hints(), now_us
        self._footer = footer_of(self.ui, hints, typing=top.takes_text)
        offers = tuple(KeyHint(hint.action.value, hint.label) for hint in hints)
        screen = Screen(top.title, offers, top.prompt(), top.detail())
        if screen != self._phone_bridge.screen:
            self._phone_bridge.screen = screen

    def _check_the_sound_device(self, now_us: int) -> None:
        """Opening one takes time, so it waits until nothing moves and nothing is being timed."""
        if now_us - self._sound_checked_us >= SOUND_CHECK_US:
            self._sound_checked_us = now_us
            self.ui.audio.use(self.ui.settings.value.sound_device)

    def _is_dozing(self, now_us: int) -> bool:
        return self._phone_bridge.table is None and now_us - self._changed_us >= DOZE_AFTER_US

    def _frame_is_due(self, now_us: int) -> bool:
        still_us = DOZING_FRAME_US if self._is_dozing(now_us) else STILL_FRAME_US
        if self.ui.frame_wanted or now_us - self._drawn_us >= still_us:
            return True
        return now_us >= self._next_frame_us and now_us - self._changed_us < LIVELY_FOR_US

    def _deliver_actions(self) -> None:
        ui = self.ui
        while ui.actions and ui.scenes:
            action, hands = ui.actions.popleft()
            ui.hands = hands or ui.hands
            ui.scenes[-1].on_action(action)
            ui.frame_wanted = True

    def _act_for_a_phone(self, name: str) -> None:
        ui = self.ui
        if (action := as_action(name)) and ui.scenes:
            ui.from_a_phone = ui.frame_wanted = True
            ui.scenes[-1].on_action(action)
            ui.from_a_phone = False

    def _type_for_a_phone(self, text: str) -> None:
        if self.ui.scenes:
            self.ui.scenes[-1].on_text(text)
            self.ui.frame_wanted = True

    def _handle(self, event: pygame.Event) -> None:
        ui = self.ui
        if self.watch_only and event.type not in _FOR_WATCHERS:
            if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
                self.stop()
            return
        if event.type in _FOR_SCENES and ui.scenes[-1].on_event(event):
            ui.frame_wanted = True
            if event.type != pygame.KEYUP:
                return
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self._screen_settings = self.window.full_screen, ui.settings.value.display
            ui.settings.change(full_screen=not self.window.full_screen)
        elif action := self.keyboard.handle(event):
            ui.act(action, "keyboard")
        elif action := self.gamepads.handle(event):
            ui.act(action, "gamepad")
        else:
            self._handle_the_window(event)
        # At once, so that the next key of the same batch reaches the scene that this one opened.
        self._deliver_actions()

    def _handle_the_window(self, event: pygame.Event) -> None:
        ui = self.ui
        if event.type == pygame.QUIT:
            ui.scenes.close_all()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.window.invalidate()
            ui.frame_wanted = True
        elif event.type == pygame.MOUSEMOTION:
            self._pointer_us = ui.clock.now_us()
        elif event.type == pygame.MOUSEWHEEL and event.y:
            ui.act(Action.UP if event.y > 0 else Action.DOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(*self.window.canvas.to_stage(*event.pos))
        elif event.type == pygame.DROPFILE:
            any(scene.on_file(Path(event.file)) for scene in ui.scenes[::-1])
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            ui.audio.reopen()
        elif event.type == pygame.TEXTINPUT:
            ui.frame_wanted = True

    def _click(self, x: float, y: float) -> None:
        # Drawn afresh, so that a second quick click cannot reach a screen that has gone.
        self.draw()
        for box, on_click in reversed(self.window.canvas.hotspots):
            if box.holds(x, y):
                on_click()
                self.ui.frame_wanted = True
                return

    def _follow_the_scene_and_settings(self, now_us: int) -> None:
        ui, settings = self.ui, self.ui.settings.value
        ui.audio.volume_percent, ui.audio.speech = settings.volume_percent, settings.speech
        if (languages := (settings.language, settings.second_language)) != self._languages:
            self._languages, ui.frame_wanted = languages, True
            room.choose(*languages)
        # A key that is down while the window is replaced would never be seen to come up.
        if (
            settings.full_screen,
            settings.display,
        ) != self._screen_settings and not self.keyboard.held:
            switched = settings.full_screen != self._screen_settings[0]  # Or --windowed holds.
            self._screen_settings = settings.full_screen, settings.display
            full_screen = settings.full_screen if switched else self.window.full_screen
            self.window.show(full_screen=full_screen, display=settings.display)
            self._taking_text = None
            ui.frame_wanted = True
        takes_text = bool(ui.scenes) and ui.scenes[-1].takes_text
        if takes_text != self._taking_text:
            # Left on, holding A would open the accent picker on a Mac, or feed an input method.
            self._taking_text = takes_text
            (pygame.key.start_text_input if takes_text else pygame.key.stop_text_input)()
        pointing = now_us - self._pointer_us < POINTER_SHOWN_US
        if pointing != pygame.mouse.get_visible():
            pygame.mouse.set_visible(pointing)

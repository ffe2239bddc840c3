"""One screen, and what every screen shares."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import pygame

from sockgame.devices.controls import Action
from sockgame.store.saved_file import SavedFile
from sockgame.store.settings import Settings
from sockgame.table.clock import Clock
from sockgame.table.phone_bridge import Prompt
from sockgame.text import tr
from sockgame.tv.kit.banner import Banner
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.scene_stack import SceneStack
from sockgame.tv.sound import Audio

# What the referee last used, so that the footer names the right keys.
Hands = Literal["keyboard", "gamepad", "buttons"]


class Task(Protocol):
    """Polled on every pass of the loop, whichever scene is on top. It must not block.

    While it has a true `urgent` attribute, the loop wakes for every key, and at its `due_us`.
    """

    def poll(self) -> None: ...


class Ui:
    """What it takes to show a screen. It reaches no game, device or saved game."""

    def __init__(self, clock: Clock, settings: SavedFile[Settings], audio: Audio) -> None:
        self.clock = clock
        self.settings = settings
        self.audio = audio
        self.scenes = SceneStack[Scene](self._want_frame)
        self.banner = Banner(clock, self._want_frame)
        self.tasks: list[Task] = []
        self.hands: Hands = "keyboard"
        self.actions: deque[tuple[Action, Hands | None]] = deque()
        # The action in hand was tapped by name, so it was not meant for an earlier screen.
        self.from_a_phone = False
        self.frame_wanted = True

    def act(self, action: Action, hands: Hands | None = None) -> None:
        """Give the top scene an action on the loop's next pass. Any thread may call it."""
        self.actions.append((action, hands))

    def progress(self, since_us: int, duration_us: int) -> float:
        """How far an animation is, from 0 to 1. With reduced motion it is over at once."""
        if self.settings.value.reduced_motion:
            return 1.0
        return min(1.0, max(0.0, (self.clock.now_us() - since_us) / duration_us))

    def _want_frame(self) -> None:
        self.frame_wanted = True


class Hint(NamedTuple):
    """What to press now, for the footer. UP stands for moving about, and LEFT for changing."""

    action: Action
    label: str


class Scene:
    """A screen. The one on top of `ui.scenes` gets the keys."""

    title = ""  # What a phone calls this screen.
    overlay = False  # The scene beneath shows through, dimmed.
    takes_text = False  # Switches on the system's text input.

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        # Drawings that will be needed soon. The loop lists one at a time, unseen, when it has
        # nothing else to do, so that the image worker has drawn their pictures by then.
        self.preloads: list[Callable[[Canvas], object]] = []

    def draw(self, canvas: Canvas) -> None:
        """Draw everything. Called 60 times a second while the picture changes, else 4 to 10."""
        raise NotImplementedError

    def wipe_key(self) -> Hashable:
        """When this changes, to anything but None, the screen is wiped in like a new one."""
        return None

    def hints(self) -> Sequence[Hint]:
        return (Hint(Action.BACK, tr("Back")),)

    def on_action(self, action: Action) -> None:
        if action is Action.BACK:
            self.close()

    def on_event(self, event: pygame.Event) -> bool:
        """A first look at a key, text or gamepad press. True keeps it from being an action."""
        return False

    def on_file(self, path: Path) -> bool:
        """A file was dropped on the window. False passes it to the scene beneath."""
        return False

    def prompt(self) -> Prompt | None:
        """The text that a phone may type for this screen, which then comes to `on_text`."""
        return None

    def detail(self) -> str:
        """What a phone shows under this screen's title."""
        return ""

    def on_text(self, text: str) -> None:
        pass

    def update(self) -> None:
        """Called while on top, on every pass of the loop: 25 times a second or more."""

    def on_show(self) -> None:
        """It has come to the top, for the first time or again."""

    def on_cover(self) -> None:
        """Another scene has opened over it."""

    def on_close(self) -> None:
        """It has gone for good."""

    def open(self, scene: "Scene") -> None:
        self.ui.scenes.open(scene)

    def close(self) -> None:
        self.ui.scenes.close(self)

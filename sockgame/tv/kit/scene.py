"""One screen."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from sockgame.devices.controls import Action
from sockgame.table.phone_bridge import Prompt
from sockgame.tv.kit.canvas import Canvas

if TYPE_CHECKING:
    from sockgame.tv.kit.studio import Studio


class Hint(NamedTuple):
    """What to press now, for the footer. UP stands for moving about, and LEFT for changing."""

    action: Action
    label: str


class Scene:
    title = ""  # What a phone calls this screen.
    overlay = False  # The scene beneath shows through, dimmed.
    takes_text = False  # Switches on the system's text input.

    def __init__(self, studio: Studio) -> None:
        self.studio = studio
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
        return (Hint(Action.BACK, "Back"),)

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

    def on_text(self, text: str) -> None:
        pass

    def update(self) -> None:
        """Called while on top, on every full pass of the loop: 25 to 200 times a second."""

    def on_show(self) -> None:
        """It has come to the top, for the first time or again."""

    def on_cover(self) -> None:
        """Another scene has opened over it."""

    def on_close(self) -> None:
        """It has gone for good."""

    def close(self) -> None:
        self.studio.close(self)

"""What scenes share: the services that were wired in, and the stack of scenes itself."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import TYPE_CHECKING, Literal, Protocol

from sockgame.devices.controls import Action
from sockgame.devices.hardware import Hardware
from sockgame.rules.wheel import Item, Wheel
from sockgame.store.item_sets import ItemSets
from sockgame.store.journal import Journal
from sockgame.store.saved_file import SavedFile
from sockgame.store.settings import Settings, wheel_for
from sockgame.table.clock import Clock
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.table.rig import Rig
from sockgame.tv.kit.scene import Scene
from sockgame.tv.sound import Audio

if TYPE_CHECKING:
    from sockgame.table.tournaments import TournamentService

# What the referee last used, so that the footer names the right keys.
Hands = Literal["keyboard", "gamepad", "buttons"]

NOTICE_US = 5_000_000


class Task(Protocol):
    """Polled on every pass of the loop, whichever scene is on top. It must not block.

    While it has a true `urgent` attribute, the loop reads the keys every millisecond.
    """

    def poll(self) -> None: ...


@dataclass(eq=False)
class Studio:
    clock: Clock
    random: Random
    folder: Path | None  # Where things are saved. None in the demo, which saves nothing.
    journal: Journal
    settings: SavedFile[Settings]
    rig: Rig
    audio: Audio
    phone_bridge: PhoneBridge = field(default_factory=PhoneBridge)
    hands: Hands = "keyboard"
    tasks: list[Task] = field(default_factory=list)
    # Each is asked on every frame, and what it says stays in a banner for as long as it says it.
    warnings: list[Callable[[], str | None]] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    actions: deque[tuple[Action, Hands | None]] = field(default_factory=deque)
    notices: deque[tuple[str, int]] = field(default_factory=lambda: deque(maxlen=3))
    frame_wanted: bool = True
    items_given: Sequence[Item] = ()  # From the command line, in place of the chosen set.
    hardware: Hardware = field(init=False)
    item_sets: ItemSets = field(init=False)

    def __post_init__(self) -> None:
        self.hardware = Hardware(self.rig, self.clock)
        self.item_sets = ItemSets(self.folder)

    @cached_property
    def tournaments(self) -> "TournamentService":
        from sockgame.table.tournaments import (
            TournamentService,  # Late, so that the first frame does not wait for it.
        )

        return TournamentService(self.folder, self.journal, self.current_wheel)

    def current_items(self) -> Sequence[Item]:
        return self.items_given or self.item_sets.current(self.settings.value).items

    def current_wheel(self) -> Wheel:
        return wheel_for(self.current_items(), self.settings.value)

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].on_cover()
        self._push(scene)

    def opener(self, scene_name: str, *args: object) -> Callable[[], None]:
        """Opens `package.module:Scene`, below `sockgame.tv`, which is imported only then."""
        return lambda: self.open(resolve_name(f"sockgame.tv.{scene_name}")(self, *args))

    def replace(self, old: Scene, new: Scene) -> None:
        self._remove(old)
        self._push(new)

    def close(self, scene: Scene) -> None:
        """Close a scene and any above it. Closing the last one ends the program."""
        if scene in self.scenes:
            self._remove(scene)
            if self.scenes:
                self.scenes[-1].on_show()

    def quit(self) -> None:
        if self.scenes:
            self.close(self.scenes[0])

    def act(self, action: Action, hands: Hands | None = None) -> None:
        """Give the top scene an action on the loop's next pass. Any thread may call it."""
        self.actions.append((action, hands))

    def notify(self, text: str | None) -> None:
        """Show a line in the banner for a few seconds. Any thread may call it."""
        if text:
            self.notices.append((text, self.clock.now_us() + NOTICE_US))
            self.frame_wanted = True

    def progress(self, since_us: int, duration_us: int) -> float:
        """How far an animation is, from 0 to 1. With reduced motion it is over at once."""
        if self.settings.value.reduced_motion:
            return 1.0
        return min(1.0, max(0.0, (self.clock.now_us() - since_us) / duration_us))

    def _push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.frame_wanted = True
        scene.on_show()

    def _remove(self, scene: Scene) -> None:
        while scene in self.scenes:
            self.scenes.pop().on_close()
        self.frame_wanted = True

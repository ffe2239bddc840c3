"""Which scenes are open."""

from collections.abc import Callable
from typing import Protocol, TypeVar


class _Stackable(Protocol):
    def on_show(self) -> None: ...

    def on_cover(self) -> None: ...

    def on_close(self) -> None: ...


SceneT = TypeVar("SceneT", bound=_Stackable)


class SceneStack(list[SceneT]):
    """The open scenes, the top one last. The program ends when there is none."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change

    def open(self, scene: SceneT) -> None:
        if self:
            self[-1].on_cover()
        self._push(scene)

    def replace(self, old: SceneT, new: SceneT) -> None:
        self._remove(old)
        self._push(new)

    def close(self, scene: SceneT) -> None:
        """Close a scene and any above it."""
        if scene in self:
            self._remove(scene)
            if self:
                self[-1].on_show()

    def close_all(self) -> None:
        if self:
            self.close(self[0])

    def _push(self, scene: SceneT) -> None:
        self.append(scene)
        self._on_change()
        scene.on_show()

    def _remove(self, scene: SceneT) -> None:
        while scene in self:
            self.pop().on_close()
        self._on_change()

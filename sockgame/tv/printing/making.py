"""Makes a file to print, and says where it went."""

from collections.abc import Callable, Sequence

import pygame

from sockgame.errors import SockGameError
from sockgame.store.item_library import ItemLibrary
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.printing.handout import Handout, hand_out


def make_and_open(
    ui: Ui,
    library: ItemLibrary,
    title: str,
    suffix: str,
    make: Callable[[], bytes | tuple[bytes, Sequence[str]]],
    on_saved: Callable[[], object] = lambda: None,
) -> None:
    """`make` runs on a thread, and may give notices along with the file's bytes."""

    def job() -> tuple[Handout, Sequence[str]]:
        if library.folder is None:
            raise SockGameError("Nothing is saved in the demo")
        made = make()
        data, notices = (made, ()) if isinstance(made, bytes) else made
        return hand_out(title, suffix, data), notices

    def tell(result: tuple[Handout, Sequence[str]]) -> None:
        handout, notices = result
        where = f"“{handout.path.name}” is in {handout.place}"
        then = "It is opening now" if handout.opened else "Open it from there to print it"
        ui.scenes.open(Dialog(ui, "Saved", " ".join(f"{s}." for s in (where, then, *notices))))
        on_saved()
        if handout.opened and pygame.display.is_fullscreen():
            pygame.display.iconify()  # Or the viewer would open unseen, behind the game.

    ui.scenes.open(BusyScene(ui, "Getting it ready", job, tell, failure="It was not saved"))

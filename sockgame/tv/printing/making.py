"""Makes a file to print, and says where it went."""

from collections.abc import Callable, Sequence

import pygame

from sockgame.errors import SockGameError
from sockgame.store import memory_sticks
from sockgame.store.item_library import ItemLibrary
from sockgame.text import sentences, tr
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.printing.handout import Handout, copy_to_a_stick, hand_out
from sockgame.tv.services import GameHost


def make_and_open(
    ui: Ui,
    library: ItemLibrary | GameHost,
    title: str,
    suffix: str,
    make: Callable[[], bytes | tuple[bytes, Sequence[str]]],
    on_saved: Callable[[], object] = lambda: None,
) -> None:
    """`make` runs on a thread, and may give notices along with the file's bytes."""

    def job() -> tuple[Handout, Sequence[str]]:
        if library.folder is None:
            raise SockGameError(tr("Nothing is saved in the demo"))
        made = make()
        data, notices = (made, ()) if isinstance(made, bytes) else made
        return hand_out(title, suffix, data), notices

    def tell(result: tuple[Handout, Sequence[str]]) -> None:
        handout, notices = result
        where = tr("“{file}” is in {place}", file=handout.path.name, place=handout.place)
        then = tr("It is opening now") if handout.opened else tr("Open it from there to print it")
        choices = [Row(tr("OK"))]
        if memory_sticks.are_ours_to_mount():
            then, choices = (
                tr("Plug in a memory stick to take it to a printer"),
                _stick_rows(ui, handout),
            )
        text = sentences(where, then, *notices)
        ui.scenes.open(Dialog(ui, tr("Saved"), text, choices))
        on_saved()
        if handout.opened and pygame.display.is_fullscreen():
            pygame.display.iconify()  # Or the viewer would open unseen, behind the game.

    ui.scenes.open(BusyScene(ui, tr("Getting it ready"), job, tell, failure=tr("It was not saved")))


def _stick_rows(ui: Ui, handout: Handout) -> list[Row]:
    def job() -> Dialog:
        try:
            copy = copy_to_a_stick(handout.path)
        except SockGameError as error:
            return Dialog(
                ui, tr("It was not copied"), sentences(str(error)), _stick_rows(ui, handout)
            )
        return Dialog(
            ui,
            tr("Copied"),
            tr("“{file}” is on the stick. You can pull it out now.", file=copy.name),
        )

    def copy() -> None:
        ui.scenes.open(BusyScene(ui, tr("Leave the stick in"), job, ui.scenes.open, failure=""))

    return [Row(tr("Copy it to the memory stick"), copy), Row(tr("Not now"))]

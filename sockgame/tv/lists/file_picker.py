"""Finds a file without a desktop: on a Pi's console nothing can be dropped on the window."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import platformdirs

from sockgame.art.icons import Icon
from sockgame.rules.names import tidy_name
from sockgame.store import memory_sticks
from sockgame.store.home import reason
from sockgame.text import joined, tr, trc
from sockgame.tv.kit.busy_scene import in_background
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import SceneWithMenu
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_title
from sockgame.words.alphabet import alphabetical

_MOST_NAMES_READ = 20_000
_LOOK_AGAIN_US = 1_500_000


class FileKind(NamedTuple):
    """Which files a picker lists, their icon, and what it says of a folder that has none."""

    suffixes: tuple[str, ...]
    icon: Icon
    if_none: str


LISTS = FileKind(
    (".txt", ".csv", ".tsv", ".md", ".json", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
    "checklist",
    tr("There is no text file or spreadsheet here"),
)
PICTURES = FileKind(
    (".png", ".jpg", ".jpeg", ".heic", ".heif", ".avif", ".gif", ".webp", ".bmp", ".tif", ".tiff"),
    "camera",
    tr("There is no picture here"),
)


def usual_places() -> list[Path]:
    """Memory sticks first, then the folders that downloads and documents go to."""
    sticks: list[Path] = []
    if sys.platform == "win32":
        sticks = [Path(f"{letter}:\\") for letter in "DEFGH"]
    for root, pattern in (("/media", "*"), ("/media", "*/*"), ("/run/media", "*/*"), ("/mnt", "*"),
                          ("/Volumes", "*")):  # fmt: skip
        with suppress(OSError):
            sticks += filter(os.path.ismount, sorted(Path(root).glob(pattern)))
    own = (
        platformdirs.user_downloads_path(), platformdirs.user_desktop_path(),
        platformdirs.user_documents_path(), platformdirs.user_pictures_path(), Path.home(),
    )  # fmt: skip
    return list(filter(os.path.isdir, dict.fromkeys((*sticks, *own))))


def _places_now() -> list[Path]:
    mounted = memory_sticks.mount_for_reading() if memory_sticks.are_ours_to_mount() else []
    return list(dict.fromkeys((*mounted, *usual_places())))


class FilePicker(SceneWithMenu):
    """Browses for a file. It closes before `on_pick`, whether the file was chosen or dropped."""

    select_label = trc("file", "Open")

    def __init__(
        self, ui: Ui, title: str, kind: FileKind, on_pick: Callable[[Path], object]
    ) -> None:
        super().__init__(ui)
        self.title = title
        self._kind = kind
        on_console = memory_sticks.are_ours_to_mount()
        self._other_way = (
            tr("Or plug in a memory stick") if on_console else tr("Or drop a file on this window")
        )
        self._on_pick = on_pick
        self._trail: list[tuple[Path, int]] = []  # Each folder entered, and the row that led in.
        self._rows: list[Row] = []
        self.menu = Menu(ui, lambda: self._rows)
        self._places = usual_places()
        self._looking: Future[list[Path]] | None = None
        self._look_again_us = 0
        self._list()

    def update(self) -> None:
        """A stick may be plugged in at any time, and mounting one is slow."""
        if self._looking is None and self.ui.clock.now_us() >= self._look_again_us:
            self._looking = in_background(_places_now)
        elif self._looking and self._looking.done():
            places, self._looking = self._looking.result(), None
            self._look_again_us = self.ui.clock.now_us() + _LOOK_AGAIN_US
            if places != self._places:
                self._places = places
                if not self._trail or self._trail[0][0] not in places:
                    self._trail, self.menu.index = [], 0
                    self._list()

    def draw(self, canvas: Canvas) -> None:
        place = joined(" › ", (_name(folder) for folder, _ in self._trail[-3:]))
        draw_title(canvas, self.title, place or self._other_way)
        self.menu.draw(canvas, CONTENT)

    def on_back(self) -> None:
        if self._trail:
            _, self.menu.index = self._trail.pop()
            self._list()
        else:
            self.close()

    def on_file(self, path: Path) -> bool:
        self.close()
        self._on_pick(path)
        return True

    def _enter(self, folder: Path) -> None:
        self._trail.append((folder, self.menu.index))
        self.menu.index = 0
        self._list()

    def _list(self) -> None:
        try:
            files, folders = (
                self._contents(self._trail[-1][0]) if self._trail else ([], self._places)
            )
        except OSError as error:
            self._rows = [Row(tr("This folder cannot be opened ({reason})", reason=reason(error)))]
            return
        self._rows = [
            *(
                Row(_name(file), partial(self.on_file, file), icon=self._kind.icon)
                for file in files
            ),
            *(
                Row(_name(folder), partial(self._enter, folder), icon="folder")
                for folder in folders
            ),
        ] or [Row(self._kind.if_none)]

    def _contents(self, folder: Path) -> tuple[list[Path], list[Path]]:
        """The newest files first, since the one that is wanted was probably just saved."""
        files, folders = [], []
        with os.scandir(folder) as entries:
            for entry in islice(entries, _MOST_NAMES_READ):
                # "~$" marks the lock that Excel keeps beside an open workbook.
                if entry.name.startswith((".", "~$")):
                    continue
                with suppress(OSError):
                    if entry.is_dir():
                        folders.append(Path(entry))
                    elif entry.is_file() and Path(entry).suffix.lower() in self._kind.suffixes:
                        files.append((-entry.stat().st_mtime, Path(entry)))
        return [file for _, file in sorted(files)], sorted(
            folders, key=lambda f: alphabetical(f.name)
        )


def _name(path: Path) -> str:
    return trc("folder", "Home") if path == Path.home() else tidy_name(path.name or str(path))

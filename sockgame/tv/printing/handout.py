"""Saves a file where people will look for it, and opens it."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import Thread

from platformdirs import user_documents_path

from sockgame.errors import SockGameError
from sockgame.rules.names import tidy_name
from sockgame.store import memory_sticks
from sockgame.store.home import home_folder, reason, write_whole
from sockgame.text import tr
from sockgame.words.languages import said

_MAX_STEM_BYTES = 150


@dataclass(frozen=True)
class Handout:
    """Where a file to print was saved."""

    path: Path
    opened: bool  # The desktop was asked to. A Pi's bare console has none to ask.

    @property
    def place(self) -> str:
        """The folder as a file manager would show it."""
        folder = self.path.parent
        if folder.is_relative_to(Path.home()) and folder != Path.home():
            return " › ".join(folder.relative_to(Path.home()).parts)
        return str(folder)


def hand_out(title: str, suffix: str, data: bytes) -> Handout:
    """Save `data` as, say, "Spring Cup.pdf", over no other file. `title` may be a user's text."""
    stem = tidy_name(re.sub(r'[<>:"/\\|?*]', " ", said(title)))
    stem = stem.encode()[:_MAX_STEM_BYTES].decode(errors="ignore").strip(". ") or "Sock Game"
    problem = ""
    for folder in _folders():
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path = _write_beside_others(folder, stem, suffix, data)
        except OSError as error:
            problem = problem or tr(
                "Cannot save in {folder} ({reason})", folder=folder, reason=reason(error)
            )
        else:
            return Handout(path, open_on_desktop(path))
    raise SockGameError(
        tr("{problem}. Free some space or check the folder, then try again", problem=problem)
    )


def copy_to_a_stick(path: Path) -> Path:
    with memory_sticks.mounted_for_writing() as stick:
        try:
            return _write_beside_others(stick, path.stem, path.suffix, path.read_bytes())
        except OSError as error:
            raise SockGameError(
                tr("The stick would not take it ({reason})", reason=reason(error))
            ) from None


def _write_beside_others(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    names = (f"{stem}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    write_whole(path, data)
    return path


def open_on_desktop(path: Path) -> bool:
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return False
    try:
        if sys.platform == "win32":
            os.startfile(path)
        elif sys.platform == "darwin":
            _launch("open", path)
        elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
            _launch("xdg-open", path)
        else:
            return False
    except OSError:
        return False
    return True


def _launch(opener: str, path: Path) -> None:
    quiet = subprocess.DEVNULL
    viewer = subprocess.Popen(
        [opener, path], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    )
    Thread(target=viewer.wait, name="viewer", daemon=True).start()


def _folders() -> list[Path]:
    """Whoever sets SOCKGAME_HOME wants everything in that one folder."""
    own = home_folder() / "printouts"
    return [own] if os.environ.get("SOCKGAME_HOME") else [user_documents_path() / "Sock Game", own]

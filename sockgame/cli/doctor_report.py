"""What `doctor --report` writes. Only what is listed here goes in, so no name or token can."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import pygame

from sockgame import __version__
from sockgame.cli.no_console import ERRORS_FILE_NAME
from sockgame.credits import CREDITS
from sockgame.store.players import PlayerList
from sockgame.store.settings import open_settings

_SETTINGS = (
    "full_screen", "display", "sound_device", "volume_percent", "speech", "reduced_motion", "keys",
    "pad_buttons", "buttons", "spinner",
)  # fmt: skip
_VARIABLES = ("SDL_", "SOCKGAME_PHONES_", "GPIOZERO_", "AUDIODEV", "XDG_SESSION_TYPE", "LANG")
# Where an error arose, without its message, which may quote a name.
_TRACEBACK_LINE = re.compile(r'^  File ".*", line \d+, in \S+$|^[\w.]+Error\b', re.MULTILINE)
# As in "Ann's AirPods".
_OWNER = r"(?!Referee|IDE)[^\Wa-z]\w*(?=[’']s )"


def report(home: Path, checks: Sequence[str]) -> str:
    settings = open_settings(home)
    sections: dict[str, Iterable[str]] = {
        f"sockgame {__version__}": [
            f"{platform.platform()}, {platform.machine()}, {os.cpu_count()} cores",
            f"Python {platform.python_version()}, SDL {pygame.version.SDL}",
            *_read(Path("/proc/device-tree/model")).strip("\0").splitlines(),
        ],
        "Checks": checks,
        "Settings": ["settings.json cannot be used"]
        if settings.problem
        else [f"{name} = {getattr(settings.value, name)}" for name in _SETTINGS],
        "Gamepads": _gamepads(),
        "Serial ports": _serial_ports(),
        "Saved files": _saved_files(home),
        "Environment": [
            f"{k}={v}" for k, v in sorted(os.environ.items()) if k.startswith(_VARIABLES)
        ],
        "Packages": _packages(),
        "Errors": _TRACEBACK_LINE.findall(_read(home / ERRORS_FILE_NAME))[-40:],
    }
    text = "\n".join(
        f"== {title}\n" + ("".join(f"{line}\n" for line in lines) or "None\n")
        for title, lines in sections.items()
    )
    # A folder or a pair of headphones is often named after a player.
    for folder, stand_in in ((home, "<data folder>"), (Path.home(), "~")):
        text = text.replace(str(folder), stand_in) if folder.name else text
    players = [name for team in settings.value.teams for name in team.players]
    players += [
        name for each in PlayerList(home).all() for name in (each.name, *each.earlier_names)
    ]
    known = map(re.escape, filter(None, (*players, *settings.value.past_players)))
    return re.sub(rf"\b({'|'.join((_OWNER, *known))})\b", "Somebody", text)


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(encoding="utf-8", errors="replace")
    return ""


def _gamepads() -> list[str]:
    with suppress(pygame.error):
        pygame.joystick.init()
        pads = map(pygame.joystick.Joystick, range(pygame.joystick.get_count()))
        return [
            f"{pad.get_name()}, {pad.get_numbuttons()} buttons, {pad.get_guid()}" for pad in pads
        ]
    return []


def _serial_ports() -> list[str]:
    try:
        from serial.tools.list_ports import comports

        return [f"{port.device} {port.vid:04x}:{port.pid:04x}" for port in comports() if port.vid]
    except Exception as error:  # On a machine that needs a report, this may be what is broken.
        return [f"They cannot be listed: {error!r}"]


def _saved_files(home: Path) -> list[str]:
    with suppress(OSError):
        own = (path for path in sorted(home.iterdir()) if path.suffix in (".json", ".sqlite3"))
        return [f"{path.name}, {path.stat().st_size:,} bytes" for path in own]
    return []


def _packages() -> list[str]:
    found = []
    for name in ("lgpio", *(name for credit in CREDITS for name in credit.packages)):
        with suppress(PackageNotFoundError):
            found.append(f"{name} {version(name)}")
    return found

"""Memory sticks, where no desktop mounts them.

A stick is read-only except while a file is being written, so it is safe to pull out at other times.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from sockgame.errors import SockGameError
from sockgame.store.home import reason
from sockgame.text import tr

TIMEOUT_S = 30
_FILE_SYSTEMS = ("vfat", "exfat", "ntfs", "ext2", "ext3", "ext4")
_MOUNTED_UNDER = ("/media/", "/run/media/")
_one_at_a_time = threading.Lock()


class _Device(msgspec.Struct):
    path: str
    tran: str | None = None
    fstype: str | None = None
    label: str | None = None
    size: int = 0
    mountpoint: str | None = None
    children: list["_Device"] = []


class _Listing(msgspec.Struct):
    blockdevices: list[_Device]


def are_ours_to_mount() -> bool:
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    unseen = os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen")
    return sys.platform == "linux" and not desktop and not unseen


def mount_for_reading() -> list[Path]:
    """Every stick's folder. One that will not mount is left out."""
    with _one_at_a_time, suppress(SockGameError):
        for stick in _sticks():
            if stick.mountpoint is None:
                with suppress(SockGameError):
                    _udisks("mount", stick, "--options", "ro")
        return [Path(stick.mountpoint) for stick in _sticks() if stick.mountpoint]
    return []


@contextmanager
def mounted_for_writing() -> Iterator[Path]:
    """The largest stick's folder. Once the block has ended, all is written and it is unmounted."""
    with _one_at_a_time:
        stick = max(_sticks(), key=lambda each: each.size, default=None)
        if stick is None:
            raise SockGameError(tr("There is no memory stick. Plug one in, and try again"))
        if stick.mountpoint:
            _udisks("unmount", stick)
        _udisks("mount", stick)
        try:
            folder = next((each.mountpoint for each in _sticks() if each.path == stick.path), None)
            if folder is None:
                raise SockGameError(tr("The memory stick was pulled out"))
            yield Path(folder)
        except BaseException:
            with suppress(SockGameError):
                _udisks("unmount", stick)
            raise
        _udisks("unmount", stick)


def _sticks() -> list[_Device]:
    columns = "PATH,TRAN,FSTYPE,LABEL,SIZE,MOUNTPOINT"
    listing = _run("lsblk", "--json", "--tree", "--bytes", "--output", columns)
    sticks = []
    for disk in msgspec.json.decode(listing, type=_Listing).blockdevices:
        volumes = [disk, *disk.children]
        # A Pi can boot from USB, and that disk is not to be touched.
        in_use = any(v.mountpoint and not v.mountpoint.startswith(_MOUNTED_UNDER) for v in volumes)
        if disk.tran == "usb" and not in_use:
            # A Mac puts a hidden EFI volume on each stick that it formats.
            sticks += [v for v in volumes if v.fstype in _FILE_SYSTEMS and v.label != "EFI"]
    return sticks


def _udisks(verb: str, stick: _Device, *options: str) -> None:
    _run("udisksctl", verb, "--no-user-interaction", "--block-device", stick.path, *options)


def _run(*command: str) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=TIMEOUT_S,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SockGameError(
            tr(
                "{program} did not run ({why}). Run hardware/pi/setup.sh to install it",
                program=command[0],
                why=reason(error),
            )
        ) from None
    if done.returncode:
        why = done.stderr.strip().rpartition(": ")[2].rstrip(".")
        raise SockGameError(tr("The memory stick cannot be used ({why}). Try another", why=why))
    return done.stdout

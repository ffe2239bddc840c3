"""Linux's sound cards, for a machine with no sound server, such as a Pi with no desktop.

SDL lists only their raw devices, and a Pi's HDMI takes no plain samples that way. ALSA's default
on a Pi 4 is the headphone jack.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path("/")

_CARD = re.compile(r"^ *\d+ \[(\w[\w-]*) *\]: .*? - (.+)$", re.MULTILINE)
# A Pi's cards, and their sockets as the kernel names them.
_HDMI_SOCKETS = {"vc4hdmi": 1, "vc4hdmi0": 1, "vc4hdmi1": 2}


def cards() -> dict[str, str]:
    """Each card's name for people, and the device that opens it."""
    found = {}
    with suppress(OSError):
        for card, model in _CARD.findall((ROOT / "proc/asound/cards").read_text(errors="replace")):
            name = f"HDMI {_HDMI_SOCKETS[card]}" if card in _HDMI_SOCKETS else model.strip()
            found[f"{name} ({card})" if name in found else name] = f"sysdefault:CARD={card}"
    return found


def connected_hdmi() -> str | None:
    """The name of the card that a TV is on, unless somebody has set ALSA up for themselves."""
    own_set_up = (Path.home() / ".asoundrc", ROOT / "etc/asound.conf")
    if os.environ.get("AUDIODEV") or any(map(os.path.exists, own_set_up)):
        return None
    for socket in (1, 2):
        for status in ROOT.glob(f"sys/class/drm/card*-HDMI-A-{socket}/status"):
            with suppress(OSError):
                if status.read_text().strip() == "connected" and f"HDMI {socket}" in cards():
                    return f"HDMI {socket}"
    return None


@contextmanager
def default_device(device: str | None) -> Iterator[None]:
    """While this lasts, SDL takes `device` for ALSA's default."""
    usual = os.environ.get("AUDIODEV")
    if device:
        os.environ["AUDIODEV"] = device
    try:
        yield
    finally:
        os.environ.pop("AUDIODEV", None)
        if usual:
            os.environ["AUDIODEV"] = usual


@contextmanager
def errors_hidden() -> Iterator[None]:
    """ALSA writes a page to standard error about each device that it does not find."""
    if sys.platform != "linux":
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)

"""How the link to the controller is doing, in words for `doctor` and the wiring test."""

import errno

from msgspec import Struct

from sockgame.devices.controller.messages import PROTOCOL_VERSION, BoardHello
from sockgame.store.home import reason

NOT_CONNECTED = "The controller is not connected"


class LinkStatus(Struct, frozen=True):
    """Whether the controller is connected, and what to do if it is not."""

    detail: str
    remedy: str | None = None
    connected: bool = False
    searching: bool = False  # There is no answer yet, good or bad.
    said_hello: bool = False  # It is a controller, though of the wrong version.

    @property
    def advice(self) -> str:
        return " ".join(f"{part}." for part in (self.detail, self.remedy) if part)


LOOKING = LinkStatus("Looking for the controller", searching=True)
NO_BOARD = LinkStatus(
    "No Arduino is plugged in",
    "Plug it in with a USB cable that carries data, or name its port with --controller PORT",
)


TAKEN_BY_BRLTTY = LinkStatus(
    "A Nano is plugged in, but brltty has taken it for a braille display",
    "If nobody here uses one, run: sudo apt remove brltty. Then plug the board in again",
)


def only_spares(ports: list[str]) -> LinkStatus:
    return LinkStatus(
        "The controller is unplugged",
        f"Plug it back in. To use the board on {ports[0]} instead, replug that one",
    )


def connected(port: str, hello: BoardHello) -> LinkStatus:
    detail = f"Connected on {port} (protocol {hello.version}, build {hello.build})"
    return LinkStatus(detail, connected=True)


def connecting(port: str) -> LinkStatus:
    remedy = "If this lasts, try another USB cable or socket"
    return LinkStatus(f"Waiting for the board on {port}", remedy, searching=True)


def no_answer(port: str) -> LinkStatus:
    return LinkStatus(
        f"The device on {port} does not answer as a controller",
        f"If it is your Nano or Uno, run: sockgame firmware flash --port {port}",
    )


def wrong_version(port: str, hello: BoardHello) -> LinkStatus:
    speaks = f"it speaks protocol {hello.version}, and this sockgame speaks {PROTOCOL_VERSION}"
    command = f"sockgame firmware flash --port {port}"
    if hello.version > PROTOCOL_VERSION:
        detail = f"The firmware on {port} is too new: {speaks}"
        remedy = f"Update sockgame, or close the game and run: {command}"
    else:
        detail = f"The firmware on {port} is too old: {speaks}"
        remedy = f"Close the game and run: {command}"
    return LinkStatus(detail, remedy, said_hello=True)


def cannot_open(port: str, error: OSError) -> LinkStatus:
    # On Windows pyserial gives no number, only the name of the error inside its message.
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        detail, remedy = f"There is no port {port}", "Plug the board in, or check the port's name"
    elif str(error).endswith(", 31)"):  # Python calls this one a PermissionError too.
        detail = (
            f"Windows’ driver cannot set {port} up (error 31), as with many copies of the CH340"
        )
        remedy = (
            "In Device Manager, open that port and roll its driver back, or install the chip "
            "maker’s driver 3.5.2019.1"
        )
    elif error.errno in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in str(error):
        detail = f"Another program is using {port}"
        remedy = "Close any other sockgame, and the Arduino IDE's serial monitor"
    elif error.errno == errno.EACCES:
        detail = f"You may not use {port}"
        remedy = "Run: sudo usermod -aG dialout $USER, then log out and in again"
    else:
        detail = f"{port} does not work as a serial port ({reason(error)})"
        remedy = "Name one such as /dev/ttyUSB0 or COM3"
    return LinkStatus(detail, remedy)

"""How the link to the controller is doing, in words for `doctor` and the wiring test."""

import errno

from msgspec import Struct

from sockgame.devices.controller.messages import PROTOCOL_VERSION, BoardHello
from sockgame.store.home import reason
from sockgame.text import sentences, tr

NOT_CONNECTED = tr("The controller is not connected")


class LinkStatus(Struct, frozen=True):
    """Whether the controller is connected, and what to do if it is not."""

    detail: str
    remedy: str | None = None
    connected: bool = False
    searching: bool = False  # There is no answer yet, good or bad.
    said_hello: bool = False  # It is a controller, though of the wrong version.

    @property
    def advice(self) -> str:
        return sentences(*filter(None, (self.detail, self.remedy)))


LOOKING = LinkStatus(tr("Looking for the controller"), searching=True)
NO_BOARD = LinkStatus(
    tr("No Arduino is plugged in"),
    tr("Plug it in with a USB cable that carries data, or name its port with --controller PORT"),
)


TAKEN_BY_BRLTTY = LinkStatus(
    tr("A Nano is plugged in, but brltty has taken it for a braille display"),
    tr("If nobody here uses one, run: sudo apt remove brltty. Then plug the board in again"),
)


def only_spares(ports: list[str]) -> LinkStatus:
    return LinkStatus(
        tr("The controller is unplugged"),
        tr("Plug it back in. To use the board on {port} instead, replug that one", port=ports[0]),
    )


def connected(port: str, hello: BoardHello) -> LinkStatus:
    detail = tr(
        "Connected on {port} (protocol {version}, build {build})",
        port=port,
        version=hello.version,
        build=hello.build,
    )
    return LinkStatus(detail, connected=True)


def connecting(port: str) -> LinkStatus:
    remedy = tr("If this lasts, try another USB cable or socket")
    return LinkStatus(tr("Waiting for the board on {port}", port=port), remedy, searching=True)


def no_answer(port: str) -> LinkStatus:
    return LinkStatus(
        tr("The device on {port} does not answer as a controller", port=port),
        tr("If it is your Nano or Uno, run: sockgame firmware flash --port {port}", port=port),
    )


def wrong_version(port: str, hello: BoardHello) -> LinkStatus:
    speaks = tr(
        "it speaks protocol {theirs}, and this sockgame speaks {ours}",
        theirs=hello.version,
        ours=PROTOCOL_VERSION,
    )
    command = f"sockgame firmware flash --port {port}"
    if hello.version > PROTOCOL_VERSION:
        detail = tr("The firmware on {port} is too new: {speaks}", port=port, speaks=speaks)
        remedy = tr("Update sockgame, or close the game and run: {command}", command=command)
    else:
        detail = tr("The firmware on {port} is too old: {speaks}", port=port, speaks=speaks)
        remedy = tr("Close the game and run: {command}", command=command)
    return LinkStatus(detail, remedy, said_hello=True)


def cannot_open(port: str, error: OSError) -> LinkStatus:
    # On Windows pyserial gives no number, only the name of the error inside its message.
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        detail, remedy = (
            tr("There is no port {port}", port=port),
            tr("Plug the board in, or check the port's name"),
        )
    elif str(error).endswith(", 31)"):  # Python calls this one a PermissionError too.
        detail = tr(
            "Windows’ driver cannot set {port} up (error 31), as with many copies of the CH340",
            port=port,
        )
        remedy = tr(
            "In Device Manager, open that port and roll its driver back, or install"
            " the chip maker’s driver 3.5.2019.1"
        )
    elif error.errno in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in str(error):
        detail = tr("Another program is using {port}", port=port)
        remedy = tr("Close any other sockgame, and the Arduino IDE's serial monitor")
    elif error.errno == errno.EACCES:
        detail = tr("You may not use {port}", port=port)
        remedy = tr("Run: sudo usermod -aG dialout $USER, then log out and in again")
    else:
        detail = tr("{port} does not work as a serial port ({why})", port=port, why=reason(error))
        remedy = tr("Name one such as /dev/ttyUSB0 or COM3")
    return LinkStatus(detail, remedy)

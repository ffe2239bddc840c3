"""Serial ports. Nothing else touches pyserial, and nothing imports it until a port is wanted."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sockgame.devices.controller.frames import FrameReader, frame
from sockgame.devices.controller.messages import BAUD, Message, decode

# The USB chips of Unos, Nanos and their copies.
USB_IDS = {
    (0x2341, 0x0001), (0x2341, 0x0043), (0x2341, 0x0243), (0x2A03, 0x0043),  # Arduino's own
    (0x0403, 0x6001), (0x0403, 0x6015),  # FT232R, FT231X
    (0x1A86, 0x7523), (0x1A86, 0x55D3), (0x1A86, 0x55D4),  # CH340, CH343, CH9102
    (0x10C4, 0xEA60),  # CP2102
}  # fmt: skip
USB_DEVICES = Path("/sys/bus/usb/devices")
READ_BYTES = 4096
WRITE_TIMEOUT_S = 2.0


def likely_ports() -> list[str]:
    from serial.tools import list_ports

    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) in USB_IDS)


def taken_by_brltty() -> bool:
    """Ubuntu's braille service claims a CH340 for itself, and then the board has no port."""
    for interface in USB_DEVICES.glob("*:*"):
        with suppress(OSError):
            is_ch340 = "PRODUCT=1a86/7523/" in (interface / "uevent").read_text()
            if is_ch340 and not any(interface.glob("ttyUSB*")) and shutil.which("brltty"):
                return True
    return False


class Port:
    """Carries messages to and from a board, which opening it resets. It fails as `OSError`."""

    def __init__(self, name: str) -> None:
        import serial

        self.name = name
        self._frames = FrameReader()
        with _as_os_error():
            self._serial = serial.Serial(
                name, BAUD, timeout=0, write_timeout=WRITE_TIMEOUT_S, exclusive=True
            )
        # It saves up to 16 ms on an FTDI chip, and fails on most others.
        if sys.platform == "linux":
            with suppress(OSError, ValueError):
                self._serial.set_low_latency_mode(True)

    def receive(self) -> list[Message]:
        with _as_os_error():
            data = self._serial.read(READ_BYTES)
        return [message for sound in self._frames.feed(data) if (message := decode(sound))]

    def send(self, messages: list[bytes]) -> None:
        if messages:
            with _as_os_error():
                self._serial.write(b"".join(map(frame, messages)))

    def close(self) -> None:
        with suppress(OSError), _as_os_error():
            self._serial.close()


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except OSError:
        raise
    except Exception as error:  # Such as termios.error, which Windows does not have.
        raise OSError(str(error)) from error

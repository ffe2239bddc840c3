"""Chooses the pin factory and the GPIO chip, quietly, and says what is wrong if none opens."""

import os
import struct
import sys
from collections.abc import Iterator
from contextlib import ExitStack, chdir, closing, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from sockgame.devices.gpio.pins import Pins
from sockgame.devices.rig_file import RigError
from sockgame.store.home import reason
from sockgame.table.clock import Clock
from sockgame.text import tr

FACTORY_VARIABLE = "GPIOZERO_PIN_FACTORY"
MODEL_FILE = Path("/proc/device-tree/model")
# The header's chip number has moved between kernels. Its label has not.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
CHIP_NUMBERS = range(64)

_CHIP_INFO = struct.Struct("32s32sI")  # struct gpiochip_info: name, label, lines.
_GET_CHIP_INFO = 0x8044B401
_INSTALL_LGPIO = tr(
    "Run hardware/pi/setup.sh, or install python3-lgpio with apt and make the "
    "environment with --system-site-packages"
)


def pi_model() -> str | None:
    try:
        model = MODEL_FILE.read_bytes().rstrip(b"\0\n").decode(errors="replace")
    except OSError:
        return None
    return model if model.startswith("Raspberry Pi") else None


def pins_expected() -> bool:
    """Whether it is worth importing gpiozero, which elsewhere is slow to fail and warns."""
    return bool(os.environ.get(FACTORY_VARIABLE)) or pi_model() is not None


@contextmanager
def open_pins(chip: int | None, clock: Clock) -> Iterator[Pins]:
    """The header, through the factory that the environment names, or else the best there is."""
    named = os.environ.get(FACTORY_VARIABLE, "").lower()
    with ExitStack() as stack:
        try:
            if named not in ("", "lgpio"):
                pins = stack.enter_context(_named_pins(named, clock))
            elif _import_lgpio():
                pins = _lgpio_pins(chip, clock)
            else:
                pins = _pins_without_lgpio(clock, asked_for_lgpio=bool(named))
        except RigError:
            raise
        except Exception as error:  # Each pin library has errors of its own.
            remedy = (
                tr("Correct or unset {variable}", variable=FACTORY_VARIABLE)
                if named
                else _INSTALL_LGPIO
            )
            raise RigError(tr("The pins do not open ({why})", why=error), remedy) from error
        yield stack.enter_context(closing(pins))


def find_chip(wanted: int | None) -> tuple[int, str]:
    """The number and label of the header's chip, or of the one that the rig file names."""
    refused = None
    for number in CHIP_NUMBERS if wanted is None else (wanted,):
        try:
            label = _chip_label(number)
        except PermissionError:
            refused = number
        except OSError as error:
            if wanted is not None:
                raise RigError(
                    tr(
                        "/dev/gpiochip{number} does not open ({why})",
                        number=number,
                        why=reason(error),
                    ),
                    tr('Write chip = "auto" under [gpio] in rig.toml'),
                ) from None
        else:
            if wanted is not None or label in HEADER_LABELS:
                return number, label
    if refused is not None:
        raise RigError(
            tr("This user may not open /dev/gpiochip{number}", number=refused),
            tr("Run sudo usermod -aG gpio $USER, then log in again"),
        )
    raise RigError(
        tr("No GPIO chip has the label of a Raspberry Pi's header"),
        tr(
            "Find the header's number with gpiodetect, and write it as chip under "
            "[gpio] in rig.toml"
        ),
    )


def _chip_label(number: int) -> str:
    # Asked of the kernel: lgpio hides why a chip will not open, and takes 0.1 s to shut one.
    if sys.platform == "win32":
        raise FileNotFoundError
    import fcntl

    descriptor = os.open(f"/dev/gpiochip{number}", os.O_RDWR)
    try:
        info = fcntl.ioctl(descriptor, _GET_CHIP_INFO, bytes(_CHIP_INFO.size))
    finally:
        os.close(descriptor)
    label: bytes = _CHIP_INFO.unpack(info)[1]
    return label.rstrip(b"\0").decode(errors="replace")


def _import_lgpio() -> bool:
    # Importing it makes a FIFO in the current folder, which may be read-only. Once the FIFO is
    # open, it needs no name. /dev/shm is in memory, so a full card does not matter either.
    scratch = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with TemporaryDirectory(dir=scratch) as folder, chdir(folder):
        try:
            # A wheels-only install on Python 3.13 gets an empty release.
            return hasattr(import_module("lgpio"), "gpiochip_open")
        except ImportError:
            return False


def _lgpio_pins(chip: int | None, clock: Clock) -> Pins:
    from gpiozero.pins.lgpio import LGPIOFactory

    number, label = find_chip(chip)
    return Pins(
        LGPIOFactory(chip=number),
        clock,
        f"lgpio (LGPIOFactory) on /dev/gpiochip{number}, {label}; the kernel times each edge",
    )


def _pins_without_lgpio(clock: Clock, *, asked_for_lgpio: bool) -> Pins:
    missing = RigError(tr("The lgpio library is not installed"), _INSTALL_LGPIO)
    if asked_for_lgpio:
        raise missing
    try:
        from gpiozero.pins.rpigpio import RPiGPIOFactory

        factory = RPiGPIOFactory()
    except (ImportError, RuntimeError):
        raise missing from None
    return _describe("rpigpio", factory, clock)


@contextmanager
def _named_pins(name: str, clock: Clock) -> Iterator[Pins]:
    from gpiozero import Device

    # gpiozero's only public way to look a name up also makes that factory the global one.
    Device.ensure_pin_factory()
    try:
        yield _describe(name, Device.pin_factory, clock)
    finally:
        Device.pin_factory = None


def _describe(name: str, factory: object, clock: Clock) -> Pins:
    exact = name in ("mock", "pigpio")
    timing = {"mock": "no real pins", "pigpio": "its daemon times each edge"}.get(
        name, "edges are timed late, in a callback, so lgpio is fairer"
    )
    return Pins(
        factory,
        clock,
        f"{name} ({type(factory).__name__}); {timing}",
        stamped_at_the_edge=exact,
        monotonic_ticks=name != "pigpio",
    )

"""Opens every device that the rig file names, for `play` and `doctor` alike.

Nothing here stops a game: a part that does not open becomes one of `Hardware.problems`. A part's
code is imported only if the rig has that part, so that a laptop's launch pays for none of them.
"""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from sockgame.devices.fit_gpio import fit_buttons, fit_lamps
from sockgame.devices.gpio.factory import open_pins, pi_model, pins_expected
from sockgame.devices.gpio.pins import Pins
from sockgame.devices.hardware import Hardware
from sockgame.devices.rig_file import (
    RIG_FILE_NAME,
    ButtonPins,
    ControllerSection,
    LampPins,
    RigError,
    RigFile,
    SpinnerSection,
    read_rig_file,
)
from sockgame.table.devices import Lights
from sockgame.text import tr

# With a bad rig file nobody knows what is wired where, so nothing is driven. The referee's usual
# pins are still read, as the Pi pulls them up anyway: without them a Pi could not be shut down.
_WITHOUT_THE_FILE = RigFile(buttons=ButtonPins(teams=()), lamps=LampPins((), None, None))

controller_option = click.option(
    "--controller",
    "controller_port",
    metavar="PORT",
    help="The Arduino controller's serial port, or auto to look for it.",
)


@contextmanager
def open_hardware(
    hardware: Hardware, home: Path | None, port: str | None = None, *, pins: Pins | None = None
) -> Iterator[Hardware]:
    """Fill an empty `hardware`. However it ends, the motor and lamps end off.

    `port` replaces the controller's in the rig file, and `pins` stands in for the header.
    """
    hardware.is_pi = pins is None and pi_model() is not None
    described = _read(home, hardware)
    if port:
        described = replace(described, controller=replace(described.controller, port=port))
    has_controller = described.controller.port != "none"
    has_pins = described.gpio.enabled and (pins is not None or pins_expected())
    with ExitStack() as stack:
        if has_pins or has_controller:
            stack.enter_context(_leaving_in_order_on_signals())
        if pins := _open_header(described, pins, hardware, stack) if has_pins else None:
            hardware.pin_factory, buttons = pins.description, described.buttons
            if has_controller and described.controller.buttons:
                buttons = replace(buttons, teams=())
            fit_lamps(described.lamps, pins, hardware)
            fit_buttons(buttons, pins, hardware)
        if has_controller:
            _fit_controller(described.controller, hardware, stack)
        if described.spinner.kind != "screen":
            with hardware.opening("spinner", tr("Spinner")):
                _fit_spinner(described.spinner, pins, home, hardware, stack)
        stack.callback(hardware.rig.show, Lights())
        yield hardware


def _read(home: Path | None, hardware: Hardware) -> RigFile:
    described: RigFile | None = _WITHOUT_THE_FILE
    with hardware.opening("rig"):
        described = read_rig_file(home / RIG_FILE_NAME) if home else None
    hardware.has_rig_file = described is not None
    return described or RigFile()


@contextmanager
def _leaving_in_order_on_signals() -> Iterator[None]:
    """Left alone, these end Python at once, and a Pi's outputs stay as they were."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    ours = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]

    def leave(*_: object) -> None:
        # systemd sends both, and the second must not cut the tidying short.
        for number in ours:
            signal.signal(number, signal.SIG_IGN)
        sys.exit(0)

    for number in ours:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in ours:
            if signal.getsignal(number) is leave:
                signal.signal(number, signal.SIG_DFL)


def _open_header(
    described: RigFile, stand_in: Pins | None, hardware: Hardware, stack: ExitStack
) -> Pins | None:
    chip = None if described.gpio.chip == "auto" else described.gpio.chip
    with hardware.opening("gpio"):
        opener = closing(stand_in) if stand_in else open_pins(chip, hardware.clock)
        return stack.enter_context(opener)
    return None


def _fit_controller(section: ControllerSection, hardware: Hardware, stack: ExitStack) -> None:
    from sockgame.devices.controller.device import Controller
    from sockgame.devices.fit_controller import fit_controller

    controller = Controller(hardware.clock, None if section.port == "auto" else section.port)
    stack.callback(controller.close)
    controller.start()
    fit_controller(controller, hardware, team_buttons=section.buttons)


def _fit_spinner(
    section: SpinnerSection,
    pins: Pins | None,
    home: Path | None,
    hardware: Hardware,
    stack: ExitStack,
) -> None:
    from sockgame.devices.spinners.fitted import FittedSpinner, fit_gpio_spinner, fit_hand_spinner
    from sockgame.store.calibration import open_calibrations

    hardware.spinner_kind = section.kind
    calibrations, controller = open_calibrations(home), hardware.controller
    if section.on_gpio and pins is not None:
        fitted = fit_gpio_spinner(section, pins, calibrations, Random())
    elif section.on_gpio:
        raise RigError(
            tr("It is wired to a Pi's pins, which are not open"),
            tr('Put the pins right, or write kind = "screen" under [spinner] in rig.toml'),
        )
    elif controller is None:
        raise RigError(
            tr("It is wired to the controller, which is not in use"),
            tr('Write port = "auto" under [controller] in rig.toml'),
        )
    elif section.kind == "controller-hand":
        from sockgame.devices.controller.encoder import ControllerEncoder

        fitted = fit_hand_spinner(ControllerEncoder(controller), calibrations)
    else:
        from sockgame.devices.controller.stepper import StepperSpinner

        stepper = StepperSpinner(controller, calibrations)
        fitted = FittedSpinner(stepper, calibrations, stepper=stepper)
    stack.callback(fitted.close)
    hardware.spinner, hardware.rig.spinner = fitted, fitted.spinner

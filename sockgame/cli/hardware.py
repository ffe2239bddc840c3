"""Opens every device that the rig file names, for `play` and `doctor` alike.

Nothing here stops a game: a part that does not open becomes one of `Hardware.problems`. A part's
code is imported only if the rig has that part, so that a laptop's launch pays for none of them.
"""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from sockgame.devices.fit_gpio import fit_buttons, fit_lamps
from sockgame.devices.gpio.factory import open_pins, pi_model, pins_expected
from sockgame.devices.gpio.pins import Pins
from sockgame.devices.hardware import Hardware, Problem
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
from sockgame.table.clock import Clock
from sockgame.table.devices import Lights
from sockgame.table.rig import Rig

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
    rig: Rig,
    clock: Clock,
    home: Path | None,
    controller_port: str | None = None,
    *,
    into: Hardware | None = None,
    pins: Pins | None = None,
) -> Iterator[Hardware]:
    """However it ends, the motor and lamps end off.

    `into` is an empty `Hardware` that is on this rig already. `pins` stands in for the header.
    """
    hardware = into or Hardware(rig, clock)
    hardware.is_pi = pins is None and pi_model() is not None
    described = _read(home, hardware)
    if controller_port:
        described = replace(
            described, controller=replace(described.controller, port=controller_port)
        )
    has_controller = described.controller.port != "none"
    has_pins = described.gpio.enabled and (pins is not None or pins_expected())
    with ExitStack() as stack:
        if has_pins or has_controller:
            stack.enter_context(_leaving_in_order_on_signals())
        if has_pins:
            pins = _open_header(described, pins, clock, hardware, stack)
        if has_pins and pins:
            buttons = described.buttons
            if has_controller and described.controller.buttons:
                buttons = replace(buttons, teams=())
            fit_lamps(described.lamps, pins, rig, hardware)
            fit_buttons(buttons, pins, rig, hardware)
        if has_controller:
            _fit_controller(described.controller, rig, clock, hardware, stack)
        if described.spinner.kind != "screen":
            _fit_spinner(described.spinner, pins if has_pins else None, home, rig, hardware, stack)
        stack.callback(rig.show, Lights())
        yield hardware


def _read(home: Path | None, hardware: Hardware) -> RigFile:
    try:
        described = read_rig_file(home / RIG_FILE_NAME) if home else None
    except RigError as error:
        hardware.problems.append(Problem("rig", error.cause, error.remedy))
        described = _WITHOUT_THE_FILE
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
    described: RigFile, pins: Pins | None, clock: Clock, hardware: Hardware, stack: ExitStack
) -> Pins | None:
    if pins is not None:
        stack.callback(pins.close)
    else:
        chip = None if described.gpio.chip == "auto" else described.gpio.chip
        try:
            pins = stack.enter_context(open_pins(chip, clock))
        except RigError as error:
            hardware.problems.append(Problem("gpio", error.cause, error.remedy))
            return None
    hardware.pin_factory = pins.description
    return pins


def _fit_controller(
    section: ControllerSection, rig: Rig, clock: Clock, hardware: Hardware, stack: ExitStack
) -> None:
    from sockgame.devices.controller.device import Controller
    from sockgame.devices.fit_controller import fit_controller

    controller = Controller(clock, None if section.port == "auto" else section.port)
    stack.callback(controller.close)
    controller.start()
    fit_controller(controller, rig, hardware, team_buttons=section.buttons)


def _fit_spinner(
    section: SpinnerSection,
    pins: Pins | None,
    home: Path | None,
    rig: Rig,
    hardware: Hardware,
    stack: ExitStack,
) -> None:
    from sockgame.devices.spinners.fitted import FittedSpinner, fit_gpio_spinner, fit_hand_spinner
    from sockgame.store.calibration import open_calibrations

    hardware.spinner_kind = section.kind
    calibrations, controller = open_calibrations(home), hardware.controller
    try:
        if section.on_gpio and pins is not None:
            fitted = fit_gpio_spinner(section, pins, calibrations, Random())
        elif section.on_gpio:
            raise RigError(
                "It is wired to a Pi's pins, which are not open",
                'Put the pins right, or write kind = "screen" under [spinner] in rig.toml',
            )
        elif controller is None:
            raise RigError(
                "It is wired to the controller, which is not in use",
                'Write port = "auto" under [controller] in rig.toml',
            )
        elif section.kind == "controller-hand":
            from sockgame.devices.controller.encoder import ControllerEncoder

            fitted = fit_hand_spinner(ControllerEncoder(controller), calibrations)
        else:
            from sockgame.devices.controller.stepper import StepperSpinner

            stepper = StepperSpinner(controller, calibrations)
            fitted = FittedSpinner(stepper, calibrations, stepper=stepper)
    except RigError as error:
        hardware.problems.append(Problem("spinner", f"Spinner: {error.cause}", error.remedy))
        return
    stack.callback(fitted.close)
    hardware.spinner, rig.spinner = fitted, fitted.spinner

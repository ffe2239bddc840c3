"""Puts the header's buttons and lamps on a rig. One pin that fails costs only its own part."""

from collections.abc import Iterable

from sockgame.devices import remedies
from sockgame.devices.contacts import ButtonId, Role
from sockgame.devices.gpio.buttons import GpioButtons
from sockgame.devices.gpio.lamps import GpioLamps
from sockgame.devices.gpio.pins import OutputLine, Pins
from sockgame.devices.hardware import Hardware, Lamp, Problem
from sockgame.devices.rig_file import ButtonPins, LampPins, RigError, describe_pin
from sockgame.table.rig import Rig


def fit_buttons(wired: ButtonPins, pins: Pins, rig: Rig, hardware: Hardware) -> None:
    buttons = GpioButtons(pins)
    roles: Iterable[tuple[Role, int | None]] = (
        *enumerate(wired.teams), ("yes", wired.yes), ("no", wired.no),
    )  # fmt: skip
    for role, pin in roles:
        if pin is None:
            continue
        button = ButtonId(buttons.name, role)
        try:
            buttons.add(role, pin)
            hardware.buttons[button] = describe_pin(pin)
        except RigError as error:
            cause = f"{button.label} button: {error.cause}"
            hardware.problems.append(Problem("buttons", cause, error.remedy))
    if any(button.source == buttons.name for button in hardware.buttons):
        hardware.contacts.opened(buttons.name)
        rig.sources.append(buttons)


def fit_lamps(wired: LampPins, pins: Pins, rig: Rig, hardware: Hardware) -> None:
    def claim(label: str, pin: int | None, remedy: str = remedies.DARK_LAMP) -> OutputLine | None:
        if pin is None:
            return None
        try:
            line = pins.output(pin, active_low=wired.active_low)
        except RigError as error:
            hardware.problems.append(Problem("lamps", f"{label}: {error.cause}", error.remedy))
            return None
        hardware.lamps.append(Lamp(label, describe_pin(pin), line.set, remedy))
        return line

    lamps = hardware.gpio_lamps = GpioLamps(pins.clock)
    lamps.go = claim("GO lamp", wired.go)
    lamps.buzzer = claim("Buzzer", wired.buzzer, remedies.SILENT_ACTIVE_BUZZER)
    for team, pin in enumerate(wired.teams):
        if line := claim(f"Team {team + 1} lamp", pin):
            lamps.teams[team] = line
    rig.outputs.insert(0, lamps)  # No other output is as prompt.

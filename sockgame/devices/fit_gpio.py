"""Puts the header's buttons and lamps on a rig. One pin that fails costs only its own part."""

from collections.abc import Iterable

from sockgame.devices import remedies
from sockgame.devices.contacts import ButtonId, Role
from sockgame.devices.gpio.buttons import GpioButtons
from sockgame.devices.gpio.lamps import GpioLamps
from sockgame.devices.gpio.pins import OutputLine, Pins
from sockgame.devices.hardware import Hardware, Lamp
from sockgame.devices.rig_file import ButtonPins, LampPins, gpio_terminal
from sockgame.text import tr


def fit_buttons(wired: ButtonPins, pins: Pins, hardware: Hardware) -> None:
    buttons = GpioButtons(pins)
    roles: Iterable[tuple[Role, int | None]] = (
        *enumerate(wired.teams), ("yes", wired.yes), ("no", wired.no),
    )  # fmt: skip
    for role, pin in roles:
        if pin is None:
            continue
        button = ButtonId(buttons.name, role)
        with hardware.opening("buttons", tr("{button} button", button=button.label)):
            buttons.add(role, pin)
            hardware.buttons[button] = gpio_terminal(pin)
    if any(button.source == buttons.name for button in hardware.buttons):
        hardware.contacts.opened(buttons.name)
        hardware.rig.sources.append(buttons)


def fit_lamps(wired: LampPins, pins: Pins, hardware: Hardware) -> None:
    def claim(label: str, pin: int | None, *, is_buzzer: bool = False) -> OutputLine | None:
        remedy = remedies.SILENT_ACTIVE_BUZZER if is_buzzer else remedies.DARK_LAMP
        if pin is not None:
            with hardware.opening("lamps", label):
                line = pins.output(pin, active_low=wired.active_low)
                hardware.lamps.append(Lamp(label, gpio_terminal(pin), line.set, remedy, is_buzzer))
                return line
        return None

    lamps = hardware.gpio_lamps = GpioLamps(pins.clock)
    lamps.go = claim(tr("GO lamp"), wired.go)
    lamps.buzzer = claim(tr("Buzzer"), wired.buzzer, is_buzzer=True)
    for team, pin in enumerate(wired.teams):
        if line := claim(tr("Team {number} lamp", number=team + 1), pin):
            lamps.teams[team] = line
    hardware.rig.outputs.insert(0, lamps)  # No other output is as prompt.

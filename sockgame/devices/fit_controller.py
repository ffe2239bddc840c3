"""Puts the controller's buttons and lamps on a rig."""

from functools import partial

from sockgame.devices import remedies
from sockgame.devices.contacts import ButtonId, Role
from sockgame.devices.controller.device import Controller
from sockgame.devices.hardware import Hardware, Lamp
from sockgame.devices.rig_file import Terminal
from sockgame.table.devices import DeviceEvent, Lights, Signal, TeamEdge
from sockgame.text import tr

_BUTTON_PINS: dict[Role, str] = {0: "A0", 1: "A1", 2: "A2", 3: "A3", "yes": "A4", "no": "A5"}
_LAMPS = (
    (tr("GO lamp"), "D9", Lights(Signal.GO)),
    (tr("Buzzer"), "D11", Lights(Signal.STOP)),
    (tr("Team {number} lamp", number=1), "D10", Lights(teams=(True, False))),
    (tr("Team {number} lamp", number=2), "D12", Lights(teams=(False, True))),
)


def fit_controller(controller: Controller, hardware: Hardware, *, team_buttons: bool) -> None:
    def switch(lit: Lights, on: bool) -> None:
        controller.show(lit if on else Lights())

    def terminal(pin: str) -> Terminal:
        return Terminal(pin, (tr("controller"), tr("pin {pin}", pin=pin)))

    hardware.controller, rig = controller, hardware.rig
    rig.sources.append(controller if team_buttons else RefereeOnly(controller))
    rig.outputs.append(controller)
    if team_buttons:
        rig.starter = controller
    for role, pin in _BUTTON_PINS.items():
        if team_buttons or isinstance(role, str):
            hardware.buttons[ButtonId(controller.name, role)] = terminal(pin)
    for label, pin, lit in _LAMPS:
        is_buzzer = lit.signal is Signal.STOP
        remedy = remedies.SILENT_PASSIVE_BUZZER if is_buzzer else remedies.DARK_LAMP
        hardware.lamps.append(Lamp(label, terminal(pin), partial(switch, lit), remedy, is_buzzer))


class RefereeOnly:
    """A controller whose team buttons are not in use, because they would be on a second clock."""

    def __init__(self, controller: Controller) -> None:
        self.name, self.timing = controller.name, controller.timing
        self._controller = controller

    def reported_until_us(self) -> int | None:
        return self._controller.reported_until_us()

    def drain(self) -> list[DeviceEvent]:
        return [event for event in self._controller.drain() if not isinstance(event, TeamEdge)]

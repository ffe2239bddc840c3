"""`doctor --watch`: the wiring test for a terminal, with each raw edge printed as it comes."""

from contextlib import suppress

from sockgame.cli.output import print_json, print_lines
from sockgame.devices.button_watch import Trouble
from sockgame.devices.contacts import ButtonId, Movement, role_of
from sockgame.devices.controls import Action
from sockgame.devices.hardware import Hardware
from sockgame.devices.spinners.trial import SpinnerTrial
from sockgame.errors import SockGameError
from sockgame.table.devices import (
    ButtonSource,
    DeviceEvent,
    Disturbed,
    Lights,
    RefereeEdge,
    Signal,
    TeamEdge,
)

POLL_US = 2_000
ENCODER_LINE_US = 200_000
GO_SHOWN_US = 700_000


def watch_until_stopped(hardware: Hardware, *, as_json: bool) -> None:
    watch, clock = Watch(hardware, as_json=as_json), hardware.clock
    with suppress(KeyboardInterrupt):
        while True:
            watch.poll()
            clock.sleep_until(clock.now_us() + POLL_US)


class Watch:
    """Prints what the rig's parts do, and lets its buttons work the lamps and the motor."""

    def __init__(self, hardware: Hardware, *, as_json: bool) -> None:
        _refuse_if_there_is_nothing_to_watch(hardware)
        self._rig, self._clock = hardware.rig, hardware.clock
        self._hardware, self._as_json = hardware, as_json
        self._began_us = self._go_until_us = self._encoder_due_us = self._clock.now_us()
        self._trial = SpinnerTrial(hardware.spinner, self._began_us) if hardware.spinner else None
        self._troubles: set[Trouble] = set()
        self._said: dict[str, str] = {}
        self._encoder = (0, 0)
        self._rig.listeners.append(self._hear)
        hardware.contacts.listeners.append(self._settled)
        for problem in hardware.problems:
            self._notice(problem.advice)
        motor = " Hold YES to run the motor." if self._trial and self._trial.has_motor else ""
        self._notice(
            "Watching. A team's button lights its lamp; a tap on YES gives GO on the lamp and "
            f"buzzer.{motor} Ctrl+C ends it."
        )

    def poll(self) -> None:
        hardware, now_us = self._hardware, self._clock.now_us()
        self._rig.poll()
        actions = hardware.poll()
        if Action.OK in actions:
            self._go_until_us = now_us + GO_SHOWN_US
        teams = tuple(self._rig.holder(team) is not None for team in range(4))
        self._rig.show(Lights(Signal.GO if now_us < self._go_until_us else Signal.OFF, teams))
        troubles = set(hardware.button_watch.troubles.values())
        for trouble in troubles - self._troubles:
            self._notice(trouble.advice)
        self._troubles = troubles
        if hardware.controller:
            self._notice_a_change("Controller", hardware.controller.status.advice)
        if self._trial:
            self._poll_spinner(self._trial, now_us, run_motor=Action.BACK in actions)

    def _poll_spinner(self, trial: SpinnerTrial, now_us: int, *, run_motor: bool) -> None:
        if run_motor and trial.has_motor:
            trial.run_motor(now_us)
        trial.poll(now_us)
        if trial.motor_report:
            self._notice_a_change("Motor", f"{trial.motor_report}.")
        counts, passes = encoder = trial.counts, trial.index_passes
        if encoder != self._encoder and now_us >= self._encoder_due_us:
            self._encoder, self._encoder_due_us = encoder, now_us + ENCODER_LINE_US
            words = f"Encoder: count {counts}, index passes {passes}"
            self._print(now_us, words, do="encoder", counts=counts, index_passes=passes)

    def _hear(self, source: ButtonSource, event: DeviceEvent) -> None:
        if isinstance(event, Disturbed):
            self._notice(f"{event.reason}.")
        elif isinstance(event, TeamEdge | RefereeEdge):
            role, level = role_of(event), "down" if event.down else "up"
            words = f"{ButtonId(source.name, role).label:7}{level}"
            if isinstance(role, int):
                self._print(event.t_us, words, do=level, team=role)
            else:
                self._print(event.t_us, words, do=f"referee-{level}", button=role)

    def _settled(self, movement: Movement) -> None:
        kind, edges, bounce_us = movement.kind, movement.edges, movement.bounce_us
        bounce = f"{edges} edges in {bounce_us / 1000:.2f} ms" if edges > 1 else "no bounce"
        self._print(
            movement.t_us,
            f"{movement.button.label:7}= {kind}, {bounce}",
            do="settled",
            button=movement.button.role,
            kind=kind,
            edges=edges,
            bounce_us=bounce_us,
        )

    def _notice_a_change(self, part: str, text: str) -> None:
        if text != self._said.get(part):
            self._said[part] = text
            self._notice(f"{part}: {text}")

    def _notice(self, text: str) -> None:
        self._print(self._clock.now_us(), text, do="notice", text=text)

    def _print(self, t_us: int, words: str, **fields: object) -> None:
        if self._as_json:
            print_json({"t_us": t_us, **fields})
        else:
            print_lines([f"{max(0, t_us - self._began_us) / 1e6:11.6f}  {words}"])


def _refuse_if_there_is_nothing_to_watch(hardware: Hardware) -> None:
    problems = hardware.problems
    nothing = not (hardware.buttons or hardware.spinner)
    if problems and (nothing or problems[0].part == "rig"):
        raise SockGameError(problems[0].advice)
    if nothing:
        raise SockGameError(
            "There are no pins or controller to watch. Run it on a Pi, or give --controller PORT. "
            "Keys and gamepads are tried in the TV's wiring test."
        )

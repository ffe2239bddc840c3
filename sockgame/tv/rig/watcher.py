"""Tells the room about a faulty part of the rig, and picks the moment to offer a way on."""

from typing import Any

from sockgame.devices.button_watch import Trouble
from sockgame.devices.contacts import ButtonId
from sockgame.rules.inputs import NOW, Excuse
from sockgame.store.item_library import ItemLibrary
from sockgame.table.table import Table
from sockgame.text import joined, tr
from sockgame.tv.kit.scene import Scene, Ui
from sockgame.tv.rig.offers import CalibrationOffer, LeaveOutOffer, PutBackOffer, problems_dialog
from sockgame.tv.services import GameHost
from sockgame.tv.sound import Cue


def watch_the_rig(ui: Ui, host: GameHost, library: ItemLibrary) -> None:
    """Call it once the first scene is open."""
    hardware, watcher = host.hardware, _Watcher(ui, host, library)
    ui.tasks.append(watcher)
    ui.banner.warnings += [watcher.button_warning, watcher.controller_warning]
    # Every Pi reads the referee's pins, but only one with a rig file is likely to have buttons.
    if hardware.is_pi and hardware.has_rig_file and hardware.referee_buttons:
        ui.hands = "buttons"
    if hardware.problems and hardware.has_rig_file:
        ui.scenes.open(problems_dialog(ui, host.hardware))
    elif hardware.problems:
        ui.banner.notify(
            joined(". ", (hardware.problems[0].cause, tr("The wiring test says more")))
        )


class _Watcher:
    def __init__(self, ui: Ui, host: GameHost, library: ItemLibrary) -> None:
        self._host = host
        self._library = library
        self._ui = ui
        self._watch = host.hardware.button_watch
        self._offered_to_leave_out: set[ButtonId] = set()
        self._offered_to_put_back: set[ButtonId] = set()
        self._may_offer_calibration = True
        self._table: Table[Any] | None = None
        # At that table, each team whose button is left out, and whether it is excused yet.
        self._excused: dict[int, bool] = {}

    def poll(self) -> None:
        table, scenes = self._host.phone_bridge.table, self._ui.scenes
        self._excuse_the_teams_left_out(table)
        self._offered_to_leave_out &= self._watch.troubles.keys()
        self._offered_to_put_back &= self._host.hardware.rig.muted
        # Calibration is offered only on the first screen, before anyone has gone further.
        self._may_offer_calibration &= all(scene.overlay for scene in scenes[1:])
        # A countdown or a search is never interrupted: the banner names the button meanwhile.
        if (table and table.urgent) or not scenes or scenes[-1].overlay or scenes[-1].takes_text:
            return
        if not getattr(scenes[-1], "shows_button_faults", False) and (offer := self._next_offer()):
            self._ui.audio.play(Cue.WARNING)
            self._ui.scenes.open(offer)

    def _next_offer(self) -> Scene | None:
        ui, hardware = self._ui, self._host.hardware
        for trouble in self._troubles_in_play():
            if trouble.button not in self._offered_to_leave_out:
                self._offered_to_leave_out.add(trouble.button)
                return LeaveOutOffer(ui, self._host.hardware, trouble, self._name(trouble.button))
        for button in sorted(self._watch.mended - self._offered_to_put_back):
            if self._in_play(button):
                self._offered_to_put_back.add(button)
                return PutBackOffer(ui, self._host.hardware, button, self._name(button))
        if self._may_offer_calibration and hardware.spinner and not hardware.spinner_is_unplugged:
            self._may_offer_calibration = False
            if hardware.spinner.needs_calibrating and ui.settings.value.spinner == "automatic":
                return CalibrationOffer(ui, self._host.hardware, self._library, hardware.spinner)
        return None

    def button_warning(self) -> str | None:
        for button, trouble in self._watch.troubles.items():
            if isinstance(button.role, str):
                other = ButtonId(button.source, "no" if button.role == "yes" else "yes").label
                how = tr(
                    "Use {other} alone: tap for no, hold a second for yes, hold three for back",
                    other=other,
                )
                return joined(
                    ". ", (trouble.headline(tr("The {button} button", button=button.label)), how)
                )
        return next((t.headline(self._name(t.button)) for t in self._troubles_in_play()), None)

    def controller_warning(self) -> str | None:
        controller = self._host.hardware.controller
        if controller is None or (status := controller.status).connected or status.searching:
            return None
        return tr("Controller: {detail}", detail=status.detail)

    def _troubles_in_play(self) -> list[Trouble]:
        return [
            trouble
            for button, trouble in self._watch.troubles.items()
            if self._in_play(button) and not self._watch.is_left_out(button)
        ]

    def _in_play(self, button: ButtonId) -> bool:
        table = self._host.phone_bridge.table
        if table is None or not isinstance(button.role, int):
            return isinstance(button.role, int)
        game = table.view.game
        return game.options.buttons != "referee" and button.role < len(game.buttons)

    def _name(self, button: ButtonId) -> str:
        table = self._host.phone_bridge.table
        team = table.view.game.summary().teams[button.role] if table else button.label
        return (
            tr("{team}’s key", team=team)
            if button.source == "keyboard"
            else tr("{team}’s button", team=team)
        )

    def _excuse_the_teams_left_out(self, table: Table[Any] | None) -> None:
        if table is not self._table:
            self._table, self._excused = table, {}
        if table is None or table.view.game.options.buttons != "blocks":
            return
        buttons, muted = table.view.game.buttons, self._host.hardware.rig.muted
        for source, team in tuple(muted):
            # The referee has ended the excuse. Without its button, the team could never start.
            if self._excused.get(team) and not buttons[team].excused:
                self._watch.leave_out(ButtonId(source, team), out=False)
        left_out = {team for _, team in muted if team < len(buttons)}
        for team in sorted(left_out ^ self._excused.keys()):
            table.submit(Excuse(NOW, team, on=team in left_out), None)
        self._excused = {team: buttons[team].excused for team in left_out}

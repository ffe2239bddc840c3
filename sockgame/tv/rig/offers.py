"""The questions that the rig asks of its own accord."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from sockgame.devices.button_watch import Trouble
from sockgame.devices.contacts import ButtonId
from sockgame.devices.controls import Action
from sockgame.devices.hardware import Hardware
from sockgame.store.item_library import ItemLibrary
from sockgame.text import joined, sentences, tr, trn
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui

if TYPE_CHECKING:
    from sockgame.devices.spinners.fitted import FittedSpinner

IGNORE_PRESSES_US = 700_000
MOST_PROBLEMS_SHOWN = 3


def problems_dialog(ui: Ui, hardware: Hardware) -> Dialog:
    problems = hardware.problems
    if problems[0].part == "rig":
        title, then = (
            tr("The rig file has a mistake"),
            tr("You can play without the rig meanwhile."),
        )
    else:
        title, then = tr("Part of the rig is not working"), tr("You can play without it.")
    # One busy header fails every pin alike, so each remedy is given once.
    by_remedy = {problem.remedy: problem for problem in reversed(problems)}
    shown = sorted(by_remedy.values(), key=problems.index)[:MOST_PROBLEMS_SHOWN]
    if more := len(problems) - len(shown):
        then = joined(
            " ",
            (
                trn(
                    "The wiring test lists {count} more.",
                    "The wiring test lists {count} more.",
                    more,
                ),
                then,
            ),
        )
    text = joined(" ", (*(problem.advice for problem in shown), then))
    return Dialog(ui, title, text, (Row(tr("Carry on"), icon="play"),))


class _Offer(Dialog):
    """It opens by itself, so a press that was meant for the screen beneath must not answer it."""

    def __init__(self, ui: Ui, title: str, text: str, choices: Sequence[Row]) -> None:
        super().__init__(ui, title, text, choices)
        self._opened_us = ui.clock.now_us()

    def on_action(self, action: Action) -> None:
        if self.ui.clock.now_us() - self._opened_us >= IGNORE_PRESSES_US:
            super().on_action(action)


class LeaveOutOffer(_Offer):
    """Asks whether to play on without a faulty button. It closes if the fault clears."""

    def __init__(self, ui: Ui, hardware: Hardware, trouble: Trouble, name: str) -> None:
        self._hardware = hardware
        leave_out = partial(hardware.button_watch.leave_out, trouble.button)
        super().__init__(
            ui,
            trouble.headline(name),
            sentences(
                trouble.remedy,
                tr(
                    "Or carry on without it: that team need not hold a block, and the "
                    "referee awards its finds from the menu"
                ),
            ),
            (
                Row(tr("Carry on without it"), leave_out, icon="play"),
                Row(tr("Keep using it"), icon="hand"),
            ),
        )
        self._button = trouble.button

    def update(self) -> None:
        if self._button not in self._hardware.button_watch.troubles:
            self.close()
            self.ui.banner.notify(tr("The button is working again"))


class PutBackOffer(_Offer):
    """Asks whether to use a button again, now that it works."""

    def __init__(self, ui: Ui, hardware: Hardware, button: ButtonId, name: str) -> None:
        put_back = partial(hardware.button_watch.leave_out, button, out=False)
        super().__init__(
            ui,
            tr("{name} is working again", name=name),
            tr("It has just been pressed and let go cleanly."),
            (Row(tr("Use it again"), put_back, icon="hand"), Row(tr("Leave it out"), icon="cross")),
        )


class CalibrationOffer(_Offer):
    """Asks at launch whether to calibrate a spinner that has never been."""

    def __init__(
        self, ui: Ui, hardware: Hardware, library: ItemLibrary, spinner: "FittedSpinner"
    ) -> None:
        # Imported late: this module loads at every launch, and these screens are seldom needed.
        from sockgame.tv.rig.calibration import CalibrationScene
        from sockgame.tv.rig.wiring import WiringScene

        def calibrate() -> None:
            ui.scenes.open(CalibrationScene(ui, library, spinner))

        def test_wiring() -> None:
            ui.scenes.open(WiringScene(ui, hardware, library))

        super().__init__(
            ui,
            tr("The spinner needs calibrating"),
            tr(
                "It takes a minute, and teaches the game where the spaces are. Until "
                "then, the wheel on the TV stands in. If it is newly wired, try its "
                "parts first."
            ),
            (
                Row(tr("Calibrate it"), calibrate, icon="wheel"),
                Row(tr("Wiring test"), test_wiring, icon="plug"),
                Row(tr("Not now"), icon="cross"),
            ),
        )

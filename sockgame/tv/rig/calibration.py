"""Teaches the game where a real spinner's spaces are, one instruction at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sockgame.art import palette
from sockgame.devices.spinners.calibrating import (
    PASSES_WANTED,
    CalibrationStep,
    EncoderCalibrator,
    StepperCalibrator,
)
from sockgame.devices.spinners.fitted import FittedSpinner
from sockgame.store.item_library import ItemLibrary
from sockgame.text import altered, tr, trc
from sockgame.tv.contest.wheel import draw_wheel, space_name
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_title
from sockgame.tv.sound import Cue

SHOWN_TURN_US = 4_000_000  # The pace to copy.

_WHEEL = Box(CONTENT.x, CONTENT.y, 770, 770)
_CARD = Box(926, CONTENT.y, CONTENT.right - 926, CONTENT.height - 10)
_BY_HAND = (
    CalibrationStep.TURN,
    CalibrationStep.TURN_BACK,
    CalibrationStep.POINT,
    CalibrationStep.CHECK,
)
_BY_STEPPER = (
    CalibrationStep.HANDS_OFF,
    CalibrationStep.WHICH_WAY,
    CalibrationStep.AIM,
    CalibrationStep.CHECK,
)


def _in_two(words: str) -> tuple[str, str]:
    """The hub's large line and its small one, which each language divides as it needs."""
    return altered(words, lambda said: said.partition("\n")[0]), altered(
        words, lambda said: said.partition("\n")[2]
    )


_FIRST_LINE = _in_two(trc("hub", "First\nline"))


class Page(NamedTuple):
    """What one step of calibrating says, and the answers that it takes."""

    heading: str
    text: str
    rows: Sequence[Row]
    hub: tuple[str, str] | None = None  # Otherwise the hub names the space under the arrow.


class CalibrationScene(MenuScene):
    """Guides a calibration. Every answer is a menu's row, so two buttons are enough."""

    title = tr("Calibrate the spinner")

    def __init__(self, ui: Ui, library: ItemLibrary, fitted: FittedSpinner) -> None:
        super().__init__(ui)
        self.menu = Menu(ui, self.rows, row_height=68, on_card=True)
        self._wheel = library.current_wheel()
        self._fitted = fitted
        self._steps: EncoderCalibrator | StepperCalibrator
        if fitted.calibrations is not None and fitted.encoder is not None:
            self._steps = EncoderCalibrator(fitted.encoder, fitted.calibrations)
        elif fitted.calibrations is not None and fitted.stepper is not None:
            self._steps = StepperCalibrator(fitted.stepper, fitted.calibrations)
        else:
            raise ValueError("this spinner has nothing to calibrate")
        self._step = self._steps.step
        self._step_us = ui.clock.now_us()

    def rows(self) -> Sequence[Row]:
        return self._page().rows

    def update(self) -> None:
        now_us, turns = self.ui.clock.now_us(), self._steps.turns
        self._steps.poll(now_us)
        self.ui.frame_wanted |= self._steps.turns != turns
        if self._steps.step is not self._step:
            # Whoever is turning the arrow is not looking at the screen.
            self.ui.audio.play(Cue.POINT if self._steps.step is CalibrationStep.SAVED else Cue.CALL)
            self._step, self._step_us = self._steps.step, now_us
            self.menu.index = 0
            self.ui.frame_wanted = True

    def on_cover(self) -> None:
        if (
            isinstance(self._steps, StepperCalibrator)
            and self._steps.step is not CalibrationStep.SAVED
        ):
            self._steps.start_again()

    def on_close(self) -> None:
        self._fitted.spinner.lock()

    def draw(self, canvas: Canvas) -> None:
        page, step = self._page(), self._steps.step
        order = _BY_HAND if isinstance(self._steps, EncoderCalibrator) else _BY_STEPPER
        place = (
            tr("Step {number} of {total}", number=order.index(step) + 1, total=len(order))
            if step in order
            else ""
        )
        draw_title(canvas, self.title, place)
        draw_wheel(canvas, self._wheel, _WHEEL, self._turns(), message=page.hub)
        draw_card(canvas, _CARD)
        inner = _CARD.inset(56, 48)
        heading_y = inner.y + 40
        canvas.text(
            page.heading, inner.centre_x, heading_y, Size.TITLE, palette.INK, width=inner.width
        )
        menu = Box(inner.x, inner.bottom - self.menu.height(), inner.width, self.menu.height())
        words = Box(inner.x, inner.y + 104, inner.width, menu.y - inner.y - 120)
        used = canvas.paragraph(page.text, words, Size.LABEL, palette.INK, align="centre")
        if self._steps.problem:
            rest = Box(inner.x, used.bottom + 16, inner.width, words.bottom - used.bottom - 16)
            canvas.paragraph(
                self._steps.problem, rest, Size.BODY, palette.BERRY, align="centre", middle=True
            )
        self.menu.draw(canvas, menu)

    def _turns(self) -> float:
        if self._steps.turns is not None:
            return self._steps.turns
        way = {CalibrationStep.TURN: 1, CalibrationStep.TURN_BACK: -1}.get(self._steps.step, 0)
        if self.ui.settings.value.reduced_motion:
            return 0
        return way * (self.ui.clock.now_us() - self._step_us) / SHOWN_TURN_US

    def _page(self) -> Page:
        steps = self._steps
        if steps.step is CalibrationStep.SAVED:
            heading = tr("Calibrated for now") if steps.problem else tr("Saved")
            text = tr("Calibrate again whenever the arrow, the face or a sensor has been moved.")
            return Page(heading, text, [Row(tr("Done"), self.close, icon="tick")])
        if isinstance(steps, EncoderCalibrator):
            return self._hand_page(steps)
        return self._stepper_page(steps)

    def _hand_page(self, steps: EncoderCalibrator) -> Page:
        cancel = Row(tr("Cancel"), self.close, icon="cross")
        if steps.step is CalibrationStep.TURN:
            return Page(
                tr("Turn it clockwise"),
                tr(
                    "With a finger, turn the real arrow round and round, taking about "
                    "four seconds a turn. Keep going until there is a chime and this "
                    "page changes."
                ),
                [cancel],
                (
                    tr("{number} of {total}", number=steps.passes, total=PASSES_WANTED),
                    tr("times round"),
                ),
            )
        if steps.step is CalibrationStep.TURN_BACK:
            return Page(
                tr("Now the other way"),
                tr("Turn the real arrow slowly anticlockwise, until the next chime and page."),
                [cancel],
                (str(steps.counts_per_turn), tr("counts a turn")),
            )
        if steps.step is CalibrationStep.POINT:
            return Page(
                tr("Point at the first line"),
                tr(
                    "Put the arrow’s tip exactly on the heavy line marked “First line”,"
                    " between the last space and space 1. Look straight down at it, and"
                    " let go."
                ),
                [Row(tr("It is on the line"), steps.point, icon="tick"), cancel],
                _FIRST_LINE,
            )
        return Page(
            tr("Do they agree?"),
            tr(
                "Point the real arrow at a few different spaces. The screen should name"
                " the same one each time."
            ),
            self._check_rows(),
        )

    def _stepper_page(self, steps: StepperCalibrator) -> Page:
        if steps.step is CalibrationStep.HANDS_OFF:
            return Page(
                tr("Hands off!"),
                tr("The motor is about to turn the arrow slowly. Watch which way it goes."),
                [
                    Row(tr("Start"), steps.begin, icon="play"),
                    Row(tr("Cancel"), self.close, icon="cross"),
                ],
                _in_two(trc("hub", "Ready\nwhen you are")),
            )
        if steps.step is CalibrationStep.WHICH_WAY:
            answers = [
                Row(tr("Clockwise"), partial(steps.went, clockwise=True)),
                Row(tr("Anticlockwise"), partial(steps.went, clockwise=False)),
                Row(tr("Show me again"), steps.turn_a_quarter),
            ]
            if steps.moving:
                return Page(
                    tr("Watch the arrow"),
                    tr("Which way is it going?"),
                    [],
                    _in_two(trc("hub", "Watch\nthe arrow")),
                )
            text = tr("Looking at the face, which way did the arrow last move?")
            return Page(
                tr("Which way did it go?"), text, answers, _in_two(trc("hub", "Which\nway?"))
            )
        checked = len(self._wheel) // 6
        if steps.step is CalibrationStep.AIM:
            check_turns = (checked + 0.5) / len(self._wheel)
            return Page(
                tr("Aim at the first line"),
                tr(
                    "Move the arrow onto the heavy line marked “First line”, between "
                    "the last space and space 1. If it goes past, go back: each change "
                    "of direction makes the moves smaller."
                ),
                [
                    Row(tr("Move clockwise"), partial(steps.nudge, clockwise=True)),
                    Row(tr("Move anticlockwise"), partial(steps.nudge, clockwise=False)),
                    Row(tr("It is on the line"), partial(steps.point, check_turns), icon="tick"),
                ],
                _FIRST_LINE,
            )
        return Page(
            tr("Do they agree?"),
            tr(
                "The real arrow should stop in the middle of space {number}, which is “{item}”.",
                number=checked + 1,
                item=space_name(self._wheel[checked]),
            ),
            self._check_rows(),
        )

    def _check_rows(self) -> Sequence[Row]:
        return [
            Row(tr("Yes, save it"), self._steps.save, icon="tick"),
            Row(tr("No, start again"), self._steps.start_again, icon="undo"),
        ]

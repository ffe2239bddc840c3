"""The wiring test: every button, lamp and moving part of the rig, each with its remedy."""

from collections.abc import Iterator, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.devices import remedies
from sockgame.devices.contacts import ButtonId, Movement
from sockgame.devices.hardware import Hardware, Lamp
from sockgame.devices.spinners.trial import SpinnerTrial
from sockgame.store.item_library import ItemLibrary
from sockgame.text import sentences, tr, trc
from sockgame.tv.kit.canvas import LINE_SPACING, Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_title
from sockgame.tv.rig.button_tiles import ButtonTiles
from sockgame.tv.rig.calibration import CalibrationScene
from sockgame.tv.sound import Cue

LIT_US = 1_500_000
BUZZED_US = 400_000

_TILES = Box(CONTENT.x, CONTENT.y, CONTENT.width, 306)
_MENU = Box(CONTENT.x, _TILES.bottom + 28, 1020, 444)
_CARD = Box(_MENU.right + 32, _MENU.y - 2, CONTENT.right - _MENU.right - 32, _MENU.height - 8)


class WiringScene(MenuScene):
    """Lets each part of the rig be tried alone, and says how to mend one that fails."""

    title = tr("Wiring test")
    shows_button_faults = True

    def __init__(self, ui: Ui, hardware: Hardware, library: ItemLibrary) -> None:
        self._library = library
        super().__init__(ui)
        self.menu = Menu(ui, self.rows, columns=2, row_height=64)
        self._hardware = hardware
        self._buttons = ButtonTiles(ui, hardware)
        self._off_at_us: dict[Lamp, int] = {}
        fitted = self._hardware.spinner
        self._trial = SpinnerTrial(fitted, ui.clock.now_us()) if fitted else None
        self._hardware.contacts.listeners.append(self._note)

    def rows(self) -> Sequence[Row]:
        return [
            *(
                Row(tr("Not working"), icon="warning", note=problem.advice)
                for problem in self._hardware.problems
            ),
            *self._button_rows(),
            *self._controller_rows(),
            *(self._lamp_row(lamp) for lamp in self._hardware.lamps),
            *self._spinner_rows(),
            Row(tr("Done"), self.close, icon="tick", note=tr("Leave the wiring test.")),
        ]

    def update(self) -> None:
        now_us = self.ui.clock.now_us()
        for lamp, off_at_us in tuple(self._off_at_us.items()):
            if now_us >= off_at_us:
                self._put_out(lamp)
        if self._trial:
            before = self._trial.reading
            self._trial.poll(now_us)
            self.ui.frame_wanted |= self._trial.reading != before

    def on_cover(self) -> None:
        for lamp in tuple(self._off_at_us):
            self._put_out(lamp)
        if self._trial:
            self._trial.stop()

    def on_close(self) -> None:
        self.on_cover()
        self._hardware.contacts.listeners.remove(self._note)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title, self._encoder_readout())
        self._buttons.draw(canvas, _TILES)
        self.menu.draw(canvas, _MENU)
        draw_card(canvas, _CARD)
        row, inner = self.menu.chosen, _CARD.inset(44, 36)
        lines = len(canvas.lines(row.note, inner.width, Size.BODY))
        top = inner.y + max(0, inner.height - 72 - lines * Size.BODY * LINE_SPACING) / 2
        canvas.text(row.label, inner.centre_x, top + 30, Size.LABEL, palette.INK, width=inner.width)
        note = Box(inner.x, top + 72, inner.width, inner.bottom - top - 72)
        canvas.paragraph(row.note, note, Size.BODY, palette.INK, align="centre")

    def _note(self, movement: Movement) -> None:
        self._buttons.note(movement)
        self.ui.frame_wanted = True
        if movement.kind == "press" and isinstance(movement.button.role, int):
            self.ui.audio.play(Cue.BLOCK)

    def _button_rows(self) -> Iterator[Row]:
        advice = self._buttons.advice()
        if self._hardware.buttons:
            note = sentences(
                tr("Press each button, and it lights up above"), remedies.SILENT_BUTTON
            )
        else:
            note = tr(
                "Press each team’s key or gamepad button, and it lights up above. "
                "No Raspberry Pi or controller is in use."
            )
        yield Row(trc("rig", "Buttons"), icon="warning" if advice else "hand", note=advice or note)
        for button in sorted(ButtonId(*muted) for muted in self._hardware.rig.muted):
            yield Row(
                tr("Use {button} again", button=button.label),
                partial(self._hardware.button_watch.leave_out, button, out=False),
                icon="hand",
                note=tr(
                    "Games are carrying on without this button. Put it back once it is mended."
                ),
            )

    def _controller_rows(self) -> Iterator[Row]:
        if controller := self._hardware.controller:
            status = controller.status
            yield Row(
                tr("Controller"), icon="tick" if status.connected else "warning", note=status.advice
            )

    def _lamp_row(self, lamp: Lamp) -> Row:
        where = str(lamp.wired_to)
        note = tr("Select it, and it should light for a moment ({where})", where=where)
        if lamp.is_buzzer:
            note = tr("Select it, and it should sound for a moment ({where})", where=where)
        return Row(
            lamp.label,
            partial(self._light, lamp),
            value=trc("lamp", "On") if lamp in self._off_at_us else lamp.wired_to.pin,
            icon="speaker" if lamp.is_buzzer else "play",
            note=sentences(note, lamp.remedy),
        )

    def _light(self, lamp: Lamp) -> None:
        self.on_cover()  # One at a time, so that two swapped wires show.
        lamp.switch(True)
        self._off_at_us[lamp] = self.ui.clock.now_us() + (BUZZED_US if lamp.is_buzzer else LIT_US)

    def _put_out(self, lamp: Lamp) -> None:
        lamp.switch(False)
        del self._off_at_us[lamp]

    def _spinner_rows(self) -> Iterator[Row]:
        fitted, trial = self._hardware.spinner, self._trial
        if fitted is None or trial is None:
            return
        if fitted.encoder:
            yield _encoder_row(trial)
        if trial.has_motor:
            report = trial.motor_report or tr("Keep fingers clear, and select it for a short run")
            yield Row(
                tr("Motor"),
                lambda: trial.run_motor(self.ui.clock.now_us()),
                icon="wheel" if trial.motor_ok is None else "tick" if trial.motor_ok else "warning",
                note=sentences(report),
            )
        if fitted.calibrations is not None:
            yield Row(
                tr("Calibrate"),
                lambda: self.open(CalibrationScene(self.ui, self._library, fitted)),
                value=tr("Needed") if fitted.needs_calibrating else tr("Saved"),
                icon="wheel",
                note=tr("Teach the game where the wheel’s spaces are."),
            )

    def _encoder_readout(self) -> str:
        trial, fitted = self._trial, self._hardware.spinner
        if trial is None or fitted is None or fitted.encoder is None:
            return ""
        if trial.has_index:
            return tr(
                "Encoder: count {counts}, index seen {index_passes}×",
                counts=trial.counts,
                index_passes=trial.index_passes,
            )
        return tr("Encoder: count {counts}", counts=trial.counts)


def _encoder_row(trial: SpinnerTrial) -> Row:
    if failure := trial.reading.failure:
        return Row(tr("Encoder"), icon="warning", note=sentences(failure))
    if not trial.counts:
        return Row(
            tr("Encoder"),
            icon="wheel",
            note=sentences(tr("Turn it slowly by hand"), remedies.NO_COUNTS),
        )
    if trial.has_index and not trial.index_passes:
        note = sentences(tr("It counts. Now give it a whole turn"), remedies.NO_INDEX)
        return Row(tr("Encoder"), icon="wheel", note=note)
    if trial.slips > max(3, trial.index_passes):
        return Row(tr("Encoder"), icon="warning", note=sentences(remedies.LOST_COUNTS))
    works = tr("It counts, and its index is seen.") if trial.has_index else tr("It counts.")
    return Row(tr("Encoder"), icon="tick", note=works)

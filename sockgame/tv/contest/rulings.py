"""A table's offers as menu rows."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic

from sockgame.art.icons import Icon
from sockgame.devices.controls import Action
from sockgame.rules import inputs
from sockgame.rules.inputs import FoulKind, Input
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.table.table import ContestT, Table
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_sock
from sockgame.tv.phones.scene import PhonesScene
from sockgame.words.contest import TOO_LATE

CARRY_ON = Row(tr("Carry on"), icon="play")
FOUL_KEYS: dict[Action, FoulKind] = {
    Action.TWOSIES: "twosies",
    Action.TWITCHING: "twitching",
    Action.PEEKING: "peeking",
}
_ICONS: dict[type[Input], Icon] = {
    inputs.Award: "tick",
    inputs.Excuse: "hand",
    inputs.Restart: "stopwatch",
    inputs.Undo: "undo",
    inputs.Void: "void",
    End: "race",
    Forfeit: "cross",
    TakeBack: "undo",
    Tie: "dead-heat",
}


class OfferRows(Generic[ContestT]):
    """The offers as they stood when a menu opened. Its rows answer that view, however late."""

    def __init__(self, ui: Ui, table: Table[ContestT]) -> None:
        self._ui = ui
        self._table = table
        view = table.view
        self.game, self.offers = view.game, view.offers

    def answer(self, ruling: Input) -> None:
        self._table.submit(ruling, self.offers.revision).add_done_callback(self._tell_if_late)

    def row(self, ruling: Input, label: str, note: str = "") -> list[Row]:
        """One row, or none if the ruling is not on offer."""
        return [self.fixed_row(ruling, label, note)] if ruling in self.offers else []

    def fixed_row(self, ruling: Input, label: str, note: str = "", why_not: str = "") -> Row:
        """It is dimmed if the ruling is not on offer."""
        icon = ruling.kind if isinstance(ruling, inputs.Foul) else _ICONS[type(ruling)]
        ticked = not ruling.on if isinstance(ruling, inputs.Excuse) else None
        dimmed = ruling not in self.offers
        note = why_not if dimmed else note
        answer = partial(self.answer, ruling)
        return Row(label, answer, ticked=ticked, icon=icon, note=note, dimmed=dimmed)

    def _tell_if_late(self, counted: Future[bool]) -> None:
        if not counted.result():
            self._ui.banner.notify(TOO_LATE)


def sock_of(team: int) -> Callable[[Canvas, Box], None]:
    return lambda canvas, box: draw_sock(canvas, team, box)


def phones_row(ui: Ui, bridge: PhoneBridge) -> list[Row]:
    row = Row(tr("Phones"), lambda: ui.scenes.open(PhonesScene(ui, bridge)), icon="phone")
    return [row] if bridge.switch else []

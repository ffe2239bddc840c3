"""The pause menu. It holds every ruling, so that two buttons can referee a match."""

from collections.abc import Callable
from functools import partial

from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import NOW, Award, Excuse, Foul, FoulKind, Input, Undo, Void
from sockgame.rules.match.state import Phase
from sockgame.rules.match.transitions import Match
from sockgame.table.disputes import Dispute
from sockgame.table.table import Table
from sockgame.tv.disputes.scene import review
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.widgets import draw_sock
from sockgame.tv.phones.scene import PhonesScene
from sockgame.tv.services import GameHost
from sockgame.words.match import FOUL_NAMES, verdict_on
from sockgame.words.numbers import score_line

FOUL_KEYS: dict[Action, FoulKind] = {
    Action.TWOSIES: "twosies",
    Action.TWITCHING: "twitching",
    Action.PEEKING: "peeking",
}
_FOUL_NOTES: dict[FoulKind, str] = {
    "twosies": "Two hands in the sock",
    "twitching": "Moving before GO",
    "peeking": "Looking into the sock",
}


def sock_of(team: int) -> Callable[[Canvas, Box], None]:
    return lambda canvas, box: draw_sock(canvas, team, box)


class WhoFouled(Dialog):
    def __init__(self, ui: Ui, table: Table[Match], kind: FoulKind) -> None:
        match = table.view.game
        self._names = [team.name for team in match.setup.teams]
        self._calls = [partial(table.submit, Foul(NOW, team, kind)) for team in (0, 1)]
        text = "Who did it? The other team gets a point."
        last = match.last_round if match.phase is Phase.VERDICT else None
        # The buttons are quicker than a referee who saw the same false start.
        self._again = last is not None and last.foul == kind
        if last and self._again:
            text = f"Already called: {verdict_on(last, match.setup).detail}. Is this another?"
        # The harmless answer is first, because a foul's key is easily hit by mistake.
        rows = [Row("No foul", icon="cross")]
        rows += [Row(self._names[t], self._calls[t], picture=sock_of(t)) for t in (0, 1)]
        super().__init__(ui, f"No {FOUL_NAMES[kind]}!", text, rows, columns=3)

    def hints(self) -> list[Hint]:
        if self.ui.hands == "buttons" or self._again:
            return list(super().hints())
        return [*map(Hint, TEAM_ACTIONS, self._names), Hint(Action.BACK, "No foul")]

    def on_action(self, action: Action) -> None:
        if action in TEAM_ACTIONS[:2] and not self._again:
            self.answer(self._calls[TEAM_ACTIONS.index(action)])
        else:
            super().on_action(action)


class RefereeMenu(Dialog):
    """Two buttons step through it in order, so whatever is likeliest just now comes first."""

    def __init__(
        self,
        ui: Ui,
        host: GameHost,
        table: Table[Match],
        leave: Callable[[], None],
        more: list[Row],
    ) -> None:
        match = table.view.game
        names = [team.name for team in match.setup.teams]
        playing = match.phase is not Phase.WON

        def ruling(entry: Input) -> Callable[[], None]:
            return partial(table.submit, entry)

        first = [Row("Carry on", icon="play"), *more]
        if match.undo_stack:
            note = "Takes back the last spin, choice or ruling"
            first.append(Row("Undo", ruling(Undo(NOW)), icon="undo", note=note))
        label = "Leave" if host.journal.problem else "Save and leave"
        leaving = [Row(label, leave, icon="power")]
        if match.last_round:
            look = partial(review, ui, Dispute.live(table))
            note = "Both teams’ buttons against GO, for a disputed call"
            leaving.append(Row("Review a round", look, icon="stopwatch", note=note))
        fouls = [
            Row(f"Foul: {FOUL_NAMES[kind]}", partial(_ask_who, ui, table, kind), icon=kind,
                note=_FOUL_NOTES[kind])
            for kind in FOUL_KEYS.values() if playing
        ]  # fmt: skip
        excuses = [
            Row(f"Excuse {name}", ruling(Excuse(NOW, team, on=not button.excused)),
                ticked=button.excused, icon="hand", note="They need not hold their button to start")
            for team, (name, button) in enumerate(zip(names, match.buttons, strict=True))
            if playing and match.options.buttons != "referee"
        ]  # fmt: skip
        phones = []
        if host.phone_bridge.switch:
            phones = [
                Row(
                    "Phones",
                    lambda: ui.scenes.open(PhonesScene(ui, host.phone_bridge)),
                    icon="phone",
                )
            ]
        if match.play.item:
            awards = [
                Row(f"Award to {name}", ruling(Award(NOW, team)), picture=sock_of(team))
                for team, name in enumerate(names)
            ]
            note = "No point, the same players, and a new spin"
            void = Row("Void the round", ruling(Void(NOW)), icon="void", note=note)
            rows = [*first, *awards, *fouls, void, *excuses, *phones, *leaving[::-1]]
        else:
            rows = [*first, *leaving, *fouls, *phones, *excuses]
        self._score = score_line(names, match.score)
        super().__init__(ui, "Paused", self._score, rows, columns=2)

    def draw(self, canvas: Canvas) -> None:
        self.text = self.menu.chosen.note or self._score
        super().draw(canvas)


def _ask_who(ui: Ui, table: Table[Match], kind: FoulKind) -> None:
    ui.scenes.open(WhoFouled(ui, table, kind))

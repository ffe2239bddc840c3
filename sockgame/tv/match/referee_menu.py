"""The pause menu. It holds every ruling, so that two buttons can referee a match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import NOW, Award, Excuse, Foul, FoulKind, Restart, Undo, Void
from sockgame.rules.match.state import Phase
from sockgame.rules.match.transitions import Match
from sockgame.rules.offers import ANY_REVIEW, any_line_up
from sockgame.table.disputes import Dispute
from sockgame.table.table import Table
from sockgame.tv.contest.rulings import CARRY_ON, OfferRows, phones_row, sock_of
from sockgame.tv.disputes.scene import review
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.players.line_up import line_up_dialog
from sockgame.tv.services import GameHost
from sockgame.words.contest import FOUL_NAMES, searchers_text
from sockgame.words.match import label, verdict_on
from sockgame.words.numbers import score_line

_FOUL_NOTES: dict[FoulKind, str] = {
    "twosies": "Two hands in the sock",
    "twitching": "Moving before GO",
    "peeking": "Looking into the sock",
}


class WhoFouled(Dialog):
    """Asks which team made a foul."""

    def __init__(self, ui: Ui, table: Table[Match], kind: FoulKind) -> None:
        asked = OfferRows(ui, table)
        match, offer = asked.game, asked.offers.rulings.get(Foul(NOW, 0, kind))
        self._names = match.names
        self._calls = [partial(asked.answer, Foul(NOW, team, kind)) for team in (0, 1)]
        self._repeats = offer is not None and offer.repeats
        text = "Who did it? The other team gets a point."
        if self._repeats and match.last_round:
            text = f"Already called: {verdict_on(match.last_round, match).detail}. Is this another?"
        # The harmless answer is first, because a foul's key is easily hit by mistake.
        rows = [Row("No foul", icon="cross")]
        rows += [Row(self._names[t], self._calls[t], picture=sock_of(t)) for t in (0, 1)]
        super().__init__(ui, f"No {FOUL_NAMES[kind]}!", text, rows, columns=3)

    def hints(self) -> list[Hint]:
        if self.ui.hands == "buttons" or self._repeats:
            return list(super().hints())
        return [*map(Hint, TEAM_ACTIONS, self._names), Hint(Action.BACK, "No foul")]

    def on_action(self, action: Action) -> None:
        if action in TEAM_ACTIONS[:2] and not self._repeats:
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
        asked = OfferRows(ui, table)
        match, offers = asked.game, asked.offers

        def ask_who(kind: FoulKind) -> None:
            ui.scenes.open(WhoFouled(ui, table, kind))

        undo = asked.row(Undo(NOW), "Undo", "Takes back the last spin, choice or ruling")
        leaving = [Row("Leave" if host.journal.problem else "Save and leave", leave, icon="power")]
        if ANY_REVIEW in offers:
            look = partial(review, ui, Dispute.live(table))
            note = "Both teams’ buttons against GO, for a disputed call"
            leaving.append(Row("Review a round", look, icon="stopwatch", note=note))
        fouls = [
            Row(f"Foul: {FOUL_NAMES[kind]}", partial(ask_who, kind), icon=kind, note=note)
            for kind, note in _FOUL_NOTES.items()
            if Foul(NOW, 0, kind) in offers
        ]
        excuses = []
        for excuse in offers.of(Excuse):
            note = "They need not hold their button to start"
            excuses += asked.row(excuse, f"Excuse {searchers_text(match, [excuse.team])}", note)
        awards = [
            replace(row, icon=None, picture=sock_of(award.team))
            for award in offers.of(Award)
            for row in asked.row(award, label(match, award))
        ]
        phones = phones_row(ui, host.phone_bridge)
        line_up = []
        if any_line_up(0) in offers:
            dialog = partial(line_up_dialog, ui, host.players, match.next_teams, asked.answer)
            note = "Skip a turn, add a latecomer, or let somebody go"
            line_up = [
                Row("Change the players", lambda: ui.scenes.open(dialog()), icon="teams", note=note)
            ]
        if awards:
            note = "No point, the same players, and a new spin"
            again = asked.row(Void(NOW), label(match, Void(NOW)), note)
            if match.phase is Phase.SEARCH:  # Before GO, pausing has taken the start again.
                again += asked.row(Restart(NOW), label(match, Restart(NOW)), "The same item")
            rows = [*awards, *fouls, *again, *line_up, *excuses, *phones, *leaving[::-1]]
        else:
            rows = [*leaving, *line_up, *fouls, *phones, *excuses]
        self._score = score_line(match.names, match.score)
        super().__init__(ui, "Paused", self._score, [CARRY_ON, *more, *undo, *rows], columns=2)

    def draw(self, canvas: Canvas) -> None:
        self.text = self.menu.chosen.note or self._score
        super().draw(canvas)

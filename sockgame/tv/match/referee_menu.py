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
from sockgame.text import tr
from sockgame.tv.contest.pause_menu import PauseMenu, dimmed_unless, fixed_phones_row
from sockgame.tv.contest.rulings import CARRY_ON, OfferRows, sock_of
from sockgame.tv.disputes.scene import review
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.players.line_up import line_up_dialog
from sockgame.tv.services import GameHost
from sockgame.words.contest import FOUL_CALLS, FOUL_NAMES, searchers_text
from sockgame.words.match import label, verdict_on
from sockgame.words.numbers import score_line

_NO_ROUND = tr("No item has been called")
_WON = tr("The match is over")
_FOUL_NOTES: dict[FoulKind, str] = {
    "twosies": tr("Two hands in the sock"),
    "twitching": tr("Moving before GO"),
    "peeking": tr("Looking into the sock"),
}


class WhoFouled(Dialog):
    """Asks which team made a foul."""

    def __init__(self, ui: Ui, table: Table[Match], kind: FoulKind) -> None:
        asked = OfferRows(ui, table)
        match, offer = asked.game, asked.offers.rulings.get(Foul(NOW, 0, kind))
        self._names = match.names
        self._calls = [partial(asked.answer, Foul(NOW, team, kind)) for team in (0, 1)]
        self._repeats = offer is not None and offer.repeats
        text = tr("Who did it? The other team gets a point.")
        if self._repeats and match.last_round:
            text = tr(
                "Already called: {foul}. Is this another?",
                foul=verdict_on(match.last_round, match).detail,
            )
        # The harmless answer is first, because a foul's key is easily hit by mistake.
        rows = [Row(tr("No foul"), icon="cross")]
        rows += [Row(self._names[t], self._calls[t], picture=sock_of(t)) for t in (0, 1)]
        super().__init__(ui, FOUL_CALLS[kind], text, rows, columns=3)

    def hints(self) -> list[Hint]:
        if self.ui.hands == "buttons" or self._repeats:
            return list(super().hints())
        return [*map(Hint, TEAM_ACTIONS, self._names), Hint(Action.BACK, tr("No foul"))]

    def on_action(self, action: Action) -> None:
        if action in TEAM_ACTIONS[:2] and not self._repeats:
            self.answer(self._calls[TEAM_ACTIONS.index(action)])
        else:
            super().on_action(action)


class RefereeMenu(PauseMenu):
    """Every ruling of a match. `more` are a tournament's rows, which come last."""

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

        def award(team: int) -> Row:
            ruling = Award(NOW, team)
            row = asked.fixed_row(ruling, label(match, ruling), why_not=_NO_ROUND)
            return replace(row, icon=None, picture=sock_of(team))

        def foul(kind: FoulKind) -> Row:
            row = Row(
                tr("Foul: {foul}", foul=FOUL_NAMES[kind]),
                lambda: ui.scenes.open(WhoFouled(ui, table, kind)),
                icon=kind,
                note=_FOUL_NOTES[kind],
            )
            return dimmed_unless(Foul(NOW, 0, kind) in offers, row, _WON)

        def excuse(team: int) -> Row:
            return asked.fixed_row(
                Excuse(NOW, team, not match.contacts[team].excused),
                tr("Excuse {who}", who=searchers_text(match, [team])),
                tr("They need not hold their button to start"),
                tr("The team buttons are not in use"),
            )

        def change_players() -> None:
            ui.scenes.open(line_up_dialog(ui, host.players, match.next_teams, asked.answer))

        undo = asked.fixed_row(
            Undo(NOW),
            tr("Undo"),
            tr("Takes back the last spin, choice or ruling"),
            tr("Nothing to take back"),
        )
        void = asked.fixed_row(
            Void(NOW),
            label(match, Void(NOW)),
            tr("No point, the same players, and a new spin"),
            _NO_ROUND,
        )
        again = asked.fixed_row(Restart(NOW), label(match, Restart(NOW)), tr("The same item"))
        look = Row(
            tr("Review a round"),
            partial(review, ui, Dispute.live(table)),
            icon="stopwatch",
            note=tr("Both teams’ buttons against GO, for a disputed call"),
        )
        players = Row(
            tr("Change the players"),
            change_players,
            icon="teams",
            note=tr("Skip a turn, add a latecomer, or let somebody go"),
        )
        no_change = _WON if match.phase is Phase.WON else tr("Players change between rounds")
        rows = [
            CARRY_ON,
            undo,
            Row(tr("Leave") if host.journal.problem else tr("Save and leave"), leave, icon="power"),
            *map(award, (0, 1)),
            void,
            *map(foul, _FOUL_NOTES),
            # Before GO, pausing has taken the start again.
            dimmed_unless(match.phase is Phase.SEARCH, again, tr("No search is under way")),
            dimmed_unless(ANY_REVIEW in offers, look, tr("No round has finished yet")),
            dimmed_unless(any_line_up(0) in offers, players, no_change),
            *map(excuse, (0, 1)),
            fixed_phones_row(ui, host.phone_bridge),
            *more,
        ]
        super().__init__(ui, score_line(match.names, match.score), rows)

"""The board during a time trial: the item to find, beside the clock and the time to beat."""

from collections.abc import Hashable

from sockgame.devices.controls import Action
from sockgame.rules.inputs import NOW, Confirm, Excuse, Input, Reject, Undo
from sockgame.rules.offers import BeginCountdown
from sockgame.rules.options import ButtonMode
from sockgame.rules.race.inputs import End, TakeBack
from sockgame.rules.race.state import RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import fresh_seed
from sockgame.rules.records import Trial
from sockgame.rules.trial import TRIAL, new_trial, trial_us
from sockgame.rules.wheel import Wheel
from sockgame.table.devices import Signal
from sockgame.table.ledger import Ledger
from sockgame.table.table import View
from sockgame.text import tr
from sockgame.tv.contest.confetti import CONFETTI_US, draw_confetti
from sockgame.tv.contest.rulings import CARRY_ON, OfferRows
from sockgame.tv.contest.scene import ContestScene
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.race import commentary
from sockgame.tv.records.personal_bests import PersonalBests
from sockgame.tv.services import GameHost
from sockgame.tv.sound import Cue
from sockgame.tv.trial import board
from sockgame.words import race as race_words
from sockgame.words.records import trial_result

RESULT_US = 1_500_000  # A key pressed sooner was meant for the last find.


def begin_trial(
    ui: Ui, host: GameHost, name: str, wheel: Wheel, buttons: ButtonMode
) -> "TrialScene":
    setup = new_trial(name, wheel, buttons, fresh_seed(host.random))
    return TrialScene(ui, host, host.begin(TRIAL, setup))


class TrialScene(ContestScene[Race]):
    """The player uses the first team's button."""

    title = tr("Time trial")

    def __init__(self, ui: Ui, host: GameHost, ledger: Ledger[Race]) -> None:
        super().__init__(ui, host, ledger)
        self._bests = PersonalBests(ui, host, ledger)
        self._to_beat: Trial | None = None
        self._records_revision = 0
        self.preloads = board.preloads(self.game)
        ui.audio.prepare(commentary.likely_remarks(self.game))
        if words := commentary.opening_words(self.game):
            ui.audio.say(words)

    def moment(self) -> Hashable:
        return self.game.run.over

    def label(self, ruling: Input) -> str:
        return race_words.label(self.game, ruling)

    def update(self) -> None:
        records = self._host.records
        if self._records_revision != records.revision:
            self._records_revision, own = records.revision, records.of(self.game.names[0])
            self._to_beat = own.best_trial(
                self.game.run.length, but_for=self.table.ledger.recording.id
            )
        super().update()

    def on_change(self, old: View[Race], new: View[Race]) -> None:
        cue, words = commentary.remark_on(old.game, new.game)
        if new.game.run.over and not old.game.run.over:
            cue = Cue.WIN if board.is_a_best(new.game, self._to_beat) else Cue.POINT
            words = trial_result(trial_us(new.game), self._to_beat)[0]
        if cue:
            self.ui.audio.play(cue)
        if words := self._bests.announce(new.game, words):
            self.ui.audio.say(words)

    def on_action(self, action: Action) -> None:
        deliberate, claimed = self.is_deliberate(action), Confirm(NOW) in self.offers
        if action is Action.BACK:
            self._pause()
        elif action is Action.SAY_AGAIN:
            self.say_again()
        elif action is Action.UNDO:
            self.undo()
        elif action not in (Action.OK, Action.NO) or not deliberate:
            return
        elif self.game.run.over:
            if self.age_us() >= RESULT_US:
                self._again() if action is Action.OK else self.close()
        elif action is Action.OK:
            self.rule(Confirm(NOW) if claimed else BeginCountdown(NOW))
        else:
            self.rule(Reject(NOW) if claimed else TakeBack(NOW, 0))

    def hints(self) -> list[Hint]:
        menu = Hint(Action.BACK, tr("Menu"))
        if self.game.run.over:
            return [Hint(Action.OK, tr("Try again")), Hint(Action.NO, tr("Finish")), menu]
        start = self.hint(Action.OK, BeginCountdown(NOW))
        take_back = self.hint(Action.NO, TakeBack(NOW, 0), tr("Wrong item"))
        return [*(self.claim_hints() or [*start, *take_back]), menu, *self.say_again_hints()]

    def draw(self, canvas: Canvas) -> None:
        trial, signal = self.game, self.view.signal
        if trial.start and (trial.phase is not RacePhase.RACING or signal is Signal.GO):
            board.draw_start(canvas, trial, Signal.STOP if signal is Signal.OFF else signal)
        elif trial.run.over:
            board.draw_result(canvas, trial, self._to_beat)
        else:
            board.draw_wanted(canvas, self.view, self.team_keys[0])
        board.draw_times(canvas, trial, self._to_beat, self.table.ledger.now_us())
        if trial.run.over and board.is_a_best(trial, self._to_beat):
            draw_confetti(canvas, self.ui.progress(self.moment_us, CONFETTI_US))

    def _again(self) -> None:
        setup = self.game.setup
        self.close()  # First, so that the rig is never at two tables.
        name, buttons = setup.teams[0].name, setup.options.buttons
        self.open(begin_trial(self.ui, self._host, name, setup.wheel, buttons))

    def _pause(self) -> None:
        asked = OfferRows(self.ui, self.table)
        rows = [
            CARRY_ON,
            *asked.row(Undo(NOW), tr("Undo {what}", what=race_words.undo_text(asked.game))),
        ]
        for on in (True, False):
            rows += asked.row(Excuse(NOW, 0, on), tr("Excuse from the block"))
        rows += [
            *asked.row(End(NOW), tr("Give up")),
            Row(tr("Save and leave"), self.close, icon="power"),
        ]
        running = tr("The clock is still running.") if asked.game.phase is RacePhase.RACING else ""
        self.open(Dialog(self.ui, self.title, running, rows))

"""The board during a match: which picture is on show, and what each key does there."""

from collections.abc import Callable, Hashable
from enum import StrEnum
from functools import partial

from sockgame.art import palette
from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import NOW, Award, Confirm, Excuse, Foul, Input, Reject, Undo, Void
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.report import fastest_finds
from sockgame.rules.match.state import MatchSetup, Phase, Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.offers import BeginCountdown
from sockgame.rules.wheel import spin_wanted
from sockgame.table.devices import Signal
from sockgame.table.ledger import Ledger
from sockgame.table.table import View
from sockgame.text import joined, tr, trc
from sockgame.tv.contest.confetti import CONFETTI_US, draw_confetti
from sockgame.tv.contest.rulings import FOUL_KEYS
from sockgame.tv.contest.scene import ContestScene
from sockgame.tv.contest.wheel import draw_wheel, preload_wheel
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.easing import ease_out, spring
from sockgame.tv.kit.layout import CONTENT, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.widgets import draw_badge, draw_title
from sockgame.tv.match import cards
from sockgame.tv.match.commentary import likely_remarks, remark_on, was_undone, what_was_undone
from sockgame.tv.match.preloads import preload_round
from sockgame.tv.match.referee_menu import RefereeMenu, WhoFouled
from sockgame.tv.match.sides import WHEEL, draw_side
from sockgame.tv.match.winner import FASTEST_SHOWN, draw_winner
from sockgame.tv.records.personal_bests import PersonalBests
from sockgame.tv.services import GameHost
from sockgame.words.match import label
from sockgame.words.numbers import score_line

LANDED_US = 350_000  # The arrow is seen at rest before its item fills the board.
ENTRANCE_US = 450_000
COUNTER_US = 700_000
WINNER_US = 2_000_000  # A key pressed sooner was meant for the last round.
_TWO_BUTTON_AWARDS = (Action.OK, Action.NO)


class MatchShowing(StrEnum):
    """Which picture fills the board."""

    WHEEL = "wheel"
    SPINNING = "spinning"
    LANDED = "landed"
    CARDBOARD = "cardboard"
    CHOICE = "free-choice"
    CALL = "call"
    SIGNAL = "signal"
    SEARCH = "search"
    CLAIM = "claim"
    VERDICT = "verdict"
    WINNER = "winner"


def begin_match(ui: Ui, host: GameHost, setup: MatchSetup) -> "MatchScene":
    return MatchScene(ui, host, host.begin(MATCH, setup))


class MatchScene(ContestScene[Match]):
    """With `on_done` there is no rematch, and it is called once the scene has been left."""

    title = tr("The Sock Game")

    def __init__(
        self,
        ui: Ui,
        host: GameHost,
        ledger: Ledger[Match],
        on_done: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(ui, host, ledger)
        self._bests = PersonalBests(ui, host, ledger)
        self.more_rows: Callable[[], list[Row]] = list  # For the referee's menu.
        self._on_done = on_done
        self._picking_at: int | None = None  # The revision at which the cardboard grid was opened.
        self._item_count = len({space.item for space in self.game.setup.wheel} - {None})
        self._landed_until_us = 0
        self._counters_from = self.game.score
        self._scored_us = 0
        self._fastest: tuple[int, list[Round]] = (-1, [])
        self.preloads = preload_wheel(self.game.setup.wheel, WHEEL)
        ui.audio.prepare(likely_remarks(self.game.setup))

    @property
    def showing(self) -> MatchShowing:
        view, game = self.view, self.game
        if game.phase is Phase.WON:
            return MatchShowing.WINNER
        if game.spin_wanted:
            if view.arrow.moving:
                return MatchShowing.SPINNING
            if self.cardboard and (game.phase is Phase.SPIN or self._picking_at == game.revision):
                return MatchShowing.CARDBOARD
            nudged = view.arrow.notice is not None
            return (
                MatchShowing.VERDICT
                if game.phase is Phase.VERDICT and not nudged
                else MatchShowing.WHEEL
            )
        if game.claims_up or game.play.faulty_teams:
            return MatchShowing.CLAIM
        if game.start and (view.signal is not Signal.OFF or game.phase is not Phase.SEARCH):
            return MatchShowing.SIGNAL
        if game.phase is Phase.SEARCH:
            return MatchShowing.SEARCH
        if self.ui.clock.now_us() < self._landed_until_us:
            return MatchShowing.LANDED
        return MatchShowing.CHOICE if game.phase is Phase.CHOOSE else MatchShowing.CALL

    @property
    def menu(self) -> Menu:
        """The grid of pictures, while one is on show."""
        return self.picker(self.game.setup.wheel, lambda: self.game.choices)

    def wipe_key(self) -> Hashable:
        return self.showing in (MatchShowing.CHOICE, MatchShowing.CARDBOARD) or None

    def moment(self) -> Hashable:
        return self.showing, self.game.revision

    def label(self, ruling: Input) -> str:
        return label(self.game, ruling)

    def on_change(self, old: View[Match], new: View[Match]) -> None:
        now_us = self.ui.clock.now_us()
        if new.game.score != old.game.score:
            self._counters_from, self._scored_us = old.game.score, now_us
        if new.game.revision != old.game.revision:
            self._landed_until_us = now_us + LANDED_US if old.arrow.moving else 0
        if new.game.phase is Phase.CALLED and old.game.play.item is None:
            judged_us = self.table.ledger.judged_us
            self.preloads = preload_round(new, self.team_keys, judged_us)
        elif new.game.phase is Phase.CHOOSE and old.game.phase is not Phase.CHOOSE:
            self.preloads = [partial(self.menu.draw, box=CONTENT)]
        if new.game.teams != old.game.teams and new.game.names == old.game.names:
            self._keep_line_up(old.game, new.game)
        if was_undone(old.game, new.game):
            self.ui.banner.notify(tr("Undone: {what}", what=what_was_undone(old.game, new.game)))
        cue, words = remark_on(old.game, new.game)
        if cue:
            self.ui.audio.play(cue)
        if words := self._bests.announce(new.game, words):
            self.ui.audio.say(words)

    def on_action(self, action: Action) -> None:
        deliberate, showing = self.is_deliberate(action), self.showing
        picking = showing in (MatchShowing.CHOICE, MatchShowing.CARDBOARD)
        if picking and action is not Action.OK and self.menu.on_action(action):
            return
        if action in _TWO_BUTTON_AWARDS and self._awards_by_two_buttons(showing):
            if deliberate:
                self.rule(Award(NOW, _TWO_BUTTON_AWARDS.index(action)))
        elif action is Action.OK:
            self._go_on(showing, deliberate)
        elif action is Action.BACK:
            self.open(RefereeMenu(self.ui, self._host, self.table, self._leave, self.more_rows()))
        elif action is Action.NO and showing is MatchShowing.WINNER:
            if self._winner_was_seen():
                self._leave()
        elif action is Action.NO and deliberate:
            self.rule(Reject(NOW))
        elif action in TEAM_ACTIONS[:2]:
            self.rule(Award(NOW, TEAM_ACTIONS.index(action)))
        elif action in FOUL_KEYS and self.offers.of(Foul):
            self.open(WhoFouled(self.ui, self.table, FOUL_KEYS[action]))
        elif action is Action.VOID:
            self.rule(Void(NOW))
        elif action is Action.SAY_AGAIN:
            self.say_again()
        elif action is Action.UNDO:
            self.undo()

    def hints(self) -> list[Hint]:
        showing, undo, fouls = self.showing, self.hint(Action.UNDO, Undo(NOW)), self.foul_hints()
        pause = Hint(
            Action.BACK, tr("Referee’s menu") if self.ui.hands == "buttons" else tr("Pause")
        )
        keys = _TWO_BUTTON_AWARDS if self._awards_by_two_buttons(showing) else TEAM_ACTIONS
        awards = [
            Hint(keys[award.team], tr("Award {team}", team=self.game.names[award.team]))
            for award in self.offers.of(Award)
        ]
        void = self.hint(Action.VOID, Void(NOW), trc("ruling", "Void"))
        again = self.say_again_hints()
        match showing:
            case MatchShowing.WHEEL | MatchShowing.VERDICT if self.cardboard:
                return [Hint(Action.OK, tr("Next round")), *undo, pause]
            case MatchShowing.WHEEL | MatchShowing.VERDICT | MatchShowing.SPINNING:
                return [*self.spin_hints(), *undo, pause]
            case MatchShowing.LANDED:
                return [Hint(Action.OK, tr("Hurry")), *undo, pause]
            case MatchShowing.CARDBOARD | MatchShowing.CHOICE:
                return [*self.menu.hints(tr("Pick")), *undo, pause]
            case MatchShowing.CALL:
                return [*self.hint(Action.OK, BeginCountdown(NOW)), *undo, pause, *again, *fouls]
            case MatchShowing.CLAIM if self.offers.is_prominent(Confirm(NOW)):
                return [*self.claim_hints(), pause, *awards]
            case MatchShowing.CLAIM:
                return [*awards, *void, pause]
            case MatchShowing.WINNER if self._on_done:
                return [Hint(Action.OK, tr("Go on")), *undo, pause]
            case MatchShowing.WINNER:
                finish = Hint(Action.NO, trc("stop playing", "Finish"))
                return [Hint(Action.OK, tr("Rematch")), finish, *undo, pause]
        return [*awards, pause, *again, *fouls, *void]

    def draw(self, canvas: Canvas) -> None:
        ui, game, showing = self.ui, self.game, self.showing
        drop = 60 * (1 - spring(ui.progress(self.moment_us, ENTRANCE_US)))
        if showing is MatchShowing.WINNER:
            if self._fastest[0] != game.revision:
                self._fastest = (game.revision, fastest_finds(game, FASTEST_SHOWN))
            draw_winner(canvas, game, self._fastest[1], drop)
            draw_confetti(canvas, ui.progress(self.moment_us, CONFETTI_US))
            return
        if showing in (MatchShowing.CHOICE, MatchShowing.CARDBOARD):
            self._draw_picker(canvas, showing)
            return
        travelled = ease_out(ui.progress(self._scored_us, COUNTER_US))
        for team, (was, now) in enumerate(zip(self._counters_from, game.score, strict=True)):
            counter, waits = was + (now - was) * travelled, team in self.view.waits.waiting
            draw_side(canvas, game, team, self.team_keys[team], counter, waits=waits)
        if showing is MatchShowing.CALL:
            cards.draw_call(canvas, self.view, drop)
        elif showing is MatchShowing.SIGNAL:
            signal = Signal.STOP if self.view.signal is Signal.OFF else self.view.signal
            cards.draw_countdown(canvas, game, signal, self.view.waits)
        elif showing is MatchShowing.SEARCH and game.start:
            cards.draw_search(canvas, game, self.table.ledger.now_us() - game.start.line_us)
        elif showing is MatchShowing.CLAIM:
            cards.draw_claim(canvas, self.view)
        elif showing is MatchShowing.VERDICT and game.last_round:
            cards.draw_verdict(canvas, game, game.last_round)
            self.draw_above_the_verdict(canvas, game.last_round, drop)
        else:
            self._draw_wheel(canvas, showing)

    def draw_above_the_verdict(self, canvas: Canvas, played: Round, drop: float) -> None:
        cards.draw_verdict_picture(canvas, played, drop)

    def _go_on(self, showing: MatchShowing, deliberate: bool) -> None:
        match showing:
            case MatchShowing.VERDICT if not deliberate:
                self.hurry()
                self._scored_us = self.moment_us
            case MatchShowing.VERDICT if self.cardboard:
                self._picking_at = self.game.revision
            case MatchShowing.WHEEL | MatchShowing.VERDICT | MatchShowing.SPINNING:
                self.spin()
            case MatchShowing.LANDED:
                self._landed_until_us = 0
            case MatchShowing.CHOICE | MatchShowing.CARDBOARD if deliberate:
                self.menu.on_action(Action.OK)
            case MatchShowing.CALL:
                self.hurry()
                if deliberate:
                    self.rule(BeginCountdown(NOW))
            case MatchShowing.CLAIM if deliberate and self.offers.is_prominent(Confirm(NOW)):
                self.rule(Confirm(NOW))
            case MatchShowing.WINNER if not deliberate or not self._winner_was_seen():
                self.hurry()
            case MatchShowing.WINNER if self._on_done:
                self._leave()
            case MatchShowing.WINNER:
                self._rematch()

    def _awards_by_two_buttons(self, showing: MatchShowing) -> bool:
        """With no team buttons every round is awarded, which is too often to go by the menu."""
        by_eye = self.offers.is_prominent(Award(NOW, 0))
        searching = showing is MatchShowing.SEARCH or self.view.signal in (
            Signal.WAIT,
            Signal.OWN_GO,
        )
        return by_eye and searching and self.ui.hands == "buttons"

    def _winner_was_seen(self) -> bool:
        return self.ui.from_a_phone or self.ui.clock.now_us() - self._scored_us >= WINNER_US

    def _keep_line_up(self, old: Match, new: Match) -> None:
        """A latecomer is still on the team when the next match is set up."""
        saved = self._host.players.teams_as_listed(self.ui.settings.value.teams)
        if all(set(a.players) == set(b.players) for a, b in zip(saved, old.teams, strict=True)):
            self.ui.settings.change(teams=self._host.players.teams_as_listed(new.next_teams))

    def _rematch(self) -> None:
        self.close()
        self.open(rematch := begin_match(self.ui, self._host, self.game.rematch()))
        for team, button in enumerate(self.game.buttons):
            if button.excused:
                rematch.table.submit(Excuse(NOW, team, on=True), None)

    def _leave(self) -> None:
        self.close()
        if self._on_done:
            self._on_done()

    def _draw_picker(self, canvas: Canvas, showing: MatchShowing) -> None:
        game = self.game
        who = game.up[game.play.standing.spinning_team]
        title = (
            tr("Free choice! {player} picks", player=who)
            if showing is MatchShowing.CHOICE
            else tr("What did {player} spin?", player=who)
        )
        aside = score_line(game.names, game.score)
        if game.play.wrong_handed and showing is MatchShowing.CHOICE:
            aside = tr("Wrong Handed!")
        elif game.play.wrong_handed:
            title = tr("Wrong Handed! Spin again")
        elif showing is MatchShowing.CARDBOARD and len(game.choices) < self._item_count:
            aside = joined("  ·  ", (tr("Not here? Spin again"), aside))
        draw_title(canvas, title, aside)
        self.menu.draw(canvas, CONTENT)

    def _draw_wheel(self, canvas: Canvas, showing: MatchShowing) -> None:
        game, arrow = self.game, self.view.arrow
        again = showing is MatchShowing.WHEEL and game.play.space is not None
        turns = arrow.turns
        message: tuple[str, str] | None = None
        if showing is MatchShowing.WHEEL and not again:
            message = (
                tr("Spin!"),
                tr("{player} to spin", player=game.up[game.play.standing.spinning_team]),
            )
        elif showing is MatchShowing.SPINNING and self.ui.settings.value.reduced_motion:
            turns, message = 0, ("…", tr("Spinning"))
        count = len(game.setup.wheel)
        if again and game.play.space not in (None, int(turns % 1 * count)) and not arrow.notice:
            # After an undo or a resume the arrow is elsewhere; show what was really spun.
            turns = ((game.play.space or 0) + 0.5) / count
        live = spin_wanted(game.setup.wheel, game.play.standing.used).live
        draw_wheel(canvas, game.setup.wheel, WHEEL, turns, live=live, message=message)
        words = arrow.notice or (tr("Spin again!") if again else "")
        if game.play.wrong_handed and not arrow.notice:
            words = tr("Other hands! Spin again") if again else tr("Wrong Handed!")
        if words:
            draw_badge(
                canvas, words, WHEEL.centre_x, WHEEL.bottom - 160, palette.BERRY, palette.CREAM,
                size=Size.LABEL, width=WHEEL.width,
            )  # fmt: skip

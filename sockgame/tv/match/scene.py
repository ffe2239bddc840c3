"""The board during a match: which picture is on show, and what each key does there."""

from collections.abc import Callable, Hashable
from enum import StrEnum
from functools import partial

from sockgame.art import palette
from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import NOW, Award, Confirm, Excuse, Reject, Undo, Void
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.report import fastest_finds
from sockgame.rules.match.state import MatchSetup, Phase, Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.wheel import spin_wanted
from sockgame.table.devices import Signal
from sockgame.table.ledger import Ledger
from sockgame.table.table import View, started_by_referee
from sockgame.tv.contest.confetti import CONFETTI_US, draw_confetti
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
from sockgame.tv.match.referee_menu import FOUL_KEYS, RefereeMenu, WhoFouled
from sockgame.tv.match.sides import WHEEL, draw_side
from sockgame.tv.match.winner import FASTEST_SHOWN, draw_winner
from sockgame.tv.services import GameHost
from sockgame.words.numbers import score_line

LANDED_US = 350_000  # The arrow is seen at rest before its item fills the board.
ENTRANCE_US = 450_000
COUNTER_US = 700_000
WINNER_US = 2_000_000  # A key pressed sooner was meant for the last round.
_TWO_BUTTON_AWARDS = (Action.OK, Action.NO)


class Showing(StrEnum):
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

    title = "The Sock Game"

    def __init__(
        self,
        ui: Ui,
        host: GameHost,
        ledger: Ledger[Match],
        on_done: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(ui, host, ledger)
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
    def showing(self) -> Showing:
        view, game = self.view, self.game
        if game.phase is Phase.WON:
            return Showing.WINNER
        if game.spin_wanted:
            if view.arrow.moving:
                return Showing.SPINNING
            if self.cardboard and (game.phase is Phase.SPIN or self._picking_at == game.revision):
                return Showing.CARDBOARD
            nudged = view.arrow.notice is not None
            return Showing.VERDICT if game.phase is Phase.VERDICT and not nudged else Showing.WHEEL
        if game.claims_up or game.play.faulty_teams:
            return Showing.CLAIM
        if game.start and (view.signal is not Signal.OFF or game.phase is not Phase.SEARCH):
            return Showing.SIGNAL
        if game.phase is Phase.SEARCH:
            return Showing.SEARCH
        if self.ui.clock.now_us() < self._landed_until_us:
            return Showing.LANDED
        return Showing.CHOICE if game.phase is Phase.CHOOSE else Showing.CALL

    @property
    def menu(self) -> Menu:
        """The grid of pictures, while one is on show."""
        return self.picker(self.game.setup.wheel, lambda: self.game.choices)

    def wipe_key(self) -> Hashable:
        return self.showing in (Showing.CHOICE, Showing.CARDBOARD) or None

    def moment(self) -> Hashable:
        return self.showing, self.game.revision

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
        if was_undone(old.game, new.game):
            self.ui.banner.notify(f"Undone: {what_was_undone(old.game, new.game)}")
        cue, words = remark_on(old.game, new.game)
        if cue:
            self.ui.audio.play(cue)
        if words:
            self.ui.audio.say(words)

    def on_action(self, action: Action) -> None:
        deliberate, showing = self.is_deliberate(action), self.showing
        picking = showing in (Showing.CHOICE, Showing.CARDBOARD)
        if picking and action is not Action.OK and self.menu.on_action(action):
            return
        if action in _TWO_BUTTON_AWARDS and self._awards_by_two_buttons(showing):
            if deliberate:
                self.rule(Award(NOW, _TWO_BUTTON_AWARDS.index(action)))
        elif action is Action.OK:
            self._go_on(showing, deliberate)
        elif action is Action.BACK:
            self.open(RefereeMenu(self.ui, self._host, self.table, self._leave, self.more_rows()))
        elif action is Action.NO and showing is Showing.WINNER:
            if self._winner_was_seen():
                self._leave()
        elif action is Action.NO and deliberate:
            self.rule(Reject(NOW))
        elif action in TEAM_ACTIONS[:2]:
            self.rule(Award(NOW, TEAM_ACTIONS.index(action)))
        elif action in FOUL_KEYS and showing is not Showing.WINNER:
            self.open(WhoFouled(self.ui, self.table, FOUL_KEYS[action]))
        elif action is Action.VOID:
            self.rule(Void(NOW))
        elif action is Action.UNDO:
            self.table.submit(Undo(NOW))

    def hints(self) -> list[Hint]:
        game, showing = self.game, self.showing
        undo = [Hint(Action.UNDO, "Undo")] if game.undo_stack else []
        pause = Hint(Action.BACK, "Referee’s menu" if self.ui.hands == "buttons" else "Pause")
        keys = _TWO_BUTTON_AWARDS if self._awards_by_two_buttons(showing) else TEAM_ACTIONS
        awards = [
            Hint(key, f"Award {team.name}")
            for key, team in zip(keys, game.setup.teams, strict=False)
        ]
        fouls = [Hint(action, kind.title()) for action, kind in FOUL_KEYS.items()]
        match showing:
            case Showing.WHEEL | Showing.VERDICT:
                by_hand = "Spin on screen instead" if self.view.spun_by_hand else "Spin"
                return [Hint(Action.OK, "Next round" if self.cardboard else by_hand), *undo, pause]
            case Showing.SPINNING | Showing.LANDED:
                return [Hint(Action.OK, "Hurry"), pause] if self.view.can_hurry else [pause]
            case Showing.CARDBOARD | Showing.CHOICE:
                return [*self.menu.hints("Pick"), *undo, pause]
            case Showing.CALL:
                start = [Hint(Action.OK, "Ready, Steady, GO")] if started_by_referee(game) else []
                return [*start, *undo, pause, *fouls]
            case Showing.CLAIM if game.play.faulty_teams:
                return [*awards, Hint(Action.VOID, "Void"), pause]
            case Showing.CLAIM:
                both = len(game.claims_up) == 2
                yes, no = ("Both have it", "Neither") if both else ("Right item", "Wrong item")
                return [Hint(Action.OK, yes), Hint(Action.NO, no), pause, *awards]
            case Showing.WINNER if self._on_done:
                return [Hint(Action.OK, "Go on"), *undo, pause]
            case Showing.WINNER:
                return [Hint(Action.OK, "Rematch"), Hint(Action.NO, "Finish"), *undo, pause]
        return [*awards, pause, *fouls, Hint(Action.VOID, "Void")]

    def draw(self, canvas: Canvas) -> None:
        ui, game, showing = self.ui, self.game, self.showing
        drop = 60 * (1 - spring(ui.progress(self.moment_us, ENTRANCE_US)))
        if showing is Showing.WINNER:
            if self._fastest[0] != game.revision:
                self._fastest = (game.revision, fastest_finds(game, FASTEST_SHOWN))
            draw_winner(canvas, game, self._fastest[1], drop)
            draw_confetti(canvas, ui.progress(self.moment_us, CONFETTI_US))
            return
        if showing in (Showing.CHOICE, Showing.CARDBOARD):
            self._draw_picker(canvas, showing)
            return
        travelled = ease_out(ui.progress(self._scored_us, COUNTER_US))
        for team, (was, now) in enumerate(zip(self._counters_from, game.score, strict=True)):
            draw_side(canvas, game, team, self.team_keys[team], was + (now - was) * travelled)
        if showing is Showing.CALL:
            cards.draw_call(canvas, self.view, drop)
        elif showing is Showing.SIGNAL:
            signal = Signal.STOP if self.view.signal is Signal.OFF else self.view.signal
            cards.draw_countdown(canvas, game, signal)
        elif showing is Showing.SEARCH and game.start:
            cards.draw_search(canvas, game, self.table.ledger.now_us() - game.start.line_us)
        elif showing is Showing.CLAIM:
            cards.draw_claim(canvas, game)
        elif showing is Showing.VERDICT and game.last_round:
            cards.draw_verdict(canvas, game, game.last_round, drop)
        else:
            self._draw_wheel(canvas, showing)

    def _go_on(self, showing: Showing, deliberate: bool) -> None:
        revision = self.view.revision
        match showing:
            case Showing.VERDICT if not deliberate:
                self.hurry()
                self._scored_us = self.moment_us
            case Showing.VERDICT if self.cardboard:
                self._picking_at = self.game.revision
            case Showing.WHEEL | Showing.VERDICT | Showing.SPINNING:
                self.table.spin(revision)
            case Showing.LANDED:
                self._landed_until_us = 0
            case Showing.CHOICE | Showing.CARDBOARD if deliberate:
                self.menu.on_action(Action.OK)
            case Showing.CALL:
                self.hurry()
                if deliberate:
                    self.table.start(revision)
            case Showing.CLAIM if deliberate and not self.game.play.faulty_teams:
                self.rule(Confirm(NOW))
            case Showing.WINNER if not deliberate or not self._winner_was_seen():
                self.hurry()
            case Showing.WINNER if self._on_done:
                self._leave()
            case Showing.WINNER:
                self._rematch()

    def _awards_by_two_buttons(self, showing: Showing) -> bool:
        """With no team buttons every round is awarded, which is too often to go by the menu."""
        by_eye = self.game.options.buttons == "referee"
        return by_eye and showing is Showing.SEARCH and self.ui.hands == "buttons"

    def _winner_was_seen(self) -> bool:
        return self.ui.clock.now_us() - self._scored_us >= WINNER_US

    def _rematch(self) -> None:
        self.close()
        self.open(rematch := begin_match(self.ui, self._host, self.game.setup))
        for team, button in enumerate(self.game.buttons):
            if button.excused:
                rematch.table.submit(Excuse(NOW, team, on=True))

    def _leave(self) -> None:
        self.close()
        if self._on_done:
            self._on_done()

    def _draw_picker(self, canvas: Canvas, showing: Showing) -> None:
        game = self.game
        who = game.up[game.play.standing.spinning_team]
        title = (
            f"Free choice! {who} picks" if showing is Showing.CHOICE else f"What did {who} spin?"
        )
        aside = score_line([team.name for team in game.setup.teams], game.score)
        if game.play.wrong_handed and showing is Showing.CHOICE:
            aside = "Wrong Handed!"
        elif game.play.wrong_handed:
            title = "Wrong Handed! Spin again"
        elif showing is Showing.CARDBOARD and len(game.choices) < self._item_count:
            aside = f"Not here? Spin again  ·  {aside}"
        draw_title(canvas, title, aside)
        self.menu.draw(canvas, CONTENT)

    def _draw_wheel(self, canvas: Canvas, showing: Showing) -> None:
        game, arrow = self.game, self.view.arrow
        again = showing is Showing.WHEEL and game.play.space is not None
        turns, message = arrow.turns, None
        if showing is Showing.WHEEL and not again:
            message = ("Spin!", f"{game.up[game.play.standing.spinning_team]} to spin")
        elif showing is Showing.SPINNING and self.ui.settings.value.reduced_motion:
            turns, message = 0, ("…", "Spinning")
        count = len(game.setup.wheel)
        if again and game.play.space not in (None, int(turns % 1 * count)) and not arrow.notice:
            # After an undo or a resume the arrow is elsewhere; show what was really spun.
            turns = ((game.play.space or 0) + 0.5) / count
        live = spin_wanted(game.setup.wheel, game.play.standing.used).live
        draw_wheel(canvas, game.setup.wheel, WHEEL, turns, live=live, message=message)
        words = arrow.notice or ("Spin again!" if again else "")
        if game.play.wrong_handed and not arrow.notice:
            words = "Other hands! Spin again" if again else "Wrong Handed!"
        if words:
            draw_badge(
                canvas, words, WHEEL.centre_x, WHEEL.bottom - 160, palette.BERRY, palette.CREAM,
                size=Size.LABEL, width=WHEEL.width,
            )  # fmt: skip

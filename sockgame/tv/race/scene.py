"""The board during a race: which picture is on show, and what each key does there."""

from collections.abc import Hashable
from enum import StrEnum
from functools import partial

import pygame
from msgspec.structs import replace

from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import NOW, Award, Confirm, Foul, Input, Reject, Undo
from sockgame.rules.offers import BeginCountdown
from sockgame.rules.race import report
from sockgame.rules.race.heats import next_heat
from sockgame.rules.race.inputs import End, TakeBack
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.state import RacePhase, RaceSetup
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import MAX_HEATS
from sockgame.table.devices import Signal
from sockgame.table.ledger import Ledger
from sockgame.table.table import View
from sockgame.text import joined, tr, trc
from sockgame.tv.contest.confetti import CONFETTI_US, draw_confetti
from sockgame.tv.contest.rulings import FOUL_KEYS, sock_of
from sockgame.tv.contest.scene import ContestScene
from sockgame.tv.contest.waits import draw_lane_wait
from sockgame.tv.contest.wheel import preload_wheel
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.easing import spring
from sockgame.tv.kit.layout import CONTENT
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.kit.widgets import draw_title
from sockgame.tv.race import commentary
from sockgame.tv.race.crowd import column_count, draw_cursor, is_crowded
from sockgame.tv.race.lanes import cards_of, draw_countdown, draw_lane, preload_run
from sockgame.tv.race.listing import WHEEL, draw_spinning, passed_over
from sockgame.tv.race.referee import RaceMenus, StripMenu
from sockgame.tv.race.results import Results
from sockgame.tv.race.strip import draw_clock, draw_strip
from sockgame.tv.race.team_keys import later_team_pressed, marking_key
from sockgame.tv.records.personal_bests import PersonalBests
from sockgame.tv.services import GameHost
from sockgame.words import race as race_words
from sockgame.words.languages import said

LANDED_US = 1_200_000  # The last spin is seen, and heard, before the lanes fill the board.
ENTRANCE_US = 450_000
RESULT_US = 1_500_000
_LONGEST_BESIDE_FOULS = 22  # Letters. A full footer would cut a longer hint.


class RaceShowing(StrEnum):
    """Which picture fills the board."""

    WHEEL = "wheel"
    LANDED = "landed"
    PICKER = "picker"
    SIGNAL = "signal"
    LANES = "lanes"
    RESULT = "result"


def begin_race(ui: Ui, host: GameHost, setup: RaceSetup) -> "RaceScene":
    host.players.learn(name for team in setup.teams for name in team.players)
    return RaceScene(ui, host, host.begin(RACE, setup))


class RaceScene(ContestScene[Race]):
    """The board during a race."""

    title = tr("The Sock Race")

    def __init__(self, ui: Ui, host: GameHost, ledger: Ledger[Race]) -> None:
        super().__init__(ui, host, ledger)
        self.referee = RaceMenus(ui, host, self.table, self.close)
        self._bests = PersonalBests(ui, host, ledger)
        self._scorer: tuple[Hashable, StripMenu] | None = None
        self._results: Results | None = None
        self._landed_until_us = 0
        self._passed_us: dict[int, int] = {}
        self._list_announced = False
        if self.game.spin_wanted:
            self.preloads = preload_wheel(self.game.setup.wheel, WHEEL)

    @property
    def showing(self) -> RaceShowing:
        view, phase = self.view, self.game.phase
        if phase is RacePhase.OVER:
            return RaceShowing.RESULT
        if phase is RacePhase.SPIN:
            return (
                RaceShowing.PICKER
                if self.cardboard and not view.arrow.moving
                else RaceShowing.WHEEL
            )
        if self.game.start:
            signalling = phase is not RacePhase.RACING or view.signal is Signal.GO
            return RaceShowing.SIGNAL if signalling else RaceShowing.LANES
        if self.ui.clock.now_us() < self._landed_until_us:
            return RaceShowing.LANDED
        return RaceShowing.PICKER if phase is RacePhase.CHOOSE else RaceShowing.LANES

    @property
    def menu(self) -> Menu:
        """The tiles in the strip, or else the grid of pictures, while either is on show."""
        if strip := self._strip:
            return strip.menu
        race = self.game  # It has no points, so its choices show none.
        return self.picker(race.setup.wheel, lambda: [replace(i, points=1) for i in race.choices])

    def moment(self) -> Hashable:
        return self.showing

    def label(self, ruling: Input) -> str:
        return race_words.label(self.game, ruling)

    def wipe_key(self) -> Hashable:
        """Nothing that may be showing a ruling is wiped in."""
        showing = self.showing
        racing = showing is RaceShowing.LANES and self.game.phase is RacePhase.RACING
        return showing if racing or showing is RaceShowing.PICKER else None

    def update(self) -> None:
        super().update()
        race = self.game
        if not race.run.drawn:
            self._list_announced = False
        elif not self._list_announced and self.showing is RaceShowing.LANES:
            self._list_announced = True
            result = partial(Results(race).draw, age_us=0, drop=0)
            self.preloads = [*preload_run(race), result]
            self.ui.audio.prepare(commentary.likely_remarks(race))
            if words := commentary.opening_words(race):
                self.ui.audio.say(words)

    def on_change(self, old: View[Race], new: View[Race]) -> None:
        ui, race, now_us = self.ui, new.game, self.ui.clock.now_us()
        if race.revision != old.game.revision:
            self._landed_until_us = now_us + LANDED_US if old.arrow.moving else 0
        for before, lane in zip(old.game.run.lanes, race.run.lanes, strict=False):
            if len(lane.splits) != len(before.splits):
                self._passed_us[lane.team] = now_us
        if race.run.over or not race.run.drawn:
            self.referee.close_strip()
        if commentary.was_undone(old.game, race):
            ui.banner.notify(tr("Undone: {what}", what=race_words.undo_text(old.game)))
        elif self.cardboard and len(race.run.entries) > len(old.game.run.entries):
            ui.banner.notify(passed_over(race))
        else:
            ui.banner.notify(commentary.sent_back(old.game, race))
        cue, words = commentary.remark_on(old.game, race)
        if cue:
            ui.audio.play(cue)
        if words := self._bests.announce(new.game, words):
            ui.audio.say(words)

    def on_event(self, event: pygame.Event) -> bool:
        if (team := later_team_pressed(self.ui, event)) is None or team >= len(self.game.names):
            return False
        if strip := self.referee.strip:
            strip.on_team(team)
        else:
            self._mark_a_find(team)
        return True

    def on_action(self, action: Action) -> None:
        deliberate, showing = self.is_deliberate(action), self.showing
        if strip := self.referee.strip:
            if not strip.on_action(action) and action is Action.BACK:
                self.referee.close_strip()
            return
        has_menu = showing is RaceShowing.PICKER or self._strip is not None
        if action is Action.OK:
            self._go_on(showing, deliberate, has_menu)
        elif action is Action.BACK:
            self.referee.open_menu()
        elif action is Action.SAY_AGAIN:
            self.say_again()
        elif action is Action.UNDO:
            self.undo()
        elif action in TEAM_ACTIONS:
            self._mark_a_find(TEAM_ACTIONS.index(action))
        elif has_menu and self.menu.on_action(action):
            # With two buttons, teams that are home are not worth a press each.
            while action is Action.NO and self._strip and not self.menu.chosen.on_select:
                self.menu.on_action(action)
        elif action is Action.NO and showing is RaceShowing.RESULT:
            if deliberate:
                self.close()
        elif action is Action.NO and Reject(NOW) in self.offers:
            if deliberate:
                self.rule(Reject(NOW))
        elif action in (*FOUL_KEYS, Action.NO, Action.VOID) and showing is not RaceShowing.RESULT:
            self.referee.ask_which_team(action)

    def hints(self) -> list[Hint]:
        race, showing = self.game, self.showing
        if strip := self.referee.strip:
            return [*strip.hints(), Hint(Action.BACK, tr("Carry on"))]
        what = tr("Undo {what}", what=race_words.undo_text(race))
        crowded = self.offers.of(Foul) and len(said(what)) > _LONGEST_BESIDE_FOULS
        undo = self.hint(Action.UNDO, Undo(NOW), "" if crowded else what)
        by_menu = self.ui.hands == "buttons" or race.phase is RacePhase.RACING
        pause = Hint(Action.BACK, tr("Referee’s menu") if by_menu else tr("Pause"))
        if race.winner is not None and End(NOW) in self.offers:
            pause = Hint(Action.BACK, tr("End it, and more"))
        fouls = [*self.say_again_hints(), *self.foul_hints()]
        match showing:
            case RaceShowing.WHEEL:
                return [*self.spin_hints(), *undo, pause]
            case RaceShowing.LANDED:
                return [Hint(Action.OK, tr("Go on")), *undo, pause]
            case RaceShowing.PICKER:
                return [*self.menu.hints(tr("Pick")), *undo, pause]
            case RaceShowing.RESULT:
                again = [Hint(Action.OK, tr("Next heat"))] if race.setup.heat < MAX_HEATS else []
                paper = Hint(Action.BACK, tr("Print, and more"))
                return [*again, Hint(Action.NO, trc("stop playing", "Finish")), paper, *undo]
            case _ if Confirm(NOW) in self.offers:
                return [*self.claim_hints(), pause, *undo]
            case _ if self._strip and self.ui.hands == "keyboard":
                return [pause, *undo, *fouls]  # Each tile names its own key.
            case _ if scorer := self._strip:
                return [*scorer.menu.hints(tr("Found it")), pause, *undo, *fouls]
            case _ if start := self.hint(Action.OK, BeginCountdown(NOW)):
                return [*start, *undo, pause, *fouls]
            case _ if not self.offers.of(TakeBack):
                return [*undo, pause, *fouls]
        # The footer has no room for both, and the menu offers a forfeit too.
        undo_or_forfeit = undo or [Hint(Action.VOID, trc("race", "Forfeit"))]
        return [pause, Hint(Action.NO, tr("Take back")), *undo_or_forfeit, *fouls]

    def draw(self, canvas: Canvas) -> None:
        if self.ui.scenes[-1] is not self:
            self.update()  # Unlike a match, a race can move on beneath a dialog.
        ui, race, showing = self.ui, self.game, self.showing
        if showing is RaceShowing.RESULT:
            if self._results is None or self._results.race.revision != race.revision:
                self._results = Results(race)
            self._results.draw(canvas, self.age_us(), self._drop(self.moment_us))
            if race.winner is not None:
                draw_confetti(canvas, ui.progress(self.moment_us, CONFETTI_US))
        elif showing is RaceShowing.PICKER:
            self._draw_picker(canvas)
        elif showing in (RaceShowing.WHEEL, RaceShowing.LANDED):
            draw_spinning(canvas, ui, self.view)
        else:
            self._draw_the_track(canvas, showing)

    @property
    def _strip(self) -> StripMenu | None:
        """The referee's open menu; or, with no team buttons, a tile for each team's next find."""
        race = self.game
        if self.referee.strip or race.options.buttons != "referee":
            return self.referee.strip
        teams = tuple(lane.team for lane in race.run.lanes if lane.searching)
        if race.phase is not RacePhase.RACING or race.run.claims or not teams:
            return None
        by_keys = self.ui.hands == "keyboard"
        if self._scorer is None or self._scorer[0] != (teams, by_keys):
            self._scorer = ((teams, by_keys), self._new_scorer(teams))
        return self._scorer[1]

    def _new_scorer(self, searching: tuple[int, ...]) -> StripMenu:
        def row(team: int) -> Row:
            mark = partial(self._mark_a_find, team) if team in searching else None
            found, key = self.label(Award(NOW, team)), self._marking_key(team)
            return Row(joined(": ", (key, found)) if key else found, mark, picture=sock_of(team))

        run = self.game.run
        if not is_crowded(run):
            return StripMenu(self.ui, "", [row(team) for team in searching])
        # The lanes are the tiles, so every team keeps its place and the cursor stays put.
        scorer = StripMenu(self.ui, "", [row(lane.team) for lane in run.lanes])
        scorer.menu.columns = column_count(run)
        scorer.menu.index = self._scorer[1].menu.index if self._scorer else 0
        return scorer

    def _marking_key(self, team: int) -> str:
        return marking_key(self.ui, team) if self.ui.hands == "keyboard" else ""

    def _mark_a_find(self, team: int) -> None:
        lane = self.game.run.lane(team)
        if Award(NOW, team) in self.offers:
            self.rule(Award(NOW, team))
        elif lane and lane.frozen:
            self.ui.banner.notify(tr("{team} is frozen", team=self.game.names[team]))

    def _go_on(self, showing: RaceShowing, deliberate: bool, has_menu: bool) -> None:
        if showing is RaceShowing.WHEEL:
            self.spin()
        elif showing is RaceShowing.LANDED:
            self._landed_until_us = 0
        elif showing is RaceShowing.RESULT:
            setup = next_heat(self.game, self.table.ledger.recording.id)
            if deliberate and (self.ui.from_a_phone or self.age_us() >= RESULT_US) and setup:
                self.close()  # First, so that the rig is never at two tables.
                self.open(begin_race(self.ui, self._host, setup))
        elif not deliberate:
            return
        elif has_menu:
            self.menu.on_action(Action.OK)
        elif Confirm(NOW) in self.offers:
            self.rule(Confirm(NOW))
        else:
            self.rule(BeginCountdown(NOW))

    def _drop(self, since_us: int) -> float:
        return 40 * (1 - spring(self.ui.progress(since_us, ENTRANCE_US)))

    def _draw_the_track(self, canvas: Canvas, showing: RaceShowing) -> None:
        race, strip = self.game, self._strip
        clock_us = race.run.clock_us(self.table.ledger.now_us())
        if showing is RaceShowing.SIGNAL:
            signal = Signal.STOP if self.view.signal is Signal.OFF else self.view.signal
            draw_countdown(canvas, race, signal)
        else:
            self._draw_lanes(canvas, clock_us)
        draw_clock(canvas, (strip and strip.title) or race_words.title_of(race), clock_us)
        if strip and (self.referee.strip or not is_crowded(race.run)):
            strip.draw(canvas)
        else:
            draw_strip(canvas, self.view)

    def _draw_lanes(self, canvas: Canvas, clock_us: int) -> None:
        race, cards, crowded = self.game, cards_of(self.game.run), is_crowded(self.game.run)
        if crowded and not self.referee.strip and (scorer := self._strip):
            draw_cursor(canvas, cards[min(scorer.menu.index, len(cards) - 1)])
        for lane, card in zip(race.run.lanes, cards, strict=True):
            team = lane.team
            drop = self._drop(self._passed_us.get(team, -ENTRANCE_US))
            key = self._marking_key(team) if crowded else self.team_keys[team]
            draw_lane(canvas, race, lane, key, card, clock_us, drop)
            draw_lane_wait(canvas, self.view.waits, team, card)
            if race.options.buttons == "referee" and not self.referee.strip:
                canvas.hotspot(card, partial(self._mark_a_find, team))

    def _draw_picker(self, canvas: Canvas) -> None:
        race, who = self.game, report.spinner(self.game)
        title = (
            tr("What did {player} spin?", player=who)
            if race.spin_wanted
            else tr("Free choice! {player} picks", player=who)
        )
        about = tr(
            "Item {number} of {total}", number=len(race.run.entries) + 1, total=race.run.length
        )
        if race.is_run_off:
            about = tr("Dead heat: the run-off")
        elif race.run.entries:
            about = tr("{place}, after {item}", place=about, item=race.run.entries[-1].item.name)
        if race.play.wrong_handed:
            about = joined(" ", (tr("Wrong Handed!"), about))
        draw_title(canvas, title, about)
        self.menu.draw(canvas, CONTENT)

"""The referee's menus. They hold every ruling, so that two buttons can run a race.

While the clock runs, a menu opens in the strip: the teams are still racing, and must see their
lanes. Otherwise it is the usual pause menu.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import NOW, Award, Excuse, Foul, Input, Restart, Undo
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.rules.race.state import Lane, Phase
from sockgame.rules.race.transitions import Race
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.table.table import Table
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.match.referee_menu import FOUL_KEYS, sock_of
from sockgame.tv.phones.scene import PhonesScene
from sockgame.tv.race.strip import STRIP
from sockgame.words.match import FOUL_NAMES
from sockgame.words.race import undo_text


class StripMenu:
    """A row of tiles. They stay as they were opened, so none moves from under the referee."""

    def __init__(self, ui: Ui, title: str, rows: Sequence[Row], teams: Sequence[int] = ()) -> None:
        """The first rows stand for `teams`, and answer to those teams' number keys."""
        self.title = title
        self._keyed = {TEAM_ACTIONS[team]: row for team, row in zip(teams, rows, strict=False)}
        self.menu = Menu(
            ui, lambda: rows, columns=len(rows), row_height=STRIP.height, tiles=True, size=28
        )

    def on_action(self, action: Action) -> bool:
        if (row := self._keyed.get(action)) and row.on_select:
            row.on_select()
            return True
        return self.menu.on_action(action)

    def hints(self) -> list[Hint]:
        return [*self.menu.hints(), *(Hint(key, row.label) for key, row in self._keyed.items())]

    def draw(self, canvas: Canvas) -> None:
        self.menu.draw(canvas, STRIP)


class Referee:
    def __init__(
        self, ui: Ui, phone_bridge: PhoneBridge, table: Table[Race], leave: Callable[[], object]
    ) -> None:
        self._phone_bridge = phone_bridge
        self.strip: StripMenu | None = None
        self._ui = ui
        self._table = table
        self._leave = leave

    def open_menu(self) -> None:
        if self._race.phase is not Phase.RACING:
            self._pause()
            return
        lanes = self._lanes_to_rule_on()
        teams = [self._team_row(lane, partial(self._open_team_strip, lane.team)) for lane in lanes]
        pause = Row("Pause", self._stop_the_clock, icon="stopwatch")
        # "Carry on" is chosen first, so that a stray OK rules on nothing.
        rows = [*teams, *self._race_rows("Undo"), pause, Row("Carry on", icon="play")]
        self._open_strip("Referee", rows, lanes)
        if self.strip:
            self.strip.menu.index = len(rows) - 1

    def ask_which_team(self, action: Action) -> None:
        """For a foul's key, NO (take a slap back) and VOID (forfeit)."""
        lanes, ruling = self._lanes_to_rule_on(), _ruling_for(action)
        if action is Action.NO:
            title, lanes = "Take back", [it for it in lanes if it.splits and not it.confirmed]
        elif action is Action.VOID:
            title = "Forfeit"
        else:
            title, lanes = FOUL_NAMES[FOUL_KEYS[action]], [it for it in lanes if not it.confirmed]
        if lanes:
            rows = [self._team_row(lane, self._ruling(ruling(lane.team))) for lane in lanes]
            self._open_strip(f"{title}: who?", rows, lanes)

    def close_strip(self) -> None:
        self.strip = None

    @property
    def _race(self) -> Race:
        return self._table.view.game

    def _ruling(self, entry: Input) -> Callable[[], None]:
        return partial(self._table.submit, entry)

    def _lanes_to_rule_on(self) -> list[Lane]:
        run = self._race.run
        return [lane for lane in run.lanes if run.drawn and not lane.forfeited]

    def _team_row(self, lane: Lane, on_select: Callable[[], object]) -> Row:
        return Row(self._race.setup.teams[lane.team].name, on_select, picture=sock_of(lane.team))

    def _race_rows(self, undo_label: str) -> list[Row]:
        race, run, rows = self._race, self._race.run, []
        if race.undoes:
            rows.append(Row(undo_label, self._ruling(Undo(NOW)), icon="undo"))
        if len(run.claims) > 1:
            rows.append(Row("Dead heat", self._ruling(Tie(NOW)), icon="dead-heat"))
        if not (run.over or run.claims) and (run.under_way or race.is_run_off):
            label = "Share the place" if race.is_run_off and not run.drawn else "End here"
            rows.append(Row(label, self._ruling(End(NOW)), icon="race"))
        return rows

    def _rulings_on(self, team: int) -> list[Row]:
        race, rows = self._race, []
        if (lane := race.run.lane(team)) is None:
            return []
        if lane.searching and not lane.frozen and race.phase is Phase.RACING:
            rows.append(Row("Found it", self._ruling(Award(NOW, team)), icon="tick"))
        if not (lane.confirmed or race.run.over):
            if lane.splits:
                rows.append(Row("Take back", self._ruling(TakeBack(NOW, team)), icon="undo"))
            rows += [
                Row(FOUL_NAMES[kind], self._ruling(Foul(NOW, team, kind)), icon=kind)
                for kind in FOUL_KEYS.values()
            ]
        return [*rows, Row("Forfeit", self._ruling(Forfeit(NOW, team)), icon="cross")]

    def _open_strip(self, title: str, rows: Sequence[Row], lanes: Sequence[Lane] = ()) -> None:
        closing = [replace(row, on_select=partial(self._answer, row.on_select)) for row in rows]
        self.strip = StripMenu(self._ui, title, closing, [lane.team for lane in lanes])

    def _answer(self, then: Callable[[], object] | None) -> None:
        self.close_strip()
        if then:
            then()

    def _open_team_strip(self, team: int) -> None:
        rows = [Row("Carry on", icon="play"), *self._rulings_on(team)]
        self._open_strip(self._race.setup.teams[team].name, rows)

    def _stop_the_clock(self) -> None:
        self._table.submit(Restart(NOW))
        self._pause()

    def _pause(self) -> None:
        ui, race = self._ui, self._race
        rows = [Row("Carry on", icon="play"), *self._race_rows(f"Undo {undo_text(race)}")]
        for lane in self._lanes_to_rule_on():
            row = self._team_row(lane, partial(self._open_team_dialog, lane.team))
            rows.append(replace(row, label=f"Rule on {row.label}"))
        if self._phone_bridge.switch:
            rows.append(
                Row(
                    "Phones",
                    lambda: ui.scenes.open(PhonesScene(ui, self._phone_bridge)),
                    icon="phone",
                )
            )
        rows.append(Row("Save and leave", self._leave, icon="power"))
        ui.scenes.open(Dialog(ui, "Paused", choices=rows, columns=2))

    def _open_team_dialog(self, team: int) -> None:
        race, rows = self._race, [Row("Carry on", icon="play"), *self._rulings_on(team)]
        if race.options.buttons != "referee" and not race.run.over:
            excused = race.contacts[team].excused
            excuse = self._ruling(Excuse(NOW, team, on=not excused))
            rows.append(Row("Excuse from the block", excuse, ticked=excused, icon="hand"))
        text = "A foul freezes the team. Passing on with a wrong item forfeits the race."
        self._ui.scenes.open(Dialog(self._ui, race.setup.teams[team].name, text, rows, columns=2))


def _ruling_for(action: Action) -> Callable[[int], Input]:
    if action in FOUL_KEYS:
        return lambda team: Foul(NOW, team, FOUL_KEYS[action])
    return partial(TakeBack if action is Action.NO else Forfeit, NOW)

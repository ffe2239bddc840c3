"""The referee's menus. They hold every ruling, so that two buttons can run a race.

While the clock runs, a menu opens in the strip: the teams are still racing, and must see their
lanes. Otherwise it is the usual pause menu.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import FOUL_KINDS, NOW, Award, Excuse, Foul, Input, Restart, Undo
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.rules.race.state import RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.table.table import Table
from sockgame.tv.contest.rulings import CARRY_ON, FOUL_KEYS, OfferRows, phones_row, sock_of
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.menu import GAP, Menu, Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Ui
from sockgame.tv.printing.results import results_rows
from sockgame.tv.race.changing import LineUpMenus
from sockgame.tv.race.crowd import is_crowded
from sockgame.tv.race.strip import STRIP
from sockgame.tv.services import GameHost
from sockgame.words.contest import FOUL_NAMES
from sockgame.words.race import label, undo_text

_MOST_TILES = 9


class StripMenu:
    """A row of tiles. They stay as they were opened, so none moves from under the referee."""

    def __init__(self, ui: Ui, title: str, rows: Sequence[Row], teams: Sequence[int] = ()) -> None:
        """The first rows stand for `teams`, and answer to those teams' number keys."""
        self.title = title
        self._keyed = dict(zip(teams, rows, strict=False))
        self.menu = Menu(
            ui, lambda: rows, columns=len(rows), row_height=STRIP.height, tiles=True, size=28
        )
        if len(rows) > _MOST_TILES or len(teams) > len(TEAM_ACTIONS):
            columns, height = -(-len(rows) // 2), (STRIP.height - GAP) / 2
            self.menu = Menu(ui, lambda: rows, columns=columns, row_height=height, size=28)

    def on_action(self, action: Action) -> bool:
        if action in TEAM_ACTIONS:
            return self.on_team(TEAM_ACTIONS.index(action))
        return self.menu.on_action(action)

    def on_team(self, team: int) -> bool:
        if (row := self._keyed.get(team)) and row.on_select:
            row.on_select()
        return row is not None

    def hints(self) -> list[Hint]:
        few = all(team < len(TEAM_ACTIONS) for team in self._keyed)
        keys = (Hint(TEAM_ACTIONS[team], row.label) for team, row in self._keyed.items() if few)
        return [*self.menu.hints(), *keys]

    def draw(self, canvas: Canvas) -> None:
        self.menu.draw(canvas, STRIP)


class RaceMenus:
    """Opens the referee's menus, in the strip or over the board."""

    def __init__(
        self, ui: Ui, host: GameHost, table: Table[Race], leave: Callable[[], object]
    ) -> None:
        self.strip: StripMenu | None = None
        self._ui = ui
        self._host = host
        self._table = table
        self._leave = leave

    def open_menu(self) -> None:
        asked = self._ask()
        if asked.game.phase is not RacePhase.RACING:
            self._pause()
            return

        def stop_the_clock() -> None:
            asked.answer(Restart(NOW))
            self._pause()

        teams = _teams_to_rule_on(asked)
        rows = [_team_row(asked, team, partial(self._open_team_strip, team)) for team in teams]
        if is_crowded(asked.game.run):
            ask = partial(self._open_strip, "Which team?", rows, teams)
            rows, teams = [Row("Rule on a team", ask, icon="teams")], []
        rows += [*_race_rows(asked, "Undo"), Row("Pause", stop_the_clock, icon="stopwatch")]
        # "Carry on" is chosen first, so that a stray OK rules on nothing.
        self._open_strip("Referee", [*rows, CARRY_ON], teams).menu.index = len(rows)

    def ask_which_team(self, action: Action) -> None:
        """For a foul's key, NO (take a slap back) and VOID (forfeit)."""
        asked = self._ask()
        rulings: Sequence[Foul | TakeBack | Forfeit]
        if kind := FOUL_KEYS.get(action):
            title, rulings = FOUL_NAMES[kind], [f for f in asked.offers.of(Foul) if f.kind == kind]
        elif action is Action.NO:
            title, rulings = "Take back", asked.offers.of(TakeBack)
        else:
            title, rulings = "Forfeit", asked.offers.of(Forfeit)
        if rulings:
            rows = [_team_row(asked, it.team, partial(self._rule, asked, it)) for it in rulings]
            self._open_strip(f"{title}: who?", rows, [ruling.team for ruling in rulings])

    def close_strip(self) -> None:
        self.strip = None

    def _ask(self) -> OfferRows[Race]:
        return OfferRows(self._ui, self._table)

    def _rule(self, asked: OfferRows[Race], ruling: Input) -> None:
        if isinstance(ruling, Foul) and asked.offers.rulings[ruling].repeats:
            again = asked.row(ruling, f"{FOUL_NAMES[ruling.kind]} again")
            self._open_strip("Already called", [CARRY_ON, *again])
        else:
            asked.answer(ruling)

    def _team_rows(self, asked: OfferRows[Race], team: int) -> list[Row]:
        labels: dict[Input, str] = {
            Award(NOW, team): "Found it",
            TakeBack(NOW, team): "Take back",
            **{Foul(NOW, team, kind): FOUL_NAMES[kind] for kind in FOUL_KINDS},
            Forfeit(NOW, team): "Forfeit",
        }
        return [CARRY_ON] + [
            replace(row, on_select=partial(self._rule, asked, ruling))
            for ruling, text in labels.items()
            for row in asked.row(ruling, text)
        ]

    def _open_strip(self, title: str, rows: Sequence[Row], teams: Sequence[int] = ()) -> StripMenu:
        closing = [replace(row, on_select=partial(self._answer, row.on_select)) for row in rows]
        self.strip = StripMenu(self._ui, title, closing, teams)
        return self.strip

    def _answer(self, then: Callable[[], object] | None) -> None:
        self.close_strip()
        if then:
            then()

    def _open_team_strip(self, team: int) -> None:
        asked = self._ask()
        self._open_strip(asked.game.names[team], self._team_rows(asked, team))

    def _pause(self) -> None:
        ui, asked = self._ui, self._ask()
        race, host = asked.game, self._host
        rows = [CARRY_ON]
        if race.run.over:
            rows += results_rows(ui, host, self._table.ledger.recording.id)
        rows += _race_rows(asked, f"Undo {undo_text(race)}")
        teams = [
            _team_row(asked, team, partial(self._open_team_dialog, team))
            for team in _teams_to_rule_on(asked)
        ]
        if is_crowded(race.run) and teams:
            which = Dialog(ui, "Rule on which team?", choices=teams, columns=3)
            rows.append(Row("Rule on a team", partial(ui.scenes.open, which), icon="hand"))
        else:
            rows += [replace(row, label=f"Rule on {row.label}") for row in teams]
        rows += LineUpMenus(ui, host.players, asked).rows()
        rows += phones_row(ui, host.phone_bridge)
        rows.append(Row("Save and leave", self._leave, icon="power"))
        ui.scenes.open(Dialog(ui, "Paused", choices=rows, columns=2))

    def _open_team_dialog(self, team: int) -> None:
        asked = self._ask()
        rows = self._team_rows(asked, team)
        for on in (True, False):
            rows += asked.row(Excuse(NOW, team, on), "Excuse from the block")
        text = "A foul freezes the team. Passing on with a wrong item forfeits the race."
        self._ui.scenes.open(Dialog(self._ui, asked.game.names[team], text, rows, columns=2))


def _teams_to_rule_on(asked: OfferRows[Race]) -> list[int]:
    return [forfeit.team for forfeit in asked.offers.of(Forfeit)]


def _team_row(asked: OfferRows[Race], team: int, on_select: Callable[[], object]) -> Row:
    return Row(asked.game.names[team], on_select, picture=sock_of(team))


def _race_rows(asked: OfferRows[Race], undo_label: str) -> list[Row]:
    rows = asked.row(Undo(NOW), undo_label)
    for ruling in (Tie(NOW), End(NOW)):
        rows += asked.row(ruling, label(asked.game, ruling))
    return rows

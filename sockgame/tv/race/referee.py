"""The referee's menus. They hold every ruling, so that two buttons can run a race.

While the clock runs, a menu opens in the strip: the teams are still racing, and must see their
lanes. Otherwise it is the usual pause menu.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sockgame.devices.controls import TEAM_ACTIONS, Action
from sockgame.rules.inputs import FOUL_KINDS, NOW, Award, Excuse, Foul, Input, Restart, Undo
from sockgame.rules.offers import ANY_REVIEW
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.rules.race.state import RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.table.disputes import Dispute
from sockgame.table.table import Table
from sockgame.text import tr, trc
from sockgame.tv.contest.pause_menu import PauseMenu, dimmed_unless, fixed_phones_row
from sockgame.tv.contest.picker import widest_word
from sockgame.tv.contest.rulings import CARRY_ON, FOUL_KEYS, OfferRows, sock_of
from sockgame.tv.disputes.scene import review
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
from sockgame.words.race import label, title_of, undo_text

_MOST_TILES = 9
_NO_LIST = tr("The list is still to be spun")


class StripMenu:
    """A row of tiles. They stay as they were opened, so none moves from under the referee."""

    def __init__(self, ui: Ui, title: str, rows: Sequence[Row], teams: Sequence[int] = ()) -> None:
        """The first rows stand for `teams`, and answer to those teams' number keys."""
        self.title = title
        self._keyed = dict(zip(teams, rows, strict=False))
        self.menu = Menu(
            ui, lambda: rows, columns=len(rows), row_height=STRIP.height, tiles=True, size=28
        )
        narrow = widest_word(row.label for row in rows) > STRIP.width / len(rows) - GAP - 14
        if narrow or len(rows) > _MOST_TILES or len(teams) > len(TEAM_ACTIONS):
            columns, height = -(-len(rows) // 2), (STRIP.height - GAP) / 2
            beside_a_picture = STRIP.columns(columns, GAP)[0].width - height - 40
            fitted = [
                replace(row, icon=None, picture=None)
                if widest_word([row.label]) > beside_a_picture
                else row
                for row in rows
            ]
            self.menu = Menu(ui, lambda: fitted, columns=columns, row_height=height, size=28)

    def on_action(self, action: Action) -> bool:
        if action in TEAM_ACTIONS:
            return self.on_team(TEAM_ACTIONS.index(action))
        return self.menu.on_action(action)

    def on_team(self, team: int) -> bool:
        if (row := self._keyed.get(team)) and row.on_select and not row.dimmed:
            row.on_select()
        return row is not None

    def hints(self) -> list[Hint]:
        few = all(team < len(TEAM_ACTIONS) for team in self._keyed)
        keyed = {team: row for team, row in self._keyed.items() if few and not row.dimmed}
        keys = (Hint(TEAM_ACTIONS[team], row.label) for team, row in keyed.items())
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

        rows = _team_rows_of(asked, self._open_team_strip)
        teams = list(range(len(rows)))
        if _has_many_teams(asked.game):
            ask = partial(self._open_strip, tr("Which team?"), rows, teams)
            rows, teams = [Row(tr("Rule on a team"), ask, icon="teams")], []
        rows += [*_race_rows(asked, tr("Undo")), Row(tr("Pause"), stop_the_clock, icon="stopwatch")]
        # "Carry on" is chosen first, so that a stray OK rules on nothing.
        self._open_strip(tr("Referee"), [*rows, CARRY_ON], teams).menu.index = len(rows)

    def ask_which_team(self, action: Action) -> None:
        """For a foul's key, NO (take a slap back) and VOID (forfeit)."""
        asked = self._ask()
        rulings: Sequence[Foul | TakeBack | Forfeit]
        if kind := FOUL_KEYS.get(action):
            title, rulings = FOUL_NAMES[kind], [f for f in asked.offers.of(Foul) if f.kind == kind]
        elif action is Action.NO:
            title, rulings = tr("Take back"), asked.offers.of(TakeBack)
        else:
            title, rulings = trc("race", "Forfeit"), asked.offers.of(Forfeit)
        if rulings:
            rows = [_team_row(asked, it.team, partial(self._rule, asked, it)) for it in rulings]
            self._open_strip(
                tr("{ruling}: who?", ruling=title), rows, [ruling.team for ruling in rulings]
            )

    def close_strip(self) -> None:
        self.strip = None

    def _ask(self) -> OfferRows[Race]:
        return OfferRows(self._ui, self._table)

    def _rule(self, asked: OfferRows[Race], ruling: Input) -> None:
        if isinstance(ruling, Foul) and asked.offers.rulings[ruling].repeats:
            again = asked.row(ruling, tr("{foul} again", foul=FOUL_NAMES[ruling.kind]))
            self._open_strip(tr("Already called"), [CARRY_ON, *again])
        else:
            asked.answer(ruling)

    def _team_rows(self, asked: OfferRows[Race], team: int) -> list[Row]:
        labels: dict[Input, str] = {
            Award(NOW, team): tr("Found it"),
            TakeBack(NOW, team): tr("Take back"),
            **{Foul(NOW, team, kind): FOUL_NAMES[kind] for kind in FOUL_KINDS},
            Forfeit(NOW, team): trc("race", "Forfeit"),
        }
        return [CARRY_ON] + [
            replace(asked.fixed_row(ruling, text), on_select=partial(self._rule, asked, ruling))
            for ruling, text in labels.items()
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
        undone = undo_text(race)
        undo, tie, end = _race_rows(asked, tr("Undo {what}", what=undone) if undone else tr("Undo"))
        printing = results_rows(ui, host, self._table.ledger.recording.id)
        look = Row(
            tr("Review a call"), partial(review, ui, Dispute.live(self._table)), icon="stopwatch",
            note=tr("The teams’ buttons against GO, for a disputed start, foul or place"),
        )  # fmt: skip
        rows = [
            CARRY_ON,
            undo,
            Row(tr("Save and leave"), self._leave, icon="power"),
            tie,
            end,
            dimmed_unless(ANY_REVIEW in asked.offers, look, tr("Nothing has been called yet")),
            *(
                dimmed_unless(race.run.over, row, tr("The race is not over yet"))
                for row in printing
            ),
            LineUpMenus(ui, host.players, asked).row(),
        ]
        teams = _team_rows_of(asked, self._open_team_dialog)
        if _has_many_teams(race):
            which = Dialog(ui, tr("Rule on which team?"), choices=teams, columns=3)
            row = Row(tr("Rule on a team"), partial(ui.scenes.open, which), icon="hand")
            rows.append(dimmed_unless(asked.offers.of(Forfeit), row, _NO_LIST))
        else:
            rows += [replace(row, label=tr("Rule on {team}", team=row.label)) for row in teams]
        rows.append(fixed_phones_row(ui, host.phone_bridge))
        ui.scenes.open(PauseMenu(ui, title_of(race), rows))

    def _open_team_dialog(self, team: int) -> None:
        asked = self._ask()
        rows = self._team_rows(asked, team)
        excuse = Excuse(NOW, team, not asked.game.contacts[team].excused)
        rows.append(asked.fixed_row(excuse, tr("Excuse from the block")))
        text = tr("A foul freezes the team. Passing on with a wrong item forfeits the race.")
        self._ui.scenes.open(Dialog(self._ui, asked.game.names[team], text, rows, columns=2))


def _has_many_teams(race: Race) -> bool:
    return is_crowded(race.play.runs[0])  # So that a run-off moves no row.


def _team_rows_of(asked: OfferRows[Race], rule_on: Callable[[int], object]) -> list[Row]:
    why_not = tr("That team is out of this run") if asked.game.run.drawn else _NO_LIST
    return [
        dimmed_unless(
            Forfeit(NOW, team) in asked.offers,
            _team_row(asked, team, partial(rule_on, team)),
            why_not,
        )
        for team in range(len(asked.game.names))
    ]


def _team_row(asked: OfferRows[Race], team: int, on_select: Callable[[], object]) -> Row:
    return Row(asked.game.names[team], on_select, picture=sock_of(team))


def _race_rows(asked: OfferRows[Race], undo_label: str) -> list[Row]:
    race = asked.game
    return [
        asked.fixed_row(Undo(NOW), undo_label, why_not=tr("Nothing to take back")),
        asked.fixed_row(Tie(NOW), label(race, Tie(NOW)), why_not=tr("It takes two claims to tie")),
        asked.fixed_row(
            End(NOW), label(race, End(NOW)),
            why_not=tr("A race can be ended once it is under way and no claim is waiting"),
        ),
    ]  # fmt: skip

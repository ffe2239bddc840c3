"""Before the draw: the teams, the format, and how long each format would take."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import count
from pathlib import Path

import pygame
from msgspec.structs import replace

from sockgame.art import palette
from sockgame.rules.options import Team, usual_target
from sockgame.table.tournaments import TournamentService
from sockgame.text import joined, sentences, tr, trc
from sockgame.tournament.estimate import LengthEstimate, estimates
from sockgame.tournament.plan import (
    THIRD_PLACE_FORMATS,
    Format,
    Plan,
    Targets,
    fewest_teams,
    most_teams,
    rounds_for,
)
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Scene, Ui
from sockgame.tv.kit.text_entry import TextEntry, is_paste
from sockgame.tv.kit.widgets import draw_card, draw_title
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.arrangement_rows import tables_row, target_rows
from sockgame.tv.tournament.asking import when_answered
from sockgame.tv.tournament.draw_changes import rounds_row
from sockgame.tv.tournament.entry_list import EntryListScene
from sockgame.words.forecast import estimate_texts
from sockgame.words.languages import said
from sockgame.words.standings import tie_breaks_text
from sockgame.words.time_of_day import clock_text
from sockgame.words.tournament import FORMAT_TITLES, teams_text

_MENU = Box(CONTENT.x, CONTENT.y, 860, CONTENT.height)
_CARD = Box(996, CONTENT.y, CONTENT.right - 996, CONTENT.height - 10)
_DEADLINE_STEP_S = 15 * 60
_FURTHEST_DEADLINE_S = 10 * 3600
_ABOUT: dict[Format, str] = {
    "knockout": tr("One loss and you are out"),
    "double-knockout": tr("Two losses and you are out"),
    "round-robin": tr("Everyone plays everyone"),
    "groups": tr("The top two of each group go through"),
    "swiss": tr("Nobody is out, and like meets like"),
}
_SMALL_PRINT: dict[Format, str] = {
    "knockout": tr("The top seeds get any byes."),
    "double-knockout": tr("If the unbeaten team loses the final, it is played again."),
}


class SetupScene(MenuScene):
    """Makes a plan and draws it, and then gives way to a `board`."""

    title = tr("New tournament")

    def __init__(
        self, ui: Ui, host: GameHost, tournaments: TournamentService, board: Callable[[], Scene]
    ) -> None:
        self._host = host
        self._board = board
        self._tournaments = tournaments
        super().__init__(ui)
        self.menu = Menu(ui, self.rows, row_height=60)
        usual = said(tr("Sock Cup"))  # From here on it is the referee's own name for it.
        names = (f"{usual} {number}" if number > 1 else usual for number in count(1))
        name = next(name for name in names if not tournaments.view.has(name))
        self._plan = Plan(name, (), "knockout", win_by=min(2, ui.settings.value.win_by))
        self._shuffle = False
        self._rounds: int | None = None  # Until they are chosen, they follow the number of teams.
        self._finish_by_s: int | None = None
        self._targets_chosen = False
        self._asked: Future[str] | None = None
        self._estimates: list[LengthEstimate] = []

    def rows(self) -> Sequence[Row]:
        plan = self._plan
        formats = [each.format for each in self._estimates] or list(FORMAT_TITLES)
        small_print = _SMALL_PRINT.get(plan.format) or tie_breaks_text(plan.format)
        about = joined(" ", (sentences(_ABOUT[plan.format]), small_print))
        rows = [
            Row(
                tr("Teams"), self._list_teams, value=teams_text(len(plan.teams)), icon="teams",
                note=tr("Type them, paste them, or drop a file on this window."),
            ),
            Row(
                tr("Format"), value=FORMAT_TITLES[plan.format], icon="bracket", note=about,
                on_adjust=lambda step: self._change(format=cycled(formats, plan.format, step)),
            ),
            *self._rounds_rows(),
            tables_row(plan.tables, len(plan.teams), lambda tables: self._change(tables=tables)),
            *target_rows(plan.format, plan.targets, self._choose_targets),
        ]  # fmt: skip
        if plan.format in THIRD_PLACE_FORMATS:
            third = Row(
                tr("Match for third place"), lambda: self._change(third_place=not plan.third_place),
                ticked=plan.third_place, icon="bracket",
                note=tr("Without it, the beaten semi-finalists share third."),
            )  # fmt: skip
            rows.append(third)
        return [
            *rows,
            Row(
                tr("Finish by"), value=self._deadline_text(), on_adjust=self._move_the_deadline,
                icon="stopwatch",
                note=tr("If the night runs late, you are offered ways to catch up."),
            ),
            Row(
                tr("Shuffle the seeds"), self._toggle_shuffle, ticked=self._shuffle, icon="wheel",
                note=tr("Otherwise the order of the list is the seeding, best first."),
            ),
            Row(
                tr("Name"), self._ask_name, value=plan.name, icon="pencil",
                note=tr("It heads the screen and the print."),
            ),
            Row(tr("Make the draw"), self._draw_it, icon="play", note=about),
        ]  # fmt: skip

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)
        self.menu.draw(canvas, _MENU)
        draw_card(canvas, _CARD)
        inner = _CARD.inset(40)
        by_format = {each.format: each for each in self._estimates}
        lines = Box(inner.x, inner.y, inner.width, 500).rows(len(FORMAT_TITLES), 8)
        for line, format in zip(lines, FORMAT_TITLES, strict=True):
            self._draw_format(canvas, line, format, by_format.get(format))
        note = Box(inner.x + 20, inner.y + 516, inner.width - 40, inner.height - 516)
        canvas.paragraph(self.menu.chosen.note, note, Size.BODY, palette.INK, middle=True)

    def on_back(self) -> None:
        if self._plan.teams:
            text = tr("Nothing is saved until the draw is made.")
            choices = [Row(tr("Stay")), Row(tr("Leave, and lose the list of teams"), self.close)]
            self.open(Dialog(self.ui, tr("Leave without a draw?"), text, choices))
        else:
            super().on_back()

    def on_event(self, event: pygame.Event) -> bool:
        return is_paste(event) and self._list_teams().on_event(event)

    def on_file(self, path: Path) -> bool:
        return self is self.ui.scenes[-1] and self._list_teams().on_file(path)

    def _draw_format(
        self, canvas: Canvas, line: Box, format: Format, likely: LengthEstimate | None
    ) -> None:
        chosen = format == self._plan.format
        canvas.panel(line, palette.PLUM if chosen else palette.OAT, 20)
        ink = palette.CREAM if chosen else palette.INK
        left, right, top, low = line.x + 24, line.right - 24, line.y + 30, line.bottom - 24
        title = partial(canvas.text, FORMAT_TITLES[format], left, top, Size.BODY, ink, align="left")
        if likely is None:
            title()
            count, fewest, most = len(self._plan.teams), fewest_teams(format), most_teams(format)
            why = tr("For up to {count} teams", count=most) if count > most else _ABOUT[format]
            why = tr("For {count} teams or more", count=fewest) if 2 <= count < fewest else why
            canvas.text(
                why, left, low, Size.SMALL, ink, align="left", width=right - left, face="body"
            )
            return
        matches, time, ending = estimate_texts(likely, self._tournaments.now_s())
        canvas.text(matches, left, low, Size.SMALL, ink, align="left", face="body")
        end = canvas.text(ending, right, top, Size.BODY, ink, align="right", width=380)
        title(width=end.x - 16 - left)
        canvas.text(
            tr("about {time}", time=time), right, low, Size.SMALL, ink, align="right", face="body"
        )

    def _change(self, **fields: object) -> None:
        plan = replace(self._plan, **fields)
        self._plan = replace(plan, rounds=rounds_for(self._rounds, len(plan.teams)))
        self._estimates = estimates(self._plan)

    def _rounds_rows(self) -> list[Row]:
        def choose(rounds: int) -> None:
            self._rounds = rounds
            self._change()

        count = len(self._plan.teams)
        row = rounds_row(rounds_for(self._rounds, count), count, choose)
        return [row] if self._plan.format == "swiss" else []

    def _deadline_text(self) -> str:
        at_s = self._finish_by_s
        return tr("No deadline") if at_s is None else clock_text(at_s, self._tournaments.now_s())

    def _move_the_deadline(self, step: int) -> None:
        first_s = (self._tournaments.now_s() // _DEADLINE_STEP_S + 2) * _DEADLINE_STEP_S
        times = [None, *range(first_s, first_s + _FURTHEST_DEADLINE_S, _DEADLINE_STEP_S)]
        self._finish_by_s = cycled(times, self._finish_by_s, step)

    def _choose_targets(self, targets: Targets) -> None:
        self._targets_chosen = True
        self._change(targets=targets)

    def _toggle_shuffle(self) -> None:
        self._shuffle = not self._shuffle

    def _list_teams(self) -> EntryListScene:
        self.open(scene := EntryListScene(self.ui, self._host, self._plan.teams, self._take_teams))
        return scene

    def _take_teams(self, teams: tuple[Team, ...]) -> None:
        targets = self._plan.targets
        if teams and not self._targets_chosen:
            targets = Targets.all(usual_target(teams))
        self._change(teams=teams, targets=targets)

    def _ask_name(self) -> None:
        def check(name: str) -> str | None:
            if self._tournaments.view.has(name):
                return tr("Another tournament has that name")
            return None if name else tr("Type a name")

        entry = TextEntry(
            self.ui, trc("tournament", "Its name"), lambda name: self._change(name=name),
            self._plan.name, check=check,
        )  # fmt: skip
        self.open(entry)

    def _draw_it(self) -> None:
        ui, plan = self.ui, self._plan
        if len(plan.teams) < 2:
            ui.banner.notify(tr("A tournament needs 2 teams or more"))
            self._list_teams()
            return
        if self._shuffle:
            plan = replace(plan, teams=tuple(self._host.random.sample(plan.teams, len(plan.teams))))
        if plan.format not in THIRD_PLACE_FORMATS:
            plan = replace(plan, third_place=False)
        if plan.format != "swiss":
            plan = replace(plan, rounds=None)

        def drawn(_: str) -> None:
            if self in ui.scenes:
                ui.scenes.replace(self, self._board())

        if self._asked is None or self._asked.done():
            self._asked = self._tournaments.create(plan, self._finish_by_s)
            when_answered(ui, self._asked, drawn)

"""The referee's menu for a tournament: results, teams, tables, targets and paper."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sockgame.devices.controls import Action
from sockgame.rules.names import name_key
from sockgame.sheets.paper_sizes import usual_paper
from sockgame.sheets.teams import team_line, typed_team
from sockgame.sheets.tournament_csv import results_csv
from sockgame.store.item_library import ItemLibrary
from sockgame.store.printing import open_printing
from sockgame.table.tournaments import TournamentService, minute_of_the_day
from sockgame.tournament.actions import AddTeam, Rearrange, RenameTeam, Withdraw
from sockgame.tournament.compute import compute
from sockgame.tournament.estimate import estimate
from sockgame.tournament.events import Rearranged
from sockgame.tournament.plan import MAX_NAME, Targets
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.printing.making import make_and_open
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.asking import act, open_tournament
from sockgame.tv.tournament.entry_list import TEAM_NOTE
from sockgame.tv.tournament.listing import TournamentMenu
from sockgame.tv.tournament.matches import MatchesScene, ask_about
from sockgame.tv.tournament.playing import MatchOpener
from sockgame.tv.tournament.scoring import score_rows
from sockgame.tv.tournament.terms import tables_row, target_rows
from sockgame.words import tournament as wording


class RefereeScene(TournamentMenu):
    title = "Referee’s menu"

    def __init__(
        self,
        ui: Ui,
        host: GameHost,
        library: ItemLibrary,
        tournaments: TournamentService,
        player: MatchOpener,
        leave: Callable[[], object],
    ) -> None:
        self._host = host
        self._library = library
        super().__init__(ui, tournaments)
        self._player = player
        self._leave = leave

    def rows_for(self, tournament: Tournament) -> Sequence[Row]:
        ui, player, service = self.ui, self._player, self._tournaments
        matches = partial(MatchesScene, ui, self._host.journal, service, player)
        rows = [
            Row(
                f"Settle match {query.match}", partial(ask_about, ui, service, query),
                icon="warning", note=f"{wording.query_text(tournament, query)}.",
            )
            for query in tournament.queries
        ]  # fmt: skip
        to_play = Row(
            "Matches to play", lambda: self.open(matches(played=False)),
            icon="play", note="Enter a score, deal with a no-show, move a match or put it off.",
        )  # fmt: skip
        rows += [
            *score_rows(ui, self._tournaments, tournament, player.back_to_the_board),
            *([] if tournament.finished else [to_play]),
            Row(
                "Matches played", lambda: self.open(matches(played=True)),
                icon="history", note="Correct a score, or review a disputed round.",
            ),
            Row(
                "Add a late team", self._add_team, icon="hand",
                note="It takes a free bye or joins a group. Nothing is drawn again.",
            ),
            Row(
                "Withdraw or rename a team", lambda: self.open(TeamsScene(ui, service, player)),
                icon="teams", note="A dropout gives walkovers, and can be brought back.",
            ),
            Row(
                "Tables and targets", lambda: self.open(TermsScene(ui, service)), icon="stopwatch",
                note=_time_left(tournament),
            ),
            Row(
                "Print and export", self._offer_paper, icon="printer",
                note="The draw and its results, or score slips for a table that has no screen.",
            ),
        ]  # fmt: skip
        if self._host.phone_bridge.switch:
            note = "Referee from a phone, or let the room follow the scores."
            rows.append(Row("Phones", self._open_phones, icon="phone", note=note))
        note = "Everything is saved, and you can come back to it."
        return [*rows, Row("Leave the tournament", self._leave, icon="cross", note=note)]

    def _add_team(self) -> None:
        def add(line: str) -> None:
            if line:
                act(
                    self.ui,
                    self._tournaments,
                    AddTeam(typed_team(line)),
                    self._player.back_to_the_board,
                )

        entry = TextEntry(self.ui, "The late team", add, note=TEAM_NOTE, max_length=MAX_NAME)
        self.open(entry)

    def _open_phones(self) -> None:
        from sockgame.tv.phones.scene import PhonesScene

        self.open(PhonesScene(self.ui, self._host.phone_bridge))

    def _offer_paper(self) -> None:
        ui, tournament = self.ui, open_tournament(self.ui, self._tournaments)
        wheel = self._tournaments.wheel()
        size = open_printing(self._host.folder).value.paper or usual_paper()

        def results() -> bytes:
            from sockgame.sheets.tournament_results import results_pdf

            return results_pdf(tournament, size)

        def slips() -> bytes:
            from sockgame.sheets.score_slips import slips_pdf

            return slips_pdf(tournament, wheel, size)

        chart = "Standings" if tournament.format == "round-robin" else "Bracket"
        papers = [
            (f"{chart} and results", "results", ".pdf", results),
            ("Results for a spreadsheet", "results", ".csv", lambda: results_csv(tournament)),
        ]
        if not tournament.finished:
            papers.insert(0, ("Score slips", "score slips", ".pdf", slips))
        choices = [
            Row(
                label,
                partial(
                    make_and_open, ui, self._library, f"{tournament.name} {what}", suffix, make
                ),
            )
            for label, what, suffix, make in papers
        ]
        ui.scenes.open(Dialog(ui, "Print and export", choices=choices))


class TeamsScene(TournamentMenu):
    title = "Teams"
    icon = "teams"

    def __init__(self, ui: Ui, tournaments: TournamentService, player: MatchOpener) -> None:
        super().__init__(ui, tournaments)
        self._done = player.back_to_the_board

    def rows_for(self, tournament: Tournament) -> Sequence[Row]:
        teams = tournament.teams
        return [
            Row(
                teams[row.team].name,
                partial(self._offer_changes, tournament, row.team),
                value="Withdrew" if row.withdrawn else "Out" if row.out else "",
                note=f"Won {row.won}, lost {row.lost}. {', '.join(teams[row.team].players)}",
            )
            for row in sorted(tournament.standings, key=lambda r: name_key(teams[r.team].name))
        ]

    def _offer_changes(self, tournament: Tournament, number: int) -> None:
        ui, team = self.ui, tournament.teams[number]
        rename = TextEntry(
            ui,
            "Rename",
            lambda line: act(ui, self._tournaments, RenameTeam(team.name, typed_team(line))),
            team_line(team),
            note=TEAM_NOTE,
            max_length=MAX_NAME,
        )
        if number in tournament.record.withdrawn:
            change = Row(
                "Bring it back", partial(act, ui, self._tournaments, AddTeam(team), self._done)
            )
        else:
            change = Row(
                "Withdraw it", partial(act, ui, self._tournaments, Withdraw(team.name), self._done)
            )
        choices = [Row("Rename it", partial(ui.scenes.open, rename)), change]
        ui.scenes.open(Dialog(ui, team.name, choices=choices))


class TermsScene(TournamentMenu):
    """Changes are made together at the end, so that stepping past a value moves no match."""

    title = "Tables and targets"
    icon = "stopwatch"

    def __init__(self, ui: Ui, tournaments: TournamentService) -> None:
        super().__init__(ui, tournaments)
        tournament = open_tournament(ui, tournaments)
        self._found = self._terms = Rearrange(len(tournament.tables), tournament.record.targets)

    def rows_for(self, tournament: Tournament) -> Sequence[Row]:
        tables, targets = self._terms.tables, self._terms.targets
        likely = _time_left(tournament, self._terms)
        rows = [
            tables_row(tables, len(tournament.teams), lambda count: self._set(count, targets)),
            *target_rows(tournament.format, targets, partial(self._set, tables)),
            Row("Done", self._use_them, icon="tick"),
        ]
        note = f"{likely} A match that has begun keeps its target."
        return [replace(row, note=note) for row in rows]

    def on_action(self, action: Action) -> None:
        if action is Action.BACK:
            self._use_them()
        else:
            super().on_action(action)

    def _use_them(self) -> None:
        self.close()
        if self._terms != self._found:
            act(self.ui, self._tournaments, self._terms)

    def _set(self, tables: int, targets: Targets) -> None:
        self._terms, self._made_for = Rearrange(tables, targets), None


def _time_left(tournament: Tournament, terms: Rearrange | None = None) -> str:
    if tournament.finished:
        return "Every match has been played."
    if terms:
        tournament = compute(tournament.record.after([Rearranged(terms.tables, terms.targets)]))
    matches, time, ending = wording.estimate_texts(estimate(tournament), minute_of_the_day())
    return f"{matches} to go: about {time}, {ending}."

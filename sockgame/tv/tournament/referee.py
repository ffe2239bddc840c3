"""The referee's menu for a tournament: results, teams, tables, targets and paper."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from sockgame.sheets.paper_sizes import chosen_paper
from sockgame.sheets.tournament_files import FileKind, tournament_file
from sockgame.store.item_library import ItemLibrary
from sockgame.text import joined, sentences, tr
from sockgame.tournament.actions import Rearrange, SetHeadStarts
from sockgame.tournament.change import applied
from sockgame.tournament.deadline import rearranged
from sockgame.tournament.estimate import estimate
from sockgame.tournament.forecast import forecast
from sockgame.tournament.plan import LEAGUE_FORMATS, Targets
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.menu import Row
from sockgame.tv.printing.making import make_and_open
from sockgame.tv.services import GameHost
from sockgame.tv.tournament.arrangement_rows import tables_row, target_rows
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.deadline import deadline_row
from sockgame.tv.tournament.draw_changes import DrawChangesScene
from sockgame.tv.tournament.live_menu import TournamentMenu
from sockgame.tv.tournament.matches import MatchesScene, ask_about
from sockgame.tv.tournament.scoring import score_rows
from sockgame.tv.tournament.team_changes import CheckInScene, TeamChangesScene, ask_for_a_late_team
from sockgame.words import tournament as wording
from sockgame.words.forecast import forecast_text, matches_text


class RefereeScene(TournamentMenu):
    """Every job of running a tournament. `play` opens a match, by its id, at this station."""

    title = tr("Referee’s menu")

    def __init__(
        self, client: TournamentClient, host: GameHost, library: ItemLibrary,
        play: Callable[[str], None],
    ) -> None:  # fmt: skip
        super().__init__(client)
        self._host = host
        self._library = library
        self._play = play

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        client = self.client
        matches = partial(MatchesScene, client, self._host.journal, self._play)
        rows: dict[Hashable, Row] = {
            ("query", query.match): Row(
                tr("Settle match {id}", id=query.match), partial(ask_about, client, query),
                icon="warning", note=sentences(wording.query_text(tournament, query)),
            )
            for query in tournament.queries
        }  # fmt: skip
        rows |= score_rows(client)
        if not tournament.finished:
            rows["to play"] = Row(
                tr("Matches to play"), lambda: self.open(matches(played=False)), icon="play",
                note=tr("Enter a score, deal with a no-show, move a match or put it off."),
            )  # fmt: skip
        if tournament.absent and not tournament.finished:
            rows["check in"] = Row(
                tr("Check teams in"), lambda: self.open(CheckInScene(client)), icon="checklist",
                note=tr("Tick teams off as they arrive, and withdraw those that never do."),
            )  # fmt: skip
        rows |= {
            "played": Row(
                tr("Matches played"), lambda: self.open(matches(played=True)),
                icon="history", note=tr("Correct a score, or review a disputed round."),
            ),
            "add": Row(
                tr("Add a late team"), partial(ask_for_a_late_team, client), icon="hand",
                note=tr("It takes a free bye, or joins a group or a Swiss round."),
            ),
            "teams": Row(
                tr("Withdraw or rename a team"), lambda: self.open(TeamChangesScene(client)),
                icon="teams", note=tr("A dropout gives walkovers, and can be brought back."),
            ),
            "draw": Row(
                tr("Change the draw"), lambda: self.open(DrawChangesScene(client)), icon="bracket",
                note=tr("Draw again, move a team, set the Swiss rounds, or delete the tournament."),
            ),
            "tables": Row(
                tr("Tables and targets"), lambda: self.open(RearrangeScene(client)),
                icon="stopwatch", note=_time_left(self.client),
            ),
            "deadline": deadline_row(client),
            "head starts": Row(
                tr("Head starts"),
                partial(client.act, SetHeadStarts(not tournament.record.head_starts), stay=True),
                ticked=tournament.record.head_starts, icon="race",
                note=tr("Give players the head starts that they have in the list of players."),
            ),
            "print": Row(
                tr("Print and export"), self._offer_paper, icon="printer",
                note=tr("The draw and its results, or score slips for a table that has no screen."),
            ),
        }  # fmt: skip
        if self._host.phone_bridge.switch:
            note = tr("Referee from a phone, or let the room follow the scores.")
            rows["phones"] = Row(tr("Phones"), self._open_phones, icon="phone", note=note)
        note = tr("Everything is saved, and you can come back to it.")
        rows["leave"] = Row(tr("Leave the tournament"), client.board.close, icon="cross", note=note)
        return rows

    def _open_phones(self) -> None:
        from sockgame.tv.phones.scene import PhonesScene

        self.open(PhonesScene(self.ui, self._host.phone_bridge))

    def _offer_paper(self) -> None:
        ui, tournament = self.ui, self.client.tournament
        wheel, size = self.client.service.wheel(), chosen_paper(self._host.folder)

        def row(label: str, file_name: str, kind: FileKind) -> Row:
            make = partial(tournament_file, kind, tournament, wheel, size)
            suffix = ".csv" if kind == "csv" else ".pdf"
            return Row(label, partial(make_and_open, ui, self._library, file_name, suffix, make))

        name, chart = tr("{name} results", name=tournament.name), tr("Bracket and results")
        if tournament.format in LEAGUE_FORMATS:
            chart = tr("Standings and results")
        choices = [
            row(tr("Score slips"), tr("{name} score slips", name=tournament.name), "slips"),
            row(chart, name, "pdf"),
            row(tr("Results for a spreadsheet"), name, "csv"),
        ]
        self.client.ask(tr("Print and export"), "", choices[1:] if tournament.finished else choices)


class RearrangeScene(TournamentMenu):
    """Sets tables and targets on leaving, so that stepping past a value moves no match."""

    title = tr("Tables and targets")
    icon = "stopwatch"

    def __init__(self, client: TournamentClient) -> None:
        super().__init__(client)
        tournament = client.tournament
        self._found = self._wanted = Rearrange(len(tournament.tables), tournament.record.targets)

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        tables, targets = self._wanted.tables, self._wanted.targets
        likely = _time_left(self.client, self._wanted)
        rows = [
            tables_row(tables, len(tournament.teams), lambda count: self._set(count, targets)),
            *target_rows(tournament.format, targets, partial(self._set, tables)),
            Row(tr("Done"), self.on_back, icon="tick"),
        ]
        note = joined(" ", (likely, tr("A match that has begun keeps its target.")))
        return {index: replace(row, note=note) for index, row in enumerate(rows)}

    def on_back(self) -> None:
        self.close()
        if self._wanted != self._found:
            self.client.act(self._wanted, stay=True)

    def _set(self, tables: int, targets: Targets) -> None:
        self._wanted = Rearrange(tables, targets)
        self.remake()


def _time_left(client: TournamentClient, wanted: Rearrange | None = None) -> str:
    tournament, service = client.tournament, client.service
    if wanted:
        tournament = applied(tournament, rearranged(tournament, wanted))
    if (likely := forecast(tournament, service.now_s(), service.view.live_scores)) is None:
        return tr("Every match has been played.")
    to_go = tr("{matches} to go", matches=matches_text(estimate(tournament)))
    return sentences(to_go, forecast_text(likely))

"""The referee's screens for teams: check them in, take a late one, rename, move or withdraw."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.sheets.teams import team_line, typed_team
from sockgame.text import joined, sentences, tr, trc
from sockgame.tournament.actions import (
    AddTeam,
    CheckIn,
    MoveTeam,
    Redraw,
    RenameTeam,
    Withdraw,
    WithdrawAbsent,
)
from sockgame.tournament.facts import RefusalError
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.text_entry import MAX_LIST_LENGTH, TextEntry
from sockgame.tv.tournament.asking import show_refusal
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.entry_list import TEAM_NOTE
from sockgame.tv.tournament.live_menu import TournamentMenu
from sockgame.words.alphabet import alphabetical
from sockgame.words.tournament import group_title, teams_text


class TeamChangesScene(TournamentMenu):
    """Picks a team to rename, move, withdraw or bring back."""

    title = tr("Teams")
    icon = "teams"

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        teams = tournament.teams
        groups = tournament.groups if len(tournament.groups) > 1 else ()
        group_of = {row.team: group_title(group.name) for group in groups for row in group.rows}
        return {
            row.team: Row(
                teams[row.team].name,
                partial(self._offer_changes, teams[row.team], row.withdrawn),
                value=trc("team", "Withdrew")
                if row.withdrawn
                else trc("team", "Out")
                if row.out
                else group_of.get(row.team, ""),
                note=_with_players(
                    tr("Won {won}, lost {lost}.", won=row.won, lost=row.lost), teams[row.team]
                ),
            )
            for row in sorted(tournament.standings, key=lambda r: alphabetical(teams[r.team].name))
        }

    def _offer_changes(self, team: Team, withdrawn: bool) -> None:
        client = self.client
        rename = TextEntry(
            self.ui, tr("Rename"),
            lambda line: client.act(RenameTeam(team.name, typed_team(line)), stay=True),
            team_line(team), note=TEAM_NOTE, max_length=MAX_LIST_LENGTH,
        )  # fmt: skip
        change = client.row(tr("Withdraw it"), Withdraw(team.name))
        if withdrawn:
            change = client.row(trc("team", "Bring it back"), AddTeam(team))
        choices = [Row(trc("team", "Rename it"), partial(self.open, rename)), change]
        if len(client.tournament.groups) > 1 and not withdrawn:
            choices.append(
                Row(tr("Move it to another group"), partial(self._offer_groups, team.name))
            )
        client.ask(team.name, "", choices)

    def _offer_groups(self, name: str) -> None:
        client, team = self.client, self.client.tournament.find_team(name)
        choices = [
            replace(
                client.row(group_title(group.name), MoveTeam(name, group.name), stay=True),
                value=teams_text(sum(not row.withdrawn for row in group.rows)),
            )
            for group in client.tournament.groups
            if all(row.team != team for row in group.rows)
        ]
        client.ask(tr("To which group?"), name, choices, columns=1 if len(choices) < 4 else 2)


class CheckInScene(TournamentMenu):
    """Ticks teams off as they arrive, and withdraws those that never do."""

    title = tr("Check teams in")
    icon = "checklist"

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        teams, absent = tournament.teams, set(tournament.absent)
        staying = [team for team in range(len(teams)) if team not in tournament.record.withdrawn]
        count = tr("Here: {here} of {count}.", here=len(staying) - len(absent), count=len(staying))
        rows: dict[Hashable, Row] = {
            team: Row(
                teams[team].name,
                partial(self.client.act, CheckIn(teams[team].name, team in absent), stay=True),
                ticked=team not in absent, note=_with_players(count, teams[team]),
            )
            for team in sorted(staying, key=lambda team: alphabetical(teams[team].name))
        }  # fmt: skip
        if absent and tournament.record.checked_in:
            rows["close"] = Row(
                tr("Withdraw those that have not come"), self._ask_to_close, icon="cross",
                note=joined(" ", (count, tr("A team that comes after all can be brought back."))),
            )  # fmt: skip
        rows["done"] = Row(tr("Done"), self.client.back_to_the_board, icon="tick", note=count)
        return rows

    def _ask_to_close(self) -> None:
        tournament = self.client.tournament
        names = ", ".join(map(tournament.team_name, tournament.absent))
        choices = [
            Row(tr("No, wait for them")),
            self.client.row(tr("Yes, withdraw"), WithdrawAbsent()),
        ]
        self.client.ask(tr("Withdraw the no-shows?"), names, choices)


def ask_for_a_late_team(client: TournamentClient) -> None:
    def add(line: str) -> None:
        if line:
            team = typed_team(line)
            client.act(AddTeam(team), refused=partial(offer_a_redraw, team))

    def offer_a_redraw(team: Team, error: SockGameError) -> None:
        no_room = isinstance(error, RefusalError) and error.fact.kind == "no-byes"
        if not no_room or client.tournament.begun:
            show_refusal(client.ui, error)
            return
        redraw = client.row(tr("Draw again, with this team"), Redraw(shuffle=False, add=(team,)))
        client.ask(
            tr("No room in this draw"),
            sentences(str(error)),
            [Row(tr("Leave the draw as it is")), redraw],
        )

    entry = TextEntry(
        client.ui, tr("The late team"), add, note=TEAM_NOTE, max_length=MAX_LIST_LENGTH
    )
    client.ui.scenes.open(entry)


def _with_players(note: str, team: Team) -> str:
    return joined(" ", (note, ", ".join(team.players)))

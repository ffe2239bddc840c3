"""A tournament's teams, from a file or from pasted text, in the order of their seeding."""

from typing import NamedTuple

from sockgame.rules.names import quoted
from sockgame.rules.options import Team
from sockgame.sheets.lists.cells import split_team
from sockgame.sheets.lists.reader import TEAMS, ListError, ListFile, pasted_list
from sockgame.tournament.plan import MAX_TEAMS


class FoundTeams(NamedTuple):
    """What a list of teams came to, top seed first."""

    teams: tuple[Team, ...]
    notices: tuple[str, ...]  # What the reader left out or assumed. Show them.


def read_teams(file: ListFile, column: str | None = None) -> FoundTeams:
    read = file.read(column)
    if read.duplicates:
        # Two teams may well have picked one name, and merging them would turn one away.
        twice = read.duplicates[0]
        raise ListError(
            f"{file.source}: {quoted(twice.name)} is on row {twice.first_row} and again on row "
            f"{twice.row}. Rename or remove one"
        )
    if len(read.entries) > MAX_TEAMS:
        raise ListError(
            f"{file.source}: it has {len(read.entries)} teams, and a tournament takes {MAX_TEAMS} "
            "at most. Split the event"
        )
    return FoundTeams(tuple(Team(e.name, e.players) for e in read.entries), read.notices)


def teams_from_text(text: str) -> FoundTeams:
    return read_teams(pasted_list(text, TEAMS))


def typed_team(line: str) -> Team:
    """One team, as "Owls" or "Owls: Ann, Bo"."""
    return Team(*split_team(line))


def team_line(team: Team) -> str:
    return f"{team.name}: {', '.join(team.players)}" if team.players else team.name

"""A tournament's teams, from a file or from typed text, in the order of their seeding."""

from sockgame.rules.names import tidy_name
from sockgame.rules.options import Team
from sockgame.sheets.lists.entries import ReadList, entries_of
from sockgame.sheets.lists.model import TEAMS, ListError, filled_rows
from sockgame.sheets.lists.reader import ListFile
from sockgame.sheets.lists.readings import of_names
from sockgame.tournament.plan import MAX_TEAMS


def teams_of(read: ReadList) -> tuple[Team, ...]:
    return tuple(Team(entry.name, entry.players) for entry in read.entries)


def read_teams(
    file: ListFile, column: str | None = None
) -> tuple[tuple[Team, ...], tuple[str, ...]]:
    """With the reader's notices."""
    read = file.read(file.reading(column))
    if len(read.entries) > MAX_TEAMS:
        raise ListError(
            f"{file.source}: it has {len(read.entries)} teams, and a tournament takes {MAX_TEAMS} "
            "at most. Split the event"
        )
    return teams_of(read), read.notices


def typed_team(line: str) -> Team:
    """Where only one team is asked for: "Owls" or "Owls: Ann, Bo". Its name is checked later."""
    try:
        (team,) = teams_of(entries_of(of_names((), "", filled_rows([(1, [line])]), TEAMS), TEAMS))
    except (ListError, ValueError):
        return Team(tidy_name(line))
    return team


def team_line(team: Team) -> str:
    return f"{team.name}: {', '.join(team.players)}" if team.players else team.name

"""What someone who follows one team of a tournament most wants to know."""

from collections.abc import Set

from sockgame.text import tr, trc
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.tournament.upcoming import awaited
from sockgame.words.tournament import upcoming


def team_news(tournament: Tournament, through: Set[int]) -> dict[int, str]:
    """A few words for each team: where it is wanted, or else how it stands."""
    fixtures = tournament.matches.values()
    wanted = {team: label for label, each in upcoming(tournament)[::-1] for team in each.teams}
    for each in fixtures:
        if each.table is not None:
            words = tr("Playing on table {table}") if each.tag else tr("Called to table {table}")
            wanted |= dict.fromkeys(each.teams, words.format(table=each.table + 1))
    to_play = {team for each in fixtures if not each.settled for team in each.teams}
    absent = awaited(tournament)

    def standing(row: TeamRow) -> str:
        if row.team == tournament.champion:
            return tr("Champions!")
        if row.withdrawn:
            return tr("Withdrawn")
        if tournament.finished:
            return tr("Finished in place {place}", place=row.place)
        if row.team in absent:
            return tr("Still to check in")
        if row.out:
            return tr("Not called yet") if row.team in to_play else trc("of a tournament", "Out")
        return tr("Through to the knockout") if row.team in through else tr("Not called yet")

    return {row.team: wanted.get(row.team) or standing(row) for row in tournament.standings}

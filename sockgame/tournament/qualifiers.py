"""Who is through from the groups."""

from collections import Counter

from sockgame.tournament.draw import QUALIFIERS
from sockgame.tournament.state import Tournament


def through(tournament: Tournament) -> set[int]:
    """The teams that no result still to come, and no tie-break, can keep out of the knockout."""
    if tournament.format != "groups":
        return set()
    left = Counter(
        team
        for fixture in tournament.matches.values()
        if fixture.slot.part == "group" and not (fixture.settled or fixture.slot.sudden_death)
        for team in fixture.teams
    )
    teams = set()
    for group in tournament.groups:
        rows = [row for row in group.rows if not row.out]
        for row in rows:
            as_good = sum(other.won + left[other.team] >= row.won for other in rows)
            if group.decided or as_good <= QUALIFIERS:
                teams.add(row.team)
    return teams

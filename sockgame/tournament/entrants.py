"""Late teams and dropouts. Neither ever causes a redraw or costs anyone a result."""

from msgspec.structs import replace

from sockgame.rules.options import Team
from sockgame.tournament import regrouping, swiss
from sockgame.tournament.change import Decided as Decided
from sockgame.tournament.change import applied, wiped_between, would_wipe
from sockgame.tournament.checks import checked_team
from sockgame.tournament.compute import draw_of
from sockgame.tournament.events import CheckedIn, Event, Joined, Renamed, Returned, Withdrew
from sockgame.tournament.facts import Fact, OutcomeKind, RefusalError
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.plan import MAX_IN_A_GROUP, most_teams
from sockgame.tournament.state import Tournament


def add_team(tournament: Tournament, team: Team) -> Decided:
    team = checked_team(team)
    if (known := tournament.find_team(team.name)) is not None:
        return _bring_back(tournament, known)
    groups = tournament.groups
    if tournament.champion is not None:
        raise RefusalError(Fact("join-after-win", team.name))
    if len(tournament.record.teams) >= (most := most_teams(tournament.format)):
        raise RefusalError(Fact("format-full", team.name, limit=most))
    if tournament.format == "swiss":
        return swiss.join(tournament, team)
    places = _groups_with_room(tournament) if groups else _free_seeds(tournament)
    if not places:
        raise RefusalError(Fact("groups-full" if groups else "no-byes", team.name))

    # A match that is only called to a table may be under way on paper, so it is the last to go.
    fits: tuple[Joined, Tournament] | None = None
    in_the_way: list[Fixture] = []
    for place in places:
        after = applied(tournament, [joined := Joined(team, place)])
        if wiped := wiped_between(tournament, after):
            in_the_way = in_the_way or wiped
        elif all(after.matches.get(m.id) == m for m in tournament.on_tables.values()):
            fits = joined, after
            break
        else:
            fits = fits or (joined, after)
    if fits is None:
        closed = Fact("groups-closed" if groups else "byes-closed", team.name, in_the_way[0])
        raise RefusalError(closed)
    return [fits[0]], _where_joined(fits[1], fits[0])


def withdraw(tournament: Tournament, name: str) -> Decided:
    team = tournament.team(name)
    name = tournament.team_name(team)
    if team in tournament.record.withdrawn:
        return [], Fact("already-withdrawn", name)
    if tournament.finished:
        raise RefusalError(Fact("withdraw-too-late", name))
    left = Withdrew(team, last_if_unplayed=True)
    if tournament.format == "swiss":
        return [left], Fact("withdrew-swiss", name)
    group = tournament.group_of(team)
    if group is None or tournament.groups[group].decided:
        return [replace(left, keeps_place=True)], Fact("withdrew", name)
    own = [f for f in _matches_of(tournament, team) if not f.slot.sudden_death and not f.annulled]
    # A match that the other team gave up is one that this team was there for.
    present = sum(fixture.state in ("done", "walkover") for fixture in own)
    annulled = 2 * present < len(own)
    kind: OutcomeKind = "withdrew-annulled" if annulled else "withdrew-results-stand"
    outcome = Fact(kind, name, count=present, limit=len(own))
    return regrouping.evened_up(tournament, [replace(left, annulled=annulled)], outcome, group)


def check_in(tournament: Tournament, name: str, on: bool) -> Decided:
    team = tournament.team(name)
    name = tournament.team_name(team)
    if team in tournament.record.withdrawn:
        raise RefusalError(Fact("check-in-withdrawn", name))
    changed = on != (team in tournament.record.checked_in) or team in tournament.record.came_late
    events: list[Event] = [CheckedIn(team, on)] * changed
    absent = applied(tournament, events).absent
    return events, Fact("checked-in" if on else "checked-out", name, count=len(absent))


def withdraw_absent(tournament: Tournament) -> Decided:
    record, absent = tournament.record, tournament.absent
    if not absent or tournament.finished:
        return [], Fact("nobody-absent")
    if not record.checked_in or len(record.teams) - len(record.withdrawn) - len(absent) < 2:
        raise RefusalError(Fact("too-few-here"))
    events: list[Event] = []
    for team in absent:
        group = tournament.group_of(team)
        stays = group is None or tournament.groups[group].decided
        annulled = not stays and tournament.format != "swiss"
        events.append(Withdrew(team, annulled, keeps_place=stays, last_if_unplayed=True))
    outcome = Fact("withdrew-absent", ", ".join(map(tournament.team_name, absent)))
    return regrouping.evened_up(tournament, events, outcome)


def rename(tournament: Tournament, name: str, to: Team) -> Decided:
    team, to = tournament.team(name), checked_team(to)
    if tournament.find_team(to.name) not in (None, team):
        raise RefusalError(Fact("name-taken", to.name))
    return [Renamed(team, to)], Fact("renamed", tournament.team_name(team), typed=to.name)


def _bring_back(tournament: Tournament, team: int) -> Decided:
    name = tournament.team_name(team)
    if team not in tournament.record.withdrawn:
        raise RefusalError(Fact("already-in", name, tournament=tournament.name))
    if wiped := would_wipe(tournament, [Returned(team)]):
        raise RefusalError(Fact("return-too-late", name, wiped[0]))
    if tournament.format == "swiss":
        return swiss.bring_back(tournament, team)
    group = tournament.group_of(team)
    return regrouping.evened_up(tournament, [Returned(team)], Fact("returned", name), group)


def _free_seeds(tournament: Tournament) -> list[int]:
    """In order, so that the top seed is the last to lose its bye."""
    return [seed for seed, team in enumerate(draw_of(tournament.record).seeds) if team is None]


def _groups_with_room(tournament: Tournament) -> list[int]:
    groups = tournament.groups
    return sorted(
        (number for number, group in enumerate(groups) if len(group.rows) < MAX_IN_A_GROUP),
        key=lambda n: (groups[n].decided, sum(not row.withdrawn for row in groups[n].rows)),
    )


def _matches_of(tournament: Tournament, team: int) -> list[Fixture]:
    return [fixture for fixture in tournament.matches.values() if team in fixture.teams]


def _where_joined(after: Tournament, joined: Joined) -> Fact:
    name, own = joined.team.name, _matches_of(after, len(after.record.teams) - 1)
    if not after.groups:
        return Fact("took-bye", name, own[0])
    kind: OutcomeKind = "joined-group" if after.format == "groups" else "joined"
    count = sum(fixture.playable for fixture in own)
    return Fact(kind, name, group=after.groups[joined.place].name, count=count)

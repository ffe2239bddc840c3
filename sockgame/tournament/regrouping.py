"""Changes to the draw itself: a new one, a team in another group, and groups evened up."""

from itertools import permutations
from random import Random

from msgspec.structs import replace

from sockgame.tournament import actions
from sockgame.tournament.change import Decided, applied, would_wipe
from sockgame.tournament.checks import checked_plan
from sockgame.tournament.draw import QUALIFIERS
from sockgame.tournament.events import Event, Moved, Redrawn
from sockgame.tournament.facts import Fact, RefusalError
from sockgame.tournament.plan import MAX_IN_A_GROUP, THIRD_PLACE_FORMATS, Plan, rounds_for
from sockgame.tournament.state import Tournament


def redraw(tournament: Tournament, action: actions.Redraw, now_s: int | None) -> Decided:
    if begun := next((m for m in tournament.matches.values() if m.begun), None):
        raise RefusalError(Fact("redraw-too-late", match=begun, tournament=tournament.name))
    record, format = tournament.record, action.format or tournament.format
    here = record.checked_in | record.came_late if record.checked_in else set()
    entries = [
        (team, n in here) for n, team in enumerate(record.teams) if n not in record.withdrawn
    ]
    entries += [(team, bool(here)) for team in action.add]
    if action.shuffle:
        # The rules have no random source. Nobody chooses the second, and the outcome is stored.
        Random(f"{tournament.name}/{tournament.revision}/{now_s}").shuffle(entries)
    rounds = action.rounds
    if rounds is None and format == tournament.format == "swiss":
        rounds = rounds_for(record.round_count, len(entries))
    third_place = record.plan.third_place and format in THIRD_PLACE_FORMATS
    plan = Plan(
        tournament.name, tuple(team for team, _ in entries), format, len(record.calls),
        record.targets, record.plan.win_by, third_place, rounds,
    )  # fmt: skip
    drawn = Redrawn(checked_plan(plan), tuple(n for n, (_, came) in enumerate(entries) if came))
    return [drawn], Fact("redrawn", tournament=plan.name, format=format, count=len(entries))


def move_team(tournament: Tournament, action: actions.MoveTeam) -> Decided:
    team, groups = tournament.team(action.team), tournament.groups
    name, old = tournament.team_name(team), tournament.group_of(team)
    if old is None or len(groups) < 2:
        raise RefusalError(Fact("no-groups", tournament=tournament.name))
    letters = [group.name for group in groups]
    letter = action.group.strip().upper().removeprefix("GROUP").strip()
    if letter not in letters:
        raise RefusalError(Fact("unknown-group", typed=action.group, group=letters[-1]))
    new, moved = letters.index(letter), Fact("moved-team", name, group=letter)
    if new == old:
        return [], moved
    if team in tournament.record.withdrawn:
        raise RefusalError(Fact("move-withdrawn", name))
    if len(groups[new].rows) >= MAX_IN_A_GROUP:
        raise RefusalError(Fact("group-full", group=letter, limit=MAX_IN_A_GROUP))
    if sum(not row.withdrawn for row in groups[old].rows) <= QUALIFIERS:
        raise RefusalError(Fact("group-too-small", name, group=letters[old], limit=QUALIFIERS))
    return [Moved(team, new)], moved


def evened_up(
    before: Tournament, events: list[Event], outcome: Fact, group: int | None = None
) -> Decided:
    """The events, and then moves until no group has two teams more than another.

    With `group`, only moves into it or out of it, so that the referee's own moves are left alone.
    """
    moves: list[Fact] = []
    while len(before.groups) > 1 and (move := _next_move(before, events, group)):
        events = [*events, move]
        name, letter = before.team_name(move.team), before.groups[move.group].name
        moves.append(Fact("evened-up", name, group=letter))
    return events, replace(outcome, then=tuple(moves))


def _next_move(before: Tournament, events: list[Event], group: int | None) -> Moved | None:
    now = applied(before, events)
    withdrawn = now.record.withdrawn
    # A dropout whose results stand has given its group their matches, so it still counts.
    gone = {team for team, left in withdrawn.items() if left.annulled}
    sizes = [sum(row.team not in gone for row in each.rows) for each in now.groups]
    on_tables = {team for m in now.matches.values() if m.table is not None for team in m.teams}
    fixed = {team for m in now.matches.values() if m.begun for team in m.teams}.union(withdrawn)
    if now.begun:
        fixed |= on_tables  # Their matches may be under way on paper.
    placed = {team for team, _ in now.record.placings}
    ranked_moves = [
        (sizes[new] - sizes[old], row.team in on_tables, row.team in placed, -row.team, new)
        for old, new in permutations(range(len(sizes)), 2)
        if sizes[old] - sizes[new] >= 2 and sizes[old] > QUALIFIERS and group in (None, old, new)
        if not before.groups[new].decided and len(now.groups[new].rows) < MAX_IN_A_GROUP
        for row in now.groups[old].rows
        if row.team not in fixed
    ]
    moves = (Moved(-minus_team, new) for *_, minus_team, new in sorted(ranked_moves))
    return next((move for move in moves if not would_wipe(now, [move])), None)

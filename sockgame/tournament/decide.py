"""Turns an action into events, or refuses it and says why.

Invariants:
- A refused action changes nothing, and one that is repeated changes nothing more.
- No result or game is wiped unless the referee has been told which, and has agreed.
- Every change leaves the tables called, so the record alone says who plays where.
"""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.tournament import actions, entrants
from sockgame.tournament.change import Change, WouldWipeError, trial
from sockgame.tournament.compute import compute
from sockgame.tournament.entrants import Decided
from sockgame.tournament.events import (
    Began,
    Called,
    Drawn,
    Event,
    Pair,
    Postponed,
    Rearranged,
    Reopened,
    Reported,
    Scored,
    Wiped,
)
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import Plan, checked_plan
from sockgame.tournament.record import Record
from sockgame.tournament.schedule import call_tables
from sockgame.tournament.scores import why_refused
from sockgame.tournament.state import Fixture, Tournament
from sockgame.tournament.wording import heading_text, match_text, score_text, versus_text

MayWipe = Collection[str] | Literal["any"]
FOOT_POINTS = 2


def make_draw(plan: Plan) -> Change:
    plan = checked_plan(plan)
    drawn = compute(Record.drawn(plan))
    calls = call_tables(drawn)
    message = f"{plan.name} is drawn: {heading_text(Listing.of(drawn)).lower()}"
    return Change((Drawn(plan), *calls), compute(drawn.record.after(calls)), message)


def decide(
    tournament: Tournament,
    action: actions.Action,
    *,
    may_wipe: MayWipe = (),
    top_points: int = FOOT_POINTS,
) -> Change:
    events, message = _events_for(tournament, action, top_points)
    if not events:
        return Change((), tournament, message)
    after, wiped = trial(tournament, events)
    if may_wipe != "any" and any(fixture.id not in may_wipe for fixture in wiped):
        raise WouldWipeError(tournament, wiped)
    if wiped:
        message += f". Wiped: {', '.join(match_text(tournament, each) for each in wiped)}"
    following: list[Event] = [Wiped(fixture.id) for fixture in wiped]
    following += [
        Postponed(match_id, on=False)
        for match_id in sorted(after.record.put_off)
        if match_id not in after.matches or not after.matches[match_id].playable
    ]
    not_yet = [event.match for event in events if isinstance(event, Postponed)]
    following += call_tables(after, not_yet=not_yet)
    if following:
        after = compute(after.record.after(following))
    return Change((*events, *following), after, message)


def _events_for(tournament: Tournament, action: actions.Action, top_points: int) -> Decided:
    match action:
        case actions.EnterScore():
            return _enter_score(tournament, action, top_points)
        case actions.ClearScore():
            return _clear_score(tournament, tournament.match(action.match))
        case actions.AddTeam():
            return entrants.add_team(tournament, action.team)
        case actions.Withdraw():
            return entrants.withdraw(tournament, action.team)
        case actions.RenameTeam():
            return entrants.rename(tournament, action.team, action.to)
        case actions.PutOff():
            fixture = _playable(tournament, action.match)
            changed: list[Event] = [Postponed(fixture.id, action.on)]
            done = "is put off" if action.on else "is back in the order of play"
            return changed * (fixture.put_off != action.on), f"Match {fixture.id} {done}"
        case actions.MoveMatch():
            fixture = _playable(tournament, action.match)
            moved = _seat(tournament, fixture, action.table)
            return moved, f"Match {fixture.id} is called to table {action.table + 1}"
        case actions.Rearrange():
            return _rearrange(tournament, action)
        case actions.AnswerQuery():
            return _answer_query(tournament, action)
        case actions.BeginGame():
            return _begin_game(tournament, action)
        case actions.ReportGame():
            return _report_game(tournament, action)


def _playable(tournament: Tournament, match_id: str, *, or_done: bool = False) -> Fixture:
    fixture = tournament.match(match_id)
    if fixture.playable or (or_done and fixture.state == "done"):
        return fixture
    why = {
        "waiting": "is still waiting for its teams; enter the earlier results first",
        "bye": "is a bye, so nobody plays it",
        "walkover": "is a walkover; add the team that withdrew again if it is to be played",
        "done": "has been played",
    }[fixture.state]
    raise SockGameError(f"Match {fixture.id} ({versus_text(tournament, fixture)}) {why}")


def _enter_score(tournament: Tournament, action: actions.EnterScore, top_points: int) -> Decided:
    fixture = _playable(tournament, action.match, or_done=True)
    entered = f"Match {fixture.id}: {versus_text(tournament, replace(fixture, score=action.score))}"
    if action.score == fixture.score and fixture.id not in (q.match for q in tournament.queries):
        return [], entered
    if action.seen not in (None, fixture.stamp):
        now = match_text(tournament, fixture)
        raise SockGameError(f"Someone else has just changed {now}; look again before you enter it")
    if action.score != fixture.score and (
        why := why_refused(tournament, fixture, action.score, top_points)
    ):
        raise SockGameError(why)
    if fixture.score not in (None, action.score):
        entered += f", corrected from {score_text(fixture.score or ())}"
    return [Scored(fixture.id, fixture.pair, action.score, fixture.target, typed=True)], entered


def _clear_score(tournament: Tournament, fixture: Fixture) -> Decided:
    if fixture.state != "done" and not fixture.tag:
        return [], f"Match {fixture.id} has no result"
    report = tournament.record.reports.get(fixture.id)
    if fixture.state == "done" and not (report and report.score):
        return _reopen(tournament, fixture), f"Match {fixture.id} is to be played"
    return [Wiped(fixture.id)], f"Match {fixture.id} is to be played afresh"


def _rearrange(tournament: Tournament, action: actions.Rearrange) -> Decided:
    for call in tournament.tables[action.tables :]:
        if call.now and tournament.matches[call.now].state == "playing":
            raise SockGameError(f"Table {call.table + 1} is in play; finish or put off its match")
    same = (action.tables, action.targets) == (len(tournament.tables), tournament.record.targets)
    return [] if same else [Rearranged(action.tables, action.targets)], "Tables and targets are set"


def _seat(tournament: Tournament, fixture: Fixture, table: int) -> list[Event]:
    """Put a match on a table. It displaces any that is only called, but none that is in play."""
    calls = tournament.tables
    if not 0 <= table < len(calls):
        raise SockGameError(f"There is no table {table + 1}; the tables are 1 to {len(calls)}")
    if fixture.table == table:
        return []
    events: list[Event] = [Postponed(fixture.id, on=False)] if fixture.put_off else []
    displaced = None
    for call in calls:
        other = tournament.matches.get(call.now or "")
        if other is None or (call.table != table and set(other.teams).isdisjoint(fixture.teams)):
            continue
        if other.state == "playing" and other.id != fixture.id:
            raise SockGameError(
                f"Table {call.table + 1} is playing {match_text(tournament, other)}; "
                "finish it or put it off first"
            )
        if call.table == table:
            displaced = other.id
        else:
            events.append(Called(call.table, None, call.next))
    if displaced and fixture.table is not None:
        events.append(Called(fixture.table, displaced, calls[fixture.table].next))
    return [*events, Called(table, fixture.id, displaced or calls[table].next)]


def _begin_game(tournament: Tournament, action: actions.BeginGame) -> Decided:
    fixture = tournament.match(action.match)
    if fixture.state == "done" and fixture.tag:
        return [], ""
    fixture = _playable(tournament, action.match)
    table = fixture.table if action.table is None else action.table
    events = _seat(tournament, fixture, table or 0)
    if not fixture.tag:
        events.append(Began(fixture.id, fixture.pair, fixture.target, action.tag))
    return events, f"Match {fixture.id} is under way"


def _report_game(tournament: Tournament, action: actions.ReportGame) -> Decided:
    fixture = next((m for m in tournament.matches.values() if m.tag == action.tag), None)
    if fixture is None or fixture.state == "walkover":
        return [], ""
    last = tournament.record.reports.get(fixture.id, Reported(fixture.id, None, 0))
    if action.score == last.score or action.line_count <= last.line_count:
        return [], ""
    report = Reported(fixture.id, action.score, action.line_count)
    if action.score == fixture.score:
        return [report], ""
    events = _follow_game(tournament, fixture, action.score)
    typed = fixture.state == "done" and tournament.record.results[fixture.id].typed
    if typed or trial(tournament, events)[1]:
        return [replace(report, held=action.score is not None or not typed)], ""
    return [report, *events], ""


def _answer_query(tournament: Tournament, action: actions.AnswerQuery) -> Decided:
    fixture = tournament.match(action.match)
    report = tournament.record.reports.get(fixture.id)
    if report is None or not report.held:
        return [], f"Match {fixture.id} is already settled"
    events: list[Event] = [replace(report, held=False)]
    if not action.follow_game:
        return events, f"The bracket keeps {match_text(tournament, fixture)}"
    events += _follow_game(tournament, fixture, report.score)
    return events, f"Match {fixture.id} follows its game"


def _follow_game(tournament: Tournament, fixture: Fixture, score: Pair | None) -> list[Event]:
    if score is None:
        return _reopen(tournament, fixture)
    return [Scored(fixture.id, fixture.pair, score, fixture.target, typed=False)]


def _reopen(tournament: Tournament, fixture: Fixture) -> list[Event]:
    """The match has its table back, unless that or one of its teams has begun another."""
    events: list[Event] = [Reopened(fixture.id)]
    for table, last_match in tournament.record.finished_on.items():
        if last_match == fixture.id:
            try:
                return events + _seat(tournament, fixture, table)
            except SockGameError:
                continue
    return events

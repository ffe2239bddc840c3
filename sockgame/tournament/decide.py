"""Turns an action into events, or refuses it and says why.

Invariants:
- A refused action changes nothing, and one that is repeated changes nothing more.
- No result or game is wiped unless the referee has been told which, and has agreed.
- Every change leaves the tables called, so the record alone says who plays where.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from sockgame.tournament import actions, deadline, entrants, regrouping, swiss
from sockgame.tournament.change import Change, applied, wiped_between, would_wipe
from sockgame.tournament.checks import checked_plan
from sockgame.tournament.compute import compute
from sockgame.tournament.entrants import Decided
from sockgame.tournament.events import (
    Began,
    Called,
    Clocked,
    Drawn,
    Event,
    FinishBySet,
    HeadStartsSet,
    Pair,
    Postponed,
    Reopened,
    Reported,
    Scored,
    Wiped,
)
from sockgame.tournament.facts import Fact, RefusalError, WouldWipeError
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.plan import Plan
from sockgame.tournament.record import Record
from sockgame.tournament.schedule import call_tables
from sockgame.tournament.scores import why_refused
from sockgame.tournament.state import Tournament

MayWipe = Collection[str] | Literal["any"]
FOOT_POINTS = 2


def make_draw(plan: Plan, now_s: int | None = None, finish_by_s: int | None = None) -> Change:
    plan = checked_plan(plan)
    drawn = compute(Record.drawn(plan))
    events = [*_clocked(now_s), *swiss.keep_paired(drawn, drawn, [])[0]]
    events += [] if finish_by_s is None else [FinishBySet(finish_by_s)]
    drawn = applied(drawn, events)
    calls = call_tables(drawn)
    outcome = Fact("drawn", tournament=plan.name, format=plan.format, count=len(plan.teams))
    return Change((Drawn(plan), *events, *calls), applied(drawn, calls), outcome)


def decide(
    tournament: Tournament,
    action: actions.Action,
    *,
    may_wipe: MayWipe = (),
    top_points: int = FOOT_POINTS,
    now_s: int | None = None,
) -> Change:
    events, outcome = _events_for(tournament, action, top_points, now_s)
    if not events:
        return Change((), tournament, outcome)
    events = [*_clocked(now_s), *events]
    after = applied(tournament, events)
    wiped = wiped_between(tournament, after)
    if may_wipe != "any" and any(fixture.id not in may_wipe for fixture in wiped):
        raise WouldWipeError(Fact("would-wipe", wiped=tuple(wiped)))
    pairings, told = swiss.keep_paired(tournament, after, events)
    if pairings:
        events, after = events + pairings, applied(after, pairings)
    outcome = outcome and replace(outcome, wiped=tuple(wiped), then=(*outcome.then, *told))
    following: list[Event] = [Wiped(fixture.id) for fixture in wiped]
    following += [
        Postponed(match_id, on=False)
        for match_id in sorted(after.record.put_off)
        if match_id not in after.matches or not after.matches[match_id].playable
    ]
    not_yet = [event.match for event in events if isinstance(event, Postponed)]
    following += call_tables(after, not_yet=not_yet)
    if following:
        after = applied(after, following)
    return Change((*events, *following), after, outcome)


def _clocked(now_s: int | None) -> list[Event]:
    return [] if now_s is None else [Clocked(now_s)]


def _events_for(
    tournament: Tournament, action: actions.Action, top_points: int, now_s: int | None
) -> Decided:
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
        case actions.CheckIn():
            return entrants.check_in(tournament, action.team, action.on)
        case actions.WithdrawAbsent():
            return entrants.withdraw_absent(tournament)
        case actions.Redraw():
            return regrouping.redraw(tournament, action, now_s)
        case actions.MoveTeam():
            return regrouping.move_team(tournament, action)
        case actions.SetRounds():
            return swiss.set_rounds(tournament, action.rounds)
        case actions.PutOff():
            fixture = _playable(tournament, action.match)
            changed: list[Event] = [Postponed(fixture.id, action.on)]
            done = Fact("put-off" if action.on else "brought-back", match=fixture)
            return changed * (fixture.put_off != action.on), done
        case actions.MoveMatch():
            fixture = _playable(tournament, action.match)
            moved = _call_to(tournament, fixture, action.table)
            return moved, Fact("called", match=fixture, table=action.table)
        case actions.Rearrange():
            return _rearrange(tournament, action)
        case actions.SetHeadStarts(on=on):
            switched: list[Event] = [HeadStartsSet(on)] * (tournament.record.head_starts != on)
            return switched, Fact("head-starts-on" if on else "head-starts-off")
        case actions.SetFinishBy():
            return deadline.set_finish_by(tournament, action)
        case actions.Shorten():
            return deadline.shorten(tournament, action)
        case actions.AnswerQuery():
            return _answer_query(tournament, action)
        case actions.BeginGame():
            return _begin_game(tournament, action)
        case actions.ReportGame():
            return _report_game(tournament, action)


def _playable(tournament: Tournament, match_id: str, *, or_done: bool = False) -> Fixture:
    fixture = tournament.match(match_id)
    if fixture.state == "ready" or fixture.state == "playing" or (or_done and fixture.score):
        return fixture
    raise RefusalError(Fact(fixture.state, match=fixture))


def _enter_score(tournament: Tournament, action: actions.EnterScore, top_points: int) -> Decided:
    fixture, score = _playable(tournament, action.match, or_done=True), action.score
    entered = Fact("scored", match=replace(fixture, score=score))
    if score == fixture.score and fixture.id not in (q.match for q in tournament.queries):
        return [], entered
    if action.seen not in (None, fixture.stamp):
        raise RefusalError(Fact("stale", match=fixture))
    if score != fixture.score and (why := why_refused(tournament, fixture, score, top_points)):
        raise RefusalError(why)
    if fixture.score not in (None, score):
        entered = replace(entered, kind="corrected", score=fixture.score)
    return [Scored(fixture.id, fixture.pair, score, fixture.target, typed=True)], entered


def _clear_score(tournament: Tournament, fixture: Fixture) -> Decided:
    if fixture.state != "done" and not fixture.tag:
        return [], Fact("no-result", match=fixture)
    report = tournament.record.reports.get(fixture.id)
    if fixture.state == "done" and not (report and report.score):
        return _reopen(tournament, fixture), Fact("reopened", match=fixture)
    return [Wiped(fixture.id)], Fact("restarted", match=fixture)


def _rearrange(tournament: Tournament, action: actions.Rearrange) -> Decided:
    for call in tournament.tables[action.tables :]:
        if call.now and tournament.matches[call.now].state == "playing":
            raise RefusalError(Fact("table-in-play", table=call.table))
    same = (action.tables, action.targets) == (len(tournament.tables), tournament.record.targets)
    return [] if same else deadline.rearranged(tournament, action), Fact("rearranged")


def _call_to(tournament: Tournament, fixture: Fixture, table: int) -> list[Event]:
    """Put a match on a table. It displaces any that is only called, but none that is in play."""
    calls = tournament.tables
    if not 0 <= table < len(calls):
        raise RefusalError(Fact("unknown-table", table=table, limit=len(calls)))
    if fixture.table == table:
        return []
    events: list[Event] = [Postponed(fixture.id, on=False)] if fixture.put_off else []
    displaced = None
    for call in calls:
        other = tournament.matches.get(call.now or "")
        if other is None or (call.table != table and set(other.teams).isdisjoint(fixture.teams)):
            continue
        if other.state == "playing" and other.id != fixture.id:
            raise RefusalError(Fact("table-taken", match=other, table=call.table))
        if call.table == table:
            displaced = other.id
        else:
            events.append(Called(call.table, None, None))
    if displaced and fixture.table is not None:
        events.append(Called(fixture.table, displaced, None))
    return [*events, Called(table, fixture.id, None)]


def _begin_game(tournament: Tournament, action: actions.BeginGame) -> Decided:
    fixture = tournament.match(action.match)
    if fixture.state == "done" and fixture.tag:
        return [], None
    fixture = _playable(tournament, action.match)
    table = fixture.table if action.table is None else action.table
    events = _call_to(tournament, fixture, table or 0)
    if not fixture.tag:
        events.append(Began(fixture.id, fixture.pair, fixture.target, action.tag))
    return events, None


def _report_game(tournament: Tournament, action: actions.ReportGame) -> Decided:
    fixture = next((m for m in tournament.matches.values() if m.tag == action.tag), None)
    if fixture is None or fixture.state == "walkover":
        return [], None
    last = tournament.record.reports.get(fixture.id, Reported(fixture.id, None, 0))
    if action.score == last.score or action.line_count <= last.line_count:
        return [], None
    report = Reported(fixture.id, action.score, action.line_count)
    if action.score == fixture.score:
        return [report], None
    events = _follow_game(tournament, fixture, action.score)
    typed = fixture.state == "done" and tournament.record.results[fixture.id].typed
    if typed or would_wipe(tournament, events):
        return [replace(report, held=action.score is not None or not typed)], None
    return [report, *events], None


def _answer_query(tournament: Tournament, action: actions.AnswerQuery) -> Decided:
    fixture = tournament.match(action.match)
    report = tournament.record.reports.get(fixture.id)
    if report is None or not report.held:
        return [], Fact("already-settled", match=fixture)
    events: list[Event] = [replace(report, held=False)]
    if not action.follow_game:
        return events, Fact("kept-bracket", match=fixture)
    events += _follow_game(tournament, fixture, report.score)
    return events, Fact("followed-game", match=fixture)


def _follow_game(tournament: Tournament, fixture: Fixture, score: Pair | None) -> list[Event]:
    if score is None:
        return _reopen(tournament, fixture)
    return [Scored(fixture.id, fixture.pair, score, fixture.target, typed=False)]


def _reopen(tournament: Tournament, fixture: Fixture) -> list[Event]:
    """The match has its table back, unless that or one of its teams has begun another."""
    events: list[Event] = [Reopened(fixture.id)]
    for table, last_match in tournament.record.finished_on.items():
        if last_match == fixture.id:
            with suppress(RefusalError):
                return events + _call_to(tournament, fixture, table)
    return events

"""The facts of a tournament: its events, added up."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from msgspec import Struct
from msgspec.structs import astuple, replace

from sockgame.rules.options import Team
from sockgame.tournament import events
from sockgame.tournament.plan import Plan, Targets, usual_rounds

_KEPT_BY_A_REDRAW = ("head_starts", "finish_by_s", "changed_s", "event_count")


class Record(Struct):
    """Only `after` changes one, and only the copy that it has just made."""

    plan: Plan  # As drawn.
    targets: Targets
    teams: list[Team]
    calls: list[events.Called]  # One for each table.
    placings: list[events.Pair] = []  # Each late or moved team, and the seed or group that it took.
    round_count: int = 0  # Of a Swiss tournament.
    paired: list[events.Paired] = []  # Its rounds so far.
    checked_in: set[int] = set()
    came_late: set[int] = set()  # Or came back. They are here, whether or not there is a check-in.
    withdrawn: dict[int, events.Withdrew] = {}  # The first to leave first.
    results: dict[str, events.Scored] = {}  # The first to finish first.
    games: dict[str, events.Began] = {}
    reports: dict[str, events.Reported] = {}
    put_off: set[str] = set()
    up_soon: tuple[str, ...] = ()
    finished_on: dict[int, str] = {}  # Each table's last match.
    called_under: dict[str, Targets] = {}  # Of each match that was on a table as they changed.
    head_starts: bool = False
    finish_by_s: int | None = None
    wave_targets: dict[int, int] = {}  # Where the referee has shortened a wave.
    # Unix times. The first release stored none.
    changed_s: int | None = None
    called_s: dict[str, int] = {}  # When each match last came on to a table.
    began_s: dict[str, int] = {}  # When each was opened on a screen.
    finished_s: dict[str, int] = {}  # When each first had a result.
    event_count: int = 1

    @classmethod
    def drawn(cls, plan: Plan) -> Record:
        calls = [events.Called(table, None, None) for table in range(plan.tables)]
        rounds = (plan.rounds or usual_rounds(len(plan.teams))) if plan.format == "swiss" else 0
        return cls(plan, plan.targets, list(plan.teams), calls, round_count=rounds)

    def after(self, happened: Iterable[events.Event]) -> Record:
        record = Record(*map(copy, astuple(self)))
        for event in happened:
            record._take(event)
            record.event_count += 1
        return record

    def _take(self, event: events.Event) -> None:
        match event:
            case events.Called():
                if event.now not in (None, self.calls[event.table].now) and self.changed_s:
                    self.called_s[str(event.now)] = self.changed_s
                self.calls[event.table] = replace(event, next=None)
            case events.LinedUp():
                promised = zip(self.calls, event.next, strict=False)
                self.calls = [replace(call, next=match_id) for call, match_id in promised]
                self.up_soon = event.soon
            case events.Clocked():
                self.changed_s = event.at_s
            case events.FinishBySet():
                self.finish_by_s = event.at_s
            case events.Shortened():
                if not self.results and not self.games:  # The first round may be on paper.
                    on_tables = {call.now: self.targets for call in self.calls if call.now}
                    self.called_under = on_tables | self.called_under
                self.wave_targets |= dict.fromkeys(event.waves, event.target)
            case events.Scored():
                self.results[event.match] = event
                self.put_off.discard(event.match)
                if self.changed_s:
                    self.finished_s.setdefault(event.match, self.changed_s)
                self.finished_on |= {c.table: c.now for c in self.calls if c.now == event.match}
                if report := self.reports.get(event.match):
                    self.reports[event.match] = replace(report, held=False)
            case events.Reopened():
                self.results.pop(event.match, None)
            case events.Wiped():
                for facts in (
                    self.results,
                    self.games,
                    self.reports,
                    self.began_s,
                    self.finished_s,
                ):
                    facts.pop(event.match, None)
            case events.Began():
                self.games[event.match] = event
                if self.changed_s:
                    self.began_s[event.match] = self.changed_s
            case events.Reported():
                self.reports[event.match] = event
            case events.Postponed():
                (self.put_off.add if event.on else self.put_off.discard)(event.match)
            case events.Joined():
                self.placings.append((len(self.teams), event.place))
                self.came_late.add(len(self.teams))
                self.teams.append(event.team)
            case events.Moved():
                self.placings.append((event.team, event.group))
            case events.CheckedIn():
                (self.checked_in.add if event.on else self.checked_in.discard)(event.team)
                self.came_late.discard(event.team)
            case events.Paired():
                self.paired[event.round - 1 :] = [event]
            case events.Unpaired():
                del self.paired[event.round - 1 :]
            case events.RoundsSet():
                self.round_count = event.rounds
                del self.paired[event.rounds :]
            case events.Redrawn():
                fresh = replace(Record.drawn(event.plan), checked_in=set(event.here))
                for field in set(self.__struct_fields__).difference(_KEPT_BY_A_REDRAW):
                    setattr(self, field, getattr(fresh, field))
            case events.Renamed():
                self.teams[event.team] = event.to
            case events.Withdrew():
                self.withdrawn[event.team] = event
            case events.Returned():
                del self.withdrawn[event.team]
                self.came_late.add(event.team)
            case events.HeadStartsSet():
                self.head_starts = event.on
            case events.Rearranged():
                on_tables = {call.now: self.targets for call in self.calls if call.now}
                self.called_under = on_tables | self.called_under
                if event.targets != self.targets:
                    self.targets, self.wave_targets = event.targets, {}
                added = range(len(self.calls), event.tables)
                self.calls = self.calls[: event.tables]
                self.calls += [events.Called(table, None, None) for table in added]

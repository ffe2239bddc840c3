"""Every transition of a race.

Invariants:
- All teams are treated alike, and between GO and the result no lane depends on another, but that
  a claim ends every wait.
- An input that does not apply at that moment has no effect.
- Progress is lost only by a ruling on that team. A stop, a resume and an undo keep every slap.
- Each step (a spin, a choice or a ruling) is pushed, and undo takes back one. A slap is no step.
- `revision` goes up with every step, slap, thaw and result, so none is shown before it is saved.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules import inputs
from sockgame.rules.buttons import (
    Buttons,
    Move,
    apply_to_buttons,
    buttons_due_us,
    buttons_for,
    settle_buttons,
)
from sockgame.rules.chain import Chain
from sockgame.rules.game import Summary, run_until
from sockgame.rules.options import Team
from sockgame.rules.race import drawing, lanes, placings, reviews, runs
from sockgame.rules.race.inputs import End, Forfeit, RaceReview, TakeBack, Tie
from sockgame.rules.race.state import (
    GivenStart,
    Lane,
    RaceOptions,
    RacePhase,
    RacePlay,
    RaceSetup,
    Run,
    Step,
)
from sockgame.rules.start import (
    FalseStart,
    Retake,
    Start,
    end_waits,
    is_past_the_start,
    judge_start,
    note_move,
    start_due_us,
    waits_between,
)
from sockgame.rules.wheel import Item, SpinWanted, spin_wanted

_DRAWS = (inputs.Spin, inputs.Choose)


class Race(Struct, frozen=True):
    """A Sock Race at one moment. Applying an input gives the next."""

    setup: RaceSetup
    contacts: Buttons  # As they are wired and excused. A start is judged by `buttons`.
    play: RacePlay
    teams: tuple[Team, ...]  # As they now stand, in the order of the legs.
    undo_stack: Chain[Step] | None = None
    settled_us: int = 0
    revision: int = 0
    # By team, who had had each turn when its line-up last changed.
    earlier_runners: Mapping[int, tuple[str, ...]] = {}
    starts: Chain[GivenStart] | None = None

    @classmethod
    def begin(cls, setup: RaceSetup) -> Race:
        return cls(
            setup,
            buttons_for(len(setup.teams), setup.options),
            drawing.first_play(setup),
            setup.teams,
        )

    def apply(self, entry: inputs.Input) -> Race:
        race = self.advance(entry.t_us)
        race = replace(race, contacts=apply_to_buttons(race.contacts, entry))
        return _settle(_take(race, entry), entry.t_us)

    def advance(self, to_us: int) -> Race:
        return run_until(self, to_us, _due_us, _settle)

    def summary(self) -> Summary:
        found = tuple(lane.found for lane in self.play.runs[0].lanes)
        started = self.revision > 0
        return Summary(
            self.names, found, self.winner if self.run.over else None, self.run.over, started
        )

    def runner(self, team: int, turn: int) -> str:
        """Who had, or will have, the sock on this turn. "" is a player with no name."""
        earlier, players = self.earlier_runners.get(team, ()), self.teams[team].players or ("",)
        return earlier[turn] if turn < len(earlier) else players[turn % len(players)]

    def turns_taken(self, team: int) -> int:
        lane = self.run.lane(team)
        return self.run.first_turn + (len(lane.splits) if lane else 0)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(team.name for team in self.setup.teams)

    @property
    def options(self) -> RaceOptions:
        return self.setup.options

    @property
    def run(self) -> Run:
        return self.play.run

    @property
    def is_run_off(self) -> bool:
        return bool(self.play.earlier)

    @property
    def phase(self) -> RacePhase:
        if self.run.over:
            return RacePhase.OVER
        if not self.run.drawn:
            return RacePhase.CHOOSE if self.play.choosing else RacePhase.SPIN
        if (start := self.start) is None:
            return RacePhase.CALLED
        if start.early:
            return RacePhase.STOPPED
        return RacePhase.COUNTDOWN if start.go_us is None else RacePhase.RACING

    @property
    def places(self) -> tuple[int | None, ...]:
        return placings.places(self.play.runs)

    @property
    def winner(self) -> int | None:
        """Known from the first finish on, while the others still race for their places."""
        places = self.places
        return places.index(1) if places.count(1) == 1 else None

    @property
    def choices(self) -> tuple[Item, ...]:
        return drawing.choices(self.setup.wheel, self.play)

    @property
    def calls(self) -> list[reviews.Call]:
        return reviews.calls(self.play, self.undo_stack, self.starts)

    @property
    def reviewable(self) -> bool:
        """Only while the clock stands still, so that nobody is racing on an old call."""
        return self.run.start is None and len(self.teams) > 1

    @property
    def undoes(self) -> inputs.Input | None:
        """What undo would take back. Slaps go last, one by one, and only at the line."""
        last = self.undo_stack.last.entry if self.undo_stack else None
        if last is not None and not isinstance(last, _DRAWS):
            return last
        if self.phase is RacePhase.RACING:
            return None
        slaps = [(lane.splits[-1], lane.team) for lane in self.run.lanes if lane.splits]
        return inputs.Down(*max(slaps)) if slaps else last

    @property
    def buttons(self) -> Buttons:
        """A team that has nothing to start for, or has already jumped, need not hold its block."""
        starting = {lane.team for lane in self.run.lanes if lane.searching}
        starting -= {self.run.jumped, runs.lone_jumper(self.run)}
        if len(starting) == len(self.contacts):
            return self.contacts
        return tuple(
            button if team in starting else replace(button, excused=True)
            for team, button in enumerate(self.contacts)
        )

    @property
    def spin_wanted(self) -> SpinWanted | None:
        return spin_wanted(self.setup.wheel) if self.phase is RacePhase.SPIN else None

    @property
    def awaits_start(self) -> bool:
        return self.phase is RacePhase.CALLED and not self.run.claims

    @property
    def start(self) -> Start | None:
        start = self.run.start
        goes_on = (
            start and start.early and (not start.stopped or runs.lone_jumper(self.run) is not None)
        )
        return replace(start, early=()) if start and goes_on else start

    @property
    def starters(self) -> tuple[tuple[str, ...], ...]:
        """Each runner counts for each leg, and the first holds the block."""
        run = self.run
        turns = range(run.first_turn, run.first_turn + run.length)
        lined_up = ([team.from_turn(turn).players[:1] for turn in turns] for team in self.teams)
        return tuple(tuple(name for leg in legs for name in leg if name) for legs in lined_up)

    @property
    def searchers(self) -> tuple[str, ...]:
        return tuple(self.runner(team, self.turns_taken(team)) for team in range(len(self.teams)))

    def waits_for(self, head_starts_us: Sequence[int]) -> tuple[int, ...]:
        """After a stop in mid-race, a team waits only for what was left."""
        run = self.run
        ahead_us = {
            lane.team: min(0, run.banked_us - lane.line_us)
            if run.banked_us
            else head_starts_us[lane.team]
            for lane in run.lanes
            if lane.searching
        }
        return waits_between([ahead_us.get(team) for team in range(len(self.teams))])

    def hangs_on(self, team: int, from_us: int) -> bool:
        lane = self.run.lane(team)
        return self.start is not None and lane is not None and lane.searching

    @property
    def lamps(self) -> tuple[bool, ...]:
        if self.awaits_start or self.phase is RacePhase.COUNTDOWN:
            return tuple(button.down for button in self.contacts)
        home = {lane.team for lane in self.run.lanes if lane.claiming or lane.finished}
        lit = {self.winner} if self.run.over else home
        return tuple(team in lit for team in range(len(self.contacts)))


def _take(race: Race, entry: inputs.Input) -> Race:
    run, phase, now_us = race.run, race.phase, entry.t_us
    match entry:
        case inputs.Spin(space=space) if phase is RacePhase.SPIN:
            return _step(race, entry, drawing.landed(race.setup.wheel, race.play, space))
        case inputs.Choose(item=name) if phase is RacePhase.CHOOSE:
            if item := next((item for item in race.choices if item.name == name), None):
                return _step(race, entry, drawing.with_entry(race.setup.wheel, race.play, item))
        case inputs.Ready() if race.awaits_start:
            return _with_run(race, runs.counting_down(run, Start.at(entry, race.contacts)))
        case inputs.Go() if run.start and run.start.go_us is None:
            run = replace(run, start=replace(run.start, go_us=now_us))
            starts = Chain(GivenStart(len(race.play.earlier), run), race.starts)
            return replace(_with_run(race, run), starts=starts)
        case RaceReview() if race.reviewable:
            if play := reviews.reviewed(race.play, race.calls, entry, race.options):
                return _step(race, entry, play)
        case inputs.Restart(unheard_us=unheard_us) if run.start:
            run = run if unheard_us is None else runs.without_unsure_claims(run, unheard_us)
            return _with_run(race, runs.stopped(run, now_us, Retake("restarted")))
        case inputs.LineUp(team=team, players=players) if not run.over:
            teams = (*race.teams[:team], Team(race.names[team], players), *race.teams[team + 1 :])
            ran = tuple(race.runner(team, turn) for turn in range(race.turns_taken(team)))
            earlier = {**race.earlier_runners, team: ran}
            return replace(race, teams=teams, earlier_runners=earlier, revision=race.revision + 1)
        case inputs.Undo():
            return _undo(race, now_us)
        case _ if (ruled := _ruled(race, entry)) is not run:
            return _step(race, entry, replace(race.play, run=replace(ruled, over=False)))
    return race


def _ruled(race: Race, entry: inputs.Input) -> Run:
    """The run after a referee's ruling, or the very same one if the ruling does not apply."""
    run, clock_us = race.run, race.run.clock_us(entry.t_us)
    match entry:
        case End() if (run.drawn or race.is_run_off) and not (run.over or run.claims):
            return replace(run, ended=True)
        case Forfeit(team=team) if run.drawn:
            return runs.in_lane(run, team, lambda lane: replace(lane, forfeited=True))
        case _ if run.over or not run.drawn:
            return run
        case inputs.Award(team=team) if race.phase is RacePhase.RACING:
            return _timed(race, team, entry.t_us, lambda lane: lanes.passed_on(lane, clock_us))
        case TakeBack(team=team):
            return runs.in_lane(run, team, lanes.taken_back)
        case inputs.Confirm() if run.claims:
            return runs.in_lane(run, run.claims[0].team, lambda lane: replace(lane, confirmed=True))
        case inputs.Reject() if run.claims:
            return runs.in_lane(run, run.claims[0].team, lanes.taken_back)
        case Tie() if run.claims:
            return runs.tied(run)
        case inputs.Foul(team=team, kind="twitching"):
            return runs.twitched(run, FalseStart(team), entry.t_us, race.options)
        case inputs.Foul(team=team, kind=kind):
            return runs.in_lane(
                run, team, lambda it: lanes.frozen_for(it, kind, clock_us, race.options)
            )
    return run


def _undo(race: Race, now_us: int) -> Race:
    entry, play = race.undoes, race.play
    if entry is None:
        return race
    if race.phase in (RacePhase.COUNTDOWN, RacePhase.STOPPED):
        play = replace(play, run=runs.recalled(play.run, now_us, None))
    race = replace(race, play=play, revision=race.revision + 1)
    if isinstance(entry, inputs.Down):
        return _with_run(race, runs.in_lane(play.run, entry.team, lanes.taken_back))
    assert race.undo_stack is not None
    step, race = race.undo_stack.last, replace(race, undo_stack=race.undo_stack.earlier)
    if isinstance(entry, _DRAWS):
        return replace(race, play=step.before)
    if isinstance(entry, RaceReview):
        return replace(race, play=reviews.undone(step, play.run))
    # The ruling may have ended its run and opened a run-off.
    before, run = step.before.run, play.runs[len(step.before.earlier)]
    undone = tuple(map(lanes.with_ruling_undone, run.lanes, before.lanes, step.after.lanes))
    run = replace(
        run, lanes=undone, retake=None, warned=before.warned, ended=before.ended, over=False
    )
    return replace(race, play=replace(step.before, run=run))


def _due_us(race: Race) -> int | None:
    run, times_us = race.run, []
    if run.start:
        times_us += [start_due_us(run.start, race.options), runs.rivals_due_us(run)]
    if run.start and run.start.go_us is not None:
        origin_us = run.start.go_us - run.banked_us
        times_us += [origin_us + lane.freeze.until_us for lane in run.lanes if lane.freeze]
    ahead_us = [t_us for t_us in times_us if t_us is not None and t_us > race.settled_us]
    if (buttons_us := buttons_due_us(race.contacts, race.options)) is not None:
        ahead_us.append(buttons_us)
    return min(ahead_us, default=None)


def _settle(race: Race, now_us: int) -> Race:
    contacts, moves = settle_buttons(race.contacts, now_us, race.options)
    race = replace(race, contacts=contacts, settled_us=now_us)
    for move in moves:
        race = _moved(race, move)
    race = _judge_early_moves(race, now_us)
    run = race.run
    for lane in run.lanes:
        if lane.frozen != lane.is_frozen_at(run.clock_us(now_us)):
            race = _progressed(
                race, runs.with_lane(race.run, replace(lane, frozen=not lane.frozen))
            )
    all_finish = race.options.all_finish and not race.is_run_off
    if run.over or not placings.is_decided(run, all_finish):
        return race
    if _slap_is_bouncing(race) or now_us < runs.rivals_due_us(run):
        return race
    return _conclude(race, now_us)


def _moved(race: Race, move: Move) -> Race:
    run, options = race.run, race.options
    if run.start is None or options.buttons == "referee":
        return race
    start = note_move(run.start, move, race.buttons, options)
    if start.stopped or start is not run.start:
        return _with_run(race, replace(run, start=start))
    if not is_past_the_start(start, move, options):
        return race
    if move.kind == "fault":
        doubted = runs.in_lane(
            run, move.team, lambda lane: replace(lane, missed_slap=lane.searching)
        )
        return _with_run(race, doubted)
    if move.kind == "lift":
        return race
    after = _timed(
        race, move.team, move.t_us, lambda it: lanes.slapped(it, run.clock_us(move.t_us), options)
    )
    return race if after is run else _progressed(race, after)


def _judge_early_moves(race: Race, now_us: int) -> Race:
    run = race.run
    verdict = judge_start(run.start, race.buttons, now_us, race.options) if run.start else None
    if verdict is None:
        return race
    if isinstance(verdict, Retake):
        return _with_run(race, runs.recalled(run, now_us, verdict))
    if run.jumped is not None and run.start and run.start.stopped:
        # Drawn off the block by the team that jumped, which keeps its freeze.
        return _with_run(race, runs.recalled(run, now_us, FalseStart(run.jumped)))
    caught = runs.twitched(run, verdict, now_us, race.options)
    if caught is run:  # The team has forfeited meanwhile.
        return _with_run(race, runs.recalled(run, now_us, Retake("restarted")))
    foul = inputs.Foul(now_us, verdict.team, "twitching")
    return _judge_early_moves(_step(race, foul, replace(race.play, run=caught)), now_us)


def _slap_is_bouncing(race: Race) -> bool:
    """Whether a press that is still open could yet become a claim or change a place."""
    if race.phase is not RacePhase.RACING or race.options.buttons == "referee":
        return False
    buttons = (race.contacts[lane.team] for lane in race.run.lanes if lane.searching)
    return any(not button.down and button.candidate_us is not None for button in buttons)


def _conclude(race: Race, now_us: int) -> Race:
    race = _progressed(race, replace(runs.stopped(race.run, now_us, None), over=True))
    for rank in placings.ranks(race.play.runs):
        if rank.dead_heat:
            run_off = Run.between(rank.teams, 1, race.run.first_turn + race.run.length)
            return replace(race, play=RacePlay(run_off, race.play.runs, race.play.used))
    return race


def _timed(race: Race, team: int, t_us: int, change: Callable[[Lane], Lane]) -> Run:
    run = runs.in_lane(race.run, team, change)
    if run is race.run:
        return run
    button = race.contacts[team]
    claim_us = t_us - button.error_us
    if run.start and run.claims and (start := end_waits(run.start, claim_us)) is not run.start:
        freed = (replace(it, line_us=min(it.line_us, run.clock_us(t_us))) for it in run.lanes)
        run = replace(run, start=start, lanes=tuple(freed))
    error_us = max(run.error_us, button.error_us)
    return replace(
        run,
        resolution_us=max(run.resolution_us, button.resolution_us, 2 * error_us),
        error_us=error_us,
    )


def _with_run(race: Race, run: Run) -> Race:
    return replace(race, play=replace(race.play, run=run))


def _progressed(race: Race, run: Run) -> Race:
    return replace(_with_run(race, run), revision=race.revision + 1)


def _step(race: Race, entry: inputs.Input, play: RacePlay) -> Race:
    undo_stack = Chain(Step(entry, race.play, play.run), race.undo_stack)
    return replace(race, play=play, undo_stack=undo_stack, revision=race.revision + 1)

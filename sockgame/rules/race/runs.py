"""What starts, stops and rulings do to one run. Nothing here sees a button or the undo stack."""

from collections.abc import Callable

from msgspec.structs import replace

from sockgame.rules.race import lanes
from sockgame.rules.race.state import Lane, RaceOptions, Run
from sockgame.rules.start import FalseStart, Retake, Start


def counting_down(run: Run, start: Start) -> Run:
    waiting = tuple(
        lanes.waiting_for(lane, start.line_of(lane.team) - start.line_us, run.banked_us)
        for lane in run.lanes
    )
    return replace(run, lanes=waiting, start=start, retake=None)


def stopped(run: Run, now_us: int, why: Retake | FalseStart | None) -> Run:
    return replace(run, start=None, retake=why, jumped=None, banked_us=run.clock_us(now_us))


def recalled(run: Run, now_us: int, why: Retake | FalseStart | None) -> Run:
    """Back to the line, as if this start had not been given."""
    if run.found_since_go:
        return stopped(run, now_us, why)
    clock_us = run.clock_us(now_us)
    kept = tuple(lanes.without_lost_time(lane, run.banked_us, clock_us) for lane in run.lanes)
    return replace(stopped(run, now_us, why), lanes=kept, banked_us=run.banked_us)


def without_unsure_claims(run: Run, unheard_us: int) -> Run:
    """Takes back each claim that a slap from this time on, which went unheard, may have matched."""
    if not any(lane.searching and len(lane.splits) == lane.length - 1 for lane in run.lanes):
        return run
    for claim in run.claims:
        if claim.splits[-1] + run.error_us >= run.clock_us(unheard_us):
            run = with_lane(run, lanes.taken_back(claim))
    return run


def rivals_due_us(run: Run) -> int:
    """Until when a result must wait for a slap that is timed later, but may have been as quick."""
    finishes_us = [lane.splits[-1] for lane in run.lanes if lane.finished]
    if not (run.start and finishes_us and any(lane.searching for lane in run.lanes)):
        return 0
    finish_us = run.start.line_us + max(finishes_us) - run.banked_us
    return run.start.rivals_heard_us(finish_us, run.error_us)


def twitched(run: Run, false_start: FalseStart, now_us: int, options: RaceOptions) -> Run:
    """The first brings everyone back, unless an item has been found since. Later ones freeze."""
    team, clock_us = false_start.team, run.clock_us(now_us)
    offender = run.lane(team)
    if offender is None or offender.confirmed or offender.forfeited:
        return run
    if run.warned is None and not run.found_since_go:
        return replace(recalled(run, now_us, false_start), warned=false_start)
    run = with_lane(run, lanes.frozen_for(offender, "twitching", clock_us, options))
    run = replace(run, warned=run.warned or false_start)
    if run.start is None:
        return run
    if run.start.early and not run.start.stopped:
        # It did not wait. The others are away, or still waiting, and are not called back.
        early = tuple(move for move in run.start.early if move.team != team)
        return replace(run, start=replace(run.start, early=early, caught=run.start.caught | {team}))
    if any(move.team != team for move in run.start.early):
        return recalled(run, now_us, false_start)
    return replace(run, start=replace(run.start, early=()), jumped=team)


def lone_jumper(run: Run) -> int | None:
    """After the warning, one team leaving early does not hold up GO for the rest."""
    if run.start and run.warned and run.jumped is None and len(run.start.early) == 1:
        move = run.start.early[0]
        return None if move.kind == "fault" else move.team
    return None


def tied(run: Run) -> Run:
    first_us = run.claims[0].splits[-1]
    for claim in run.claims:
        if claim.splits[-1] - first_us > run.resolution_us:
            splits = tuple(min(split_us, first_us) for split_us in claim.splits)
            return with_lane(run, replace(claim, splits=splits))
    return run


def in_lane(run: Run, team: int, change: Callable[[Lane], Lane]) -> Run:
    lane = run.lane(team)
    return run if lane is None or (changed := change(lane)) == lane else with_lane(run, changed)


def with_lane(run: Run, lane: Lane) -> Run:
    return replace(run, lanes=tuple(lane if old.team == lane.team else old for old in run.lanes))

"""What a race's referee may rule. A ruling on one lane stands whatever happens in the others."""

from collections.abc import Iterator

from sockgame.rules.contest_offers import contest_offers
from sockgame.rules.inputs import FOUL_KINDS, NOW, Award, Confirm, Foul, Reject
from sockgame.rules.offers import ANY_REVIEW, Conditions, MissedSlap, Offer, Offers, any_line_up
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.rules.race.state import Lane, RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.rules.start import FalseStart, Retake

# With no buttons, "found it" this soon after the last is the same find, marked twice.
SAME_FIND_US = 500_000


def offers(race: Race, conditions: Conditions) -> Offers:
    run = race.run
    doubted = tuple(lane.team for lane in run.lanes if lane.missed_slap and lane.searching)
    # A clock that was stopped in mid-race is no start to take again.
    retake = None if run.banked_us and run.retake == Retake("restarted") else run.retake
    return contest_offers(
        race,
        conditions,
        _rulings(race),
        notice=retake or (MissedSlap(doubted) if doubted else None),
        undoes=race.undoes,
        choices=race.choices if race.phase is RacePhase.CHOOSE else (),
    )


def _rulings(race: Race) -> Iterator[Offer]:
    run, number = race.run, len(race.play.earlier)
    claims = tuple((number, lane.team, lane.splits[-1]) for lane in run.claims)
    if claims:
        yield from (Offer(ruling, claims[0], True) for ruling in (Reject(NOW), Confirm(NOW)))
    if len({split_us for _, _, split_us in claims}) > 1:
        yield Offer(Tie(NOW), claims)
    for lane in run.lanes:
        if run.drawn and not lane.forfeited:
            yield from _lane_rulings(race, lane, number)
    for team in () if run.over else range(len(race.teams)):
        yield Offer(any_line_up(team), (race.teams[team], race.turns_taken(team)))
    begun = run.under_way or run.banked_us or race.phase is RacePhase.RACING
    if (begun or race.is_run_off) and not (run.over or claims):
        yield Offer(End(NOW), number)
    if race.reviewable and race.calls:
        yield Offer(ANY_REVIEW, race.revision)


def _lane_rulings(race: Race, lane: Lane, number: int) -> Iterator[Offer]:
    run, team = race.run, lane.team
    if race.phase is RacePhase.RACING and lane.searching and not lane.frozen:
        by_eye = race.options.buttons == "referee" or lane.missed_slap
        yield Offer(Award(NOW, team), lane.splits, by_eye, from_us=_next_find_from_us(race, lane))
    if not (lane.confirmed or run.over):
        if lane.splits:
            yield Offer(TakeBack(NOW, team), (number, lane.splits))
        warned = run.warned is not None and run.warned.team == team
        recalled = isinstance(run.retake, FalseStart) and run.retake.team == team
        called = "twitching" if recalled else lane.freeze.foul if lane.freeze else None
        for kind in FOUL_KINDS:
            about = number, lane.freeze_count, warned
            yield Offer(Foul(NOW, team, kind), about, repeats=kind == called)
    yield Offer(Forfeit(NOW, team), number)


def _next_find_from_us(race: Race, lane: Lane) -> int:
    if race.run.start is None:
        return 0
    if lane.last_slap_us is None:
        return race.run.start.line_of(lane.team) if race.run.start.wait_us else 0
    gap_us = SAME_FIND_US if race.options.buttons == "referee" else race.options.slap_gap_us
    return race.run.start.line_us + lane.last_slap_us - race.run.banked_us + gap_us

"""The calls of a race that can be looked at again, and what a review does to it.

- A review changes no time. A struck-off freeze ends, but what was served is not given back.
- A change of places or a reinstated team drops the run-offs that followed from the old result.
"""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.chain import Chain, oldest_first
from sockgame.rules.inputs import NOW, Decision, Foul
from sockgame.rules.race import lanes
from sockgame.rules.race.inputs import CallKind, Forfeit, RaceReview
from sockgame.rules.race.placings import ranks
from sockgame.rules.race.state import GivenStart, RaceOptions, RacePlay, Run, Step
from sockgame.rules.start import FalseStart


class Call(Struct, frozen=True):
    """A start, a foul, a forfeit, or the order of two teams, where `team` is not the one ahead."""

    kind: CallKind
    run: int
    at_us: int = 0
    team: int | None = None
    rival: int | None = None
    step: Step | None = None  # That made the foul or the forfeit.
    reviews: tuple[RaceReview, ...] = ()

    @property
    def reversed(self) -> bool:
        return any(review.decision == "reverse" for review in self.reviews)

    def review(self, decision: Decision, *, for_rival: bool = False) -> RaceReview:
        team, rival = (self.rival, self.team) if for_rival else (self.team, self.rival)
        return RaceReview(NOW, self.run, decision, "", team, self.kind, self.at_us, rival)

    def is_in(self, review: RaceReview) -> bool:
        teams = {review.team, review.rival} == {self.team, self.rival}
        return teams and (review.call, review.at_us) == (self.kind, self.at_us)


def calls(
    play: RacePlay, steps: Chain[Step] | None, starts: Chain[GivenStart] | None
) -> list[Call]:
    """In the order that they were made, and then the places, up to the first."""
    found = [*sorted(_timed_calls(play, steps, starts), key=lambda c: c.at_us), *_place_calls(play)]
    reviews = [review for run in play.runs for review in run.reviews]
    return [replace(call, reviews=tuple(filter(call.is_in, reviews))) for call in found]


def starts_of(play: RacePlay, number: int, starts: Chain[GivenStart] | None) -> list[Run]:
    """A run as it stood at each GO."""
    given = (each for each in oldest_first(starts) if each.number == number)
    return [each.run for each in given if _is_still_run(play, number, each.run)]


def reviewed(
    play: RacePlay, open_calls: list[Call], review: RaceReview, options: RaceOptions
) -> RacePlay | None:
    """None if it does not apply."""
    call = next((c for c in open_calls if c.run == review.round and c.is_in(review)), None)
    if call is None:
        return None
    runs = list(play.runs)
    run = replace(runs[call.run], reviews=(*runs[call.run].reviews, review))
    if review.decision == "uphold":
        runs[call.run] = run
    elif call.kind == "places":
        raced_off = not play.run.over and (play.run.under_way or play.run.banked_us)
        if raced_off or ranks([*runs[: call.run], run]) == ranks(runs[: call.run + 1]):
            return None
        runs[call.run :] = [replace(run, over=False)]  # It is concluded afresh.
    elif review.decision == "replay" or call.step is None or call.reversed:
        return None
    elif call.kind == "foul":
        runs[call.run] = _struck_off(run, call.step, options)
    else:
        back = (replace(it, forfeited=False) if it.team == call.team else it for it in run.lanes)
        standing = tuple(each for each in run.reviews if each.call != "places")
        runs[call.run :] = [replace(run, lanes=tuple(back), reviews=standing, over=False)]
    if len(runs) < len(play.runs):
        return RacePlay(runs[-1], tuple(runs[:-1]), play.used)
    return replace(play, run=runs[-1], earlier=tuple(runs[:-1]))


def undone(step: Step, run: Run) -> RacePlay:
    """As it was before a review, with any slaps that have been made since in the same run."""
    before = step.before.run
    if before.over or not run.drawn or run.entries != before.entries:
        return step.before
    kept = (
        replace(lane, forfeited=old.forfeited, freezes=old.freezes)
        for lane, old in zip(run.lanes, before.lanes, strict=True)
    )
    run = replace(run, lanes=tuple(kept), warned=before.warned, reviews=before.reviews)
    return replace(step.before, run=run)


def freeze_given(step: Step) -> int | None:
    """The number of the freeze that a foul cost, or None if it was only a warning."""
    pairs = zip(step.before.run.lanes, step.after.lanes, strict=True)
    return next(
        (new.freeze_count for old, new in pairs if new.freeze_count > old.freeze_count), None
    )


def _timed_calls(
    play: RacePlay, steps: Chain[Step] | None, starts: Chain[GivenStart] | None
) -> Iterator[Call]:
    jumped = set()  # Starts that are shown with their twitch.
    for step in oldest_first(steps):
        entry, number, start = step.entry, len(step.before.earlier), step.before.run.start
        if isinstance(entry, Foul | Forfeit) and _is_still_run(play, number, step.after):
            kind: CallKind = "foul" if isinstance(entry, Foul) else "forfeit"
            yield Call(kind, number, entry.t_us, entry.team, step=step)
            if start and start.early and kind == "foul":
                jumped.add(start.ready_us)
    for number in range(len(play.runs)):
        for run in starts_of(play, number, starts):
            if run.start and run.start.ready_us not in jumped:
                yield Call("start", number, run.start.line_us)


def _place_calls(play: RacePlay) -> list[Call]:
    over = [run for run in play.runs if run.over]
    if not over:
        return []
    order = (team for rank in ranks(over) for team in rank.teams)
    placed = [team for team in order if not over[0].lanes[team].forfeited]
    pairs = pairwise(placed)
    return [Call("places", len(over) - 1, team=team, rival=ahead) for ahead, team in pairs][::-1]


def _is_still_run(play: RacePlay, number: int, then: Run) -> bool:
    """A run-off that was dropped or undone has given way to one with another item."""
    return number < len(play.runs) and play.runs[number].entries == then.entries


def _struck_off(run: Run, foul: Step, options: RaceOptions) -> Run:
    assert isinstance(foul.entry, Foul)
    team = foul.entry.team
    if foul.before.run.warned is None and foul.after.warned is not None:
        run = replace(run, warned=None)
    if isinstance(run.retake, FalseStart) and run.retake.team == team:
        run = replace(run, retake=None)
    if (number := freeze_given(foul)) is None:
        return run
    thawed = (
        lanes.with_freeze_struck_off(lane, number, run.banked_us, options)
        if lane.team == team
        else lane
        for lane in run.lanes
    )
    return replace(run, lanes=tuple(thawed))

"""A disputed call of a race as the TV and the phones show it: its evidence, and the remedies."""

from collections.abc import Sequence

from msgspec.structs import replace

from sockgame.rules.evidence import Evidence, race_evidence
from sockgame.rules.inputs import Foul, Input
from sockgame.rules.race.inputs import RaceReview
from sockgame.rules.race.placings import ranks
from sockgame.rules.race.reviews import Call, freeze_given, starts_of
from sockgame.rules.race.state import Run
from sockgame.rules.race.transitions import Race
from sockgame.text import joined, listed, tr, trc
from sockgame.words.contest import versus
from sockgame.words.match import foul_text
from sockgame.words.numbers import seconds_text
from sockgame.words.race import HAND_TIMED_US, placings, result_text
from sockgame.words.strips import Strip, Strips
from sockgame.words.timeline import Remedy, Timeline, review_texts

_MOST_PLACES_NAMED = 4


def call_timeline(race: Race, index: int, inputs: Sequence[Input]) -> Timeline:
    call = race.calls[index]
    number = _deciding_run(race, call)
    run, given = race.play.runs[number], starts_of(race.play, number, race.starts)
    pair = [lane for lane in run.lanes if lane.team in (call.team, call.rival)]
    finishes = {lane.team: lane.splits[-1] for lane in pair if lane.finished}
    if call.kind == "start":
        given = [each for each in given if each.start and each.start.line_us == call.at_us]
    elif finishes:
        given = [each for each in given if each.banked_us < max(finishes.values())]
    if call.step or not given:
        start = call.step.before.run.start if call.step else None
        at_us = call.at_us or inputs[-1].t_us
        seen, last_slaps = Evidence(len(race.teams), start, at_us, inputs), []
    else:
        seen, banked_us = race_evidence(race, number, given[-1], inputs), given[-1].banked_us
        last_slaps = [m for m in seen.slaps if finishes.get(m.team) == m.t_us + banked_us]
    resolution_us = max(run.resolution_us, *(button.resolution_us for button in race.contacts))
    strips = Strips(race.names, seen, race.options.buttons, resolution_us)
    whole = strips.whole(tr("From the start"))
    close_up: Strip | None = strips.start()
    if last_slaps:
        alone = tr("The last find of {team}", team=race.names[last_slaps[0].team])
        close_up = strips.finish(last_slaps, alone)
    return Timeline(
        index,
        call_title(race, call),
        call_verdict(race, call),
        race.names,
        replace(whole, lanes=(), moments=()) if strips.by_eye else whole,
        (close_up,) if close_up and not strips.by_eye else (),
        strips.precision(whole),
        review_texts(call.reviews),
        _remedies(race, call, inputs[-1].t_us),
    )


def call_title(race: Race, call: Call) -> str:
    name = race.names[call.team or 0]
    if call.kind == "places":
        return listed((race.names[call.rival or 0], name))
    if call.step and isinstance(call.step.entry, Foul):
        title = foul_text(call.step.entry.kind, name)
    else:
        title = tr("Forfeit by {name}", name=name) if call.step else tr("The start")
    return tr("Run-off {number}: {title}", number=call.run, title=title) if call.run else title


def call_verdict(race: Race, call: Call) -> str:
    if call.kind == "places":
        return _places_verdict(race, call)
    if call.step is None:
        given = starts_of(race.play, call.run, race.starts)
        at_go = next(each for each in given if each.start and each.start.line_us == call.at_us)
        if at_go.banked_us:
            return tr(
                "No twitch was called. The race went on from {time}", time=_clock(at_go.banked_us)
            )
        return tr("No twitch was called")
    if call.reversed:
        return (
            tr("On review: no foul") if call.kind == "foul" else tr("On review: back in the race")
        )
    at = _clock(call.step.before.run.clock_us(call.at_us))
    if call.kind == "forfeit":
        return tr("Out of the race at {time}", time=at)
    return (
        tr("Warned, and started again")
        if freeze_given(call.step) is None
        else tr("Frozen at {time}", time=at)
    )


def _clock(clock_us: int) -> str:
    return seconds_text(clock_us, HAND_TIMED_US)


def _deciding_run(race: Race, call: Call) -> int:
    """For places, the last that both teams were in."""
    if call.kind != "places":
        return call.run
    runs = enumerate(race.play.runs[: call.run + 1])
    return max(n for n, run in runs if {call.team, call.rival} <= {it.team for it in run.lanes})


def _is_level(race: Race, call: Call) -> bool:
    return any({call.team, call.rival} <= set(rank.teams) for rank in ranks(race.play.runs))


def _places_verdict(race: Race, call: Call) -> str:
    number = _deciding_run(race, call)
    ahead, behind = (
        _with_result(race, race.play.runs[number], team or 0) for team in (call.rival, call.team)
    )
    if _is_level(race, call):
        return tr("{ahead} and {behind} are level", ahead=ahead, behind=behind)
    if call.reversed:
        return tr("On review: {ahead} is ahead of {behind}", ahead=ahead, behind=behind)
    if number:
        return tr("By the run-off, {ahead} is ahead of {behind}", ahead=ahead, behind=behind)
    return tr("{ahead} is ahead of {behind}", ahead=ahead, behind=behind)


def _with_result(race: Race, run: Run, team: int) -> str:
    result = next(result_text(race, run, lane) for lane in run.lanes if lane.team == team)
    return joined("", (race.names[team], " (", result, ")"))


def _remedies(race: Race, call: Call, now_us: int) -> tuple[Remedy, ...]:
    choices = [(call.review("uphold"), trc("review", "Uphold"))]
    if call.kind == "places" and _is_level(race, call):
        for review in (call.review("reverse", for_rival=True), call.review("reverse")):
            choices.append((review, tr("Give it to {team}", team=race.names[review.team or 0])))
    else:
        choices.append((call.review("reverse"), trc("review", "Reverse")))
    choices.append((call.review("replay"), tr("Run-off")))
    # The rules say which of them apply.
    before = race.advance(now_us)
    tried = (
        (review, label, before.apply(replace(review, t_us=now_us))) for review, label in choices
    )
    return tuple(
        Remedy(review, label, _effect(before, after, review))
        for review, label, after in tried
        if after.undo_stack is not before.undo_stack
    )


def _effect(before: Race, after: Race, review: RaceReview) -> str:
    name = after.names[review.team or 0]
    if review.decision == "uphold":
        return tr("The call stands")
    if review.call == "foul":
        return tr(
            "The foul is struck off. {name} gets back no time that it has already lost", name=name
        )
    if after.run.over:
        places = placings(after)
        changed = [
            place for place in places if not before.run.over or place not in placings(before)
        ]
        if not changed:
            return tr("The places stay as they are")
        return tr("The places become {places}", places=joined(", ", changed[:_MOST_PLACES_NAMED]))
    if after.run.drawn:
        return tr("{name} is back in, and the race goes on from where it stopped", name=name)
    teams = versus(after.names[lane.team] for lane in after.run.lanes)
    return tr("A run-off follows: {teams}", teams=teams)

"""What is heard when a race moves on. Those who are searching are not looking at the TV."""

from sockgame.rules import inputs
from sockgame.rules.race import report
from sockgame.rules.race.inputs import Forfeit, TakeBack
from sockgame.rules.race.state import Lane, RacePhase, Step
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import ListEntry
from sockgame.rules.start import FalseStart
from sockgame.text import joined, tr
from sockgame.tv.sound import Cue
from sockgame.words import race as race_words
from sockgame.words.contest import FOUL_CALLS
from sockgame.words.spoken import (
    SPIN_AGAIN,
    START_AGAIN,
    WRONG_HANDED,
    spoken_call,
    spoken_entry,
    spoken_free_choice,
    spoken_lane_call,
)

Remark = tuple[Cue | None, str]

_CLAIM_CUES = (Cue.CLAIM_1, Cue.CLAIM_2, Cue.CLAIM_3, Cue.CLAIM_4)
_MOST_PREPARED = 48


def was_undone(old: Race, new: Race) -> bool:
    if old.undo_stack is not None and new.undo_stack is old.undo_stack.earlier:
        return True
    lost_a_slap = _slap_count(new) < _slap_count(old)
    return lost_a_slap and new.undo_stack is old.undo_stack


def remark_on(old: Race, new: Race) -> Remark:
    """A sound, and words to speak."""
    if was_undone(old, new):
        return Cue.UNDO, ""
    if len(new.play.runs) > len(old.play.runs):
        return Cue.DEAD_HEAT, tr("Dead heat! Spin for a run-off.")
    if (new.run.over and not old.run.over) or new.winner not in (None, old.winner):
        return Cue.VOID if new.winner is None else Cue.WIN, race_words.headline(new)
    if new.undo_stack is not old.undo_stack and new.undo_stack:
        cue, words = _after_a_step(new, new.undo_stack.last)
        if cue:
            return cue, words
    for before, lane in zip(old.run.lanes, new.run.lanes, strict=False):
        if len(lane.splits) > len(before.splits):
            claim_cue = _CLAIM_CUES[lane.team % len(_CLAIM_CUES)]
            return (claim_cue, "") if lane.claiming else (Cue.PASS, _next(new, lane))
        if before.frozen and not lane.frozen and lane.searching:
            return Cue.BLOCK, tr("Go, {team}!", team=new.names[lane.team])
    if new.run.retake and not old.run.retake:
        stopped = new.run.banked_us > old.run.banked_us
        return None, tr("Clock stopped.") if stopped else START_AGAIN
    taken = any(b.down and not a.down for a, b in zip(old.contacts, new.contacts, strict=True))
    on_blocks = new.phase is RacePhase.CALLED and new.options.buttons == "blocks"
    return Cue.BLOCK if taken and on_blocks else None, ""


def sent_back(old: Race, new: Race) -> str:
    """For the banner: a lane that only steps back does not say why."""
    if new.undo_stack is None or new.undo_stack is old.undo_stack:
        return ""
    step, teams = new.undo_stack.last, new.setup.teams
    match step.entry:
        case inputs.Reject():
            team = step.before.run.claims[0].team
            return tr("Wrong item: {team}, keep looking!", team=teams[team].name)
        case TakeBack(team=team):
            return tr("Taken back: {team}, find that item again", team=teams[team].name)
    return ""


def opening_words(race: Race) -> str:
    return (
        "" if race.run.under_way else joined(" ", (tr("First item!"), _call(race.run.entries[0])))
    )


def likely_remarks(race: Race) -> list[str]:
    """What is worth rendering ahead of play, once the list is known."""
    # Each sentence is a clip of its own, so a name is recorded once, and so is an item.
    names = [_next(race, lane) for lane in race.run.lanes]
    return [*names, *map(_call, race.run.entries[:_MOST_PREPARED])]


def _after_a_step(race: Race, step: Step) -> Remark:
    names = race.names
    match step.entry:
        case inputs.Spin() | inputs.Choose():
            return _after_a_spin(race, step)
        case inputs.Foul(team=team, kind=kind):
            lane = race.run.lane(team)
            if isinstance(race.run.retake, FalseStart) and not (lane and lane.frozen):
                return Cue.FOUL, tr("No Twitching, {team}! Start again.", team=names[team])
            # Anything heard during a countdown could be taken for GO.
            if race.phase is not RacePhase.COUNTDOWN:
                freeze = tr("{team}, freeze!", team=names[team])
                return Cue.FOUL, joined(" ", (FOUL_CALLS[kind], freeze))
        case TakeBack(team=team) if lane := race.run.lane(team):
            return Cue.REJECT, _next(race, lane)
        case inputs.Reject():
            return Cue.REJECT, tr(
                "{team}, keep looking!", team=names[step.before.run.claims[0].team]
            )
        case inputs.Confirm():
            return Cue.POINT, tr("{team} is home!", team=names[step.before.run.claims[0].team])
        case Forfeit(team=team):
            return Cue.FOUL, tr("{team} is out.", team=names[team])
    return None, ""


def _after_a_spin(race: Race, step: Step) -> Remark:
    entries = race.run.entries
    if len(entries) > len(step.before.run.entries):
        return Cue.CALL, spoken_entry(entries[-1])
    if race.phase is RacePhase.CHOOSE:
        return Cue.CALL, spoken_free_choice(report.spinner(race))
    if race.play.wrong_handed:
        return Cue.WRONG_HANDED, WRONG_HANDED
    return Cue.VOID, SPIN_AGAIN


def _next(race: Race, lane: Lane) -> str:
    return spoken_lane_call(race, lane.team, race.run.entries[report.position_of(lane)])


def _call(entry: ListEntry) -> str:
    return spoken_call(entry.item, wrong_handed=entry.wrong_handed)


def _slap_count(race: Race) -> int:
    return sum(len(lane.splits) for run in race.play.runs for lane in run.lanes)

"""The referee's word on a deadline. The matches of one round always stay alike."""

from msgspec import Struct

from sockgame.tournament import actions
from sockgame.tournament.draw import Slot
from sockgame.tournament.entrants import Decided
from sockgame.tournament.events import Event, FinishBySet, Rearranged, Shortened
from sockgame.tournament.facts import Fact
from sockgame.tournament.plan import Targets
from sockgame.tournament.state import Tournament


class RoundToCome(Struct, frozen=True):
    """A wave of which no match has begun, so that its target can still change."""

    slot: Slot  # Of one of its matches.
    target: int
    full_target: int  # Its stage's, before any shortening.


def set_finish_by(tournament: Tournament, action: actions.SetFinishBy) -> Decided:
    changed: list[Event] = [FinishBySet(action.at_s)]
    done = Fact("no-deadline" if action.at_s is None else "deadline-set")
    return changed * (tournament.record.finish_by_s != action.at_s), done


def shorten(tournament: Tournament, action: actions.Shorten) -> Decided:
    rounds = rounds_to_come(tournament)
    changed = new_targets(rounds, action)
    if not changed:
        return [], Fact("nothing-to-shorten")
    last = list(tournament.matches.values())[-1].slot
    if tournament.format == "double-knockout" and last.kind == "final" and last.wave in changed:
        changed[last.wave + 1] = changed[last.wave]  # Its replay is not drawn until it is needed.
    events, target = _shortened(changed), max(changed.values())
    if all(changed.get(each.slot.wave, each.target) == each.full_target for each in rounds):
        return events, Fact("full-length")
    has_final = any(each.slot.part == "final" for each in rounds)
    kept = action.keep_final and has_final
    return events, Fact("shortened-but-final" if kept else "shortened", count=target)


def rounds_to_come(tournament: Tournament) -> list[RoundToCome]:
    """In the order of play. Once play has begun anywhere, a match that is called may be in play."""
    record, fixtures = tournament.record, tournament.matches.values()
    begun = {m.slot.wave for m in fixtures if m.begun or (tournament.begun and m.table is not None)}
    rounds: dict[int, RoundToCome] = {}
    for fixture in fixtures:
        slot = fixture.slot
        if not (slot.wave in begun or slot.wave in rounds or slot.sudden_death or fixture.settled):
            rounds[slot.wave] = RoundToCome(slot, fixture.target, record.targets.of(slot.stage))
    return list(rounds.values())


def new_targets(rounds: list[RoundToCome], action: actions.Shorten) -> dict[int, int]:
    """By wave, for those that the action would change."""
    return {
        each.slot.wave: target
        for each in rounds
        if (target := min(action.target, each.full_target)) != each.target
        and not (action.keep_final and each.slot.part == "final")
    }


def rearranged(tournament: Tournament, action: actions.Rearrange) -> list[Event]:
    """New targets undo only the shortening of their own stage's rounds to come."""
    return [
        Rearranged(action.tables, action.targets),
        *_still_shortened(tournament, action.targets),
    ]


def _still_shortened(tournament: Tournament, targets: Targets) -> list[Event]:
    record = tournament.record
    if targets == record.targets:
        return []
    reset = {
        each.slot.wave
        for each in rounds_to_come(tournament)
        if targets.of(each.slot.stage) != each.full_target
    }
    if tournament.format == "double-knockout" and targets.final != record.targets.final:
        reset |= {wave + 1 for wave in reset if wave == max(reset)}  # The final's replay.
    return _shortened({w: target for w, target in record.wave_targets.items() if w not in reset})


def _shortened(wave_targets: dict[int, int]) -> list[Event]:
    return [
        Shortened(tuple(sorted(w for w, each in wave_targets.items() if each == target)), target)
        for target in sorted(set(wave_targets.values()))
    ]

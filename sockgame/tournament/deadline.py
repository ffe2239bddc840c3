"""The referee's word on a deadline. The matches of one round always stay alike."""

from sockgame.tournament import actions
from sockgame.tournament.entrants import Decided
from sockgame.tournament.events import Event, FinishBySet, Shortened
from sockgame.tournament.facts import Fact
from sockgame.tournament.state import Tournament


def set_finish_by(tournament: Tournament, action: actions.SetFinishBy) -> Decided:
    changed: list[Event] = [FinishBySet(action.at_s)]
    done = Fact("no-deadline" if action.at_s is None else "deadline-set")
    return changed * (tournament.record.finish_by_s != action.at_s), done


def shorten(tournament: Tournament, action: actions.Shorten) -> Decided:
    fixtures = tournament.matches.values()
    begun = {m.slot.wave for m in fixtures if m.score or m.tag or m.table is not None}
    waves = {
        m.slot.wave
        for m in fixtures
        if m.target > action.target and not (action.keep_final and m.slot.part == "final")
    }
    if not waves - begun:
        return [], Fact("nothing-to-shorten")
    shortened = Shortened(tuple(sorted(waves - begun)), action.target)
    return [shortened], Fact("shortened", count=action.target)

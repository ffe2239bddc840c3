"""What a match's referee may rule."""

from collections.abc import Iterator

from sockgame.rules.contest_offers import contest_offers
from sockgame.rules.inputs import FOUL_KINDS, NOW, Award, Confirm, Foul, Reject, Void
from sockgame.rules.match.state import Phase
from sockgame.rules.match.transitions import Match
from sockgame.rules.offers import ANY_REVIEW, Conditions, MissedSlap, Offer, Offers, any_line_up


def offers(match: Match, conditions: Conditions) -> Offers:
    play = match.play
    return contest_offers(
        match,
        conditions,
        _rulings(match),
        notice=MissedSlap(tuple(sorted(play.faulty_teams))) if play.faulty_teams else play.retake,
        undoes=(match.revision, match.waiting) if match.undo_stack else None,
        choices=match.choices if match.phase is Phase.CHOOSE else (),
    )


def _rulings(match: Match) -> Iterator[Offer]:
    play, claims, last = match.play, match.claims_up, match.last_round
    this_round = play.standing.round_count, match.score
    if claims and not match.waiting:
        # With a slap in doubt, the first claim may not have been the first find.
        for ruling in (Reject(NOW), Confirm(NOW)):
            yield Offer(ruling, (match.revision, claims), prominent=not play.faulty_teams)
    if play.item:
        by_eye = match.options.buttons == "referee" or bool(play.faulty_teams) or len(claims) == 2
        for team in (0, 1):
            yield Offer(Award(NOW, team), this_round, by_eye and match.phase is Phase.SEARCH)
        yield Offer(Void(NOW), this_round)
    if match.phase is not Phase.WON:
        # The buttons, or another referee, may have been quicker to see the same foul.
        called = last.foul if last and match.phase is Phase.VERDICT else None
        for team in (0, 1):
            for kind in FOUL_KINDS:
                yield Offer(Foul(NOW, team, kind), this_round, repeats=kind == called)
    if not play.start and match.phase is not Phase.WON:
        for team in (0, 1):
            yield Offer(any_line_up(team), (play.standing.turn, match.teams[team]))
    if last:
        yield Offer(ANY_REVIEW, match.revision)

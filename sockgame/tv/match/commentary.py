"""What is heard when a match moves on. The two who are searching are not looking at the TV."""

from sockgame.rules.match.state import MatchSetup, Phase, Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.wheel import Item, items_left
from sockgame.text import joined, tr, trn
from sockgame.tv.sound import Cue
from sockgame.words.contest import FOUL_CALLS
from sockgame.words.match import verdict_on
from sockgame.words.spoken import (
    SPIN_AGAIN,
    START_AGAIN,
    WRONG_HANDED,
    spoken_call,
    spoken_free_choice,
)

_CLAIM_CUES = (Cue.CLAIM_1, Cue.CLAIM_2)
_VERDICT_CUES = {"found": Cue.POINT, "foul": Cue.FOUL, "dead_heat": Cue.DEAD_HEAT, "void": Cue.VOID}
_KEEP_LOOKING = tr("Keep looking!")


def was_undone(old: Match, new: Match) -> bool:
    stepped = new.revision != old.revision
    return stepped and old.undo_stack is not None and new.undo_stack is old.undo_stack.earlier


def what_was_undone(old: Match, new: Match) -> str:
    if old.last_round and old.play.standing.round_count > new.play.standing.round_count:
        verdict = verdict_on(old.last_round, old)
        return verdict.headline if old.last_round.team is None else verdict.award
    if old.play.standing is not new.play.standing:
        return tr("the review")
    undone = {Phase.SEARCH: tr("the rejection"), Phase.CHOOSE: tr("the choice")}
    return undone.get(new.phase, tr("the spin"))


def remark_on(old: Match, new: Match) -> tuple[Cue | None, str]:
    """A sound, and words to speak."""
    if new.teams != old.teams:
        return None, ""
    if was_undone(old, new):
        return Cue.UNDO, ""
    if new.phase is Phase.WON and old.phase is not Phase.WON and new.winner is not None:
        return Cue.WIN, tr("{team} won!", team=new.names[new.winner])
    if new.play.standing.round_count > old.play.standing.round_count and new.last_round:
        return _VERDICT_CUES[new.last_round.outcome], _spoken(new.last_round, new)
    if new.revision != old.revision and new.play.standing is old.play.standing:
        return _after_a_step(new)
    if new.claims_up and not old.claims_up:
        return _CLAIM_CUES[new.claims_up[0].team], ""
    if new.play.retake and not old.play.retake:
        return None, START_AGAIN
    taken = any(b.down and not a.down for a, b in zip(old.buttons, new.buttons, strict=True))
    on_blocks = new.phase is Phase.CALLED and new.options.buttons == "blocks"
    return Cue.BLOCK if taken and on_blocks else None, ""


def likely_remarks(setup: MatchSetup) -> list[str]:
    """What is worth rendering ahead of play."""
    remarks = [_call(item, wrong_handed=False) for item in items_left(setup.wheel)]
    points = sorted({1, *(item.points for item in items_left(setup.wheel))})
    remarks += [_award(count, team.name) for count in points for team in setup.teams]
    return [*remarks, *FOUL_CALLS.values(), WRONG_HANDED, START_AGAIN, _KEEP_LOOKING]


def _after_a_step(match: Match) -> tuple[Cue, str]:
    play = match.play
    if match.phase is Phase.CALLED and play.item:
        return Cue.CALL, _call(play.item, play.wrong_handed)
    if match.phase is Phase.CHOOSE:
        return Cue.CALL, spoken_free_choice(match.up[play.standing.spinning_team])
    if match.phase is Phase.SEARCH:
        return Cue.REJECT, "" if play.claims else _KEEP_LOOKING
    if play.space is not None and match.setup.wheel[play.space].special == "wrong-handed":
        return Cue.WRONG_HANDED, WRONG_HANDED
    return Cue.VOID, SPIN_AGAIN


def _call(item: Item, wrong_handed: bool) -> str:
    return spoken_call(item, wrong_handed=wrong_handed, points=item.points)


def _award(points: int, team: str) -> str:
    return trn("{count} point to {team}.", "{count} points to {team}.", points, team=team)


def _spoken(played: Round, match: Match) -> str:
    if played.team is None:
        what = tr("Round void!") if played.outcome == "void" else tr("Dead heat!")
        return joined(" ", (what, tr("No point.")))
    award = _award(played.points, match.names[played.team])
    return joined(" ", (FOUL_CALLS[played.foul], award)) if played.foul else award

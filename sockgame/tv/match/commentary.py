"""What is heard when a match moves on. The two who are searching are not looking at the TV."""

from sockgame.rules.match.state import MatchSetup, Phase, Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.wheel import Item, items_left
from sockgame.tv.sound import Cue
from sockgame.words.contest import FOUL_NAMES
from sockgame.words.match import verdict_on
from sockgame.words.spoken import spoken_call

_CLAIM_CUES = (Cue.CLAIM_1, Cue.CLAIM_2)
_VERDICT_CUES = {"found": Cue.POINT, "foul": Cue.FOUL, "dead_heat": Cue.DEAD_HEAT, "void": Cue.VOID}
_WRONG_HANDED = "Wrong handed! Spin again."


def was_undone(old: Match, new: Match) -> bool:
    stepped = new.revision != old.revision
    return stepped and old.undo_stack is not None and new.undo_stack is old.undo_stack.earlier


def what_was_undone(old: Match, new: Match) -> str:
    if old.last_round and old.play.standing.round_count > new.play.standing.round_count:
        verdict = verdict_on(old.last_round, old)
        return verdict.headline if old.last_round.team is None else verdict.award
    if old.play.standing is not new.play.standing:
        return "the review"
    return {Phase.SEARCH: "the rejection", Phase.CHOOSE: "the choice"}.get(new.phase, "the spin")


def remark_on(old: Match, new: Match) -> tuple[Cue | None, str]:
    """A sound, and words to speak."""
    if new.teams != old.teams:
        return None, ""
    if was_undone(old, new):
        return Cue.UNDO, ""
    if new.phase is Phase.WON and old.phase is not Phase.WON and new.winner is not None:
        return Cue.WIN, f"{new.names[new.winner]} won!"
    if new.play.standing.round_count > old.play.standing.round_count and new.last_round:
        return _VERDICT_CUES[new.last_round.outcome], _spoken(new.last_round, new)
    if new.revision != old.revision and new.play.standing is old.play.standing:
        return _after_a_step(new)
    if new.claims_up and not old.claims_up:
        return _CLAIM_CUES[new.claims_up[0].team], ""
    if new.play.retake and not old.play.retake:
        return None, "Start again."
    taken = any(b.down and not a.down for a, b in zip(old.buttons, new.buttons, strict=True))
    on_blocks = new.phase is Phase.CALLED and new.options.buttons == "blocks"
    return Cue.BLOCK if taken and on_blocks else None, ""


def likely_remarks(setup: MatchSetup) -> list[str]:
    """What is worth rendering ahead of play."""
    remarks = [_call(item, wrong_handed=False) for item in items_left(setup.wheel)]
    for team in setup.teams:
        point = f"1 point to {team.name}."
        remarks += [point, *(f"No {foul}! {point}" for foul in FOUL_NAMES.values())]
    return [*remarks, _WRONG_HANDED, "Start again."]


def _after_a_step(match: Match) -> tuple[Cue, str]:
    play = match.play
    if match.phase is Phase.CALLED and play.item:
        return Cue.CALL, _call(play.item, play.wrong_handed)
    if match.phase is Phase.CHOOSE:
        return Cue.CALL, f"Free choice! {match.up[play.standing.spinning_team]} picks."
    if match.phase is Phase.SEARCH:
        return Cue.REJECT, "" if play.claims else "Keep looking!"
    if play.space is not None and match.setup.wheel[play.space].special == "wrong-handed":
        return Cue.WRONG_HANDED, _WRONG_HANDED
    return Cue.VOID, "Spin again."


def _call(item: Item, wrong_handed: bool) -> str:
    return spoken_call(item, wrong_handed=wrong_handed, points=item.points)


def _spoken(played: Round, match: Match) -> str:
    verdict = verdict_on(played, match)
    if played.outcome == "found":
        return f"{verdict.award}."
    return f"{verdict.headline if played.foul else f'{verdict.plain}!'} {verdict.award}."

"""What a match and a race both say: the rulings' names, and the warnings."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import assert_never

from sockgame.rules import inputs, offers
from sockgame.rules.game import Contest
from sockgame.rules.start import FalseStart, Retake
from sockgame.text import joined, listed, tr, trn
from sockgame.words.numbers import error_text, margin_text, short_seconds_text

TOO_LATE = tr("The game had moved on, so that changed nothing")
FOUL_NAMES = {"twosies": tr("Twosies"), "twitching": tr("Twitching"), "peeking": tr("Peeking")}
FOUL_CALLS = {
    "twosies": tr("No Twosies!"),
    "twitching": tr("No Twitching!"),
    "peeking": tr("No Peeking!"),
}
HOW_TO_START = {
    "blocks": tr("Searching hands on the buttons"),
    "slap": tr("Hands off the buttons until you have it"),
    "referee": tr("Hands out of the socks until GO"),
}
_LABELS: dict[type[inputs.Input], str] = {
    offers.SpinWheel: tr("Spin"),
    offers.HurrySpin: tr("Hurry"),
    offers.CancelSpin: tr("Undo"),
    offers.BeginCountdown: tr("Ready, Steady, GO"),
    inputs.Undo: tr("Undo"),
    inputs.Confirm: tr("Right item"),
    inputs.Reject: tr("Wrong item"),
    inputs.Void: tr("Void the round"),
    inputs.Restart: tr("Take the start again"),
}


def label(game: Contest, ruling: inputs.Input) -> str:
    match ruling:
        case inputs.Award(team=team):
            return tr("{team} found it", team=game.names[team])
        case inputs.Foul(kind=kind):
            return FOUL_NAMES[kind]
        case inputs.Excuse(team=team, on=True):
            return tr(
                "Excuse {player} from the block", player=game.searchers[team] or game.names[team]
            )
        case inputs.Excuse(team=team):
            return tr(
                "{player} holds the block again", player=game.searchers[team] or game.names[team]
            )
    return _LABELS[type(ruling)]


def versus(teams: Iterable[str]) -> str:
    return reduce(lambda first, second: tr("{first} v {second}", first=first, second=second), teams)


def searchers_text(game: Contest, teams: Sequence[int]) -> str:
    """Who is to wait or to go: by their own names, if there are few enough to take in."""
    if len(teams) > 2:
        return trn("{count} team", "{count} teams", len(teams))
    return listed(game.searchers[team] or game.names[team] for team in teams)


def wait_text(game: Contest, team: int, wait_us: int) -> str:
    return tr(
        "{who} waits {time}", who=searchers_text(game, [team]), time=short_seconds_text(wait_us)
    )


def waits_texts(game: Contest, wait_us: Sequence[int]) -> list[str]:
    """Before the start: who waits, and for how long."""
    texts = [wait_text(game, team, us) for team, us in enumerate(wait_us) if us]
    longest = short_seconds_text(max(wait_us, default=0))
    if len(texts) <= 3:
        return texts
    return [
        trn(
            "{count} team waits, for up to {time}",
            "{count} teams wait, for up to {time}",
            len(texts),
            time=longest,
        )
    ]


def still_waiting_text(game: Contest, left_s: Sequence[int]) -> str:
    """The countdown for whoever goes next."""
    next_s = min(filter(None, left_s), default=0)
    teams = [team for team, seconds in enumerate(left_s) if seconds == next_s]
    return tr("Wait, {who}: {seconds}", who=searchers_text(game, teams), seconds=next_s)


def own_go_text(game: Contest, teams: Sequence[int]) -> str:
    return tr("Now, {who}!", who=searchers_text(game, teams))


def another_foul_text(foul: inputs.Foul) -> str:
    return tr("{foul} has just been called. Is this another?", foul=FOUL_NAMES[foul.kind])


def false_start_text(
    game: Contest,
    false_start: FalseStart,
    resolution_us: int,
    mode: inputs.ButtonMode | None = None,
) -> str:
    name = game.names[false_start.team]
    if false_start.early_us is None:
        return tr("{name} made a false start", name=name)
    margin = margin_text(false_start.early_us, resolution_us)
    if (mode or game.options.buttons) == "blocks":
        return with_error(
            tr("{name} left the block {time} early", name=name, time=margin), false_start.error_us
        )
    return with_error(
        tr("{name} hit the button {time} early", name=name, time=margin), false_start.error_us
    )


def with_error(finding: str, error_us: int) -> str:
    return (
        tr("{finding} (timed to within {time})", finding=finding, time=error_text(error_us))
        if error_us
        else finding
    )


def notice_text(game: Contest, notice: offers.Notice) -> str:
    match notice:
        case FalseStart(team=team):
            what = false_start_text(game, notice, game.buttons[team].resolution_us)
            return joined(" ", (FOUL_CALLS["twitching"], what))
        case Retake(why="both-twitched"):
            return tr("You moved together. No foul: start again")
        case Retake(why="faulty-button", teams=teams):
            return tr("Faulty button for {teams}. No foul: start again", teams=_named(game, teams))
        case Retake(why="too-close"):
            return tr("Too close to call. No foul: start again")
        case Retake():
            return tr("No foul: start again")
        case offers.StartDisturbed(cause=cause):
            return tr("{cause}. No foul: start again", cause=cause)
        case offers.MissedSlap(teams=teams):
            return tr("Faulty button for {teams}. The referee decides", teams=_named(game, teams))
    assert_never(notice)


def trouble_text(trouble: offers.Trouble) -> str:
    match trouble:
        case offers.SpinnerFailed(cause=cause):
            return tr("{cause}. The screen has taken over the spinning", cause=cause)
        case offers.FinishInDoubt(cause=cause):
            return tr("{cause}, so judge the finish by eye", cause=cause)
        case offers.NotSaved():
            return tr("Not saved yet")
    assert_never(trouble)


def _named(game: Contest, teams: tuple[int, ...]) -> str:
    return listed(game.names[team] for team in teams)

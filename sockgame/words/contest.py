"""What a match and a race both say: the rulings' names, and the warnings."""

from collections.abc import Sequence
from typing import assert_never

from sockgame.rules import inputs, offers
from sockgame.rules.game import Contest
from sockgame.rules.start import FalseStart, Retake
from sockgame.words.numbers import counted, error_text, margin_text, short_seconds_text

TOO_LATE = "The game had moved on, so that changed nothing"
FOUL_NAMES = {"twosies": "Twosies", "twitching": "Twitching", "peeking": "Peeking"}
HOW_TO_START = {
    "blocks": "Searching hands on the buttons",
    "slap": "Hands off the buttons until you have it",
    "referee": "Hands out of the socks until GO",
}
_LABELS: dict[type[inputs.Input], str] = {
    offers.SpinWheel: "Spin",
    offers.HurrySpin: "Hurry",
    offers.CancelSpin: "Undo",
    offers.BeginCountdown: "Ready, Steady, GO",
    inputs.Undo: "Undo",
    inputs.Confirm: "Right item",
    inputs.Reject: "Wrong item",
    inputs.Void: "Void the round",
    inputs.Restart: "Take the start again",
}


def label(game: Contest, ruling: inputs.Input) -> str:
    match ruling:
        case inputs.Award(team=team):
            return f"{game.names[team]} found it"
        case inputs.Foul(kind=kind):
            return FOUL_NAMES[kind]
        case inputs.Excuse(team=team, on=True):
            return f"Excuse {game.searchers[team] or game.names[team]} from the block"
        case inputs.Excuse(team=team):
            return f"{game.searchers[team] or game.names[team]} holds the block again"
    return _LABELS[type(ruling)]


def searchers_text(game: Contest, teams: Sequence[int]) -> str:
    """Who is to wait or to go: by their own names, if there are few enough to take in."""
    if len(teams) > 2:
        return counted(len(teams), "team")
    return " and ".join(game.searchers[team] or game.names[team] for team in teams)


def wait_text(game: Contest, team: int, wait_us: int) -> str:
    return f"{searchers_text(game, [team])} waits {short_seconds_text(wait_us)}"


def waits_texts(game: Contest, wait_us: Sequence[int]) -> list[str]:
    """Before the start: who waits, and for how long."""
    texts = [wait_text(game, team, us) for team, us in enumerate(wait_us) if us]
    longest = short_seconds_text(max(wait_us, default=0))
    return texts if len(texts) <= 3 else [f"{len(texts)} teams wait, for up to {longest}"]


def still_waiting_text(game: Contest, left_s: Sequence[int]) -> str:
    """The countdown for whoever goes next."""
    next_s = min(filter(None, left_s), default=0)
    teams = [team for team, seconds in enumerate(left_s) if seconds == next_s]
    return f"Wait, {searchers_text(game, teams)}: {next_s}"


def own_go_text(game: Contest, teams: Sequence[int]) -> str:
    return f"Now, {searchers_text(game, teams)}!"


def another_foul_text(foul: inputs.Foul) -> str:
    return f"{FOUL_NAMES[foul.kind]} has just been called. Is this another?"


def false_start_text(
    game: Contest,
    false_start: FalseStart,
    resolution_us: int,
    mode: inputs.ButtonMode | None = None,
) -> str:
    name = game.names[false_start.team]
    if false_start.early_us is None:
        return f"{name} made a false start"
    margin = margin_text(false_start.early_us, resolution_us)
    if (mode or game.options.buttons) == "blocks":
        return with_error(f"{name} left the block {margin} early", false_start.error_us)
    return with_error(f"{name} hit the button {margin} early", false_start.error_us)


def with_error(finding: str, error_us: int) -> str:
    return f"{finding} (timed to within {error_text(error_us)})" if error_us else finding


def notice_text(game: Contest, notice: offers.Notice) -> str:
    match notice:
        case FalseStart(team=team):
            what = false_start_text(game, notice, game.buttons[team].resolution_us)
            return f"No Twitching! {what}"
        case Retake(why="both-twitched"):
            return "You moved together. No foul: start again"
        case Retake(why="faulty-button", teams=teams):
            return f"Faulty button for {_named(game, teams)}. No foul: start again"
        case Retake(why="too-close"):
            return "Too close to call. No foul: start again"
        case Retake():
            return "No foul: start again"
        case offers.StartDisturbed(cause=cause):
            return f"{cause}. No foul: start again"
        case offers.MissedSlap(teams=teams):
            return f"Faulty button for {_named(game, teams)}. The referee decides"
    assert_never(notice)


def trouble_text(trouble: offers.Trouble) -> str:
    match trouble:
        case offers.SpinnerFailed(cause=cause):
            return f"{cause}. The screen has taken over the spinning"
        case offers.FinishInDoubt(cause=cause):
            return f"{cause}, so judge the finish by eye"
        case offers.NotSaved():
            return "Not saved yet"
    assert_never(trouble)


def _named(game: Contest, teams: tuple[int, ...]) -> str:
    return " and ".join(game.names[team] for team in teams)

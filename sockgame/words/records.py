"""Awards, personal bests and time trials in words."""

from sockgame.rules.awards import Prize
from sockgame.rules.race.report import legs_us
from sockgame.rules.records import Trial
from sockgame.rules.trial import TimeTrial, trial_us
from sockgame.words.numbers import counted, seconds_text


def award_text(prize: Prize) -> tuple[str, str]:
    """Its title, and what it is for."""
    count, item, time = prize.count, prize.item, seconds_text(prize.time_us)
    the = "The joint" if prize.shared else "The"
    match prize.kind:
        case "fastest":
            return "Lightning Fingers", f"{the} fastest find of all: {item}, in {time}"
        case "most-wins":
            return "Sock Champion", f"{the} most wins: {count}"
        case "most-finds":
            return "Treasure Hunter", f"{the} most finds: {count}"
        case "streak":
            return "On a Roll", f"{the} longest run of finds: {count} in a row"
        case "wrong-handed":
            return "Two Good Hands", f"{the} most finds with the other hand: {count}"
        case "card-score":
            return "Ghost Tamer", f"{the} top score at Supernatural Socks: {count}"
        case "personal-best":
            return "Better Than Ever", f"A new personal best: {item}, in {time}"
        case "item-fastest":
            return f"{item} Expert", f"{the} fastest to find the {item}: {time}"
        case "longest-find":
            return "Never Gives Up", f"Searched for {time}, and found the {item}"
        case "winner":
            return "Winning Ways", f"Won {counted(count, 'game')}"
        case "other-hand":
            return "Switch Hitter", f"Found the {item} with the other hand"
        case "quickest-own":
            return "Nimble Fingers", f"Found the {item} in {time}"
        case "finder" if count > 1:
            return "Sock Detective", f"Found {count} things by touch alone, such as the {item}"
        case "finder":
            return "Sock Detective", f"Found the {item} by touch alone"
        case "clean":
            return "Steady Hands", f"Searched in {count} rounds without a foul"
        case "card-player":
            return "Laundry Hero", f"Scored {counted(count, 'point')} at Supernatural Socks"
        case "trier":
            return "Brave Rummager", f"Dived into the sock in {counted(count, 'round')}"
        case "team-mate":
            return "Good Sport", f"Joined in {counted(count, 'game')}"


def personal_best_text(name: str, item: str, time_us: int) -> str:
    return f"A personal best for {name}! {item} in {seconds_text(time_us)}"


def spoken_personal_best(name: str) -> str:
    return f"A personal best for {name}!"


def trial_result(time_us: int | None, to_beat: Trial | None) -> tuple[str, str]:
    """A headline, and a line under it."""
    if time_us is None:
        return "No time", "A time needs every item, each with a slap"
    if to_beat is None:
        return "Your first time!", "Now see if you can beat it"
    gap = seconds_text(abs(time_us - to_beat.time_us))
    if time_us < to_beat.time_us:
        return "A new best time!", f"{gap} quicker than your old best"
    return "Good try!", f"{gap} off your best"


def describe_trial(trial: TimeTrial) -> list[str]:
    lane, time_us = trial.run.lanes[0], trial_us(trial)
    ending = "Finished, with no time." if lane.finished else "Unfinished."
    return [
        f"A time trial: {trial.names[0]}",
        *(
            f"{at + 1:4}. {trial.run.entries[at].item.name} in {seconds_text(leg_us)}"
            for at, leg_us in enumerate(legs_us(lane))
        ),
        f"Finished in {seconds_text(time_us)}." if time_us else ending,
    ]

"""Personal bests and time trials in words."""

from sockgame.rules.race.report import legs_us
from sockgame.rules.records import Trial
from sockgame.rules.trial import TimeTrial, trial_us
from sockgame.text import joined, tr
from sockgame.words.numbers import seconds_text


def personal_best_text(name: str, item: str, time_us: int) -> str:
    return tr(
        "A personal best for {name}! {item} in {time}",
        name=name,
        item=item,
        time=seconds_text(time_us),
    )


def spoken_personal_best(name: str) -> str:
    return tr("A personal best for {name}!", name=name)


def trial_result(time_us: int | None, to_beat: Trial | None) -> tuple[str, str]:
    """A headline, and a line under it."""
    if time_us is None:
        return tr("No time"), tr("A time needs every item, each with a slap")
    if to_beat is None:
        return tr("Your first time!"), tr("Now see if you can beat it")
    # Between the two times as they are shown, so that the sum on the screen comes out.
    gap = seconds_text(abs(round(time_us, -4) - round(to_beat.time_us, -4)))
    if time_us < to_beat.time_us:
        return tr("A new best time!"), tr("{gap} quicker than your old best", gap=gap)
    return tr("Good try!"), tr("{gap} off your best", gap=gap)


def describe_trial(trial: TimeTrial) -> list[str]:
    lane, time_us = trial.run.lanes[0], trial_us(trial)
    ending = tr("Finished, with no time.") if lane.finished else tr("Unfinished.")
    return [
        tr("A time trial: {name}", name=trial.names[0]),
        *(
            joined(
                ". ",
                (
                    f"{at + 1:4}",
                    tr(
                        "{item} in {time}",
                        item=trial.run.entries[at].item.name,
                        time=seconds_text(leg_us),
                    ),
                ),
            )
            for at, leg_us in enumerate(legs_us(lane))
        ),
        tr("Finished in {time}.", time=seconds_text(time_us)) if time_us else ending,
    ]

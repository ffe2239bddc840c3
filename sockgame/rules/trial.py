"""The time trial: a race for one player, against their own best time."""

import dataclasses
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from sockgame.rules.game import GameKind
from sockgame.rules.options import ButtonMode, Team
from sockgame.rules.performances import Performance, of_race
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.state import RaceOptions, RaceSetup
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import ListEntry, draw_heats
from sockgame.rules.wheel import Wheel, items_left

TRIAL_ITEMS = 5


class TrialSetup(RaceSetup, frozen=True):
    """A race's set-up, with one team, whose one player is named for every leg."""

    teams: Annotated[tuple[Team, ...], Meta(min_length=1, max_length=1)]


class TimeTrial(Race, frozen=True):
    """A race with nobody to beat, so finishing it is not a win."""

    @property
    def winner(self) -> None:
        return None


TRIAL: GameKind[Any] = dataclasses.replace(
    RACE, name="trial", setup_type=TrialSetup, begin=TimeTrial.begin
)


def trial_length(wheel: Wheel) -> int:
    return min(TRIAL_ITEMS, len(items_left(wheel)))


def new_trial(name: str, wheel: Wheel, buttons: ButtonMode, seed: int) -> TrialSetup:
    """So that times can be compared, a button times it, and nothing is Wrong Handed."""
    (drawn,) = draw_heats(items_left(wheel), players=trial_length(wheel), seed=seed)
    options = RaceOptions(buttons="slap" if buttons == "referee" else buttons, all_finish=True)
    entries = tuple(ListEntry(entry.item) for entry in drawn)
    return TrialSetup((Team(name, (name,) * len(entries)),), wheel, options, entries)


def trial_us(trial: Race) -> int | None:
    """None unless it was finished, and the button timed every find."""
    lane, searches = trial.run.lanes[0], [s for each in of_race(trial) for s in each.searches]
    timed = sum(search.time_us is not None for search in searches)
    return lane.splits[-1] if lane.finished and timed == lane.length else None


def of_trial(trial: Race) -> list[Performance]:
    return [replace(each, solo=True, trial_us=trial_us(trial)) for each in of_race(trial)]

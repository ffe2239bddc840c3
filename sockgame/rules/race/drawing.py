"""Where lists come from: the wheel, spin by spin, or a printed list's seed."""

from collections.abc import Iterable

from msgspec.structs import replace

from sockgame.rules.options import Team
from sockgame.rules.race.state import RaceOptions, RacePlay, RaceSetup, Run
from sockgame.rules.race_list import MAX_TEAMS_ON_BUTTONS, ListEntry, draw_heats, lined_up_for
from sockgame.rules.wheel import Item, Wheel, items_left


def new_setup(
    teams: tuple[Team, ...],
    wheel: Wheel,
    options: RaceOptions,
    *,
    seed: int | None = None,
    heat: int = 1,
    legs: int | None = None,
) -> RaceSetup:
    """With a seed, the list is the heat that `sockgame race-list` prints for these items.

    `teams` are as they would run heat 1. `legs` keeps a list that was printed for another size.
    """
    if len(teams) > MAX_TEAMS_ON_BUTTONS:
        options = replace(options, buttons="referee")
    teams = lined_up_for(heat, teams)
    players = legs or max(len(team.players) for team in teams)
    # Drawn even for a list that is to be spun: it explains a set that is too small.
    entries = draw_heats(items_left(wheel), players=players, heats=heat, seed=seed or 0)[-1]
    return RaceSetup(teams, wheel, options, () if seed is None else entries, seed, heat, legs=legs)


def first_play(setup: RaceSetup) -> RacePlay:
    run = Run.between(tuple(range(len(setup.teams))), setup.length)
    used = _still_used(setup.wheel, (*setup.used, *(entry.item.name for entry in setup.entries)))
    return RacePlay(replace(run, entries=setup.entries), used=used)


def choices(wheel: Wheel, play: RacePlay) -> tuple[Item, ...]:
    """The items that may come next. Never none: for a run-off, found items go back if need be."""
    found = {entry.item.name for run in play.runs for entry in run.entries}
    return items_left(wheel, play.used | found) or items_left(wheel, found) or items_left(wheel)


def landed(wheel: Wheel, play: RacePlay, index: int) -> RacePlay:
    space, play = wheel[index], replace(play, space=index)
    if space.off:
        return play
    if space.special == "wrong-handed":
        return replace(play, wrong_handed=True)
    if space.special == "blank":
        return replace(play, choosing=True)
    unused = {item.name: item for item in choices(wheel, play)}
    clockwise = (each.item for each in (*wheel[index:], *wheel[:index]) if not each.off)
    return with_entry(wheel, play, next(unused[name] for name in clockwise if name in unused))


def with_entry(wheel: Wheel, play: RacePlay, item: Item) -> RacePlay:
    run = replace(play.run, entries=(*play.run.entries, ListEntry(item, play.wrong_handed)))
    used = _still_used(wheel, (*play.used, item.name))
    return replace(play, run=run, used=used, wrong_handed=False, choosing=False)


def _still_used(wheel: Wheel, names: Iterable[str]) -> frozenset[str]:
    used = frozenset(names)
    return used if items_left(wheel, used) else frozenset()

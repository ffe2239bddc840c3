"""A race in words, the same on the TV, on a phone and in a terminal."""

from sockgame.rules import inputs
from sockgame.rules.race.inputs import End, Forfeit, RaceReview, TakeBack, Tie
from sockgame.rules.race.report import finishing_order, legs_us, position_of
from sockgame.rules.race.state import Lane, RacePhase, Run
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import MAX_TEAMS, ListEntry
from sockgame.text import joined, listed, tr, trc
from sockgame.words import contest
from sockgame.words.contest import FOUL_NAMES
from sockgame.words.numbers import seconds_text

PLACE_NAMES = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")} | {
    at: tr("{number}th", number=at) for at in range(4, MAX_TEAMS + 1)
}
HAND_TIMED_US = 100_000
_UNDONE: dict[type[inputs.Input], str] = {
    inputs.Spin: tr("the spin"),
    inputs.Choose: tr("the choice"),
    inputs.Confirm: tr("the finish"),
    inputs.Reject: tr("“wrong item”"),
    Tie: tr("the dead heat"),
    End: tr("the ending"),
    RaceReview: tr("the review"),
    inputs.Down: tr("{team}’s slap"),
    inputs.Award: tr("{team}’s find"),
    inputs.Foul: tr("{team}’s foul"),
    TakeBack: tr("{team}’s take-back"),
    Forfeit: tr("{team}’s forfeit"),
}


def title_of(race: Race) -> str:
    if len(race.teams) == 1:
        return tr("Time trial")
    if race.is_run_off and not race.run.over:
        return tr("Run-off")
    return (
        tr("The Sock Race") if race.setup.heat == 1 else tr("Heat {number}", number=race.setup.heat)
    )


def player_on(race: Race, team: int, turn: int) -> str:
    players = race.teams[team].players or ("",)
    return race.runner(team, turn) or tr("Player {number}", number=turn % len(players) + 1)


def runner(race: Race, lane: Lane) -> str:
    return player_on(race, lane.team, race.run.first_turn + position_of(lane))


def time_text(race: Race, run: Run, time_us: int) -> str:
    by_hand = race.options.buttons == "referee"
    return seconds_text(time_us, HAND_TIMED_US if by_hand else max(run.resolution_us, 1))


def result_text(race: Race, run: Run, lane: Lane) -> str:
    if lane.forfeited:
        return trc("race", "Forfeit")
    if lane.finished:
        return time_text(race, run, lane.splits[-1])
    return tr("{number} of {total}", number=lane.found, total=lane.length)


def headline(race: Race) -> str:
    """The result, once the race is over."""
    if len(race.teams) == 1:
        return tr("Finished!") if race.run.lanes[0].finished else tr("No time")
    first = [team.name for team, at in zip(race.setup.teams, race.places, strict=True) if at == 1]
    if len(first) == 1:
        return tr("{name} won!", name=first[0])
    return tr("{teams} share it", teams=listed(first)) if 0 < len(first) < 3 else tr("No winner")


def still_out(race: Race) -> str:
    """Once there is a winner."""
    out = [race.names[lane.team] for lane in race.run.lanes if lane.searching]
    return (
        tr("Cheer {team} home!", team=out[0])
        if len(out) == 1
        else tr("The others race on for their places")
    )


def label(race: Race, ruling: inputs.Input, *, prominent: bool = False) -> str:
    match ruling:
        case inputs.Restart() if race.phase is RacePhase.RACING:
            return tr("Stop the clock")
        case End():
            return (
                tr("Share the place") if race.is_run_off and not race.run.drawn else tr("End here")
            )
        case Tie():
            return trc("race ruling", "Dead heat")
        case Forfeit():
            return trc("race", "Forfeit")
        case TakeBack(team=team):
            return tr("Take back {team}’s last find", team=race.names[team])
    return contest.label(race, ruling)


def undo_text(race: Race) -> str | None:
    """What undo would take back: "the spin", "Red’s foul"."""
    if (entry := race.undoes) is None:
        return None
    return _UNDONE[type(entry)].format(team=race.setup.teams[getattr(entry, "team", 0) or 0].name)


def describe(race: Race) -> list[str]:
    setup = race.setup
    names = [team.name for team in setup.teams]
    seed = "" if setup.seed is None else f", seed {setup.seed}"
    lines = [f"The Sock Race, heat {setup.heat}{seed}: {' v '.join(names)}"]
    for number, run in enumerate(race.play.runs):
        entries = ", ".join(map(entry_text, run.entries)) or "not spun yet"
        lines += ["", f"{'Run-off' if number else 'List'}: {entries}"]
        if run.warned:
            resolution_us = race.contacts[run.warned.team].resolution_us
            lines.append(f"{contest.false_start_text(race, run.warned, resolution_us)}.")
        for lane in run.lanes if run.drawn else ():
            lines += _describe_lane(race, run, lane)
        lines += [f"Review ({r.call}, {r.decision}): {r.reason}" for r in run.reviews]
    if not race.run.over:
        return [*lines, "", "Unfinished."]
    return [*lines, "", f"{', '.join(placings(race))}."]


def placings(race: Race) -> list[str]:
    """For a race that is over: "1st Red", "2nd Blue", "Gold forfeited"."""
    places, names = race.places, race.names
    return [
        joined(" ", (PLACE_NAMES[at], names[team]))
        if (at := places[team])
        else tr("{team} forfeited", team=names[team])
        for team in finishing_order(race)
    ]


def _describe_lane(race: Race, run: Run, lane: Lane) -> list[str]:
    fouls = ", ".join(FOUL_NAMES[foul] for foul in lane.fouls)
    result = result_text(race, run, lane) + (f" (frozen for {fouls})" if fouls else "")
    return [
        f"{race.names[lane.team]}: {result}",
        *(
            f"{at + 1:4}. {player_on(race, lane.team, run.first_turn + at)} found "
            f"{run.entries[at].item.name} in {time_text(race, run, leg_us)}"
            for at, leg_us in enumerate(legs_us(lane))
        ),
    ]


def entry_text(entry: ListEntry) -> str:
    return f"{entry.item.name} (wrong handed)" if entry.wrong_handed else entry.item.name

"""A saved race in History, team by team and item by item."""

from collections.abc import Iterator

from sockgame.rules.race.report import legs_us
from sockgame.rules.race.state import Lane, Run
from sockgame.rules.race.transitions import Race
from sockgame.rules.wheel import Space
from sockgame.text import joined, tr
from sockgame.tv.contest.picker import picture_of
from sockgame.tv.contest.rulings import sock_of
from sockgame.tv.kit.menu import Row
from sockgame.words.contest import FOUL_NAMES, false_start_text
from sockgame.words.race import player_on, result_text, time_text, title_of


def race_rows(race: Race) -> Iterator[Row]:
    seed = "" if race.setup.seed is None else tr("Seed {seed}", seed=race.setup.seed)
    for is_run_off, run in enumerate(race.play.runs):
        items = joined(", ", (entry.item.name for entry in run.entries))
        if is_run_off:
            yield Row(tr("Run-off"), icon="race", note=items)
        else:
            yield Row(title_of(race), value=seed, icon="race", note=items)
        if run.warned:
            what = false_start_text(race, run.warned, race.contacts[run.warned.team].resolution_us)
            yield Row(FOUL_NAMES["twitching"], icon="twitching", note=what)
        for lane in run.lanes if run.drawn else ():
            yield from _lane_rows(race, run, lane)
        for review in run.reviews:
            yield Row(tr("Reviewed"), icon="stopwatch", note=review.reason)


def _lane_rows(race: Race, run: Run, lane: Lane) -> Iterator[Row]:
    fouls = joined(", ", (FOUL_NAMES[foul] for foul in lane.fouls))
    note = tr("Frozen for: {fouls}", fouls=fouls) if fouls else ""
    result = result_text(race, run, lane)
    yield Row(race.names[lane.team], value=result, picture=sock_of(lane.team), note=note)
    for at, leg_us in enumerate(legs_us(lane)):
        entry, time = run.entries[at], time_text(race, run, leg_us)
        player = player_on(race, lane.team, run.first_turn + at)
        found = tr("{name} found it in {time}", name=player, time=time)
        yield Row(
            entry.item.name,
            value=time,
            picture=picture_of(Space(entry.item.name, picture=entry.item.picture)),
            note=joined("\n", (found, tr("Wrong Handed"))) if entry.wrong_handed else found,
        )

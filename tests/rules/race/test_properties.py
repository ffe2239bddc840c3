"""What holds for any inputs at all."""

from functools import reduce

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sockgame.games import read_any_log
from sockgame.rules import inputs
from sockgame.rules.log import header_line, input_line
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.state import RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.words import race as race_words
from tests.support.race import SPACES, Relay, race_setup

GAPS_US = (0, 500, 2_000, 30_000, 120_000, 900_000, 1_600_000, 1_600_000, 5_000_000)


def played(race, entries):
    return reduce(Race.apply, entries, race)


def one_teams_race(random, team, t_us):
    """Slaps, bounce and rulings that name this team alone."""
    entries = []
    for _ in range(random.randrange(16)):
        t_us += random.choice(GAPS_US)
        kind = random.choice([inputs.Down, inputs.Up] * 5 + [inputs.Award, TakeBack, inputs.Foul])
        entries.append(kind(t_us, team, "peeking") if kind is inputs.Foul else kind(t_us, team))
    return entries


def any_inputs(random, teams):
    """Mostly whole starts and whole slaps, so that races really finish, with anything between."""
    entries, t_us = [], 0
    for _ in range(random.randrange(90)):
        t_us += random.choice(GAPS_US)
        team, roll = random.randrange(teams), random.random()
        if roll < 0.12:
            entries.append(inputs.Ready(t_us, t_us + 900_000))
        if roll < 0.09:
            entries.append(inputs.Go(t_us := t_us + 900_000))
        elif 0.12 <= roll < 0.5:
            slappers = random.sample(range(teams), random.randint(1, teams))
            entries += [inputs.Down(t_us, each) for each in slappers]
            t_us += 80_000
            entries += [inputs.Up(t_us, each) for each in slappers]
        elif roll >= 0.5:
            kind, *fields = random.choice([
                *[(inputs.Spin, random.randrange(len(SPACES))), (inputs.Confirm,)] * 6,
                *[(inputs.Choose, random.choice(list(SPACES))), (inputs.Undo,)] * 2,
                (inputs.Down, team), (inputs.Up, team), (inputs.Award, team), (TakeBack, team),
                (inputs.Foul, team, random.choice(["twitching", "twosies"])), (Forfeit, team),
                (inputs.Excuse, team, random.random() < 0.5), (inputs.Go,), (inputs.Restart,),
                (inputs.Reject,), (Tie,), (End,),
            ])  # fmt: skip
            entries.append(kind(t_us, *fields))
    return entries


@st.composite
def any_races(draw):
    random = draw(st.randoms(use_true_random=True))
    teams, buttons = random.randint(2, 4), random.choice(["blocks", "slap", "slap", "referee"])
    return race_setup(teams, spun=random.random() < 0.3, buttons=buttons), any_inputs(random, teams)


@settings(max_examples=200)
@given(st.randoms(use_true_random=True), st.integers(2, 4))
def test_no_teams_progress_depends_on_anothers(random, teams):
    off = Relay(teams).set_off()
    alone = [one_teams_race(random, team, off.now_us) for team in range(teams)]
    together = played(off.match, sorted((e for own in alone for e in own), key=lambda e: e.t_us))
    for team, own in enumerate(alone):
        by_itself = played(off.match, own)
        assert together.advance(2**40).run.lanes[team] == by_itself.advance(2**40).run.lanes[team]


@settings(max_examples=300)
@given(any_races())
def test_a_team_loses_progress_only_by_a_ruling_on_it(game):
    setup, entries = game
    race = Race.begin(setup)
    for entry in entries:
        before = race.advance(entry.t_us)
        race = before.apply(entry)
        ruling = before.undoes if isinstance(entry, inputs.Undo) else entry
        named = getattr(ruling, "team", None) if not isinstance(entry, inputs.Down) else None
        if isinstance(ruling, inputs.Reject) and before.run.claims:
            named = before.run.claims[0].team
        for was, now in zip(before.play.runs[0].lanes, race.play.runs[0].lanes, strict=True):
            assert len(now.splits) >= len(was.splits) or now.team == named
            assert len(now.splits) <= now.length
            assert list(now.splits) == sorted(now.splits)
        if race.summary().score != before.summary().score:
            assert race.revision > before.revision


@settings(max_examples=200)
@given(any_races())
def test_time_in_many_steps_and_the_log_both_give_the_same_race(game):
    setup, entries = game
    stepped, last_us = Race.begin(setup), 0
    for entry in entries:
        stepped = stepped.advance((last_us + entry.t_us) // 2).apply(entry)
        last_us = entry.t_us
    log = read_any_log([header_line(RACE, setup), *map(input_line, entries)])
    assert log.at_last_line().play == stepped.play
    assert race_words.describe(log.judged())


@settings(max_examples=200)
@given(any_races())
def test_undo_leads_all_the_way_back(game):
    setup, entries = game
    end_us = entries[-1].t_us + 1_000_000 if entries else 0
    race = played(Race.begin(setup), [*entries, inputs.Restart(end_us)])
    for _ in range(len(entries)):
        assert (race_words.undo_text(race) is None) == (race.undoes is None)
        race = race.apply(inputs.Undo(end_us))
    (run,) = race.play.runs
    assert (run.entries, run.warned, run.over) == (setup.entries, None, False)
    assert all(lane.searching and not (lane.splits or lane.freezes) for lane in run.lanes)


@settings(max_examples=200)
@given(any_races())
def test_any_race_can_be_brought_to_a_result(game):
    setup, entries = game
    end_us = entries[-1].t_us + 1_000_000 if entries else 0
    race = played(Race.begin(setup), entries)
    for _ in range(8):
        finishing = [inputs.Spin(end_us, 0), inputs.Choose(end_us, race.choices[0].name)]
        race = played(race, [*finishing, inputs.Confirm(end_us), End(end_us)])
    assert race.phase is RacePhase.OVER
    for lane, place in zip(race.play.runs[0].lanes, race.places, strict=True):
        assert (place is None) == lane.forfeited


@given(st.randoms(use_true_random=True))
def test_all_teams_are_treated_alike(random):
    off = Relay(3).set_off()
    entries = sorted(
        (e for team in range(3) for e in one_teams_race(random, team, off.now_us)),
        key=lambda entry: entry.t_us,
    )
    ending = [*[inputs.Confirm(2**40)] * 3, End(2**40)]
    turned = [replace(entry, team=(entry.team + 1) % 3) for entry in entries]
    places = played(off.match, entries + ending).places
    assert played(off.match, turned + ending).places == (places[2], *places[:2])

from functools import reduce
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sockgame.rules import inputs
from sockgame.rules.match.report import report
from sockgame.rules.match.state import Phase
from sockgame.rules.match.transitions import Match
from tests.support.game import SPACES, TEAMS, small_setup

seeds = st.integers(0, 2**32)
modes = st.sampled_from(["blocks", "blocks", "slap", "referee"])
_GAPS_US = (0, 0, 400, 1_000, 3_000, 10_000, 40_000, 100_000, 700_000, 1_000_000)
_WAITS_US = ((), (), (0, 1_000_000), (3_000_000, 0))


def rough_play(seed, *, least_gap_us=0):
    """Rounds with every kind of mishap, timed to fall on the rules' thresholds."""
    random, now_us, entries = Random(seed), 0, []
    down, last_edge_us = [False, False], [-least_gap_us] * 2

    def add(kind, *fields):
        nonlocal now_us
        now_us += random.choice(_GAPS_US)
        if least_gap_us and kind not in (inputs.Down, inputs.Up):
            now_us = max(now_us, max(last_edge_us) + least_gap_us)
        entries.append(kind(now_us, *fields))

    def move(team):
        nonlocal now_us
        now_us = max(now_us, last_edge_us[team] + least_gap_us)
        down[team] = not down[team]
        add(inputs.Down if down[team] else inputs.Up, team)
        last_edge_us[team] = now_us

    for _ in range(8):
        add(inputs.Spin, random.choice([0, 0, 1, *range(len(SPACES))]))
        add(inputs.Choose, "Foot")
        for team in (0, 1):
            if not down[team]:
                move(team)
        add(inputs.Ready, now_us + 1_200_000, _WAITS_US[seed % len(_WAITS_US)])
        for _ in range(random.choice([0, 0, 0, 1, 2, 3])):
            move(random.randrange(2))
        add(inputs.Go)
        for _ in range(random.randrange(9)):
            move(random.randrange(2))
        for _ in range(random.randint(1, 3)):
            team = random.randrange(2)
            add(*random.choice([
                *[(inputs.Confirm,)] * 6, (inputs.Reject,), (inputs.Void,), (inputs.Undo,),
                (inputs.Restart,), (inputs.Award, team), (inputs.Foul, team, "peeking"),
                (inputs.Excuse, team, random.random() < 0.3),
            ]))  # fmt: skip
    return entries


def judged(entries, teams=TEAMS, **options):
    begun = Match.begin(small_setup(teams, target=5, **options))
    return reduce(Match.apply, entries, begun).advance(2**54)


def test_rough_play_reaches_every_outcome():
    rounds = [played for seed in range(240) for played in judged(rough_play(seed)).rounds]
    assert {(r.outcome, r.foul) for r in rounds} >= {
        ("found", None), ("dead_heat", None), ("void", None), ("foul", "twitching"),
    }  # fmt: skip


@settings(max_examples=300)
@given(seeds, modes)
def test_swapping_the_teams_mirrors_the_result(seed, mode):
    entries = rough_play(seed)
    swapped = [replace(e, team=1 - e.team) if hasattr(e, "team") else e for e in entries]
    swapped = [replace(e, wait_us=e.wait_us[::-1]) if hasattr(e, "wait_us") else e for e in swapped]
    mirror = report(judged(swapped, TEAMS[::-1], buttons=mode))
    for fields, key in ((mirror, "winner"), *((played, "team") for played in mirror["rounds"])):
        fields[key] = None if fields[key] is None else 1 - fields[key]
    mirror["score"].reverse()
    mirror["up"].reverse()
    assert mirror == report(judged(entries, buttons=mode))


@settings(max_examples=200)
@given(seeds, modes)
def test_adding_bounce_changes_nothing(seed, mode):
    clean, random, bounces = rough_play(seed, least_gap_us=150_000), Random(seed), []
    for edge in (e for e in clean if isinstance(e, inputs.Down | inputs.Up)):
        t_us, back = edge.t_us, inputs.Up if isinstance(edge, inputs.Down) else inputs.Down
        for kind in (back, type(edge)) * random.randrange(5):
            t_us += random.randint(1, 2_500)
            bounces.append(kind(t_us, edge.team))
    bouncy = sorted(clean + bounces, key=lambda entry: entry.t_us)
    assert report(judged(bouncy, buttons=mode)) == report(judged(clean, buttons=mode))


@given(seeds, modes)
def test_undo_restores_the_earlier_state(seed, mode):
    match, steps = Match.begin(small_setup(buttons=mode)), 0
    for entry in rough_play(seed):
        before = match.advance(entry.t_us)
        match = before.apply(entry)
        if match.revision == before.revision + 1 and not (
            before.waiting or type(entry) is inputs.Undo
        ):
            undone, steps = match.apply(inputs.Undo(entry.t_us)), steps + 1
            in_a_wait = before.start and entry.t_us < before.start.last_line_us
            if before.phase in (Phase.COUNTDOWN, Phase.STOPPED) or in_a_wait:
                assert (undone.phase, undone.play.item) == (Phase.CALLED, before.play.item)
                assert undone.play.standing == before.play.standing
            else:
                assert undone.play == before.play
            assert undone.buttons == match.buttons
    assert steps


@given(seeds, modes)
def test_time_passing_in_small_steps_changes_nothing(seed, mode):
    entries, random = rough_play(seed), Random(seed)
    ticks = [inputs.Tick(max(0, e.t_us + random.randint(-9, 110) * 1000)) for e in entries * 2]
    ticked = sorted(entries + ticks, key=lambda entry: entry.t_us)
    assert judged(ticked, buttons=mode).play == judged(entries, buttons=mode).play

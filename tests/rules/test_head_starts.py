"""Ann has the head start, so Blue waits."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sockgame.games import read_any_log
from sockgame.rules import inputs
from sockgame.rules.log import LogError, header_line
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import Phase
from sockgame.rules.performances import of_match
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.report import legs_us
from sockgame.rules.race.state import RacePhase
from tests.support.game import BLUE, RED, Game, small_setup
from tests.support.race import GREEN, Relay, race_setup


def after_go(game, *wait_s):
    """One second after GO, with Red away."""
    game.take_blocks()
    game.go_us = game.now_us + 2_000_000
    game.do(inputs.Ready, game.go_us, tuple(round(s * 1e6) for s in wait_s))
    return game.go().wait(200).up(RED).wait(800)


@pytest.fixture
def game():
    return after_go(Game().spin("Cork"), 0, 3)


def test_a_lift_before_ones_own_line_is_a_twitch_and_one_on_it_is_not(game):
    at_one_second = game.match, game.now_us
    played = game.lift(BLUE, before_go_ms=-2916).last_round
    assert (played.foul, played.team, played.margin_us) == ("twitching", RED, 84_000)
    assert game.undo().phase is Phase.CALLED
    game.match, game.now_us = at_one_second
    assert game.lift(BLUE, before_go_ms=-3000).phase is Phase.SEARCH


def test_times_run_from_each_players_own_line(game):
    game.lift(BLUE, before_go_ms=-3100).until(before_go_ms=-3600).slap(BLUE)
    assert not game.claims_up
    game.until(before_go_ms=-5000).slap(BLUE).confirm()
    assert game.last_round.find_us == 2_000_000
    had = {each.name: each.searches[0].time_us for each in of_match(game.match) if each.searches}
    assert had == {"Ann": 5_000_000, "Bo": 2_000_000}


def test_a_claim_ends_the_wait_even_if_it_is_rejected(game):
    game.slap(RED).reject().up(BLUE).until(before_go_ms=-2500).slap(BLUE).confirm()
    assert (game.score, game.last_round.find_us) == ((0, 1), 1_500_000)


def test_a_slap_that_is_too_soon_to_be_a_claim_does_not_end_the_wait():
    game = after_go(Game(early_slap_us=1_500_000).spin("Cork"), 0, 3)
    assert game.slap(RED).up(BLUE).wait(100).last_round.foul == "twitching"


@pytest.mark.parametrize("excused", [False, True])
def test_a_lift_that_answers_a_bouncing_slap_is_no_twitch(game, excused):
    game.do(inputs.Excuse, RED, excused).chatter(RED, 8).up(BLUE).chatter(RED, 60).down(RED)
    assert game.wait(100).confirm().last_round.outcome == "found"


def test_a_confirm_waits_for_a_lift_that_came_before_the_claim(game):
    game.up(BLUE).wait(5).down(RED).wait(10).confirm().wait(100)
    assert [played.foul for played in game.rounds] == ["twitching"]


def test_a_faulty_button_in_the_wait_fouls_nobody(game):
    assert game.chatter(BLUE, 120).phase is Phase.CALLED
    other = after_go(Game().spin("Cork"), 0, 3).chatter(RED, 8).up(BLUE).chatter(RED, 120)
    assert (other.score, other.play.faulty_teams) == ((0, 0), {RED})


def test_undo_never_goes_back_into_a_wait(game):
    assert game.do(inputs.Void).undo().phase is Phase.CALLED


@pytest.mark.parametrize(
    ("kind", "setup", "wait_us", "problem"),
    [
        (MATCH, small_setup(), [0], "each of the 2 teams"),
        (MATCH, small_setup(), [0, 10_000_001], "the longest wait is 10000000"),
        (RACE, race_setup(), [0, 30_000_001], "the longest wait is 30000000"),
    ],
)
def test_a_wait_that_cannot_be_is_refused(kind, setup, wait_us, problem):
    line = json.dumps({"t_us": 0, "do": "ready", "go_us": 1, "wait_us": wait_us})
    with pytest.raises(LogError, match=f"line 2: `wait_us`.*{problem}"):
        read_any_log([header_line(kind, setup), line])


def test_a_races_first_leg_runs_from_the_teams_own_line():
    race = after_go(Relay(), 0, 3).lift(BLUE, before_go_ms=-3000).until(before_go_ms=-5000)
    race.pass_on(RED, BLUE)
    assert [legs_us(lane) for lane in race.run.lanes] == [[5_000_000], [2_000_000]]


def test_not_waiting_restarts_a_race_in_which_nothing_is_found():
    race = after_go(Relay(), 0, 3).up(BLUE).wait(100)
    assert (race.phase, race.run.warned.team) == (RacePhase.CALLED, BLUE)
    assert race.waits_for([3_000_000, 0]) == (0, 3_000_000)


def test_not_waiting_later_is_a_freeze_after_the_wait_and_costs_nobody_else():
    race = after_go(Relay(3), 0, 8, 9).pass_on(RED).up(BLUE).pass_on(RED).up(GREEN).wait(100)
    assert (race.phase, race.passes, race.frozen) == (RacePhase.RACING, [2, 0, 0], [BLUE, GREEN])
    assert race.until(before_go_ms=-13_500).frozen == [GREEN]


def test_a_race_that_is_stopped_in_a_wait_keeps_what_was_left_of_it():
    race = after_go(Relay(), 0, 8).pass_on(RED).do(inputs.Restart)
    assert race.waits_for([8_000_000, 0]) == (0, 5_000_000)


def test_in_a_race_only_the_last_slap_ends_the_wait():
    race = after_go(Relay(), 0, 20).claim(RED).reject().up(BLUE).wait(1000).pass_on(BLUE)
    assert (race.frozen, race.passes) == ([], [2, 1])


@given(st.randoms(use_true_random=True), st.booleans())
def test_only_an_early_mover_is_ever_fouled_and_no_time_is_negative(random, racing):
    game = after_go(Relay(3), 0, 2, 4) if racing else after_go(Game().spin("Cork"), 0, 4)
    start, moved_early = game.start, set()
    for _ in range(random.randrange(25)):
        team = random.randrange(len(game.names))
        game.wait(random.choice([0, 1, 5, 45, 300, 1600]))
        (game.up if game.contacts[team].contact_down else game.down)(team)
        if game.now_us < start.line_of(team):
            moved_early.add(team)
    game.confirm().wait(1000)
    if racing:
        fouled = {lane.team for lane in game.run.lanes if lane.fouls}
        times_us = [leg_us for lane in game.run.lanes for leg_us in legs_us(lane)]
    else:
        fouled = {1 - played.team for played in game.rounds if played.foul}
        times_us = [s.time_us for each in of_match(game.match) for s in each.searches]
    assert fouled <= moved_early and min(times_us, default=0) >= 0

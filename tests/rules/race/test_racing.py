"""The start, the lanes and the finish."""

import pytest

from sockgame.rules.inputs import Award, Excuse, Restart, Timing
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.rules.race.state import RaceOptions, RacePhase
from sockgame.rules.start import FalseStart
from sockgame.rules.wheel import Item, lay_wheel
from sockgame.words import race as race_words
from tests.support.race import BLUE, GOLD, GREEN, RED, Relay


@pytest.fixture
def race():
    return Relay().set_off()


@pytest.fixture
def four():
    return Relay(4).set_off()


# The start


def test_the_first_twitch_restarts_the_race_and_costs_nothing():
    race = Relay().false_start(BLUE)
    assert (race.phase, race.frozen) == (RacePhase.CALLED, [])
    assert race.run.retake == FalseStart(BLUE, 500_000)


def test_a_later_twitch_by_any_team_freezes_it_from_go_and_the_start_goes_on():
    race = Relay().false_start(BLUE).false_start(RED)
    assert (race.phase, race.frozen) == (RacePhase.COUNTDOWN, [RED])
    assert race.go().up(BLUE).wait(4999).frozen == [RED]
    assert race.wait(1).frozen == []


def test_a_team_drawn_off_the_block_by_a_jumper_is_not_frozen_and_gains_nothing():
    race = Relay().false_start(BLUE).false_start(RED).lift(BLUE, before_go_ms=200)
    assert (race.phase, race.frozen) == (RacePhase.CALLED, [RED])


@pytest.mark.parametrize("warned", [False, True])
def test_twitching_together_is_no_foul(warned):
    race = Relay(3).false_start(GREEN) if warned else Relay(3)
    race.take_blocks().ready().until(before_go_ms=500).up(RED).wait(100).up(BLUE).wait(200)
    assert (race.phase, race.frozen, race.run.retake.why) == (RacePhase.CALLED, [], "both-twitched")
    assert (race.run.warned is not None) == warned


@pytest.mark.parametrize("warned", [False, True])
def test_a_faulty_button_is_never_a_foul(warned):
    race = Relay().false_start(BLUE) if warned else Relay()
    race.take_blocks().ready().wait(300).chatter(RED, 200)
    assert (race.phase, race.frozen, race.run.retake.why) == (RacePhase.CALLED, [], "faulty-button")


def test_a_lift_at_go_is_legal():
    race = Relay().take_blocks().ready().go().up(RED, BLUE).wait(500)
    assert (race.phase, race.run.warned) == (RacePhase.RACING, None)


def test_a_twitch_that_settles_after_go_does_not_run_the_clock():
    race = Relay().take_blocks().ready().until(before_go_ms=5).up(RED).go().wait(200)
    assert (race.phase, race.run.banked_us) == (RacePhase.CALLED, 0)


def test_a_second_twitch_that_settles_after_go_freezes_without_a_restart():
    race = Relay().false_start(RED).take_blocks().ready().until(before_go_ms=5).up(RED)
    assert (race.go().up(BLUE).wait(200).phase, race.frozen) == (RacePhase.RACING, [RED])


def test_an_excused_team_cannot_twitch():
    assert Relay().do(Excuse, RED, True).false_start(RED).phase is RacePhase.COUNTDOWN


def test_in_slap_mode_a_press_before_go_is_the_twitch():
    race = Relay(buttons="slap").ready().wait(500).slap(BLUE)
    assert race.run.warned.team == BLUE


def test_the_referee_can_call_the_first_twitch_after_go(race):
    race.foul(BLUE, "twitching")
    assert (race.phase, race.frozen, race.run.banked_us) == (RacePhase.CALLED, [], 0)


def test_a_twitch_called_once_an_item_is_found_freezes_instead(race):
    race.pass_on(RED).foul(BLUE, "twitching")
    assert (race.phase, race.passes, race.frozen) == (RacePhase.RACING, [1, 0], [BLUE])


def test_a_recall_keeps_what_is_left_of_a_freeze(race):
    race.foul(RED).wait(1000).foul(BLUE, "twitching").take_blocks().ready().go()
    assert race.wait(3999).frozen == [RED]
    assert race.wait(1).frozen == []


# Progress


def test_a_slap_passes_the_sock_on_and_a_smaller_team_runs_again(race):
    race.pass_on(BLUE).pass_on(BLUE).pass_on(RED)
    assert [lane.splits for lane in race.run.lanes] == [(6_000_000,), (2_000_000, 4_000_000)]
    assert [race_words.runner(race.match, lane) for lane in race.run.lanes] == ["Cy", "Bo"]


@pytest.mark.parametrize(("after_ms", "passes"), [(1500, 1), (1501, 2)])
def test_a_slap_within_a_second_and_a_half_of_the_last_is_ignored(race, after_ms, passes):
    assert race.slap(RED).wait(after_ms - 180).slap(RED).passes == [passes, 0]


def test_ignored_slaps_do_not_lengthen_the_wait(race):
    assert race.slap(RED).wait(1000).slap(RED).wait(200).slap(RED).passes == [2, 0]


def test_a_slap_straight_after_go_is_ignored():
    assert Relay(buttons="slap").ready().go().wait(699).slap(RED).passes == [0, 0]


def test_a_frozen_team_cannot_pass_on_for_five_seconds(race):
    assert race.foul(RED).wait(4800).slap(RED).do(Award, RED).slap(BLUE).passes == [0, 1]
    assert race.slap(RED).passes == [1, 1]


def test_each_foul_costs_its_full_five_seconds(race):
    assert race.foul(RED).wait(1000).foul(RED, "twosies").wait(8999).frozen == [RED]
    assert race.wait(1).frozen == []


def test_a_slap_that_is_still_bouncing_when_the_foul_is_called_counts(race):
    assert race.down(RED).wait(1).foul(RED).wait(50).passes == [1, 0]


def test_the_referee_takes_back_a_mistaken_slap(race):
    assert race.pass_on(RED, BLUE).do(TakeBack, RED).do(TakeBack, RED).passes == [0, 1]


def test_with_only_a_referee_buttons_do_nothing():
    race = Relay(buttons="referee").ready().wait(100).slap(RED).go().wait(2000).slap(RED)
    assert race.do(Award, BLUE).passes == [0, 1]


def test_a_faulty_button_in_mid_race_is_flagged_until_the_next_find(race):
    race.chatter(RED, 200).wait(100)
    assert (race.passes, race.run.lanes[RED].missed_slap) == ([0, 0], True)
    assert not race.do(Award, RED).run.lanes[RED].missed_slap


def test_a_slap_and_a_thaw_raise_the_revision_by_time_alone(race):
    before = race.foul(BLUE).down(RED).revision
    assert race.wait(3).revision == before + 1
    assert race.wait(5000).revision == before + 2


def test_a_restart_stops_the_clock_and_keeps_progress_claims_and_freezes(four):
    four.claim(GOLD).pass_on(RED).foul(BLUE).wait(2000).do(Restart).wait(60_000)
    assert (four.passes, four.frozen, four.awaits_start) == ([1, 0, 0, 3], [BLUE], False)
    assert four.confirm().winner == GOLD
    assert [button.excused for button in four.buttons] == [False, False, False, True]
    assert four.set_off().wait(999).frozen == [BLUE]
    assert four.wait(1).slap(BLUE).run.lanes[BLUE].splits == (15_000_000,)


def test_a_false_start_after_a_stop_keeps_progress(race):
    race.pass_on(RED).do(Restart).false_start(BLUE)
    assert (race.phase, race.passes, race.run.banked_us) == (RacePhase.CALLED, [1, 0], 4_000_000)


# The finish


def test_the_last_slap_is_only_a_claim(race):
    assert (race.claim(RED).winner, race.summary().score) == (None, (2, 0))
    assert (race.confirm().phase, race.places) == (RacePhase.OVER, (1, 2))
    assert (race.summary().score, race.summary().winner) == ((3, 0), RED)


def test_a_rejected_claim_costs_nothing_and_the_next_comes_up(race):
    race.claim(RED).claim(BLUE).reject()
    assert [lane.team for lane in race.run.claims] == [BLUE]
    assert (race.frozen, race.confirm().winner) == ([], BLUE)


def test_the_others_race_on_for_their_places(four):
    assert (four.finish(GREEN).phase, four.places) == (RacePhase.RACING, (None, None, 1, None))
    assert not four.summary().finished
    assert four.finish(RED).finish(GOLD).places == (2, 4, 1, 3)


def test_ending_early_places_teams_by_items_and_then_by_time(four):
    four.pass_on(GOLD).pass_on(BLUE).pass_on(GREEN).pass_on(GREEN).do(End)
    assert four.places == (4, 3, 1, 2)


def test_a_race_cannot_be_ended_over_a_claim(race):
    assert race.claim(RED).do(End).phase is RacePhase.RACING


def test_a_team_that_forfeits_has_no_place_and_its_slaps_do_nothing(four):
    assert four.pass_on(RED).do(Forfeit, RED).pass_on(RED).passes == [1, 0, 0, 0]
    assert four.finish(BLUE).finish(GOLD).places == (None, 1, 3, 2)


def test_a_wrong_item_that_comes_to_light_afterwards_still_forfeits(race):
    assert (race.finish(RED).do(Forfeit, RED).phase, race.winner) == (RacePhase.OVER, BLUE)
    assert race_words.headline(race.do(Forfeit, BLUE).match) == "No winner"


def test_a_result_waits_for_a_slap_that_is_still_bouncing(race):
    race.pass_on(RED, BLUE).pass_on(RED, BLUE).down(BLUE).wait(2).do(Award, RED).confirm()
    assert race.wait(50).confirm().places == (2, 1)


@pytest.mark.parametrize(("apart_ms", "run_off"), [(1, True), (1.001, False)])
def test_a_dead_heat_is_no_further_apart_than_the_rig_can_tell(race, apart_ms, run_off):
    race.pass_on(RED, BLUE).pass_on(RED, BLUE).down(RED).wait(apart_ms).down(BLUE).wait(500)
    assert (race.confirm().winner is None) == run_off
    assert race.confirm().is_run_off == run_off


def test_keys_make_a_wider_dead_heat(race):
    race.do(Timing, BLUE, 0, 10_000).pass_on(RED, BLUE).pass_on(RED, BLUE)
    assert race.down(RED).wait(9).down(BLUE).wait(500).confirm().confirm().is_run_off


def test_if_only_one_of_two_level_claims_is_right_there_is_no_run_off(race):
    assert race.claim(RED, BLUE).reject().confirm().places == (2, 1)


def test_a_run_off_is_one_new_item_between_the_tied_teams(four):
    four.finish(GOLD).finish(RED, GREEN)
    assert (four.phase, four.places) == (RacePhase.SPIN, (None, 4, None, 1))
    assert four.spin("Cork").listed == ["Foot"]
    assert four.set_off().pass_on(BLUE, GOLD).passes == [0, 0]
    assert four.finish(GREEN).places == (3, 4, 2, 1)


def test_a_tied_run_off_is_run_again_by_the_next_players(race):
    race.finish(RED, BLUE).spin("Dice").set_off().finish(RED, BLUE).spin("Dice")
    assert (race.listed, race_words.runner(race.match, race.run.lanes[RED])) == (["Foot"], "Cy")
    assert race.set_off().finish(BLUE).winner == BLUE


def test_two_dead_heats_have_a_run_off_each(four):
    four.finish(BLUE, GOLD).finish(RED, GREEN).spin("Dice").set_off().finish(GOLD)
    assert (four.winner, four.starters) == (GOLD, [RED, GREEN])
    assert four.spin("Foot").set_off().finish(RED).places == (3, 2, 4, 1)


def test_when_the_list_took_every_item_they_go_back_for_the_run_off():
    teams, wheel = (Team("Red", ("", "")),) * 2, lay_wheel([Item("Cork"), Item("Key")])
    race = Relay(setup=new_setup(teams, wheel, RaceOptions(), seed=1)).set_off().finish(RED, BLUE)
    assert len(race.choices) == 2


def test_tied_teams_may_share_the_place(race):
    race.finish(RED, BLUE).do(End)
    assert (race.places, race_words.headline(race.match)) == ((1, 1), "Red and Blue share it")


def test_the_referee_can_call_a_dead_heat_by_eye(race):
    assert race.claim(RED).claim(BLUE).do(Tie).confirm().confirm().is_run_off


# Undo


def test_undoing_a_foul_keeps_every_slap_made_since(race):
    race.foul(RED).pass_on(BLUE).undo()
    assert (race.phase, race.passes, race.frozen) == (RacePhase.RACING, [0, 1], [])


def test_undoing_a_marked_find_keeps_the_teams_own_later_slap(race):
    assert race.do(Award, RED).wait(2000).pass_on(RED).undo().run.lanes[RED].splits == (4_000_000,)


def test_undoing_a_take_back_counts_no_item_twice(race):
    race.pass_on(RED).do(TakeBack, RED).pass_on(RED).pass_on(RED).undo()
    assert race.run.lanes[RED].splits == (2_000_000, 6_000_000)


def test_undo_after_the_win_brings_the_claim_back_with_the_clock_stopped(race):
    race.pass_on(BLUE).finish(RED).wait(30_000).undo()
    assert (race.winner, race.passes, race.run.banked_us) == (None, [3, 1], 10_000_000)
    assert race.reject().awaits_start


def test_undo_closes_a_run_off(race):
    race.finish(RED, BLUE).spin("Dice").undo().undo()
    assert (race.is_run_off, race.reject().winner) == (False, RED)


def test_undoing_a_false_start_takes_back_the_warning():
    assert Relay().false_start(RED).undo().false_start(RED).frozen == []


def test_undo_never_touches_the_list_or_a_slap_while_the_clock_runs():
    race = Relay(spun=True).spin("Cork", "Coin", "Dice").set_off().pass_on(RED).pass_on(BLUE)
    assert (race.undo().phase, race.passes) == (RacePhase.RACING, [1, 1])
    assert race.do(Restart).undo().passes == [1, 0]
    assert (race.undo().undo().listed, race.run.banked_us) == (["Cork", "Coin"], 0)

"""Matches at a real table, on the real image."""

import pytest

from firmware.emulator.board import BUZZER, CYCLES_PER_US, GO_LAMP, TEAM_LAMPS
from sockgame.rules import inputs
from sockgame.rules.inputs import NOW
from sockgame.rules.match.state import Phase
from sockgame.rules.offers import BeginCountdown, SpinWheel, StartDisturbed
from tests.support.controller import BLUE, RED, Players, real_arrow


@pytest.fixture
def players(kit):
    kit.speed = 1.004
    return Players(kit)


def spin_for_an_item(players):
    while players.game.phase is not Phase.CALLED:
        if players.game.phase is Phase.CHOOSE:
            players.rule(inputs.Choose(inputs.NOW, "Cork"))
        else:
            assert players.spin() == int(real_arrow(players.kit))
            assert players.table.view.arrow.failure is None


def test_a_whole_match_with_a_false_start_a_dead_heat_and_stepper_spins(players, kit):
    spin_for_an_item(players)
    kit.board.record(GO_LAMP)
    players.take_blocks()
    players.wait(30)
    assert all(map(kit.board.is_high, TEAM_LAMPS))
    kit.set_button(RED, False, players.go_us - 200_000)
    players.wait_for(Phase.VERDICT)
    players.wait(300)
    assert (players.game.last_round.foul, players.game.score) == ("twitching", (0, 1))
    assert players.game.last_round.margin_us == pytest.approx(200_000, abs=5_000)
    assert kit.board.recorded() == []

    spin_for_an_item(players)
    players.start_fairly()
    players.slap(BLUE, ahead_us=80)
    players.confirm()
    assert (players.game.last_round.outcome, players.game.score) == ("dead_heat", (0, 1))

    while players.game.winner is None:
        spin_for_an_item(players)
        players.start_fairly()
        players.slap(RED, ahead_us=125)
        players.confirm()
        assert players.game.last_round.team == RED
        assert players.game.last_round.margin_us == pytest.approx(125, abs=10)
    assert (players.game.winner, players.game.score[BLUE]) == (RED, 1)
    assert players.replayed().rounds == players.game.rounds


def test_a_lift_a_hair_after_the_lamp_is_fair(players, kit):
    players.call()
    players.take_blocks()
    kit.run_until(lambda: kit.clock.now_us() > players.go_us - 20_000)
    kit.step_us = 20
    kit.run_until(lambda: kit.board.is_high(GO_LAMP))
    kit.set_button(RED, False)
    kit.step_us = 2_000
    players.wait(300)
    assert (players.game.phase, players.game.score) == (Phase.SEARCH, (0, 0))


def test_a_lift_just_before_the_lamp_is_a_twitch_by_exactly_that_much(players, kit):
    players.call()
    players.take_blocks()
    kit.board.record(GO_LAMP)
    lifted_us = players.go_us - 12_000
    kit.set_button(BLUE, False, lifted_us)
    players.wait_for(Phase.VERDICT)
    early_us = kit.us_at(kit.board.recorded()[0].cycle) - lifted_us
    assert players.game.score == (1, 0)
    assert players.game.last_round.margin_us == pytest.approx(early_us, abs=20)


def spinning(players):
    players.table.submit(SpinWheel(NOW), None)
    players.wait(900)


def on_the_blocks(players):
    players.call()
    for team in (RED, BLUE):
        players.kit.set_button(team, True)
    players.wait(500)


def ready(players):
    players.call()
    players.take_blocks()


def around_go(after_us):
    def reach(players):
        ready(players)
        go_us = players.go_us
        players.kit.run_until(lambda: players.kit.clock.now_us() >= go_us + after_us)

    return reach


def trembling(players):
    around_go(-300_000)(players)
    players.kit.set_button(RED, False)
    players.kit.set_button(RED, True, players.kit.clock.now_us() + 25_000)
    players.wait(16)


def searching(players):
    players.call()
    players.start_fairly()


def claimed(players):
    searching(players)
    players.slap(RED)


def judged(players):
    claimed(players)
    players.confirm()


MOMENTS = {
    "idle": lambda players: None,
    "spinning": spinning,
    "called": Players.call,
    "on the blocks": on_the_blocks,
    "ready": ready,
    "steady": around_go(-400_000),
    "trembling": trembling,
    "before go": around_go(-12_000),
    "go on the wire": around_go(-5_000),
    "after go": around_go(20_000),
    "searching": searching,
    "claimed": claimed,
    "judged": judged,
}


def reset(players):
    players.kit.board.reset()


def unplug(players):
    players.kit.cable.unplug()
    players.wait(20)
    players.kit.cable.plug()


def hang(players):
    players.kit.board.hang()


@pytest.mark.parametrize("mishap", [reset, unplug, hang])
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_mishap_in_any_phase_fouls_nobody_and_the_round_is_played_out(players, moment, mishap):
    kit = players.kit
    MOMENTS[moment](players)
    counting_down = players.game.phase is Phase.COUNTDOWN
    kit.step_us = 4_000
    lamp_was_lit = kit.board.is_high(GO_LAMP)
    mishap(players)
    kit.run_until(lambda: players.game.phase is not Phase.COUNTDOWN, 300_000)
    if players.game.phase is Phase.SEARCH:
        assert lamp_was_lit or not counting_down
        for team in (RED, BLUE):
            kit.set_button(team, False)
    elif counting_down:
        assert players.game.phase is Phase.CALLED
        assert isinstance(players.table.view.offers.notice, StartDisturbed)
    players.wait(700)
    kit.connect()
    if moment == "spinning":
        players.wait_for(Phase.CALLED)  # The screen has finished the spin.
    if players.game.phase is Phase.SPIN:
        players.call()
    if players.game.phase in (Phase.CALLED, Phase.COUNTDOWN):
        players.start_fairly()
    if players.game.phase is Phase.SEARCH:
        players.slap(RED)
        players.confirm()
    assert [(played.outcome, played.team) for played in players.game.rounds] == [("found", RED)]
    assert players.replayed().rounds == players.game.rounds
    assert players.spin() == int(real_arrow(kit))


def test_with_the_controller_unplugged_the_keyboard_and_the_screen_carry_on(players, kit):
    kit.cable.unplug()
    players.wait(10)
    players.spin()
    assert kit.board.world.motor_steps == 0 and players.game.phase is Phase.CALLED
    for team in (RED, BLUE):
        players.keys.set_button(team, True)
    players.wait_for(Phase.SEARCH)
    players.keys.set_button(BLUE, False)
    players.wait(1_000)
    players.keys.set_button(BLUE, True)
    players.wait(50)
    players.confirm()
    assert players.game.last_round.team == BLUE


def test_a_button_found_down_on_replugging_is_no_early_slap(kit):
    players = Players(kit, buttons="slap")
    players.call()
    kit.cable.unplug()
    kit.set_button(RED, True)
    players.wait(100)
    players.table.submit(BeginCountdown(NOW), None)
    players.wait_for(Phase.COUNTDOWN)
    kit.cable.plug()
    players.wait_for(Phase.CALLED, Phase.VERDICT, Phase.SEARCH)
    assert (players.game.phase, players.game.score) == (Phase.CALLED, (0, 0))


def test_a_photo_finish_survives_the_whole_host_stalling(players, kit):
    searching(players)
    players.plan_slaps(BLUE, ahead_us=400)
    kit.freeze_host(600_000)
    players.poll()  # The table's thread may well wake before the link's.
    players.wait(100)
    players.confirm()
    assert players.game.last_round.team == BLUE
    assert players.game.last_round.margin_us == pytest.approx(400, abs=10)


def test_a_waiting_teams_own_go_is_a_long_low_note_and_its_lamp_going_out(kit):
    players = Players(kit, wait_us=(0, 1_000_000))
    players.call()
    players.take_blocks()
    players.wait_for(Phase.SEARCH)
    kit.set_button(RED, False)
    players.wait(600)
    kit.board.record(BUZZER, GO_LAMP)
    kit.run_for(players.go_us + 999_000 - kit.clock.now_us())
    assert kit.board.recorded() == []
    assert list(map(kit.board.is_high, TEAM_LAMPS)) == [False, True]
    players.wait(30)
    kit.set_button(BLUE, False)
    players.wait(600)
    changes = kit.board.recorded()
    assert {change.pin for change in changes} == {BUZZER}
    sounded_s = (changes[-1].cycle - changes[0].cycle) / CYCLES_PER_US / 1e6
    assert sounded_s > 0.6 and len(changes) / 2 / sounded_s == pytest.approx(1000, rel=0.05)
    assert not kit.board.is_high(TEAM_LAMPS[BLUE]) and players.game.phase is Phase.SEARCH

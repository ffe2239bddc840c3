"""Phones as buttons, through the real table on virtual time."""

import pytest

from sockgame.devices.touch.messages import Touch, TouchReport
from sockgame.errors import SockGameError
from sockgame.rules.inputs import NOW, Confirm, Reject, Spin, Undo
from sockgame.rules.match.state import Phase
from sockgame.rules.offers import BeginCountdown, FinishInDoubt
from sockgame.rules.options import Team
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.state import RacePhase, RaceSetup
from sockgame.rules.race_list import ListEntry
from sockgame.rules.wheel import Item, Space
from sockgame.words.contest import notice_text
from sockgame.words.match import verdict_on
from tests.support.game import BLUE, RED, small_setup
from tests.support.touch import Handset, TouchRoom

SLOW = {"up_ms": (250, 300), "down_ms": (5, 10)}


def with_a_phone_each(**options):
    room = TouchRoom(**options)
    room.join(RED), room.join(BLUE)
    return room.wait(500)


def race_of(*items):
    teams = Team("Red", ("Ann", "Cy")[: len(items)]), Team("Blue", ("Bo", "Di")[: len(items)])
    entries = tuple(ListEntry(Item(item)) for item in items)
    return {"kind": RACE, "setup": RaceSetup(teams, tuple(map(Space, items)), entries=entries)}


def searching(room):
    room.take_blocks()
    return room.lift(RED, before_go_ms=-200).lift(BLUE, before_go_ms=-200)


def notice(room):
    return notice_text(room.game, room.table.view.offers.notice)


def verdict(room):
    return verdict_on(room.game.last_round, room.game).detail


def test_one_tablet_catches_a_twitch_however_slow_the_network_is():
    room = TouchRoom()
    room.join(RED, BLUE, **SLOW)
    room.wait(1500).take_blocks().lift(RED, before_go_ms=60).until(lambda: room.game.last_round)
    assert room.game.score == (0, 1)
    assert verdict(room) == "Red left the block less than 100 ms early (timed to within 20 ms)"
    assert room.replayed().rounds == room.game.rounds


def test_a_lift_that_a_slow_phone_cannot_be_sure_of_is_no_foul():
    room = TouchRoom()
    room.join(RED, **SLOW), room.join(BLUE)
    room.wait(1500).take_blocks().lift(RED, before_go_ms=60).lift(BLUE, before_go_ms=-200)
    assert room.wait(4000).game.phase is Phase.SEARCH


def test_a_slap_that_arrives_last_wins_if_it_came_first():
    room = with_a_phone_each()
    searching(room).slap(RED, after_go_ms=2000).slap(BLUE, after_go_ms=2150)
    room.at(room.go_us + 1_900_000, lambda: room.handsets[RED].up.stall(900))
    room.until(lambda: room.game.claims_up).rule(Confirm(NOW)).wait(1000)
    assert room.game.score == (1, 0)
    assert verdict(room) == "In 2.0 s, about 0.1 s ahead (timed to within 30 ms)"


def test_slaps_too_close_to_call_are_a_dead_heat_even_for_a_hasty_referee():
    room = TouchRoom()
    room.join(RED), room.join(BLUE, **SLOW)
    searching(room.wait(1500)).slap(RED, after_go_ms=2000).slap(BLUE, after_go_ms=1990)
    room.until(lambda: room.game.claims_up).rule(Confirm(NOW)).wait(2000)
    assert room.game.last_round.outcome == "dead_heat"


def test_a_trembling_finger_is_no_lift():
    room = with_a_phone_each().take_blocks()
    room.lift(RED, before_go_ms=500).touch(RED, True, room.go_us - 465_000)
    assert room.wait(4000).game.phase is Phase.SEARCH


MISHAPS = {
    "A phone cancelled a touch": lambda room: room.touch(RED, False, cancelled=True),
    "A phone slept or left the page": lambda room: room.handsets[RED].page.sleep(),
    "A phone lost touch": lambda room: room.handsets[RED].up.stall(5000),
    "The network was too slow to time a phone": lambda room: (
        room.wait(200).handsets[RED].page.report(start=1)
    ),
}


@pytest.mark.parametrize("cause", MISHAPS)
def test_a_mishap_in_the_countdown_is_never_a_foul(cause):
    room = with_a_phone_each().take_blocks()
    MISHAPS[cause](room)
    room.until(lambda: room.game.phase is Phase.CALLED)
    assert (room.game.score, notice(room)) == ((0, 0), f"{cause}. No foul: start again")
    assert room.replayed().rounds == []


def test_a_reload_in_the_search_starts_the_round_again():
    room = searching(with_a_phone_each()).wait(4000)
    room.table.screens.wanted = (room.handsets[BLUE].screen,)
    assert room.wait(300).game.phase is Phase.CALLED
    assert notice(room) == "A phone lost touch. No foul: start again"


def test_a_slap_made_while_the_other_phone_is_unheard_wins_nothing():
    room = searching(with_a_phone_each()).slap(BLUE, after_go_ms=2000)
    room.at(room.go_us + 1_500_000, lambda: room.handsets[RED].up.stall(5000))
    room.until(lambda: room.game.claims_up or room.game.phase is Phase.CALLED)
    assert room.game.phase is Phase.CALLED


def test_a_claim_stands_when_the_other_phone_drops_later_but_not_once_it_is_rejected():
    room = searching(with_a_phone_each()).slap(BLUE, after_go_ms=2000)
    room.until(lambda: room.game.claims_up).wait(300).handsets[RED].up.stall(9000)
    assert room.wait(2000).game.claims_up
    assert room.rule(Reject(NOW)).wait(300).game.phase is Phase.CALLED


def test_a_slap_with_a_whole_palm_counts_though_the_screen_cancels_it():
    room = searching(with_a_phone_each())
    room.touch(RED, True, room.go_us + 2_000_000)
    room.touch(RED, False, room.go_us + 2_060_000, cancelled=True)
    room.until(lambda: room.game.claims_up).wait(500).rule(Confirm(NOW)).wait(100)
    assert room.game.score == (1, 0)


def test_nobody_twitches_on_a_countdown_that_their_phone_has_not_shown():
    room = with_a_phone_each().take_blocks()
    room.touch(BLUE, False, cancelled=True).until(lambda: not room.handsets[RED].start)
    room.touch(BLUE, True).wait(1000).handsets[RED].down.stall(1500)
    room.until(lambda: room.game.start).wait(200).touch(RED, False).wait(3000)
    assert (room.game.phase, room.game.score) == (Phase.CALLED, (0, 0))


LIES = {
    "a touch in the future": lambda now: {"touches": (Touch(now + 50_000, RED, False),)},
    "a touch long ago": lambda now: {"touches": (Touch(now - 2_000_000, RED, False),)},
    "the other team's touch": lambda now: {"touches": (Touch(now, BLUE, False),)},
    "a clock that goes back": lambda now: {"now_us": now - 500_000},
    "a clock that leaps on": lambda now: {"now_us": now + 500_000},
    "an answer heard before it came": lambda now: {"heard": (0, now + 50_000)},
}


@pytest.mark.parametrize("lie", LIES)
def test_an_impossible_time_is_refused(lie):
    room = with_a_phone_each().take_blocks()
    handset = room.handsets[RED]
    now_us = handset.own_us(room.now_us)
    with pytest.raises(SockGameError, match="impossible"):
        handset.screen.hear(TouchReport(**{"now_us": now_us, **LIES[lie](now_us)}))
    assert room.wait(200).game.phase is Phase.CALLED
    assert notice(room) == "A phone gave an impossible time. No foul: start again"


def test_a_slap_that_is_dated_back_gains_nothing():
    room = searching(with_a_phone_each()).slap(BLUE, after_go_ms=2000)
    room.until(lambda: room.game.claims_up)
    cheat = room.handsets[RED]
    dated_back = Touch(cheat.own_us(room.now_us - 300_000), RED, True, cheat.start.id)
    cheat.page.fingers[0] = RED
    cheat.page.report(touches=(dated_back,))
    assert room.wait(500).game.claims_up[0].team == BLUE


def test_a_team_that_waits_for_a_head_start_is_judged_by_its_own_line():
    room = with_a_phone_each(waits_for=lambda game: (0, 2_000_000)).take_blocks()
    room.lift(RED, before_go_ms=-100).lift(BLUE, before_go_ms=-1900)
    room.until(lambda: room.game.last_round)
    assert room.game.score == (1, 0)


def test_a_phones_table_uses_blocks_only_while_every_team_has_one():
    room = TouchRoom(screens_set_mode=True)
    room.join(RED)
    assert room.wait(500).game.options.buttons == "referee"
    room.join(BLUE)
    room.wait(500).take_blocks().lift(BLUE, before_go_ms=300).until(lambda: room.game.last_round)
    room.handsets[RED].up.stall(5000)
    assert room.wait(2000).game.options.buttons == "referee"
    assert verdict(room) == "Blue left the block about 0.3 s early (timed to within 30 ms)"
    assert room.replayed().rounds == room.game.rounds


def test_a_race_that_loses_a_phone_stops_and_keeps_its_finds():
    room = searching(with_a_phone_each(**race_of("Cork", "Key"))).slap(RED, after_go_ms=2000)
    room.wait(6000).handsets[BLUE].up.stall(5000)
    assert room.wait(2000).game.phase is RacePhase.CALLED
    assert [lane.found for lane in room.game.run.lanes] == [1, 0]


def test_a_races_last_slap_is_taken_back_if_one_as_quick_may_have_gone_unheard():
    room = searching(with_a_phone_each(**race_of("Cork")))
    room.slap(RED, after_go_ms=2000).slap(BLUE, after_go_ms=2001)
    # Red's page says that it has had no touch, is handed its slap late, and is cut off.
    room.at(
        room.go_us + 1_999_000,
        lambda: setattr(room.handsets[RED], "handed_us", room.now_us + 90_000),
    )
    room.at(room.go_us + 2_085_000, room.handsets[RED].page.report)
    room.at(room.go_us + 2_086_000, lambda: room.handsets[RED].up.stall(5000))
    room.until(lambda: room.game.phase is RacePhase.CALLED)
    assert not room.game.run.claims
    assert room.replayed().run == room.game.run


def test_a_race_is_not_over_until_a_slap_that_may_be_level_has_been_heard():
    room = TouchRoom(**race_of("Cork"))
    room.join(RED, down_ms=(600, 610)), room.join(BLUE, up_ms=(600, 610))
    searching(room.wait(3000)).slap(RED, after_go_ms=2000).slap(BLUE, after_go_ms=1990)
    room.until(lambda: room.game.run.claims).rule(Confirm(NOW)).wait(2000)
    assert [lane.team for lane in room.game.run.claims] == [BLUE]


def test_a_race_on_phones_ends_by_itself_and_its_replay_agrees():
    room = searching(with_a_phone_each(**race_of("Cork"))).slap(RED, after_go_ms=2000)
    room.until(lambda: room.game.run.claims).rule(Confirm(NOW)).until(lambda: room.game.run.over)
    assert room.game.winner == RED
    assert room.replayed().run == room.game.run


def test_a_claim_ends_the_wait_on_the_waiting_teams_phone_too():
    room = with_a_phone_each(waits_for=lambda game: (0, 8_000_000)).take_blocks()
    go_us, blue = room.go_us, room.handsets[BLUE]
    room.lift(RED, before_go_ms=-200).slap(RED, after_go_ms=1500)
    room.until(lambda: room.game.claims_up).wait(500).rule(Reject(NOW))
    assert blue.start.lines_us[BLUE] < blue.page_us()
    room.touch(BLUE, False).touch(BLUE, True, go_us + 4_000_000)
    room.touch(BLUE, False, go_us + 4_060_000, cancelled=True)
    room.until(lambda: room.game.claims_up).wait(300).rule(Confirm(NOW)).wait(500)
    assert room.game.score == (0, 1)


def confirmed_and_undone(room, meanwhile=lambda: None):
    searching(room).slap(BLUE, after_go_ms=2000).until(lambda: room.game.claims_up).wait(300)
    meanwhile()
    return room.wait(2000).rule(Confirm(NOW)).wait(1000).rule(Undo(NOW)).wait(500)


def test_a_search_that_undo_brings_back_goes_on_with_its_phones():
    room = confirmed_and_undone(with_a_phone_each()).rule(Reject(NOW)).touch(RED, True)
    room.until(lambda: room.game.claims_up).rule(Confirm(NOW)).wait(1000)
    assert room.game.score == (1, 0)


def test_a_search_that_undo_brings_back_starts_again_if_a_phone_drops():
    room = confirmed_and_undone(with_a_phone_each()).rule(Reject(NOW))
    room.handsets[RED].up.stall(9000)
    room.touch(RED, True).touch(BLUE, True, room.now_us + 500_000).wait(2500)
    assert room.game.phase is Phase.CALLED


def test_undo_does_not_forget_that_a_phone_had_dropped():
    room = with_a_phone_each()
    confirmed_and_undone(room, lambda: room.handsets[RED].up.stall(20_000))
    assert room.game.claims_up
    assert room.rule(Reject(NOW)).wait(300).game.phase is Phase.CALLED


def test_a_finger_that_the_screen_has_cancelled_may_still_be_on_the_block():
    room = with_a_phone_each().touch(RED, True, finger=1).take_blocks()
    room.touch(RED, False, cancelled=True).touch(RED, False, room.go_us - 300_000, finger=1)
    room.until(lambda: not room.game.start)
    assert notice(room) == "A phone cancelled a touch. No foul: start again"


def test_a_second_finger_comes_and_goes_unnoticed():
    room = with_a_phone_each().take_blocks().touch(RED, True, finger=1).wait(100)
    room.touch(RED, False, finger=1).wait(100).touch(RED, True, finger=2).wait(100)
    searching(room.touch(RED, False, finger=2, cancelled=True).wait(100))
    assert room.wait(4000).game.phase is Phase.SEARCH


@pytest.mark.parametrize("handover_ms", [180, 400])
def test_a_tremble_is_no_foul_when_the_page_is_handed_its_end_late(handover_ms):
    room = with_a_phone_each().take_blocks().lift(RED, before_go_ms=1000)
    room.touch(RED, True, room.go_us - 965_000, handover_ms=handover_ms)
    assert room.wait(2500).game.rounds == []


def test_a_clock_that_stands_still_for_a_moment_fouls_nobody():
    room = TouchRoom()
    red, _ = room.join(RED, up_ms=(5, 10), down_ms=(250, 300)), room.join(BLUE)
    room.wait(1500).take_blocks().lift(RED, before_go_ms=0)
    room.at(room.go_us - 600_000, lambda: red.stand_still(200))
    assert room.wait(3500).game.rounds == []


def test_a_tablet_still_catches_a_twitch_that_the_other_team_follows():
    room = TouchRoom()
    room.join(RED, BLUE, up_ms=(280, 300), down_ms=(280, 300))
    room.wait(2000).take_blocks().lift(RED, before_go_ms=800).lift(BLUE, before_go_ms=450)
    assert room.until(lambda: not room.game.start).game.score == (0, 1)


def test_a_tablets_slap_is_not_beaten_by_a_later_one_on_the_keys():
    room = TouchRoom()
    room.join(RED, BLUE, **SLOW)
    room.wait(1500).rule(Spin(NOW, 0)).touch(RED, True).keys.move(BLUE, True)
    room.until(lambda: room.handsets[RED].start).lift(RED, before_go_ms=-500)
    go_us = room.ledger.to_clock_us(room.game.start.planned_go_us)
    room.keys.move(BLUE, False, go_us + 200_000).move(BLUE, True, go_us + 2_100_000)
    room.touch(RED, True, go_us + 2_000_000)
    room.until(lambda: room.game.claims_up).wait(1000)
    assert RED in [claim.team for claim in room.game.claims_up]


@pytest.mark.parametrize("moves_to", ["phone", "key"])
def test_a_block_is_held_while_either_of_a_teams_devices_is(moves_to):
    room = TouchRoom()
    room.join(RED, up_ms=(250, 260), down_ms=(250, 260)), room.join(BLUE)
    room.wait(1500).keys.move(RED, True)
    go_us = room.take_blocks().go_us
    if moves_to == "phone":
        room.touch(RED, False).touch(RED, True, go_us - 400_000)
        room.keys.move(RED, False, go_us - 300_000)
    else:
        room.lift(RED, before_go_ms=400).keys.move(RED, False, go_us + 10_000)
        room.at(go_us - 410_000, lambda: room.handsets[RED].up.stall(500))
    assert room.wait(4000).game.phase is Phase.SEARCH


def slapping(**options):
    room = with_a_phone_each(setup=small_setup(buttons="slap"), **options)
    return room.rule(Spin(NOW, 0))


def test_the_referee_is_warned_of_a_phone_that_was_lost_before_the_countdown():
    room = slapping()
    room.handsets[RED].up.stall(20_000)
    room.wait(2000).rule(BeginCountdown(NOW)).wait(4000).touch(BLUE, True)
    room.until(lambda: room.game.claims_up)
    assert room.table.view.offers.troubles == (FinishInDoubt("A phone lost touch"),)


def test_a_team_that_has_moved_to_the_keys_does_not_miss_its_phone():
    room = slapping()
    room.handsets[RED].up.stall(20_000)
    room.keys.move(RED, True).move(RED, False)
    room.wait(2000).rule(BeginCountdown(NOW)).wait(4000)
    assert (room.game.phase, room.table.view.offers.troubles) == (Phase.SEARCH, ())


def test_a_key_that_twitches_waits_to_hear_a_phone_that_has_not_been_touched_yet():
    room = TouchRoom(setup=small_setup(buttons="slap"))
    room.join(RED, **SLOW)
    room.wait(1500).rule(Spin(NOW, 0)).rule(BeginCountdown(NOW)).until(
        lambda: room.handsets[RED].start
    )
    room.keys.move(BLUE, True, room.go_us - 600_000)
    room.touch(RED, True, room.go_us - 590_000).until(lambda: not room.game.start)
    assert room.game.rounds == []


def test_a_phone_left_over_from_a_larger_game_disturbs_nothing():
    room = with_a_phone_each()
    spare = Handset(room, (3,))
    room.take_blocks()
    spare.page.hide(True)
    start = room.game.start
    assert room.wait(4000).game.start.ready_us == start.ready_us


def test_a_table_that_may_not_write_does_not_keep_the_loop_spinning():
    room = with_a_phone_each().take_blocks()
    assert room.table.due_us >= room.go_us
    room.ledger.may_write = lambda: False
    assert room.wait(3000).table.due_us is None


def test_closing_a_table_fouls_nobody_for_want_of_hearing_the_other_phone():
    room = with_a_phone_each().take_blocks()
    go_us = room.go_us
    room.lift(RED, before_go_ms=700).lift(BLUE, before_go_ms=690)
    room.at(go_us - 720_000, lambda: room.handsets[BLUE].up.stall(5000))
    room.until(lambda: room.now_us > go_us + 100_000).table.close()
    assert room.replayed().rounds == []


@pytest.mark.parametrize("seed", range(5))
def test_a_phone_that_talks_nonsense_never_fouls_the_other_team(seed):
    room = with_a_phone_each(seed=seed)
    random, liar = room.random, room.handsets[RED]

    def near_us():
        return max(
            0, liar.own_us(room.now_us) + random.choice([0, 1, -1]) * 10 ** random.randrange(11)
        )

    room.take_blocks()
    for _ in range(150):
        start = random.choice([None, 1, *[liar.start and liar.start.id] * 8])
        touch = Touch(near_us(), random.choice([0, 0, 0, 1, 9]), random.random() < 0.6, start)
        lie = {
            "touches": (touch,) * 2,
            "now_us": near_us(),
            "heard": (1, near_us()),
            "held": (0, 7),
        }
        liar.page.report(**dict(random.sample(sorted(lie.items()), random.randrange(3))))
        room.wait(random.choice([10, 10, 50, 2500]))
        if room.game.spin_wanted:
            room.rule(Spin(NOW, 0))
    assert room.game.score[RED] == 0
    assert room.replayed().rounds[: len(room.game.rounds)] == room.game.rounds

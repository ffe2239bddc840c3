"""Phones as buttons, through the real table on virtual time."""

from collections import Counter

import pytest

from sockgame.devices.touch.messages import Touch, TouchReport
from sockgame.errors import SockGameError
from sockgame.rules.inputs import NOW, Confirm, Reject, Spin
from sockgame.rules.match.state import Phase
from sockgame.rules.options import Team
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.state import RacePhase, RaceSetup
from sockgame.rules.race_list import ListEntry
from sockgame.rules.wheel import Item, Space
from sockgame.words.contest import notice_text
from sockgame.words.match import verdict_on
from tests.support.game import BLUE, RED
from tests.support.touch import TouchRoom
from tests.support.touch_rounds import bad_network, play, quick_network

SLOW = {"up_ms": (250, 300), "down_ms": (5, 10)}


def with_a_phone_each(**options):
    room = TouchRoom(**options)
    room.join(RED), room.join(BLUE)
    return room.wait(500)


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
    "A phone slept or left the page": lambda room: room.handsets[RED].report(slept=True),
    "A phone lost touch": lambda room: room.handsets[RED].up.stall(5000),
    "The network was too slow to time a phone": lambda room: (
        room.wait(200).handsets[RED].report(start=1)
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
    cheat.held.add(RED)
    cheat.report(touches=(dated_back,))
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
    teams = Team("Red", ("Ann", "Cy")), Team("Blue", ("Bo", "Di"))
    entries = ListEntry(Item("Cork")), ListEntry(Item("Key"))
    setup = RaceSetup(teams, (Space("Cork"), Space("Key")), entries=entries)
    room = searching(with_a_phone_each(kind=RACE, setup=setup)).slap(RED, after_go_ms=2000)
    room.wait(6000).handsets[BLUE].up.stall(5000)
    assert room.wait(2000).game.phase is RacePhase.CALLED
    assert [lane.found for lane in room.game.run.lanes] == [1, 0]


@pytest.mark.parametrize("one_device", [True, False])
@pytest.mark.parametrize("network", [bad_network, quick_network])
def test_no_verdict_is_wrong_on_any_network(network, one_device):
    tally = sum((play(seed, network, 12, one_device=one_device) for seed in range(4)), Counter())
    assert tally["foul"] and tally["found"]
    assert not tally["innocent fouls"] + tally["wrong winners"] + tally["replay differs"]
    assert network is bad_network or tally["caught"] == tally["early lifts"] > 0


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
        liar.report(**dict(random.sample(sorted(lie.items()), random.randrange(3))))
        room.wait(random.choice([10, 10, 50, 2500]))
        if room.game.spin_wanted:
            room.rule(Spin(NOW, 0))
    assert room.game.score[RED] == 0
    assert room.replayed().rounds[: len(room.game.rounds)] == room.game.rounds

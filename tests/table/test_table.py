from collections import Counter
from random import Random

import pytest

from sockgame.rules import inputs
from sockgame.rules.inputs import NOW, Confirm, Excuse, Foul, Reject, Spin
from sockgame.rules.match.report import report
from sockgame.rules.match.state import Phase
from sockgame.rules.offers import (
    BeginCountdown,
    FinishInDoubt,
    HurrySpin,
    SpinWheel,
    StartDisturbed,
)
from sockgame.rules.wheel import lay_wheel, spin_wanted
from sockgame.store.journal import Journal
from sockgame.table.devices import Disturbed, GoGiven, Signal, TeamEdge
from sockgame.table.ledger import Ledger
from sockgame.table.screen_wheel import SPIN_US
from sockgame.table.spins import Spins
from tests.support.game import BLUE, RED
from tests.support.live import Live


class SlowDisk(Journal):
    """Saves only when told to."""

    def __init__(self):
        super().__init__(None)
        self.stalled = False

    def _note(self, recording):
        if not self.stalled:
            super()._note(recording)

    def catch_up(self, recording):
        self.stalled = False
        self._note(recording)


def test_the_countdown_waits_for_both_blocks_to_be_held_for_half_a_second():
    live = Live().rule(Spin(NOW, 0)).edge(RED, down=True).wait(3000)
    assert live.edge(BLUE, down=True).wait(495).view.signal is Signal.OFF
    assert live.wait(10).view.signal is Signal.READY


def test_an_excused_team_is_not_waited_for():
    live = Live().rule(Spin(NOW, 0)).rule(Excuse(NOW, BLUE, on=True)).edge(RED, down=True)
    assert live.wait(1600).game.phase is Phase.COUNTDOWN


def test_the_wait_for_go_cannot_be_learnt():
    waits_ms = []
    for seed in range(40):
        live = Live(seed=seed, buttons="slap").rule(Spin(NOW, 0))
        live.table.submit(BeginCountdown(NOW), None)
        live.wait(2700, step_ms=5)
        waits_ms.append(
            (live.lamps.first_us(Signal.GO) - live.lamps.first_us(Signal.STEADY)) / 1000
        )
    assert 595 <= min(waits_ms) < 800 and 1600 < max(waits_ms) <= 1805


def test_the_go_in_the_log_is_the_moment_that_the_lamp_was_told():
    live = Live(lag_ms=16).count_down().wait(3000, step_ms=7)
    assert live.ledger.to_clock_us(live.game.start.go_us) == live.lamps.first_us(Signal.GO)


@pytest.mark.parametrize(("early_ms", "score"), [(0.5, (0, 1)), (-1, (0, 0))])
def test_an_edge_that_arrives_16_ms_late_is_judged_at_its_own_time(early_ms, score):
    live = Live(lag_ms=16).count_down()
    assert (
        live.edge(RED, down=False, after_ms=live.to_go_ms - early_ms).wait(3000).game.score == score
    )


def test_a_twitch_stops_go_being_given_even_while_the_disk_is_stuck():
    live = Live(SlowDisk()).count_down()
    live.journal.stalled = True
    live.edge(RED, down=False, after_ms=live.to_go_ms - 45).wait(3000)
    assert live.lamps.first_us(Signal.STOP) and not live.lamps.first_us(Signal.GO)


def test_a_ruling_is_announced_only_once_it_is_saved():
    live = Live(SlowDisk()).claim(BLUE)
    live.journal.stalled = True
    assert live.rule(Confirm(NOW)).wait(100).game.score == (0, 0)
    live.journal.catch_up(live.ledger.recording)
    assert (live.wait(1).game.score, live.says_not_saved) == ((0, 1), False)


def test_after_250_ms_a_ruling_is_shown_as_not_saved_yet():
    live = Live(SlowDisk()).claim(BLUE)
    live.journal.stalled = True
    assert live.rule(Confirm(NOW)).wait(245).game.score == (0, 0)
    assert (live.wait(10).game.score, live.says_not_saved) == ((0, 1), True)
    live.journal.catch_up(live.ledger.recording)
    assert not live.wait(1).says_not_saved


def test_a_ruling_stays_marked_as_not_saved_while_the_next_is_held_back():
    live = Live(SlowDisk()).claim(BLUE)
    live.journal.stalled = True
    live.rule(Confirm(NOW)).wait(300).rule(Foul(NOW, RED, "peeking")).wait(100)
    assert (live.game.score, live.ledger.holding, live.says_not_saved) == ((0, 1), True, True)


def test_a_game_resumed_before_the_disk_has_it_is_marked_as_not_saved():
    live = Live(SlowDisk()).claim(BLUE)
    live.journal.stalled = True
    recording = live.rule(Confirm(NOW)).wait(300).ledger.recording
    live.journal.reopen = lambda _: recording
    resumed = Ledger.resume(live.ledger.kind, recording.id, live.journal, live.clock)
    assert resumed.unsaved
    live.journal.catch_up(recording)
    assert not resumed.unsaved


def test_two_answers_to_one_view_count_once():
    live = Live(lag_ms=16).claim(RED)
    revision = live.view.revision
    for _ in range(2):
        live.table.submit(Foul(NOW, RED, "peeking"), revision)
        live.wait(1)
    assert live.wait(50).game.score == (0, 1)


@pytest.mark.parametrize("lag_ms", [0, 16])
@pytest.mark.parametrize("trouble", ["pause", "unplug", "silence", "late edge", "stall"])
def test_trouble_during_a_start_takes_it_again_and_fouls_nobody(trouble, lag_ms):
    live = Live(lag_ms=lag_ms).count_down().wait(300).edge(RED, down=False).wait(20)
    now_us = live.clock.now_us()
    if trouble == "pause":
        live.table.pause(True)
    elif trouble == "unplug":
        live.buttons.events.append(Disturbed(now_us + 1, "Unplugged"))
    elif trouble == "silence":
        live.buttons.reported_until_us = lambda: now_us
    elif trouble == "late edge":
        live.buttons.events.append(TeamEdge(now_us - 19_000, RED, down=True))
    else:
        live.clock.sleep_until(now_us + 300_000)
        live.buttons.events.append(TeamEdge(now_us + 280_000, RED, True, doubt_us=280_000))
    live.wait(400)
    assert (live.game.phase, live.game.score) == (Phase.CALLED, (0, 0))
    assert isinstance(live.view.offers.notice, StartDisturbed)
    assert live.replayed().score == (0, 0)


def test_a_pause_or_an_unplug_during_the_search_loses_no_claim():
    live = Live().claim(BLUE)
    live.table.pause(True)
    live.buttons.events.append(Disturbed(live.clock.now_us() + 1, "Unplugged"))
    assert live.wait(10).view.offers.troubles == (FinishInDoubt("Unplugged"),)
    assert live.rule(Confirm(NOW)).game.score == (0, 1)


def test_slaps_made_while_the_program_stalls_keep_their_order():
    live = Live().claim(RED).rule(Reject(NOW)).wait(1000)
    live.edge(BLUE, down=True, after_ms=10).edge(RED, down=True, after_ms=15)
    live.clock.sleep_until(live.clock.now_us() + 600_000)
    live.buttons.lag_us = 600_000  # Their thread has not woken yet.
    live.wait(1).buttons.lag_us = 0
    assert live.wait(5).rule(Confirm(NOW)).game.score == (0, 1)


def test_no_countdown_begins_while_paused():
    live = Live().rule(Spin(NOW, 0)).edge(RED, down=True).edge(BLUE, down=True)
    live.table.pause(True)
    assert live.wait(5000, step_ms=10).game.phase is Phase.CALLED


class OwnGo:
    def __init__(self, live, *, reports):
        self.live, self.reports = live, reports

    def schedule_go(self, go_us):
        if self.reports:
            self.live.buttons.events.append(GoGiven(go_us - 300))
        return True

    def cancel_go(self):
        self.reports = False


def test_a_starter_that_gives_go_sets_the_line():
    live = Live(lag_ms=16)
    live.rig.starter = OwnGo(live, reports=True)
    start = live.count_down().wait(3000).game.start
    assert start.go_us == start.planned_go_us - 300


def test_if_a_starter_never_reports_go_the_tvs_go_is_the_line():
    live = Live()
    live.rig.starter = OwnGo(live, reports=False)
    live.count_down().edge(RED, down=False, after_ms=live.to_go_ms + 150).wait(3500)
    assert (live.game.phase, live.game.score) == (Phase.SEARCH, (0, 0))


def test_a_resume_starts_the_round_again_and_never_fouls():
    live = Live().claim(RED).rule(Confirm(NOW)).count_down().edge(BLUE, down=False).wait(10)
    resumed = Live(live.journal, resume=live.ledger.recording.id).wait(3000, step_ms=10)
    assert (resumed.game.phase, resumed.game.score) == (Phase.CALLED, (1, 0))
    assert resumed.replayed().score == (1, 0)


def test_a_resume_keeps_a_foul_that_time_alone_had_settled():
    live = Live().count_down().edge(RED, down=False).wait(200)
    assert live.game.score == (0, 1)
    assert Live(live.journal, resume=live.ledger.recording.id).game.score == (0, 1)


def test_leaving_in_mid_lift_leaves_a_log_that_fouls_nobody():
    live = Live().count_down().edge(RED, down=False).wait(10)
    live.table.close()
    assert live.replayed().score == (0, 0)


def test_space_hurries_the_wheel_to_the_same_space():
    slow, hurried = Live(seed=3), Live(seed=3)
    for live in (slow, hurried):
        live.table.submit(SpinWheel(NOW), None)
    slow.wait(SPIN_US // 1000 + 5)
    hurried.wait(100).table.submit(HurrySpin(NOW), None)
    assert hurried.wait(160).game.play.space == slow.game.play.space is not None


def test_the_wheel_is_uniform_and_the_arrow_rests_on_the_space_that_is_called():
    spins, counts, now_us = Spins(None, Random(7)), Counter(), 0
    for _ in range(36_000):
        spins.want(spin_wanted(lay_wheel()))
        spins.throw(now_us)
        arrow = spins.read(now_us := now_us + SPIN_US)
        assert int(arrow.turns % 1 * 36) == arrow.landed
        counts[arrow.landed] += 1
    chi_squared = sum((counts[space] - 1000) ** 2 / 1000 for space in range(36))
    assert chi_squared < 66.6  # One in 1,000, with 35 degrees of freedom.


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("lag_ms", [0, 3, 16])
@pytest.mark.parametrize("mode", ["blocks", "slap"])
def test_a_live_game_and_the_replay_of_its_log_agree(seed, lag_ms, mode):
    live, random = Live(lag_ms=lag_ms, seed=seed, buttons=mode), Random(seed)
    rulings = [Confirm(NOW)] * 8 + [Reject(NOW), inputs.Undo(NOW), inputs.Choose(NOW, "Foot")]
    for _ in range(220):
        live.table.submit(SpinWheel(NOW), None)
        live.table.submit(BeginCountdown(NOW), None)
        wants_down = mode == "blocks" and live.game.phase in (Phase.CALLED, Phase.COUNTDOWN)
        for team in (RED, BLUE):
            down = wants_down != (
                random.random() < (0.5 if live.game.phase is Phase.SEARCH else 0.04)
            )
            for bounce in range(random.choice([1, 1, 3])):
                live.edge(team, down=down == (bounce != 1), after_ms=bounce * random.random())
        live.table.submit(random.choice(rulings), None)
        live.wait(random.choice([20, 200, 700]), step_ms=random.choice([1, 5, 20]))
        assert read_score(live) == live.game.score
    live.wait(300)
    assert live.game.rounds
    assert report(live.replayed()) == report(live.game)


def read_score(live):
    return live.journal.game(live.ledger.recording.id).summary.score

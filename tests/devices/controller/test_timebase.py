"""The two clocks, over a link that delays each way by its own amount."""

from random import Random

import pytest

from sockgame.devices.controller.timebase import ClockBounds, ControllerClock


class Link:
    def __init__(self, speed, held_back_us=16_000):
        self.speed, self.held_back_us, self.random = speed, held_back_us, Random(1)
        self.now_us = self.tick = 0
        self.estimate = ClockBounds(*self._exchange())
        self.timeline = ControllerClock(self.estimate)

    def _exchange(self):
        self.now_us += 10_000
        self.tick += round(20_000 * self.speed)
        out_us = self.random.uniform(1_900, 2_900) + (self.random.random() < 0.02) * 30_000
        back_us = 2_900 + self.random.uniform(0, self.held_back_us)
        return self.tick, round(self.now_us - out_us), round(self.now_us + back_us)

    def run(self, seconds):
        for _ in range(round(seconds * 100)):
            self.estimate.add(*self._exchange())
            before_us = self.timeline.to_us(self.tick)
            self.timeline.steer(self.tick)
            assert self.timeline.to_us(self.tick) == before_us

    def true_us(self, tick):
        return self.now_us + (tick - self.tick) / 2 / self.speed

    @property
    def behind_us(self):
        return self.now_us - self.timeline.to_us(self.tick)


@pytest.mark.parametrize("speed", [1, 0.995, 1.005, 0.8, 1.25, 3])
def test_it_settles_just_behind_the_truth(speed):
    link = Link(speed)
    link.run(12)
    assert 0 < link.behind_us < 4_000
    assert link.estimate.us_per_tick * 2 * speed == pytest.approx(1, abs=100e-6)


@pytest.mark.parametrize("speed", [0.995, 1.005])
def test_a_round_is_timed_on_one_line_however_the_estimate_moves(speed):
    link = Link(speed)
    link.run(15)
    link.timeline.begin_round()
    ticks = [link.tick + after for after in (0, 200, 4_000_000, 120_000_000)]
    promised = [link.timeline.to_us(tick) for tick in ticks]
    link.run(60)
    assert [link.timeline.to_us(tick) for tick in ticks] == promised
    assert promised[3] - promised[0] == pytest.approx(60e6 / speed, abs=3_000)


@pytest.mark.parametrize("speed", [0.9, 1.1])
def test_a_line_that_goes_badly_wrong_is_bent_before_the_table_would_give_up(speed):
    link = Link(1)
    link.run(5)
    link.timeline.begin_round()
    link.speed = speed
    for _ in range(300):
        link.run(0.1)
        assert abs(link.behind_us) < 100_000
    assert 0 < link.behind_us < 5_000


@pytest.mark.parametrize("speed", [0.995, 1, 1.005])
@pytest.mark.parametrize("known_for_s", [0, 1, 30])
def test_the_last_tick_before_a_time_is_never_after_it(speed, known_for_s):
    link = Link(speed)
    link.run(known_for_s)
    for ahead_us in (30_000, 500_000, 2_600_000):
        due_us = link.now_us + ahead_us
        early_us = due_us - link.true_us(link.estimate.last_tick_before(due_us))
        assert 0 < early_us < 20_000 + ahead_us / 80

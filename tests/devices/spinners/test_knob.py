from itertools import pairwise

import pytest

from sockgame.devices.simulated.workbench import KNOB
from sockgame.devices.spinners.knob import TOO_GENTLE
from tests.support.spinning import Spinning

CLICK = 1 / 20


@pytest.fixture
def rig():
    return Spinning("knob", build=KNOB)


@pytest.mark.parametrize("way", [1, -1])
def test_a_flick_throws_the_wheel_its_own_way_onto_the_drawn_space(rig, way):
    rig.spinner.unlock(36, lambda: 23)
    rig.frame()
    assert rig.push(way * 4 * CLICK, 0.1).moving
    path = [rig.frame().turns for _ in range(150)]
    assert all(way * (second - first) >= 0 for first, second in pairwise(path))
    assert rig.arrow.landed == int(path[-1] % 1 * 36) == 23


def test_a_harder_flick_makes_more_turns():
    def turns(seconds):
        rig = Spinning("knob", build=KNOB)
        rig.push(3 * CLICK, seconds)
        return int(rig.settle().turns)

    assert (turns(0.25), turns(0.05)) == (2, 5)


def test_turning_it_slowly_asks_for_a_flick(rig):
    assert rig.push(CLICK, 0.1).notice is None
    arrow = rig.push(10 * CLICK, 3)
    assert (arrow.moving, arrow.notice) == (False, TOO_GENTLE)


def test_twiddling_on_neither_hurries_nor_changes_the_spin(rig):
    rig.spinner.unlock(36, iter([7]).__next__)
    assert rig.push(3, 1.5).moving
    assert rig.settle().landed == 7


def test_a_flick_before_the_spin_is_wanted_is_forgotten(rig):
    rig.spinner.lock()
    assert not rig.push(8 * CLICK, 0.1).moving
    rig.want_spin()
    assert (rig.wait(0.5).moving, rig.arrow.notice) == (False, None)


def test_the_referee_can_throw_it_too(rig):
    assert rig.throw()
    assert rig.settle().landed is not None
    assert not rig.fitted.needs_calibrating

"""Many rounds on simulated phones: no verdict is wrong, and the simulation would see one."""

from collections import Counter

import pytest

from sockgame.devices.touch.clock_offset import ClockOffset
from sockgame.rules.buttons import Move
from sockgame.rules.match.transitions import Match
from tests.support.touch_rounds import bad_network, play, quick_network


@pytest.mark.parametrize("mishaps", [False, True])
@pytest.mark.parametrize("network", [bad_network, quick_network])
def test_no_verdict_is_wrong_on_any_network(network, mishaps):
    evenings = (play(n, network, 12, one_device=n % 2, mishaps=mishaps) for n in range(6))
    tally = sum(evenings, Counter())
    assert tally["foul"] and tally["found"]
    assert not tally["innocent fouls"] + tally["wrong winners"] + tally["replay differs"]
    assert network is bad_network or mishaps or tally["caught"] == tally["early lifts"] > 0


def _middle_of_the_range(offset, at_us, range_us=ClockOffset.range_us):
    ends_us = range_us(offset, at_us)
    return ends_us and (sum(ends_us) // 2,) * 2


@pytest.mark.parametrize(
    ("fault", "broken"),
    [
        ("innocent fouls", (ClockOffset, "range_us", _middle_of_the_range)),
        ("innocent fouls", (Move, "latest_us", property(lambda move: move.t_us))),
        ("wrong winners", (Match, "resolution_us", 0)),
    ],
    ids=["clocks taken as exact", "lifts taken as exact", "no dead heats"],
)
def test_the_simulation_sees_an_error_that_is_not_allowed_for(monkeypatch, fault, broken):
    monkeypatch.setattr(*broken)
    assert any(play(seed, bad_network, 10, one_device=False)[fault] for seed in range(30))

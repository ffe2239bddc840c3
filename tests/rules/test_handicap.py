from random import Random

from sockgame.rules.handicap import lead_us
from sockgame.rules.performances import Search


def rounds(count, slowness, wait_s=0.0, seed=1):
    """Both players' searches, with the second waiting."""
    random, first, second = Random(seed), [], []
    for _ in range(count):
        slow_s, quick_s = (5 * times * random.lognormvariate(0, 0.5) for times in (slowness, 1))
        end_s = min(slow_s, wait_s + quick_s)
        first.append(Search("Cork", end_s == slow_s, round(end_s * 1e6)))
        second.append(Search("Cork", end_s != slow_s, round(max(0, end_s - wait_s) * 1e6)))
    return first, second


def test_the_lead_is_the_same_whatever_waits_were_given_and_whichever_side():
    for wait_s in (0, 3, 6):
        slow, quick = rounds(150, 2, wait_s)
        assert 3_500_000 < lead_us(slow, quick) == -lead_us(quick, slow) < 6_000_000


def test_a_player_who_never_wins_is_given_a_lead_up_to_the_limit():
    assert lead_us(*rounds(6, 20)) > 2_000_000
    assert lead_us(*rounds(100, 20, wait_s=10)) == 10_000_000


def test_equal_players_are_given_nothing():
    assert sum(lead_us(*rounds(60, 1, seed=seed)) == 0 for seed in range(20)) >= 16


def test_a_lead_set_by_hand_stands_until_there_is_something_to_learn_from():
    by_eye = [Search("Cork", True, None)] * 20
    assert lead_us(by_eye, by_eye, 2_000_000) == lead_us([], [], 2_000_000) == 2_000_000

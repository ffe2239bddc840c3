from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sockgame.rules.race_list import MAX_SEED, RaceLists, TooFewItemsError, draw_heats
from sockgame.rules.wheel import DEFAULT_ITEMS, Item
from sockgame.words.race_list import too_few_items

seeds = st.integers(0, MAX_SEED)


def names(heats):
    return [[entry.item.name for entry in heat] for heat in heats]


def some_items(count):
    return [Item(str(number)) for number in range(count)]


def test_a_printed_seed_gives_the_same_lists_for_ever():
    heats = draw_heats(DEFAULT_ITEMS, players=4, heats=2, seed=7)
    assert [[(e.item.name, e.wrong_handed) for e in heat] for heat in heats] == [
        [("Button", False), ("Coin", False), ("Clothes peg", False), ("Ping-pong ball", False)],
        [("Foot", False), ("Bouncy ball", False), ("Yellow cube", False), ("Rubber band", False)],
    ]
    (heat,) = draw_heats(DEFAULT_ITEMS, players=6, seed=15)
    assert [entry.wrong_handed for entry in heat] == [True, False, True, False, False, False]
    assert names(draw_heats(some_items(5), players=3, heats=4, seed=MAX_SEED)) == [
        ["0", "1", "2"],
        ["3", "4", "2"],
        ["4", "3", "1"],
        ["0", "4", "2"],
    ]


@given(st.integers(2, 40), st.integers(1, 40), st.integers(1, 8), seeds)
def test_no_list_repeats_an_item_and_none_comes_again_until_all_have(size, players, heats, seed):
    players = min(players, size)
    drawn = names(draw_heats(some_items(size), players=players, heats=heats, seed=seed))
    assert [len(set(heat)) for heat in drawn] == [players] * heats
    in_turn = [name for heat in drawn for name in heat]
    for start in range(0, len(in_turn), size):
        cycle = in_turn[start : start + size]
        assert len(set(cycle)) == len(cycle)


@given(seeds)
def test_more_heats_leave_the_first_as_they_were(seed):
    many = draw_heats(DEFAULT_ITEMS, players=7, heats=9, seed=seed)
    assert many[:2] == draw_heats(DEFAULT_ITEMS, players=7, heats=2, seed=seed)


def test_every_item_is_equally_likely_in_every_place():
    size, draws = 10, 3000
    # The third heat uses up the set and starts on it again.
    lists = [names(draw_heats(some_items(size), players=4, heats=3, seed=s)) for s in range(draws)]
    for heat in range(3):
        for place in range(4):
            counts = Counter(each[heat][place] for each in lists)
            expected = draws / size
            chi_squared = sum((counts[str(n)] - expected) ** 2 / expected for n in range(size))
            assert chi_squared < 33.7  # One in 10,000, with nine degrees of freedom.


def test_two_entries_in_thirty_six_are_wrong_handed():
    heats = [draw_heats(DEFAULT_ITEMS, players=18, seed=seed)[0] for seed in range(1000)]
    wrong_handed = sum(entry.wrong_handed for heat in heats for entry in heat)
    assert wrong_handed == pytest.approx(1000, abs=100)


def test_an_item_that_a_set_names_twice_counts_once():
    assert sorted(names(draw_heats(some_items(3) * 2, players=3, seed=1))[0]) == ["0", "1", "2"]


def test_asking_for_more_than_the_set_holds_is_explained():
    with pytest.raises(TooFewItemsError) as refusal:
        draw_heats(some_items(5), players=7, seed=1)
    assert (refusal.value.players, refusal.value.item_count) == (7, 5)
    assert "has 5 items. Add 2 items, or make teams of 5" in too_few_items(refusal.value)


@pytest.mark.parametrize(("size", "heat"), [(12, None), (11, 4), (9, 4), (8, 3), (3, 2)])
def test_items_repeat_from_the_first_heat_that_the_set_cannot_fill(size, heat):
    lists = RaceLists("Set", tuple(some_items(size)), players=3, teams=2, heat_count=4, seed=1)
    assert lists.first_heat_with_repeats == heat

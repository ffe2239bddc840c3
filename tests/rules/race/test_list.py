"""Spinning the list, seeds, and heats."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from sockgame.cli.race_list import command as race_list
from sockgame.rules.inputs import Choose, Spin
from sockgame.rules.options import Team
from sockgame.rules.race import report
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.heats import heats_won, next_heat
from sockgame.rules.race.state import RaceOptions, RacePhase
from sockgame.rules.race_list import MAX_HEATS, TooFewItemsError
from sockgame.rules.wheel import Item, lay_wheel
from tests.support.race import BLUE, RED, TEAMS, Relay


def teams_of(players):
    return (Team("Red", ("",) * players), Team("Blue", ("",) * players))


@pytest.fixture
def race():
    return Relay(spun=True)


def test_the_list_is_as_long_as_the_largest_team(race):
    assert race.spin("Cork", "Dice").phase is RacePhase.SPIN
    assert race.spin("Coin").awaits_start
    assert race.spin("Marble").listed == ["Cork", "Dice", "Coin"]


def test_a_used_space_passes_clockwise_over_specials_and_items_that_are_off(race):
    assert race.spin("Cork", "Cork", "Cork").listed == ["Cork", "Marble", "Foot"]


def test_passing_clockwise_goes_round_the_top(race):
    assert race.spin("Dice", "Dice").listed == ["Dice", "Cork"]


def test_an_item_that_is_off_means_spin_again(race):
    assert race.spin("Key").listed == []


def test_wrong_handed_marks_only_the_next_entry(race):
    race.spin("wrong-handed", "wrong-handed", "Key", "Cork", "Coin")
    assert [entry.wrong_handed for entry in race.run.entries] == [True, False]


def test_a_blank_picks_only_an_unused_item(race):
    race.spin("Cork", "wrong-handed", "blank")
    assert [item.name for item in race.choices] == ["Marble", "Foot", "Coin", "Dice"]
    assert race.do(Choose, "Cork").do(Choose, "Key").phase is RacePhase.CHOOSE
    assert race.do(Choose, "Dice").listed == ["Cork", "Dice"]
    assert race.run.entries[1].wrong_handed


def test_the_foot_is_an_ordinary_item(race):
    race.spin("Foot", "Cork", "Coin").set_off().pass_on(RED)
    assert race.summary().score == (1, 0)


def test_teams_take_turns_to_spin(race):
    assert [report.spinner(race.spin(*before)) for before in ([], ["Cork"], ["Coin"])] == [
        "Ann",
        "Di",
        "Eve",
    ]


def test_undo_gives_a_spun_item_back(race):
    assert race.spin("Cork", "Coin").undo().spin("Coin").listed == ["Cork", "Coin"]


def test_no_item_comes_again_in_a_later_heat_until_the_set_is_used_up(race):
    race.spin("Cork", "Marble", "Foot").set_off().finish(BLUE)
    second = Relay(setup=next_heat(race.match))
    assert second.spin("Cork", "Cork", "Coin").listed == ["Coin", "Dice", "Cork"]
    assert heats_won(second.set_off().finish(BLUE).match) == (0, 2)
    assert Relay(setup=next_heat(second.match)).spin("Cork").listed == ["Marble"]


@given(st.integers(2, 7), st.data())
def test_any_spins_give_lists_that_can_be_finished(size, data):
    wheel = lay_wheel([Item(f"Item {n}") for n in range(size)])
    setup, drawn = new_setup(teams_of(data.draw(st.integers(1, size))), wheel, RaceOptions()), []
    for _ in range(3):
        race = Relay(setup=setup)
        for space in data.draw(st.lists(st.integers(0, len(wheel) - 1), max_size=12)):
            race.do(Spin, space).do(Choose, race.choices[-1].name)
        while not race.run.drawn:
            race.do(Spin, next(i for i, space in enumerate(wheel) if space.item))
        assert len(set(race.listed)) == setup.length
        drawn += race.listed
        setup = next_heat(race.match)
    assert len(set(drawn[:size])) == len(drawn[:size])


def test_a_seed_gives_the_printed_lists_heat_after_heat():
    printed = CliRunner().invoke(
        race_list, ["--players", "7", "--heats", "6", "--seed", "48213", "--json"]
    )
    setup = new_setup(teams_of(7), lay_wheel(), RaceOptions(), seed=48213)
    heats = json.loads(printed.stdout)["heats"]
    assert len(heats) == 6
    for heat in heats:
        race = Relay(setup=setup).match
        assert report.report(race)["list"] == heat
        setup = next_heat(race)


def test_there_is_no_heat_past_the_last_that_can_be_printed():
    last = new_setup(teams_of(2), lay_wheel(), RaceOptions(), seed=1, heat=MAX_HEATS)
    assert next_heat(Relay(setup=last).match) is None


@pytest.mark.parametrize("seed", [None, 7])
def test_more_players_than_items_is_explained(seed):
    with pytest.raises(TooFewItemsError, check=lambda e: (e.players, e.item_count) == (3, 2)):
        new_setup(TEAMS, lay_wheel([Item("Cork"), Item("Key")]), RaceOptions(), seed=seed)

from random import Random

import pytest

from sockgame.errors import SockGameError
from sockgame.rules.dealing import deal, with_players, with_team_count
from sockgame.rules.options import Team


@pytest.mark.parametrize(("people", "teams"), [(7, 2), (28, 4), (28, 12), (3, 3), (400, 2)])
def test_everyone_is_dealt_once_and_no_team_has_two_more_than_another(people, teams):
    names = [f"Player {n}" for n in range(people)]
    dealt = deal(names, teams, Random(1), {name: n for n, name in enumerate(names[::2])})
    assert sorted(name for team in dealt for name in team.players) == sorted(names)
    sizes = [len(team.players) for team in dealt]
    assert len(sizes) == teams and max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize("seed", range(20))
def test_an_even_deal_parts_the_two_best_and_the_two_worst(seed):
    strengths = {"Mum": 9, "Dad": 9, "Ann": 5, "Bo": 5, "Cy": 1, "Di": 1}
    for team in deal(list(strengths), 2, Random(seed), strengths):
        assert sorted(map(strengths.get, team.players)) == [1, 5, 9]


def test_more_than_a_team_can_hold_is_refused():
    with pytest.raises(SockGameError, match="up to 200 players"):
        deal([str(n) for n in range(401)], 2, Random(1))


def test_a_new_team_does_not_take_a_name_that_is_in_use():
    teams = with_team_count((Team("green"), Team("Blue")), 4)
    assert [team.name for team in teams] == ["green", "Blue", "Gold", "Purple"]


def test_whoever_joins_one_team_leaves_the_other():
    teams = (Team("Red", ("Ann", "Bo")), Team("Blue", ("Cy",)))
    assert [team.players for team in with_players(teams, 1, ("Cy", "Bo"))] == [
        ("Ann",),
        ("Cy", "Bo"),
    ]

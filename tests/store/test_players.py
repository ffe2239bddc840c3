import pytest

from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.store.players import MAX_PEOPLE, Person, PlayerList


@pytest.fixture
def players(home):
    listed = PlayerList(home)
    listed.add(["Ann", "Bo", "Cy"], group="Family")
    return listed


def test_a_name_is_one_player_however_it_is_typed_and_lasts(players, home):
    players.add([" ANN ", "Di", "di"], here=False)
    again = PlayerList(home)
    assert [(p.name, p.here) for p in again.all()] == [
        ("Ann", True), ("Bo", True), ("Cy", True), ("Di", False),
    ]  # fmt: skip


def test_old_games_follow_a_rename_and_a_merge(players):
    players.rename("Ann", "Annie")
    players.merge("Annie", "Bo")
    assert [players.listed_as(name) for name in ("ann", "Annie", "Cy")] == ["Bo", "Bo", "Cy"]


def test_a_rename_cannot_swallow_another_player(players):
    with pytest.raises(SockGameError, match="merge them"):
        players.rename("Ann", "bo")
    assert len(players.all()) == 3


def test_saved_games_do_not_bring_back_a_deleted_player_but_typing_does(players):
    players.delete("Ann")
    players.learn(["Ann", "Ed"])
    assert [person.name for person in players.all()] == ["Bo", "Cy", "Ed"]
    players.add(["Ann"])
    assert players.listed_as("ann") == "Ann"


def test_kept_teams_follow_the_list_and_two_sams_stay_two(players):
    players.merge("Ann", "Bo")
    players.delete("Cy")
    kept = [Team("Red", ("Ann", "Sam", "Cy")), Team("Blue", ("Bo", "Sam"))]
    assert [team.players for team in players.teams_as_listed(kept)] == [("Sam",), ("Bo", "Sam")]


def test_a_register_is_who_is_here_today(players):
    players.add_register({"Di": "4B", "bo": "4B"})
    assert players.here() == [Person("Bo", ("Family", "4B"), True), Person("Di", ("4B",), True)]


def test_too_many_are_refused_whole(players):
    with pytest.raises(SockGameError, match="up to 5,000"):
        players.add_register({str(n): "" for n in range(MAX_PEOPLE)})
    assert len(players.here()) == 3


def test_an_accent_does_not_send_a_name_to_the_end_of_the_list(players):
    players.add(["Zoe", "Émile", "Fay"])
    assert [each.name for each in players.in_order()][-3:] == ["Émile", "Fay", "Zoe"]

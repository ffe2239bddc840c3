"""A family's list of players, on the real screens."""

import pytest

from sockgame.rules.options import Team
from sockgame.supernatural.deal import Player
from sockgame.tv.home import HomeScene
from tests.tv.test_items_and_printing import finish
from tests.tv.test_match_night import begin, find

FAMILY = ("Mum", "Dad", "Granny", "Ann", "Bo", "Cy", "Di")


@pytest.fixture
def family(tv):
    tv.open(HomeScene(tv.ui, tv.services)).choose("Players").choose("Add names")
    return tv.type(", ".join(FAMILY)).press("escape")


def playing(teams):
    return sorted(name for team in teams for name in team.players)


def test_those_who_are_here_are_dealt_into_a_match(family):
    family.choose("Set up").choose("Pick the teams").choose("Who is here").choose("Granny")
    assert family.sees("6 players") and family.untidy() == []
    family.choose("Done").choose("Deal at random")
    assert family.untidy() == []
    teams = family.choose("Done").choose("Start").scene.game.teams
    assert playing(teams) == sorted(set(FAMILY) - {"Granny"})
    assert [len(team.players) for team in teams] == [3, 3]


def test_whoever_is_unticked_leaves_their_team_and_the_others_stay_put(family):
    family.ui.settings.change(teams=(Team("Red", ("Ann", "Bo", "Cy")), Team("Blue", ("Di",))))
    family.choose("Set up").choose("Pick the teams").choose("Who is here").choose("Bo")
    teams = family.choose("Done").choose("Done").choose("Start").scene.game.teams
    assert [team.players for team in teams] == [("Ann", "Cy"), ("Di",)]


def test_a_player_is_moved_and_reordered(family):
    family.ui.settings.change(teams=(Team("Red", ("Ann", "Bo", "Cy")), Team("Blue", ("Di",))))
    family.choose("Set up").choose("Red").choose("Cy").choose("Go first")
    family.choose("Ann").choose("Move to Blue")
    assert [team.players for team in family.ui.settings.value.teams] == [
        ("Cy", "Bo"),
        ("Di", "Ann"),
    ]


def test_a_turn_is_skipped_and_a_player_dropped_in_mid_match(family):
    board = begin(family, (Team("Red", ("Ann", "Bo", "Cy")), Team("Blue", ("Mum", "Dad"))))
    find(family, "a").press("escape").choose("Change the players")
    assert family.untidy() == []
    assert family.choose("Skip Bo").wait(0.1) and board.game.up == ("Cy", "Dad")
    family.press("escape").choose("Change the players").choose("Drop from Blue").choose("Dad")
    assert find(family, "l").sees("Mum found it!") and board.game.up == ("Ann", "Mum")


def test_a_rematch_starts_with_the_next_players_keeps_a_latecomer_and_counts_the_series(family):
    teams = (Team("Red", ("Ann", "Bo")), Team("Blue", ("Mum", "Dad")))
    family.ui.settings.change(teams=teams)
    begin(family, teams, target=1)
    rematch = find(family, "a").wait(3).press("space").scene
    assert rematch.game.up == ("Bo", "Dad")
    family.press("escape").choose("Change the players").choose("Add to Blue").choose("Granny")
    assert find(family, "l").sees("Matches: Red 1 – 1 Blue") and family.untidy() == []
    assert family.wait(3).press("space").scene.game.up == ("Ann", "Mum")
    assert "Granny" in family.scene.game.teams[1].players
    assert "Granny" in family.ui.settings.value.teams[1].players


def test_a_rename_and_a_deletion_reach_the_teams(family):
    family.ui.settings.change(teams=(Team("Red", ("Ann", "Bo")), Team("Blue", ("Cy",))))
    family.choose("Players").choose("Ann").choose("Rename").type("Cy")
    assert family.sees("merge them")
    family.choose("OK").choose("Rename").type("Annie").press("escape")
    family.choose("Bo").choose("Delete").choose("Delete").press("escape")
    assert playing(family.choose("Set up").choose("Start").scene.game.teams) == ["Annie", "Cy"]


def test_whoever_has_played_is_listed(tv):
    tv.open(HomeScene(tv.ui, tv.services))
    begin(tv, (Team("Red", ("Zoë",)), Team("Blue", ("",))))
    find(tv, "a").press("escape").choose("Save and leave").choose("Players")
    assert [person.name for person in tv.host.players.all()] == ["Zoë"]


def test_the_card_game_seats_those_who_are_here(family):
    family.choose("Supernatural").choose("Play on the TV")
    assert family.scene.players == tuple(map(Player, FAMILY[:4]))
    family.choose("Dad").choose("Someone else").choose("Di")
    assert family.scene.players[1] == Player("Di")


def test_a_tournament_takes_each_player_alone(family):
    family.choose("Tournament").choose("New").choose("Teams").choose("From the players")
    assert family.choose("Each of the 7").sees("7 teams")


def test_a_class_list_becomes_a_group_that_is_here(family, tmp_path):
    (file := tmp_path / "Class 4B.csv").write_text("First name,Surname\nEd,Lee\nFlo,Ray\n")
    family.choose("Players").drop(file).wait_for("Add 2 players").choose("Add 2")
    here = [(person.name, person.groups) for person in family.host.players.here()]
    assert here == [("Ed Lee", ("Class 4B",)), ("Flo Ray", ("Class 4B",))]
    assert not family.choose("Who is here").choose("Class 4B").host.players.here()


def test_a_surname_that_was_joined_is_not_shown_as_a_column_left_out(tv, tmp_path):
    register = tmp_path / "class.csv"
    register.write_text("First name,Surname,Class\nCharlotte,Schneider-Weissenfels,3b\nBo,Li,3b\n")
    finish(tv.open(HomeScene(tv.ui, tv.services)).choose("Players").drop(register))
    assert [column.label for column in tv.scene.preview.columns] == ["First name", "Class"]
    assert tv.sees("Schneider-Weissenfels") and tv.untidy() == []

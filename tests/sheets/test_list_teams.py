"""Lists of teams, with and without their players."""

import pytest

from sockgame.sheets.lists.model import ListError
from tests.support.lists import teams


@pytest.mark.parametrize(
    "text",
    [
        "Red: Ann, Bo\nBlue: Cy, Di",
        "1. Red: Ann & Bo\n2. Blue: Cy and Di",
        "Red (Ann, Bo)\nBlue (Cy, Di)",
        "Red - Ann, Bo\nBlue - Cy, Di",
        "Red: Ann, Bo; Blue: Cy, Di",
        "Spring cup\n\nRed: Ann, Bo\nBlue: Cy, Di",
        "Red,Ann,Bo\nBlue,Cy,Di",
        "Red,Ann;Bo\nBlue,Cy;Di",
        "Red;Ann, Bo\nBlue;Cy, Di",
        'Team,Players\nRed,"Ann, Bo"\nBlue,"Cy\nDi"',
        "Team,Player 2,Player 1\nRed,Bo,Ann\nBlue,Di,Cy",
        "Team,Players\nRed,Ann,Bo\nBlue,Cy,Di",
        "Seed;Team name;Player 1;Player 2;Player 1 email\n1;Red;Ann;Bo;a@b\n2;Blue;Cy;Di;c@d",
        "Timestamp,What is your team's name?,Team members\n1/2,Red,Ann / Bo\n1/2,Blue,Cy / Di",
        "Team,Number of players,Captain,Partner\nRed,2,Ann,Bo\nBlue,2,Cy,Di",
        "Name,Team\nAnn,Red\nCy,Blue\nBo,Red\nDi,Blue",
        "Team,Player\nRed,Ann\n,Bo\nBlue,Cy\n,Di",
    ],
)
def test_teams_with_their_players(text):
    assert teams(text) == {"Red": ["Ann", "Bo"], "Blue": ["Cy", "Di"]}


def test_a_register_joins_first_names_to_surnames():
    text = "First name,Surname,Team\nAnn,Lee,Red\nBo,Ray,Red\nCy,Fox,Blue\nDi,Orr,Blue"
    assert teams(text) == {"Red": ["Ann Lee", "Bo Ray"], "Blue": ["Cy Fox", "Di Orr"]}


@pytest.mark.parametrize(
    "listed",
    [
        ["Team 1", "Team 2", "Team 3"],
        ["Team A", "Team B", "Team C"],
        ["The A Team", "Wild Things", "Dream Team"],
        ["Red", "The Team", "Blue", "Green"],
        ["Year 4: Owls", "Year 4: Foxes"],
        ["Ann & Bo", "Cy and Di", "Rovers (B)", "Sock It - Again"],
        ["Total Eclipse", "Red", "Blue", "Total 90"],
        ["1", "2", "3"],
        ["Captain Socks", "Table 1", "Who Socked It?"],
    ],
)
def test_team_names_that_only_look_like_something_else_are_kept(listed):
    assert teams("\n".join(listed)) == {name: [] for name in listed}


@pytest.mark.parametrize(
    "text",
    ["Red\nBlue\nred", "Team,Captain\nRed,Ann\nBlue,Bo\nRed,Cy", "Red: Ann\nBlue: Bo\nRED: Cy"],
)
def test_a_team_that_is_entered_twice_is_a_duplicate(text):
    with pytest.raises(ListError, match=r"(?i)“red” is on row \d and again on row"):
        teams(text)


def test_a_tournament_of_256_teams_is_read():
    listed = [f"Team {number}" for number in range(1, 257)]
    assert list(teams("\n".join(listed))) == list(teams(", ".join(listed))) == listed

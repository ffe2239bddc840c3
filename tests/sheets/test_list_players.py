import pytest

from sockgame.sheets.lists.model import PLAYERS
from sockgame.sheets.lists.reader import UnclearListError
from tests.support.lists import names, read
from tests.support.programs import run, run_json

CLASS = ["Ann Lee", "Bo Ray", "Cy Day"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Ray\nCy Day",
        "Ann Lee, Bo Ray, Cy Day",
        "Name\nAnn Lee\nBo Ray\nCy Day",
        "Pupils\n1. Ann Lee\n2. Bo Ray\n3. Cy Day",
        "Class 4B register\n\nAnn Lee\nBo Ray\nCy Day\n\nTotal: 3",
        "No,Student,Age\n1,Ann Lee,8\n2,Bo Ray,9\n3,Cy Day,8",
        "Surname;First name;Gender\nLee;Ann;F\nRay;Bo;M\nDay;Cy;M",
        "Name,Surname\nAnn,Lee\nBo,Ray\nCy,Day",
        "Parent name,Legal Forename,Legal Surname\nJo Lee,Ann,Lee\nAl Ray,Bo,Ray\nMo Day,Cy,Day",
        "Student ID\tStudent name\tTeacher\n7\tAnn Lee\tFox\n9\tBo Ray\tFox\n3\tCy Day\tFox",
        "The Owls: Ann Lee, Bo Ray\nThe Bats: Cy Day",
    ],
)
def test_a_class_list_is_read_as_it_was_kept(text):
    assert names(text, PLAYERS) == CLASS


def test_a_column_of_classes_gives_groups():
    entries = read("Class,Name\n4B,Ann\n5A,Bo", PLAYERS).entries
    assert [(each.name, each.group) for each in entries] == [("Ann", "4B"), ("Bo", "5A")]


def test_two_children_with_one_name_both_play():
    people, notices = read("Sam\nSam 2\nAnn\nsam", PLAYERS)
    assert [each.name for each in people] == ["Sam", "Sam 2", "Ann", "Sam 3"]
    assert "rows 1 and 4" in notices[0]


def test_two_columns_with_no_headings_get_a_question():
    with pytest.raises(UnclearListError, match="together"):
        names("Ann,Lee\nBo,Ray\nCy,Day", PLAYERS)
    assert names("Ann,Lee\nBo,Ray\nCy,Day", PLAYERS, "together") == CLASS


def test_a_class_is_dealt_the_same_way_from_the_same_seed(tmp_path):
    children = [f"Child {letter}{n}" for letter in "ABCD" for n in range(7)]
    (file := tmp_path / "class.txt").write_text("\n".join(children))
    dealt = run_json("teams", "deal", file, "--teams", 4, "--seed", 3)
    assert [len(team["players"]) for team in dealt["teams"]] == [7] * 4
    assert sorted(name for team in dealt["teams"] for name in team["players"]) == children
    assert run_json("teams", "deal", file, "--teams", 4, "--seed", 3) == dealt
    assert run_json("teams", "deal", file, "--teams", 4, "--seed", 4) != dealt


def test_what_is_dealt_reads_back_as_teams(tmp_path):
    (file := tmp_path / "class.txt").write_text("\n".join(CLASS))
    asked = ("teams", "deal", file, "--seed", 1)
    (teams := tmp_path / "teams.txt").write_text(run(*asked).stdout)
    assert run_json("teams", "show", teams) == run_json(*asked)

import json

import pytest

from tests.support.programs import CASES, run, run_json

LISTS = CASES / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_bytes())


@pytest.fixture
def file(tmp_path):
    def write(text, name="things.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize("path", sorted(LISTS.glob("[!.]*")), ids=lambda path: path.name)
def test_every_case_gives_the_expected_list(path):
    assert run_json("items", "show", path) == EXPECTED


def test_the_default_set_says_that_it_is_unofficial():
    items = run_json("items", "show")["items"]
    assert (len(items), items[0]) == (30, {"item": "Foot", "points": 2})
    assert "unofficial" in run("items", "show").stdout


def test_a_file_can_give_the_foot_other_points(file):
    items = run_json("items", "show", file("Item,Points\nFoot,1\nCork,"))["items"]
    assert [item["points"] for item in items] == [1, 1]


def test_an_imported_set_is_shown_listed_and_raced_by_name():
    assert run("items", "import", LISTS / "numbered.txt", "--name", "Year 4/B").exit_code == 0
    assert run_json("items", "show", "year 4/b") == EXPECTED
    assert run_json("items", "list")["sets"][1] == {"name": "Year 4/B", "size": 5}
    (heat,) = run_json("race-list", "--players", 5, "--items", "Year 4/B")["heats"]
    assert {entry["item"] for entry in heat} == {item["item"] for item in EXPECTED["items"]}


def test_a_set_is_replaced_only_when_that_is_asked_for(file):
    for _ in range(2):
        assert run("items", "import", file("Cork\nKey")).exit_code == 0
    refused = run("items", "import", file("Cork\nDice"))
    assert (refused.exit_code, "--replace" in refused.stderr) == (2, True)
    assert "Key" in run("items", "show", "things").stdout
    run("items", "import", file("Cork\nDice"), "--replace")
    assert "Dice" in run("items", "show", "things").stdout


def test_notices_stay_off_standard_output(file):
    result = run("items", "show", file("Cork\nKey\ncork"), "--json")
    assert len(json.loads(result.stdout)["items"]) == 2
    assert "“Cork” is a duplicate" in result.stderr


def test_an_unclear_file_saves_nothing_and_offers_its_columns(file, home):
    path = file("Cork\tkitchen\nKey\thall")
    refused = run("items", "import", path)
    assert refused.exit_code == 2
    assert "--column B" in refused.stderr and "kitchen · hall" in refused.stderr
    assert not home.exists()
    assert run_json("items", "show", path, "--column", "B")["items"][0]["item"] == "kitchen"
    advice = run("race-list", "--players", 2, "--items", path).stderr
    assert advice.count("sockgame items import") == 1 and "--column B" in advice


@pytest.mark.parametrize(
    ("text", "why"),
    [("Cork Key Dice", "needs at least 2"), ("\n".join(f"x{n}" for n in range(201)), "up to 200")],
    ids=["too few", "too many"],
)
def test_a_set_is_2_to_200_items(file, text, why):
    refused = run("items", "import", file(text))
    assert refused.exit_code == 2
    assert "things.csv" in refused.stderr and why in refused.stderr


def test_what_is_not_there_is_named(tmp_path):
    assert (
        "no set or file called “Shed”. The sets are: “Default”"
        in run("items", "show", "Shed").stderr
    )
    assert "gone.txt cannot be read" in run("items", "import", tmp_path / "gone.txt").stderr
    assert "is a folder" in run("items", "show", tmp_path).stderr


def test_an_import_names_its_first_item_so_that_a_stray_heading_is_seen(tmp_path):
    (tmp_path / "bag.txt").write_text("Beth\nCork\nKey")
    assert "3 items from “Beth” to “Key”" in run("items", "import", tmp_path / "bag.txt").stdout

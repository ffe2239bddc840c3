"""Lists that are easily misread: each is read rightly, or the user is told or asked."""

import pytest

from sockgame.sheets.lists.model import ITEMS, TEAMS
from sockgame.sheets.lists.reader import UnclearListError
from tests.support.lists import keys, names, read


@pytest.mark.parametrize(
    "text",
    [
        "\x1b[31mCork\x1b[0m\n\x1b[1;32mKey\x1b(B\x1b[m\nDice\x1b[K",
        "\x1b[1mItem\x1b[0m;Notes\n\x1b[38;5;9mCork\x1b[0m;a\nKey;b\nDice;c",
        "\x1b]8;;file:Cork\x1b\\Cork\x1b]8;;\x1b\\\nKey\nDice",
        '["\\u001b[31mCork", "Key", "Dice"]',
        "1️⃣ Cork\n2️⃣ Key\n3️⃣ Dice",
        "① Cork\n② Key\n③ Dice",
        "Cork.\nKey.\nDice.",
        "Cork;\nKey;\nand Dice.",
        "Cork\nKey\nDice\netc.",
        ",0\n0,Cork\n1,Key\n2,Dice",
        '"","x"\n"1","Cork"\n"2","Key"\n"3","Dice"',
    ],
)
def test_what_came_along_with_the_names_is_no_part_of_them(text):
    assert names(text) == ["Cork", "Key", "Dice"]


@pytest.mark.parametrize("heading", ["What to bring", "Mystery objects", "Column1", "0"])
def test_a_first_line_that_is_a_heading_is_left_out_with_a_word(heading):
    found = read(f"{heading}\nCork\nKey")
    assert [entry.name for entry in found.entries] == ["Cork", "Key"] and heading in found.notices[
        0
    ]


def test_a_heading_in_unknown_words_is_left_out_by_naming_it():
    assert names("Beth\nCork\nKey", column="Beth") == ["Cork", "Key"]


@pytest.mark.parametrize("text", ["Cork\nKey", "CORK\nKEY", "- Tea bag\n- Key", "1,Tea bag\n2,Key"])
def test_a_first_line_like_the_rest_has_none(text):
    assert read(text).notices == ()


@pytest.mark.parametrize(
    ("text", "kind", "heading"),
    [
        ("Team,Players\n,Ann\n,Bo", TEAMS, "Team"),
        ("Name,Team\nAnn,\nBo,", TEAMS, "Team"),
        ("Team name,Player 1,Player 2\n,Ann,Cy\n,Bo,Di", TEAMS, "Team name"),
        ("Pupil,Item\nAnn,\nBo,", ITEMS, "Item"),
    ],
)
def test_an_empty_column_of_names_is_a_question(text, kind, heading):
    with pytest.raises(UnclearListError, match=f"its “{heading}” column is empty") as refusal:
        read(text, kind)
    assert names(text, kind, keys(refusal)[0]) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Team\nAnn,Red\nBo,Red\nZoe,\nCy,Blue\nDi,Blue",
        "Team,Player\nRed,Ann\nRed,Bo\n,Zoe\nBlue,Cy\nBlue,Di",
    ],
)
def test_a_pupil_with_no_team_does_not_join_the_one_above(text):
    found = read(text, TEAMS)
    assert [entry.players for entry in found.entries] == [("Ann", "Bo"), ("Cy", "Di")]
    assert found.notices == ("Left out for having no name: row 4 (“Zoe”)",)


def test_a_column_of_players_is_a_singles_tournament():
    found = read("Players\nAnn\nBo", TEAMS)
    assert [entry.name for entry in found.entries] == ["Ann", "Bo"]
    assert found.notices == ("Taken for headings: row 1 (“Players”)",)


@pytest.mark.parametrize(
    ("text", "kind", "column", "listed"),
    [
        ("Cork, key and dice", ITEMS, "and", ["Cork", "key", "dice"]),
        ("Cork, salt and pepper", ITEMS, "all", ["Cork", "salt and pepper"]),
        ("Ann's bag\n\nCork\nKey\nDice", ITEMS, "titled", ["Cork", "Key", "Dice"]),
        ("Ann: Cork\nBo: Key, Dice", ITEMS, "B", ["Cork", "Key", "Dice"]),
        ("- Cork\n  - from a bottle\n  - dry\n- Key", ITEMS, "outer", ["Cork", "Key"]),
        (
            "Group A\n- Hare\n- Fox\nGroup B\n- Owl\n- Elk",
            TEAMS,
            "A",
            ["Hare", "Fox", "Owl", "Elk"],
        ),
        ("Pub\n  Owls\n  Foxes\nSchool\n  Hares", TEAMS, "A", ["Owls", "Foxes", "Hares"]),
        ("Owls, Foxes\nHares, Stoats", TEAMS, "all", ["Owls", "Foxes", "Hares", "Stoats"]),
        ("Ann: Owls\nBo: Foxes", TEAMS, "B", ["Owls", "Foxes"]),
        ("Group,Name\n1,Ann\n1,Bo\n2,Cy", TEAMS, "A", ["1", "2"]),
        ("Ann,Oak\nBo,Elm\nCy,Oak", TEAMS, "B", ["Oak", "Elm"]),
        ("Red,Blue\nAnn,Cy\nBo,Di", TEAMS, "across", ["Red", "Blue"]),
        ("[18:01] Ann: Owls: Ann, Bo\n[18:02] Cy: count us in", TEAMS, "players", ["Owls"]),
    ],
)
def test_a_list_that_could_be_meant_two_ways_is_a_question(text, kind, column, listed):
    with pytest.raises(UnclearListError, match=f"--column {column} "):
        read(text, kind)
    assert names(text, kind, column) == listed

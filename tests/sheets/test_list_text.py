"""Lists as people type, paste and save them."""

import pytest

from sockgame.sheets.lists.model import ListError
from sockgame.sheets.lists.reader import UnclearListError
from tests.support.lists import keys, names, read

THINGS = ["Cork", "Crème egg", "Foot", "20p"]


def points(text):
    return {entry.name: entry.points for entry in read(text).entries if entry.points}


@pytest.mark.parametrize(
    "text",
    [
        "Cork\rCrème egg\rFoot\r20p",
        "Cork\r\r\nCrème egg\r\r\nFoot\r\r\n20p\r\r\n",
        "Cork\u2028Crème egg\vFoot\x8520p",
        "  Cork \n\tCre\u0300me\u00a0 egg\n\u200bFoot\t\t\n20p\u200e",
        "Cork,\nCrème egg,\nFoot,\n20p",
        "Cork;;\nCrème egg;;\nFoot;;\n20p;;\n;;",
        ",Cork\n,Crème egg\n,Foot\n,20p",
        '"Cork"\n"Crème egg"\n"Foot"\n"20p"',
        "'Cork',\n'Crème egg',\n'Foot',\n'20p'",
        "“Cork”\n“Crème egg”\n“Foot”\n“20p”",
        '="Cork"\n="Crème egg"\n="Foot"\n="20p"',
        "Cork\n\nCrème egg\n\nFoot\n\n20p",
        "Cork\nCrème egg\n\nFoot\n20p",
        "Cork\n\nCrème egg\nFoot\n20p",
        "Cork\nCrème egg\nFoot\n\n20p",
        # Bullets and numbers
        "* Cork\n* Crème egg\n* Foot\n* 20p",
        "•Cork\n•Crème egg\n•Foot\n•20p",
        "-Cork\n-Crème egg\n-Foot\n-20p",
        "\uf0b7\tCork\n\uf0b7\tCrème egg\n\uf0b7\tFoot\n\uf0b7\t20p",
        "o\tCork\no\tCrème egg\no\tFoot\no\t20p",
        "- [ ] Cork\n- [x] Crème egg\n- [ ] **Foot**\n- [ ] 20p",
        "☐ Cork\n☑ Crème egg\n☐ Foot\n☐ 20p",
        "1) Cork\n2) Crème egg\n3) Foot\n4) 20p",
        "(1) Cork\n(2) Crème egg\n(3) Foot\n(4) 20p",
        "1.Cork\n2.Crème egg\n3.Foot\n4.20p",
        "1 - Cork\n2 - Crème egg\n3 - Foot\n4 - 20p",
        "1: Cork\n2: Crème egg\n3: Foot\n4: 20p",
        "1 Cork\n2 Crème egg\n3 Foot\n4 20p",
        "#1 Cork\n#2 Crème egg\n#3 Foot\n#4 20p",
        "01. Cork\n02. Crème egg\n03. Foot\n04. 20p",
        "1. Cork\n1. Crème egg\n1. Foot\n1. 20p",
        "1.\tCork\n2.\tCrème egg\n3.\tFoot\n4.\t20p",
        "1. Cork\n2. Crème egg\n3. Foot\n4. 20p\n5.\n6.",
        "- Cork\n- Crème egg\n- Foot\n- 20p\n-",
        "1. Cork,\n2. Crème egg,\n3. Foot,\n4. 20p",
        "a) Cork\nb) Crème egg\nc) Foot\nd) 20p",
        "i. Cork\nii. Crème egg\niii. Foot\niv. 20p",
        # On one line
        "Cork, Crème egg, Foot, 20p",
        "Cork;Crème egg;Foot;20p;\n",
        "Cork\tCrème egg\tFoot\t20p",
        "Cork | Crème egg | Foot | 20p",
        "Cork / Crème egg / Foot / 20p",
        "Cork、Crème egg、Foot、20p",
        "Cork, Crème egg, Foot, and 20p.",
        "Items: Cork, Crème egg, Foot, 20p",
        "Item,Cork,Crème egg,Foot,20p",
        "Our sock game\nCork, Crème egg, Foot, 20p",
        "Items\nCork, Crème egg, Foot, 20p",
        "Cork, Crème egg,\nFoot, 20p",
        "1. Cork 2. Crème egg 3. Foot 4. 20p",
        "1) Cork, 2) Crème egg, 3) Foot, 4) 20p",
        "• Cork • Crème egg • Foot • 20p",
        '["Cork", "Crème egg", "Foot", "20p"]',
        # Titles, headings and notes
        "Item\nCork\nCrème egg\nFoot\n20p",
        "ITEM NAME:\nCork\nCrème egg\nFoot\n20p",
        "Gegenstände\nCork\nCrème egg\nFoot\n20p",
        "Things to find:\nCork\nCrème egg\nFoot\n20p",
        "What's in the sock?\nCork\nCrème egg\nFoot\n20p",
        "Our sock game\nCork\nCrème egg\nFoot\n20p",
        "Christmas party\n\nCork\nCrème egg\nFoot\n20p",
        "Kitchen\n=======\nCork\nCrème egg\nFoot\n20p",
        "Year 4 sock race\nFriday\n\nCork\nCrème egg\nFoot\n20p",
        "# Kitchen\n- Cork\n- Crème egg\n\n## Hall\n- Foot\n- 20p",
        "Our sock game\nCork\nCrème egg\n\nFoot\n20p",
        "Kitchen:\nCork\nCrème egg\nHall:\nFoot\n20p",
        "Kitchen\n- Cork\n- Crème egg\n\nHall\n- Foot\n- 20p\n\nThanks!",
        "Friday, after lunch\n1. Cork\n2. Crème egg\n3. Foot\n4. 20p",
        "Cork\nCrème egg\nFoot\n20p\nTotal: 4",
        # Tables
        "sep=;\nItem;Notes\nCork;a, b\nCrème egg;c, d\nFoot;\n20p;",
        "Brought by,Item\nAnn,Cork\nBo,Crème egg\nCy,Foot\nDi,20p",
        "Name,Item\nAnn,Cork\nBo,Crème egg\nCy,Foot\nDi,20p",
        "Item,Description,Qty\n1,Cork,4\n2,Crème egg,4\n3,Foot,4\n4,20p,4",
        "Item no.,Item name,Item colour\n7,Cork,red\n9,Crème egg,red\n3,Foot,red\n4,20p,red",
        "1,Cork\n2,Crème egg\n3,Foot\n4,20p\n5,\n6,",
        "TRUE,Cork\nFALSE,Crème egg\nTRUE,Foot\nTRUE,20p",
        "Teacher:,Mrs X\nClass:,4B\n,\nItem,Notes\nCork,\nCrème egg,\nFoot,\n20p,",
        "Items,\nItem,Notes\nCork,\nCrème egg,\nItem,Notes\nFoot,\n20p,",
        'Item,Notes\nCork,"two\nlines"\n"Crème\negg",\nFoot,\n20p,',
        'Item,Notes\nCork,"never closed\nCrème egg,\nFoot,\n20p,',
        "```csv\nItem\nCork\nCrème egg\nFoot\n20p\n```",
        "# Exported today\n# By a form\nItem\nCork\nCrème egg\nFoot\n20p",
        "Item\n----\nCork\nCrème egg\nFoot\n20p",
        "Ann's bag\nItem\nCork\nCrème egg\nFoot\n20p",
        "| Item | Notes |\n|---|:-:|\n| Cork | a |\n| Crème egg | b |\n| Foot | |\n| 20p | |",
    ],
)
def test_the_same_four_things(text):
    assert names(text) == THINGS
    assert points(text) == {}


@pytest.mark.parametrize(
    "text",
    [
        "Points,Item\n,Cork\n3,Crème egg\n,Foot",
        'Item;Points\nCork;\nCrème egg;"3,00"\nFoot;-',
        "Objet;Points\nCork;n/a\nCrème egg;3,0\nFoot;",
        "item_name\tscore\nCork\nCrème egg\t3.0\nFoot",
        'Item , Points (optional)\nCork ,\n"Crème egg" , 3 pts\nFoot ,',
        "Item,Points\nCork,\nCrème egg,Three\nFoot,\nTotal,3",
        "Item,Value,Points\nCork,9.99,\nCrème egg,0.80,3\nFoot,,",
        "Item       Points\nCork\nCrème egg  3\nFoot       -",
        "Cork\nCrème egg,3\nFoot",
        "Cork\nCrème egg (3 points)\nFoot",
        "- Cork\n- Crème egg - 3 pts\n- Foot",
        "- Cork\n- Crème egg, 3\n- Foot",
        "Cork\nCrème egg: 3\nFoot",
        "Cork, Crème egg (3 points), Foot",
        "Item,Cork,Crème egg,Foot\nPoints,,3,",
    ],
)
def test_points_however_they_are_written(text):
    assert names(text) == THINGS[:3]
    assert points(text) == {"Crème egg": 3}


@pytest.mark.parametrize(
    "listed",
    [
        ["1 penny", "2 pence", "5 pence"],
        ["1 p", "2 p", "3 p"],
        ["1.5 V battery", "2.5 mm jack", "Cork"],
        ["1. FC Socks badge", "Cork", "Key"],
        ["A. A. battery", "Cork", "Key"],
        ["Cork", "Key", "Thing", "Dice"],
        ["Cork", "Thing", "Key", "Dice"],
        ["Cork", "Name tag", "Shopping list", "Total recall DVD"],
        ["Game counter", "Sock", "Race car"],
        ["=SUM(A1)", "+1 card", "-5 token", "@ key"],
        ['12" ruler', '"Magic" bean', '"Unclosed', "Cork"],
        ["Dice (2)", "Room 101", "7", "#2 pencil"],
        ["Ball, red", "Cork", "Key; small", "Dice"],
        ["Salt and pepper", "Nut / bolt", "Yo-yo"],
        ["靴下", "Напёрсток", "كرة", "🧦"],
    ],
)
def test_names_that_only_look_like_something_else_are_kept(listed):
    assert names("\n".join(listed)) == listed


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Our sock game\n\nCork\nKey", "row 1 (“Our sock game”)"),
        ("Item,Points\nCork,1\n,2\nKey,1", "no name: row 3"),
        ("Label\nCork\nKey", "Taken for headings: row 1 (“Label”)"),
        ("Cork,1\nKey,2", "column B were read as points"),
        ("Item,Pkt\nCork,1\nKey,3", "column B were not used"),
        ("Item,Notes\nCork,a\nBall, red,b\nKey,c", "More cells than headings, so check row 3"),
        ("Cork\n2026-01-02", "Row 2 is a date"),
        ("- Cork\n- ~~Key~~", "crossed out: row 2"),
    ],
)
def test_whatever_is_left_out_or_assumed_is_told(text, notice):
    assert notice in " ".join(read(text).notices)


def test_an_item_above_a_gap_is_not_taken_for_a_title():
    assert names("Game counter\n\nEgg cup\nKey") == ["Game counter", "Egg cup", "Key"]
    assert names("Bring these:\n1. Game counter\n\n2. Foot") == ["Game counter", "Foot"]


def test_a_clean_list_has_no_notices():
    assert read("Item,Points,Notes\nCork,1,a\nKey,2,b").notices == ()
    assert read("- Cork\n- Key").notices == ()


def test_a_duplicate_is_merged_with_a_notice():
    found = read("Item,Points\nGrandma's key,\nCork,2\nGRANDMA’S  KEY,3\ncork,5")
    assert [(e.name, e.points) for e in found.entries] == [("Grandma's key", 3), ("Cork", 2)]
    assert "“Cork” is a duplicate (rows 3 and 5), and is kept once, worth 2" in found.notices


@pytest.mark.parametrize("worth", ["0", "-1", "1.5", "1.000", '"1,000"', "1000", "lots", "£2"])
def test_points_that_are_not_a_small_whole_number_are_refused_by_row(worth):
    with pytest.raises(ListError, match=r"row 3 gives “Key” .* whole number from 1 to 999"):
        read(f"Item,Points\nCork,1\nKey,{worth}")


def test_two_columns_of_words_are_a_question_and_each_answer_works():
    text = "Cork,kitchen\nKey,hall\nDice,shed"
    with pytest.raises(UnclearListError) as refusal:
        read(text)
    answers = {key: names(text, column=key) for key in keys(refusal)}
    assert answers == {
        "A": ["Cork", "Key", "Dice"],
        "B": ["kitchen", "hall", "shed"],
        "lines": ["Cork,kitchen", "Key,hall", "Dice,shed"],
        "across": ["Cork", "kitchen"],
        "all": ["Cork", "kitchen", "Key", "hall", "Dice", "shed"],
    }


@pytest.mark.parametrize(
    "text", ["Item,Object\nCork,Key\nDice,Foot", "Cork, Key, Dice\nFoot, Coin", "Cork\tKey\nA\tB"]
)
def test_other_lists_that_could_be_read_two_ways_are_not_guessed(text):
    with pytest.raises(UnclearListError):
        read(text)


@pytest.mark.parametrize("column", ["B", "b", "2", "Spare", " spare "])
def test_a_column_is_chosen_by_letter_number_or_heading(column):
    assert names("Item,Spare\nCork,Key\nDice,Foot", column=column) == ["Key", "Foot"]


def test_naming_an_unknown_heading_makes_its_row_the_header():
    assert names("Beth,Ble\nCork,hall\nKey,shed", column="Beth") == ["Cork", "Key"]


def test_a_column_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(UnclearListError, match="no column “Z”") as refusal:
        read("Item,Points\nCork,1\nKey,2", column="Z")
    assert "Column A, “Item”: Cork · Key" in str(refusal.value)


def test_a_spreadsheets_empty_rows_do_not_count_towards_the_limit():
    assert names("Item,Points\r\nCork,\r\nKey,\r\n" + ",\r\n" * 100_000) == ["Cork", "Key"]

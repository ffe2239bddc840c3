"""Lists in xlsx, xls and ods. The samples were written by openpyxl, xlwt and odfpy."""

import json
import zipfile
from pathlib import Path
from random import Random

import pytest

from sockgame.sheets.lists.model import ITEMS, TEAMS, ListError
from sockgame.sheets.lists.reader import UnclearListError
from tests.support.lists import keys, names, opened, read
from tests.support.programs import CASES, run_json
from tests.support.workbooks import write_xlsx

SAMPLES = sorted((Path(__file__).parent / "samples").glob("items.*"))


@pytest.fixture
def book(tmp_path):
    return tmp_path / "book.xlsx"


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_each_kind_of_workbook_reads_like_the_text_whatever_it_is_called(tmp_path, suffix):
    misnamed = tmp_path / "items.csv"
    misnamed.write_bytes(SAMPLES[0].with_suffix(f".{suffix}").read_bytes())
    expected = json.loads((CASES / "lists" / "expected.json").read_bytes())
    assert run_json("items", "show", misnamed) == expected


def test_text_that_is_called_a_workbook_is_read_as_text(tmp_path):
    (tmp_path / "list.xls").write_text("Item\tPoints\nCork\t1\nKey\t2\n")
    assert names(tmp_path / "list.xls") == ["Cork", "Key"]


def test_rows_and_columns_are_named_as_the_spreadsheet_shows_them(book):
    write_xlsx(book, {"S": {"C7": "Item", "D7": "Points", "C8": "Cork", "C10": "Key", "D10": 1.5}})
    assert opened(book).reading().label == "Column C, “Item”"
    with pytest.raises(ListError, match=r"row 10 gives “Key” “1\.5”"):
        read(book)


def test_numbers_and_commas_in_names_stay_as_they_were_typed(book):
    write_xlsx(book, {"S": [["Item"], [20], [0.1 + 0.2], ["Ball, red"], ["=1+1"]]})
    assert names(book) == ["20", "0.3", "Ball, red", "=1+1"]


def test_a_whole_list_typed_into_one_cell(book):
    for between in (", ", "\n"):
        write_xlsx(book, {"S": [[between.join(["Cork", "Key", "Dice"])]]})
        assert names(book) == ["Cork", "Key", "Dice"]


def test_a_csv_file_that_a_spreadsheet_opened_into_one_column(book):
    write_xlsx(book, {"S": [["Item,Points"], ["Cork,1"], ["Key,3"]]})
    entries = read(book, ITEMS).entries
    assert [(entry.name, entry.points) for entry in entries] == [("Cork", 1), ("Key", 3)]


def test_of_several_sheets_the_one_with_the_heading_is_read_and_that_is_told(book):
    sheets = {"Read me": [["Fill in"], ["the next"]], "Data": [["Item"], ["Cork"], ["Key"]]}
    found = read(write_xlsx(book, sheets), ITEMS)
    assert [entry.name for entry in found.entries] == ["Cork", "Key"]
    assert found.notices == ("Of 2 sheets, “Data” was read",)


def test_a_class_register_beside_the_list_is_not_taken_for_the_items(book):
    sheets = {"Class": [["Name"], ["Ann"], ["Bo"]], "Topic": [["Object"], ["Cork"], ["Key"]]}
    found = read(write_xlsx(book, sheets), ITEMS)
    assert [entry.name for entry in found.entries] == ["Cork", "Key"]
    assert found.notices[-1] == "Of 2 sheets, “Topic” was read"
    write_xlsx(book, {**sheets, "Spares": [["Item"], ["Dice"], ["Coin"]]})
    with pytest.raises(UnclearListError, match="more than one of its sheets"):
        names(book)


def test_one_workbook_can_hold_the_teams_and_the_items(book):
    write_xlsx(book, {"Teams": [["Red"], ["Blue"]], "Items": [["Cork"], ["Key"]]})
    assert names(book) == ["Cork", "Key"]
    assert [entry.name for entry in read(book, TEAMS).entries] == ["Red", "Blue"]


def test_two_likely_sheets_are_a_question(book):
    write_xlsx(book, {"Year 3": [["Cork"], ["Key"]], "Year 4": [["Dice"], ["Coin"]]})
    with pytest.raises(UnclearListError, match="more than one of its sheets") as refusal:
        names(book)
    assert keys(refusal) == ["Year 3:A", "Year 4:A"]
    assert names(book, column="Year 4:A") == names(book, column="year 4") == ["Dice", "Coin"]


def test_hidden_and_empty_sheets_are_passed_over(book):
    sheets = {"Old": [["Dice"], ["Coin"]], "Empty": [], "New": [["Cork"], ["Key"]]}
    assert names(write_xlsx(book, sheets, hidden=["Old"])) == ["Cork", "Key"]


def test_a_workbook_that_unpacks_too_big_is_refused_unopened(book, monkeypatch):
    write_xlsx(book, {"S": [["Cork"], ["Key"]]}, extra={"xl/padding": bytes(51 * 2**20)})
    monkeypatch.setattr("subprocess.run", lambda *_, **__: pytest.fail("it was opened"))
    with pytest.raises(ListError, match="unpacks to over 50 MiB"):
        names(book)


def test_a_cell_in_the_far_corner_cannot_end_the_program(book):
    write_xlsx(book, {"S": {"A1": "Cork", "A2": "Key", "XFD1048576": "x"}})
    with pytest.raises(ListError, match="cells far outside the list"):
        names(book)


@pytest.mark.parametrize(
    ("part", "remedy"),
    [("word/document.xml", "plain text"), ("Index/Document.iwa", "Export"), ("a.csv", "Unpack")],
)
def test_other_zipped_files_are_refused_for_what_they_are(book, part, remedy):
    with zipfile.ZipFile(book, "w") as archive:
        archive.writestr(part, "Cork")
    with pytest.raises(ListError, match=remedy):
        names(book)


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_workbook_is_read_or_refused(book, seed):
    random = Random(seed)
    data = bytearray(SAMPLES[seed % len(SAMPLES)].read_bytes())
    for _ in range(random.choice([1, 5, 40])):
        data[random.randrange(8, len(data))] = random.choice([0, 255, random.randrange(256)])
    book.write_bytes(data[: random.choice([len(data), len(data), len(data) // 2])])
    try:
        assert all(names(book))
    except ListError as refusal:
        assert str(refusal).startswith(f"{book}: ")

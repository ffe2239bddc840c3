"""Seeded searches for a list that crashes the reader, or that it reads wrongly."""

import csv
import io
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from sockgame.rules.names import name_key, tidy_name
from sockgame.rules.wheel import DEFAULT_ITEMS
from sockgame.sheets.csv_out import csv_bytes
from sockgame.sheets.lists.model import ITEMS, TEAMS, ListError
from sockgame.sheets.lists.reader import list_in, pasted_list
from tests.support.lists import read

SCRAPS = [
    *"\n\n\n\r\t,,;|:\"'=-*#•()[]{}. \0\ufeff", "\r\n", "```", "---", "sep=", "1", "2", "1.", "3)",
    "0", "²", "Item", "Team", "Name", "Points", "Player 1", "Surname", "Total", "Cork", "Key",
    " and ", "pts", "é", "靴", "x", "n/a", "\ud800",
]  # fmt: skip
NAMES = [
    *(item.name for item in DEFAULT_ITEMS), "Crème egg", "20p", "Ball, red", "Nut; small",
    '12" ruler', "=SUM(A1)", "+1 card", "Напёрсток", "靴下", "Grandma's thimble", "Salt & pepper",
]  # fmt: skip
listed_names = st.lists(st.sampled_from(NAMES), min_size=2, max_size=12, unique=True)


@settings(max_examples=600)
@given(st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join), st.sampled_from([ITEMS, TEAMS]))
def test_any_text_is_refused_or_gives_tidy_names_each_once(text, kind):
    with suppress(ListError):
        file = pasted_list(text, kind)
        for column in (None, *(reading.keys[0] for reading, _ in file.choices)):
            with suppress(ListError):
                names = [entry.name for entry in file.read(file.reading(column)).entries]
                assert all(name and name == tidy_name(name) for name in names)
                assert len(set(map(name_key, names))) == len(names)


@given(st.binary(max_size=60))
def test_any_bytes_are_refused_or_give_text_that_can_be_saved(data):
    with suppress(ListError):
        file = list_in(data, ITEMS, "Bytes")
        assert all(b"\0" not in e.name.encode() for e in file.read(file.reading()).entries)


@settings(max_examples=300)
@given(
    names=listed_names,
    columns=st.permutations(["Item", "Points", "No.", "Notes", ""]),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    title=st.sampled_from([[], [["Ann's bag"]], [["Items, by room"], []]]),
    gaps=st.sets(st.integers(0, 12)),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_table_reads_the_same_however_it_is_saved(
    names, columns, separator, line_end, quoting, title, gaps, encoding
):
    rows = [*title, columns]
    for index, name in enumerate(names):
        cells = {"Item": name, "Points": index + 3, "No.": index + 1, "Notes": "a, b; c", "": ""}
        rows += [[""] * len(columns)] * (index in gaps) + [[cells[column] for column in columns]]
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=line_end, quoting=quoting).writerows(rows)
    saved = list_in(file.getvalue().encode(encoding), ITEMS, "A table")
    entries = saved.read(saved.reading()).entries
    assert [(e.name, e.points) for e in entries] == [(n, i + 3) for i, n in enumerate(names)]


@settings(max_examples=300)
@given(
    names=listed_names,
    marker=st.sampled_from(["- ", "* ", "• ", "•\t", "{}. ", "{}) ", "{}.\t", "[ ] "]),
    title=st.sampled_from(["", "Our sock game\n\n", "Bring these:\n"]),
    line_end=st.sampled_from(["\n", " \r\n", "\n\n"]),
)
def test_a_bulleted_list_reads_the_same_however_it_is_typed(names, marker, title, line_end):
    text = title + line_end.join(marker.format(n) + name for n, name in enumerate(names, 1))
    assert [entry.name for entry in read(text).entries] == names


@given(listed_names)
def test_our_own_csv_reads_back(names):
    text = csv_bytes([["Item"], *([name] for name in names)]).decode()
    assert [entry.name for entry in read(text).entries] == names

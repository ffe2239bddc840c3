import os
import shutil
from pathlib import Path

import pytest

from sockgame.errors import SockGameError
from sockgame.rules.race_list import RaceLists
from sockgame.rules.wheel import DEFAULT_ITEMS, Item
from sockgame.store.item_sets import DEFAULT_SET, ItemSet, ItemSets, picture_path
from sockgame.store.printing import (
    LISTS_REMEMBERED,
    Printing,
    open_printing,
    printed_with,
    remember_printed,
)
from sockgame.store.settings import Settings

SAMPLES = Path(__file__).parent / "samples"
PAIR = (Item("Cork"), Item("Key", 2))


def test_version_1_files_open(tmp_path):
    shutil.copy(SAMPLES / "item-sets-1.json", tmp_path / "item-sets.json")
    shutil.copy(SAMPLES / "printing-1.json", tmp_path / "printing.json")
    sets = ItemSets(tmp_path)
    assert sets.find("kitchen").items[1] == Item("Crème egg", 3, "0123456789abcdef0123.png")
    assert sets.face_warning(ItemSet("Any", (Item("Cork"), Item("Key")))) is None
    assert open_printing(tmp_path).value == Printing("letter", teams=4, players=6, heats=2)
    shutil.copy(SAMPLES / "printed-lists-1.json", tmp_path / "printed-lists.json")
    assert printed_with(tmp_path, 7) == RaceLists("Hall", PAIR, 2, 4, 3, 7)


def test_the_latest_sheets_are_remembered_by_their_seeds(home):
    for seed in range(LISTS_REMEMBERED + 1):
        remember_printed(home, RaceLists("Hall", PAIR, 2, 2, 1, seed))
    remember_printed(home, RaceLists("Shed", PAIR, 2, 2, 1, 5))
    assert printed_with(home, 0) is None
    assert [printed_with(home, seed).set_name for seed in (1, 5)] == ["Hall", "Shed"]


def test_the_tv_and_a_terminal_keep_each_others_sets(home):
    tv, terminal = ItemSets(home), ItemSets(home)
    tv.save("Shed", PAIR)
    terminal.save("Hall", PAIR)
    tv.save("Attic", PAIR, replacing="shed")
    assert [each.name for each in terminal.all()] == ["Default", "Attic", "Hall"]


@pytest.mark.parametrize(
    ("name", "items", "why"),
    [
        ("HALL", PAIR, "already a set"),
        ("default", PAIR, "already a set"),
        (" ", PAIR, "needs a name"),
        ("x" * 61, PAIR, "needs a name"),
        ("New", PAIR[:1], "2 to 200"),
        ("New", [Item(str(n)) for n in range(201)], "2 to 200"),
        ("New", (*PAIR, Item("cork")), "already in this set"),
    ],
)
def test_a_set_that_is_refused_changes_nothing(home, name, items, why):
    sets = ItemSets(home)
    hall = sets.save("Hall", PAIR)
    with pytest.raises(SockGameError, match=why):
        sets.save(name, items)
    assert sets.all() == (DEFAULT_SET, hall)


def test_a_set_that_has_gone_gives_way_to_the_default(home):
    assert ItemSets(home).current(Settings(item_set="Gone")).items == DEFAULT_ITEMS


def test_the_socks_hold_personal_items_and_nothing_that_is_switched_off(home):
    sets = ItemSets(home)
    sets.save("Hall", PAIR)
    settings = Settings(item_set="Hall", items_off={"Key"}, personal_items=("Ring", "", "", ""))
    assert {item.name for item in sets.packed(settings).items} == {"Cork", "Ring"}


def test_a_file_that_does_not_parse_is_never_overwritten(home):
    home.mkdir()
    (home / "item-sets.json").write_text('{\n"sets": [')
    with pytest.raises(SockGameError, match=r"item-sets\.json, line 2"):
        ItemSets(home).save("Hall", PAIR)
    assert (home / "item-sets.json").read_text() == '{\n"sets": ['


def test_a_later_releases_file_is_never_overwritten(home):
    home.mkdir()
    (home / "item-sets.json").write_text('{"version": 5}')
    with pytest.raises(SockGameError, match="later release"):
        ItemSets(home).save("Hall", PAIR)
    assert (home / "item-sets.json").read_text() == '{"version": 5}'


def test_sets_stop_before_their_file_grows_too_big_to_read(home, monkeypatch):
    monkeypatch.setattr("sockgame.store.item_sets.MAX_BYTES", 2000)
    with pytest.raises(SockGameError, match="no room"):
        ItemSets(home).save("Hall", DEFAULT_ITEMS)


def test_with_no_folder_sets_are_only_remembered():
    sets = ItemSets(None)
    assert sets.save("Hall", PAIR) == sets.find("Hall")


def test_the_face_is_out_of_date_when_names_points_or_order_change(home):
    sets = ItemSets(home)
    assert sets.face_warning(ItemSet("Hall", PAIR)) is None
    sets.note_face_printed(ItemSet("Hall", PAIR))
    assert sets.face_warning(ItemSet("Shed", (Item("Cork", picture="new.png"), PAIR[1]))) is None
    for changed in (PAIR[::-1], (*PAIR, Item("Dice")), (Item("Cork"), Item("Key"))):
        assert "printed for “Hall”" in sets.face_warning(ItemSet("Hall", changed))
    assert "special spaces have changed" in sets.face_warning(sets.save("Hall", PAIR))


def test_a_pictures_name_leads_only_to_a_stored_picture(home):
    name = ItemSets(home).keep_picture(b"pixels")
    assert picture_path(home, name).read_bytes() == b"pixels"
    for other in (None, f"../pictures/{name}", str(home / "pictures" / name), "0" * 20 + ".png"):
        assert picture_path(home, other) is None


def things(count):
    return [Item(f"Thing {n}") for n in range(count)]


def specials_of(item_set):
    specials = [space.special for space in item_set.wheel()]
    return specials.count("blank"), specials.count("wrong-handed")


@pytest.mark.parametrize(
    ("size", "specials"),
    [(2, (1, 0)), (7, (1, 0)), (8, (1, 1)), (15, (2, 1)), (30, (4, 2)), (200, (27, 13))],
)
def test_a_new_sets_special_spaces_are_in_proportion(home, size, specials):
    ItemSets(home).save("Hall", things(size))
    assert specials_of(ItemSets(home).find("Hall")) == specials


def test_no_two_special_spaces_of_a_new_set_are_neighbours():
    for size in range(2, 201):
        wheel = ItemSets(None).save("Hall", things(size)).wheel()
        assert [space.as_item for space in wheel if space.item] == things(size)
        assert not any(space.special and wheel[at - 1].special for at, space in enumerate(wheel))


def test_a_copy_of_the_default_set_fits_the_default_face():
    wheel = ItemSets(None).save("Ours", DEFAULT_ITEMS).wheel()
    assert wheel == DEFAULT_SET.wheel()
    assert {at: space.special[0] for at, space in enumerate(wheel) if space.special} == {
        3: "b", 9: "w", 15: "b", 21: "b", 27: "w", 33: "b",
    }  # fmt: skip


def test_a_set_from_version_1_keeps_its_wheel_through_changes(tmp_path):
    shutil.copy(SAMPLES / "item-sets-1.json", tmp_path / "item-sets.json")
    sets = ItemSets(tmp_path)
    items = sets.find("Kitchen").items
    sets.save("Copy", items)
    assert specials_of(sets.find("Kitchen")) == (4, 2)
    sets.save("Pantry", (*items, Item("Whisk")), replacing="Kitchen")
    assert [specials_of(sets.find(name)) for name in ("Pantry", "Copy")] == [(4, 2), (1, 0)]


def test_what_a_killed_program_was_writing_is_cleared_away_by_a_later_picture(home):
    (home / "pictures").mkdir(parents=True)
    old, fresh = home / "pictures/.a.png.1.draft", home / "pictures/.b.png.2.draft"
    for draft in (old, fresh):
        draft.write_bytes(b"half")
    os.utime(old, (0, 0))
    name = ItemSets(home).keep_picture(b"whole")
    assert {file.name for file in (home / "pictures").iterdir()} == {name, fresh.name}

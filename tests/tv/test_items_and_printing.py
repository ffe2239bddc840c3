"""Sets of items and things to print, on the TV."""

import os
import stat
import time

import pygame
import pytest
from PIL import Image

from sockgame.devices.controls import Action
from sockgame.rules.wheel import Item
from sockgame.store.item_sets import picture_path
from sockgame.store.printing import printed_with
from sockgame.tv.home import HomeScene
from sockgame.tv.items.sets import ItemSetsScene
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.printing.handout import hand_out
from sockgame.tv.printing.menu import PrintScene
from sockgame.tv.printing.race_lists import RaceListsScene
from sockgame.words.race_list import about
from tests.support.pages import pdf_pages
from tests.support.programs import not_on_windows, run_json
from tests.support.workbooks import write_xlsx

HALL = (Item("Cork"), Item("Key"), Item("Dice"))


def finish(tv):
    """A job's thread runs on real time."""
    while isinstance(tv.scene, BusyScene):
        tv.wait(ms=10)
    return tv


def drop_text(tv, path, text):
    path.write_text(text, encoding="utf-8")
    return finish(tv.drop(path))


def items_of(tv, name):
    return tv.library.sets.find(name).items


def names_in_play(tv):
    return [item.name for item in tv.library.current_set().items]


@pytest.fixture
def sets(tv):
    tv.library.sets.save("Hall", HALL)
    return tv.open(ItemSetsScene(tv.ui, tv.library))


@pytest.fixture
def editor(sets):
    return sets.choose("Hall").choose("Edit")


def test_a_teacher_drops_a_spreadsheet_and_prints_for_four_teams_of_six(tv, tmp_path, home):
    things = ["Crème egg", "Напёрсток", "=Key", "Cork", "Dice", "Coin", "Peg"]
    rows = [["Class 4"], [], ["No.", "Item"], *([n, name] for n, name in enumerate(things, 1))]
    tv.open(HomeScene(tv.ui, tv.services))
    finish(tv.drop(write_xlsx(tmp_path / "Class 4.xlsx", {"Sheet1": rows})))
    assert tv.sees("Напёрсток") and tv.sees("Left out as a title") and tv.untidy() == []
    assert tv.library.sets.find("Class 4") is None

    tv.choose("Save these 7").choose("Print").choose("Sock Race")
    tv.choose("Teams").choose("Teams").choose("Players").type("6").choose("Seed").type("7")
    assert tv.untidy() == []
    finish(tv.choose("Make the pages"))
    assert tv.sees("Sock Race 7.pdf")
    _, *teams = pdf_pages((home / "printouts" / "Sock Race 7.pdf").read_bytes())
    (heat,) = run_json("race-list", "--players", 6, "--seed", 7)["heats"]
    assert len(teams) == 4 and all(entry["item"] in page for entry in heat for page in teams)
    assert about(printed_with(home, 7)) == "Seed 7 · 4 teams of 6 · 1 heat · Class 4, 7 items"


def test_an_unclear_file_asks_for_its_column_and_can_be_asked_again(sets, tmp_path):
    drop_text(sets, tmp_path / "Ours.csv", "Beth\tBle\nCork\tshed\nKey\thall\nDice\tattic")
    assert sets.sees("Which are the items?") and sets.untidy() == []
    assert sets.choose("Ble").sees("attic")
    sets.choose("Column A").choose("Item").choose("Leave lines out").choose("1.").act(Action.BACK)
    assert sets.untidy() == [] and sets.choose("Save these 3")
    assert names_in_play(sets) == ["Cork", "Key", "Dice"]


def test_a_corrected_file_takes_the_place_of_the_question_about_the_first(sets, tmp_path):
    drop_text(sets, tmp_path / "Ours.csv", "Cork\tshed\nKey\thall")
    drop_text(sets, tmp_path / "Ours.csv", "Cork\nKey").choose("Save")
    assert isinstance(sets.scene, ItemSetsScene)


def test_every_item_and_notice_of_a_long_list_can_be_seen(sets, tmp_path):
    names = [f"Thing {n}" for n in range(45)]
    drop_text(sets, tmp_path / "Long.txt", "\n".join(names + names[:5]))
    assert sets.untidy() == [] and not sets.sees("Thing 44")
    assert sets.choose("Showing").choose("Showing").sees("Thing 44")
    assert sets.choose("Notes").choose("More").sees("“Thing 4” is a duplicate")


def test_a_file_that_cannot_be_read_says_why_and_saves_nothing(sets, tmp_path):
    assert drop_text(sets, tmp_path / "a.pdf", "%PDF").sees("a.pdf: this is a PDF")
    assert drop_text(sets.choose("OK"), tmp_path / "b.csv", "Item,Points\nCork,x").sees("Row 2")
    sets.act(Action.BACK)
    assert len(sets.library.sets.all()) == 2


def test_importing_over_a_set_asks_first_and_keeps_its_pictures(sets, tmp_path):
    sets.library.sets.save("Hall", [Item("Cork", picture="p"), Item("Key")], replacing="Hall")
    drop_text(sets, tmp_path / "hall.txt", "Ring\nCORK").choose("Save").choose("Keep both")
    assert len(items_of(sets, "hall 2")) == 2 and items_of(sets, "Hall")[1] == Item("Key")
    drop_text(sets, tmp_path / "hall.txt", "Ring\nCORK").choose("Save").choose("Replace")
    assert items_of(sets, "Hall") == (Item("Ring"), Item("CORK", picture="p"))


def test_a_list_is_pasted(sets, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "- Ring\n- Foot")
    finish(sets.choose("Paste")).choose("Save")
    assert sets.library.current_set().items == (Item("Ring"), Item("Foot", 2))


def test_a_file_is_found_without_a_desktop(sets, tmp_path, monkeypatch):
    (tmp_path / "Stick" / "School").mkdir(parents=True)
    for name in ("Bag.txt", "~$Bag.xlsx", "Photo.jpg"):
        (tmp_path / "Stick" / "School" / name).write_text("Ring\nPeg")
    monkeypatch.setattr("sockgame.tv.lists.file_picker.usual_places", lambda: [tmp_path / "Stick"])
    sets.choose("Import").choose("Stick").choose("School")
    assert not sets.sees("~$") and not sets.sees("Photo")
    finish(sets.act(Action.BACK).choose("School").choose("Bag")).choose("Save")
    assert names_in_play(sets) == ["Ring", "Peg"]


def test_items_typed_with_commas_are_shown_first_and_none_is_cut(sets):
    things = [f"A rather long {colour} thing" for colour in ("red", "blue", "green", "pink")]
    finish(sets.choose("Type in").type("Shed").type(", ".join(things))).choose("Add 4 items")
    finish(sets.type("Ball, red")).choose("Read it another way").choose("Ball, red").choose(
        "Add 1 item"
    )
    assert [item.name for item in sets.library.sets.find("Shed").items] == [*things, "Ball, red"]


def test_a_set_is_typed_in_one_go(sets):
    sets.choose("Type in").type("Shed").type("Nut").type("nut")
    assert sets.sees("already in this set")
    sets.press("escape", "escape")
    assert sets.sees("at least 2") and sets.library.sets.find("Shed") is None
    assert sets.choose("Finish it later").sees("Not finished")
    sets.choose("Shed").choose("Add items").type("Foot").type("").press("escape")
    assert sets.sees("In use · 2 items")
    assert sets.library.current_set().items == (Item("Nut"), Item("Foot", 2))


def test_a_copy_is_the_set_in_use(sets):
    sets.choose("Hall").choose("Make a copy").type("Porch")
    assert sets.library.current_set().name == "Porch"


def test_personal_items_that_a_small_wheel_has_no_blank_for_are_kept(sets):
    sets.choose("Hall").choose("Play with").wait(10)
    sets.ui.settings.change(personal_items=("Ring", "", "Acorn", ""))
    assert [space.item for space in sets.library.current_wheel()] == ["Cork", "Key", "Ring", "Dice"]
    assert sets.choose("Pack the socks").sees("Kept for a bigger set: Acorn")
    assert not sets.sees("Your own…")
    sets.choose("Ring").type("Acorn")
    assert sets.ui.settings.value.personal_items == ("Acorn", "", "Ring", "")


def test_items_are_renamed_given_points_moved_and_removed(editor):
    editor.choose("Cork").choose("Rename").type("Wine cork")
    editor.choose("Key").choose("Points").type("0")
    assert editor.sees("from 1 to 999")
    editor.press("backspace").type("3").choose("Key").choose("Move").type("1")
    assert editor.choose("Dice").choose("Remove").sees("“Dice” was removed")
    assert editor.untidy() == []
    assert editor.choose("Key").choose("Remove").sees("2 to 200")
    assert items_of(editor, "Hall") == (Item("Key", 3), Item("Wine cork"))


def test_dropped_photos_find_their_items(editor, tmp_path, home):
    for name, colour in (("dice", "red"), ("Toy_car", "green"), ("IMG_1", "blue")):
        Image.new("RGB", (8, 8), colour).save(tmp_path / f"{name}.png")
    editor.drop(tmp_path / "dice.png").drop(tmp_path / "Toy_car.png")
    editor.wait_for("Toy car")
    finish(finish(editor).choose("Key").drop(tmp_path / "IMG_1.png"))
    colours = {
        item.name: Image.open(picture_path(home, item.picture)).getpixel((0, 0))[:3]
        for item in items_of(editor, "Hall")[1:]
    }
    assert colours == {"Key": (0, 0, 255), "Dice": (255, 0, 0), "Toy car": (0, 128, 0)}
    editor.choose("Key").choose("Take the picture off")
    assert items_of(editor, "Hall")[1] == Item("Key")


def test_the_set_in_use_is_renamed_and_deleted(sets):
    sets.choose("Hall").choose("Play with").choose("Hall").choose("Rename").type("Porch")
    assert sets.library.current_set().items == HALL
    sets.choose("Porch").choose("Delete").choose("Delete it")
    assert len(sets.library.current_set().items) == 30 and not sets.sees("Porch 3")


def test_the_default_set_is_copied_with_two_buttons(sets):
    sets.act(Action.OK, Action.NO, Action.OK, Action.OK, Action.OK)
    assert len(items_of(sets, "Our items")) == 30 and sets.untidy() == []


def test_a_set_that_cannot_be_saved_says_so_and_is_not_shown_as_changed(editor, monkeypatch):
    def full_disk(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("sockgame.store.saved_file.write_whole_alone", full_disk)
    assert editor.choose("Dice").choose("Remove").sees("no space left")
    assert editor.choose("OK").sees("Dice")


def test_changing_the_items_after_printing_the_face_warns(sets):
    sets.choose("Hall").choose("Play with").wait(6).open(
        PrintScene(sets.ui, sets.host.random, sets.library)
    )
    finish(sets.choose("Wheel face")).choose("OK")
    assert not sets.sees("Out of date")
    sets.choose("Items").choose("Hall").choose("Edit").choose("Dice").choose("Remove")
    assert sets.press("escape").sees("since the wheel’s face was printed")
    assert sets.press("escape").sees("Out of date")


def test_the_other_printouts_are_saved_on_the_chosen_paper(tv, home, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    tv.open(PrintScene(tv.ui, tv.host.random, tv.library)).choose("Paper")
    finish(tv.choose("Rules card")).choose("OK")
    finish(tv.choose("Packing").choose("4 socks"))
    files = {path.name: path.read_bytes() for path in (home / "printouts").iterdir()}
    assert "4 socks" in pdf_pages(files["Packing checklist, Default.pdf"])[0]
    assert b"612 792" in files["How to play The Sock Game.pdf"]


def test_a_sheets_seed_reprints_it_after_the_items_have_changed(tv, home, tmp_path):
    tv.library.sets.save("Hall", HALL)
    asked = ("--players", 3, "--teams", 4, "--heats", 2, "--items", "Hall")
    seed = run_json("race-list", *asked, "--csv", tmp_path / "first.csv")["seed"]
    tv.library.sets.remove("Hall")
    tv.open(RaceListsScene(tv.ui, tv.host.random, tv.library)).choose("Seed").type(str(seed))
    finish(tv.choose("Save for a spreadsheet")).choose("OK")
    (again,) = (home / "printouts").iterdir()
    assert again.read_bytes() == (tmp_path / "first.csv").read_bytes()

    drop_text(tv, tmp_path / "Shed.txt", "Nut\nBolt\nHook").choose("Save")
    assert tv.sees("Bolt") and not tv.sees("Hall")


def test_teams_bigger_than_the_set_are_explained(tv, home):
    tv.open(RaceListsScene(tv.ui, tv.host.random, tv.library)).choose("Players").type("31")
    assert tv.choose("Make the pages").sees("Not enough items")
    assert not (home / "printouts").exists()


def test_a_handout_never_replaces_another_or_leaves_its_folder(home):
    first, second = (hand_out("../Cup: A/B?", ".csv", data) for data in (b"1", b"2"))
    assert (first.path.name, second.path.name) == ("Cup A B.csv", "Cup A B (2).csv")
    assert first.path.parent == home / "printouts" and first.path.read_bytes() == b"1"


@not_on_windows(reason="its viewer is a shell script")
def test_on_a_desktop_a_handout_goes_to_documents_and_is_opened(tmp_path, monkeypatch):
    for opener in ("xdg-open", "open"):
        (tmp_path / opener).write_text('#!/bin/sh\n/bin/mv "$1" "$1.opened"\n')
        (tmp_path / opener).chmod(stat.S_IRWXU)
    for name in ("SOCKGAME_HOME", "SDL_VIDEODRIVER", "XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR"):
        monkeypatch.delenv(name, raising=False)
    for name, value in (("HOME", tmp_path), ("PATH", tmp_path), ("DISPLAY", "unused")):
        monkeypatch.setenv(name, os.fspath(value))
    handout = hand_out("Lists", ".pdf", b"%PDF")
    assert (handout.place, handout.opened) == ("Documents › Sock Game", True)
    deadline = time.monotonic() + 30
    while not handout.path.with_suffix(".pdf.opened").exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)

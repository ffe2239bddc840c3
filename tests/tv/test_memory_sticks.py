"""Lists in and printouts out, on a Pi's console."""

import time

import pytest

from sockgame.store import memory_sticks
from sockgame.tv.items.sets import ItemSetsScene
from sockgame.tv.printing.making import make_and_open
from tests.support.phones import eventually
from tests.support.usb_disks import UsbDisks


@pytest.fixture
def usb(tv, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(memory_sticks, "are_ours_to_mount", lambda: True)
    monkeypatch.setattr(memory_sticks, "_MOUNTED_UNDER", (f"{tmp_path}/media/",))
    tv.open(ItemSetsScene(tv.ui, tv.library))
    yield UsbDisks(tmp_path)
    with memory_sticks._one_at_a_time:  # Let a last look end while PATH is still the stand-ins'.
        pass


def until(tv, text, *, seen=True):
    eventually(lambda: tv.sees(text) == seen, lambda: time.sleep(0.01) or tv.wait(0.1))
    return tv


def print_something(tv):
    make_and_open(tv.ui, tv.library, "Race", ".pdf", lambda: b"%PDF")
    return until(tv, "Plug in a memory stick")


def test_a_stick_that_is_plugged_in_late_is_read_and_can_be_pulled_out(tv, usb):
    assert tv.choose("Import").sees("Or plug in a memory stick")
    (usb.plug_in("SCHOOL") / "Bag.txt").write_text("Ring\nPeg")
    until(tv, "SCHOOL").choose("SCHOOL").choose("Bag")
    assert until(tv, "Ring") and usb.modes() == {"SCHOOL": "ro"}


def test_pulling_a_stick_out_while_it_is_open_leads_back_to_the_folders(tv, usb):
    (usb.plug_in("SCHOOL") / "Bag.txt").touch()
    assert until(tv.choose("Import"), "SCHOOL").choose("SCHOOL").sees("Bag.txt")
    usb.pull_out_all()
    assert until(tv, "SCHOOL", seen=False).sees("Home")


def test_a_printout_leaves_on_a_stick_that_is_then_unmounted(tv, usb):
    until(print_something(tv).choose("Copy it"), "There is no memory stick")
    (files := usb.plug_in("SCHOOL") / "Race.pdf").write_text("Last week’s")
    memory_sticks.mount_for_reading()
    until(tv.choose("Copy it"), "You can pull it out now")
    assert usb.modes() == {"SCHOOL": None} and tv.untidy() == []
    assert files.read_text() == "Last week’s"
    assert files.with_name("Race (2).pdf").read_bytes() == b"%PDF"


def test_the_disk_that_the_pi_booted_from_is_no_stick(tv, usb):
    usb.plug_in("bootfs", mountpoint="/boot/firmware")
    assert memory_sticks.mount_for_reading() == []
    assert until(print_something(tv).choose("Copy it"), "There is no memory stick")


def test_a_stick_that_will_not_mount_says_why(tv, usb):
    usb.plug_in("OLD", refuses="wrong fs type")
    assert memory_sticks.mount_for_reading() == []
    assert until(print_something(tv).choose("Copy it"), "cannot be used (wrong fs type)")

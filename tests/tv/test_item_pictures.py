"""Pictures for own items on the TV: the picker, and a phone at work on the same set."""

import pytest

from sockgame.devices.controls import Action
from sockgame.rules.wheel import Item
from sockgame.store.item_edits import SetEdits
from sockgame.table.phone_bridge import Status
from sockgame.tv.items.editor import SetEditor
from sockgame.tv.items.phone import PhoneChoice
from sockgame.tv.items.sets import ItemSetsScene
from sockgame.tv.kit.pictures import item_image
from sockgame.web.photo_sets import PhotoSets, Put, Use


class Phones:
    status = Status()

    def turn(self, on):
        self.status = Status("on", ("http://127.0.0.1:7625",), referee_path="/referee#" + "a" * 32)


@pytest.fixture
def sets(tv):
    tv.host.phone_bridge.switch = Phones()
    tv.library.sets.save("Hall", [Item("Cork"), Item("Toy car")])
    return tv.open(ItemSetsScene(tv.ui, tv.library, tv.host.phone_bridge))


def test_a_new_set_fills_up_on_the_tv_as_a_phone_adds_to_it(sets):
    sets.choose("Photograph").type("Shed")
    assert sets.host.phone_bridge.status.state == "on" and sets.sees("Scan this")
    phone = PhotoSets(sets.library)
    assert phone.arrive("")["name"] == "Shed"
    assert isinstance(sets.wait(ms=100).scene, SetEditor)
    for number in range(40):
        phone.change(Put("Shed", f"Thing {number}"))
    assert sets.wait(ms=100).sees("Thing 39") and sets.library.current_set().name == "Shed"


def test_the_referees_code_does_not_stay_on_show(sets):
    assert sets.choose("Hall").choose("Add photos").sees("Scan this")
    sets.clock.sleep_until(sets.clock.now_us() + 120_000_000)
    assert not sets.wait(ms=100).sees("Scan this")


def test_a_change_on_the_tv_keeps_what_a_phone_did_meanwhile(sets):
    sets.choose("Hall").choose("Edit").choose("Toy car").choose("Points")
    phone = SetEdits(sets.library.sets, "Hall")
    phone.put("Spoon", None)
    phone.remove("Cork")
    assert sets.type("3").library.sets.items_of("Hall") == (Item("Toy car", 3), Item("Spoon"))


def test_a_set_that_a_phone_chooses_waits_for_the_game_to_end(sets):
    choice, bridge = (
        PhoneChoice(sets.ui, sets.library, sets.host.phone_bridge),
        sets.host.phone_bridge,
    )
    PhotoSets(sets.library).change(Use("Hall"))
    bridge.table = object()
    choice.poll()
    assert sets.library.current_set().name == "Default"
    bridge.table = None
    choice.poll()
    assert sets.wait(ms=100).sees("In use · 2 items")


def test_a_drawing_is_suggested_searched_for_or_found_on_a_shelf(sets):
    def pick():
        return sets.choose("Toy car").choose("Pick a drawing")

    def picked():
        return sets.library.sets.items_of("Hall")[1].picture

    sets.choose("Hall").choose("Edit")
    assert pick().untidy() == [] and sets.choose("Automobile") and picked() == "openmoji:1F697"
    assert pick().choose("Search").type("qqq").sees("No drawing")
    sets.press(*["backspace"] * 3).type("teaspoon").choose("Spoon")
    assert picked() == "openmoji:1F944"
    pick().choose("Food").act(Action.BACK, hands=None).choose("The game’s own").choose("Marble")
    assert picked() == "drawing:marble"


def test_a_chosen_drawing_is_the_one_shown(tv):
    def pixels(item):
        return item_image(item, 40, None).get_buffer().raw

    assert pixels(Item("Ladle", picture="openmoji:1F944")) == pixels(Item("Spoon"))
    assert pixels(Item("Ladle", picture="openmoji:gone")) == pixels(Item("Ladle"))

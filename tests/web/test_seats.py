"""Whose a seat is: the real server, and phones that are bare sockets."""

import json

import pytest

from sockgame.store.seats import SavedSeats
from sockgame.table.room import Room
from sockgame.web.connection import HangUp
from tests.support.phones import Phone, eventually
from tests.web.test_joining import hang_up_code


class NamedPhone(Phone):
    def __init__(self, station, token, name):
        self.socket, self.feeds, self.heard = station.socket(), {}, []
        self.socket.send(json.dumps({"say": "hello", "token": token, "phone": name}))

    @property
    def hand(self):
        return self.feed("seat")["view"]

    @property
    def refusal(self):
        return hang_up_code(self.socket)

    def offer_seat(self):
        self.do("offer-seat", standing=True)
        return self.feed("handOver")["link"].partition("#")[2]


@pytest.fixture
def room(station):
    station.phone_bridge.room = room = Room("cards", 2, int, print)
    room.views[:], room.game_id = ["ace", "king"], "tonight"
    return room


@pytest.mark.parametrize(("first", "second"), [("ann", "bo"), ("ann", ""), ("", "")])
def test_a_second_phone_is_refused_even_while_the_first_sleeps(station, room, first, second):
    owner = NamedPhone(station, room.tokens[0], first)
    assert owner.hand == "ace"
    assert NamedPhone(station, room.tokens[0], second).refusal == HangUp.SEAT_TAKEN
    owner.socket.close()
    eventually(lambda: not room.connected)
    assert NamedPhone(station, room.tokens[0], second).refusal == HangUp.SEAT_TAKEN


def test_a_seat_on_offer_goes_to_the_one_phone_that_scans_it(station, room):
    ann = NamedPhone(station, old := room.tokens[0], "ann")
    assert ann.hand == "ace"
    new = ann.offer_seat()
    assert NamedPhone(station, old, "bo").refusal == HangUp.SEAT_TAKEN
    assert NamedPhone(station, new, "cy").hand == "ace"
    assert ann.refusal == NamedPhone(station, old, "ann").refusal == HangUp.SEAT_HANDED_OVER
    assert NamedPhone(station, new, "ann").refusal == HangUp.SEAT_TAKEN
    assert NamedPhone(station, new, "cy").hand == "ace"


@pytest.mark.parametrize("by", ["the phone", "the TV"])
def test_an_offer_that_was_withdrawn_lets_nobody_in(station, room, by):
    ann = NamedPhone(station, room.tokens[0], "ann")
    assert ann.hand == "ace"
    offered = ann.offer_seat()
    if by == "the TV":
        room.revoke(0)
    else:
        ann.do("offer-seat", standing=False)
    assert NamedPhone(station, offered, "bo").refusal == HangUp.BAD_CODE


def test_a_phone_waits_through_another_game_for_its_own(station, room, home):
    bridge = station.phone_bridge
    bridge.saved_seats = SavedSeats(home)
    ann = NamedPhone(station, room.tokens[0], "ann")
    assert ann.hand == "ace"
    eventually(lambda: SavedSeats(home).games)
    other = Room("cards", 2, int, print)
    other.views[:] = ["queen", "jack"]
    bridge.room = other
    ann.until(lambda: ann.feeds["seat"] is None)
    assert ann.ask("choice", choice=1)["error"] == "Your game is not on the TV"
    assert NamedPhone(station, room.tokens[0], "bo").refusal == HangUp.SEAT_TAKEN
    assert not other.connected and "queen" not in "".join(ann.heard)
    bridge.room = room
    assert ann.hand == "ace"

import pygame
import pytest

from sockgame.devices.controls import Action
from sockgame.devices.gamepads import Gamepads
from sockgame.devices.keyboard import Keyboard, keys_in_use, with_key
from sockgame.table.devices import Disturbed, TeamEdge

PLAYSTATION, BUZZ, WIRELESS_BUZZ = 20, 21, 22
GUIDS = {
    PLAYSTATION: "03008fe54c050000cc09000000006800",
    BUZZ: "030000004c0500000200000011010000",
    WIRELESS_BUZZ: "030000004c0500000010000000000000",
}


class Pad:
    def __init__(self, instance_id):
        self.get_instance_id = lambda: instance_id
        self.get_guid = lambda: GUIDS.get(instance_id, "03000000790000000600000010010000")
        self.get_numhats = lambda: 0


class Pads:
    def __init__(self, **remapped):
        self.notices = []
        self.pads = Gamepads(lambda: remapped, self.notices.append, Pad)

    def send(self, kind, **fields):
        return self.pads.handle(pygame.Event(kind, **fields))

    def plug(self, *ids):
        for instance_id in ids:
            self.send(pygame.JOYDEVICEADDED, device_index=instance_id)
        return self

    def team_of(self, pad, button):
        self.pads.drain()
        for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self.send(kind, instance_id=pad, button=button)
        return next((edge.team for edge in self.pads.drain()), None)


def test_one_arcade_encoder_has_a_button_for_each_team():
    pads = Pads().plug(7)
    assert [pads.team_of(7, button) for button in (0, 1, 9)] == [0, 1, None]


def test_with_two_pads_each_is_one_teams_and_stays_so_through_a_replug():
    pads = Pads().plug(7, 8)
    assert (pads.team_of(7, 1), pads.team_of(8, 0)) == (0, 1)
    pads.send(pygame.JOYDEVICEREMOVED, instance_id=7)
    assert (pads.team_of(8, 0), pads.team_of(7, 0)) == (1, None)
    assert pads.plug(9).team_of(9, 3) == 0


def test_a_pad_that_came_and_went_unused_leaves_the_encoder_to_both_teams():
    pads = Pads().plug(7, 8)
    pads.send(pygame.JOYDEVICEREMOVED, instance_id=8)
    assert (pads.team_of(7, 0), pads.team_of(7, 1)) == (0, 1)


def test_an_unplugged_pad_is_a_disturbance_and_not_a_lift():
    pads = Pads().plug(7, 8)
    for pad in (7, 8):
        pads.send(pygame.JOYBUTTONDOWN, instance_id=pad, button=0)
    pads.pads.drain()
    pads.send(pygame.JOYDEVICEREMOVED, instance_id=7)
    assert pads.pads.drain() == [Disturbed(0, "Gamepad 1 was unplugged"), TeamEdge(0, 1, True)]


def test_a_thumb_that_rolls_from_one_button_to_the_next_stays_on_the_block():
    pads = Pads().plug(7, 8)
    for kind, button in (
        (pygame.JOYBUTTONDOWN, 0),
        (pygame.JOYBUTTONDOWN, 1),
        (pygame.JOYBUTTONUP, 0),
    ):
        pads.send(kind, instance_id=7, button=button)
    assert [edge.down for edge in pads.pads.drain()] == [True]


def test_a_playstation_pads_d_pad_moves_about_and_an_encoders_twelfth_button_does_not():
    pads = Pads().plug(PLAYSTATION, 7)
    moves = [
        pads.send(pygame.JOYBUTTONDOWN, instance_id=PLAYSTATION, button=b) for b in range(11, 15)
    ]
    assert (moves, pads.pads.drain()) == ([Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT], [])
    assert (pads.team_of(PLAYSTATION, 0), pads.team_of(7, 11)) == (0, 1)


@pytest.mark.parametrize("buzz", [BUZZ, WIRELESS_BUZZ])
def test_each_buzz_handset_is_one_teams(buzz):
    pads = Pads().plug(buzz)
    assert [pads.team_of(buzz, button) for button in (0, 4, 5, 10, 19)] == [0, 0, 1, 2, 3]
    assert "Each handset" in pads.notices[0]


def test_a_pad_button_can_be_the_referees():
    pads = Pads(ok="pad 1 button 1").plug(7)
    assert pads.send(pygame.JOYBUTTONDOWN, instance_id=7, button=0) is Action.OK
    assert pads.pads.drain() == []


@pytest.mark.usefixtures("tv")
def test_the_usual_keys_work_on_cyrillic_and_azerty_layouts():
    keyboard = Keyboard(dict)
    keyboard.handle(pygame.Event(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A))
    assert [(edge.team, edge.down) for edge in keyboard.drain()] == [(0, True)]
    ampersand = pygame.Event(pygame.KEYDOWN, key=ord("&"), scancode=pygame.KSCAN_1)
    assert keyboard.handle(ampersand) is Action.TEAM_1


@pytest.mark.usefixtures("tv")
def test_a_key_that_is_held_while_the_layout_changes_is_still_let_go():
    keyboard = Keyboard(dict)
    keyboard.handle(pygame.Event(pygame.KEYDOWN, key=ord("a"), scancode=pygame.KSCAN_A))
    keyboard.handle(pygame.Event(pygame.KEYUP, key=ord("q"), scancode=pygame.KSCAN_A))
    assert [edge.down for edge in keyboard.drain()] == [True, False]


def test_a_remapped_key_is_never_also_another_controls(monkeypatch):
    monkeypatch.setattr(
        "sockgame.devices.keyboard.usual_keys", lambda: {"button-1": "q", "undo": "u"}
    )
    assert keys_in_use({"undo": "q"}) == {"button-1": "a", "undo": "q"}


def test_giving_away_a_key_that_is_in_use_swaps_the_two():
    keys = keys_in_use(with_key({}, "button-1", "u"))
    assert (keys["button-1"], keys[Action.UNDO]) == ("u", "a")

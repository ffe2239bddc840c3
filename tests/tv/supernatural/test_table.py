from collections import Counter
from itertools import pairwise
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from sockgame.devices.controls import Action
from sockgame.games import read_any_log
from sockgame.supernatural.deal import Player
from sockgame.supernatural.deck import SOCKS
from sockgame.supernatural.views import tabletop
from sockgame.tv.kit.layout import Size
from sockgame.tv.sound import Cue
from sockgame.tv.supernatural.cards import CardWidth, draw_load
from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.tv.supernatural.motion import flights, placed_cards
from sockgame.tv.supernatural.places import lanes, spread
from sockgame.tv.supernatural.result import Result
from sockgame.words.supernatural.cards import about_text
from tests.support.card_night import later, sit_down, until_asked
from tests.support.laundrette import ANN, BO, DECK, Laundrette, cards, dealt, stacked

ANNS_HAND = "whities toe toe kid kid dress dress "
EVERY_KIND = " ".join(SOCKS) + " turned-toe "
LONGEST = Player("Grandma Wilhelmina W")
OK, NO, BACK = Action.OK, Action.NO, Action.BACK


def pixels(tv):
    tv.loop.draw()
    tv.window.present()  # To the end of any wipe.
    return pygame.image.tobytes(pygame.display.get_surface(), "RGB")


def lay_the_last_three(tv):
    tv.press("left", "left", "space", "left", "space", "left", "space", "space")


@pytest.mark.parametrize(
    "bots", [(None, "best"), (None, None, "random"), (None, "best", None, None)]
)
def test_a_whole_game_is_played_with_two_buttons_on_tidy_screens(tv, bots):
    deal = dealt(*bots, seed=3)
    scene, rng = sit_down(tv, replace(deal, players=(LONGEST, *deal.players[1:]))), Random(1)
    looked_at = set()
    while later(tv).scene is scene:
        show = scene.table.show
        subject = show.event or show.table.question
        screen = (type(subject), subject.kind, bool(scene.picker), scene.covered)
        if screen not in looked_at:
            looked_at.add(screen)
            assert tv.untidy() == [], screen
        for _ in range(rng.randrange(4) if scene.picker else 0):
            scene.on_action(NO)
        scene.on_action(OK)
    (saved,) = tv.host.journal.games()
    assert isinstance(tv.scene, Result)
    assert tv.untidy() == []
    assert saved.summary.finished
    assert tv.sees(str(max(saved.summary.score)))
    assert read_any_log(tv.host.journal.lines(saved.id)).judged().summary() == saved.summary


def test_arrows_and_space_lay_three_socks_and_the_table_explains_them(tv):
    scene = sit_down(tv, stacked(dealt(None, "best"), socks=ANNS_HAND))
    assert until_asked(tv, scene).sees("Dress Sock: 2 alone, 5 a pair.")
    tv.press("space", "right", "space", "right", "space")
    assert tv.sees("Lay")
    tv.press("space").wait_for("Ann reveals 2 Dress Socks and a Toe Sock").press("space")
    assert tv.sees("Skips the washer, so it scores in the round it is laid.")


def test_two_socks_cannot_be_laid_and_a_fourth_pick_replaces_the_first(tv):
    scene = sit_down(tv, stacked(dealt(None, "best"), socks=ANNS_HAND))
    until_asked(tv, scene).press("space", "right", "space", "left", "left", "space")
    assert tv.sees("1 to pick")
    tv.press("left", "space", "left", "left", "space", "space")
    assert later(tv).wait_for("Ann reveals a Dress Sock, a Kid Sock and Tighty Whities")


def test_the_mouse_picks_cards(tv):
    scene = sit_down(tv, stacked(dealt(None, "best"), socks=ANNS_HAND))
    until_asked(tv, scene).loop.draw()
    cells = [box for box, _ in tv.window.canvas.hotspots]
    for place in (4, 5, 6, 7):
        at = (cells[place].centre_x / 2, cells[place].centre_y / 2)
        tv.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=at).wait(ms=20)
    assert tv.wait_for("Ann reveals 2 Kid Socks and Tighty Whities")


def test_a_cover_hides_each_hand_until_its_player_lifts_it(tv):
    def screens(hands):
        scene = sit_down(tv, stacked(dealt(None, None), socks=hands))
        before = pixels(until_asked(tv, scene))
        assert tv.sees("Ann’s eyes only")
        lifted = pixels(tv.press("space"))
        paused = pixels(tv.press("escape"))
        after_the_pause = pixels(tv.press("escape"))
        lay_the_last_three(tv.press("space"))
        assert later(tv, 2).sees("Bo’s eyes only")
        return lifted, (before, paused, after_the_pause, pixels(tv))

    one, other = screens(ANNS_HAND + "ankle " * 7), screens("mismatched " * 7 + "kid " * 7)
    assert one[0] != other[0]
    assert one[1] == other[1]


def test_hurrying_the_story_along_cannot_lift_a_cover(tv):
    scene = sit_down(tv, dealt(None, None))
    later(tv)
    for _ in range(10):
        later(tv.press("space"), 0.2)
    assert scene.picker
    assert scene.covered
    assert later(tv).press("space").sees("Your ghosts")


def test_a_double_press_on_a_cover_does_not_decide_what_is_under_it(tv):
    scene = sit_down(tv, stacked(dealt(None, None), socks="kid " * 7 + "toe " * 7, ghosts="dave"))
    for _ in range(2):
        lay_the_last_three(until_asked(tv, scene).press("space"))
    assert until_asked(tv, scene).press("space", "space").sees("Ann: Play a ghost?")
    assert tv.press("right", "space").sees("Ann plays Defensive Dave")


def test_whoever_is_looking_away_hears_that_it_is_their_turn(tv):
    scene = sit_down(tv, dealt(None, None))
    lay_the_last_three(until_asked(tv, scene).press("space"))
    assert tv.audio.spoken == ["Bo’s turn"]


def test_a_new_pace_applies_to_the_event_on_the_screen(tv):
    sit_down(tv, dealt("best", "best"))
    tv.press("escape").choose("Pace").choose("Wait for us")
    assert later(tv, 60).sees("Round 1: Ann goes first")
    assert tv.press("escape").choose("Pace").scene.menu.chosen.label == "Wait for us"
    assert not later(tv.choose("Brisk"), 2).sees("Round 1: Ann goes first")


def test_the_pace_is_kept_for_the_next_game(tv):
    sit_down(tv, dealt("best", "best"))
    tv.press("escape").choose("Pace").choose("Wait for us")
    tv.press("escape").choose("Save and leave")
    sit_down(tv, dealt("best", "best"))
    assert later(tv, 60).sees("Round 1: Ann goes first")


@pytest.mark.parametrize("rival", ["best", None])
def test_ghosts_are_in_sight_as_they_are_drawn_only_with_nobody_to_hide_them_from(tv, rival):
    scene = sit_down(tv, stacked(dealt(None, rival), socks="kid " * 7, ghosts="dave"))
    for _ in range(1 if rival else 2):
        until_asked(tv, scene)
        lay_the_last_three(tv.press("space") if scene.covered else tv)
    later(tv).wait_for("Ann reveals").press("space")
    assert tv.sees("Ann draws 1 ghost")
    assert tv.sees("Your ghosts: Dave") == bool(rival)


def test_the_last_round_never_comes_without_a_warning(tv):
    scene, warned = sit_down(tv, dealt("best", "best")), {}
    while not (table := scene.table.show.table).last_round:
        if table.phase == "lay":
            warned[table.round] = tv.sees("this may be the last round")
        later(tv, 6)
    assert warned[table.round]
    assert not warned[1]


def test_a_broken_dryer_promises_no_points(tv):
    deal = stacked(dealt(None, "best"), socks="dress " * 7 + "toe " * 7, ghosts="tony tony")
    scene = sit_down(tv, deal)
    lay_the_last_three(until_asked(tv, scene))
    assert until_asked(tv, scene).sees("+7")
    assert not tv.press("left", "space").sees("+7")
    assert tv.sees("Ann breaks their own dryer")


def test_no_rule_is_cut_short_beside_the_cards(tv):
    deal = stacked(dealt(None, "best"), socks=" ".join(SOCKS))
    scene = sit_down(tv, replace(deal, players=(LONGEST, *deal.players[1:])))
    until_asked(tv, scene)
    for sock in SOCKS:
        assert tv.sees(about_text(DECK, sock))
        tv.press("right")


def test_a_block_looks_and_sounds_the_same_to_the_room_with_or_without_a_wilbur(tv):
    def what_the_room_gets(ghost):
        deal = stacked(
            dealt(None, None),
            socks="whities toe toe toe toe toe toe " + "kid " * 7,
            ghosts=f"dave {ghost}",
        )
        scene = sit_down(tv, deal)
        for _ in range(2):
            lay_the_last_three(until_asked(tv, scene).press("space"))
        cover = pixels(until_asked(tv, scene))
        assert tv.sees("Bo’s eyes only")
        tv.audio.cues.clear()
        assert tv.press("space").sees("Block with Wilbur") == (ghost == "wilbur")
        assert tv.sees("I have no Wilbur") == (ghost != "wilbur")
        assert later(tv).press("space").sees("Bo loses a Kid Sock")
        return cover, list(tv.audio.cues)

    assert what_the_room_gets("wilbur") == what_the_room_gets("caitlin")


def test_a_seat_waits_for_its_sleeping_phone_and_can_be_taken_at_the_screen(tv):
    scene = sit_down(tv, dealt(None, None))
    for number, token in enumerate(scene.table.room.tokens):
        scene.table.room.admit(token, f"phone {number}")
    scene.table.room.connected = frozenset({ANN, BO})
    assert later(tv, 6).sees("Waiting for Ann and Bo to lay three socks")
    scene.table.room.connected = frozenset({ANN})
    assert later(tv).sees("Wake Bo’s phone")
    assert tv.press("space").sees("Bo’s eyes only")
    scene.table.room.connected = frozenset({ANN, BO})
    assert later(tv).sees("Waiting for Ann and Bo")
    assert tv.press("escape").choose("Play Ann’s turn").sees("Ann’s eyes only")


def test_a_game_that_was_left_is_resumed_with_the_same_hand(tv):
    scene = sit_down(tv, dealt(None, None))
    lay_the_last_three(until_asked(tv, scene).press("space"))
    hand = scene.table.hand(BO)
    tv.act(BACK).choose("Save and leave")
    assert tv.host.phone_bridge.room is None
    assert tv.choose("Resume").sees("Bo’s eyes only")
    assert tv.scene.table.hand(BO) == hand


def test_another_game_keeps_the_seats_and_moves_the_first_player_on(tv):
    scene = sit_down(tv, dealt("best", "random"))
    tokens = list(scene.table.room.tokens)
    while later(tv, 6).scene is scene:
        pass
    assert Cue.WIN in tv.audio.cues
    for _ in range(5):  # Still hurrying the scores along.
        assert isinstance(later(tv.press("space"), 0.7).scene, Result)
    later(tv).choose("Rematch")
    assert isinstance(tv.scene, CardTableScene)
    assert tv.sees("Round 1: Bo goes first")
    assert tv.host.phone_bridge.room.tokens == tokens


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("socks", ["kid kid toe", "dress ankle kid " * 4, EVERY_KIND * 2])
def test_a_crowded_dryer_keeps_its_cards_inside_and_shows_every_value(tv, players, socks):
    lane, load, canvas = lanes(players)[0], cards(socks), tv.window.canvas
    box = lane.load(lane.dryer)
    laid_out = tuple(zip(load, spread(box, load), strict=True))
    half = CardWidth.TABLE / 2
    assert all(box.x <= x - half and x + half <= box.right + 0.01 for _, (x, _) in laid_out)
    heaps = Counter(laid_out)
    for (sock, (x, y)), (_, (next_x, next_y)) in pairwise(heaps):
        value_width = canvas.text_width(str(DECK.values(sock)[0]), Size.SMALL)
        assert y != next_y or next_x - x >= 10 + value_width
    canvas.clear()
    draw_load(canvas, laid_out, DECK)
    counts = [int(writing.text.removeprefix("×")) for writing in canvas.writings]
    assert len(heaps) - len(counts) + sum(counts) == len(load)


def test_a_cached_table_is_the_same_as_one_drawn_afresh(tv):
    scene, canvas = sit_down(tv, dealt(None, "random", "random", seed=3)), tv.window.canvas
    for action in Random(1).choices((OK, OK, NO), k=150):
        later(tv, 0.45).loop.draw()
        cached_drawing = list(canvas.marks)
        canvas.clear()
        tv.loop.draw()
        assert canvas.marks == cached_drawing
        scene.on_action(action)
    assert scene.table.show.table.round > 1


def test_with_reduced_motion_each_event_is_a_still_picture(tv):
    tv.ui.settings.change(reduced_motion=True)
    scene = sit_down(tv, dealt("best", "best"))
    while scene.table.show.table.round < 3:
        later(tv.press("space"), 0 if scene.table.show.event else 1).loop.draw()
        show, marks = scene.table.show, list(tv.window.canvas.marks)
        later(tv, 0.2).loop.draw()
        assert scene.table.show is not show or tv.window.canvas.marks == marks


def test_cards_fly_from_where_they_were_to_where_they_went():
    game = Laundrette().put(ANN, ghosts="wilbur").lay("kid toe toe")
    game.does(ANN, "steal", "wilbur").does(ANN, "take", "kid", at=BO).next_round()
    tables = {beat.event.kind: at for at, beat in enumerate(game.board.beats)}

    def flying(kind):
        before, after = (
            placed_cards(tabletop(game.board.beats[tables[kind] + step].board)) for step in (-1, 0)
        )
        ends = [each.end.at for each in flights(before, after)]
        assert ends == sorted(ends), "cards overlap from left to right"
        starts = {card.at: (card.seat, card.place) for card in before}
        return sorted(
            (each.face, starts[each.start], (each.end.seat, each.end.place))
            for each in flights(before, after)
            if each.number is not None
        )

    assert flying("stolen") == [("kid", (BO, "washer"), (ANN, "washer"))]
    assert flying("moved") == [
        *[("kid", (ANN, "washer"), (ANN, "dryer"))] * 2,
        ("mismatched", (BO, "washer"), (BO, "dryer")),
    ]

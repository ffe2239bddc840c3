from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from sockgame.supernatural.deal import draw_lots, who_may_start
from sockgame.supernatural.deck import deck_faults
from sockgame.supernatural.engine import set_up
from sockgame.words.supernatural.cards import fault_text
from sockgame.words.supernatural.guide import set_up_steps
from tests.support.laundrette import DECK, dealt


@pytest.mark.parametrize(
    ("players", "in_play", "draw_pile", "ghosts"),
    [(2, 68, 49, 14), (3, 72, 46, 18), (4, 76, 43, 23)],
)
def test_the_piles_suit_the_number_of_players(players, in_play, draw_pile, ghosts):
    board = set_up(dealt(*[None] * players))
    assert [len(seat.socks) for seat in board.seats] == [7] * players
    assert (len(board.sock_pile), len(board.ghost_pile)) == (draw_pile, ghosts)
    assert len(board.deal.socks) + len(board.lost) == in_play


@pytest.mark.parametrize(
    ("players", "left"), [(2, (4, 3, 5, 5)), (3, (6, 5, 7, 7)), (4, (8, 8, 9, 9))]
)
def test_smaller_games_box_some_wilburs_caitlins_whities_and_dirty_socks(players, left):
    deal = dealt(*[None] * players)
    counts = Counter(deal.socks + deal.ghosts)
    assert tuple(counts[card] for card in ("wilbur", "caitlin", "whities", "dirty")) == left


def test_one_of_three_tonys_is_always_at_the_bottom():
    for seed in range(50):
        ghosts = dealt(None, None, seed=seed).ghosts
        assert (ghosts[-1], ghosts.count("tony")) == ("tony", 3)


def test_five_different_socks_start_in_the_lost_pile():
    assert sorted(dealt(None, None).lost) == ["ankle", "dress", "kid", "mismatched", "toe"]


def test_the_one_player_in_mismatched_socks_starts():
    assert who_may_start([False, True, False]) == (1,)


def test_two_in_mismatched_socks_settle_it_between_them():
    assert who_may_start([True, False, True]) == (0, 2)


def test_with_more_than_two_in_mismatched_socks_anyone_may_start():
    assert who_may_start([True, False, True, True]) == (0, 1, 2, 3)


def test_with_nobody_in_mismatched_socks_anyone_may_start():
    assert who_may_start([False] * 3) == (0, 1, 2)


def test_lots_are_fair():
    rng = Random(1)
    drawn = Counter(draw_lots(3, rng) for _ in range(3000))
    assert sorted(drawn) == [0, 1, 2]
    assert min(drawn.values()) > 900


def test_the_set_up_for_the_real_cards_says_what_goes_in_the_box():
    words = " ".join(step.detail for step in set_up_steps(2))
    assert "4 Wacky Wilburs and 5 Caring Caitlins" in words
    assert "4 Dirty Socks and 4 Tighty Whities" in words
    assert "Put" not in " ".join(step.detail for step in set_up_steps(4))


def test_the_placeholder_deck_agrees_with_the_rulebook():
    assert deck_faults(DECK) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"dress": {"cards": 11}}, "The socks add up to 77 cards; the box holds 76"),
        ({"dave": {"cards": 3}}, "The ghosts add up to 22 cards; the box holds 23"),
        ({"tony": {"cards": 4}, "dave": {"cards": 3}}, "is 4; the rulebook says 3"),
        ({"kid": {"pair": 9}}, "is 9; the rulebook says 8"),
        ({"caitlin": {"cards": 4}, "dave": {"cards": 8}}, "Caitlin: the set-up needs at least 5"),
        ({"toe": {"cards": 0}, "dress": {"cards": 20}}, "Toe Sock: the set-up needs at least 1"),
        ({"ankle": {"pair": 4}}, "a pair must be worth more than two singles"),
        ({"mismatched": {"three": 5}}, "three must be worth more than a pair"),
        ({"whities": {"single": 0}}, "less than nothing"),
    ],
)
def test_an_owners_numbers_are_checked(changes, fault):
    entries = {card: replace(getattr(DECK, card), **new) for card, new in changes.items()}
    (found,) = deck_faults(replace(DECK, **entries))
    assert fault in fault_text(found)

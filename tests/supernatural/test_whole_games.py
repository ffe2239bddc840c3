"""What must hold in every game, over thousands of them."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from sockgame.supernatural.board import EventKind, QuestionKind
from sockgame.supernatural.bots import best_bot, random_bot
from sockgame.supernatural.choices import legal_choices, waiting_for
from sockgame.supernatural.deal import leaders
from sockgame.supernatural.deck import GHOSTS, unturned
from sockgame.supernatural.engine import set_up
from sockgame.supernatural.simulation import simulate, take_a_turn
from sockgame.supernatural.views import seat_view, tabletop
from sockgame.words.supernatural.events import narrate
from sockgame.words.supernatural.questions import offer, waiting_text
from tests.support.laundrette import DECK, dealt, with_hidden_cards_swapped


def each_question(players, seed, *, watched=False):
    """The board at every question of a game and at its end. Every fifth game has a `best`."""
    bots = [random_bot if seed % 5 else best_bot] + [random_bot] * (players - 1)
    board = set_up(dealt(*[None] * players, seed=seed, first=seed % players), watched=watched)
    rng = Random(seed)
    for _ in range(400):
        yield board
        if board.question is None:
            return
        take_a_turn(board, bots, rng)
    raise AssertionError(f"game {seed} did not end")


def every_card(board):
    found = board.sock_pile + board.ghost_pile + board.lost + board.spent
    for s in board.seats:
        found += s.socks + s.ghosts + s.laid + s.aside + s.dryer + s.basket
        found += map(unturned, s.washer)
    return sorted(found)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_card_is_always_in_exactly_one_place_and_every_game_ends(players):
    in_play = sorted(DECK.in_play(players).elements())
    for seed in range(1000):
        for board in each_question(players, seed, watched=seed < 50):
            assert every_card(board) == in_play
        assert (board.phase, board.ghost_pile, board.spent.count("tony")) == ("over", [], 3)
        assert all(every_card(beat.board) == in_play for beat in board.beats or ())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_view_changes_when_the_cards_hidden_from_it_do(players):
    rng, swaps_that_mattered = Random(0), 0
    for seed in range(25):
        for board in each_question(players, seed):
            twin = with_hidden_cards_swapped(board, rng)
            assert tabletop(twin) == tabletop(board)
            for seat in range(players):
                view = seat_view(board, seat)
                assert seat_view(with_hidden_cards_swapped(board, rng, seen_by=seat), seat) == view
                swaps_that_mattered += seat_view(twin, seat) != view
    assert swaps_that_mattered > 1000


@pytest.mark.parametrize("players", [2, 4])
def test_an_event_names_only_cards_that_are_or_just_were_face_up(players):
    def face_up(board):
        seats = tabletop(board).seats
        return Counter(unturned(c) for s in seats for c in s.aside + s.washer + s.dryer + s.basket)

    for seed in range(60):
        *_, board = each_question(players, seed, watched=True)
        for before, beat in zip(board.beats, board.beats[1:], strict=False):
            named = Counter(map(unturned, beat.event.cards))
            assert named <= face_up(beat.board) | face_up(before.board)
            if beat.event.kind in ("kid", "pair", "no-pair", "refill"):
                assert not named
            if beat.event.cause in GHOSTS:
                assert beat.event.cause in beat.board.spent


def test_every_event_and_question_has_its_words_and_every_choice_is_on_offer():
    events, questions = set(), set()
    for seed in range(90):
        for board in each_question(2 + seed % 3, seed, watched=True):
            for seat in waiting_for(board):
                questions.add(board.question.kind)
                asked, choices = offer(seat_view(board, seat)), legal_choices(board, seat)
                assert waiting_text(tabletop(board)).headline.startswith("Waiting for")
                if asked.picking:
                    assert all(Counter(c.cards) <= Counter(asked.picking.cards) for c in choices)
                else:
                    assert tuple(button.choice for button in asked.buttons) == choices
                    assert len({button.label for button in asked.buttons}) == len(choices)
        for beat in board.beats:
            events.add(beat.event.kind)
            assert narrate(beat.event, tabletop(beat.board)).headline
    assert events == set(get_args(EventKind))
    assert questions == set(get_args(QuestionKind)) - {"snatch", "shuffle"}


@pytest.mark.parametrize("seat", [0, 1])
def test_best_beats_random_in_three_games_out_of_four_from_either_seat(seat):
    bots = ["best", "random"] if seat == 0 else ["random", "best"]
    wins = sum(leaders(board.scores) == (seat,) for board in simulate(bots, DECK, 300, seed=7))
    assert wins >= 225


def test_best_only_ever_makes_a_legal_choice():
    for seed in range(30):
        for board in each_question(2 + seed % 3, seed):
            for seat in waiting_for(board):
                assert best_bot(seat_view(board, seat), Random(0)) in legal_choices(board, seat)

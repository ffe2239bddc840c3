"""Each ghost's rule, the rulings on it, and the end of the game."""

import pytest

from sockgame.supernatural.board import Choice
from sockgame.supernatural.choices import PASS
from sockgame.supernatural.deal import leaders
from sockgame.supernatural.views import tabletop
from sockgame.words.supernatural.events import result_text
from tests.support.laundrette import ANN, BO, CY, PLAIN, Laundrette, cards

DAVES = "dave " * 20


def test_each_player_may_play_one_ghost_a_round_in_turn_order():
    game = Laundrette(3, first=CY).put(CY, ghosts="wilbur wilbur").lay()
    game.does(CY, "steal", "wilbur").does(CY, "take", "kid", at=BO).does(BO, "pass")
    assert game.asks == ("ghost", ANN)
    assert game.does(ANN, "pass").does(BO, "pass").asks[0] != "ghost"


@pytest.mark.parametrize("ghost", ["wilbur", "caitlin"])
def test_wilbur_and_caitlin_take_a_sock_from_an_opponents_washer_never_a_dryer(ghost):
    game = Laundrette().put(ANN, ghosts=ghost).put(BO, dryer="ankle").lay("toe toe toe")
    game.does(ANN, "steal", ghost)
    assert game.choices == tuple(Choice("take", (sock,), BO) for sock in cards(PLAIN))
    game.does(ANN, "take", "kid", at=BO).does(BO, "pass")
    assert (game.washer(ANN), game.washer(BO)) == (
        cards("toe toe toe kid"),
        cards("toe mismatched"),
    )
    assert ghost not in game[ANN].ghosts


@pytest.mark.parametrize("ghost", ["wilbur", "caitlin"])
def test_a_taken_toe_sock_starts_its_washes_again(ghost):
    game = Laundrette().put(ANN, ghosts=ghost).put(BO, washer="turned-toe").lay("dress " * 3)
    game.does(ANN, "steal", ghost).does(ANN, "take", "turned-toe", at=BO).next_round()
    assert (game.washer(ANN), game.dryer(ANN)) == (("turned-toe",), ())


def test_caitlin_may_instead_pick_up_to_two_lost_socks_which_do_not_act():
    game = Laundrette(lost="kid dress ankle toe").put(ANN, ghosts="caitlin").lay("toe toe toe")
    game.does(ANN, "search", "caitlin")
    assert {len(choice.cards) for choice in game.choices} == {0, 1, 2}
    game.does(ANN, "take", "dress ankle")
    assert (game.washer(ANN), game.dryer(ANN)) == (cards("toe toe toe dress ankle"), ())
    assert game.board.lost == ["kid", "toe"]


def test_a_ghost_with_nothing_to_take_cannot_be_played():
    game = Laundrette(lost="").put(ANN, ghosts="wilbur caitlin").lay(PLAIN, "dress " * 3)
    assert game.choices == (PASS, Choice("guard", ("dave",)))


@pytest.mark.parametrize("thief", ["wilbur", "caitlin"])
def test_wilbur_blocks_a_theft_out_of_turn(thief):
    game = Laundrette().put(ANN, ghosts=thief).put(BO, ghosts="wilbur").lay()
    game.does(ANN, "steal", thief).does(ANN, "take", "kid", at=BO).does(BO, "block", "wilbur")
    assert game.washer(BO) == game.washer(ANN) == cards(PLAIN)
    assert game.board.spent == ["wilbur", thief]


def test_wilbur_blocks_a_loss_but_the_whities_stay():
    game = Laundrette().put(BO, ghosts="wilbur").lay("whities toe toe")
    game.luck_picks("kid").does(BO, "block", "wilbur")
    assert game.washer(BO) == cards(f"{PLAIN} whities")


def test_blocks_have_no_limit_and_do_not_use_up_the_rounds_ghost():
    game = Laundrette().put(BO, ghosts="wilbur wilbur wilbur").lay("whities whities toe")
    for _ in range(2):
        game.luck_picks("kid").does(BO, "block", "wilbur")
    assert Choice("steal", ("wilbur",)) in game.until("ghost", BO).choices


def test_a_block_cannot_be_blocked():
    game = Laundrette().put(ANN, ghosts="wilbur wilbur").put(BO, ghosts="wilbur").lay()
    game.does(ANN, "steal", "wilbur").does(ANN, "take", "kid", at=BO).does(BO, "block", "wilbur")
    assert game.asks == ("ghost", BO)


def test_wilbur_blocks_only_for_his_own_player():
    game = Laundrette(3).put(ANN, ghosts="caitlin").put(CY, ghosts="wilbur").lay()
    game.does(ANN, "steal", "caitlin").does(ANN, "take", "kid", at=BO).does(BO, "pass")
    assert game[ANN].washer.count("kid") == 2


def test_waiting_for_a_block_looks_the_same_with_or_without_a_wilbur():
    games = [
        Laundrette().put(BO, ghosts=ghost).lay("whities toe toe").luck_picks("kid")
        for ghost in ("wilbur", "caitlin")
    ]
    assert [game.asks for game in games] == [("block", BO)] * 2
    assert tabletop(games[0].board) == tabletop(games[1].board)
    assert games[1].choices == (PASS,)


def test_a_player_with_no_ghosts_at_all_is_not_asked_to_block():
    game = Laundrette().put(ANN, ghosts="wilbur").lay().put(BO, ghosts="")
    game.does(ANN, "steal", "wilbur").does(ANN, "take", "kid", at=BO)
    assert ("stolen", ANN) in game.events


def guarded_by_dave():
    return Laundrette().lay().does(ANN, "guard", "dave").next_round()


def test_dave_does_not_protect_in_the_round_he_is_played():
    game = Laundrette().put(BO, ghosts="wilbur").lay().does(ANN, "guard", "dave")
    assert Choice("steal", ("wilbur",)) in game.choices


def test_dave_protects_through_the_whole_next_round_from_losses_and_thefts():
    game = guarded_by_dave().put(BO, ghosts="wilbur caitlin").lay(PLAIN, "whities whities toe")
    assert game.washer(ANN) == cards(f"turned-toe {PLAIN} whities whities")
    assert "steal" not in {choice.act for choice in game.until("ghost", BO).choices}


def test_daves_protection_ends_after_that_round():
    game = guarded_by_dave().lay().next_round().lay(PLAIN, "whities toe toe")
    assert game.asks == ("snatch", ANN)


def test_dave_does_not_stop_negative_points():
    game = guarded_by_dave().put(ANN, washer="").lay("toe toe toe", "whities toe toe").next_round()
    before = game[ANN].score
    assert game.lay().next_round()[ANN].score == before - 3


def test_dave_does_not_stop_dirty_socks_or_tony():
    game = guarded_by_dave()
    game.board.ghost_pile.insert(0, "tony")
    game.lay(PLAIN, "dirty toe toe").does(BO, "break", "tony", at=ANN)
    game.does(BO, "throw", "dirty", at=ANN)
    assert (game[ANN].broken, game.dryer(ANN)) == (True, ())


@pytest.mark.parametrize("ghost", ["wilbur", "caitlin", "dave"])
def test_passing_is_the_first_choice_whichever_ghost_is_held(ghost):
    assert Laundrette(ghosts=f"{ghost} " * 9).lay().until("ghost", ANN).choices[0] == PASS


def test_tony_is_played_as_he_is_drawn_on_any_dryer():
    game = Laundrette(3, ghosts=f"tony {DAVES}").lay()
    assert game.asks == ("tony", ANN)
    assert [choice.target for choice in game.choices] == [BO, CY, ANN]
    assert (game[ANN].ghosts, game[BO].washer) == ([], [])


@pytest.mark.parametrize(("laid", "kept"), [("kid kid toe", 0), (PLAIN, 1)])
def test_no_replacement_is_drawn_for_tony(laid, kept):
    game = Laundrette(ghosts=f"tony {DAVES}").lay(laid).does(ANN, "break", "tony", at=BO)
    assert len(game[ANN].ghosts) == kept


def test_a_broken_dryer_keeps_its_socks_for_one_round_and_they_pair_with_what_arrives():
    game = Laundrette(ghosts=f"tony {DAVES}").put(BO, dryer="kid").lay(PLAIN, "kid toe toe")
    game.does(ANN, "break", "tony", at=BO).next_round()
    assert (game[BO].score, game.dryer(BO)) == (0, cards("kid kid"))
    assert game.lay().next_round()[BO].score == 8


def last_round(*lays, players=2):
    game = Laundrette(players, ghosts="tony").put(ANN, ghosts="wilbur caitlin dave")
    return game.put(ANN, dryer="kid").put(BO, dryer="toe toe").lay(*lays)


def test_after_the_last_tony_the_reveals_and_sock_effects_are_finished():
    game = last_round(PLAIN, "dress dirty kid").does(ANN, "break", "tony", at=ANN)
    assert (game.dryer(BO), game[BO].ghosts) == (cards("toe toe dress"), [])
    assert game.does(BO, "throw", "dirty", at=ANN).dryer(ANN) == ()


def test_in_the_last_lap_any_number_of_ghosts_bring_socks_straight_to_the_dryer():
    game = last_round().does(ANN, "break", "tony", at=BO)
    game.does(ANN, "steal", "wilbur").does(ANN, "take", "toe", at=BO)
    game.does(ANN, "search", "caitlin").does(ANN, "take", "kid toe")
    assert game.dryer(ANN) == cards("kid kid toe toe")


def test_dave_has_no_next_round_to_guard_in_the_last_lap():
    game = last_round().does(ANN, "break", "tony", at=BO)
    assert "guard" not in {choice.act for choice in game.choices}


def test_there_is_only_one_last_lap():
    game = last_round().put(BO, ghosts="caitlin").does(ANN, "break", "tony", at=BO)
    game.does(ANN, "pass").does(BO, "search", "caitlin").does(BO, "take", "kid")
    assert game.board.phase == "over"


def test_at_the_end_unbroken_dryers_score_and_washers_do_not():
    game = last_round().does(ANN, "break", "tony", at=BO).does(ANN, "pass")
    assert (game.board.phase, game.board.scores) == ("over", (3, 0))


def test_two_tonys_in_the_last_round_break_two_dryers():
    game = Laundrette(3, ghosts="tony tony").lay(*["dress kid toe"] * 3)
    game.does(ANN, "break", "tony", at=BO).does(ANN, "break", "tony", at=CY)
    assert game.board.scores == (2, 0, 0)


def test_the_most_points_win_and_a_tie_is_a_shared_win():
    assert leaders([4, 9, -2]) == (1,)
    assert leaders([9, 4, 9]) == (0, 2)
    assert result_text(["Ann", "Bo", "Cy"], [9, 4, 9]) == "Ann and Cy share the win!"

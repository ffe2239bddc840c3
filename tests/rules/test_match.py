import pytest

from sockgame.rules import inputs
from sockgame.rules.match.state import Phase
from sockgame.rules.wheel import DEFAULT_ITEMS, items_left, lay_wheel
from sockgame.words.match import Verdict, verdict_on
from tests.support.game import BLUE, RED, Game


def test_the_wheel_has_30_items_4_blanks_and_2_wrong_handed_spaces():
    wheel = lay_wheel()
    assert len(wheel) == 36
    assert items_left(wheel) == DEFAULT_ITEMS
    # Printed faces depend on these places.
    assert [i for i, space in enumerate(wheel) if space.special == "blank"] == [3, 15, 21, 33]
    assert [i for i, space in enumerate(wheel) if space.special == "wrong-handed"] == [9, 27]


def test_personal_and_switched_off_items_move_nothing():
    plain, ours = lay_wheel(), lay_wheel(off={"Cork"}, personal=["", "Acorn"])
    changed = [space for space, was in zip(ours, plain, strict=True) if space != was]
    assert [(s.item, s.special, s.off) for s in changed] == [
        ("Acorn", None, False),
        ("Cork", None, True),
    ]


def test_a_free_blank_offers_its_personal_item_among_the_choices():
    wheel = lay_wheel(personal=["Acorn"], free_blanks=True)
    assert wheel[3].special == "blank"
    assert "Acorn" in [item.name for item in items_left(wheel)]


def test_an_item_that_is_switched_off_means_spin_again_and_cannot_be_chosen(game):
    assert game.spin("Key").phase is Phase.SPIN
    assert game.spin("blank").do(inputs.Choose, "Key").phase is Phase.CHOOSE


def test_wrong_handed_ends_with_its_round(game):
    game.search("wrong-handed", "Cork").do(inputs.Void).find(RED)
    assert [played.wrong_handed for played in game.rounds] == [True, False]


def test_teams_spin_in_turn(game):
    assert game.play.standing.spinning_team == RED
    assert game.find(RED).play.standing.spinning_team == BLUE
    assert game.find(RED).play.standing.spinning_team == RED


def test_no_item_repeats_until_all_have_been_used():
    game = Game(no_repeats=True).find(RED, "Cork")
    assert game.spin("Cork").phase is Phase.SPIN
    game.find(RED, "Marble").find(BLUE, "Foot")
    assert game.spin("Cork").phase is Phase.CALLED


def test_a_second_slap_within_a_second_is_not_a_second_claim(game):
    game.search().slap(RED).slap(RED).slap(BLUE).reject().confirm()
    assert game.score == (0, 1)


@pytest.mark.parametrize(("apart_ms", "outcome"), [(1, "dead_heat"), (1.001, "found")])
def test_a_dead_heat_is_what_the_rig_cannot_tell_apart(game, apart_ms, outcome):
    game.search().down(RED).wait(apart_ms).down(BLUE).wait(100).confirm()
    assert game.last_round.outcome == outcome


def test_the_coarser_device_sets_the_dead_heat(game):
    game.do(inputs.Timing, BLUE, 0, 10_000).search().down(RED).wait(8).down(BLUE).wait(99).confirm()
    assert game.last_round.outcome == "dead_heat"


def test_rejecting_a_dead_heat_drops_both_claims(game):
    game.search().down(RED, BLUE).wait(100).reject()
    assert (game.phase, game.play.claims) == (Phase.SEARCH, ())


def test_confirm_waits_for_an_earlier_slap_that_is_still_bouncing(game):
    game.search().chatter(RED, ms=4).down(BLUE).chatter(RED, ms=8).confirm()
    assert game.score == (0, 0)
    assert game.down(RED).wait(10).score == (1, 0)


def test_a_faulty_button_leaves_the_finish_to_the_referee(game):
    game.search().chatter(RED, ms=150)
    assert (game.play.faulty_teams, game.play.claims) == ({RED}, ())


def test_a_foul_can_win_the_match_and_then_nothing_else_counts():
    game = Game(target=1).do(inputs.Foul, BLUE, "peeking")
    assert game.winner == RED
    assert game.do(inputs.Foul, RED, "twosies").find(BLUE).score == (1, 0)


def test_an_award_needs_a_call(game):
    assert game.do(inputs.Award, RED).score == (0, 0)
    assert game.spin("Foot").do(inputs.Award, RED).score == (2, 0)


def test_undoing_a_twitch_returns_to_the_call(game):
    game.spin("Cork").take_blocks().ready().lift(RED, before_go_ms=300).undo()
    assert (game.phase, game.score, game.play.item.name) == (Phase.CALLED, (0, 0), "Cork")
    assert not game.buttons[RED].down


def test_undoing_a_reject_brings_the_claim_back(game):
    assert game.search().slap(RED).reject().undo().confirm().score == (1, 0)


def test_undo_goes_all_the_way_back(game):
    fresh = game.play
    game.find(RED).spin("blank").do(inputs.Choose, "Foot").do(inputs.Award, BLUE)
    for _ in range(9):
        game.undo()
    assert game.play == fresh


def test_a_reversed_round_changes_hands_and_can_take_the_win_away():
    game = Game(target=2).find(RED).find(RED)
    game.do(inputs.Review, 0, "reverse", "Wrong item")
    assert (game.score, game.winner, game.phase) == ((1, 1), None, Phase.SPIN)
    assert game.undo().winner == RED


def test_a_review_can_end_the_match_at_an_earlier_round():
    game = Game(target=2).find(RED).find(BLUE).find(BLUE)
    game.do(inputs.Review, 1, "reverse", "Peeked")
    assert (game.score, game.winner) == ((2, 0), RED)


def test_a_replayed_round_scores_nothing_and_keeps_its_reason(game):
    game.find(RED).do(inputs.Review, 0, "replay", "The dog")
    assert (game.score, game.last_round.reviews[0].reason) == ((0, 0), "The dog")


def test_a_reversed_foul_accuses_nobody(game):
    game.do(inputs.Foul, RED, "twitching").do(inputs.Review, 0, "reverse", "Nudged")
    verdict = verdict_on(game.last_round, game)
    assert verdict == Verdict("Reversed on review", "Nudged", "1 point to Red", verdict.headline)

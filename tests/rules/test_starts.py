import pytest

from sockgame.rules import inputs
from sockgame.rules.match.state import Phase
from sockgame.words.match import verdict_on
from sockgame.words.numbers import margin_text
from tests.support.game import BLUE, RED, Game


@pytest.fixture
def counting(game):
    return game.spin("Cork").take_blocks().ready()


def test_leaving_the_block_before_go_gives_the_point_away(counting):
    counting.lift(RED, before_go_ms=84)
    assert counting.score == (0, 1)
    assert verdict_on(counting.last_round, counting).detail == "Red left the block 84 ms early"


@pytest.mark.parametrize(("early_ms", "score"), [(0.001, (0, 1)), (0, (0, 0))])
def test_the_line_is_go_itself(counting, early_ms, score):
    counting.until(before_go_ms=early_ms).up(RED).go().wait(200)
    assert counting.score == score


def test_a_go_that_is_given_late_moves_the_line(counting):
    counting.until(before_go_ms=-5).up(RED).wait(5).do(inputs.Go).wait(200)
    assert counting.score == (0, 1)
    assert counting.last_round.margin_us == 5_000


@pytest.mark.parametrize(("off_ms", "score"), [(39.999, (0, 0)), (40, (0, 1))])
def test_a_tremble_is_shorter_than_40_ms(counting, off_ms, score):
    counting.until(before_go_ms=500).up(RED).wait(off_ms).down(RED).wait(200)
    assert counting.score == score


def test_go_is_called_off_as_soon_as_a_lift_counts(counting):
    counting.until(before_go_ms=500).up(RED).wait(40)
    assert (counting.phase, counting.score) == (Phase.STOPPED, (0, 0))


@pytest.mark.parametrize(("behind_ms", "score"), [(0, (0, 0)), (100, (0, 0)), (100.001, (0, 1))])
def test_a_second_twitch_within_100_ms_was_not_provoked(counting, behind_ms, score):
    counting.until(before_go_ms=500).up(RED).wait(behind_ms).up(BLUE).wait(200)
    assert counting.score == score


def test_a_tremble_by_the_other_team_does_not_excuse_a_twitch(counting):
    counting.until(before_go_ms=500).up(RED).wait(90).up(BLUE).wait(20).down(BLUE).wait(200)
    assert counting.score == (0, 1)


def test_a_chattering_button_is_never_a_foul(counting):
    counting.until(before_go_ms=500).chatter(RED, ms=150).up(RED).wait(500)
    assert (counting.phase, counting.score) == (Phase.CALLED, (0, 0))
    assert counting.play.retake.why == "faulty-button"


def test_chatter_that_runs_on_past_go_takes_the_start_again(counting):
    counting.until(before_go_ms=20).chatter(RED, ms=20).go().chatter(RED, ms=120)
    assert (counting.phase, counting.score) == (Phase.CALLED, (0, 0))


def test_a_twitch_waits_for_an_earlier_button_that_turns_out_faulty(counting):
    counting.until(before_go_ms=500).chatter(RED, ms=10).up(BLUE).chatter(RED, ms=150).wait(500)
    assert (counting.phase, counting.score) == (Phase.CALLED, (0, 0))


def test_a_lift_that_began_before_ready_is_no_twitch(game):
    game.spin("Cork").take_blocks().up(RED).wait(5).ready().wait(500)
    assert game.score == (0, 0)


def test_a_spike_is_no_press_in_slap_mode():
    game = Game(buttons="slap").spin("Cork").ready().wait(100)
    game.down(RED).wait(2).up(RED).go()
    assert game.phase is Phase.SEARCH


def test_a_key_tap_counts_even_if_both_edges_share_a_time(game):
    game.do(inputs.Timing, BLUE, 0, 10_000).search().down(BLUE).up(BLUE).confirm()
    assert game.score == (0, 1)


def test_buttons_do_nothing_for_a_referee_who_judges_by_eye():
    game = Game(buttons="referee").search().slap(RED).confirm()
    assert (game.phase, game.score) == (Phase.SEARCH, (0, 0))


@pytest.mark.parametrize(
    ("margin_us", "resolution_us", "text"),
    [
        (84_340, 100, "84.3 ms"),
        (84_340, 1_000, "84 ms"),
        (84_340, 10_000, "about 80 ms"),
        (4_000, 10_000, "less than 10 ms"),
        (40, 100, "less than 0.1 ms"),
        (1_234_567, 10_000, "1.23 s"),
    ],
)
def test_a_margin_is_no_finer_than_its_device(margin_us, resolution_us, text):
    assert margin_text(margin_us, resolution_us) == text

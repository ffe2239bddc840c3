import json

import pytest

from sockgame.games import read_any_log
from sockgame.rules.evidence import ButtonTrace, Moment
from sockgame.rules.inputs import Review
from sockgame.words.timeline import timeline
from tests.support.programs import CASES

GO_US = 4_000_000


def logged(*entries, **options):
    """One round. An entry is its time from GO, what was done, who did it, its error."""
    teams = [{"name": "Red"}, {"name": "Blue"}]
    wheel = [{"item": "Cork"}]
    lines = [
        {"sockgame": 1, "game": "match", "teams": teams, "wheel": wheel, "options": options},
        {"t_us": 0, "do": "spin", "space": 0},
        {"t_us": 1_000_000, "do": "down", "team": 0},
        {"t_us": 1_100_000, "do": "down", "team": 1},
        {"t_us": 2_000_000, "do": "ready", "go_us": GO_US},
    ]
    for t_us, do, *more in entries:
        fields = dict(zip(("team", "error_us"), more, strict=False))
        lines.append({"t_us": GO_US + t_us, "do": do} | fields)
    return read_any_log(map(json.dumps, lines))


def last_round(log):
    match = log.judged()
    return timeline(match, len(match.rounds) - 1, log.inputs)


AWAY = ((0, "go"), (212_000, "up", 1), (260_000, "up", 0))
CLOSE_FINISH = (
    *AWAY, (3_000_000, "down", 0), (3_000_400, "up", 0), (3_000_900, "down", 0),
    (3_012_300, "down", 1), (5_000_000, "confirm"),
)  # fmt: skip


def test_a_close_finish_shows_every_raw_edge_and_the_margin_from_the_first():
    seen = last_round(logged(*CLOSE_FINISH, dead_heat_us=100))
    start, finish = seen.close_ups
    assert finish.lanes == (
        ButtonTrace(False, (3_000_000, 3_000_400, 3_000_900)), ButtonTrace(False, (3_012_300,)),
    )  # fmt: skip
    assert finish.finding == "Red slapped first, by 12.3 ms"
    assert start.finding == "A clean start: the first hand left 212.0 ms after GO"
    assert [(line.t_us, line.text, line.is_go) for line in seen.whole.lines] == [
        (-2_000_000, "Ready", False),
        (0, "GO", True),
    ]
    assert seen.resolution == "The buttons time to within 0.1 ms"


def test_a_margin_is_never_finer_than_the_device():
    seen = last_round(logged(*CLOSE_FINISH, dead_heat_us=10_000))
    assert seen.close_ups[1].finding == "Red slapped first, by about 10 ms"


def test_a_twitch_is_shown_against_the_go_that_was_due():
    (start,) = last_round(logged((-84_000, "up", 0))).close_ups
    assert start.finding == "Red left the block 84 ms before GO was due"
    assert start.moments == (Moment(-84_000, 0, "twitch"),)
    assert start.lanes == (ButtonTrace(True, (-84_000,)), ButtonTrace(True, ()))


def test_a_rejected_slap_is_shown_as_one():
    seen = last_round(
        logged(*AWAY, (2_000_000, "down", 0), (3_000_000, "down", 1), (4_000_000, "reject"),
               (5_000_000, "confirm"))
    )  # fmt: skip
    assert [(m.team, m.kind) for m in seen.whole.moments] == [(0, "rejected"), (1, "slap")]
    assert seen.whole.finding == "Rejected: Red at 2.000 s"
    assert seen.close_ups[1].finding == "Blue slapped at 3.000 s, with no other claim standing"


def test_a_dead_heat_can_be_given_to_either_team():
    seen = last_round(
        logged(*AWAY, (2_000_000, "down", 0), (2_000_400, "down", 1), (3_000_000, "confirm"))
    )
    assert seen.close_ups[1].finding == "Too close to part: within 1 ms of each other"
    assert [each.label for each in seen.remedies] == ["Uphold", "Give it to Red", "Give it to Blue"]


def test_each_remedy_says_what_it_would_do_to_the_match():
    seen = last_round(logged(*CLOSE_FINISH, target=1))
    assert [each.effect for each in seen.remedies] == [
        "The score stays Red 1 – 0 Blue",
        "The score becomes Red 0 – 1 Blue: the match goes to Blue",
        "The score becomes Red 0 – 0 Blue, and the match is to be played on",
    ]


def test_a_review_changes_the_verdict_and_not_the_evidence():
    log = logged(*CLOSE_FINISH)
    before = last_round(log)
    log.inputs.append(Review(20_000_000, 0, "reverse", "It was the thimble"))
    after = last_round(log)
    assert (after.whole, after.close_ups) == (before.whole, before.close_ups)
    assert after.verdict == "On review: 1 point to Blue"
    assert after.reviews == ("Reversed: It was the thimble",)


@pytest.mark.parametrize("case", sorted(CASES.glob("matches/*.jsonl")), ids=lambda path: path.stem)
def test_the_timeline_of_any_round_agrees_with_its_ruling(case):
    log = read_any_log(case.read_text(encoding="utf-8").splitlines())
    match = log.judged()
    for index, played in enumerate(match.rounds):
        seen = timeline(match, index, log.inputs)
        assert all(strip.from_us < strip.to_us for strip in (seen.whole, *seen.close_ups))
        if played.find_us is not None:
            slaps = [moment for moment in seen.close_ups[-1].moments if moment.kind == "slap"]
            assert slaps[0] == Moment(played.find_us, played.team, "slap")
        elif played.margin_us is not None:
            assert seen.close_ups[0].moments[0] == Moment(
                -played.margin_us, 1 - played.team, "twitch"
            )


def test_a_foul_names_the_offender_and_its_close_up_stops_short_of_the_next_round():
    seen = last_round(logged((-1_500_000, "up", 0), (400_000, "down", 0)))
    assert seen.verdict == "Twitching by Red. 1 point to Blue"
    assert seen.close_ups[0].lanes[0] == ButtonTrace(True, (-1_500_000,))


def test_a_lift_on_a_phone_that_may_not_have_been_early_is_called_neither_early_nor_clean():
    seen = last_round(
        logged((-12_000, "up", 0, 25_000), (0, "go"), (260_000, "up", 1, 25_000),
               (3_000_000, "down", 0, 25_000), (5_000_000, "confirm"))
    )  # fmt: skip
    start, finish = seen.close_ups
    assert start.finding == "No twitch: Red moved too close to GO to call (timed to within 30 ms)"
    assert start.moments == ()
    assert [(band.from_us, band.to_us) for band in start.bands] == [(-37_000, 13_000)]
    assert finish.finding.startswith("Red slapped at 3.0 s")
    assert seen.resolution.startswith("Timed to within 30 ms")


def test_a_certain_twitch_on_a_phone_is_given_no_more_finely_than_its_error():
    (start,) = last_round(logged((-284_000, "up", 0, 25_000))).close_ups
    assert (
        start.finding == "Red left the block about 0.3 s before GO was due (timed to within 30 ms)"
    )


def test_slaps_on_phones_whose_bands_touch_are_too_close_to_part():
    slaps = (3_000_000, "down", 0, 25_000), (3_045_000, "down", 1, 25_000)
    seen = last_round(logged(*AWAY, *slaps, (5_000_000, "confirm")))
    assert seen.close_ups[1].finding == "Too close to part: within 50 ms of each other"

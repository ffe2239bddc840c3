from sockgame.rules.records import Trial
from sockgame.words.records import trial_result


def test_the_gap_is_that_between_the_times_as_they_are_shown():
    best = Trial(5, 21_804_000, "", ())
    assert trial_result(12_996_000, best) == (
        "A new best time!",
        "8.80 s quicker than your old best",
    )

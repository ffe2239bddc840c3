"""Capitals stand for Hebrew letters, so that an editor shows each line in a known order."""

import pytest

from sockgame.words.direction import stretches
from sockgame.words.emoji import initial_of, split_at_emoji
from sockgame.words.numbers import score_line

HEBREW = str.maketrans("ABCDEFGH", "אבגדהוזח")


def as_seen(line):
    pieces = stretches(line.translate(HEBREW))
    seen = "".join(text[::-1] if right_to_left else text for text, right_to_left in pieces)
    return seen.translate({hebrew: capital for capital, hebrew in HEBREW.items()})


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("ABC", "CBA"),
        ("AB CD found it!", "DC BA found it!"),
        ("point to AB. CD spins", "point to BA. DC spins"),
        ("AB, CD and EF", "BA, DC and FE"),
        ("AB 3 – 2 CD", "BA 3 – 2 DC"),
        ("AB 10-12 CD", "BA 10-12 DC"),
        ("AB 4 3 – 2 AB 15", "4 BA 3 – 2 15 BA"),
        ("AB 12C wins", "C12 BA wins"),
        ("AB ١٢", "١٢ BA"),
        ("AB-CD · E'FG'", "DC-BA · 'GF'E"),
        ("AB C. found it", ".C BA found it"),
        ("AB’s turn", "BA’s turn"),
        ("“AB (CD 2)”", "“(2 DC) BA”"),
        ("AB (2 points)", "BA (2 points)"),
        ("1. AB 2.5 s", "1. BA 2.5 s"),
        ("ann AB CD bo", "ann DC BA bo"),
        ("to AB C…", "to …C BA"),
        ("AB 🇬🇧 wins", "🇬🇧 BA wins"),
    ],
)
def test_a_name_is_turned_round_and_its_sentence_is_not(typed, seen):
    assert as_seen(typed) == seen


def test_a_races_scores_stay_after_their_teams():
    line = score_line([name.translate(HEBREW) for name in ("AB", "CD 4", "owls")], [3, 2, 1])
    assert as_seen(line).replace("\u200e", "") == "BA 3, 4 DC 2, owls 1"


@pytest.mark.parametrize("emoji", ["🦊", "⚽", "❤️", "👍🏽", "🇬🇧", "1️⃣", "👨‍👩‍👧"])
def test_an_emoji_is_found_whole(emoji):
    assert split_at_emoji(f"1 → {emoji}{emoji} ★") == ["1 → ", emoji, "", emoji, " ★"]


def test_an_emoji_is_the_initial_of_a_name_with_no_letters():
    assert [initial_of(name) for name in ("🦊 cub", "🦊🦄", "!")] == ["C", "🦊", "?"]

"""A version 1 log, which every later release must judge alike."""

import json
from pathlib import Path

import pytest

from sockgame.games import read_any_log
from sockgame.rules.log import LogError
from sockgame.rules.race.report import report
from sockgame.words.race import describe

LINES = (Path(__file__).parent / "samples" / "race-1.jsonl").read_text("utf-8").splitlines()


def lane(team, splits_us, finish_us=None, *, forfeited=False, freezes=()):
    return {
        "team": team,
        "splits_us": splits_us,
        "finish_us": finish_us,
        "forfeited": forfeited,
        "freezes": list(freezes),
    }


def test_the_sample_as_json():
    assert report(read_any_log(LINES).judged()) == {
        "heat": 1,
        "seed": None,
        "score": [2, 2, 0],
        "finished": True,
        "winner": 1,
        "places": [2, 1, None],
        "list": [{"item": "Cork", "wrong_handed": False}, {"item": "Key", "wrong_handed": True}],
        "false_start": 1,
        "lanes": [
            lane(0, [4_000_000, 9_500_000], 9_500_000),
            lane(1, [7_000_000, 9_500_000], 9_500_000, freezes=["peeking"]),
            lane(2, [], forfeited=True),
        ],
        "run_offs": [
            {
                "list": [{"item": "Coin", "wrong_handed": False}],
                "false_start": None,
                "lanes": [lane(0, []), lane(1, [3_250_000], 3_250_000)],
            }
        ],
    }


def test_the_sample_in_words():
    lines = describe(read_any_log(LINES).judged())
    assert lines[2:7] == [
        "List: Cork, Key (wrong handed)",
        "Blue hit the button 84 ms early.",
        "Red: 9.500 s",
        "   1. Ann found Cork in 4.000 s",
        "   2. Cy found Key in 5.500 s",
    ]
    assert lines[-1] == "1st Blue, 2nd Red, Green forfeited."


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"teams": [{"name": "Red", "players": ["Ann"]}]}, "length >= 2"),
        ({"teams": [{"name": "Red"}, {"name": "Blue"}]}, "needs `players`"),
        ({"wheel": [{"item": "Cork"}]}, "has 1 switched on"),
        ({"entries": [{"item": {"name": "Cork"}}] * 2}, "a different item for each"),
        ({"seed": 7}, "`entries` must hold"),
        ({"wins": [1]}, "a number for each team"),
        ({"options": {"freeze": 1}}, "unknown field `freeze`"),
    ],
)
def test_a_set_up_that_cannot_be_raced_is_refused(fields, problem):
    with pytest.raises(LogError, match=f"line 1: .*{problem}"):
        read_any_log([json.dumps(json.loads(LINES[0]) | fields)])


def test_a_line_about_a_team_that_is_not_there_is_refused():
    with pytest.raises(LogError, match="line 2: `team` is 3"):
        read_any_log([LINES[0], '{"t_us": 1, "do": "forfeit", "team": 3}'])

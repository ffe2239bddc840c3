import json
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from sockgame.cli.main import sockgame

SAMPLES = Path(__file__).parents[1] / "supernatural" / "samples"


def run(*words, stdin=None):
    return CliRunner().invoke(sockgame, [str(word) for word in words], input=stdin)


def simulate(options):
    return run("supernatural", "simulate", *options.split())


def deck():
    return json.loads(run("supernatural", "deck", "--json").stdout)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_simulate_gives_each_games_scores_winners_and_rounds(players):
    games = json.loads(simulate(f"--players {players} --games 5 --seed 1 --json").stdout)["games"]
    assert len(games) == 5
    for game in games:
        assert len(game["scores"]) == players
        assert game["winners"] == [
            i for i, n in enumerate(game["scores"]) if n == max(game["scores"])
        ]
        assert 3 <= game["rounds"] <= 7


def test_the_same_seed_gives_the_same_games():
    first, again, other = (simulate(f"--games 4 --seed {seed} --json").stdout for seed in (1, 1, 2))
    assert first == again
    assert json.loads(first)["games"] != json.loads(other)["games"]


def test_bots_are_seated_in_the_order_given():
    lines = simulate("--bots random,best,random --games 30 --seed 1").stdout.splitlines()
    seats = [line.split() for line in lines[2:5]]
    assert max(seats, key=lambda seat: float(seat[-1]))[:2] == ["2", "best"]
    assert "Unofficial" in lines[-1]


def test_a_long_run_reports_progress_on_standard_error_only(monkeypatch):
    monkeypatch.setattr("sockgame.cli.supernatural.monotonic", count().__next__)
    result = simulate("--games 6 --json")
    assert "4 of 6 games, about 2 s to go" in result.stderr
    assert len(json.loads(result.stdout)["games"]) == 6


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--players 5", "--players"),
        ("--games 0", "--games"),
        ("--games 99999999999", "--games"),
        ("--bots best,clever", "no bot is called 'clever'; use best or random"),
        ("--players 3 --bots best,random", "2 bots for 3 seats"),
        ("--bots best,best,best,best,best", "5 bots for 4 seats"),
    ],
)
def test_a_mistake_in_the_options_is_named(options, says):
    result = simulate(options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_the_deck_marks_its_placeholders():
    rows = {
        line[:16].strip(): line[16:].split()
        for line in run("supernatural", "deck").stdout.splitlines()
    }
    assert (rows["Kid Sock"], rows["Terrible Tony"]) == (["12*", "3", "8"], ["3"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_owners_numbers_are_saved_used_and_can_be_reset(encoding):
    placeholder, before = deck(), simulate("--games 3 --seed 1 --json").stdout
    real = {**placeholder, "toe": {"cards": 10, "single": 20, "pair": 50}}
    shown = run("supernatural", "deck", "-", stdin=json.dumps(real).encode(encoding))
    assert "*" not in shown.stdout
    assert deck() == real
    assert simulate("--games 3 --seed 1 --json").stdout != before
    run("supernatural", "deck", "--reset")
    assert deck() == placeholder


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"cards": 14', '"cards": 15', "The socks add up to 77 cards"),
        ('"single": 4', '"single": "four"', "toe.single"),
        ('"dave"', '"david"', "david"),
        ("}}", "}", "this is not JSON"),
        ("{", " " * 70_000 + "{", "over 64 KiB"),
    ],
    ids=["total", "word", "unknown card", "cut short", "huge"],
)
def test_a_wrong_deck_is_refused_and_nothing_is_saved(tmp_path, home, old, new, says):
    (file := tmp_path / "mine.json").write_text(json.dumps(deck()).replace(old, new, 1))
    result = run("supernatural", "deck", file)
    assert result.exit_code == 2
    assert "mine.json" in result.stderr
    assert says in result.stderr
    assert not home.exists()


def test_a_version_1_saved_deck_opens_and_a_wrong_one_is_passed_over(home):
    home.mkdir()
    sample = (SAMPLES / "supernatural-deck.json").read_text()
    (home / "supernatural-deck.json").write_text(sample)
    assert deck()["dress"] == {"cards": 12, "single": 3, "pair": 7}
    (home / "supernatural-deck.json").write_text(sample.replace('"cards": 3', '"cards": 2'))
    assert "is not used. The ghosts add up to 22" in run("supernatural", "deck").stderr
    assert deck()["dress"]["cards"] == 10


@pytest.mark.parametrize(
    ("log", "scores", "line"),
    [
        ("game.jsonl", [4, 20, 20], "Ann 4, Bo 20, Cy 20. Bo and Cy share the win!"),
        ("real-cards.jsonl", [8, 2], "Round 1: Ann scores 8 for 2 Kid Socks"),
    ],
)
def test_a_version_1_log_replays_to_the_same_result_for_ever(log, scores, line):
    report = json.loads(run("replay", SAMPLES / log, "--json").stdout)
    assert (report["scores"], report["finished"]) == (scores, True)
    assert line in run("replay", SAMPLES / log).stdout


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"seat": 1', '"seat": 3', "`seat` is 3; this game's seats are 0 to 2"),
        ('"first": 0', '"first": 4', "line 1: `first` is 4"),
        ('"lost": ["', '"lost": ["kid", "', "line 1: `lost` does not hold"),
        ('"pair": 8', '"pair": 9', "`pair` of kid is 9; the nearest allowed is 8"),
        ('"act": "lay"', '"act": "cheat"', "line 2: "),
    ],
)
def test_a_log_that_misfits_its_deal_is_refused(old, new, says):
    result = run("replay", "-", stdin=(SAMPLES / "game.jsonl").read_text().replace(old, new, 1))
    assert result.exit_code == 2
    assert says in result.stderr


def test_a_play_or_a_stroke_of_luck_that_does_not_apply_has_no_effect():
    header, *lines = (SAMPLES / "game.jsonl").read_text().splitlines()
    strays = [
        '{"t_us": 0, "do": "luck", "pick": 0}',
        '{"t_us": 0, "do": "play", "seat": 1, "act": "pass"}',
    ]
    result = run("replay", "-", "--json", stdin="\n".join([header, *strays, *lines]))
    assert result.stdout == run("replay", SAMPLES / "game.jsonl", "--json").stdout

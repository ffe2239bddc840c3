"""Each folder here holds what one release stored and answered. None is ever edited."""

import json
import shutil
from pathlib import Path

import click
import pytest

from sockgame.cli.main import sockgame
from tests.support.programs import run, run_json

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/answers.json"))


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request, home):
    shutil.copytree(request.param / "home", home)
    return request.param


@pytest.fixture
def answers(release):
    return json.loads((release / "answers.json").read_text(encoding="utf-8"))


def as_far_as(now, then):
    """`now` without the keys that were added since `then`, which a release may do."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def test_its_commands_answer_alike(answers):
    for asked in answers["commands"] * 2:  # The second time, any migration has been made.
        result = run(*asked["args"], "--json")
        assert result.exit_code == 0, (asked["args"], result.stderr)
        assert "damaged" not in result.stderr
        assert as_far_as(json.loads(result.stdout), asked["json"]) == asked["json"]


def test_its_games_export_and_replay_alike(release, answers):
    for game_id, report in answers["replays"].items():
        log = (release / "logs" / f"{game_id}.jsonl").read_text(encoding="utf-8")
        assert run("export", game_id).stdout == log
        assert as_far_as(run_json("replay", "-", stdin=log), report) == report


def test_its_flags_are_all_still_there(answers):
    for words, flags in answers["flags"].items():
        command = sockgame
        for word in words.split():
            command = command.get_command(click.Context(command), word)
        options = command.get_params(click.Context(command))
        assert set(flags) <= {flag for option in options for flag in option.opts}, words

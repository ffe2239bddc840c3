"""Running `sockgame` and the system's programs from a test."""

import json
import shutil
import sys
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner

from sockgame.cli.main import sockgame

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
not_on_windows = partial(pytest.mark.skipif, sys.platform == "win32")
sets_an_open_file_aside = not_on_windows(reason="Windows will not move a file that is open")


def need(*programs):
    """Skip, visibly, where a program is missing. In CI a skip fails."""
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"needs {', '.join(missing)}; see .ci/debian-packages.txt")


def run(*args, stdin=None):
    return CliRunner().invoke(sockgame, [str(a) for a in args], stdin, catch_exceptions=False)


def run_json(*args, stdin=None):
    result = run(*args, "--json", stdin=stdin)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)

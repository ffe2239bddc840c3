"""`make test-wheels`: nobody needs a compiler. It asks the package index, and installs nothing."""

import subprocess
import sys

import pytest

from tests.support.programs import ROOT

PLATFORMS = (
    "x86_64-manylinux_2_35", "aarch64-manylinux_2_36", "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc", "x86_64-apple-darwin", "aarch64-apple-darwin",
)  # fmt: skip


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_dependency_has_a_wheel(platform, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "--native-tls", "--only-binary=:all:"]
    command += ["--python-platform", platform, "--python-version", python, "--no-python-downloads"]
    command += ["--constraint", "constraints.txt", "pyproject.toml"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

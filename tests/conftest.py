import os

import pytest
from hypothesis import HealthCheck, settings

from sockgame.text import ENGLISH
from sockgame.words.languages import room

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SOCKGAME_PHONES_HOST"] = "127.0.0.1"
os.environ["SOCKGAME_PHONES_PORT"] = "0"
os.environ["LANGUAGE"] = "en"
os.environ.pop("SOCKGAME_LANGUAGE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real saved games."""
    monkeypatch.setenv("SOCKGAME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def in_english_again():
    yield
    room.language, room.second = ENGLISH, None


@pytest.fixture
def tv(home):
    from tests.support.tv_driver import TvDriver

    tv = TvDriver(home)
    yield tv
    tv.close()


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


@pytest.fixture
def game():
    from tests.support.game import Game

    return Game()

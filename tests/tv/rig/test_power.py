"""PATH holds nothing but stand-ins, so no test here can shut this computer down."""

import pytest

from sockgame.tv.home import HomeScene
from tests.support.panel import Panel
from tests.support.programs import need


@pytest.fixture
def shut_down(tv, home, tmp_path, monkeypatch):
    need("sh")
    monkeypatch.setenv("PATH", str(tmp_path))
    log = tmp_path / "log"
    log.touch()

    def shut_down(*, confirm=None, **exit_codes):
        for name, code in exit_codes.items():
            script = f'#!/bin/sh\necho {name} "$@" >>"{log}"\necho Access denied >&2\nexit {code}\n'
            (tmp_path / name).write_text(script)
            (tmp_path / name).chmod(0o755)
        panel = Panel(home, tv=tv)
        panel.hardware.is_pi = True
        tv.open(HomeScene(tv.ui, tv.services))
        opened, open_scene = [], tv.ui.scenes.open
        tv.ui.scenes.open = lambda scene: (opened.append(scene), open_scene(scene))
        panel.wait(1).long_press().choose("Shut down")
        if confirm:
            panel.choose(confirm)
        for scene in opened:
            if hasattr(scene, "worker"):
                scene.worker.join()
        tv.wait(ms=50)
        return log.read_text().splitlines()

    return shut_down


def test_two_buttons_shut_the_pi_down(tv, shut_down):
    assert shut_down(systemctl=0, sudo=0) == ["systemctl --no-ask-password poweroff"]
    assert tv.press("escape").sees("safe to unplug") and tv.untidy() == []


def test_sudo_is_tried_where_the_console_has_no_such_right(shut_down):
    assert shut_down(systemctl=1, sudo=0)[1:] == ["sudo -n systemctl poweroff"]


def test_a_refusal_is_shown_with_its_remedy_and_the_game_goes_on(tv, shut_down):
    shut_down(systemctl=1)
    assert tv.sees("Access denied") and tv.sees("setup.sh")
    assert isinstance(tv.press("return").scene, HomeScene)


def test_a_shutdown_that_never_comes_gives_the_tv_back(tv, shut_down):
    shut_down(systemctl=0)
    assert tv.wait(61).sees("It would not shut down")


def test_it_asks_again_while_scores_are_unsaved(tv, shut_down):
    tv.host.journal.problem = "Scores are not being saved (disk full)"
    assert shut_down(confirm="Keep playing", systemctl=0) == []

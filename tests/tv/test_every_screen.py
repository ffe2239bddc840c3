"""The demo's match and its tour of the other screens, looked over as a whole."""

import re
from random import Random

import pytest

from sockgame.text import tr
from sockgame.tv.demo.show import Demo
from sockgame.tv.demo.tour import PUB_TEAMS
from sockgame.tv.kit.loop import FRAME_US
from sockgame.words.languages import room, said
from tests.support.pseudo_language import PseudoLanguage
from tests.support.tv_driver import TvDriver

MEANT = ("Find the…", "Your own…")
# Names, a game's id, and the name of an emoji, which another package translates.
OWN_WORDS = (
    "((Ann|Bo|Grandad|Mum|Zoë|Bobbin|Darner)(, )?)+|Pub night .*|Toy car|English|The Sock Game|"
    "Supernatural Socks|[0-9a-f]{10}|Oncoming police|car|"
) + "|".join(team.name for team in PUB_TEAMS)


def tour(tv, look):
    Demo(tv.ui, tv.services, Random(1), look, tour=True)
    while tv.ui.scenes:
        tv.wait(1)


@pytest.mark.parametrize("size", [(1920, 1080), (800, 600)])
def test_no_screen_has_cut_overlapping_or_stale_words(home, size):
    assert faults_on_the_tour(home, size) == {}


def test_every_screen_holds_a_longer_language_and_has_no_unmarked_words(home):
    room.language = pseudo = PseudoLanguage()
    assert faults_on_the_tour(home, (960, 540)) == {}
    assert {text for text in pseudo.unmarked if not re.fullmatch(OWN_WORDS, text)} == set()


def faults_on_the_tour(home, size):
    tv, faults, seen = TvDriver(home, size), {}, []
    tv.loop.frame_us = 250_000
    meant = [said(tr(text)) for text in MEANT]

    def look(name):
        canvas, untidy = tv.window.canvas, tv.untidy()
        cached_drawing = canvas.writings
        canvas.clear()  # Nothing is remembered from an empty frame.
        tv.loop.draw()
        cut = [w.text for w in cached_drawing if w.text.endswith("…") and w.text not in meant]
        if wrong := [*untidy, *cut, *set(cached_drawing) ^ set(canvas.writings)]:
            faults[name] = wrong
        seen.append(name)

    tour(tv, look)
    tv.close()
    assert len(seen) > 50
    return faults


def test_with_reduced_motion_no_picture_changes_on_four_frames_running(tv, monkeypatch):
    tv.ui.settings.change(reduced_motion=True)
    changes_us, moving, present = [], set(), tv.window.present

    def watch(share):
        if changed := present(share):
            changes_us.append(tv.clock.now_us())
            recent_us = sorted(set(changes_us[-6:]))[-4:]
            if len(recent_us) == 4 and recent_us[-1] - recent_us[0] <= 3.5 * FRAME_US:
                moving.add(tv.scene.title)
        return changed

    monkeypatch.setattr(tv.window, "present", watch)
    tour(tv, lambda name: None)
    assert len(changes_us) > 200 and moving == set()

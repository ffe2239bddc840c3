"""The demo's match and its tour of the other screens, looked over as a whole."""

from random import Random

import pytest

from sockgame.tv.demo.show import Show
from sockgame.tv.kit.loop import FRAME_US
from tests.support.sofa import Sofa

MEANT = ("Find the…", "Your own…")


def tour(sofa, look):
    Show(sofa.studio, Random(1), look, tour=True)
    while sofa.studio.scenes:
        sofa.wait(1)


@pytest.mark.parametrize("size", [(1920, 1080), (800, 600)])
def test_no_screen_has_cut_overlapping_or_stale_words(home, size):
    sofa, faults, seen = Sofa(home, size), {}, []
    sofa.loop.frame_us = 250_000

    def look(name):
        canvas, untidy = sofa.window.canvas, sofa.untidy()
        remembered = canvas.writings
        canvas.clear()  # Nothing is remembered from an empty frame.
        sofa.loop.draw()
        cut = [w.text for w in remembered if w.text.endswith("…") and w.text not in MEANT]
        if wrong := [*untidy, *cut, *set(remembered) ^ set(canvas.writings)]:
            faults[name] = wrong
        seen.append(name)

    tour(sofa, look)
    sofa.close()
    assert len(seen) > 50 and faults == {}


def test_with_reduced_motion_no_picture_changes_on_four_frames_running(sofa, monkeypatch):
    sofa.studio.settings.change(reduced_motion=True)
    changes_us, moving, present = [], set(), sofa.window.present

    def watch(share):
        if changed := present(share):
            changes_us.append(sofa.clock.now_us())
            recent_us = sorted(set(changes_us[-6:]))[-4:]
            if len(recent_us) == 4 and recent_us[-1] - recent_us[0] <= 3.5 * FRAME_US:
                moving.add(sofa.scene.title)
        return changed

    monkeypatch.setattr(sofa.window, "present", watch)
    tour(sofa, lambda name: None)
    assert len(changes_us) > 200 and moving == set()

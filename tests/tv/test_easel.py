import threading

import pygame
import pytest

from sockgame.tv.kit.easel import Easel, Need
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.scene import Scene
from sockgame.tv.menus.home import HomeScene
from tests.support.sofa import Sofa

FRAME = Box(100, 100, 200, 200)


def catch_up(easel, need=Need.SOON):
    done = threading.Event()
    easel.do(done.set, need)
    easel.start()
    assert done.wait(60)


class Gallery(Scene):
    """Shows one colour's picture, which takes until `dry` is set to paint."""

    def __init__(self, studio):
        super().__init__(studio)
        self.colour, self.dry = "red", threading.Event()
        self.dry.set()

    def draw(self, canvas):
        colour = self.colour

        def paint(width, height):
            assert self.dry.wait(60)
            image = pygame.Surface((width, height))
            image.fill(colour)
            return image

        canvas.image(colour, FRAME, paint)


@pytest.fixture
def sofa(home):
    sofa = Sofa(home, easel=True)
    yield sofa
    sofa.close()
    sofa.window.close()


def in_the_frame(sofa):
    return sofa.window.surface.get_at((100, 100))


def test_the_first_frame_is_whole(sofa):
    assert in_the_frame(sofa.open(Gallery(sofa.studio))) == pygame.Color("red")


def test_the_old_picture_stays_and_keys_work_until_a_slow_one_is_ready(sofa):
    sofa.open(gallery := Gallery(sofa.studio))
    gallery.dry.clear()
    gallery.colour = "blue"
    assert in_the_frame(sofa.press("a").wait(3)) == pygame.Color("red")
    gallery.dry.set()
    catch_up(sofa.window.canvas.sprites.easel)
    assert in_the_frame(sofa.wait(ms=35)) == pygame.Color("blue")


def test_a_match_ends_up_looking_as_it_does_without_an_easel(sofa):
    sofa.open(HomeScene(sofa.studio)).press("space", "space").wait(1)
    catch_up(sofa.window.canvas.sprites.easel)
    sofa.window.invalidate()  # A smooth line that a wipe clipped can differ by a pixel.
    patient = pygame.image.tobytes(sofa.wait(0.1).window.surface, "RGB")
    sofa.window.show(full_screen=False)
    sofa.loop.draw()
    assert patient == pygame.image.tobytes(sofa.window.surface, "RGB")


def test_a_picture_needed_now_is_drawn_first_and_only_once():
    easel, drawn, gate = Easel(), [], threading.Event()
    easel.do(lambda: gate.wait(60), Need.NOW)
    for name, need in (("a", Need.SOON), ("b", Need.SOON), ("c", Need.SOON), ("c", Need.NOW)):
        easel.order(name, lambda name=name: drawn.append(name), need)
    easel.start()
    gate.set()
    catch_up(easel)
    easel.close()
    assert drawn == ["c", "a", "b"]


def test_an_error_on_the_easel_is_not_swallowed():
    easel = Easel()
    easel.order("broken", lambda: 1 / 0, Need.NOW)
    catch_up(easel)
    easel.close()
    with pytest.raises(ZeroDivisionError):
        list(easel.collect())
